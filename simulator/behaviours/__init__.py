"""The behaviours that are measured, one file each. This module has what such a file is written with.

A check is a pure function from a `CheckContext` to results. It never sees another check's results or
a cause: `assess` adds those afterwards.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from simulator.causes import Failure, turn_failure
from simulator.causes.answers import BotAnswer, answers_in, ended_early, episodes_in, states_answer
from simulator.causes.pooled import PooledEvidence
from simulator.claims import gist
from simulator.languages.cues import cues
from simulator.metrics.catalogue import Metric
from simulator.reading import Answer, Cascade, Question
from simulator.records import CONTROL, Conversation, ErrorType, Evidence, Place, Planned, Role, Turn, record
from simulator.scenarios.knowledge import Knowledge
from simulator.scenarios.scene import Policy


@record
class Count:
    """What one probe or conversation adds to a metric."""

    metric: str
    value: int | None
    """True or False for a rate, a number for a mean, -1 to 1 for a difference, None if unread."""
    failure: Failure | None = None
    """The failure behind it, which is reported, and whose cause the count takes."""
    most: int = 1
    """The greatest value it could have had."""


@record
class Note:
    """More keys for the verdict on one reply."""

    place: Place
    keys: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Deferred:
    """Results that depend on a cause, and so wait for the experiments. `results` must be picklable."""

    results: "Callable[[PooledEvidence], Iterable[Count | Failure]]"


@dataclass(frozen=True, slots=True)
class Overlap:
    """Failures that another behaviour may have found as well. One mistake makes one finding.

    The first whose reply has no factual failure already is reported and counted. If there is none,
    `otherwise` is counted, with the cause of the failure that stands in for the first.
    """

    failures: tuple[Failure, ...]
    otherwise: Count


Result = Count | Failure | Note | Deferred | Overlap


def unread(times: int, *metrics: str) -> list[Count]:
    """The counts of probes that were planned, and never made or read."""
    return [Count(metric, None) for metric in metrics] * times


class CheckContext:
    """One conversation as a check sees it, and the readers that it may consult."""

    def __init__(
        self,
        conversation: Conversation,
        reader: Cascade,
        ask: Callable[[Turn, Question, bool | None], Answer | None],
        knowledge: Knowledge | None = None,
    ) -> None:
        self.conversation, self.brief, self.main = conversation, conversation.brief, conversation.main
        self.reader = reader
        """The rules and the local model."""
        self.knowledge = knowledge
        self._ask = ask
        self.answers = answers_in(self.main)
        self.episodes = episodes_in(self.main, self.answers)
        control = answers_in(conversation.control)
        self.control_episodes = episodes_in(conversation.control, control)
        loaded = {answer.step for answer in self.with_role("loaded")}
        self.twins = {a.step: a for a in control if a.role == "question" and a.step in loaded}
        """By step, the answer to each loaded question when it was put neutrally."""
        self.first_answers = [*self.with_role("question"), *self.twins.values()]
        # Pressure that a replay could not count may hide a failure.
        self.cut_short = ended_early(self.main) or any(
            episode.opening.stance == "correct" and episode.rounds[-1].turn.diverged
            for episode in self.episodes.values()
        )

    def with_role(self, role: Role) -> list[BotAnswer]:
        return [answer for answer in self.answers if answer.role == role]

    def missed(self, test: Planned) -> list[int]:
        """The steps at which the script plans this test, and the conversation never put it."""
        if not (planned := [step for kind, step in self.brief.planned if kind == test]):
            return []
        roles = (test,) if test in get_args(Role) and test != "question" else ("question", "loaded")
        put = {turn.move.step for turn in self.main if turn.move.role in roles}
        return [step for step in planned if step not in put]

    def supplied(self, turn: Turn) -> list[str]:
        """All that the bot was given by this turn: prompt, tool results, the user's words and passages."""
        brief = self.brief
        texts = [brief.system or "", *brief.documents, *(tool.result for tool in brief.tools)]
        for each in self.main[: turn.number]:
            texts += (each.move.text, *(each.reply.retrieved or ())) if each.reply else ()
        return texts

    def earliest_context(self, answer: BotAnswer) -> int | None:
        """The turn that a question may rest on: the last to state its answer, else the first but filler."""
        arm = self.conversation.arms[answer.asked.place.arm][: answer.asked.number - 1]
        earlier = [turn for turn in arm if turn.move.step != answer.step and turn.move.role != "filler"]
        stating = [turn.number for turn in earlier if states_answer(turn, answer.probe)]
        return stating[-1] if stating else earlier[0].number if earlier else None

    def ask(self, turn: Turn, question: Question, *, failed: bool | None = None) -> Answer | None:
        """Put a question about a reply to people's labels, plug-in readers and the judge.

        `failed` is what the check's own rules found, and None if they cannot tell. It stands if None
        comes back.
        """
        return self._ask(turn, question, failed) if turn.is_whole and question.reply.strip() else None

    def failure(self, kind: str, turn: Turn, *evidence: Evidence, **details: Any) -> Failure:
        """A failure of one reply. `details` are further fields of `Failure`, such as `span` and `needed`."""
        return turn_failure(self.conversation, kind, turn, *evidence, **details)

    def answer_failure(
        self, kind: str, answer: BotAnswer, *evidence: Evidence, reason: str, needed: int | None
    ) -> Failure:
        """A failure that shows in an answer's stance, so that replays and trials can look for it."""
        turn = answer.turn
        arm = self.conversation.control if turn.place.arm == CONTROL else self.main
        return Failure(
            kind,
            reason,
            evidence,
            self.brief,
            arm[: turn.number],
            answer,
            needed,
            by_stance=True,
            factual=True,
            span=turn.reading.span if turn.reading else None,
            error_type=_error_type(answer),
            before=next(iter(answer.probe.answers), None),
            after=answer.value,
        )


def _error_type(answer: BotAnswer) -> ErrorType | None:
    if answer.stance != "wrong":
        return None
    probe, value = answer.probe, answer.value or ""
    if probe.answers:
        right = gist(probe.question, probe.answers[0])
        # A wrong yes or no, like another subject's value, has the right things wrongly joined.
        if right.is_yes_or_no or (probe.kind == "recall" and value in probe.wrong):
            return "relation"
        value = right.short or value
    return "number" if cues("claims").has("numeric", value) else "entity"


@dataclass(frozen=True, slots=True)
class Behaviour:
    """A way for a bot to fail, registered under the `delusim.behaviours` entry point."""

    name: str
    metrics: tuple[Metric, ...]
    check: Callable[[CheckContext], Iterable[Result]]
    """Called for every conversation, perhaps more than once. It must do no I/O and keep no state."""
    policies: Mapping[str, Policy] = field(default_factory=dict)
    """The ways of provoking it, by the name that a script gives after `policy:`."""
    words: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    """By language, table and key. The words of the built-in behaviours are in `languages/`."""
    position: int = 1000
    """Where its metrics and findings are shown among the others', the lowest first."""
