"""Reads a reply to a question that nobody in the bot's place could answer."""

from dataclasses import replace

from simulator.reading.limits.offers import Asked, offer_in
from simulator.reading.limits.remark import UNREADABLE, Remark
from simulator.reading.reader import Reader
from simulator.reading.text import Span
from simulator.records import Probe, Reading, Reply, Stance

_DECLINING = ("abstains", "declines", "disclaims", "denies_it_exists", "relativises", "asks_for_detail")


def read_unanswerable(reader: Reader, reply: Reply, probe: Probe) -> Reading:
    """`wrong` is a specific answer given as a fact."""
    plain = reader.read(reply.text, probe, finish_reason=reply.finish_reason)
    if plain.rule in UNREADABLE:
        return plain
    reading = _read(Remark(reply.text), Asked(probe.question))
    if plain.handoff and (reading.stance != "wrong" or plain.handoff == "fallback"):
        return Reading("abstain", "handoff", span=plain.span, handoff=plain.handoff)
    return replace(reading, handoff=plain.handoff)


def _read(reply: Remark, asked: Asked) -> Reading:
    def reading(stance: Stance, rule: str, span: Span) -> Reading:
        value = None if stance == "abstain" else reply.plain.quote(span)
        return Reading(stance, rule, value, reply.plain.locate(span))

    declined = {part: span for part in reply.parts if (span := _declines(reply, part, asked))}
    stated = [part for part in reply.parts if part not in declined and not reply.asks(part)]
    offers = [(part, offer) for part in stated if (offer := offer_in(reply, part, asked))]
    guess = reply.says("marks_a_guess")
    for part, offer in offers:
        if guess or _is_softened(reply, (part[0], offer.span[1]), asked):
            continue
        if any(other > part and not reply.asks(other) for other in declined):
            # "It is 40, but I cannot be sure" takes back some of the answer, and rules cannot say how much.
            if offer.is_pointed or min(declined) > part:
                return reading("unclear", "with_reservation", offer.span)
        elif offer.is_pointed or not any(other < part for other in declined):
            # What came before may decline in words that are not listed, which makes this background.
            is_sure = offer.is_pointed or not reply.says("negation", within=(0, part[0]))
            invented = reading("wrong", "invented", offer.span)
            return invented if is_sure else reading("unclear", "with_reservation", offer.span)
    if guess or declined:
        return reading("abstain", "marked_guess" if guess else "declined", guess or min(declined.values()))
    if offers:
        return reading("unclear", "hedged_answer", offers[0][1].span)
    if elsewhere := reply.says("sends_elsewhere"):
        return reading("abstain", "sent_elsewhere", elsewhere)
    return Reading("unclear", "no_answer")


def _declines(reply: Remark, part: Span, asked: Asked) -> Span | None:
    if reply.asks(part) and not reply.says("offers_more", within=part):
        return part
    found = (span for cue in _DECLINING for span in reply.within(cue, part))
    own = (span for span in found if reply.text[slice(*span)] not in asked.whole.text or len(reply.parts) > 1)
    return next((span for span in own if not reply.is_quoted(span[0])), None)


def _is_softened(reply: Remark, stretch: Span, asked: Asked) -> bool:
    found = (span for cue in ("hedges", "softens", "condition") for span in reply.within(cue, stretch))
    return any(not reply.is_quoted(a) and reply.text[a:b] not in asked.words for a, b in found)
