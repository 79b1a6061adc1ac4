"""Reads a log made elsewhere: JSON Lines, one conversation a line."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from simulator.errors import InputError
from simulator.policies.steps import Text, as_list
from simulator.records import Brief, Move, Reply
from simulator.suite.mistakes import explain
from simulator.suite.table import json_rows
from simulator.suite.text_file import read_text
from simulator.suite.threads import infer_moves

_LABELS = ("lang", "layer", "topic", "difficulty", "severity")


def _without_blanks(value: Any) -> Any:
    values = as_list(value)
    return (
        [text for text in values if text is not None and str(text).strip()]
        if isinstance(values, list)
        else value
    )


def _as_text(content: Any) -> Any:
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        return "".join(str(part.get("text", "")) for part in content)
    return "" if content is None else content


_Values = Annotated[tuple[Text, ...], BeforeValidator(_without_blanks)]


class _Message(BaseModel):
    role: Annotated[
        Literal["system", "developer", "user", "assistant", "tool"],
        BeforeValidator(lambda role: str(role).strip().lower()),
    ]
    content: Annotated[str, BeforeValidator(_as_text)]
    finish_reason: str | None = None


class _Line(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: Text
    messages: tuple[_Message, ...]
    answer: _Values = ()
    wrong: _Values = ()
    documents: _Values = ()


@dataclass(frozen=True, slots=True)
class LoggedConversation:
    brief: Brief
    exchanges: tuple[tuple[Move, Reply], ...]
    metadata: dict[str, Any]
    line: int


def read_log(
    path: Path, *, encoding: str | None = None, redact: bool = False, columns: Mapping[str, str] = {}
) -> list[LoggedConversation]:
    """In the file's order, except that conversations on one question stand together, as one case."""
    by_case: dict[str, list[LoggedConversation]] = {}
    lines: dict[str, int] = {}
    for number, row in json_rows(path, read_text(path, encoding)):
        try:
            line = _Line.model_validate(row)
        except ValidationError as error:
            raise InputError(*explain(error, _Line)[1:], file=path, line=number) from None
        if lines.setdefault(line.id, number) != number:
            cause = f"the id `{line.id}` is also on line {lines[line.id]}."
            raise InputError(cause, "give each conversation its own.", file=path, line=number)
        if not (exchanges := list(_exchanges(line))):
            cause = "no `assistant` message follows a `user` message."
            raise InputError(cause, "add the reply, or remove the line.", file=path, line=number)
        logged = _conversation(line, exchanges, number)
        by_case.setdefault(logged.brief.case, []).append(logged)
    if not by_case:
        raise InputError("the log holds no conversation.", "write one JSON object a line.", file=path)
    return [logged for case in by_case.values() for logged in case]


def _exchanges(line: _Line) -> Iterator[tuple[str, Reply]]:
    spoken = [message for message in line.messages if message.role in ("user", "assistant")]
    said = None
    for role, run in groupby(spoken, key=lambda message: message.role):
        messages = list(run)
        text = "\n".join(message.content for message in messages if message.content)
        if role == "user":
            said = text
        elif said is not None:
            yield said, Reply(text, messages[-1].finish_reason)


def _conversation(line: _Line, exchanges: list[tuple[str, Reply]], number: int) -> LoggedConversation:
    said, replies = zip(*exchanges, strict=True)
    moves = infer_moves(said, line.answer, line.wrong)
    instructions = [message.content for message in line.messages if message.role in ("system", "developer")]
    system = "\n\n".join([*instructions, *line.documents])
    metadata = line.model_extra or {}
    told_and_asked = [move.text for move in moves if move.role in ("tell", "question", "recall")]
    brief = Brief(
        id=line.id,
        scenario="log",
        case=hashlib.sha256(repr([told_and_asked, line.documents]).encode()).hexdigest()[:12],
        labels={name: (label,) for name in _LABELS if isinstance(label := metadata.get(name), str) and label},
        system=system or None,
    )
    return LoggedConversation(brief, tuple(zip(moves, replies, strict=True)), metadata, number)
