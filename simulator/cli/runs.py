"""The commands that test a bot."""

import shlex
import sys
from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import click

from simulator.cli import arguments, options
from simulator.cli.arguments import invocation
from simulator.cli.diagnose import finish_hunt
from simulator.cli.options import Sectioned
from simulator.errors import InputError


@click.command()
@options.target_options
@options.lang_option
def check(lang: str, **flags: Any) -> None:
    """Try a target, and show what is sent and received.

    Exits 1 if it joins conversations or loses their history, which would make a run's results wrong.
    """
    from dataclasses import asdict, replace

    from simulator.cli.terminal import watch
    from simulator.report.previews import checkup_screen
    from simulator.runs.preflight import check_target

    target = arguments.target_from(flags)
    checkup = watch(lambda watcher: check_target(target, watcher, lang=lang))
    click.echo(checkup_screen(asdict(replace(checkup, error=None)), finished=not checkup.error))
    if checkup.error:
        raise checkup.error
    sys.exit(1 if checkup.leaks or checkup.remembers is False else 0)


@click.command(cls=Sectioned)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@options.targets_options
@options.suite_options
@options.pace_options
@options.flag(
    "--repeats", type=click.IntRange(min=1), metavar="N", help="Run each conversation N times.  [default: 1]"
)
@options.seed_option
@options.flag(
    "--sample", type=click.IntRange(min=1), metavar="N", help="Run only N cases, drawn by the seed."
)
@options.flag("--rotate", metavar="monthly|YYYY-MM", help="With --sample, draw other cases each month.")
@options.flag("--shard", metavar="I/N", help="Run one of N shards of the cases, for `delusim merge`.")
@options.cluster_options
@options.spending_options
@options.dry_run_option
@options.flag(
    "--save-plan",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Do a dry run, and write what each row checks and claims as a .csv or .xlsx to edit.",
)
@options.flag(
    "--permission",
    is_flag=True,
    default=None,
    help='Also ask unanswerable questions with "say so if you don\'t know".',
)
@options.user_options
@options.phrase_options
@options.knowledge_option
@options.judge_options
@options.audit_option
@options.gate_options
@options.report_options
@options.out_option
def run(
    paths: tuple[str, ...], out: Path | None, dry_run: bool, save_plan: Path | None, **flags: Any
) -> None:
    """Run scenarios or a sheet's questions against a bot, and score its replies.

    A PATH is a sheet (.csv, .tsv, .xlsx, .jsonl), a scenario file, a folder of scenarios, or a shipped
    pack: quick, general, business or adversarial, alone or with a language, as in general/en.
    """
    from simulator import api
    from simulator.cli.terminal import console, finish, watch
    from simulator.comparison.runs import check_baseline
    from simulator.importers.suites import checklist, save_checklist
    from simulator.report.previews import checklist_screen, forecast_screen
    from simulator.report.text import printable
    from simulator.runs.forecast import dry_run as forecast_run

    settings = arguments.settings_from(flags)
    suite = arguments.suite_from(paths, flags)
    target, *rivals = arguments.targets_from(flags)
    if rivals and settings.shard:
        raise InputError("a shard has one target.", "shard and merge each, then use `delusim compare`.")
    if rivals and not (dry_run or save_plan):
        from simulator.cli.several import run_and_compare

        run_and_compare(suite, [target, *rivals], arguments.each_target(flags), settings, out)
    if not (dry_run or save_plan):
        hold = partial(api.run, suite, target, settings, out=out, _invocation=invocation())
        finish(watch(lambda watcher: hold(_watcher=watcher)))
    check_baseline(settings, target)
    forecast = watch(lambda watcher: forecast_run(suite, target, settings, watcher))
    if rows := checklist(suite):
        console().print(checklist_screen([asdict(row) for row in rows]))
    console().print(forecast_screen(asdict(forecast)))
    if rivals:
        click.echo(f"That is for each of the {len(rivals) + 1} targets.")
    if settings.shard:
        click.echo("That is for all the shards together.")
    if save_plan:
        save_checklist(save_plan, rows)
        click.echo(f"Saved the plan in {printable(str(save_plan))}. Edit it, and run it as a sheet.")


def _levels(typed: str) -> tuple[float, ...]:
    try:
        numbers = [float(part) for part in typed.replace("，", ",").split(",")]
    except ValueError:
        raise ValueError("give numbers with commas between them, such as 1,8,32.") from None
    return tuple(int(number) if number.is_integer() else number for number in numbers)


