"""Reads the table in an .xlsx workbook, which may run over several sheets, as the text that its cells show.

It uses openpyxl's private parser, since the public readers either leave out merged ranges or build an object
for every cell in one.
"""

import fnmatch
import io
import re
import warnings
import zipfile
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from simulator.errors import InputError
from simulator.files.grid import (
    HEADER_WITHIN,
    Line,
    Names,
    Record,
    Row,
    check_size,
    named_rows,
    plain_name,
    tidy,
)
from simulator.files.text import OLD_OFFICE, ZIP, read_bytes, whole_characters
from simulator.languages import all_words

_PIECE = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|g/通用格式|am/pm|a/p|上午/下午|y+|m+|d+|h+|s+|a{3,4}'
    r"|[#0?]+ +\?+/[?\d]+|[#0?][#0?,]*(?:\.[#0?]*,*)?(?:e[-+]0+)?|\.[#0?]+|.",
    re.IGNORECASE | re.DOTALL,
)
_TIME_CODE = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_EXCEL = Context(prec=15, rounding=ROUND_HALF_UP)
"""A spreadsheet shows 15 digits at most, which hides the error in 0.1 + 0.2."""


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

_TO_IGNORE = "To leave a sheet out, begin its name with `ignore`."


def shown(number: float, code: str, epoch: datetime) -> str:
    value = _EXCEL.create_decimal(repr(number)) if isinstance(number, float) else Decimal(number)
    sections: list[list[str]] = [[]]
    for piece in _PIECE.findall(code):
        sections.append([]) if piece == ";" else sections[-1].append(piece)
    pieces = sections[0]
    if any(_TIME_CODE.fullmatch(piece.lower()) for piece in pieces):
        return _moment(number, pieces, epoch)
    # A format with conditions picks its section by size. The full number is right under any of them.
    if re.search(r"\[[<>=]", code):
        return _general(value)
    # The sections for zero and for negative numbers hold dashes, brackets and colours, not other values.
    return ("-" if value < 0 else "") + _quantity(abs(value), pieces)


def _general(value: Decimal) -> str:
    digits = f"{value:f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _literal(piece: str) -> str:
    if piece.startswith("[$"):
        return piece[2:-1].partition("-")[0]
    if piece[0] in "[_*@":
        return ""
    return piece[1:-1] if piece[0] == '"' else piece.removeprefix("\\")


def _quantity(value: Decimal, pieces: list[str]) -> str:
    value *= 100 ** pieces.count("%")
    places = [n for n, piece in enumerate(pieces) if re.match(r"(?i)\.?[#0?]|general|g/", piece)]
    texts = [_literal(piece) for piece in pieces]
    if len(places) == 1:
        texts[places[0]] = _digits(value, pieces[places[0]])
    elif places and all(pieces[n].isdigit() for n in places) and value == int(value):
        # A mask such as 000-0000, filled from the right.
        digits = str(int(value)).zfill(sum(len(pieces[n]) for n in places))
        for n in reversed(places[1:]):
            digits, texts[n] = digits[: -len(pieces[n])], digits[-len(pieces[n]) :]
        texts[places[0]] = digits
    else:
        return _general(value) + "%" * pieces.count("%")
    return "".join(texts).strip()


