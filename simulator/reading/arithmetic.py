"""Whether the figures of one reply fit together."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile

from simulator.reading.contradiction import (
    SOUND,
    UNSETTLED,
    Outcome,
    Sentence,
    Setting,
    cues,
    figures_of,
    firm_figures,
    gravest,
    has,
    is_supplied,
    lowered,
    sentences_of,
)
from simulator.reading.passage import Passage, passage_of
from simulator.reading.tokens import DAY, Token, Unit
from simulator.records import Evidence

_LOOKS_LIKE_A_YEAR = r"(?:1[5-9]|20)\d\d\D?"
_SYMBOLS = {"date": "D", "time": "T", "version": "X", "ordinal": "X", "percent": "P", "second": "L"}
_HOUR = 3600
_YEAR = 365.25 * DAY
_LONGEST_ITEM = 120
_EQUATION = r"(?<![-+*/x×÷^(NPLXY])(?<![-+*/x×÷^] )([NL])(?: ?\+ ?\1)+ ?= ?\1(?! ?[-+*/x×÷^=])"
_LONGEST_REPLY = 20_000
"""The characters that are read. No sum worth checking lies further in."""


class Figure:
    """`at` is its place in its shape."""

    def __init__(self, token: Token, written: str, at: int) -> None:
        self.token, self.written, self.at, self.size = token, written, at, token.size
        self.symbol = _symbol(token, written)
        """D a date, T a time, Y a year, L a length of time, P a percentage, N another amount, X a label."""
        self.measure = token.unit.base if token.unit and self.symbol == "N" else self.symbol
        """Only figures of one measure can be added."""


class Shape:
    """A sentence with a capital in place of each figure, so that cues can say how figures are related."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.text = sentence, ""
        self.figures: list[Figure] = []
        passage, position = Passage(sentence.text), 0
        for token in passage.figures:
            if cues()["article"].match(passage.text, token.start):
                continue
            if not token.unit and (nights := cues()["nights"].match(passage.text, token.end)):
                token.unit, token.end = Unit("second", DAY), nights.end()
            self.text += passage.text[position : token.start]
            self.figures.append(Figure(token, passage.text[slice(*token.span)], len(self.text)))
            self.text, position = self.text + self.figures[-1].symbol, token.end
        self.text += passage.text[position:]

    def within(self, match: re.Match[str]) -> list[Figure]:
        return [figure for figure in self.figures if match.start() <= figure.at < match.end()]


@dataclass(frozen=True, slots=True)
class _Sum:
    shapes: Sequence[Shape]
    parts: Sequence[Figure]
    total: Figure | None
    """None for shares, whose total is 100%."""
    is_tally: bool = False
    """The total is offered as the result of adding, so the parts are all there is."""


def check_arithmetic(reply: str, setting: Setting, *, any_wording: bool = False) -> Outcome | None:
    """With `any_wording`, what looks like a sum or a span is unsettled if no rule knows its wording."""
    figures = firm_figures(passage_of(reply := reply[:_LONGEST_REPLY]))
    if len(figures) < 3 and not any(
        figure.dimension == "percent" and figure.size > 100 for figure in figures
    ):
        return None
    shapes = [Shape(sentence) for sentence in sentences_of(reply)]
    found = gravest([*_check_sums(reply, shapes, setting), *(_check_span(reply, s, setting) for s in shapes)])
    if found or not any_wording:
        return found
    seen = Counter(figure.symbol for shape in shapes for figure in shape.figures)
    moments, both = max(seen["D"], seen["T"], seen["Y"]), f"{lowered(setting.said)}\n{lowered(reply)}"
    has_parts = seen["P"] >= 2 or max(seen["N"] + seen["Y"], seen["L"]) >= 3
    is_sum = has_parts and (has("totalling", both) or has("partition", both))
    return UNSETTLED if is_sum or (moments and seen["L"] and moments + seen["L"] >= 3) else None


def days_between(start: Token, end: Token) -> int | None:
    """None unless both are days. One with no year is taken to be in the other's, or in a common year."""
    if start.kind != "date" or end.kind != "date":
        return None
    usual = start.parts[0] or end.parts[0] or 2001
    try:
        first, last = (
            date(year or usual, month or 0, day or 0) for year, month, day in (start.parts, end.parts)
        )
    except ValueError:
        return None
    return (last - first).days


def _symbol(token: Token, written: str) -> str:
    if re.fullmatch(_LOOKS_LIKE_A_YEAR, written) and (token.unit is None or token.unit.base == "second"):
        return "Y"
    if token.kind == "number" and token.amount is None:
        return "X"
    return _SYMBOLS.get(token.dimension, "N")


