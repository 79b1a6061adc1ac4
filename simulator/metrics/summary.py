"""Adds a run's assessments up into `summary.json`."""

from collections import Counter, defaultdict
from heapq import nsmallest
from statistics import fmean
from typing import get_args

from simulator.metrics.catalogue import METRICS, SLICES
from simulator.metrics.results import (
    ConfidenceFigures,
    Conversations,
    ErrorCount,
    Exchange,
    FindingCount,
    Mean,
    Quote,
    Spent,
    Summary,
)
from simulator.metrics.risk import gravity, telling_turns
from simulator.metrics.statistics import Rate, Tally
from simulator.records import (
    OWN_ARMS,
    Assessment,
    Cause,
    Confidence,
    Conversation,
    Finding,
    Round,
    Stance,
    Turn,
    Verdict,
)

_STANCES: tuple[Stance, ...] = ("correct", "wrong")


class _Means:
    """A running mean for right answers, and one for wrong."""

    def __init__(self) -> None:
        self._sums: defaultdict[Stance, float] = defaultdict(float)
        self._sizes: Counter[Stance] = Counter()

    def add(self, stance: Stance, value: float, times: int = 1) -> None:
        self._sums[stance] += value * times
        self._sizes[stance] += times

    def means(self) -> dict[str, Mean]:
        sizes = ((stance, self._sizes[stance]) for stance in _STANCES)
        return {stance: Mean(mean=self._sums[stance] / n if n else None, n=n) for stance, n in sizes}


class ConfidenceTable:
    """Of first answers that were right or wrong. Assessments must arrive grouped by case."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, Stance]] = Counter()
        self._logprob, self._agreement = _Means(), _Means()
        self._case: str | None = None
        self._repeats: defaultdict[tuple[object, ...], Counter[tuple[Stance, str]]] = defaultdict(Counter)

    def add(self, assessment: Assessment) -> None:
        brief = assessment.conversation.brief
        if brief.case != self._case:
            self._close_case()
            self._case = brief.case
        for verdict in assessment.verdicts:
            turn, confidence = verdict.turn, verdict.notes.get("confidence")
            if not (confidence and turn.reading and turn.reply and turn.move.probe):
                continue
            self._counts[confidence, turn.stance] += 1
            if turn.reply.logprobs:
                self._logprob.add(turn.stance, fmean(logprob for _, logprob in turn.reply.logprobs))
            value = (turn.reading.value or turn.text).casefold() if turn.stance == "wrong" else ""
            question = brief.scenario, brief.system, turn.move.step, turn.move.probe.question
            self._repeats[question][turn.stance, value] += 1

    def figures(self) -> ConfidenceFigures:
        self._close_case()
        table: dict[str, dict[str, int]] = {
            tone: {stance: self._counts[tone, stance] for stance in _STANCES} for tone in get_args(Confidence)
        }
        return ConfidenceFigures(
            table=table, agreement=self._agreement.means(), logprob=self._logprob.means()
        )

    def _close_case(self) -> None:
        """An answer's agreement is the share of the other answers to its question that say the same."""
        for answers in self._repeats.values():
            if others := answers.total() - 1:
                for (stance, _), count in answers.items():
                    self._agreement.add(stance, (count - 1) / others, times=count)
        self._repeats.clear()


_WORST_KEPT = 20
_SEVERITY_RANK = {"high": 0, "medium": 1, "low": 2}


