"""Reads a table: CSV, TSV, xlsx, JSON Lines or a JSON array."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from simulator.errors import InputError
from simulator.suite.delimited import delimited_rows
from simulator.suite.grid import Names, Record, Row, check_size, plain_name, tidy
from simulator.suite.json_file import json_rows
from simulator.suite.packed import packed
from simulator.suite.text_file import read_text

__all__ = ["TABLE_SUFFIXES", "Row", "json_table", "plain_name", "read_table"]

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".json")
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".ods", ".numbers", ".et")


def read_table(path: Path, wanted: set[str], encoding: str | None = None) -> Sequence[tuple[int, Row]]:
    """Each row with the line it starts on, which as text also names its sheet if there are several.

    The names in `wanted` mark the header and keep their spelling. Other columns get their plain names.
    """
    suffix, names = path.suffix.lower(), Names(wanted)
    if suffix in OTHER_SPREADSHEETS:
        raise InputError(f"we cannot read {suffix} workbooks.", "save it as .xlsx or as CSV.", file=path)
    if suffix not in TABLE_SUFFIXES:
        fix = f"save it as one of: {', '.join(TABLE_SUFFIXES)}."
        raise InputError("this is no kind of table we read.", fix, file=path)
    rows: Iterable[tuple[int, Row]]
    if suffix == ".xlsx":
        from simulator.suite.workbook import workbook_rows  # openpyxl is slow to import.

        rows = workbook_rows(path, names)
    elif suffix in (".csv", ".tsv"):
        rows = delimited_rows(path, read_text(path, encoding), names)
    else:
        rows = json_table(path, json_rows(path, read_text(path, encoding)), wanted)
    if not (table := packed(rows)):
        raise InputError("the table has no rows under its header.", "add a row for each case.", file=path)
    return table


def json_table(path: Path, rows: Iterable[tuple[int, Row]], wanted: set[str]) -> Iterator[tuple[int, Row]]:
    """JSON objects, named and tidied as the rows of any other table."""
    names = Names(wanted)
    columns: dict[tuple[str, ...], list[str]] = {}
    number = 1
    for line, row in rows:
        check_size(path, line, number, len(row))
        if (keys := tuple(row)) not in columns:
            columns[keys] = names.of(path, Record(line, list(keys)))
        cells = [tidy(value) if isinstance(value, str) else value for value in row.values()]
        if any(cells):
            yield line, {name: cell for name, cell in zip(columns[keys], cells, strict=True) if name}
            number += 1
