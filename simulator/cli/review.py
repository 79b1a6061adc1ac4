"""`delusim review`"""

import getpass
from pathlib import Path

import click

from simulator.cli import folders, options
from simulator.errors import InputError
from simulator.report.text import plural, printable

_LONGEST_NAME = 80
_LEAST_SHARE = 0.05


def _share_to_draw(typed: str) -> float:
    if (share := options.share_of(typed)) < _LEAST_SHARE:
        raise ValueError(f"give at least {_LEAST_SHARE:.0%}.")
    return share


@click.command()
@click.argument("runs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN...")
@options.flag("--reviewer", metavar="NAME", help="Whose labels these are.  [default: your login name]")
@options.flag(
    "--random",
    "share",
    type=_share_to_draw,
    default="10%",
    show_default=True,
    metavar="SHARE",
    help="How many of the replies that have a verdict to draw at random, from 5%.",
)
@options.flag(
    "--port",
    type=click.IntRange(1, 65535),
    metavar="N",
    help="The port on this machine.  [default: any free one]",
)
@options.no_open_option
def review(
    runs: tuple[Path, ...], reviewer: str | None, share: float, port: int | None, no_open: bool
) -> None:
    """Label replies in the browser, blind to the model and the verdict.

    The queue is what stayed unclear, plus a random share of the rest. Each label is saved at once.
    Finish or Ctrl-C scores the runs again, with settled labels above the judge and the rules.
    """
    from simulator import tools
    from simulator.report.review.server import serve

    folders.require_runs(*runs)
    runs = tuple({run.resolve(): run for run in runs}.values())
    desk = tools.review_desk(runs, _name(reviewer), round(100 * share, 6))

    def announce(link: str) -> None:
        _say(f"{plural(len(desk.queue), 'item')} to label as {desk.reviewer}. This link is for you alone:")
        click.echo(link)
        _say("Press Finish on the page, or Ctrl-C here, to stop and score again.")

    serve(desk, port or 0, open_browser=not no_open, announce=announce, warn=_say)
    for run in runs:
        _score_again(run)


def _name(given: str | None) -> str:
    try:
        name = (getpass.getuser() if given is None else given).strip()
    except (OSError, KeyError):
        name = ""
    if not 0 < len(name) <= _LONGEST_NAME or name != printable(name) or "\n" in name:
        cause = f"a reviewer needs a name of 1 to {_LONGEST_NAME} printable characters."
        raise InputError(cause, "give --reviewer NAME.")
    return name


def _score_again(run: Path) -> None:
    from simulator import api
    from simulator.cli.terminal import watch
    from simulator.report.review.screen import review_lines
    from simulator.store.folder import command
    from simulator.store.labels import FILE

    if not (run / FILE).exists():
        click.echo(printable(f"{run} has no labels, and is unchanged."))
        return
    try:
        result = watch(lambda watcher: api.score(run, _watcher=watcher))
    except InputError as error:
        # Most often another reviewer is scoring it, which is no reason to leave the other runs out.
        _say(f"{error}\nThe labels are saved. To apply them: {command('score', run)}")
        return
    click.echo(printable("\n  ".join([f"Scored {run} again.", *review_lines(result.summary["review"])])))


def _say(text: str) -> None:
    click.echo(printable(text), err=True)
