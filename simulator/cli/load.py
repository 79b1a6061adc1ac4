"""`delusim load`"""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from simulator.cli import given, options
from simulator.cli.help import Sectioned
from simulator.errors import InputError


def _levels(typed: str) -> tuple[float, ...]:
    try:
        numbers = [float(part) for part in typed.replace("，", ",").split(",")]
    except ValueError:
        raise ValueError("give numbers with commas between them, such as 1,8,32.") from None
    return tuple(int(number) if number.is_integer() else number for number in numbers)


@click.command(cls=Sectioned)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@options.target_options
@options.flag("--users", type=_levels, metavar="N,N,...", help="Levels of users at once, up to 1,000.")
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
@options.flag("--think", type=float, metavar="SECONDS", help="The mean pause between turns.  [default: 0]")
@options.flag(
    "--stop-on-errors",
    type=options.share_of,
    metavar="SHARE",
    help="Stop once more than this of the latest 100 requests failed.  [default: 50%]",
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

    Holds whole conversations at each level of --users or --arrivals in turn, and retries nothing.
    A PATH is as for `delusim run`.
    """
    from simulator.api import Result
    from simulator.cli.terminal import console, name_report, watch
    from simulator.engine.load.profile import Profile
    from simulator.report.load.screen import load_screen, outline_text
    from simulator.report.text import printable
    from simulator.stress import apply_load

    users, arrivals = flags["users"], flags["arrivals"]
    if bool(users) == bool(arrivals):
        raise InputError("a load needs either --users or --arrivals.", "give one, such as --users 1,8,32.")
    own = ("duration", "conversations", "think", "stop_on_errors", "max_requests", "gates")
    chosen = {name: value for name in own if (value := flags.pop(name)) is not None}
    profile = Profile("users" if users else "arrivals", users or arrivals, **chosen)
    settings, suite = given.settings_from(flags), given.suite_from(paths, flags)
    target = given.target_from(flags)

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
        console().print(load_screen(result.summary))
        click.echo(f"Saved in {printable(str(result.path))}")
        name_report(result.path / "report.html")
        sys.exit(result.exit_code)
