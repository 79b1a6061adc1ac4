"""Puts a reply together from a route's response, or from the pieces of its stream."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import Any

from simulator.endpoints import extract
from simulator.endpoints.completion import plain_finish
from simulator.endpoints.faults import is_throttle, reported_fault, unreadable_fault
from simulator.endpoints.response import joined
from simulator.endpoints.target import Target, Usage
from simulator.errors import InputError
from simulator.records import Reply

_INTO_A_LIST = re.compile(r"\[[-\d*?:]|$")
_CONTENT_PARTS = re.compile(r"(parts|content)\W*$")


class Draft:
    """One reply as it arrives. A document is a whole body, or one event, line or frame."""

    def __init__(self, target: Target, mask: Callable[[str], str]) -> None:
        self.documents: list[Any] = []
        self.pieces: list[str] = []
        self.ended = False
        self._target = target
        self._mask = mask
        self._first_token_ms: float | None = None
        self._bubble_end = target.bubble_end or ("$" if target.quiet and not target.cumulative else None)
        self._bubble_starts = [0]

    def take(self, data: str, *, event: str | None = None, at_ms: float | None = None) -> None:
        """Take a whole body, or one event, line or frame of a stream."""
        if _says(data, self._target.end):
            self.ended = True
        elif event == "error":
            raise reported_fault(self._mask(data))
        else:
            self.take_document(self.decode(data), event=event, at_ms=at_ms)

    def take_document(self, document: Any, *, event: str | None = None, at_ms: float | None = None) -> None:
        self.raise_errors(document)
        self.documents.append(document)
        ends_by_name = event is not None and event == self._target.end
        self.ended = marks(self._target.end, document, event)
        # What a closing event holds is the whole reply again, or no part of it.
        repeats = ends_by_name and self.pieces and not self._target.cumulative
        is_reply = not repeats and self._target.event in (None, event)
        if is_reply and (texts := _texts(self._target.reply, document)):
            # Several matches in a whole message are bubbles. In a piece of a stream they run on.
            is_piece = (self._target.end or self._bubble_end) and self._bubble_end != "$"
            self.pieces.append(("" if is_piece else "\n\n").join(texts))
            if any(texts) and self._first_token_ms is None:
                self._first_token_ms = at_ms
        if self._bubble_end and marks(self._bubble_end, document, event):
            self._bubble_starts.append(len(self.pieces))

    def decode(self, data: str) -> Any:
        """Bare text, such as a heartbeat, stays text. JSON that is broken may have held part of the reply."""
        if self._target.reply == "$" and not data.startswith('"'):
            return data
        try:
            return json.loads(data)
        except (ValueError, RecursionError):
            if self._target.reply != "$" and data.lstrip().startswith(("{", "[")):
                raise unreadable_fault("JSON", self._mask(data)) from None
            return data

    def reply(self) -> Reply | None:
        """None if the reply's path matched nothing."""
        if not self.pieces:
            return None
        target, usage = self._target, self._target.usage or Usage()
        thoughts = [text for document in self.documents for text in _texts(target.reasoning, document)]
        finish = self.last(target.finish)
        bubbles = (self.pieces[start:end] for start, end in pairwise([*self._bubble_starts, None]))
        return Reply(
            text="\n\n".join(filter(None, map(self._joined, bubbles))),
            finish_reason=plain_finish(finish) if isinstance(finish, str) else None,
            prompt_tokens=_count(self.last(usage.prompt)),
            completion_tokens=_count(self.last(usage.completion)),
            retrieved=self._passages(target.passages) if target.passages else None,
            reasoning=self._joined(thoughts) or None,
            first_token_ms=self._first_token_ms,
        )

    def is_silent(self) -> bool:
        """The response is in its usual shape, and holds no words: its list of messages or events has none."""
        if self.ended and len(self.documents) <= 1:
            return True
        path = self._target.reply or "$"
        # Cut short inside a filter, it is not a path.
        with suppress(InputError):
            holders = (path[: step.start()] for step in _INTO_A_LIST.finditer(path))
            return any(isinstance(found, list) for holder in holders for found in self._all(holder))
        return False

    def raise_errors(self, document: Any) -> None:
        """Raise any failure that the document reports."""
        if is_throttle(document):
            raise reported_fault(self._mask(json.dumps(document, ensure_ascii=False)))
        usual = "$[*].error" if isinstance(document, list) else "$.error"
        for error in filter(None, extract.find(self._target.error or usual, document)):
            # A bare code or flag says less than the body around it.
            told = error if isinstance(error, str | dict | list) else document
            raise reported_fault(self._mask(json.dumps(told, ensure_ascii=False)))

    def _joined(self, pieces: list[str]) -> str:
        return (
            "".join([piece for piece in pieces if piece][-1:]) if self._target.cumulative else joined(pieces)
        )

    def _all(self, path: str | None) -> list[Any]:
        return [value for document in self.documents for value in extract.find(path, document)]

    def last(self, path: str | None) -> Any:
        """The last value at the path, in any document."""
        return next((value for value in reversed(self._all(path)) if value != ""), None)

    def _passages(self, path: str) -> tuple[str, ...] | None:
        """Empty only where the list is there and holds nothing. Otherwise no match means unknown."""
        if found := self._all(path):
            items = (item for value in found for item in (value if isinstance(value, list) else [value]))
            return tuple(dict.fromkeys(map(_words_in, items)))
        lists = self._all(path.partition("[*]")[0])
        return () if lists and all(value == [] for value in lists) else None


def marks(marker: str | None, document: Any, event: str | None = None) -> bool:
    """Whether this is the piece that a marker such as `end` describes: by a path, its name or its text."""
    if marker and marker.startswith("$"):
        return any(extract.find(marker, document))
    return marker is not None and (marker == event or (isinstance(document, str) and _says(document, marker)))


def _says(text: str, marker: str | None) -> bool:
    """A word such as `done` that follows a space is a token of the reply."""
    return marker == (text.rstrip() if marker and marker.isalpha() else text.strip())


def _count(value: object) -> int | None:
    digits = str(value)
    return int(digits) if digits.isdecimal() and len(digits) < 12 else None


def _texts(path: str | None, document: Any) -> list[str]:
    texts = []
    for value in extract.find(path, document):
        items = value if isinstance(value, list) else [value]
        if isinstance(value, list) and _CONTENT_PARTS.search(path or ""):
            # The parts of one message, which may each be a single token.
            parts = [part.get("text") for part in items if isinstance(part, dict) and _is_speech(part)]
            items = ["".join(map(str, parts))] if parts else items
        texts += [str(item) for item in items if type(item) in (str, int, float)]
    return texts


def _is_speech(part: dict[str, Any]) -> bool:
    is_thought = part.get("thought") or part.get("type") in ("reasoning", "thinking")
    return isinstance(part.get("text"), str) and not is_thought


def _words_in(passage: Any) -> str:
    return "\n".join(str(value) for _, value in extract.leaves(passage) if value is not None)