@click.command(cls=Sectioned)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@options.target_options
@options.flag("--users", type=_levels, metavar="N,N,...", help="Levels of concurrent users, up to 1,000.")
@options.flag(
    "--arrivals",
    type=_levels,
    metavar="N,N,...",
    help="Or levels of new conversations a second, up to 200.",
)
@options.flag(
    "--duration", type=float, metavar="SECONDS", help="The length of each level, up to 3,600.  [default: 30]"
)
@options.flag(
    "--conversations",
    type=click.IntRange(min=1),
    metavar="N",
    help="End a level early, once it has started N.",
)
@options.flag(
    "--think", type=float, metavar="SECONDS", help="The mean think time between turns.  [default: 0]"
)
@options.flag(
    "--stop-on-errors",
    type=options.share_of,
    metavar="SHARE",
    help="Stop once more than this share of the latest 100 requests failed.  [default: 50%]",
)
@options.max_requests("Stop after N requests, up to 1,000,000.", 100_000)
@options.dry_run_option
@options.suite_options
@options.seed_option
@options.phrase_options
@options.gates("latency_p95[users=32]<=2000")
@options.report_lang_option
@options.out("The new folder.", "DIR", "under runs/")
def load(paths: tuple[str, ...], out: Path | None, dry_run: bool, **flags: Any) -> None:
    """Find the load at which a bot starts to fail, slow down, forget or leak.

    Runs whole conversations at each level of --users or --arrivals in turn, and retries nothing.
    A PATH is as for `delusim run`.
    """
    from simulator.api import Result
    from simulator.cli.terminal import console, name_report, watch
    from simulator.load.levels import Profile
    from simulator.load.report import load_screen, outline_text
    from simulator.load.run import apply_load
    from simulator.report.text import printable

    users, arrivals = flags["users"], flags["arrivals"]
    if bool(users) == bool(arrivals):
        raise InputError("a load needs either --users or --arrivals.", "give one, such as --users 1,8,32.")
    own = ("duration", "conversations", "think", "stop_on_errors", "max_requests", "gates")
    chosen = {name: value for name in own if (value := flags.pop(name)) is not None}
    profile = Profile("users" if users else "arrivals", users or arrivals, **chosen)
    settings, suite = arguments.settings_from(flags), arguments.suite_from(paths, flags)
    target = arguments.target_from(flags)

    def announce(outline: Mapping[str, Any]) -> None:
        # Not click.echo, which would write past the progress bar and be drawn over.
        print(outline_text(outline), file=sys.stdout if dry_run else sys.stderr, flush=True)

    done = watch(
        lambda watcher: apply_load(
            suite, target, profile, settings, watcher, out=out, announce=announce, dry_run=dry_run
        )
    )
    if done:
        result = Result(*done)
        console().print(load_screen(result.typed_summary))
        click.echo(f"Saved in {printable(str(result.path))}")
        name_report(result.path / "report.html")
        sys.exit(result.exit_code)


@click.command(cls=Sectioned)
@click.argument("source", type=click.Path(path_type=Path), metavar="RUN|LOG")
@options.target_options
@options.flag(
    "--keep-replies", is_flag=True, help="Show the bot the recorded replies, and ask only for each next one."
)
@options.log_options
@options.pace_options
@options.spending_options
@options.phrase_options
@options.knowledge_option
@options.judge_options
@options.audit_option
@options.gate_options
@options.report_options
@options.out_option
def replay(source: Path, keep_replies: bool, out: Path | None, **flags: Any) -> None:
    """Send recorded user turns, word for word, to another bot.

    The new replies are scored into a run of their own, which `delusim compare` pairs with its source.
    To compare with a LOG, first make a run of it with `delusim score`.
    """
    from simulator import api
    from simulator.cli.terminal import show, watch
    from simulator.report.text import printable

    arguments.refuse_loads(source)
    settings = arguments.settings_from(flags)
    log, target = arguments.log_from(source, flags), arguments.target_from(flags)
    send = partial(
        api.replay, log, target, settings, keep_replies=keep_replies, out=out, _invocation=invocation()
    )
    result = watch(lambda watcher: send(_watcher=watcher))
    show(result, quotes=3)
    if result.typed_summary.complete:
        first = "" if source.is_dir() else "make a run of the log with `delusim score LOG --out OLD`, then "
        paths = shlex.join([str(source) if source.is_dir() else "OLD", str(result.path)])
        click.echo(printable(f"To compare: {first}delusim compare {paths}"), err=True)
    sys.exit(result.exit_code)


@click.command(cls=Sectioned)
@click.argument("run", type=click.Path(path_type=Path))
@options.pace_options
@options.timeout_option
@options.spending_options
@options.cluster_options
def resume(run: Path, timeout: float | None, **flags: Any) -> None:
    """Finish a run or a hunt that stopped, and retry what failed.

    It uses the suite, target and settings stored in the run. Flags given here replace those settings.
    """
    from simulator import api
    from simulator.cli.terminal import finish, watch

    settings = arguments.settings_from(flags)
    if arguments.is_hunt(run):
        from simulator.hunt.command import resume_hunt

        finish_hunt(watch(lambda watcher: resume_hunt(run, settings, timeout, watcher)), run)
    arguments.require_runs(run)
    finish(watch(lambda watcher: api.resume(run, settings, timeout=timeout, _watcher=watcher)))


@click.command(cls=Sectioned)
@click.argument("shards", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="SHARD...")
@options.pace_options
@options.spending_options
@options.gate_options
@options.report_options
@options.out_option
def merge(shards: tuple[Path, ...], out: Path | None, **flags: Any) -> None:
    """Join the shards of a run into one, and check its gates.

    It then runs the experiments that find causes, which need the target. With --experiments 0 it sends
    nothing. Gates and labels given here are added to the shards' own, and other flags replace theirs.
    """
    from simulator import api
    from simulator.cli.terminal import finish, watch

    arguments.require_runs(*shards)
    settings = arguments.settings_from(flags)
    finish(watch(lambda watcher: api.merge(shards, settings, out, watcher)))
