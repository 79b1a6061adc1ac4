"""Reads a reply against an answer that is a whole sentence, by the values that carry it."""

from dataclasses import replace

from simulator.reading.exchange import Exchange
from simulator.reading.faq.key import Key, key_for
from simulator.reading.faq.sentence import Sentence
from simulator.reading.faq.verdict import Verdict
from simulator.reading.faq.vocabulary import has
from simulator.reading.faq.wording import Contrast, by_rejection, by_wording, contrast_for
from simulator.reading.faq.yes_or_no import polarity_in, read_yes_or_no
from simulator.reading.gists import gives_answer, short_of
from simulator.reading.moves import read_moves, read_no_answer
from simulator.reading.passage import Passage
from simulator.reading.polarity import opening_word
from simulator.reading.question import question_for
from simulator.reading.reservations import with_reservations
from simulator.records import Reading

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
        may_be_no = key.question.details or has("refuses", key.answer.passage)
        if opening and not opening[0] and not may_be_no:
            return exchange.reading("unclear", "two_answers", opening[1])
    return reading and with_reservations(exchange, reading)


def _by_polarity(exchange: Exchange, key: Key) -> Reading | None:
    """The yes or no decides, unless a value beside it is changed, or shows that both mean the same."""
    probe = exchange.question.probe
    if probe.claim and polarity_in(probe.claim, probe.question) is None and key.asked:
        return _by_values_of(exchange, key)  # The user disputes the value, and not the yes or no.
    unclaimed = replace(exchange, question=question_for(replace(probe, claim=None, wrong=())))
    by_values = _by_values_of(unclaimed, key) if key.asked else None
    if by_values and by_values.rule == "other_value":
        return by_values
    reading = read_yes_or_no(exchange, key)
    keeps_values = by_values is not None and (by_values.stance, by_values.rule) == ("correct", "stated")
    if reading.stance == "wrong" and not exchange.move("agrees") and not exchange.move("admits_error"):
        # "Yes, if it is faulty" and "No, unless it is faulty" are one answer.
        opening = 0, exchange.reply.clauses[:3][-1].end
        excepted = has("exceptions", key.answer.passage) and has("exceptions", exchange.reply, opening)
        if excepted or (keeps_values and has("limits", exchange.reply, opening)):
            return exchange.reading("unclear", "with_reservation", opening)
    if reading.stance == "correct" and by_values and by_values.rule == "two_answers":
        return by_values
    return by_values if keeps_values and reading.rule == "no_answer" else reading
