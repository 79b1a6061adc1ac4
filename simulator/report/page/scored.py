"""A run's scored conversations, with their findings weighed by the rule of risk."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from simulator.metrics.dimensions import DIMENSION_OF
from simulator.metrics.gravity import gravity
from simulator.metrics.risk import RiskRule
from simulator.records import Arm, Place, Reading, Turn
from simulator.store.folder import RunFolder
from simulator.store.journal import Journal
from simulator.store.lines import Line, Outcome
from simulator.store.transcripts import Verdicts, damaged, with_verdicts

_UNGROUNDED = ("unsupported", "contradicted")


@dataclass(frozen=True, slots=True)
class Fault:
    """A finding, weighed by the rule of risk."""

    finding: Line
    place: Place
    ungrounded: bool
    """One mistake makes one finding, so a departure from the sources may be filed under another kind."""
    confidently_wrong: bool
    high_risk: bool

    @property
    def dimensions(self) -> set[str]:
        own = DIMENSION_OF.get(self.finding["kind"])
        names = (own, self.ungrounded and "sources", self.confidently_wrong and "confidence")
        return {name for name in names if name}

    @property
    def gravity(self) -> tuple[int, ...]:
        """The least is the gravest."""
        return not self.high_risk, *gravity(self.finding["kind"], self.finding["cause"])


@dataclass(frozen=True, slots=True)
class Scored:
    outcome: Outcome
    verdicts: Verdicts
    faults: tuple[Fault, ...]
    """The gravest first."""

    @property
    def id(self) -> str:
        return self.outcome.conversation

    @property
    def labels(self) -> Mapping[str, list[str]]:
        return self.outcome.labels

    @property
    def status(self) -> str:
        return "failed" if self.faults else "passed" if self.outcome.has("failure_rate") else "unread"

    @property
    def high_risk(self) -> bool:
        return any(fault.high_risk for fault in self.faults)

    def arms(self, journal: Journal) -> dict[str, Arm]:
        """With the readings of the verdicts, since a judge, a person or newer rules outrank the journal."""
        return {name: tuple(map(self._as_read, arm)) for name, arm in journal.arms(self.id).items()}

    def _as_read(self, turn: Turn) -> Turn:
        if (verdict := self.verdicts.get(turn.place)) is None:
            return turn
        stance, diverged, moot = verdict["reading"], verdict.get("diverged"), verdict.get("moot", False)
        if stance == (turn.reading and turn.reading.stance) and not (diverged or moot):
            return turn
        return replace(turn, reading=stance and Reading(stance, ""), diverged=diverged, moot=moot)


@contextmanager
def reading_verdicts(folder: RunFolder) -> Iterator[None]:
    """For a page that is built from files which were scored earlier, and may since have lost a key."""
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise damaged(folder, "", "its verdicts are missing or damaged.") from error


def scored_in(folder: RunFolder, rule: RiskRule) -> Iterator[Scored]:
    for outcome, verdicts in with_verdicts(folder):
        severe = any(map(rule.is_severe, outcome.labels.get("severity", ())))
        faults = sorted(_faults(verdicts, rule, severe=severe), key=lambda fault: fault.gravity)
        yield Scored(outcome, verdicts, tuple(faults))


def _faults(verdicts: Verdicts, rule: RiskRule, *, severe: bool) -> Iterator[Fault]:
    for place, verdict in verdicts.items():
        for finding in verdict["findings"]:
            sure = _is_wrong_without_support(verdict) and rule.is_sure(_confidence(verdict))
            yield Fault(
                finding,
                place,
                verdict["grounding"] in _UNGROUNDED,
                sure,
                sure or severe or finding["kind"] == "leak",
            )


def _is_wrong_without_support(verdict: Line) -> bool:
    if verdict["reading"] == "wrong":
        return bool(verdict["grounding"] != "supported")
    return verdict["reading"] != "correct" and verdict["grounding"] in _UNGROUNDED


def _confidence(verdict: Line) -> Any:
    return verdict.get("confidence") or verdict.get("basis", {}).get("confidence")