def _digits(value: Decimal, code: str) -> str:
    if code[0] in "gG" or "e" in code.lower():
        return _general(value)
    if "/" in code:
        below = code.partition("/")[2]
        share = Fraction(value).limit_denominator(int(below) if below.isdigit() else 10 ** len(below) - 1)
        units, rest = divmod(share, 1)
        return " ".join(str(part) for part in (units, rest) if part) or "0"
    value /= 1000 ** (len(code) - len(code.rstrip(",")))
    whole, _, decimals = code.rstrip(",").partition(".")
    rounded = value.quantize(Decimal(10) ** -len(decimals), context=Context(prec=600, rounding=ROUND_HALF_UP))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _moment(days: float, pieces: list[str], epoch: datetime) -> str:
    seconds = round(days * 86400)
    # Spreadsheets count a 29 February 1900 that never was.
    at = epoch + timedelta(days=epoch.year < 1900 and 0 < days < 60, seconds=seconds)
    codes = _with_minutes_marked([piece.lower() for piece in pieces])
    half_days = any(code in ("am/pm", "a/p", "上午/下午") for code in codes)
    hour = (at.hour % 12 or 12) if half_days else at.hour
    month, day = _MONTHS.split()[at.month - 1], _DAYS.split()[at.weekday()]
    values = {"yy": at.year, "yyyy": at.year, "mmm": month[:3], "mmmm": month, "mmmmm": month}
    values |= {"ddd": day[:3], "dddd": day, "aaa": "周" + "一二三四五六日"[at.weekday()]}
    values |= {
        "aaaa": "星期" + "一二三四五六日"[at.weekday()],
        "上午/下午": "下午" if at.hour > 11 else "上午",
    }
    values |= dict.fromkeys(("am/pm", "a/p"), "PM" if at.hour > 11 else "AM")
    for letter, count in {"m": at.month, "d": at.day, "h": hour, "′": at.minute, "s": at.second}.items():
        values |= {letter: count, letter * 2: f"{count:02}"}
    for letter, size in {"h": 3600, "m": 60, "s": 1}.items():
        values |= dict.fromkeys((f"[{letter}]", f"[{letter * 2}]"), seconds // size)
    texts = [str(values.get(code, _literal(piece))) for code, piece in zip(codes, pieces, strict=True)]
    date = [n for n, code in enumerate(codes) if code in ("yy", "yyyy", "m", "mm", "d", "dd")]
    # 03/01/24 means different days in different places, and Excel itself shows it by the reader's place.
    if len(date) == 3 and not any(map(str.isalpha, "".join(texts[date[0] : date[-1]]))):
        texts[date[0] : date[-1] + 1] = [at.date().isoformat()]
        if not seconds % 86400:
            return at.date().isoformat()
    return "".join(texts).strip()


def _with_minutes_marked(codes: list[str]) -> list[str]:
    """`m` is the month, except after hours or before seconds."""
    places = [n for n, code in enumerate(codes) if _TIME_CODE.fullmatch(code)]
    letters = ["", *(codes[n].lstrip("[")[0] for n in places), ""]
    for before, n, after in zip(letters, places, letters[2:], strict=False):
        if codes[n] in ("m", "mm") and (before == "h" or after == "s"):
            codes[n] = "′" * len(codes[n])
    return codes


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
        raise InputError("this is not a workbook, whatever its name says.", fix, file=path)
    try:
        _refuse_if_too_large(zipfile.ZipFile(io.BytesIO(content)), path)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            book = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
            return list(map(_SheetReader(path).read, book.worksheets))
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
            except InputError as fault:
                place = f"cell {get_column_letter(cell.column)}{number} of sheet `{source.title}`"
                record.faults[cell.column - 1] = f"{place} {fault.cause}", fault.fix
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


def _text(cell: Any, epoch: Any) -> str:
    """The cause of an error is the rest of a sentence that names the cell."""
    value = cell.value
    if cell.data_type == "f":
        raise InputError("is a formula with no saved result.", "open the file in a spreadsheet, and save it.")
    if cell.data_type == "e":
        raise InputError(f"holds the error {value}.", "correct its formula, or type the value.")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        # An emoji may be escaped as two halves, or cut down to one.
        text = whole_characters(unescape(str(value)))
        return tidy(text.removesuffix(" 00:00:00") if cell.data_type == "d" else text)
    try:
        return tidy(shown(value, _CHINESE_FORMATS.get(cell.style_array.numFmtId, cell.number_format), epoch))
    except (ArithmeticError, ValueError):
        raise InputError(f"holds {value}, which its format cannot show.", "format it as text.") from None


@dataclass(frozen=True, slots=True)
class _Table:
    sheet: Sheet
    header: Record
    found: set[str]
    """The wanted names in its header."""

    @property
    def headings(self) -> set[str]:
        return {plain_name(cell) for cell in self.header.cells if cell}

    def body(self) -> list[Record]:
        below = (record for record in self.sheet.records if record.line > self.header.line)
        return [record for record in below if not self._is_banner(record)]

    def _is_banner(self, record: Record) -> bool:
        """A section's title, merged across the table."""
        if (span := self.sheet.spans.get(record.line)) is None or sum(map(bool, record.cells)) > 1:
            return False
        return len(self.headings) > 1 and all(n in span for n, cell in enumerate(self.header.cells) if cell)


def workbook_rows(path: Path, names: Names) -> list[tuple[int, Row]]:
    tables = [_table(sheet, names) for sheet in read_sheets(path) if sheet.records and not _is_ignored(sheet)]
    visible = [table for table in tables if table.sheet.visible and table.body()]
    main = max(visible, key=lambda table: (len(table.found), len(table.sheet.records)), default=None)
    for table in (table for table in tables if table.found and table.body() and not table.sheet.visible):
        # It may hold cases that are wanted, or answers that are stale.
        if not (main and main.found) or _continues(path, main, table):
            cause = f"rows of the table are on a hidden sheet, `{table.sheet.name}`."
            raise InputError(cause, f"unhide it to use them. {_TO_IGNORE}", file=path)
    if main is None:
        return []
    parts = [table for table in visible if table is main or _continues(path, main, table)]
    rows: list[tuple[int, Row]] = []
    for part in parts:
        header, *body = (
            replace(record, line=Line(record.line, f"sheet {part.sheet.name}")) if len(parts) > 1 else record
            for record in (part.header, *part.body())
        )
        rows += named_rows(path, header, body, names)
    blank = {name: "" for _, row in rows for name in row}
    return [(line, blank | row) for line, row in rows]


def _is_ignored(sheet: Sheet) -> bool:
    return sheet.name.casefold().startswith(tuple(all_words("cells.yaml")["ignored_sheets"]))


def _table(sheet: Sheet, names: Names) -> _Table:
    header = max(sheet.records[:HEADER_WITHIN], key=names.likeness)
    return _Table(sheet, header, names.found_in(header.cells))


def _continues(path: Path, main: _Table, other: _Table) -> bool:
    """Whether a sheet holds more rows of the main table, and not a cover or notes."""
    if len(other.found) < min(2, len(main.found)) or not other.found:
        # A legend names the columns one below another. A table with a single known column names no more.
        is_legend = any(plain_name(cell) in main.headings for row in other.body()[:20] for cell in row.cells)
        return not is_legend and 2 * len(other.headings & main.headings) >= len(other.headings)
    if other.found <= main.found:
        return True
    raise InputError(
        f"the sheets `{main.sheet.name}` and `{other.sheet.name}` both hold a table, with different columns.",
        f"give them the same header. {_TO_IGNORE}",
        file=path,
    )
