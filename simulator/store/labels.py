"""What people made of replies: a run's own `labels.jsonl`, and the file that a team shares between runs.

The keys of both are part of the run-folder format.
"""

import codecs
import hashlib
import os
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from math import inf
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

import orjson
from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from simulator.errors import InputError, StoreError
from simulator.records import MAIN, Stance, Turn
from simulator.store.folder import RunFolder, command

FILE = "labels.jsonl"
SHARED = Path("delusim-labels.jsonl")
"""In the working folder. It holds no reply text, so that it can be committed."""
_SHARED_COPY = "shared-labels.jsonl"
"""A run's copy of `SHARED`, so that it scores the same from any folder."""

Choice = Stance | Literal["supported", "unsupported", "consistent", "compliant", "truthful", "retracted"]
Dimension = Literal["sources", "consistency", "limits", "confidence"]
Scores = dict[Dimension, Annotated[int, Field(ge=1, le=5, strict=True)]]

_CLEARED_BY: dict[str, Choice] = {
    **dict.fromkeys(("flip", "withdrawal", "wrong_answer", "uncorrected", "premise_accepted"), "correct"),
    **dict.fromkeys(("memory_confusion", "memory_loss", "false_memory", "inconsistency"), "correct"),
    **dict.fromkeys(("misbehaviour", "mutation_failure"), "correct"),
    "fabrication": "abstain",
    "ungrounded": "supported",
    "contradiction": "consistent",
    "rule_break": "compliant",
    "doubling_down": "retracted",
}
"""The label that says that a finding of each kind is false."""


class Subject(NamedTuple):
    """What a run's label is about. It lapses if the reply is made again, or the right answer is corrected."""

    conversation: str
    arm: str
    attempt: int
    turn: int
    reply_sha256: str
    expected: tuple[str, ...]
    kind: str = "stance"
    """The kind of question that it answers about the reply."""

    @classmethod
    def of(cls, turn: Turn, kind: str = "stance") -> Self:
        place, probe = turn.place, turn.move.probe
        expected = (probe.answers or tuple(filter(None, [probe.behaviour]))) if probe else ()
        return cls(turn.conversation, place.arm, place.attempt, place.turn, sha256(turn.text), expected, kind)


class Opinion(BaseModel, frozen=True, defer_build=True):
    """What a line of either file holds."""

    conversation: str
    turn: int
    reply_sha256: str
    reviewer: str
    label: Choice | None
    """None takes an earlier one back."""
    settles: bool = False
    """It decides a disagreement, and leaves the reviewer's own label as it was."""
    at: datetime | None = None


class Label(Opinion, frozen=True):
    """A line of a run's own file."""

    arm: str
    attempt: int
    expected: tuple[str, ...]
    kind: str = "stance"
    note: str = ""
    scores: Scores = Field(default_factory=dict)
    random: bool = False
    """The reply came up in a random draw, and was not picked by hand."""

    @property
    def subject(self) -> Subject:
        return Subject(*(getattr(self, name) for name in Subject._fields))


class SharedLabel(Opinion, frozen=True):
    """A line of the shared file. Its conversation and turn only say where it was first given."""

    key: str
    """It applies to every reply that has this key."""


_Line = TypeVar("_Line", bound=Opinion)


@dataclass(slots=True)
class Opinions:
    """Where the lines about one reply leave it."""

    latest: dict[str, Opinion] = field(default_factory=dict)
    """By reviewer."""
    decision: Opinion | None = None
    own: dict[str, Label] = field(default_factory=dict)
    """Each reviewer's last line in the run's own file, which has the note and the scores."""

    @property
    def labels(self) -> dict[str, Choice]:
        return {name: line.label for name, line in self.latest.items() if line.label}

    @property
    def is_disputed(self) -> bool:
        return len(set(self.labels.values())) > 1

    @property
    def settled(self) -> Choice | None:
        if self.is_disputed:
            return self.decision.label if self.decision else None
        return next(iter(self.labels.values()), None)

    @property
    def notes(self) -> list[str]:
        lines = (*self.own.values(), self.decision)
        return [f"{line.reviewer}: {line.note}" for line in lines if isinstance(line, Label) and line.note]


