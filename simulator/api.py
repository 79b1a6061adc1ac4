"""The public functions. They resolve targets and join the parts."""

from collections.abc import Iterator, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simulator.demo.bots import DemoBot
from simulator.endpoints.endpoint import Endpoint, open_endpoint
from simulator.endpoints.target import Target
from simulator.engine.run import carry_out, prepare_run, summarise_run
from simulator.engine.settings import Settings
from simulator.engine.watcher import Watcher
from simulator.metrics.tally import Rate
from simulator.report.html import html_report
from simulator.store.folder import RunFolder
from simulator.suite.loader import load_suite
from simulator.suite.suite import Suite
from simulator.suite.targets import load_target

__all__ = ["Rate", "Result", "Settings", "Suite", "Target", "load_suite", "load_target", "open_run", "run"]


@dataclass(frozen=True, slots=True)
class Result:
    """A scored run."""

    path: Path
    summary: Mapping[str, Any]
    """The contents of `summary.json`."""

    @property
    def metrics(self) -> dict[str, Rate]:
        return {name: Rate(**rate) for name, rate in self.summary["metrics"].items()}

    @property
    def exit_code(self) -> int:
        """0 done, 1 a gate failed, 3 incomplete or a gate that could not be decided."""
        outcomes = set(self.summary["gates"].values())
        if not self.summary["complete"]:
            return 3
        return 1 if "failed" in outcomes else 3 if outcomes - {"passed"} else 0

    def turns(self) -> Iterator[dict[str, Any]]:
        """The lines of `turns.jsonl`."""
        return RunFolder(self.path).read_lines("turns.jsonl")

    def verdicts(self) -> Iterator[dict[str, Any]]:
        """The lines of `verdicts.jsonl`."""
        return RunFolder(self.path).read_lines("verdicts.jsonl")


async def run(
    suite: Suite,
    target: Target | str,
    settings: Settings | None = None,
    *,
    out: Path | str | None = None,
    _watcher: Watcher | None = None,
) -> Result:
    """Hold a suite's conversations with a target, and score them into a new run folder.

    An endpoint that fails gives an incomplete result, not an exception.
    """
    target = load_target(target) if isinstance(target, str) else target
    watcher = _watcher or Watcher()
    async with aclosing(_connect(target, suite)) as endpoint:
        folder, manifest = await prepare_run(
            suite, target, endpoint, settings or Settings(), Path(out) if out else None, watcher
        )
        stopped = await carry_out(folder, manifest, endpoint, watcher)
    return _publish(folder, summarise_run(folder, manifest, stopped))


def open_run(path: Path | str) -> Result:
    """Read a run that was scored earlier."""
    folder = RunFolder.open(Path(path))
    return Result(folder.path, folder.read_json("summary.json"))


def _connect(target: Target, suite: Suite) -> Endpoint:
    if target.protocol == "demo":
        return DemoBot(target.url.removeprefix("demo:"), suite)
    return open_endpoint(target)


def _publish(folder: RunFolder, summary: dict[str, Any]) -> Result:
    folder.write_json("summary.json", summary)
    with folder.replacing("report.html") as file:
        file.write(html_report(summary).encode())
    return Result(folder.path, summary)
