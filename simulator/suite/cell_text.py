"""The text that a spreadsheet shows for a number, given the cell's format."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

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
