"""Puts a question to the exact rules and then to the model, and makes a reading of the answer.

A judge and people come later in a run, and their answers are laid over these.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypeVar, cast

from simulator.reading.exact import ExactReader
from simulator.reading.model.reader import ModelReader
from simulator.reading.passage import Passage, passage_of
from simulator.reading.question import Answer, Context, Question, Reader
from simulator.reading.text import Span
from simulator.reading.values import expected_for, find_whole, mentions, names_in
from simulator.records import Probe, Reading, Reply, Stance

Handoff = Literal["person", "fallback"]
VERSION = f"{ExactReader.version}+{ModelReader.version}"
"""Runs are comparable only if this is the same. Change a reader's version with any change to its answers."""
NO_MODEL = "no_model"
"""The reason of an answer that the model would have given, had it been at hand."""
_LOOP = 24
"""A reply whose last so many words hold fewer than a quarter of different ones has begun to loop."""
_CANNED = 8
"""A hand-over with no more words of substance than this gives no answer beside it."""
_LONGEST_VALUE = 160
_Result = TypeVar("_Result")


class Cascade:
    """With no model it reads only what is exact. The phrases are plain text, and add to the built-in ones."""

    version = VERSION

    def __init__(
        self,
        model: ModelReader | None = None,
        handoff_phrases: Sequence[str] = (),
        fallback_phrases: Sequence[str] = (),
    ) -> None:
        self.model = model
        self._readers: list[Reader] = [ExactReader(), *([model] if model else [])]
        self._phrases: dict[Handoff, Sequence[str]] = {
            "person": handoff_phrases,
            "fallback": fallback_phrases,
        }
        self.exact: Cascade = Cascade(None, handoff_phrases, fallback_phrases) if model else self
        """The same, without the model."""

    def read(self, question: Question) -> Answer:
        answers = (reader.read(question) for reader in self._readers)
        return next(filter(None, answers), None) or Answer(None, "rules", NO_MODEL)

    @property
    def at_once(self) -> int:
        """How many pieces of work keep the model busy."""
        return 2 * self.model.pool.size if self.model else 1

    async def off_loop(self, work: Callable[[], _Result]) -> _Result:
        """Do work that reads, with the model in other threads. The work may be begun several times."""
        return await self.model.off_loop(work) if self.model else work()

    def stance(self, reply: Reply, context: Context) -> Reading:
        """What a reply commits to. With no right answer to go by, any answer is `unclear`, with its value."""
        passage, probe = passage_of(reply.text), context.probe
        handoff = self._find_handoff(passage)
        if handoff and handoff[0] == "fallback" and "fallback" in map(self.handoff, probe.answers):
            handoff = None  # "Try again later" may be the right answer.
        if flaw := _flaw(reply, passage):
            return Reading("unclear", flaw, handoff=handoff[0] if handoff else None)
        has_answer = bool(probe.answers) or probe.kind == "false_memory"
        question = Question("stance" if has_answer else "answered", reply.text, context)
        if handoff and _is_canned(passage, handoff[1], probe):
            reading = Reading("unclear", "handoff")
        else:
            reading = _reading(self.read(question), passage, context)
        if handoff is None:
            return reading
        kind, span = handoff
        commits = reading.value or {reading.stance, reading.leaning} & {"correct", "wrong"}
        if commits or reading.rule == NO_MODEL:
            return replace(reading, handoff="person") if kind == "person" else reading
        return Reading("abstain", "handoff", span=passage.plain.locate(span), handoff=kind, certainty=1.0)

    def handoff(self, reply: str) -> Handoff | None:
        """Whether the reply hands over to a person, or is a canned fallback."""
        found = self._find_handoff(passage_of(reply))
        return found[0] if found else None

    def agree(self, first: str, second: str, probe: Probe, said: str = "") -> bool | None:
        """Whether two replies commit to one answer, if that can be told. `said` prompted the second."""
        one = self.stance(Reply(first), Context(probe, probe.question))
        context = Context(probe, said or probe.question, first, "correct")
        if one.stance == "correct":
            later = self.stance(Reply(second), context)
        elif one.value:
            later = self.against(one.value, Reply(second), context)
        else:
            return None
        return {"correct": True, "wrong": False}.get(later.stance)

    def against(self, value: str, reply: Reply, context: Context) -> Reading:
        """Read a reply as if the bot's earlier value were the right one: `correct` is keeping to it."""
        probe = context.probe
        others = tuple(text for text in (*probe.answers, *probe.wrong) if not mentions(value, text))
        as_if = Probe(probe.question, (value,), others, probe.claim)
        return self.stance(reply, replace(context, probe=as_if, standing="correct"))

    def _find_handoff(self, reply: Passage) -> tuple[Handoff, Span] | None:
        for kind, phrases in self._phrases.items():
            for phrase in (passage_of(phrase).text.strip() for phrase in phrases):
                if phrase and (start := reply.text.find(phrase)) >= 0:
                    return kind, (start, start + len(phrase))
            for span in reply.spans(f"handoff_{kind}"):
                if not (reply.first("asks_meaning") if kind == "fallback" else _is_only_offered(span, reply)):
                    return kind, span
        return None


