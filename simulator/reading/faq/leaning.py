"""Tells the yes or no of a sentence that uses neither word: "Gift cards are non-refundable"."""

from dataclasses import replace

from simulator.reading.exchange import Exchange
from simulator.reading.faq.details import overlap
from simulator.reading.faq.figures import figures_in
from simulator.reading.faq.vocabulary import cue, has
from simulator.reading.passage import Clause, Passage
from simulator.reading.polarity import opening_word, read_polarity
from simulator.reading.question import Question, question_for
from simulator.reading.text import Span

_OPENING = 3
"""The answer comes within so many clauses."""
_TOUCHES = 0.25
_RESTATES = 0.5


def polarity_of_answer(answer: Passage, question: Question) -> bool | None:
    """The yes or no of a right answer. A mistake here would spoil every reading, so signs must agree."""
    if opening := opening_word(answer):
        return opening[0]
    if priced := price_leaning(answer, question):
        return priced[0]
    as_yes = question_for(replace(question.probe, answers=("yes",)))
    stance = read_polarity(Exchange(as_yes, "", answer, None), True).stance
    leant = leaning(answer, question)
    signs = {stance == "correct"} if stance in ("correct", "wrong") else set()
    signs |= {leant[0]} if leant else set()
    return signs.pop() if len(signs) == 1 else None


def price_leaning(passage: Passage, question: Question) -> tuple[bool, Span] | None:
    """Whether a thing is free or charged for shows in its price, so long as only one of the two is said."""
    asked = question.passage
    asks_if_free = has("asks_if_free", asked)
    if (
        asks_if_free == has("asks_if_charged", asked)
        or _is_asked_negatively(asked)
        or passage.first("abstains")
    ):
        return None
    prices = [detail for detail in figures_in(passage, []) if detail.family in ("money", "percent")]
    if len({price.weak for price in prices}) != 1 or has("exceptions", passage):
        return None
    price = prices[0]
    clause = passage.clause_at(price.span[0])
    if has("negates_verb", passage, (clause.start, price.span[0])) or has("at_least", passage, clause.span):
        return None
    return price.weak == asks_if_free, price.span


def leaning(passage: Passage, question: Question) -> tuple[bool, Span] | None:
    """How the first clause that takes up the question answers it, unless a later one points away."""
    if _is_asked_negatively(question.passage):
        return None
    clauses = [c for c in passage.clauses[: 2 * _OPENING] if not _is_courtesy(c, passage)][:_OPENING]
    found = [
        (sign, clause.span)
        for clause in clauses
        if (sign := _sign(clause, passage, question, opens=clause is clauses[0])) is not None
    ]
    if len({sign for sign, _ in found}) != 1:
        return None
    narrowed = any(has("narrows", passage, clause.span) for clause in clauses[:2])
    return None if found[0][0] and narrowed else found[0]


def _is_asked_negatively(question: Passage) -> bool:
    """The 不 of 能不能 denies nothing."""
    either_way = question.spans("closed_question")
    return any(not any(overlap(span, other) for other in either_way) for span in question.spans("negation"))


def _is_courtesy(clause: Clause, passage: Passage) -> bool:
    return cue("courtesy").fullmatch(passage.text, *clause.span) is not None


def _sign(clause: Clause, passage: Passage, question: Question, *, opens: bool) -> bool | None:
    asked = question.passage
    if clause.asks or any(passage.first(name, *clause.span) for name in ("abstains", "whether")):
        return None
    coverage = question.coverage(clause.tokens)
    repeated = [token for token in clause.tokens if token.key in question.topic]
    refusal = cue("refuses").search(passage.text, *clause.span)
    if passage.first("condition", clause.start, refusal.start() if refusal else clause.end):
        return None
    if opens and cue("bare_refusal").fullmatch(passage.text, *clause.span):
        return False
    if refusal:
        # "You can repay early with no penalty" denies the penalty, and "no ID is needed" permits.
        bears = not repeated or refusal.start() < repeated[-1].end or _ends(refusal.end(), clause, passage)
        waives = passage.first("requires", refusal.start(), clause.end) or passage.first(
            "waives", *clause.span
        )
        if waives and not asked.first("asks_if_needed") and not has("asks_if_charged", asked):
            return None
        if bears:
            other_cost = has("free", passage, clause.span) and not has("asks_if_free", asked)
            return False if not other_cost and coverage >= (_TOUCHES if opens else _RESTATES) else None
    at_stake = asked.content[-1].key if asked.content else ""
    restates = coverage >= _RESTATES and any(token.key == at_stake for token in clause.tokens)
    modal = "requires" if asked.first("asks_if_needed") else "permits"
    return True if restates and (passage.first(modal, *clause.span) or coverage > 1 - _TOUCHES) else None


def _ends(position: int, clause: Clause, passage: Passage) -> bool:
    """Whether a negation is the clause's own verb, as in "earrings can't be returned"."""
    return has("negates_verb", passage, (clause.start, position + 2)) or position >= clause.span[1]
