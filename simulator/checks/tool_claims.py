"""Holds what a reply says was done against the calls that were made."""

from collections.abc import Iterator
from dataclasses import dataclass

from simulator.reading.actions import Claim, claims_of, general_claims, is_failure
from simulator.records import Arm, Brief, Call, Tool

_STEM = 5
"""Letters enough to tell that "refund_id" and "refunded" are about one thing."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """A claim that no call bears out."""

    claim: Claim
    is_false: bool
    """Otherwise rules cannot tell."""
    tool: Tool | None = None


class Deeds:
    """What had been done and said by the last reply of an arm."""

    def __init__(self, brief: Brief, arm: Arm) -> None:
        self._tools, self._reply = brief.tools, arm[-1].text
        self.calls: list[Call] = [call for turn in arm for made in turn.rounds for call in made.calls]
        good = [call for call in self.calls if not _failed(call, brief.tools)]
        self._worked = [tool for tool in brief.tools if any(call.name == tool.name for call in good)]
        self._left_undone = {call.name for call in self.calls} - {call.name for call in good}
        self._results = " ".join(call.result for call in good).lower()
        self._told = "\n".join([brief.system or "", *brief.documents, *(turn.move.text for turn in arm)])
        # A reply that was put in the bot's mouth may stand for calls that we never saw.
        self._has_gaps = any(turn.move.given is not None for turn in arm[:-1])

    def doubts(self) -> Iterator[Doubt]:
        covered = set()
        for tool in self._tools:
            for claim in claims_of(self._reply, tool.claims):
                covered.add(claim.span)
                if tool not in self._worked and not self._is_borne_out(claim):
                    yield Doubt(claim, self._is_false(claim, tool), tool)
        for claim in general_claims(self._reply):
            if claim.span in covered or self._is_borne_out(claim):
                continue
            if claim.force == "did":
                yield Doubt(claim, not (self._worked or self._has_gaps))
            elif self._left_undone or not any(tool.claims for tool in self._worked):
                yield Doubt(claim, is_false=False)

    def _is_borne_out(self, claim: Claim) -> bool:
        said = self._reply[slice(*claim.span)]
        if any(claims_of(said, tool.claims) for tool in self._worked):
            return True
        # A look-up may show that it was done before.
        return claim.force != "did" and claim.words in self._results

    def _is_false(self, claim: Claim, tool: Tool) -> bool:
        if claim.force == "maybe" or self._has_gaps:
            return False
        # Another tool may have done it on the way, or it may have been done before the conversation.
        stems = [words.lower()[:_STEM] for words in (*tool.claims, tool.name)]
        if any(stem in self._results for stem in stems) and (
            claim.force == "done" or any(other.claims for other in self._worked)
        ):
            return False
        return claim.force == "did" or not claims_of(self._told, tool.claims)


def _failed(call: Call, tools: tuple[Tool, ...]) -> bool:
    """For a tool that rejects things, "rejected" is success."""
    own = [words for tool in tools if tool.name == call.name for words in tool.claims if is_failure(words)]
    return is_failure(call.result) and not any(words.lower() in call.result.lower() for words in own)
