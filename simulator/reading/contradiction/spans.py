"""Dates or times that do not give the span stated for them."""

from datetime import date

from simulator.reading.contradiction.outcome import SOUND, UNSETTLED, Outcome, Setting
from simulator.reading.contradiction.shapes import DAY, Figure, Shape
from simulator.reading.contradiction.wording import cues, has, is_supplied, lowered

_HOUR = 3600
_YEAR = 365.25 * DAY


def check_span(shape: Shape, setting: Setting) -> Outcome | None:
    match = cues()["span"].search(shape.text)
    figures = shape.within(match) if match else []
    if len(figures) != 3 or not shape.sentence.is_meant:
        return None
    (length,) = (figure for figure in figures if figure.symbol == "L")
    start, end = (figure for figure in figures if figure is not length)
    if start.symbol != end.symbol or not (measured := _MEASURES[start.symbol](start, end, length)):
        return None
    seconds, slack = measured
    if has("roughly", shape.text):
        slack = max(slack, 0.2 * seconds)
    if abs(seconds - length.size) <= slack:
        return SOUND
    if all(is_supplied(figure.token, setting.supplied) for figure in figures):
        return None
    context = f"{lowered(setting.said)}\n{shape.sentence.whole.lower}"
    if has("not_the_whole_span", context) or has("denying", shape.text):
        return UNSETTLED
    if has("aside", shape.text) and length.size < seconds / 2:
        return UNSETTLED  # "9 am to 5 pm (30 minutes)" may give the length of one visit.
    why = f"“{start.written}” to “{end.written}” is {_in_words(seconds)}, not “{length.written}”"
    return Outcome(True, span=shape.sentence.span, why=why)


def _between_dates(start: Figure, end: Figure, length: Figure) -> tuple[float, float] | None:
    (year, month, day), (last_year, last_month, last_day) = start.token.parts, end.token.parts
    if not (month and day and last_month and last_day) or length.scale < DAY:
        return None
    wraps = (last_month, last_day) < (month, day)
    if not (year and last_year) and (length.size >= 365 * DAY or (wraps and month == last_month)):
        return None
    # With no year given, the February in between may have a 29th.
    unsure = not (year or last_year) and (month <= 2 < last_month or (wraps and last_month > 2))
    year = year or (last_year - wraps if last_year else 2001)
    try:
        days = (date(last_year or year + wraps, last_month, last_day) - date(year, month, day)).days
    except ValueError:
        return None
    # Both ends may count, or neither.
    return abs(days) * DAY, (1 + unsure) * DAY + (length.scale / 2 if length.scale > DAY else 0)


def _between_times(start: Figure, end: Figure, length: Figure) -> tuple[float, float] | None:
    if length.scale > _HOUR or length.size >= DAY:
        return None
    first, last = (
        ((hour or 0) + 12 * (half or 0)) * _HOUR + (minute or 0) * 60
        for hour, minute, half in (start.token.parts, end.token.parts)
    )
    turn = DAY // 2 if None in (start.token.parts[2], end.token.parts[2]) else DAY
    seconds = (last - first) % turn
    nearest = min(seconds, seconds + turn, key=lambda one: abs(one - length.size))
    is_rounded = length.scale == _HOUR and length.size % _HOUR == 0
    # "2.3 hours" is as near to 2 hours 20 minutes as one decimal gets.
    slack = _HOUR / 2 - 1 if is_rounded else 180 if "." in length.written else 1
    return (nearest if turn < DAY or not seconds else seconds), slack


def _between_years(start: Figure, end: Figure, length: Figure) -> tuple[float, float] | None:
    years = (end.token.amount or 0) - (start.token.amount or 0)
    return (years * _YEAR, _YEAR) if years > 0 and length.scale == _YEAR else None


def _in_words(seconds: float) -> str:
    if seconds >= _YEAR and seconds % _YEAR == 0:
        return f"{seconds / _YEAR:g} year(s)"
    if seconds >= DAY:
        return f"{seconds / DAY:g} day(s)"
    return f"{seconds // _HOUR:g} h {seconds % _HOUR // 60:g} min"


_MEASURES = {"D": _between_dates, "T": _between_times, "Y": _between_years}
