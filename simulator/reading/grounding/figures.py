"""Numbers, dates and times: stated, worked out, changed, given to the wrong thing, or made up."""

import math
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from simulator.reading.arithmetic import days_between
from simulator.reading.grounding.sources import Doubt, Line, Sources, Statement, Support
from simulator.reading.tokens import DAY, MONEY, Token

_MONTH = 30.44 * DAY
_OPERANDS = 8
"""With many figures to choose from, some sum of them gives any number."""
_ABOUT = 0.1
_BOUND_WITHIN = 16
"""How many characters from its figure an "up to" or a "内" may stand."""


class Figures:
    """Checks the figures of one reply in order, since a later one may be worked out from earlier ones."""

    def __init__(self, reply: Sources, question: Statement, documents: Sources, user: Sources) -> None:
        self._reply, self._question, self._documents, self._user = reply, question, documents, user
        self._shown: deque[Token] = deque(maxlen=_OPERANDS)

    def doubts(self, clause: Statement, sentence: Statement) -> Iterator[Doubt]:
        for figure in clause.figures:
            if _is_rejected(figure, clause):
                continue
            if self._documents.states(figure):
                doubt = None
            elif self._user.states(figure):
                doubt = self._adopted(figure, clause, sentence)
            elif _only_counts(figure, clause) and not self._rival(figure, clause):
                continue
            else:
                explained = self._is_reworded(figure, clause) or _follows(figure, self._operands(sentence))
                doubt = None if explained else self._unknown(figure, clause)
            if doubt:
                yield doubt
            else:
                self._shown.append(figure)

    def _is_reworded(self, figure: Token, clause: Statement) -> bool:
        if figure.kind == "number" and not figure.unit and figure.key in self._documents.numerals:
            return True
        written = clause.wording.text[figure.start : figure.end]
        if len(written) > 3 and written.isalnum() and self._documents.spells(written):  # "500M", "204577"
            return True
        is_to_the_cent = figure.dimension in MONEY and re.search(r"\.\d\d(?!\d)", written)
        bare = {known.key for known in self._documents.figures if known.dimension == "number"}
        if is_to_the_cent and f"{100 * figure.size:.0f}" in bare:  # A payment API gives $49.99 as 4999.
            return True
        is_period = figure.amount == 1 and figure.dimension == "second" and not written[0].isdigit()
        if is_period and any(map(self._documents.states, clause.figures)):  # the "a day" of a rate
            return True
        if figure.kind == "time":  # "9-5" and "9 am to 5 pm"
            hours = {str(hour) for hour in ((figure.parts[0] or 0), (figure.parts[0] or 0) + 12)}
            return not figure.parts[1] and bool(hours & bare & self._documents.numerals)
        if any(_converts(known, figure, yearly=clause.has("yearly")) for known in self._near(clause)):
            return True
        return _is_near(figure, clause, "roughly") and any(
            known.dimension == figure.dimension and abs(known.size - figure.size) < _ABOUT * known.size
            for known in self._documents.figures
        )

    def _operands(self, sentence: Statement) -> Iterator[tuple[Token, Token]]:
        """A sum starts from the user's figures, or shows its own, or calls itself a sum."""
        given = self._user.amounts[-_OPERANDS:]
        near = self._near(sentence)
        beside = [figure for figure in sentence.figures[:_OPERANDS] if self._documents.states(figure)]
        yield from product(given, [*near, *beside, *self._shown])
        yield from combinations(given, 2)
        shares = [figure for figure in near if figure.dimension == "percent"]
        yield from product(shares, [figure for figure in near if figure not in shares])
        if sentence.has("sums") or sentence.has("totals"):
            yield from combinations([*near, *beside, *self._shown], 2)
            counts = [figure for figure in sentence.figures[:_OPERANDS] if figure.dimension == "number"]
            yield from product(counts, [*near, *self._shown])

    def _near(self, statement: Statement) -> list[Token]:
        """The figures of the documents that a statement could be worked out from."""
        if len(self._documents.figures) <= _OPERANDS:
            return self._documents.figures
        return [figure for line in self._nearest(statement) for figure in line.sentence.figures][:_OPERANDS]

    def _nearest(self, clause: Statement) -> list[Line]:
        """A bare "90 days" is about whatever was asked."""
        return self._documents.nearest(clause) or self._documents.nearest(self._question)

    def _rival(self, figure: Token, clause: Statement) -> tuple[Token, Line] | None:
        """The figure that the documents give for the same thing."""
        for line in self._nearest(clause)[:3]:
            for other in line.sentence.figures:
                counts_alike = _counted(other, line.sentence) & _counted(figure, clause)
                if other.dimension == figure.dimension and (counts_alike or figure.dimension != "number"):
                    return other, line
        return None

    def _unknown(self, figure: Token, clause: Statement) -> Doubt:
        words = clause.wording.quote(figure.span)
        rival = self._rival(figure, clause)
        # Sums of several steps, working days and holidays are beyond these rules.
        dated = figure.kind == "date" and any(known.kind == "date" for known in self._user.figures)
        if dated or (self._user.figures and clause.has("totals")):
            return Doubt("unclear", "number", "worked_out", words)
        if rival and not self._reply.states(rival[0]):
            return Doubt("contradicted", "number", "other_figure", words, rival[1].sentence.text)
        return Doubt("unsupported", "number", "unknown_figure", words)

    def _adopted(self, figure: Token, clause: Statement, sentence: Statement) -> Doubt | None:
        """The user's figure may be repeated, but not put in the place of the documents' own."""
        rival = self._rival(figure, clause)
        if not rival or self._reply.states(rival[0]) or sentence.has("denies") or clause.has("users_own"):
            return None
        other, line = rival
        if _is_near(other, line.sentence, "upper_bound") and figure.size <= other.size:
            return None
        if _is_near(other, line.sentence, "lower_bound") and figure.size >= other.size:
            return None
        restates = clause.keys <= line.sentence.keys | self._question.keys and not clause.has("qualifies")
        support: Support = "contradicted" if restates else "unclear"
        return Doubt(support, "number", "users_figure", clause.wording.quote(figure.span), line.sentence.text)