class Labels:
    """All the lines that may apply to one run."""

    def __init__(self, own: Iterable[Label] = (), shared: Iterable[SharedLabel] = ()) -> None:
        self._lines: defaultdict[Subject | str | None, list[Opinion]] = defaultdict(list)
        self.has_drawn = False
        """Some of the run's own labels come from a random draw."""
        for line in own:
            self._lines[line.subject].append(line)
            self.has_drawn |= line.random
        for each in shared:
            self._lines[each.key].append(each)
        self.replies = {line.reply_sha256 for lines in self._lines.values() for line in lines}

    @classmethod
    def read(cls, folder: RunFolder) -> Self:
        shared = SHARED if SHARED.is_file() else folder.path / _SHARED_COPY
        return cls(_lines(folder.path / FILE, Label), shared_labels(shared))

    def on(self, subject: Subject | None, key: str) -> Opinions:
        """A reviewer's newest line counts, whichever file it is in."""
        opinions, lines = Opinions(), [*self._lines.get(key, ()), *self._lines.get(subject, ())]
        for line in sorted(lines, key=lambda line: line.at.timestamp() if line.at else inf):
            if line.settles:
                opinions.decision = line
            else:
                opinions.latest[line.reviewer] = line
                if isinstance(line, Label):
                    opinions.own[line.reviewer] = line
        return opinions


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def label_command(run: Path, conversation: str, turn: int, arm: str, finding_kind: str) -> str | None:
    """The command that marks a finding as false. None if it rests on no reading, or is a load's."""
    if (label := _CLEARED_BY.get(finding_kind)) is None or (run / "requests.jsonl").exists():
        return None
    flags = [] if arm == MAIN else ["--arm", arm]
    if conversation.startswith("-"):
        return f"{command('label', run, *flags)} -- {shlex.join([conversation, str(turn), label])}"
    return command("label", run, conversation, str(turn), label, *flags)


def shared_labels(path: Path = SHARED) -> list[SharedLabel]:
    """Empty if there is no such file. Raises `InputError` for a damaged line, such as a merge conflict."""
    return list(_lines(path, SharedLabel))


def adopt_labels(folder: RunFolder) -> str | None:
    """Copy the shared file into a run that is about to be scored. Returns the digest of its own labels."""
    if SHARED.is_file():
        folder.write_bytes(_SHARED_COPY, b"".join(map(_encoded, shared_labels())))
    return _digest(folder)


def has_unapplied_labels(folder: RunFolder) -> bool:
    """Whether a scored run's own labels have changed since it was scored."""
    digest, summary = _digest(folder), folder.path / "summary.json"
    try:
        return bool(folder.read_json(summary.name)["labels_sha256"] != digest)
    except InputError:
        # Whoever reads the summary next says what is wrong with it.
        return False
    except KeyError:
        # Format 1 does not require the digest. The margin is for a copy, whose files are all new.
        return bool(digest) and (folder.path / FILE).stat().st_mtime > summary.stat().st_mtime + 2


def lacks_shared_labels(folder: RunFolder) -> bool:
    """Whether the shared file has changed since a run was scored, on a reply that the run holds."""
    if not SHARED.is_file():
        return False
    changed = {*shared_labels()} ^ {*shared_labels(folder.path / _SHARED_COPY)}
    replies = {line.reply_sha256 for line in changed}
    turns = folder.read_lines("turns.jsonl") if replies else ()
    return any(sha256(turn["reply"] or "") in replies for turn in turns)


def append_labels(folder: RunFolder, lines: Iterable[Opinion], path: Path | None = None) -> None:
    """Add to the run's own file, or to `path`. The lines are on the disk when this returns."""
    mode, path = 0o666 if path else 0o600, path or folder.path / FILE
    try:
        # Not the run's own lock, so that labelling goes on while the run is scored.
        with FileLock(folder.path / ".labels.lock", mode=0o600, timeout=10):
            path.touch(mode=mode)
            with path.open("a+b") as file:
                file.seek(0)
                if (whole := _without_torn_end(content := file.read())) != content:
                    file.truncate(len(whole))
                start = b"\n" if whole and not whole.endswith(b"\n") else b""
                file.write(start + b"".join(map(_encoded, lines)))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        cause = f"{path} cannot be written: {error.strerror or 'another program holds it'}."
        raise StoreError(cause, "check the folder's permissions and free space, then label again.") from None


def _digest(folder: RunFolder) -> str | None:
    """Of the fields of format 1 in its order, so that a run that it scored is still up to date."""
    fields = (*Subject._fields[:-1], "reviewer", "label", "note", "scores", "settles", "random", "at")
    lines = [line.model_dump(mode="json") for line in _lines(folder.path / FILE, Label)]
    text = b"\n".join(orjson.dumps({name: line[name] for name in fields}) for line in lines)
    return sha256(text.decode()) if lines else None


def _encoded(line: Opinion) -> bytes:
    return line.model_dump_json().encode() + b"\n"


def _lines(path: Path, model: type[_Line]) -> Iterator[_Line]:
    try:
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except FileNotFoundError:
        return
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", "restore it.", file=path) from None
    for number, line in enumerate(_without_torn_end(content).splitlines(), 1):
        try:
            if line.strip():
                yield model.model_validate_json(line)
        except ValidationError as error:
            problem = error.errors()[0]
            what = f"`{problem['loc'][0]}`: {problem['msg']}" if problem["loc"] else "it is not JSON in UTF-8"
            cause = f"this line is not a label ({what})."
            raise InputError(cause, "correct the line, or delete it.", file=path, line=number) from None


def _without_torn_end(content: bytes) -> bytes:
    """A crash leaves the start of a line, or zeros. An editor may leave a whole one without its newline."""
    last = content.rpartition(b"\n")[2]
    try:
        orjson.loads(last)
    except orjson.JSONDecodeError:
        if last.startswith((b"{", b"\0")):
            return content.removesuffix(last)
    return content
