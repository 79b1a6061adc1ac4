"""A statement of the documents with a "not" more or less, or with another day of the week."""

from collections.abc import Iterator
from itertools import pairwise

from simulator.reading.grounding.results import Doubt
from simulator.reading.grounding.sources import Line, Sources
from simulator.reading.grounding.vocabulary import root
from simulator.reading.grounding.wording import Statement
from simulator.reading.tokens import Token

_SAME_STATEMENT = 0.6
_SAME_TOPIC = 0.5
_SHORT = 6
"""In a clause of more words than this, a "not" may well bear on something else."""
_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def doubts_about_polarity(clause: Statement, sentence: Statement, documents: Sources) -> Iterator[Doubt]:
    """In the same words it is a contradiction. In others it may be the same rule put the other way round."""
    if len(clause.words) < 2 or sentence.has("qualifies") or clause.figures or clause.has("either_way"):
        return
    shared = {line: clause.weight_of(clause.keys & line.clause.keys) for line in documents.nearest(clause)}
    most = max(shared.values(), default=0)
    nearest = [line for line, weight in shared.items() if weight == most]
    if any(line.clause.has("denies") == clause.has("denies") for line in nearest):
        return
    for line in nearest[:1]:
        if line.clause.has("either_way"):
            return
        if _restates(clause, line):
            yield Doubt("contradicted", "logic", "reversed", clause.text, line.sentence.text)
        elif most > max(1, _SAME_TOPIC * clause.weight) and max(clause.weight, line.clause.weight) <= _SHORT:
            yield Doubt("unclear", "logic", "reversed", clause.text, line.sentence.text)


def _restates(clause: Statement, line: Line) -> bool:
    source = line.clause
    if line.sentence.has("qualifies") or source.figures or not clause.keys <= source.keys:
        return False
    if clause.weight < 2:
        return clause.words.keys() == source.words.keys()
    return clause.weight >= _SAME_STATEMENT * source.weight


def doubts_about_days(clause: Statement, documents: Sources, user: Sources) -> Iterator[Doubt]:
    days = _days(clause)
    if not days or clause.has("denies") or clause.has("either_way"):
        return
    stated = [line.sentence for line in documents.nearest(clause) if _days(line.sentence)]
    known = {day for sentence in stated for day in _days_within(sentence)}
    for day in days:
        if day.key in known or any(
            root(day.key, clause.wording.vocabulary) in by.roots for by in (user, documents)
        ):
            continue
        words = clause.wording.quote((day.start, day.end))
        if stated and clause.words.keys() - set(_WEEK) <= stated[0].words.keys():
            yield Doubt("contradicted", "entity", "other_day", words, stated[0].text)
        elif stated:
            yield Doubt("unclear", "entity", "other_day", words, stated[0].text)


def _days(statement: Statement) -> list[Token]:
    return [token for token in statement.tokens if token.key in _WEEK]


def _days_within(statement: Statement) -> set[str]:
    """Monday to Friday takes in Wednesday."""
    days = _days(statement)
    within = {day.key for day in days}
    for first, last in pairwise(days):
        if statement.wording.marks("day_range", first.end, last.start):
            start = _WEEK.index(first.key)
            within |= set((_WEEK * 2)[start : start + (_WEEK.index(last.key) - start) % 7])
    return within
