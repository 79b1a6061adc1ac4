"""The commands that test a bot."""

import re
import shlex
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

import simulator
from simulator.cli import arguments, options
from simulator.cli.arguments import invocation
from simulator.cli.diagnose import finish_hunt
from simulator.cli.options import PATH, Sectioned, count, flag, switch
from simulator.cli.results import show_comparison
from simulator.cli.terminal import draw, finish, name_report, remark, say, show_result, watch
from simulator.errors import InputError

if TYPE_CHECKING:
    from simulator import Result, Settings, Suite, Target
    from simulator.runs.work import Watcher


@click.command()
@options.target
@options.lang
def check(lang: str, **flags: Any) -> None:
    """Try a target, and show what is sent and received.

    Exits 1 if it joins conversations or loses their history, which would make a run's results wrong.
    """
    from simulator.report.previews import checkup_screen
    from simulator.runs.preflight import check_target

    target = arguments.target_from(flags)
    checkup = watch(lambda watcher: check_target(target, watcher, lang=lang))
    say(checkup_screen(checkup))
    if checkup.error:
        raise checkup.error
    sys.exit(1 if checkup.leaks or checkup.remembers is False else 0)


@click.command(cls=Sectioned)
@options.paths
@options.targets
@options.suite
@options.pace
@count("--repeats", "Run each conversation N times.  [default: 1]")
@options.seed
@count("--sample", "Run only N cases, drawn by the seed.")
@flag("--rotate", "monthly|YYYY-MM", "With --sample, draw other cases each month.")
@flag("--shard", "I/N", "Run one of N shards of the cases, for `delusim merge`.")
@options.cluster
@options.spending
@options.dry_run
@flag(
    "--save-plan",
    "FILE",
    "Do a dry run, and write what each row checks and claims as a .csv or .xlsx to edit.",
    PATH,
)
@switch("--permission", 'Also ask unanswerable questions with "say so if you don\'t know".', default=None)
@options.user_model
@options.reading
@options.results
@options.new_run
def run(
    paths: tuple[str, ...], out: Path | None, dry_run: bool, save_plan: Path | None, **flags: Any
) -> None:
    """Run scenarios or a sheet's questions against a bot, and score its replies.

    A PATH is a sheet (.csv, .tsv, .xlsx, .jsonl), a scenario file, a folder of scenarios, or a shipped
    pack: quick, general, business or adversarial, alone or with a language, as in general/en.
    """
    settings, suite = arguments.settings_from(flags), arguments.suite_from(paths, flags)
    targets = arguments.targets_from(flags)
    if len(targets) > 1 and settings.shard:
        raise InputError("a shard has one target.", "shard and merge each, then use `delusim compare`.")
    if dry_run or save_plan:
        _forecast(suite, targets, settings, save_plan)
    elif len(targets) > 1:
        _run_and_compare(suite, targets, arguments.each_target(flags), settings, out)
    else:
        start = partial(simulator.run, suite, targets[0], settings, out=out, _invocation=invocation())
        finish(watch(lambda watcher: start(_watcher=watcher)))


def _forecast(suite: "Suite", targets: list["Target"], settings: "Settings", save_plan: Path | None) -> None:
    from simulator.comparison.runs import check_baseline
    from simulator.importers.suites import checklist, save_checklist
    from simulator.report.previews import checklist_screen, forecast_screen
    from simulator.runs.forecast import dry_run

    check_baseline(settings, targets[0])
    forecast = watch(lambda watcher: dry_run(suite, targets[0], settings, watcher))
    if rows := checklist(suite):
        draw(checklist_screen(rows))
    draw(forecast_screen(forecast))
    if len(targets) > 1:
        say(f"That is for each of the {len(targets)} targets.")
    if settings.shard:
        say("That is for all the shards together.")
    if save_plan:
        save_checklist(save_plan, rows)
        say(f"Saved the plan in {save_plan}. Edit it, and run it as a sheet.")


def _run_and_compare(
    suite: "Suite",
    targets: list["Target"],
    typed: list[dict[str, Any]],
    settings: "Settings",
    out: Path | None,
) -> NoReturn:
    """One after another, since versions often share a server or a rate limit.

    `typed` is the --target and --model of each.
    """
    from simulator.runs.connect import connect
    from simulator.store.folder import RunFolder

    RunFolder.require_unused(out)
    home, names = out or RunFolder.unused_path(), _short_names(targets, [one["target"] for one in typed])
    start = partial(simulator.run, suite, settings=settings, _budget=settings.budget())
    results: list[Result] = []

    async def run_each(watcher: "Watcher") -> None:
        # A missing key in the last target should be reported before the others have run.
        for target in targets:
            await connect(target, suite).aclose()
        for number, (target, name, one) in enumerate(zip(targets, names, typed, strict=True), 1):
            if not watcher.was_interrupted:
                watcher.note(f"Run {number} of {len(targets)}: {target.name}")
                folder = home / f"{number}-{name}"
                results.append(
                    await start(target, out=folder, _watcher=watcher, _invocation=invocation(**one))
                )

    watch(run_each)
    for result in results:
        show_result(result, quotes=1)
        say()
    if len(results) < len(targets):
        sys.exit(3)
    show_comparison(simulator.compare(*results), home, settings.report_lang)
    sys.exit(max(result.exit_code for result in results))


def _short_names(targets: list["Target"], sources: list[str]) -> list[str]:
    """By what tells the targets apart: their models, their files or addresses, or both."""
    models = [target.model or "" for target in targets]
    places = list(map(_place, targets, sources))
    both = [f"{place}-{model}" for place, model in zip(places, models, strict=True)]
    names = next((each for each in (models, places) if all(each) and len(set(each)) == len(each)), both)
    return [re.sub(r"[^\w.-]+", "-", name)[-40:].strip("-.") for name in names]


