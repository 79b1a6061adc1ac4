"""What every kind of table has in common: names, cells, row numbers and limits."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from simulator.errors import InputError

MOST_ROWS = 200_000
MOST_COLUMNS = 500
MOST_CELLS = 2_000_000
MOST_CELL_CHARACTERS = 100_000
HEADER_WITHIN = 50
"""How many rows from the top, empty ones aside, the header may stand."""

Row = dict[str, Any]

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_RETURNS = re.compile(r"\r+\n?")
_ODD_SPACES = str.maketrans("\u00a0\u2007\u202f", "   ", "\0\u200b\ufeff")


class Line(int):
    """A line or row number that does not find its row alone. As text, it says what else is needed."""

    within: str

    def __new__(cls, number: int, within: str = "") -> Self:
        line = super().__new__(cls, number)
        line.within = within
        return line

    def __str__(self) -> str:
        return f"{int(self)} ({self.within})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int) and str(self) == str(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(str(self))


@dataclass(frozen=True, slots=True)
class Record:
    """A row before its columns have names."""

    line: int
    cells: list[str]
    faults: dict[int, tuple[str, str]] = field(default_factory=dict)
    """Cause and fix by column. They matter only in a column that is wanted."""


def plain_name(header: str) -> str:
    """One spelling for `Wrong Answer:`, `*wrong-answer` and `Wrong answer (optional)`."""
    name = exact_name(header)
    return exact_name(_NOTE.sub(" ", name)) or name


def exact_name(header: str) -> str:
    """As `plain_name`, but with any note in brackets, which may be all that tells two columns apart."""
    name = unicodedata.normalize("NFKC", tidy(header)).casefold()
    return "_".join(name.replace("-", " ").replace("_", " ").strip("*: \n\t").split())


def tidy(cell: str) -> str:
    # `_x000D_` is how a workbook stores a carriage return, and converters leave it in.
    text = cell.replace("_x000D_", "\r").replace("_x000d_", "\r")
    return _RETURNS.sub("\n", text).translate(_ODD_SPACES).strip()


class Names:
    """The column names that a caller wants, in the caller's spelling."""

    def __init__(self, wanted: Iterable[str]) -> None:
        self.wanted = set(wanted)
        self._exact = {exact_name(name): name for name in sorted(self.wanted)}
        self._plain = {plain_name(name): name for name in sorted(self.wanted)} | self._exact

    def found_in(self, cells: Sequence[str]) -> set[str]:
        return {self._spelled(cell) for cell in cells[:MOST_COLUMNS] if len(cell) < 300} & self.wanted

    def likeness(self, record: Record) -> tuple[int, bool]:
        """How much a row is like the header. A title has one cell."""
        return len(self.found_in(record.cells)), sum(map(bool, record.cells)) > 1

    def of(self, path: Path, header: Record) -> list[str]:
        """A name for each column, empty where it has no heading."""
        spelled = [self._spelled(cell) for cell in header.cells]
        names: list[str] = []
        for cell, name in zip(header.cells, spelled, strict=True):
            if spelled.count(name) > 1:
                name = self._exact.get(exact_name(cell), exact_name(cell))
            # A caller that wants `alias_2` takes any number of columns named `alias`.
            if name in names and name in self.wanted and f"{name}_2" not in self.wanted:
                cause = f"two columns have the same name, `{cell}`."
                raise InputError(cause, "rename one.", file=path, line=header.line)
            names.append(f"{name}_{len(names) + 1}" if name and name in names else name)
        return names

    def _spelled(self, cell: str) -> str:
        return self._exact.get(exact_name(cell)) or self._plain.get(plain_name(cell), plain_name(cell))


def named_rows(path: Path, header: Record, body: Iterable[Record], names: Names) -> Iterator[tuple[int, Row]]:
    columns, number = names.of(path, header), 1
    headings = list(map(exact_name, header.cells))
    for record in body:
        check_size(path, record.line, number, len(columns), number * len(columns))
        cells = (record.cells + [""] * len(columns))[: len(columns)]
        for column, fault in record.faults.items():
            if column < len(columns) and columns[column] in names.wanted:
                raise InputError(*fault, file=path, line=record.line)
        row = {name: cell for name, cell in zip(columns, cells, strict=True) if name}
        # Exports that were joined end to end repeat their header.
        repeats = all(exact_name(a[:300]) == b for a, b in zip(cells, headings, strict=True))
        if any(row.values()) and not repeats:
            yield record.line, row
            number += 1


def check_size(
    path: Path, line: int | None, rows: int = 0, columns: int = 0, cells: int = 0, longest: int = 0
) -> None:
    for size, most, what in (
        (rows, MOST_ROWS, "rows"),
        (columns, MOST_COLUMNS, "columns"),
        (cells, MOST_CELLS, "cells"),
        (longest, MOST_CELL_CHARACTERS, "characters in one cell"),
    ):
        if size > most:
            raise InputError(f"the table has over {most:,} {what}.", "split it up.", file=path, line=line)
