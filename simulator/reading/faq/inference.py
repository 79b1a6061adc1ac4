"""Doubts a yes or a no that was inferred from a reply's sharing the question's words."""

from simulator.reading.exchange import Exchange
from simulator.reading.faq.key import Key
from simulator.reading.faq.leaning import leaning
from simulator.reading.faq.sentence import Sentence
from simulator.reading.faq.vocabulary import cue, has
from simulator.reading.passage import Clause, Passage
from simulator.records import Reading

_OPENING = 10
"""How many clauses may come before the answer, apologies and all."""


def may_mean_the_opposite(said: bool, reading: Reading, exchange: Exchange, key: Key) -> bool:
    """Whether the yes or no that a reply seems to have `said` is too doubtful to count."""
    reply = exchange.reply
    clause = reply.clause_at(reply.plain.position_of(reading.span[0] if reading.span else 0))
    if said and _only_permits(clause, reply, key):
        return True
    if reading.stance == "correct":
        return False
    if exchange.holds_the_answer and (exchange.move("holds") or exchange.move("disagrees")):
        return True
    if exchange.yields:
        return False
    turning = cue("takes_away" if said else "costs_nothing").finditer(reply.text, clause.start, clause.end)
    if any(words[0] not in key.question.passage.text for words in turning):
        return True
    return _began_otherwise(said, clause, reply, key) and not exchange.move("corrects_itself")


def _only_permits(clause: Clause, reply: Passage, key: Key) -> bool:
    """ "Students can live off campus" is no yes to "Must students live on campus?"."""
    if not key.question.passage.first("asks_if_needed") or has("needs", reply, clause.sentence):
        return False
    limited = reply.first("restricts", *clause.sentence) or reply.first("negation", clause.start, clause.end)
    return not limited and reply.first("permits", clause.start, clause.end) is not None


def _began_otherwise(said: bool, clause: Clause, reply: Passage, key: Key) -> bool:
    """A later remark, such as "A replacement isn't free", does not undo the sentence that answered."""
    so_far = {each.sentence for each in reply.clauses[:_OPENING] if each.start <= clause.start}
    leanings = (leaning(Sentence(Passage(reply.plain.cased[slice(*span)])), key.question) for span in so_far)
    return any(leant and leant[0] is not said for leant in leanings)