def _place(target: "Target", source: str) -> str:
    if "://" not in source:
        return Path(source).name.removesuffix(".yaml").removesuffix(".yml")
    # Not the URL as typed, which may hold a key.
    return target.name.rpartition("//")[2].removesuffix("/v1")


def _levels(typed: str) -> tuple[float, ...]:
    try:
        numbers = [float(part) for part in typed.replace("，", ",").split(",")]
    except ValueError:
        raise ValueError("give numbers with commas between them, such as 1,8,32.") from None
    return tuple(int(number) if number.is_integer() else number for number in numbers)


@click.command(cls=Sectioned)
@options.paths
@options.target
@flag("--users", "N,N,...", "Levels of concurrent users, up to 1,000.", _levels)
@flag("--arrivals", "N,N,...", "Or levels of new conversations a second, up to 200.", _levels)
@flag("--duration", "SECONDS", "The length of each level, up to 3,600.  [default: 30]", float)
@count("--conversations", "End a level early, once it has started N.")
@flag("--think", "SECONDS", "The mean think time between turns.  [default: 0]", float)
@flag(
    "--stop-on-errors",
    "SHARE",
    "Stop once more than this share of the latest 100 requests failed.  [default: 50%]",
    options.share_of,
)
@options.max_requests(100_000, "Stop after N requests, up to 1,000,000.")
@options.dry_run
@options.suite
@options.seed
@options.phrases
@options.gates("latency_p95[users=32]<=2000")
@options.report_lang
@options.out("DIR", "The new folder.")
def load(paths: tuple[str, ...], out: Path | None, dry_run: bool, **flags: Any) -> None:
    """Find the load at which a bot starts to fail, slow down, forget or leak.

    Runs whole conversations at each level of --users or --arrivals in turn, and retries nothing.
    A PATH is as for `delusim run`.
    """
    from simulator.load.levels import Profile
    from simulator.load.report import load_screen, outline_text
    from simulator.load.run import apply_load

    users, arrivals = flags["users"], flags["arrivals"]
    if bool(users) == bool(arrivals):
        raise InputError("a load needs either --users or --arrivals.", "give one, such as --users 1,8,32.")
    own = ("duration", "conversations", "think", "stop_on_errors", "max_requests", "gates")
    chosen = {name: value for name in own if (value := flags.pop(name)) is not None}
    profile = Profile("users" if users else "arrivals", users or arrivals, **chosen)
    settings, suite = arguments.settings_from(flags), arguments.suite_from(paths, flags)
    target = arguments.target_from(flags)

    def announce(outline: Mapping[str, Any]) -> None:
        # Not `say`, which would write past the progress bar and be drawn over.
        print(outline_text(outline), file=sys.stdout if dry_run else sys.stderr, flush=True)

    start = partial(apply_load, suite, target, profile, settings, out=out, announce=announce, dry_run=dry_run)
    if done := watch(start):
        path, summary = done
        draw(load_screen(summary))
        say(f"Saved in {path}")
        name_report(path / "report.html")
        sys.exit(summary.exit_code)


@click.command(cls=Sectioned)
@click.argument("source", type=PATH, metavar="RUN|LOG")
@options.target
@switch("--keep-replies", "Show the bot the recorded replies, and ask only for each next one.")
@options.log
@options.pace
@options.spending
@options.reading
@options.results
@options.new_run
def replay(source: Path, keep_replies: bool, out: Path | None, **flags: Any) -> None:
    """Send recorded user turns, word for word, to another bot.

    The new replies are scored into a run of their own, which `delusim compare` pairs with its source.
    To compare with a LOG, first make a run of it with `delusim score`.
    """
    arguments.refuse_loads(source)
    settings = arguments.settings_from(flags)
    log, target = arguments.log_from(source, flags), arguments.target_from(flags)
    start = partial(simulator.replay, log, target, settings, keep_replies=keep_replies, out=out)
    show_result(result := watch(lambda watcher: start(_watcher=watcher, _invocation=invocation())))
    if result._typed.complete:
        first = "" if source.is_dir() else "make a run of the log with `delusim score LOG --out OLD`, then "
        paths = shlex.join([str(source) if source.is_dir() else "OLD", str(result.path)])
        remark(f"To compare: {first}delusim compare {paths}")
    sys.exit(result.exit_code)


@click.command(cls=Sectioned)
@click.argument("run", type=PATH)
@options.pace
@options.timeout
@options.spending
@options.cluster
def resume(run: Path, timeout: float | None, **flags: Any) -> None:
    """Finish a run or a hunt that stopped, and retry what failed.

    It uses the suite, target and settings stored in the run. Flags given here replace those settings.
    """
    settings = arguments.settings_from(flags)
    if arguments.is_hunt(run):
        from simulator.hunt.command import resume_hunt

        finish_hunt(watch(partial(resume_hunt, run, settings, timeout)), run)
    arguments.require_runs(run)
    finish(watch(lambda watcher: simulator.resume(run, settings, timeout=timeout, _watcher=watcher)))


@click.command(cls=Sectioned)
@click.argument("shards", nargs=-1, required=True, type=PATH, metavar="SHARD...")
@options.pace
@options.spending
@options.results
@options.new_run
def merge(shards: tuple[Path, ...], out: Path | None, **flags: Any) -> None:
    """Join the shards of a run into one, and check its gates.

    It then runs the experiments that find causes, which need the target. With --experiments 0 it sends
    nothing. Gates and labels given here are added to the shards' own, and other flags replace theirs.
    """
    from simulator import api

    arguments.require_runs(*shards)
    finish(watch(partial(api.merge, shards, arguments.settings_from(flags), out)))