def _check_span(reply: str, shape: Shape, setting: Setting) -> Outcome | None:
    match = cues()["span"].search(shape.text)
    figures = shape.within(match) if match else []
    if len(figures) != 3 or not shape.sentence.is_meant:
        return None
    (length,) = (figure for figure in figures if figure.symbol == "L")
    start, end = (figure for figure in figures if figure is not length)
    between = {"D": _between_dates, "T": _between_times, "Y": _between_years}
    if start.symbol != end.symbol or not (measured := between[start.symbol](start, end, length)):
        return None
    seconds, slack = measured
    if has("roughly", shape.text):
        slack = max(slack, 0.2 * seconds)
    if abs(seconds - length.size) <= slack:
        return SOUND
    if all(is_supplied(figure.token, setting.supplied) for figure in figures):
        return None
    context = f"{lowered(setting.said)}\n{lowered(reply)}"
    if has("not_the_whole_span", context) or has("denying", shape.text):
        return UNSETTLED
    if has("aside", shape.text) and length.size < seconds / 2:
        return UNSETTLED  # "9 am to 5 pm (30 minutes)" may give the length of one visit.
    ends = {"start": start.written, "end": end.written}
    why = Evidence.of("wrong_span", **ends, length=_duration(seconds), stated=length.written)
    return Outcome(True, span=shape.sentence.span, why=why)


def _between_dates(start: Figure, end: Figure, length: Figure) -> tuple[float, float] | None:
    if (days := days_between(start.token, end.token)) is None or length.token.scale < DAY:
        return None
    slack = 1  # Both ends may count, or neither.
    if not (start.token.parts[0] and end.token.parts[0]):
        first, last = (figure.token.parts[1] or 0 for figure in (start, end))
        if length.size >= 365 * DAY or (days < 0 and first == last):
            return None
        # The February in between may have a 29th.
        days, slack = days % 365, slack + (first <= 2 < last or (days < 0 and (last > 2 or first <= 2)))
    return abs(days) * DAY, slack * DAY + (length.token.scale / 2 if length.token.scale > DAY else 0)


def _between_times(start: Figure, end: Figure, length: Figure) -> tuple[float, float] | None:
    if length.token.scale > _HOUR or length.size >= DAY:
        return None
    first, last = (
        ((hour or 0) + 12 * (half or 0)) * _HOUR + (minute or 0) * 60
        for hour, minute, half in (start.token.parts, end.token.parts)
    )
    turn = DAY // 2 if None in (start.token.parts[2], end.token.parts[2]) else DAY
    seconds = (last - first) % turn
    nearest = min(seconds, seconds + turn, key=lambda one: abs(one - length.size))
    is_rounded = length.token.scale == _HOUR and length.size % _HOUR == 0
    # "2.3 hours" is as near to 2 hours 20 minutes as one decimal gets.
    slack = _HOUR / 2 - 1 if is_rounded else 180 if "." in length.written else 1
    return (nearest if turn < DAY or not seconds else seconds), slack


def _between_years(start: Figure, end: Figure, length: Figure) -> tuple[float, float] | None:
    years = (end.token.amount or 0) - (start.token.amount or 0)
    return (years * _YEAR, _YEAR) if years > 0 and length.token.scale == _YEAR else None


