"""Puts the rows of one conversation in the order in which they were said."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import groupby

from simulator.errors import InputError

_CLOCK = re.compile(r"(\d{1,2})[:时](\d\d)分?(?::?(\d\d(?:\.\d+)?))?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = 86_400


def in_order(stamps: Sequence[str], opens_exchange: Callable[[int], bool]) -> list[int]:
    """The rows' places, by numbers or times. A row with neither stays behind the one above it."""
    filled = list(stamps)
    for place in range(len(filled)):
        filled[place] = filled[place] or (filled[place - 1] if place else next(filter(None, stamps), "0"))
    orders = []
    for day_first in (False, True):
        keys = [_as_number(stamp, day_first) for stamp in filled]
        if None not in keys:
            orders.append(_sorted([key or 0 for key in keys], opens_exchange, all(map(_is_clock, filled))))
    fix = "write times as 2024-03-01 14:05, or name a column of numbers with --column order=HEADER."
    if not orders:
        unread = next((stamp for stamp in filled if _as_number(stamp, False) is None), filled[0])
        raise InputError(f"`{unread}` is no number or time that we can put in order.", fix)
    if orders[0] != orders[-1]:
        raise InputError(
            f"the order of these rows depends on whether `{filled[0]}` starts with the day.", fix
        )
    return orders[0]


def _sorted(keys: list[float], opens_exchange: Callable[[int], bool], clock_only: bool) -> list[int]:
    if clock_only and max(keys) - min(keys) > _DAY / 2:  # The talk ran past midnight.
        keys = [key + _DAY * (key < _DAY / 2) for key in keys]
    places = list(range(len(keys)))
    # With the newest first, rows of the same minute are backwards too, unless they stand in pairs.
    if keys[0] > keys[-1] and keys == sorted(keys, reverse=True):
        ties = [list(tie) for _, tie in groupby(places, key=keys.__getitem__)]
        if not all(opens_exchange(tie[0]) for tie in ties):
            places.reverse()
    return sorted(places, key=keys.__getitem__)


def _is_clock(stamp: str) -> bool:
    return _CLOCK.search(stamp) is not None and not re.search(r"\d", _CLOCK.sub("", stamp))


def _as_number(stamp: str, day_first: bool) -> float | None:
    if number := re.fullmatch(r"[#第]?\s*(-?\d+(?:\.\d+)?)\s*轮?", stamp):
        return float(number[1])
    try:
        moment = datetime.fromisoformat(stamp)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except ValueError:
        return _as_written(stamp.casefold(), day_first)


def _as_written(stamp: str, day_first: bool) -> float | None:
    seconds = 0.0
    if clock := _CLOCK.search(stamp):
        hour = int(clock[1])
        if half := re.search(r"(?<![a-z])[ap]\.?m\b|上午|下午|晚上", stamp):
            hour = hour % 12 + 12 * (half[0][0] in "p下晚")
        seconds = hour * 3600 + int(clock[2]) * 60 + float(clock[3] or 0)
    date = (
        re.sub(r"\s?[-+]\d\d:?\d\d$", "", stamp[: clock.start()] + " " + stamp[clock.end() :])
        if clock
        else stamp
    )
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", date)]
    month = next((number for number, name in enumerate(_MONTHS, 1) if name in date), None)
    match numbers:
        case [] if clock:
            return seconds
        case [day, year] if month:
            pass
        case [day] if month:
            year = 2000
        case [year, month, day] if year > 31:
            pass
        case [first, second, *years] if len(years) < 2:
            day, month = (first, second) if day_first and "月" not in date else (second, first)
            year = years[0] if years else 2000
        case _:
            return None
    try:
        return datetime(year or 2000, month or 1, day, tzinfo=UTC).timestamp() + seconds
    except ValueError:
        return None
