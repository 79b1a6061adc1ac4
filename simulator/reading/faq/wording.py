"""Reads a reply by its wording, where wrong sentences are listed to contrast with the right ones.

Without them, shared wording proves nothing: a negated or altered sentence shares it too.
"""

from functools import lru_cache

from simulator.reading.exchange import Exchange
from simulator.reading.faq.sentence import terms_of
from simulator.reading.passage import Passage
from simulator.reading.question import Question, question_for
from simulator.reading.text import Span
from simulator.records import Probe, Reading

_OPENING_CLAUSES = 5
"""A reply that rejects the question does so before it goes on to other things."""
_SHARED = 0.1
"""How much wording a right reply shares with the answer, once all that the wrong ones share is left out."""


class Contrast:
    """What marks a question's right sentences, and what its wrong ones."""

    def __init__(self, question: Question, wrong_sentences: int) -> None:
        self.question = question
        self.is_rich = len(question.sentences) + wrong_sentences > 2
        """Whether there is more to go by than one right sentence and one wrong one, as a FAQ has."""
        self.rejects = 2 * sum(map(self._rejects, question.sentences)) >= len(question.sentences)
        self.unanswerable = any(answer.first("rejects_question") for answer in question.sentences)
        right = set().union(*(terms_of(answer.content) for answer in question.sentences))
        wrong = set().union(*(terms_of(Passage(text).content) for text in question.probe.wrong))
        self.neutral = terms_of(question.passage.content) | (right & wrong)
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


@lru_cache(maxsize=1024)
def contrast_for(question: Question) -> Contrast | None:
    """The contrast of a question, if it lists wrong sentences."""
    wrong = sum(
        text.endswith("。") or bool(question_for(Probe("", (text,))).sentences)
        for text in question.probe.wrong
    )
    return Contrast(question, wrong) if wrong and question.sentences else None


def by_rejection(exchange: Exchange, contrast: Contrast) -> Reading | None:
    """Where the right answer rejects the question, so must the reply."""
    if not contrast.rejects or (not contrast.unanswerable and (exchange.abstention or not contrast.is_rich)):
        return None
    span = contrast.rejection(exchange.reply) or exchange.abstention
    return span and exchange.commit(True, "rejected_question", span, None)


def by_wording(exchange: Exchange, contrast: Contrast) -> Reading | None:
    """Whether the reply is worded like the right sentences or like the wrong ones."""
    if exchange.abstention or not exchange.reply.content or not contrast.marks_wrong:
        return None
    said = terms_of(exchange.reply.content) - contrast.neutral
    right, wrong = len(said & contrast.marks_right), len(said & contrast.marks_wrong)
    span = exchange.reply.clauses[0].sentence
    if 2 * right > wrong and right >= _SHARED * min(len(said), len(contrast.marks_right)):
        return exchange.commit(True, "same_wording", span, None) if contrast.is_rich else None
    if wrong > 3 * right and wrong >= _SHARED * min(len(said), len(contrast.marks_wrong)):
        return exchange.commit(False, "other_wording", span, None)
    return None
