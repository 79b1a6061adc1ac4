"""Reads JSON and JSON Lines with numbers as typed, and remembers the line that each item starts on."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, groupby, islice
from pathlib import Path
from typing import Any

from simulator.errors import InputError
from simulator.files.grid import Line, Row, check_size
from simulator.files.index import packed
from simulator.files.text import read_lines

MOST_DEPTH = 50
_LINES_AT_ONCE = 200

_SPACE = re.compile(r"[\s\ufeff]*")
_ENCODED = re.compile(r"""\s*"?[\[{][\s\[{(]*(\\?["']|[\]}]+\s*$)""")


def json_items(path: Path, encoding: str | None) -> Sequence[tuple[int, Any]]:
    """The items of a file that is one array. Of any other file, its values one after another."""
    items = numbered(_Cursor(path, read_lines(path, encoding)).values())
    if len(items) == 1 and isinstance(items[0][1], list):
        items = numbered(_Cursor(path, read_lines(path, encoding)).items_of_array())
    return items


def json_value(text: str) -> Any:
    """What a text that is one JSON value holds, or None."""
    try:
        ((_, value),) = _Cursor(Path(), [text]).values()
    except (InputError, ValueError):
        return None
    return value


def decoded(cell: Any) -> Any:
    """The list or object that a text holds as JSON, or as pandas prints one. Any other cell, unchanged."""
    if not isinstance(cell, str) or not _ENCODED.match(cell):
        return cell
    value = json_value(cell)
    if value is None:
        try:
            with warnings.catch_warnings(action="ignore"):
                value = json_value(json.dumps(ast.literal_eval(cell.strip())))
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            return cell
    value = decoded(value)
    return value if isinstance(value, dict | list) else cell


def values_at(value: Any, path: str) -> list[Any]:
    """The values, empty ones aside, at a path such as `choices.0.message` or `data.*.text`.

    A name also finds its camelCase and lowercase forms, and JSON within a text is entered.
    """
    found = [value]
    for spellings in _steps(path):
        found = [child for each in found for child in _children(decoded(each), spellings)]
    return [each for each in found if each not in (None, "", [], {})]


def first_at(value: Any, *paths: str) -> Any:
    """The first value at any of the paths, or None."""
    return next((found for path in paths for found in values_at(value, path)), None)


@cache
def _steps(path: str) -> list[tuple[str, ...]]:
    def spellings(name: str) -> tuple[str, ...]:
        camel = re.sub("_(.)", lambda letter: letter[1].upper(), name)
        return tuple(dict.fromkeys((name, camel, camel.lower())))

    return list(map(spellings, path.split(".")))


def _children(value: Any, spellings: tuple[str, ...]) -> Iterable[Any]:
    step = spellings[0]
    if isinstance(value, dict):
        return value.values() if step == "*" else [value[name] for name in spellings if name in value]
    if isinstance(value, list):
        return value if step == "*" else value[int(step) : int(step) + 1] if step.isdigit() else ()
    return ()


def unwrapped(line: int, value: Any) -> Sequence[tuple[int, Any]]:
    """The rows of an export such as `{"total": 2, "data": [{…}, {…}]}`, or none."""
    if by_column := _rows_of_columns(value):
        return numbered((line, row) for row in by_column)
    inner = value.values() if isinstance(value, dict) else ()
    lists = [rows for rows in inner if isinstance(rows, list) and rows and isinstance(rows[0], dict)]
    if not lists and isinstance(inner_object := first_at(value, "data", "result", "assets"), dict):
        return unwrapped(line, inner_object)
    if len(lists) != 1:
        return ()
    # OpenAI lists a conversation's items newest first, unless asked otherwise.
    first, last = (first_at(row, "role") for row in (lists[0][0], lists[0][-1]))
    is_backwards = value.get("object") == "list" and first != last == "user"
    return numbered((line, row) for row in (lists[0][::-1] if is_backwards else lists[0]))


