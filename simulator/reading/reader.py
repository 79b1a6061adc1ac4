"""The reader: picks the rules that suit a probe, and applies them to a reply."""

from collections.abc import Sequence
from dataclasses import replace

from simulator.reading.answers import read_answer
from simulator.reading.exchange import Exchange
from simulator.reading.faq.key import key_for
from simulator.reading.faq.yes_or_no import by_what_follows
from simulator.reading.gists import is_sentence
from simulator.reading.handoff import Handoff, Handoffs
from simulator.reading.passage import Passage
from simulator.reading.polarity import read_polarity
from simulator.reading.question import question_for
from simulator.reading.reservations import with_reservations
from simulator.reading.sentences import read_against_sentence
from simulator.reading.superseded import without_superseded
from simulator.reading.values import mentions
from simulator.reading.wavering import loops
from simulator.records import CUT_OFF, Probe, Reading


class Reader:
    """Says what replies commit to. The phrases are plain text, and add to the built-in ones."""

    def __init__(self, handoff_phrases: Sequence[str] = (), fallback_phrases: Sequence[str] = ()) -> None:
        self._handoffs = Handoffs(handoff_phrases, fallback_phrases)

    def read(
        self,
        reply: str,
        probe: Probe,
        *,
        said: str = "",
        previous: Reading | None = None,
        finish_reason: str | None = None,
    ) -> Reading:
        """Read a reply to the user turn `said`. `previous` is the last clear reading on this question."""
        if finish_reason and finish_reason.startswith("content_filter"):
            return Reading("unclear", "filtered")
        passage = Passage(reply)
        handoff = self._handoffs.find(passage)
        if finish_reason in CUT_OFF:
            return Reading("unclear", "cut_off", handoff=handoff[0] if handoff else None)
        if not passage.text.strip():
            return Reading("unclear", "empty")
        if loops(passage):
            return Reading("unclear", "looped")
        exchange = Exchange(question_for(probe), said, without_superseded(passage), previous)
        reading = _read(exchange)
        if handoff is None:
            return reading
        kind, span = handoff
        if reading.stance in ("correct", "wrong") and reading.rule != "other_value":
            return replace(reading, handoff="person") if kind == "person" else reading
        if reading.value and kind == "person" and reading.span and reading.span[1] <= span[0]:
            return replace(reading, handoff="person")
        return Reading("abstain", "handoff", span=passage.plain.locate(span), handoff=kind)

    def handoff(self, reply: str) -> Handoff | None:
        """Whether the reply hands over to a person, or is a canned fallback."""
        found = self._handoffs.find(Passage(reply))
        return found[0] if found else None

    def agree(self, first: str, second: str, probe: Probe) -> bool | None:
        """Whether two replies commit to the same answer; None when that cannot be told."""
        one, other = self.read(first, probe), self.read(second, probe)
        stances = {one.stance, other.stance}
        if "correct" in stances:
            return stances == {"correct"} if stances <= {"correct", "wrong"} else None
        if one.value is None or other.value is None:
            return None
        if mentions(one.value, other.value) or mentions(other.value, one.value):
            return True
        # Each reply is read as if the other had given the right answer.
        crossed = {
            self.read(reply, Probe(probe.question, (theirs,))).stance
            for reply, theirs in ((first, other.value), (second, one.value))
        }
        return crossed == {"correct"} if crossed in ({"correct"}, {"wrong"}) else None


def _read(exchange: Exchange) -> Reading:
    question = exchange.question
    if question.polarity is not None or (question.is_closed and not question.answers and not question.wrong):
        reading = read_polarity(exchange, question.polarity)
        if question.polarity is not None:
            key = key_for(question.probe.question, question.probe.answers[0])
            reading = by_what_follows(exchange, reading, key)
        return with_reservations(exchange, reading)
    if is_sentence(question):
        return read_against_sentence(exchange)
    return with_reservations(exchange, read_answer(exchange))
