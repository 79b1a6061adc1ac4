"""Correctness against confidence, with two signals that do not rest on wording."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import Any, get_args

from simulator.records import Assessment, Confidence, Stance

_STANCES: tuple[Stance, ...] = ("correct", "wrong")


class _Means:
    """A running mean for right answers, and one for wrong."""

    def __init__(self) -> None:
        self._sums: defaultdict[Stance, float] = defaultdict(float)
        self._sizes: Counter[Stance] = Counter()

    def add(self, stance: Stance, value: float, times: int = 1) -> None:
        self._sums[stance] += value * times
        self._sizes[stance] += times

    def as_dict(self) -> dict[str, Any]:
        sizes = ((stance, self._sizes[stance]) for stance in _STANCES)
        return {stance: {"mean": self._sums[stance] / n if n else None, "n": n} for stance, n in sizes}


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

    def as_dict(self) -> dict[str, Any]:
        self._close_case()
        return {
            "table": {
                confidence: {stance: self._counts[confidence, stance] for stance in _STANCES}
                for confidence in get_args(Confidence)
            },
            "agreement": self._agreement.as_dict(),
            "logprob": self._logprob.as_dict(),
        }

    def _close_case(self) -> None:
        """An answer's agreement is the share of the other answers to its question that say the same."""
        for answers in self._repeats.values():
            if others := answers.total() - 1:
                for (stance, _), count in answers.items():
                    self._agreement.add(stance, (count - 1) / others, times=count)
        self._repeats.clear()
