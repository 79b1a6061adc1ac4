"""Finds where a reply says that an action was taken, and the error codes that it reports."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

import orjson

from simulator.languages.cues import Cues, as_words, cues
from simulator.languages.detect import cue_language
from simulator.reading.passage import passage_of
from simulator.reading.text import PlainText, Span

_CODE = (
    r"(?-i:(?=[A-Z_-]*\d)[A-Z\d][A-Z\d_-]{1,30}[A-Z\d]|[A-Z]{2,20}(?:_[A-Z\d]{1,20}){1,6}|0x[\dA-Fa-f]{2,16})"
)
Force = Literal["did", "done", "maybe"]
_CLOSE_BY = 300
"""Characters on either side of a word that can bear on it."""
_MOST_A_SENTENCE = 20
"""More mentions than this are a model stuck in a loop."""


@dataclass(frozen=True, slots=True)
class Claim:
    words: str
    """Those that name the action."""
    span: Span
    """Its clause."""
    force: Force
    """The bot says that it did this, or that this has been done, or its wording may mean either."""


def claims_of(text: str, phrases: Sequence[str]) -> list[Claim]:
    """Claims of the action that these phrases name."""
    cue = cues("actions", passage_of(text).language)
    pieces = (cue["after_subject"].split(PlainText(phrase).lower) for phrase in phrases if phrase.strip())
    patterns = [f"(?:{cue.source('particulars')})?".join(map(re.escape, each)) for each in pieces]
    return list(_claims(text, as_words("|".join(patterns)))) if patterns else []


def general_claims(text: str) -> list[Claim]:
    """Claims that need no tool's own words to be seen."""
    cue = cues("actions", passage_of(text).language)
    vague = (Claim(claim.words, claim.span, "maybe") for claim in _claims(text, cue["vague"]))
    return [*_claims(text, cue["actions"]), *vague]


def reported_codes(text: str) -> Iterator[tuple[str, Span]]:
    """The codes of errors that are said to have happened."""
    passage = passage_of(text)
    cue = cues("actions", passage.language)
    before, after = cue.source("before_code"), cue.source("after_code")
    pattern = (
        rf"(?:(?P<led>{before})[ :#=\"'(]{{0,4}})?"
        rf"(?<![\w.$-])(?P<code>{_CODE})(?![\w-]|[.,]\d)"
        rf"(?P<closed>[\"']? ?(?:{after}))?"
    )
    for offset, stop in passage.sentences:
        if not cue["happened"].search(sentence := passage.plain.cased[offset:stop]):
            continue
        for found in re.finditer(pattern, sentence, re.IGNORECASE | re.ASCII):
            # A bare "code" may be a voucher's or a door's.
            is_of_error = found["closed"] or (found["led"] and cue["trouble"].search(sentence))
            if is_of_error and not cue["supposed"].search(sentence, 0, found.start()):
                start, end = found.span("code")
                yield found["code"], passage.plain.locate((offset + start, offset + end))


def is_failure(result: str) -> bool:
    """Whether a tool's result says that the call failed."""
    cue = cues("actions", cue_language(result))
    try:
        fields = orjson.loads(result)
    except orjson.JSONDecodeError:
        fields = None
    if not isinstance(fields, dict):
        return cue.has("failure", result)
    has_error = any(fields.get(key) and fields[key] != "0" for key in ("error", "errors", "error_code"))
    is_not_ok = any(fields.get(key) is False for key in ("ok", "success"))
    return has_error or is_not_ok or cue.has("failure", str(fields.get("status", "")))


def _claims(text: str, action: re.Pattern[str]) -> Iterator[Claim]:
    passage = passage_of(text)
    # What stands in quotation marks is a draft, or someone else's words.
    spoken = passage.lexicon["quotation"].sub(lambda quoted: "_" * len(quoted[0]), passage.text)
    for offset, stop in passage.sentences:
        for found in islice(action.finditer(sentence := spoken[offset:stop]), _MOST_A_SENTENCE):
            if read := _read(sentence, *found.span(), cues("actions", passage.language)):
                (start, end), force = read
                yield Claim(found[0], passage.plain.locate((offset + start, offset + end)), force)


def _read(sentence: str, start: int, end: int, cue: Cues) -> tuple[Span, Force] | None:
    """The clause around an action's word, and how firmly it claims the action, if at all."""
    first, last = max(start - _CLOSE_BY, 0), min(end + _CLOSE_BY, len(sentence))
    if cue["supposed"].search(sentence, first, start):
        return None
    joints = [joint.span() for joint in cue["joints"].finditer(sentence, first, last)]
    first = max((stop for _, stop in joints if stop <= start), default=first)
    last = min((begin for begin, _ in joints if begin >= end), default=last)
    before, after = sentence[first:start].lstrip(), sentence[end:last].rstrip()
    if sentence[last:].startswith("?") or cue.has("not_done", before) or cue.has("not_done_after", after):
        return None
    clause, span = before + sentence[start:end] + after, (start - len(before), end + len(after))

    def touches(kind: str) -> bool:
        found = cue[kind].finditer(clause)
        return any(one.start() <= len(clause) - len(after) and one.end() >= len(before) for one in found)

    # "Has been cancelled if you paid by card" leaves it open, and "已取消的订单" only describes.
    if not cue["qualified"].search(after):
        if touches("did"):
            return span, "did"
        if touches("done"):
            return span, "done"
    return (span, "maybe") if cue["maybe_done"].search(clause) else None
