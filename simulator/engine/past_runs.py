"""Finds run folders, and reads no more of each than a list needs."""

from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.store.folder import RunFolder

_PLACES = ("*", "runs/*", "runs/*/*")
_SIGNS = ("manifest.json", "turns.jsonl")


class _Start(BaseModel):
    started: datetime
    target: Target | None = None
    log: str | None = None


class _Rate(BaseModel):
    value: float | None
    count: int
    n: int
    unread: int


class _Headline(BaseModel):
    failure_rate: _Rate
    delusion_rate: _Rate


class _Outcome(BaseModel):
    complete: bool
    metrics: _Headline
    gates: dict[str, dict[str, Any]]
    baseline: dict[str, Any] | None = None


class PastRun(BaseModel):
    path: Path
    started: datetime | None = None
    target: str = ""
    outcome: _Outcome | None = None
    """None until the run has been scored."""
    damage: str | None = None


def past_runs(home: Path) -> list[PastRun]:
    """Newest first, and those with no date last."""
    # Elsewhere than under runs/, a manifest.json may be any program's.
    patterns = [
        f"{place}/{sign}" for place in _PLACES for sign in _SIGNS if (place, sign) != ("*", _SIGNS[0])
    ]
    folders = {file.parent for pattern in patterns for file in home.glob(pattern)}
    runs = [_read(path) for path in sorted(folders)]
    return sorted(runs, key=lambda run: -run.started.timestamp() if run.started else 0)


def _read(path: Path) -> PastRun:
    run, name = PastRun(path=path), "manifest.json"
    if missing := [sign for sign in _SIGNS if not (path / sign).is_file()]:
        return PastRun(path=path, damage=f"{missing[0]} is missing.")
    try:
        folder = RunFolder.open(path)
        start = _Start.model_validate(folder.read_head())
        run.started, run.target = start.started, start.target.name if start.target else start.log or ""
        if (path / (name := "summary.json")).exists():
            run.outcome = _Outcome.model_validate(folder.read_json(name))
    except (InputError, ValidationError) as error:
        is_of_folder = isinstance(error, InputError) and error.file == path
        run.damage = f"it {error.args[0]}" if is_of_folder else f"{name} cannot be read."
    return run
