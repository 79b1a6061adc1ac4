"""Reads and writes tables: CSV, TSV, xlsx, JSON Lines or a JSON array."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from simulator.errors import InputError
from simulator.files.grid import NEEDS_APOSTROPHE, Names, Record, Row, check_size, delimited_rows, tidy
from simulator.files.index import packed
from simulator.files.json import json_items, unwrapped
from simulator.files.text import writing

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".json")
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".ods", ".numbers", ".et")

Cell = str | int | float | None

_MOST_IN_A_CELL = 32_767
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_RETYPED = re.compile(
    rf"true|false|(?=.*\d)(?:{_MONTH}|[ap]m|[-\d\s.,:/%$€£¥￥()+e年月日时分秒])++", re.IGNORECASE
)
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def read_table(path: Path, wanted: set[str], encoding: str | None = None) -> Sequence[tuple[int, Row]]:
    """Each row with the line it starts on, which as text also names its sheet if there are several.

    The names in `wanted` mark the header and keep their spelling. Other columns get their plain names.
    """
    suffix, names = path.suffix.lower(), Names(wanted)
    if suffix in OTHER_SPREADSHEETS:
        raise InputError(f"{suffix} workbooks are not supported.", "save it as .xlsx or as CSV.", file=path)
    if suffix not in TABLE_SUFFIXES:
        fix = f"save it as one of: {', '.join(TABLE_SUFFIXES)}."
        raise InputError("this table format is not supported.", fix, file=path)
    rows: Iterable[tuple[int, Row]]
    if suffix == ".xlsx":
        from simulator.files.workbook import workbook_rows  # openpyxl is slow to import.

        rows = workbook_rows(path, names)
    elif suffix in (".csv", ".tsv"):
        rows = delimited_rows(path, encoding, names)
    else:
        items = json_items(path, encoding)
        if len(items) == 1 and suffix == ".json":
            items = unwrapped(*items[0]) or items
        rows = json_table(path, items, wanted)
    if not (table := packed(rows)):
        raise InputError("the table has no rows under its header.", "add a row for each case.", file=path)
    return table


def json_table(path: Path, items: Iterable[tuple[int, Any]], wanted: set[str]) -> Iterator[tuple[int, Row]]:
    """JSON objects, named and tidied as the rows of any other table."""
    names = Names(wanted)
    columns: dict[tuple[str, ...], list[str]] = {}
    number = 1
    for line, row in items:
        if not isinstance(row, dict):
            raise InputError("this is not a JSON object.", "write one object per row.", file=path, line=line)
        check_size(path, line, number, len(row))
        if (keys := tuple(row)) not in columns:
            columns[keys] = names.of(path, Record(line, list(keys)))
        cells = list(map(_as_cell, row.values()))
        if any(cells):
            yield line, {name: cell for name, cell in zip(columns[keys], cells, strict=True) if name}
            number += 1


def _as_cell(value: Any) -> Any:
    """Text, unless it is a list or an object."""
    if isinstance(value, bool):
        return json.dumps(value)
    return value if isinstance(value, dict | list) else tidy(value or "")


def require_writable(path: Path) -> None:
    """For a command to call before the work whose result the table is to hold."""
    if path.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise InputError(
            "a table cannot be written in this format.", "end its name with .xlsx or .csv.", file=path
        )
    if path.exists():
        raise InputError("exists already.", "name a new file.", file=path)
    if not path.parent.is_dir():
        raise InputError("cannot be written: its folder does not exist.", "check the path.", file=path)


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """CSV, TSV or xlsx, by suffix. `read_table` gives each text back, with its spaces tidied as ever."""
    require_writable(path)
    suffix, table = path.suffix.lower(), [header, *rows]
    content = (
        _workbook(path, table) if suffix == ".xlsx" else _delimited(table, "," if suffix == ".csv" else "\t")
    )
    with writing(path):
        # It quotes conversations or documents, so it is as private as a run folder.
        path.touch(mode=0o600, exist_ok=False)
        path.write_bytes(content)


def _delimited(table: list[Sequence[Cell]], delimiter: str) -> bytes:
    text = io.StringIO()
    # Where Excel splits at semicolons, it would otherwise find a formula in the middle of a cell.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    for row in table:
        cells = [_guarded(cell) if isinstance(cell, str) else cell for cell in row]
        writer.writerow(cells + [""] * (len(table[0]) - len(cells)))
    # Without the mark, Excel reads the file in the system's own encoding.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _guarded(text: str) -> str:
    text = tidy(text)
    if NEEDS_APOSTROPHE.match(text):
        return f"'{text}"
    # A tab at the end does not show, and keeps 007 from becoming 7 and 3-5 from becoming a date.
    return f"{text}\t" if _RETYPED.fullmatch(text) and not _WHOLE_NUMBER.fullmatch(text) else text


def _workbook(path: Path, table: list[Sequence[Cell]]) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet, wrapped = book.worksheets[0], Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(table, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            cell.alignment = wrapped
            if isinstance(value, int | float):
                cell.value = value
                continue
            # Empty cells are text too, so that what is typed into them stays as typed.
            cell.number_format = "@"
            if value:
                cell.value = _escaped(path, number, value)
                cell.data_type = "s"
    for column in range(1, len(table[0]) + 1):
        longest = max(
            len(str(row[column - 1]).encode(errors="replace")) for row in table if len(row) >= column
        )
        sheet.column_dimensions[get_column_letter(column)].width = min(longest + 4, 60)
        sheet.cell(1, column).font = Font(bold=True)
    sheet.freeze_panes = "A2"
    book.save(content := io.BytesIO())
    return content.getvalue()


def _escaped(path: Path, row: int, text: str) -> str:
    text = _NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text.encode(errors="replace").decode())
    if len(text) > _MOST_IN_A_CELL:
        cause = f"a cell would have over {_MOST_IN_A_CELL:,} characters, which a workbook cannot hold."
        raise InputError(cause, "write a .csv file.", file=path, line=row)
    return text
