"""What an error body says, whichever provider's shape it has."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_MESSAGES = ("message", "msg", "detail", "error", "errors", "error_description", "errmsg")
_LABELS = ("code", "type", "status", "param", "reason", "error_code", "quotaId", "loc", "raw")
_NESTS = ("details", "violations", "innererror", "metadata")
_MARKUP = re.compile(r"<(script|style)\b.*?</\1>|<[^<>]*>", re.DOTALL | re.IGNORECASE)
_PAGE = re.compile(r"\s*<(!doctype html|html|head|body)\b", re.IGNORECASE)
_LONGEST_READ = 20_000
_LONGEST_SHOWN = 300


@dataclass(frozen=True, slots=True)
class Complaint:
    message: str
    """For the user to read."""
    words: str
    """The message with its codes. An echo of the request is left out, lest a prompt be read as an error."""
    fields: dict[str, Any]


def read_complaint(body: str) -> Complaint:
    try:
        data = json.loads(body)
        message = " ".join(_texts(data, _MESSAGES))
        words = " ".join(_texts(data, _MESSAGES + _LABELS + _NESTS))
    except (ValueError, RecursionError):
        data = None
        message = words = _MARKUP.sub(" ", body[:_LONGEST_READ]) if is_page(body) else body
    return Complaint(excerpt(message or body), words[:_LONGEST_READ], data if isinstance(data, dict) else {})


def is_page(body: str) -> bool:
    return bool(_PAGE.match(body))


def excerpt(text: str) -> str:
    """Mask first: a secret that is cut in two is no longer recognised."""
    line = " ".join(text[:_LONGEST_READ].split())
    return line if len(line) <= _LONGEST_SHOWN else f"{line[:_LONGEST_SHOWN]}…"


def _texts(data: Any, names: tuple[str, ...]) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item, names)
    elif isinstance(data, dict):
        for name in names:
            yield from _texts(data.get(name), names)
