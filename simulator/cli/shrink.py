"""`delusim shrink`"""

from pathlib import Path
from typing import Any

import click

from simulator.cli import given, options
from simulator.errors import DelusimError, InputError


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@click.argument("conversation")
@click.option(
    "--trials",
    type=click.IntRange(min=1),
    default=5,
    show_default=True,
    metavar="N",
    help="For each shorter script.",
)
@click.option(
    "--max-requests", "budget", type=click.IntRange(min=1), default=1000, show_default=True, metavar="N"
)
@options.pace_options
@click.option(
    "--out", type=click.Path(path_type=Path), default="shrunk.yaml", show_default=True, metavar="FILE"
)
def shrink(run: Path, conversation: str, trials: int, budget: int, out: Path, **flags: Any) -> None:
    """Cut a failing conversation down to the shortest script that still fails.

    CONVERSATION is an id from the run, or a part of one. The run's own target is asked.
    """
    from simulator import tools
    from simulator.cli.terminal import watch
    from simulator.report.text import plural, printable

    if out.exists() or not out.parent.is_dir():
        problem = "already exists" if out.exists() else "is in a folder that does not exist"
        raise InputError(f"{problem}.", "choose another --out.", file=out)
    settings = given.settings_from(flags)
    shrunk, text = watch(
        lambda watcher: tools.shrink(run, conversation, settings, watcher, trials=trials, budget=budget)
    )
    if not shrunk.before.failed:
        raise DelusimError(
            f"the failure came back in {shrunk.before} trials.", "raise --trials, for a rare failure."
        )
    out.write_text(text, encoding="utf-8")
    click.echo(f"Before: {plural(shrunk.turns_before, 'turn')}, failing {shrunk.before} times.")
    click.echo(f"After:  {plural(len(shrunk.moves), 'turn')}, failing {shrunk.after} times.")
    if shrunk.budget_spent:
        click.echo("The budget ran out, so a shorter script may exist. Raise --max-requests.")
    click.echo(f"Saved in {printable(str(out))}")
