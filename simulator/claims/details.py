"""One value in a sentence, and how it compares with another."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal

from simulator.languages.cues import any_of, cues
from simulator.reading.text import UNSPACED, Span
from simulator.reading.tokens import Token

Kind = Literal["amount", "time", "date", "days", "email", "web", "phone", "code", "name"]
Likeness = Literal["same", "near", "other"]

_CONVERTED = 1.45
"""Five working days are about a week. Within this ratio, a value in another unit may be a rounding."""
_CONFUSABLE = ({"day", "ordinal", "floor", "address", "count"}, {"age", "second"}, {"day", "second"})
"""Families whose words overlap: "18 years" may be an age, and 18日 a day of the month."""
_LOCAL_DIGITS = 7
"""A phone number may gain a country or area code, but keeps at least so many digits."""


@dataclass(slots=True, eq=False)
class Detail:
    """A value that can be checked."""

    kind: Kind
    span: Span
    family: str
    """What it measures (`money`, `second`, `count`), or the set that it belongs to (`city`, `step`)."""
    key: str = ""
    """Its spelling; for a count, what is counted; for days, their numbers; for part of a price, `share`."""
    figures: tuple[Token, ...] = ()
    """One figure, both ends of a range, or both readings of a date."""
    period: str = ""
    """For a rate, the days that it is for."""
    weak: bool = False
    """Whether it is as likely a turn of phrase, like "one" or "free"."""
    group: Span | None = None
    """The list, path, address or opening hours that it is a part of."""

    @property
    def whole(self) -> Span:
        """All of the value that it belongs to."""
        return self.group or self.span

    @property
    def is_bare(self) -> bool:
        """Whether it is a number with neither a unit nor a noun."""
        return self.family == "count" and not self.key


def overlap(one: Span, other: Span) -> bool:
    """Whether two spans share a character."""
    return one[0] < other[1] and other[0] < one[1]


def is_alike(said: Detail, known: Detail) -> bool:
    """Whether one value could stand in the other's place."""
    if said.kind != known.kind:
        return said.is_bare and known.kind == "phone" and len(_digits(said)) == len(known.key)
    if said.kind == "amount":
        same_rate = len({said.period, known.period} - {""}) < 2 or _is_equal(
            said.figures[0], known.figures[0]
        )
        return same_rate and (said.family == known.family or said.is_bare or known.is_bare)
    return said.family == known.family or bool({said.family, known.family} & {"name", "step"})


def likeness(said: Detail, known: Detail) -> Likeness:
    """`near` is neither the value nor against it: a rounding, or a part of a range."""
    if "amount" in (said.kind, known.kind) and said.figures and known.figures:
        return _of_amounts(said, known) if said.kind == known.kind else _of_mixed(said, known)
    if said.kind != known.kind:
        digits = {"amount", "phone", "code"}.issuperset((said.kind, known.kind))
        return "same" if digits and _digits(said) == _digits(known) != "" else "other"
    if said.figures and known.figures:
        pairs = product(said.figures, known.figures)
        return (
            "same" if any(one.satisfies(other) or other.satisfies(one) for one, other in pairs) else "other"
        )
    if said.key == known.key:
        return "same"
    shorter, longer = sorted((said.key, known.key), key=len)
    if said.kind == "phone" and len(shorter) >= _LOCAL_DIGITS and longer.endswith(shorter.lstrip("0")):
        return "same"
    if said.kind == "days" and set(said.key) < set(known.key):
        return "near"
    return "near" if said.kind == "web" and longer.startswith(shorter + "/") else "other"


def _digits(detail: Detail) -> str:
    digits = detail.figures[0].key if detail.figures else detail.key
    return "".join(filter(str.isdigit, digits))


def _of_mixed(said: Detail, known: Detail) -> Likeness:
    """A bare 9 for nine o'clock, or "the 25th" for 25 May."""
    number, other = (said, known) if said.kind == "amount" else (known, said)
    amount, parts = number.figures[0].amount, other.figures[0].parts
    if other.kind == "time":
        return "same" if number.is_bare and amount and (amount % 12, 0) == parts[:2] else "other"
    return "near" if amount in (parts[0], parts[2]) and number.family != "money" else "other"


def _of_amounts(said: Detail, known: Detail) -> Likeness:
    families = {said.family, known.family}
    total = (said.figures[0].amount or 0) + (known.figures[0].amount or 0)
    if families == {"discount", "percent"}:  # 八折 is 20% off
        return "same" if math.isclose(total, 100) else "other"
    placed = any(families <= confusable for confusable in _CONFUSABLE)
    if not (len(families) == 1 or said.is_bare or known.is_bare or placed):
        return "other"
    if said.period and known.period and said.period != known.period:
        return "other"
    mine, theirs = said.figures, known.figures
    if len(mine) == len(theirs) and all(map(_is_equal, mine, theirs)):
        return "same"
    if families == {"percent"} and said.key != known.key and math.isclose(total, 100):
        return "near"  # "85% of the full price" may be 15% off.
    if len(mine) != len(theirs):
        (single,), (low, high) = sorted((mine, theirs), key=len)
        if _is_equal(single, high):
            return "same"
        return "near" if low.size <= single.size <= high.size else "other"
    rounded = mine[-1].unit != theirs[-1].unit and said.family == known.family != "money"
    low_size, high_size = sorted((mine[-1].size, theirs[-1].size))
    converted = mine[-1].unit and theirs[-1].unit and mine[-1].unit.base != theirs[-1].unit.base
    if rounded and (converted or high_size <= low_size * _CONVERTED):
        return "near"
    return "other"


def _is_equal(one: Token, other: Token) -> bool:
    if one.unit and other.unit and one.unit.base == other.unit.base == "byte":
        return math.isclose(one.size, other.size, rel_tol=0.03)
    return one.satisfies(other) or (one.amount == other.amount == 0)


@cache
def members(language: str) -> dict[str, tuple[str, str]]:
    """Each name in a closed set, such as couriers or cities, with the set and the member's usual name."""
    return {
        alias: (kind, member.partition("/")[0])
        for kind, listed in cues("claims", language).table("kinds")
        for member in listed.split(", ")
        for alias in member.split("/")
    }


def members_in(cased: str, language: str) -> Iterator[tuple[str, str, re.Match[str]]]:
    """Where a text names a member of a closed set: the set, the usual name and the place."""
    for match in _any_member(language).finditer(cased):
        yield *members(language)[match["proper"] or match["unspaced"] or match["common"].lower()], match


def is_unspaced(text: str) -> bool:
    """Whether a text holds a script such as Chinese."""
    return re.search(f"[{UNSPACED}]", text) is not None


@cache
def _any_member(language: str) -> re.Pattern[str]:
    names = members(language).keys()
    unspaced, common = set(filter(is_unspaced, names)), set(filter(str.islower, names))
    spaced = rf"(?P<proper>{any_of(names - unspaced - common)})|(?i:(?P<common>{any_of(common)})s?)"
    return re.compile(rf"(?<![A-Za-z])(?:{spaced})(?![A-Za-z])|(?P<unspaced>{any_of(unspaced)})", re.ASCII)
