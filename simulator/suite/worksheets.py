"""Reads the sheets of an .xlsx file as the text that their cells show."""

import fnmatch
import io
import re
import warnings
import zipfile
from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

# The public readers either leave out merged ranges, or build an object for every cell in one.
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from simulator.errors import InputError
from simulator.suite.cell_text import shown
from simulator.suite.grid import Record, check_size, tidy
from simulator.suite.text_file import OLD_OFFICE, ZIP, read_bytes

MOST_UNZIPPED_BYTES = 100_000_000

_END_OF_A_FILLED_ROW = rb"</(?<=[^>\s]</)(?:v|t></is)></c></row>"
_CHINESE_FORMATS = {
    number: code
    for code, numbers in {
        "yyyy年m月": (27, 36, 50, 52, 57),
        "m月d日": (28, 29, 51, 53, 54, 58),
        "m-d-yy": (30,),
        "yyyy年m月d日": (31,),
        "h时mm分": (32,),
        "h时mm分ss秒": (33,),
        "上午/下午h时mm分": (34, 55),
        "上午/下午h时mm分ss秒": (35, 56),
    }.items()
    for number in numbers
}
"""Chinese Excel saves these by number alone, and openpyxl would give the date as 45352."""


@dataclass(slots=True)
class Sheet:
    name: str
    visible: bool
    records: list[Record] = field(default_factory=list)
    spans: dict[int, range] = field(default_factory=dict)
    """By row, the columns that a cell is merged across."""


def read_sheets(path: Path) -> list[Sheet]:
    content = read_bytes(path)
    if content.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise InputError("the workbook has a password.", "save a copy without one.", file=path)
        raise InputError(
            "this is an old .xls workbook, renamed.", "open it, and save it as .xlsx.", file=path
        )
    if not content.startswith(ZIP):
        fix = "if it is text, end its name with .csv. Otherwise open it, and save it as .xlsx."
        raise InputError("this is no workbook, whatever its name says.", fix, file=path)
    try:
        _refuse_if_too_large(zipfile.ZipFile(io.BytesIO(content)), path)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            book = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
            reader = _SheetReader(path)
            return [reader.read(sheet) for sheet in book.worksheets]
    except InputError:
        raise
    except Exception:  # A damaged part fails in zipfile, zlib, expat or openpyxl, each in its own ways.
        cause = "the workbook is damaged, or is another kind of file."
        raise InputError(cause, "open it, and save it again as .xlsx.", file=path) from None


def _refuse_if_too_large(parts: zipfile.ZipFile, path: Path) -> None:
    """Parsing would take half a minute to reach the row that is one too many."""
    # zipfile never gives more of a part than its declared size.
    if sum(part.file_size for part in parts.infolist()) > MOST_UNZIPPED_BYTES:
        cause = f"the workbook unzips to over {MOST_UNZIPPED_BYTES // 10**6} MB."
        raise InputError(cause, "split it up, or save the sheet as CSV.", file=path)
    for name in fnmatch.filter(parts.namelist(), "xl/worksheets/*.xml"):
        check_size(path, None, rows=len(re.findall(_END_OF_A_FILLED_ROW, parts.read(name))) - 1)


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        gave_empty_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
        if cell["value"] is None and element.find(FORMULA_TAG) is not None and not gave_empty_text:
            cell["data_type"] = "f"
        return cell


class _SheetReader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._cells = 0

    def read(self, source: Any) -> Sheet:
        sheet = Sheet(source.title, source.sheet_state == "visible")
        with source._get_source() as xml:
            parser = _Parser(xml, source._shared_strings, data_only=True)
            for number, cells in parser.parse():
                filled = [cell for cell in cells if cell["value"] is not None or cell["data_type"] == "f"]
                record = self._record(number, [ReadOnlyCell(source, **cell) for cell in filled], source)
                if any(record.cells) or record.faults:
                    sheet.records.append(record)
                    check_size(self._path, number, rows=len(sheet.records) - 1)
        for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
            self._spread(sheet, *merged.bounds)
        return sheet

    def _record(self, number: int, cells: list[Any], source: Any) -> Record:
        width = max((cell.column for cell in cells), default=0)
        self._cells += width
        record = Record(number, [""] * width)
        for cell in cells:
            try:
                record.cells[cell.column - 1] = _text(cell, source.parent.epoch)
            except _Unreadable as fault:
                place = f"cell {get_column_letter(cell.column)}{number} of sheet `{source.title}`"
                record.faults[cell.column - 1] = f"{place} {fault.args[0]}", fault.args[1]
        longest = max(map(len, record.cells), default=0)
        check_size(self._path, number, columns=width, cells=self._cells, longest=longest)
        return record

    def _spread(self, sheet: Sheet, left: int, top: int, right: int, bottom: int) -> None:
        """A cell that is merged downwards belongs to each of its rows."""
        start, end = (bisect_right(sheet.records, row, key=lambda r: r.line) for row in (top - 1, bottom))
        if start == end or (first := sheet.records[start]).line != top or len(first.cells) < left:
            return
        self._cells += end - start
        check_size(self._path, top, cells=self._cells)
        if right > left:
            sheet.spans[top] = range(left - 1, right)
        for record in sheet.records[start + 1 : end]:
            record.cells.extend([""] * (left - len(record.cells)))
            record.cells[left - 1] = first.cells[left - 1]


class _Unreadable(Exception):
    """What is wrong with a cell, and the fix."""


def _text(cell: Any, epoch: Any) -> str:
    value = cell.value
    if cell.data_type == "f":
        raise _Unreadable(
            "is a formula with no saved result.", "open the file in a spreadsheet, and save it."
        )
    if cell.data_type == "e":
        raise _Unreadable(f"holds the error {value}.", "mend its formula, or type the value.")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        # An emoji may be escaped as two halves, or cut down to one.
        text = unescape(str(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return tidy(text.removesuffix(" 00:00:00") if cell.data_type == "d" else text)
    try:
        return tidy(shown(value, _CHINESE_FORMATS.get(cell.style_array.numFmtId, cell.number_format), epoch))
    except (ArithmeticError, ValueError):
        raise _Unreadable(f"holds {value}, which its format cannot show.", "format it as text.") from None