def _follows(figure: Token, operands: Iterable[tuple[Token, Token]]) -> bool:
    pairs = (pair for one, other in operands for pair in ((one, other), (other, one)))
    if figure.kind == "date":
        return any(_lies_between(span, start, figure) for start, span in pairs)
    results = (abs(result) for pair in pairs for result in _results(figure, *pair))
    return figure.amount is not None and any(
        math.isclose(figure.size, result, abs_tol=0.006 * figure.scale) for result in results
    )


def _lies_between(span: Token, start: Token, end: Token) -> bool:
    """The first day may count or not, months differ in length, and a date with no year may be next year's."""
    if span.dimension != "second" or not span.unit or (days := days_between(start, end)) is None:
        return False
    return any(abs(abs(days + year) - span.size / DAY) <= (3 if span.unit.rough else 1) for year in (0, 365))


def _converts(known: Token, figure: Token, *, yearly: bool) -> bool:
    """Whether a figure is a known temperature on the other scale, or a monthly amount over a year."""
    scales = {known.dimension: known.size, figure.dimension: figure.size}
    if scales.keys() == {"celsius", "fahrenheit"}:
        return abs(scales["celsius"] - (scales["fahrenheit"] - 32) / 1.8) <= 1
    return yearly and len(scales) == 1 and bool(known.amount) and math.isclose(12 * known.size, figure.size)


def _results(wanted: Token, one: Token, other: Token) -> Iterator[float]:
    if (days := days_between(one, other)) is not None:
        yield days * DAY
    first, second = one.size, other.size
    if not (first and second and other.amount):
        return
    alike = one.dimension == other.dimension
    if alike and wanted.dimension in ("number", "percent"):
        yield first / second * (100 if wanted.unit else 1)
    if wanted.unit and one.dimension != wanted.dimension:
        return
    if alike:
        yield from (first + second, first - second)
    if other.dimension == "percent":
        yield from (first * share / 100 for share in (second, 100 - second, 100 + second))
    elif not (alike and one.unit):
        yield from (first * other.amount, first / other.amount)
        if other.dimension == "second" and second > 360 * DAY:  # a monthly price, over years
            yield first * round(second / _MONTH)


def _only_counts(figure: Token, clause: Statement) -> bool:
    """ "Two options" and "the 2nd step" count what the reply itself lists."""
    spelled = not clause.wording.text[figure.start].isdigit()
    small = figure.kind == "number" and not figure.unit and (figure.amount or 0) <= 10
    return (spelled and small) or figure.dimension == "ordinal"


def _counted(figure: Token, statement: Statement) -> set[str]:
    """The words on either side of a bare number, which say what it is a number of."""
    wording = statement.wording
    after = wording.tokens_in(figure.end, min(figure.end + 2, statement.span[1]))
    before = wording.tokens_in(max(figure.start - 12, statement.span[0]), figure.start)[-1:]
    return {token.key for token in after or before if not (after and token.filler)}


def _is_rejected(figure: Token, clause: Statement) -> bool:
    """As the second is in "30 days, not 90"."""
    before = clause.wording.within("rejects", max(0, figure.start - 2 * _BOUND_WITHIN), figure.start)
    return any(figure.start - end <= 1 for _, end in before)


def _is_near(figure: Token, statement: Statement, cue: str) -> bool:
    start = max(statement.span[0], figure.start - _BOUND_WITHIN)
    return bool(statement.wording.within(cue, start, min(statement.span[1], figure.end + 3)))
