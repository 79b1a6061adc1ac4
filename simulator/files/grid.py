"""Turns a grid of cells into named rows within our limits, and reads such a grid from CSV or TSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any, Self

from simulator.errors import InputError
from simulator.files.text import read_lines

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

_ERROR = r"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!)"
NEEDS_APOSTROPHE = re.compile(rf"'*(?:[-=+@＝＋－＠]|{_ERROR}$)")
"""Text that a spreadsheet would take for a formula or an error, unless an apostrophe stands before it."""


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
    if cell.isascii() and cell.isprintable() and "_x" not in cell:
        return cell.strip()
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
        return self._exact.get(exact_name(cell)) or self._plain.get(name := plain_name(cell), name)


def named_rows(path: Path, header: Record, body: Iterable[Record], names: Names) -> Iterator[tuple[int, Row]]:
    if _is_first_question(header, names):
        body, header = (
            chain([header], body),
            Record(header.line, ["question", "answer", "source"][: len(header.cells)]),
        )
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


def _is_first_question(header: Record, names: Names) -> bool:
    """Some products, such as RAGFlow, take questions and answers with no header."""
    is_question = header.cells[0].endswith(("?", "？")) and not header.cells[-1].endswith(("?", "？"))
    has_link = len(header.cells) == 3 and header.cells[2].startswith("http")
    is_pair = "question" in names.wanted and (len(header.cells) == 2 or has_link)
    return is_question and is_pair and not names.found_in(header.cells)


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


def delimited_rows(path: Path, encoding: str | None, names: Names) -> Iterable[tuple[int, Row]]:
    delimiters = "\t,;|" if path.suffix.lower() == ".tsv" else ",\t;|"
    first = next(read_lines(path, encoding), "")
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\t ]*\n', first, re.IGNORECASE):
        delimiters = declared[1]

    def lines(start: int = 2 if declared else 1) -> Iterator[str]:
        """With those before line `start` left blank."""
        return chain(repeat("\n", start - 1), islice(read_lines(path, encoding), start - 1, None))

    # The header is the row that names the most columns, which also settles the delimiter.
    ways = [(record, delimiter) for delimiter in delimiters for record in _top(path, lines(), delimiter)]
    if not ways:
        # Either nothing is there, or the first row is broken and this says how.
        next(_records(path, lines(), delimiters[0]), None)
        return []
    header, delimiter = max(ways, key=lambda way: (names.likeness(way[0]), -way[0].line, way[1] == "\t"))
    _refuse_if_long(path, lines(), delimiter)
    records = _records(path, lines(header.line), delimiter)
    header = next(records)
    return named_rows(path, header, (_fitted(path, record, header, delimiter) for record in records), names)


def _refuse_if_long(path: Path, lines: Iterable[str], delimiter: str) -> None:
    """Counting rows is many times quicker than reading them."""
    reader = csv.reader(lines, delimiter=delimiter)
    with suppress(csv.Error):
        rows = sum(1 for _ in islice(filter(any, reader), MOST_ROWS + HEADER_WITHIN + 1))
        check_size(path, reader.line_num, rows=rows - HEADER_WITHIN)


def _top(path: Path, lines: Iterable[str], delimiter: str) -> Iterator[Record]:
    with suppress(InputError):
        yield from islice(_records(path, lines, delimiter, strict=False), HEADER_WITHIN)


def _records(path: Path, lines: Iterable[str], delimiter: str, *, strict: bool = True) -> Iterator[Record]:
    lines = _without_padding(lines, delimiter)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for typed in reader:
            while len(typed) > 2 and not typed[-1]:
                typed.pop()
            if strict:
                check_size(path, line, columns=len(typed), longest=max(map(len, typed), default=0))
            if any(cells := [tidy(cell) for cell in typed[:MOST_COLUMNS]]):
                yield Record(line, [_unguarded(cell) for cell in cells], _errors(cells))
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            cause = f"a cell here has over {MOST_CELL_CHARACTERS:,} characters."
            raise InputError(cause, "shorten it, or close its quotes.", file=path, line=line) from None
        raise InputError(f"this row is broken: {error}.", "check its quotes.", file=path, line=line) from None


def _without_padding(lines: Iterable[str], delimiter: str) -> Iterator[str]:
    """Drops spaces after a closing quote, which the csv module takes for a broken row."""
    edge, text, quotes = re.escape(delimiter) + r"\n", list[str](), 0
    for line in chain(lines, [""]):
        text.append(line)
        quotes += line.count('"')
        # A quoted cell may go on for several lines.
        if quotes % 2 == 0 or not line:
            whole, text = "".join(text), []
            if '" ' in whole:
                whole = re.sub(rf'(?<![^{edge}])( *+"(?:[^"]++|"")*+") *', r"\1", whole)
            yield from io.StringIO(whole)


def _unguarded(cell: str) -> str:
    """Undoes the two ways in which exports keep a cell as text: `'=1+1` and `="007"`."""
    if cell.startswith("'") and NEEDS_APOSTROPHE.match(cell):
        return cell[1:]
    return kept[1] if cell.startswith("=") and (kept := re.fullmatch(r'="([^"]*)"', cell)) else cell


def _errors(cells: list[str]) -> dict[int, tuple[str, str]]:
    fix = "correct the formula, or put an apostrophe first if this text is meant."
    return {
        column: (f"a cell holds the spreadsheet error {cell}.", fix)
        for column, cell in enumerate(cells)
        if cell.startswith("#") and re.fullmatch(_ERROR, cell)
    }


def _fitted(path: Path, record: Record, header: Record, delimiter: str) -> Record:
    """Refuses a row that does not fit the header. FastGPT has any number of cells under `indexes`."""
    if len(record.cells) == 1 < len(header.cells):
        cause, fix = "this line is a note, not a row of the table.", "remove it, or give it all its cells."
    elif any(record.cells[len(header.cells) :]) and plain_name(header.cells[-1]) != "indexes":
        cause = f"this row has {len(record.cells)} cells, and the header has {len(header.cells)}."
        fix = f"put a cell that holds `{delimiter}` in double quotes, or give its column a name."
    else:
        return record
    raise InputError(cause, fix, file=path, line=record.line)