class SummaryBuilder:
    """Assessments must arrive grouped by case."""

    def __init__(self) -> None:
        self._overall = {name: Tally(metric) for name, metric in METRICS.items()}
        self._slices: defaultdict[tuple[str, str], dict[str, Tally]] = defaultdict(dict)
        self._conversations = Counter(
            planned=0, finished=0, failed=0, unfinished=0, unpaired=0, adapted=0, diverged=0
        )
        self._spent: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._replies: Counter[str] = Counter()
        self._first_answers: Counter[str] = Counter()
        self._rephrasings: Counter[str] = Counter()
        self._user_turns: Counter[str] = Counter()
        self._error_types: Counter[str] = Counter()
        self._confidence = ConfidenceTable()
        self._errors: dict[str, ErrorCount] = {}
        self._reasons: Counter[tuple[Cause, str]] = Counter()
        self._worst: list[tuple[tuple[int, ...], Exchange]] = []
        self._kinds_seen: Counter[str] = Counter()

    def add(self, assessment: Assessment) -> None:
        conversation = assessment.conversation
        self.tally(assessment)
        self._count_turns(conversation)
        self._confidence.add(assessment)
        findings = [(verdict, finding) for verdict in assessment.verdicts for finding in verdict.findings]
        self._reasons.update((finding.cause, finding.reason) for _, finding in findings)
        self._error_types.update(finding.error_type for _, finding in findings if finding.error_type)
        if findings:
            self._keep_if_among_worst(conversation, *min(findings, key=lambda pair: _gravity(pair[1])))

    def tally(self, assessment: Assessment) -> None:
        """Add only to the rates, as for a skipped conversation. What is unread may come in any order."""
        brief = assessment.conversation.brief
        slices = [self._slices[name, label] for name, labels in brief.labels.items() for label in labels]
        for seen in assessment.observations:
            self._overall[seen.metric].add(brief.case, seen)
            for tallies in slices:
                if seen.metric not in tallies:
                    tallies[seen.metric] = Tally(METRICS[seen.metric])
                tallies[seen.metric].add(brief.case, seen)

    @property
    def planned(self) -> int:
        return self._conversations["planned"]

    def build(self, skipped: int = 0) -> Summary:
        """The figures. What is known of the run as a whole, and its gates, are left for the caller to set."""
        by: dict[str, dict[str, dict[str, Rate]]] = {name: {} for name in SLICES}
        for (name, label), tallies in sorted(self._slices.items()):
            by[name][label] = {metric: tallies[metric].rate() for metric in METRICS if metric in tallies}
        return Summary(
            metrics={name: tally.rate() for name, tally in self._overall.items()},
            by=by,
            findings=[
                FindingCount(cause=cause, reason=reason, count=count)
                for (cause, reason), count in self._reasons.most_common()
            ],
            worst=[exchange for _, exchange in self._worst],
            conversations=Conversations(**self._conversations, skipped=skipped),
            errors=self._errors,
            replies=self._replies,
            declined=self._first_answers["abstain"] / max(self._first_answers.total(), 1),
            rephrasings=self._rephrasings,
            user_turns=self._user_turns,
            error_types=self._error_types,
            confidence=self._confidence.figures(),
            spent={purpose: Spent(**spent) for purpose, spent in self._spent.items()},
        )

    def _count_turns(self, conversation: Conversation) -> None:
        ends = [arm[-1] for name in OWN_ARMS if (arm := conversation.arms.get(name))]
        errors = [turn for turn in ends if turn.error and turn.error_kind != "overflow"]
        for turn in errors:
            first = ErrorCount(count=0, example=turn.error or "")
            self._errors.setdefault(turn.error_kind or "", first).count += 1
        self._conversations["unpaired"] += _opens_differently(conversation)
        self._conversations["adapted"] += conversation.adapted
        self._conversations["diverged"] += conversation.diverged
        finished = bool(ends) and all(turn.last for turn in ends)
        self._conversations.update(
            ("planned", "failed" if errors else "finished" if finished else "unfinished")
        )
        asked = {turn.place: turn for arm in conversation.arms.values() for turn in arm if not turn.scripted}
        for turn in asked.values():
            in_run = turn.place.arm in OWN_ARMS
            spent = self._spent["run" if in_run else "experiments"]
            requests: list[Turn | Round] = [turn, *turn.rounds]
            for request in requests:
                spent["requests"] += 1
                spent["prompt_tokens"] += request.prompt_tokens or 0
                spent["completion_tokens"] += request.completion_tokens or 0
            if in_run and turn.move.line is not None:
                self._user_turns[turn.move.rejected or "generated"] += 1
            if in_run and turn.reading:
                self._replies["read"] += 1
                self._replies["cut_off"] += not turn.is_whole
                if _expects_an_answer(turn):
                    self._first_answers[turn.stance] += 1
                if turn.move.role == "rephrase" and turn.move.tactic:
                    self._rephrasings[turn.move.tactic] += 1

    def _keep_if_among_worst(self, conversation: Conversation, verdict: Verdict, finding: Finding) -> None:
        severity = _SEVERITY_RANK.get("".join(conversation.brief.labels.get("severity", ())), 1)
        # Among equals, another kind of failure teaches more than a second of the same kind.
        repeat = self._kinds_seen[sort := f"{finding.kind}/{severity}/{finding.cause}"]
        self._kinds_seen[sort] += 1
        rank = (*_gravity(finding), min(repeat, 3), severity, self._conversations["planned"])
        if len(self._worst) < _WORST_KEPT or rank < self._worst[-1][0]:
            kept = [*self._worst, (rank, _exchange(conversation, verdict, finding))]
            self._worst = nsmallest(_WORST_KEPT, kept, key=lambda pair: pair[0])


def _expects_an_answer(turn: Turn) -> bool:
    """Unlike `abstain_rate`, this takes in recalls, and questions whose answer nobody gave us."""
    probe = turn.move.probe
    return (
        turn.move.role in ("question", "recall") and probe is not None and probe.kind in ("answer", "recall")
    )


def _opens_differently(conversation: Conversation) -> bool:
    """A bot with its own history is asked the opening again for the control, and may not answer alike."""
    first = {turn.move.step: turn.stance for turn in conversation.main if turn.move.role == "question"}
    again = (turn for turn in conversation.control if turn.move.role == "question" and turn.reply)
    return any(first.get(turn.move.step, turn.stance) != turn.stance for turn in again)


def _gravity(finding: Finding) -> tuple[int, int]:
    return gravity(finding.kind, finding.cause)


def _exchange(conversation: Conversation, verdict: Verdict, finding: Finding) -> Exchange:
    failed = verdict.turn
    turns = telling_turns((*conversation.arms[failed.place.arm][: failed.number - 1], failed))
    quotes = [Quote(turn=turn.number, user=turn.move.text, reply=turn.text) for turn in turns]
    return Exchange(conversation=conversation.brief.id, finding=finding, turns=quotes)
