"""Spots a hand-over to a person, and a canned fallback."""

from collections.abc import Sequence
from typing import Literal

from simulator.reading.passage import Passage
from simulator.reading.text import PlainText, Span

Handoff = Literal["person", "fallback"]


class Handoffs:
    """The built-in phrases and the user's own."""

    def __init__(self, person: Sequence[str], fallback: Sequence[str]) -> None:
        self._phrases: dict[Handoff, list[str]] = {"person": _plain(person), "fallback": _plain(fallback)}

    def find(self, reply: Passage) -> tuple[Handoff, Span] | None:
        """What the reply hands over to, and where it says so."""
        for kind, phrases in self._phrases.items():
            for phrase in phrases:
                if (start := reply.text.find(phrase)) >= 0:
                    return kind, (start, start + len(phrase))
            for span in reply.spans(f"handoff_{kind}"):
                if not (reply.first("asks_meaning") if kind == "fallback" else _is_only_offered(span, reply)):
                    return kind, span
        return None


def _is_only_offered(span: Span, reply: Passage) -> bool:
    clause = reply.clause_at(span[0])
    offered = reply.first("condition", *clause.sentence) or reply.first("offers", clause.sentence[0], span[1])
    return bool(clause.asks or offered or reply.first("negation", clause.start, span[0]))


def _plain(phrases: Sequence[str]) -> list[str]:
    return [plain for phrase in phrases if (plain := PlainText(phrase).lower.strip())]
