"""How a command prints, and how it runs async work under a progress bar."""

import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from simulator.report.text import printable

if TYPE_CHECKING:
    from simulator import Result
    from simulator.runs.work import Watcher

_Outcome = TypeVar("_Outcome")


def say(*lines: str) -> None:
    """Print results. Control characters from a user or a model are made harmless."""
    click.echo(printable("\n".join(lines)))


def remark(line: str) -> None:
    """As `say`, for what goes to standard error."""
    click.echo(printable(line), err=True)


def draw(*screens: Any, **settings: Any) -> None:
    """Print tables and styled text, with the settings of Rich's `Console.print`."""
    from rich.console import Console

    # A log file has no width, and 80 columns would fold the table.
    Console(highlight=False, width=None if sys.stdout.isatty() else 110).print(*screens, **settings)


def say_json(data: Any) -> None:
    import orjson

    click.echo(orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS))


def watch(work: Callable[["Watcher"], Awaitable[_Outcome]]) -> _Outcome:
    import anyio

    from simulator.cli.progress import ProgressBar

    with closing(ProgressBar()) as bar:
        return anyio.run(work, bar)


def name_report(path: Path) -> None:
    remark(f"Report: {path}")


def show_result(result: "Result", quotes: int = 3) -> None:
    from simulator.report.terminal import summary_screen
    from simulator.store.folder import command

    summary = result._typed
    draw(summary_screen(summary, quotes=quotes))
    say(f"Saved in {result.path}")
    name_report(result.path / "report.html")
    if summary.stopped:
        remark(f"The run stopped, because {summary.stopped}")
    if not summary.complete:
        if summary.errors and not summary.conversations.finished:
            remark(
                "A run keeps its own copy of the target. If you change the target, try it with "
                "`delusim check`, and start a new run."
            )
        remark(f"To continue: {command('resume', result.path)}")


def finish(result: "Result") -> NoReturn:
    show_result(result)
    sys.exit(result.exit_code)
