"""A scored run folder, as a comparison reads it: in memory that does not grow with the run."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

import orjson
from pydantic import BaseModel, TypeAdapter, ValidationError

from simulator.engine.manifest import Manifest
from simulator.errors import InputError
from simulator.metrics.pairing import Outcome
from simulator.store.folder import FORMAT, RunFolder


class _Held(BaseModel):
    planned: int


class _Summary(BaseModel):
    target: str | None
    rules: str
    complete: bool
    conversations: _Held


@dataclass(frozen=True, slots=True)
class ScoredRun:
    path: Path
    manifest: Manifest
    """Without its suite."""
    suite_hash: str | None
    summary: _Summary

    @classmethod
    def open(cls, path: Path) -> Self:
        try:
            head = _manifest_without_suite(path)
            manifest = Manifest.model_validate(head)
        except (OSError, ValueError, TypeError):
            # The usual reader says what is wrong.
            folder = RunFolder.open(path)
            head, manifest = folder.read_json("manifest.json"), Manifest.read(folder)
        if not all((path / name).is_file() for name in ("outcomes.jsonl", "summary.json")):
            raise InputError("has not been scored for comparing.", command("score", path), file=path)
        try:
            summary = _Summary.model_validate_json((path / "summary.json").read_bytes())
        except (OSError, ValidationError):
            raise InputError("cannot be read.", command("score", path), file=path / "summary.json") from None
        return cls(path, manifest, head.get("suite_hash"), summary)

    def outcomes(self) -> Iterator[Outcome]:
        number, reader = 0, TypeAdapter(Outcome)
        try:
            with (self.path / "outcomes.jsonl").open("rb") as file:
                for number, line in enumerate(file, 1):  # noqa: B007 (the error names the line)
                    yield reader.validate_json(line)
        except (OSError, ValidationError):
            raise self.damaged("cannot be read.", number) from None
        if number != (planned := self.summary.conversations.planned):
            raise self.damaged(f"holds {number:,} conversations, and the run has {planned:,}.")

    def damaged(self, cause: str, line: int | None = None) -> InputError:
        return InputError(cause, command("score", self.path), file=self.path / "outcomes.jsonl", line=line)


def command(name: str, path: Path, *flags: str) -> str:
    folder = f"./{path}" if str(path).startswith("-") else str(path)
    return shlex.join(["delusim", name, folder, *flags])


def _manifest_without_suite(path: Path) -> dict[str, Any]:
    # The suite is written last, and with many cases it is far larger than all else that is held.
    with (path / "manifest.json").open("rb") as file:
        lines = takewhile(lambda line: not line.startswith(b'  "suite": '), file)
        head = dict(orjson.loads(b"".join(lines) + b'"suite": null}'))
    if head.get("format") != FORMAT or "suite_hash" not in head:
        raise ValueError("not as this version writes it")
    return head
