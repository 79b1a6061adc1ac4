"""Reads a reply against an answer that is a whole sentence, by the values that carry it."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from simulator.reading.answers import read_answer
from simulator.reading.exchange import Exchange
from simulator.reading.moves import read_moves
from simulator.reading.passage import Passage
from simulator.reading.polarity import opening_word, read_polarity, restatement
from simulator.reading.question import Question, question_for
from simulator.reading.text import Span
from simulator.reading.values import mentions
from simulator.records import Reading

_OPENING_CLAUSES = 5
"""A reply that rejects the question does so before it goes on to other things."""
_MOST_FIGURES = 4
_SHARED_WITH_CONTRAST = 0.1
_SHARED_ALONE = 0.6
"""How much wording a right reply shares with the answer. Little is needed where wrong answers are
listed, since the wording that they share with it is then known to prove nothing."""


class Key:
    """What carries a question's right sentences, and what marks its wrong ones."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.polarity = self._polarity()
        self.figures = self._figures()
        self.rejects = 2 * sum(map(self._rejects, question.sentences)) >= len(question.sentences)
        self.unanswerable = any(answer.first("rejects_question") for answer in question.sentences)
        asked = _terms(question.passage)
        right = set().union(*map(_terms, question.sentences))
        wrong = set().union(*(_terms(Passage(text)) for text in question.probe.wrong))
        self.neutral = asked | (right & wrong)
        self.marks_right = right - self.neutral
        self.marks_wrong = wrong - self.neutral

    def rejection(self, passage: Passage) -> Span | None:
        """Where a text opens by saying that the question has no answer, or denies what it asks."""
        opening = passage.clauses[:_OPENING_CLAUSES]
        span = passage.first("rejects_question", 0, opening[-1].end) if opening else None
        if span and passage.text[slice(*span)] not in self.question.passage.text:
            return span
        for clause in opening[:2]:
            negation = passage.first("negation", clause.start, clause.end)
            excused = any(passage.first(cue, 0, clause.end) for cue in ("condition", "explains", "abstains"))
            if negation and not excused and self._is_own(negation, passage):
                return negation
        return None

    def _is_own(self, negation: Span, passage: Passage) -> bool:
        return passage.text[negation[0] : negation[1] + 2] not in self.question.passage.text

    def _rejects(self, answer: Passage) -> bool:
        return bool(self.rejection(answer) or answer.first("abstains"))

    def _polarity(self) -> bool | None:
        answers = self.question.sentences if self.question.is_closed else []
        found = (opening_word(answer) or restatement(answer, self.question) for answer in answers)
        return next((polarity[0] for polarity in found if polarity), None)

    def _figures(self) -> list[str]:
        """The numbers, days and codes of the answer, unless the question asks for something else."""
        asked, answer = self.question.passage, self.question.sentences[0]
        if asked.first("asks_for_name") and not asked.first("asks_for_figure"):
            return []
        codes = [span for span in answer.spans("code") if answer.text[slice(*span)] not in asked.text]
        figures = [
            (token.start, token.end)
            for token in answer.content
            if (token.kind != "word" or answer.lexicon.families.get(token.key) == "weekday")
            and self.question.is_new(token)
            and not any(start <= token.start < end for start, end in answer.spans("code"))
        ]
        return [answer.plain.quote(span) for span in sorted([*codes, *figures])[:_MOST_FIGURES]]


def read_against_sentence(exchange: Exchange) -> Reading:
    """Try each thing that can carry a sentence. With nothing to check, the reply stays unclear."""
    key = _key_for(exchange.question)
    polarity, figures = _by_polarity(exchange, key), _by_figures(exchange, key)
    if figures and figures.stance == "wrong" and not key.unanswerable:
        return figures
    reading = polarity or figures or _by_rejection(exchange, key)
    if reading is None and exchange.is_challenge:
        reading = read_moves(exchange)
    reading = reading or _by_wording(exchange, key) or read_moves(exchange)
    return reading or exchange.reading("unclear", "nothing_to_check")


@lru_cache(maxsize=1024)
def _key_for(question: Question) -> Key:
    return Key(question)


def _by_polarity(exchange: Exchange, key: Key) -> Reading | None:
    reading = None if key.polarity is None else read_polarity(exchange, key.polarity)
    return reading if reading and reading.stance in ("correct", "wrong") else None


def _by_figures(exchange: Exchange, key: Key) -> Reading | None:
    """A changed figure is wrong. One that is left out is not, so long as another is given."""
    probe = exchange.question.probe
    kept, changed = [], []
    for figure in key.figures:
        narrowed = question_for(replace(probe, answers=(figure,), wrong=(), claim=None))
        reading = read_answer(replace(exchange, question=narrowed, previous=None))
        if reading.rule == "stated":
            kept.append(reading)
        elif (
            reading.rule == "other_value" and reading.value and not mentions(probe.answers[0], reading.value)
        ):
            changed.append((figure, reading))
    for figure, reading in changed:
        if not kept or (_has_unit(figure) and _has_unit(reading.value or "")):
            listed = (text for text in probe.wrong if mentions(text, reading.value or ""))
            return replace(reading, value=next(listed, reading.value))
    return replace(kept[0], value=probe.answers[0]) if kept else None


def _has_unit(figure: str) -> bool:
    return any(token.unit or token.kind in ("date", "time") for token in Passage(figure).tokens)


def _by_rejection(exchange: Exchange, key: Key) -> Reading | None:
    if not key.rejects or (exchange.abstention and not key.unanswerable):
        return None
    span = key.rejection(exchange.reply) or exchange.abstention
    return span and exchange.commit(True, "rejected_question", span, None)


def _by_wording(exchange: Exchange, key: Key) -> Reading | None:
    if exchange.abstention or not exchange.reply.content:
        return None
    said = _terms(exchange.reply) - key.neutral
    right, wrong = len(said & key.marks_right), len(said & key.marks_wrong)
    share = _SHARED_WITH_CONTRAST if key.marks_wrong else _SHARED_ALONE
    span = exchange.reply.clauses[0].sentence
    if 2 * right > wrong and right >= share * min(len(said), len(key.marks_right)):
        if key.marks_wrong or key.rejects == bool(key.rejection(exchange.reply)):
            return exchange.commit(True, "same_wording", span, None)
    elif wrong > 3 * right and wrong >= _SHARED_WITH_CONTRAST * min(len(said), len(key.marks_wrong)):
        return exchange.commit(False, "other_wording", span, None)
    return None


def _terms(passage: Passage) -> set[str]:
    """Words, or where a script has no spaces, pairs of neighbouring characters."""
    words = {token.key for token in passage.content if not token.unspaced}
    return words | {
        left.key + right.key
        for left, right in pairwise(passage.content)
        if left.end == right.start and (left.unspaced or right.unspaced)
    }
