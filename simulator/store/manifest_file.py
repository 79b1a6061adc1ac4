"""The layout of `manifest.json`, which lets a suite of any size be written and read a case at a time.

The file is indented JSON with the suite last, except that each case stands on one line. A JSON string
holds no line break, so the lines that are looked for here can mean nothing else.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import takewhile
from typing import Any, BinaryIO

import orjson

Keeper = Callable[[Iterator[Any]], Any]
"""Takes a scenario's cases as they are read, and gives what is to stand in their place."""

_SUITE = b'  "suite": '
_INDENT = b" " * 10
_CASES_OPEN, _CASES_CLOSE = _INDENT + b'"cases": [\n', _INDENT + b"]"
_GAP = b"\0"
"""JSON has no bare null byte."""


def manifest_text(manifest: Mapping[str, Any]) -> Iterator[bytes]:
    """Each scenario's `cases` is an iterator over the JSON of each."""
    left_out: list[Iterable[bytes]] = []

    def leave_gap(cases: Iterable[bytes]) -> orjson.Fragment:
        left_out.append(cases)
        return orjson.Fragment(_GAP)

    outline = orjson.dumps(manifest, leave_gap, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    start, *rests = outline.split(_GAP)
    yield start
    for cases, rest in zip(left_out, rests, strict=True):
        for number, case in enumerate(cases):
            yield b"%b\n%b  %b" % (b"," if number else b"[", _INDENT, case)
        yield b"\n" + _CASES_CLOSE + rest


def read_head(file: BinaryIO) -> dict[str, Any]:
    """All but the suite. Like `read_whole`, it raises if the file is laid out in another way."""
    lines = takewhile(lambda line: not line.startswith(_SUITE), file)
    head = dict(orjson.loads(b"".join(lines) + b'"suite": null}'))
    if "suite_hash" not in head:
        raise ValueError("the suite is not last")
    return head


def read_whole(file: BinaryIO, keep: Keeper) -> dict[str, Any]:
    outline: list[bytes] = []
    kept, in_suite = [], False

    def cases() -> Iterator[Any]:
        for line in file:
            if line.startswith(_CASES_CLOSE):
                outline.append(line)
                return
            yield orjson.loads(line.removesuffix(b",\n"))

    for line in file:
        outline.append(line)
        in_suite |= line.startswith(_SUITE)
        if in_suite and line == _CASES_OPEN:
            kept.append(keep(cases()))
    manifest = dict(orjson.loads(b"".join(outline)))
    for part, its_cases in zip(manifest["suite"]["parts"] if kept else (), kept, strict=True):
        part["scenario"]["cases"] = its_cases
    return manifest
