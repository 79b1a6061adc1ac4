"""A scored run's conversations, each with its verdicts, read from the folder as it stands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from simulator.errors import InputError, nearest
from simulator.records import Arm, Place
from simulator.store.folder import RunFolder
from simulator.store.lines import Line

_MATCHES_NAMED = 5


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str
    labels: Mapping[str, list[str]]
    arms: Mapping[str, Arm]
    verdicts: Mapping[Place, Line]


def open_scored(path: Path) -> RunFolder:
    folder = RunFolder.open(path)
    if not all((path / name).is_file() for name in ("summary.json", "verdicts.jsonl", "outcomes.jsonl")):
        raise InputError("has not been scored.", f"run: delusim score {path}", file=path)
    return folder


def transcripts(folder: RunFolder, *, only: str | None = None, failed: bool = False) -> Iterator[Transcript]:
    # Both files are written in the same order, but a conversation may have no verdict.
    groups = groupby(folder.read_lines("verdicts.jsonl"), key=lambda line: line["conversation"])
    name, lines = next(groups, (None, iter(())))
    with folder.journal() as journal:
        for outcome in folder.read_lines("outcomes.jsonl"):
            verdicts = {}
            if name == (conversation := outcome["conversation"]):
                verdicts = {Place(line["arm"], line["attempt"], line["turn"]): line for line in lines}
                name, lines = next(groups, (None, iter(())))
            if only in (None, conversation) and (outcome["findings"] or not failed):
                yield Transcript(conversation, outcome["labels"], journal.arms(conversation), verdicts)


def find_conversation(folder: RunFolder, part: str) -> str:
    """By its id, or by a part of it that no other has."""
    names: list[str] = [outcome["conversation"] for outcome in folder.read_lines("outcomes.jsonl")]
    matches = [part] if part in names else [name for name in names if part in name]
    if len(matches) == 1:
        return matches[0]
    if matches:
        some = ", ".join(matches[:_MATCHES_NAMED])
        raise InputError(f"`{part}` is in {len(matches):,} conversations.", f"name one, such as: {some}")
    near = nearest(part, names)
    fix = f"did you mean `{near}`?" if near else f"`delusim show {folder.path}` lists those that failed."
    raise InputError(f"there is no conversation `{part}`.", fix)
