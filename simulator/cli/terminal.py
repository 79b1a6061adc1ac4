"""Runs async work under a progress bar, and prints its result."""

import shlex
import signal
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NoReturn, TypeVar

import anyio
import click
from rich.console import Console

from simulator.api import Result
from simulator.engine.watcher import Watcher
from simulator.report.progress import ProgressBar
from simulator.report.screen import summary_screen
from simulator.report.text import printable

_Outcome = TypeVar("_Outcome")


class _TerminalWatcher(ProgressBar, Watcher):
    async def interrupted(self) -> None:
        if sys.platform == "win32":
            # No signal reaches the event loop there. Ctrl-C raises KeyboardInterrupt instead.
            await anyio.sleep_forever()
        with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
            await anext(signals)
        self.was_interrupted = True


def watch(work: Callable[[Watcher], Awaitable[_Outcome]]) -> _Outcome:
    watcher = _TerminalWatcher()
    watcher.start()
    try:
        return anyio.run(work, watcher)
    finally:
        watcher.stop()


def console() -> Console:
    # A log file has no width, and 80 columns would fold the table.
    return Console(highlight=False, width=None if sys.stdout.isatty() else 110)


def finish(result: Result) -> NoReturn:
    show(result, quotes=3)
    sys.exit(result.exit_code)


def name_report(path: Path) -> None:
    click.echo(f"Report: {printable(str(path))}", err=True)


def show(result: Result, quotes: int) -> None:
    console().print(summary_screen(result.summary, quotes=quotes))
    click.echo(f"Saved in {printable(str(result.path))}")
    name_report(result.path / "report.html")
    if stopped := result.summary["stopped"]:
        click.echo(f"The run stopped, because {printable(stopped)}", err=True)
    if not result.summary["complete"]:
        if result.summary["errors"] and not result.summary["conversations"]["finished"]:
            click.echo(
                "A run keeps its own copy of the target. If you change the target, try it with "
                "`delusim check`, and start a new run.",
                err=True,
            )
        click.echo(f"To carry on: delusim resume {printable(shlex.quote(str(result.path)))}", err=True)