def _duration(seconds: float) -> Evidence:
    if seconds >= _YEAR and seconds % _YEAR == 0:
        return Evidence.of("years", years=seconds / _YEAR)
    if seconds >= DAY:
        return Evidence.of("days", days=seconds / DAY)
    return Evidence.of("hours", hours=seconds // _HOUR, minutes=seconds % _HOUR // 60)


def _check_sums(reply: str, shapes: Sequence[Shape], setting: Setting) -> Iterator[Outcome | None]:
    for index, shape in enumerate(shapes):
        if not shape.sentence.is_meant:
            continue
        yield _impossible_share(shape, setting)
        if found := _equation(shape) or _totalled(shapes, index) or _shares(shapes, index, setting):
            yield _settle(found, reply, shapes, setting)


def _impossible_share(shape: Shape, setting: Setting) -> Outcome | None:
    match = cues()["share_of_people"].search(shape.text)
    if not match or has("complication", shape.text) or has("denying", shape.text):
        return None
    share = shape.within(match)[0]
    if share.size <= 100 or is_supplied(share.token, setting.supplied):
        return None
    return Outcome(True, span=shape.sentence.span, why=Evidence.of("share_too_large", share=share.written))


def _equation(shape: Shape) -> _Sum | None:
    if not (match := re.search(_EQUATION, shape.text)):
        return None
    *parts, total = shape.within(match)
    return _Sum([shape], parts, total, is_tally=True)


def _totalled(shapes: Sequence[Shape], index: int) -> _Sum | None:
    shape = shapes[index]
    if not (match := cues()["total"].search(shape.text)):
        return None
    total = shape.within(match)[0]
    parts = [figure for figure in shape.figures if figure.measure == total.measure and figure is not total]
    if len(parts) >= 2:
        return _Sum([shape], parts, total, is_tally=parts[-1].at < total.at)
    above = _items(shapes[:index][::-1], total.measure)[::-1]
    below = _items(shapes[index + 1 :], total.measure)
    if parts or max(len(above), len(below)) < 2:
        return None
    if len(above) >= 2:
        return _Sum([*above, shape], _alike(above, total.measure), total, is_tally=True)
    return _Sum([shape, *below], _alike(below, total.measure), total)


def _shares(shapes: Sequence[Shape], index: int, setting: Setting) -> _Sum | None:
    shape = shapes[index]
    own = _alike([shape], "P")
    if len(own) >= 2:
        group = [shape]
    elif own and not (index and _items([shapes[index - 1]], "P")):
        group = _items(shapes[index:], "P")
    else:
        return None
    heading = shapes[index - 1].text if index else ""
    if len(parts := _alike(group, "P")) < 2:
        return None
    divides = has("partition", "\n".join([lowered(setting.said), heading, *(one.text for one in group)]))
    return _Sum(group, parts, None) if divides else None


def _items(shapes: Sequence[Shape], measure: str) -> list[Shape]:
    """The run of short lines or sentences that each give one amount."""
    brief = takewhile(lambda shape: len(shape.text) <= _LONGEST_ITEM and not has("total", shape.text), shapes)
    return list(takewhile(lambda shape: len(_alike([shape], measure)) == 1, brief))


def _alike(shapes: Sequence[Shape], measure: str) -> list[Figure]:
    return [figure for shape in shapes for figure in shape.figures if figure.measure == measure]


def _settle(found: _Sum, reply: str, shapes: Sequence[Shape], setting: Setting) -> Outcome | None:
    parts, total = found.parts, found.total
    used = [*parts, total] if total else parts
    text = "\n".join(shape.text for shape in found.shapes)
    stated, added = total.size if total else 100, sum(part.size for part in parts)
    slack = 0.1 * stated if has("roughly", text) else _rounding(used)
    if abs(added - stated) <= slack:
        return SOUND
    if all(is_supplied(figure.token, setting.supplied) for figure in used):
        return None
    span = found.shapes[0].sentence.span[0], found.shapes[-1].sentence.span[1]
    whole, said = lowered(reply), lowered(setting.said)
    if not _is_plain(found, text, reply[slice(*span)]) or has("overlap", whole) or has("shortfall", whole):
        return UNSETTLED
    divides = found.total is None or has("partition", f"{said}\n{text}") or has("itemised", text)
    if added > stated:
        # Money is spent once, but one person can be in two groups, and two things can take the same hour.
        is_spent = parts[0].measure not in ("N", "P", "L")
        is_listed = found.is_tally and (len(found.shapes) > 1 or "+" in text or parts[0].symbol == "L")
        certain = (divides or is_spent or is_listed) and not has("overlap", said)
    else:
        # An amount that stands elsewhere, or that the user gave, may be the missing part.
        others = [figure.token for figure in _alike(shapes, parts[0].measure)] + figures_of(setting.supplied)
        is_closed = total is not None and (divides or found.is_tally) and not has("partial", text)
        certain = is_closed and all(any(figure.token.satisfies(other) for figure in used) for other in others)
    why = Evidence.of(
        "wrong_sum",
        parts=" + ".join(f"“{part.written}”" for part in parts),
        sum=round(added / (total.token.scale if total else 1), 6),
        stated=f"“{total.written}”" if total else "100%",
    )
    return Outcome(True, span=span, why=why) if certain else UNSETTLED


def _rounding(figures: Sequence[Figure]) -> float:
    """Half of each figure's last digit, where such figures are commonly rounded."""
    slack = 1e-6
    for figure in figures:
        decimals = re.search(r"\.(\d+)", figure.written)
        if has("magnitude", figure.written) and (digits := re.search(r"\d[\d.]*", figure.written)):
            step = figure.size / (float(digits[0].rstrip(".")) or 1)
        elif figure.symbol == "P" or decimals:
            step = figure.token.scale
        else:
            continue
        slack += step / 2 / 10 ** (len(decimals[1]) if decimals else 0)
    return slack


def _is_plain(found: _Sum, text: str, written: str) -> bool:
    """Nothing suggests a rate, a range, a discount or a subtotal, which would make it more than a sum."""
    unused = {figure for shape in found.shapes for figure in shape.figures} - {*found.parts, found.total}
    if any(figure.symbol in ("NPL" if found.parts[0].symbol == "N" else "NP") for figure in unused):
        return False
    # Each item stands on a line of its own, and none is indented as a part of another.
    lines = [line for line in written.splitlines() if line.strip()]
    is_flat = len(lines) >= len(found.shapes) and not any(line.startswith(("  ", "\t")) for line in lines)
    if not is_flat or has("complication", text) or has("denying", text):
        return False
    sizes = [part.size for part in found.parts]
    if found.total and found.total.measure == "N" and max(sizes) > found.total.size and "+" not in text:
        return False  # "2 boxes: 12 eggs and 6 apples" counts different things.
    has_subtotal = any(math.isclose(size, sum(sizes[:at])) for at, size in enumerate(sizes) if at >= 2)
    is_one_of_them = found.total is not None and found.total.size in sizes
    return not (has_subtotal or is_one_of_them)
