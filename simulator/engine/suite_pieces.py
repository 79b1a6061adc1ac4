"""Reads a run's suite a few cases at a time, since a large one takes many times its size in memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from simulator.errors import InputError
from simulator.suite.suite import Suite

# A manifest is indented, and a JSON string holds no line break, so these lines can mean nothing else.
_CASES_OPEN = b" " * 10 + b'"cases": [\n'
_CASES_CLOSE = b" " * 10 + b"]"
_CASE_CLOSE = b" " * 12 + b"},\n"
_LINES_A_PIECE = 5_000


def suite_pieces(manifest: Path) -> Iterator[Suite]:
    """Suites that together hold every case. A manifest laid out in another way is read whole."""
    try:
        with manifest.open("rb") as file:
            suite = orjson.loads(b"".join(_outline(file)))["suite"]
            for part in suite["parts"]:
                cases = part["scenario"].get("cases", [{}])
                for some in _cases_at(file, cases) if isinstance(cases, int) else [cases]:
                    piece = part | {"scenario": part["scenario"] | {"cases": some}}
                    yield Suite.model_validate(suite | {"parts": [piece]})
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError("its suite cannot be read.", "restore it.", file=manifest) from None


def _outline(file: BinaryIO) -> Iterator[bytes]:
    """The file, with each list of cases replaced by its offset."""
    for line in file:
        if line == _CASES_OPEN:
            offset = file.tell()
            end = next((line for line in file if line.startswith(_CASES_CLOSE)), b"")
            yield b'"cases": %d%s' % (offset, end.removeprefix(_CASES_CLOSE))
        else:
            yield line


def _cases_at(file: BinaryIO, offset: int) -> Iterator[Any]:
    file.seek(offset)
    lines: list[bytes] = []
    for line in file:
        if line.startswith(_CASES_CLOSE):
            break
        lines.append(line)
        if line == _CASE_CLOSE and len(lines) >= _LINES_A_PIECE:
            yield orjson.loads(b"[%s]" % b"".join(lines).removesuffix(b",\n"))
            lines.clear()
    yield orjson.loads(b"[%s]" % b"".join(lines))
