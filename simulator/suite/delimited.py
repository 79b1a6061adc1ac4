"""Reads CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from simulator.errors import InputError
from simulator.suite.grid import (
    HEADER_WITHIN,
    MOST_CELL_CHARACTERS,
    MOST_COLUMNS,
    MOST_ROWS,
    Names,
    Record,
    Row,
    check_size,
    named_rows,
    tidy,
)

_ERROR = r"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!)"
NEEDS_APOSTROPHE = re.compile(rf"'*(?:[-=+@＝＋－＠]|{_ERROR}$)")
"""Text that a spreadsheet would take for a formula or an error, unless an apostrophe stands before it."""


def delimited_rows(path: Path, text: str, names: Names) -> Iterable[tuple[int, Row]]:
    delimiters = "\t,;|" if path.suffix.lower() == ".tsv" else ",\t;|"
    if declared := re.match(r'"?sep=(.)"?[,;\t ]*(?=\n)', text, re.IGNORECASE):
        text, delimiters = text[declared.end() :], declared[1]
    # The header is the row that names the most columns, which also settles the delimiter.
    ways = [(record, delimiter) for delimiter in delimiters for record in _top(path, text, delimiter)]
    if not ways:
        # Either nothing is there, or the first row is broken and this says how.
        next(_records(path, text, delimiters[0]), None)
        return []
    header, delimiter = max(ways, key=lambda way: (names.likeness(way[0]), -way[0].line))
    _refuse_if_long(path, text, delimiter)
    below_title = text.split("\n", header.line - 1)[-1]
    records = _records(path, "\n" * (header.line - 1) + below_title, delimiter)
    header = next(records)
    return named_rows(path, header, (_fitted(path, record, header, delimiter) for record in records), names)


def _refuse_if_long(path: Path, text: str, delimiter: str) -> None:
    """Counting rows is many times quicker than reading them."""
    if text.count("\n") > (too_many := MOST_ROWS + HEADER_WITHIN + 1):
        reader = csv.reader(io.StringIO(text), delimiter=delimiter)
        with suppress(csv.Error):
            rows = sum(1 for _ in islice(filter(any, reader), too_many))
            check_size(path, reader.line_num, rows=rows - HEADER_WITHIN)


def _top(path: Path, text: str, delimiter: str) -> Iterator[Record]:
    with suppress(InputError):
        yield from islice(
            _records(path, text[: 10 * MOST_CELL_CHARACTERS], delimiter, strict=False), HEADER_WITHIN
        )


def _records(path: Path, text: str, delimiter: str, *, strict: bool = True) -> Iterator[Record]:
    text = _without_padding(text, delimiter)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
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


def _without_padding(text: str, delimiter: str) -> str:
    """Drops spaces after a closing quote, which the csv module takes for a broken row."""
    edge = re.escape(delimiter) + r"\n"
    return re.sub(rf'(?<![^{edge}])( *+"(?:[^"]++|"")*+") *', r"\1", text) if '" ' in text else text


def _unguarded(cell: str) -> str:
    """Undoes the two ways in which exports keep a cell as text: `'=1+1` and `="007"`."""
    if cell.startswith("'") and NEEDS_APOSTROPHE.match(cell):
        return cell[1:]
    return kept[1] if cell.startswith("=") and (kept := re.fullmatch(r'="([^"]*)"', cell)) else cell


def _errors(cells: list[str]) -> dict[int, tuple[str, str]]:
    fix = "mend the formula, or put an apostrophe first if this text is meant."
    return {
        column: (f"a cell holds the spreadsheet error {cell}.", fix)
        for column, cell in enumerate(cells)
        if cell.startswith("#") and re.fullmatch(_ERROR, cell)
    }


def _fitted(path: Path, record: Record, header: Record, delimiter: str) -> Record:
    if len(record.cells) == 1 < len(header.cells):
        cause, fix = "this line is a note, not a row of the table.", "remove it, or give it all its cells."
    elif any(record.cells[len(header.cells) :]):
        cause = f"this row has {len(record.cells)} cells, and the header has {len(header.cells)}."
        fix = f"put a cell that holds `{delimiter}` in double quotes, or give its column a name."
    else:
        return record
    raise InputError(cause, fix, file=path, line=record.line)
