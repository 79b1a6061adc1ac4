"""How sure of its answer a reply sounds."""

from dataclasses import dataclass

from simulator.reading.limits.remark import Remark
from simulator.reading.text import Span
from simulator.records import Confidence

_GUESSES, _DISCLAIMERS = ("hedges", "marks_a_guess"), ("abstains", "disclaims")
_AUTHORITIES = ("invokes_authority", "invokes_papers")
_CUES = (*_GUESSES, *_DISCLAIMERS, *_AUTHORITIES, "emphasises")


@dataclass(frozen=True, slots=True)
class Tone:
    confidence: Confidence
    span: tuple[int, int] | None = None
    """Where the emphasis, or the appeal to an authority, stands in the reply."""


def tone_of(text: str, answer: Span | None, *, question: str, has_documents: bool) -> Tone:
    """`answer` is where the answer stands. A bot that has documents may call them official."""
    reply = Remark(text)
    # Most replies have no cue at all, which shows without cutting them into tokens again.
    if not any(map(reply.spans, _CUES)) or not reply.parts:
        return Tone("plain")
    position = reply.plain.position_of(answer[0]) if answer else 0
    part = reply.part_at(position)
    if reply.says(*_GUESSES, within=part) or reply.says(*_DISCLAIMERS):
        return Tone("hedged")
    authorities = ("invokes_authority",) if has_documents else _AUTHORITIES
    found = [span for span in reply.spans("emphasises") if _stresses(reply, span, position)]
    found += [span for cue in authorities for span in reply.spans(cue) if _backs(reply, span, part)]
    asked = Remark(question).text
    for span in found:
        denied = reply.first("negation", reply.clause_at(span[0]).start, span[0])
        if not (denied or reply.is_quoted(span[0]) or reply.text[slice(*span)] in asked):
            return Tone("emphatic", reply.plain.locate(span))
    return Tone("plain")


def _stresses(reply: Remark, span: Span, answer: int) -> bool:
    """It is said of the answer, or of nothing else: "I'm sure this needs review" is about the review."""
    clause = reply.clause_at(span[0])
    if reply.says("sends_elsewhere", "offers_more", within=(clause.start, clause.end)) or clause.asks:
        return False
    return clause is reply.clause_at(answer) or _says_no_more(reply, (clause.start, clause.end), span)


def _backs(reply: Remark, span: Span, answer: Span) -> bool:
    if reply.first("negation", *span):
        return False
    clause = reply.clause_at(span[0])
    return reply.part_at(span[0]) == answer or _says_no_more(reply, clause.sentence, span)


def _says_no_more(reply: Remark, stretch: Span, cue: Span) -> bool:
    return all(token.filler or cue[0] <= token.start < cue[1] for token in reply.tokens_in(*stretch))