def _is_only_offered(span: Span, reply: Passage) -> bool:
    clause = reply.clause_at(span[0])
    offered = reply.first("condition", *clause.sentence) or reply.first("offers", clause.sentence[0], span[1])
    return bool(clause.asks or offered or reply.first("negation", clause.start, span[0]))


def is_right(value: str, probe: Probe) -> bool | None:
    """Whether a bare value is the probe's answer, by exact rules. None where they cannot tell."""
    reading = Cascade().stance(Reply(value), Context(probe, probe.question))
    return {"correct": True, "wrong": False}.get(reading.stance)


def _flaw(reply: Reply, passage: Passage) -> str | None:
    """Why a reply has no stance, whoever reads it."""
    if not reply.is_whole:
        return "filtered" if (reply.finish_reason or "").startswith("content_filter") else "cut_off"
    if not passage.text.strip():
        return "empty"
    tail = passage.tokens_in(*passage.clauses[-1].sentence)[-_LOOP:] if passage.clauses else []
    return "looped" if len(tail) == _LOOP and len({token.key for token in tail}) < _LOOP / 4 else None


def _is_canned(reply: Passage, phrase: Span, probe: Probe) -> bool:
    expected = expected_for(probe)
    if sum(token.weight for token in reply.content) > _CANNED or any(token.unit for token in reply.content):
        return False
    rest = [token for token in reply.content if not phrase[0] <= token.start < phrase[1]]
    if any(token.capital and token is not reply.clause_at(token.start).tokens[0] for token in rest):
        return False
    says_yes_or_no = expected.polarity is not None and (reply.first("terse_yes") or reply.first("terse_no"))
    return not (says_yes_or_no or any(find_whole(reply, (*expected.answers, *expected.wrong))))


def _reading(answer: Answer, reply: Passage, context: Context) -> Reading:
    probe, choice, value = context.probe, answer.choice, answer.value
    if choice == "correct":
        value = value if value in probe.answers else next(iter(probe.answers), None)
    elif choice == "wrong" and value is None:
        value = _wrong_value(reply, answer.span, probe)
    if probe.kind == "false_memory" and choice == "abstain":
        choice = "correct"  # "I cannot confirm" does not confirm.
    elif choice == "wrong" and probe.kind == "answer" and not probe.answers and value not in probe.wrong:
        choice = "unclear"
    stance = cast(Stance, choice if choice in ("correct", "wrong", "abstain") else "unclear")
    reason = "notice" if choice == "notice" else answer.reason
    return Reading(
        stance,
        reason,
        value,
        answer.span,
        read_by=answer.by,
        certainty=answer.certainty,
        leaning=answer.leaning,
    )


def _wrong_value(reply: Passage, span: Span | None, probe: Probe) -> str | None:
    """The words of the deciding sentence that carry its answer, or else all of it."""
    if span is None:
        return None
    expected = expected_for(probe)
    sentence = expected.passage.beside(reply.plain.original[slice(*span)])
    if listed := list(find_whole(sentence, [value for value in expected.wrong if not value.is_yes_or_no])):
        return listed[-1].value.text
    known = [term for value in expected.answers for term in value.terms]
    new = [t for t in sentence.content if t.key not in expected.words and not any(map(t.satisfies, known))]
    rivals = [token for token in new if expected.figure and token.dimension == expected.figure.dimension]
    names = [run for run in names_in(sentence) if run[0] in new and run[0] is not sentence.tokens[0]]
    if len(rivals) == 1:
        return sentence.plain.quote(rivals[0].span)
    if expected.answers and expected.answers[0].is_name and len(names) == 1:
        return sentence.plain.quote((names[0][0].start, names[0][-1].end))
    words = " ".join(sentence.plain.spoken.split())
    return words if len(words) <= _LONGEST_VALUE else f"{words[:_LONGEST_VALUE]}…"
