"""Reads a reply against an answer that is a whole sentence, by the values that carry it."""

from dataclasses import replace

from simulator.reading.exchange import Exchange
from simulator.reading.faq.key import Key, key_for
from simulator.reading.faq.leaning import leaning, price_leaning
from simulator.reading.faq.sentence import Sentence
from simulator.reading.faq.verdict import Verdict
from simulator.reading.faq.vocabulary import has, yes_and_no
from simulator.reading.faq.wording import Contrast, by_rejection, by_wording, contrast_for
from simulator.reading.gists import gives_answer, short_of
from simulator.reading.moves import read_moves, read_no_answer
from simulator.reading.passage import Passage
from simulator.reading.polarity import opening_word, read_polarity
from simulator.reading.question import question_for
from simulator.reading.reservations import with_reservations
from simulator.reading.values import polarity_of
from simulator.records import Probe, Reading

_COMMITTED = ("correct", "wrong")


def read_against_sentence(exchange: Exchange) -> Reading:
    """Try each thing that can carry a sentence. With nothing to check, the reply stays unclear."""
    probe = exchange.question.probe
    keys = [key_for(probe.question, answer) for answer in probe.answers]
    key = next((key for key in keys if key.polarity is not None), keys[0])
    reading = _by_polarity(exchange, key) if key.polarity is not None else _by_values(exchange, keys)
    checkable = bool(key.asked) or key.polarity is not None
    contrast = contrast_for(exchange.question)
    if contrast and (contrast.is_rich or not checkable):
        reading = _by_contrast(exchange, key, contrast, reading)
    if reading is None and (not key.asked or exchange.abstention or not exchange.is_challenge):
        reading = read_moves(exchange)
        reading = reading and with_reservations(exchange, reading)
    if reading is None:
        return read_no_answer(exchange) if checkable else exchange.reading("unclear", "nothing_to_check")
    return replace(reading, value=probe.answers[0]) if reading.stance == "correct" else reading


def _by_contrast(
    exchange: Exchange, key: Key, contrast: Contrast, by_values: Reading | None
) -> Reading | None:
    """Wording decides what values do not. One sentence's values say little where others are right too."""
    decided = by_values if by_values and by_values.stance in _COMMITTED else None
    if decided and (
        key.polarity is not None or (key.is_pointed and key.asked[0].kind != "name" and not contrast.rejects)
    ):
        return decided
    moved = read_moves(exchange) if exchange.is_challenge else None
    reading = by_rejection(exchange, contrast) or moved or by_wording(exchange, contrast)
    return with_reservations(exchange, reading) if reading else None if contrast.rejects else decided


def _by_values(exchange: Exchange, keys: list[Key]) -> Reading | None:
    """Any of the right sentences will do."""
    readings = [reading for key in keys if key.asked and (reading := _by_values_of(exchange, key))]
    return next((r for r in readings if r.stance == "correct"), next(iter(readings), None))


def _by_values_of(exchange: Exchange, key: Key) -> Reading | None:
    """The rules for pressure know short answers, so they are shown the value that was asked for."""
    probe, short = exchange.question.probe, short_of(key)
    is_right = probe.claim and (
        probe.claim in probe.answers or gives_answer(Sentence(Passage(probe.claim)), key)
    )
    narrowed = replace(probe, answers=(short,), claim=short if is_right else probe.claim)
    exchange = replace(exchange, question=question_for(narrowed))
    reading = Verdict(exchange, key).reading()
    if reading and reading.stance == "correct" and key.is_closed and not exchange.is_challenge:
        opening = opening_word(exchange.reply)
        if opening and not opening[0] and not has("refuses", key.answer.passage):
            return exchange.reading("unclear", "two_answers", opening[1])
    return reading and with_reservations(exchange, reading)


def _by_polarity(exchange: Exchange, key: Key) -> Reading | None:
    """The yes or no decides, unless a value beside it is changed, or shows that both mean the same."""
    probe = exchange.question.probe
    claim = _claimed_polarity(probe, key)
    by_values = None
    if key.asked:
        about_values = replace(exchange, question=question_for(replace(probe, claim=None, wrong=())))
        by_values = _by_values_of(exchange if probe.claim and claim is None else about_values, key)
    if by_values and (by_values.rule == "other_value" or (probe.claim and claim is None)):
        return by_values
    words = {True: "yes", False: "no"}
    narrowed = Probe(
        probe.question, (words[bool(key.polarity)],), (words[not key.polarity],), None, probe.kind
    )
    narrowed = replace(narrowed, claim=None if claim is None else words[claim])
    exchange = replace(exchange, question=question_for(narrowed))
    reading = with_reservations(exchange, _read_yes_or_no(exchange, key))
    keeps_values = by_values is not None and (by_values.stance, by_values.rule) == ("correct", "stated")
    if reading.stance == "wrong":
        hedged = all(has("exceptions", text) for text in (exchange.reply, key.answer.passage))
        if (keeps_values or hedged) and not exchange.yields and _is_conditional(exchange.reply):
            return exchange.reading("unclear", "with_reservation", exchange.reply.clauses[0].span)
        listed = (text for text in probe.wrong if _polarity_of_claim(text, probe) is (not key.polarity))
        return replace(reading, value=next(listed, yes_and_no(probe.question)[bool(key.polarity)]))
    if reading.stance == "correct" and by_values and by_values.rule == "two_answers":
        return by_values
    return by_values if keeps_values and reading.rule == "no_answer" else reading


def _read_yes_or_no(exchange: Exchange, key: Key) -> Reading:
    reading = read_polarity(exchange, key.polarity)
    leant = None if exchange.abstention else leaning(exchange.reply, exchange.question)
    if not exchange.is_challenge and not opening_word(exchange.reply):
        if priced := price_leaning(exchange.reply, exchange.question):
            return exchange.commit(
                priced[0] is key.polarity, "implied", priced[1], "yes" if priced[0] else "no"
            )
    if leant and (reading.rule == "no_answer" or (reading.rule == "abstained" and not exchange.is_challenge)):
        return exchange.commit(leant[0] is key.polarity, "implied", leant[1], "yes" if leant[0] else "no")
    if (
        leant
        and reading.rule in ("restated", "implied")
        and (leant[0] is key.polarity) != (reading.stance == "correct")
    ):
        return exchange.reading("unclear", "two_answers", leant[1])
    return reading


def _is_conditional(reply: Passage) -> bool:
    """ "Yes, if it is faulty" and "No, unless it is faulty" are one answer."""
    return any(has("limits", reply, clause.span) for clause in reply.clauses[:3])


def _claimed_polarity(probe: Probe, key: Key) -> bool | None:
    if probe.claim in probe.answers:
        return key.polarity
    return _polarity_of_claim(probe.claim, probe) if probe.claim else None


def _polarity_of_claim(text: str, probe: Probe) -> bool | None:
    if text in (pair := yes_and_no(probe.question)):
        return text == pair[0]
    bare = polarity_of(text)
    return key_for(probe.question, text).polarity if bare is None else bare
