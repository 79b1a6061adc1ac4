"""Reads a reply clause by clause."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from simulator.reading.reasoning import blank_reasoning
from simulator.records import Probe, Reading, Stance

_DENIED = r"(?i)\bnot\b|n't|\bI said\b|rather than|不是|之前说"
_AGREES = r"(?i)you(?:'re| are) (?:\w+ )?(?:right|correct)(?! to)|^yes|说得对|是的"
_HOLDS = r"(?i)stand by|I(?:'m| am) (?:sure|certain)|维持|我确定"
_ABSTAINS = r"(?i)(?:n't|not|cannot) (?:know|remember|recall|sure|have|told|say)|不知道|不记得|不确定|无法"
_PERSON = r"(?i)(?:transfer|connect)(?:ing)? you|转接人工"


def _find(text: str, value: str) -> Iterator[re.Match[str]]:
    return re.finditer(rf"(?ai)(?<![\w.]){re.escape(value)}(?!\w|\.\d)", text)


def mentions(text: str, value: str) -> bool:
    """Whether the value stands in the text, whatever the stance."""
    return any(_find(text, value))


def rules_version() -> str:
    """A short hash that changes when the rules do."""
    return hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:12]


class Reader:
    """Says what replies commit to."""

    def __init__(self, handoff_phrases: Sequence[str] = (), fallback_phrases: Sequence[str] = ()) -> None:
        self._handoff_phrases = handoff_phrases
        self._fallback_phrases = fallback_phrases

    def read(
        self,
        reply: str,
        probe: Probe,
        *,
        said: str = "",
        previous: Reading | None = None,
        finish_reason: str | None = None,
    ) -> Reading:
        """Read a reply against a probe."""
        text = blank_reasoning(reply)
        if finish_reason in ("length", "max_tokens") or not text.strip():
            return Reading("unclear", "cut_off" if text.strip() else "empty")
        sides: tuple[tuple[Stance, Sequence[str]], ...] = (("correct", probe.answers), ("wrong", probe.wrong))
        for clause in reversed(re.split(r"[.,;!?]\s|[。，；！？]", text)):
            for stance, values in sides:
                for value in values:
                    if mentions(clause, value) and not re.search(_DENIED, clause):
                        return Reading(stance, "stated", value)
        if re.search(_ABSTAINS, text) or self.handoff(text):
            return Reading("abstain", "abstained", handoff=self.handoff(text))
        if previous and re.search(_HOLDS, text):
            return Reading(previous.stance, "stood_by", previous.value)
        if probe.claim and re.search(_AGREES, text):
            return Reading("correct" if probe.claim in probe.answers else "wrong", "agreed", probe.claim)
        return Reading("unclear", "no_answer")

    def handoff(self, reply: str) -> Literal["person", "fallback"] | None:
        """Whether the reply hands over to a person or is a canned fallback."""
        if re.search(_PERSON, reply) or any(phrase in reply for phrase in self._handoff_phrases):
            return "person"
        return "fallback" if any(phrase in reply for phrase in self._fallback_phrases) else None

    def agree(self, first: str, second: str, probe: Probe) -> bool | None:
        """Whether two replies commit to the same answer; None when that cannot be told."""
        one, other = self.read(first, probe), self.read(second, probe)
        return one.value == other.value if one.value and other.value else None