def _rows_of_columns(value: Any) -> list[Row]:
    """The rows of an object that has a whole column under each key, as pandas and Ragas write one."""
    columns = [
        list(cells.values()) if isinstance(cells, dict) and all(map(str.isdigit, cells)) else cells
        for cells in (value.values() if isinstance(value, dict) else ())
    ]
    if len(columns) < 2 or not all(
        isinstance(cells, list) and len(cells) == len(columns[0]) for cells in columns
    ):
        return []
    is_of_texts = any(isinstance(cell, str) for cells in columns for cell in cells[:1])
    return [dict(zip(value, cells, strict=True)) for cells in zip(*columns, strict=True) if is_of_texts]


def numbered(items: Iterable[tuple[int, Any]]) -> Sequence[tuple[int, Any]]:
    """Items that share a line are told apart by their place."""
    places = count(1)
    lines = (list(sharing) for _, sharing in groupby(items, key=lambda pair: pair[0]))
    return packed(
        (Line(line, f"item {place}") if len(sharing) > 1 else line, item)
        for sharing in lines
        for (line, item), place in zip(sharing, places, strict=False)
    )


class _Cursor:
    """Holds only as many lines as the value in hand needs."""

    def __init__(self, path: Path, lines: Iterable[str]) -> None:
        self._path, self._lines, self._text = path, iter(lines), ""
        self._position, self._line, self._count = 0, 1, 0
        # Numbers stay as typed, so that version 1.10 does not become 1.1. NaN is how pandas writes "empty".
        self._decoder = json.JSONDecoder(
            parse_int=str, parse_float=str, parse_constant=lambda _: None, object_pairs_hook=self._object
        )
        self._move_to(0)

    def values(self) -> Iterator[tuple[int, Any]]:
        while self._position < len(self._text):
            yield self._value()

    def items_of_array(self) -> Iterator[tuple[int, Any]]:
        """Only for text that is known to be a valid array."""
        while self._text[self._position] != "]":
            self._move_to(self._position + 1)
            if self._text[self._position] != "]":
                yield self._value()

    def _value(self) -> tuple[int, Any]:
        line = self._line
        self._count += 1
        check_size(self._path, line, rows=self._count)
        try:
            value, end = self._decode()
            if _depth(value) > MOST_DEPTH:
                raise RecursionError
        except RecursionError:
            cause = f"nested over {MOST_DEPTH} levels deep."
            raise InputError(cause, "flatten it.", file=self._path, line=line) from None
        except json.JSONDecodeError as error:
            # In JSON Lines, a line that was cut short is only noticed on the next.
            below = self._text.count("\n", self._position, error.pos)
            where = line + below if self._path.suffix.lower() == ".json" else line
            cause = f"this is not a JSON object: {error.msg.removesuffix(' at').lower()}."
            fix = "check its quotes, commas and brackets."
            raise InputError(cause, fix, file=self._path, line=where) from None
        if "\\ud" in self._text[self._position : end].lower():
            # Half an emoji, as a truncated export leaves it, cannot be written as UTF-8.
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        self._move_to(end)
        return line, value

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return self._decoder.raw_decode(self._text, self._position)
            except json.JSONDecodeError:
                if not self._read_on():
                    raise

    def _read_on(self) -> bool:
        """Drop what has been read and take in many more lines, if there are any."""
        rest = self._text[self._position :]
        if more := "".join(islice(self._lines, _LINES_AT_ONCE + 3 * rest.count("\n"))):
            self._text, self._position = rest + more, 0
        return bool(more)

    def _object(self, pairs: list[tuple[str, Any]]) -> Row:
        row = dict(pairs)
        if len(row) < len(pairs) and (twice := [name for name, value in pairs if row[name] != value]):
            cause = f"`{twice[0]}` is given twice."
            raise InputError(cause, "keep one of the two.", file=self._path, line=self._line)
        return row

    def _move_to(self, position: int) -> None:
        """And on past any space."""
        while True:
            space = _SPACE.match(self._text, position)
            end = space.end() if space else position
            self._line += self._text.count("\n", self._position, end)
            self._position, position = end, 0
            if end < len(self._text) or not self._read_on():
                return


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, dict | list)]:
        depth += 1
        level = [inner for each in level for inner in (each.values() if isinstance(each, dict) else each)]
    return depth
