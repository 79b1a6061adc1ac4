"""The progress bar, which also hears Ctrl-C."""

import signal
import sys
from time import monotonic

import anyio
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

from simulator.report.text import one_line
from simulator.runs.work import Watcher

_MOST_NOTES = 20
_QUIET_SECONDS = 5


class ProgressBar(Watcher):
    def __init__(self) -> None:
        console = Console(stderr=True)
        self._bar = Progress(
            "{task.description}",
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
            refresh_per_second=4,
        )
        self._task = self._bar.add_task("Starting", total=None)
        self._noted: set[str] = set()
        self._last_line = monotonic()
        self._bar.start()

    def close(self) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def begin(self, task: str, total: int) -> None:
        self._bar.reset(self._task, description=task, total=total)

    def advance(self) -> None:
        self._bar.advance(self._task)
        task = self._bar.tasks[0]
        # A log file gets a line for each quarter of the work instead of a bar, unless the work is quick.
        at_a_quarter = task.total and (4 * task.completed) % task.total < 4 < task.total
        if self._bar.disable and at_a_quarter and monotonic() - self._last_line >= _QUIET_SECONDS:
            self._last_line = monotonic()
            self._bar.console.print(Text(f"{task.description}: {task.completed:.0f}/{task.total:.0f}"))

    def note(self, text: str) -> None:
        if text not in self._noted and len(self._noted) < _MOST_NOTES:
            self._noted.add(text)
            self._bar.console.print(Text(one_line(text, 500), "yellow"), soft_wrap=True)

    async def interrupted(self) -> None:
        if sys.platform == "win32":
            # No signal reaches the event loop there. Ctrl-C raises KeyboardInterrupt instead.
            await anyio.sleep_forever()
        with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
            await anext(signals)
        self.was_interrupted = True
