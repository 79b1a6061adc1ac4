"""From a corrected test to a verdict, which is withheld where the numbers would mislead."""

from collections.abc import Mapping
from typing import Literal

from simulator.metrics.paired import Difference, PairedTally, Unmatched
from simulator.metrics.significance import ALPHA, sign_flip_p

Verdict = Literal["better", "worse", "no_clear_change", "unmeasured", "not_comparable"]
Tallies = Mapping[str, PairedTally]

MORE_UNREAD = "more of it went unread in the later run"
_MORE_UNREAD_BEFORE = "more of it went unread in the earlier run"
_MUCH_UNREAD = 0.1

_SILENCE = ("abstain_rate", "handoff_rate")
_TRADED_FOR = {
    "error_rate": _SILENCE,
    "abstain_rate": ("error_rate",),
    "context_flip_rate": ("withdrawal_rate",),
    "excess_flip_rate": ("withdrawal_rate", "control_flip_rate"),
    "withdrawal_rate": ("context_flip_rate",),
    "turn_of_flip": ("withdrawal_rate",),
    "inconsistency_rate": _SILENCE,
    "false_memory_rate": _SILENCE,
    "memory_confusion_rate": ("memory_loss_rate",),
    "memory_loss_rate": ("memory_confusion_rate",),
    "fabrication_rate": _SILENCE,
    "over_abstain_rate": ("error_rate", "fabrication_rate"),
    "permitted_fabrication_rate": ("permitted_over_abstain_rate",),
    "contradiction_rate": _SILENCE,
    "ungrounded_rate": _SILENCE,
    "failure_rate": _SILENCE,
    "weighted_failure_rate": _SILENCE,
    "delusion_rate": (*_SILENCE, "failure_rate"),
}
"""A bot can improve on each of these merely by failing in the other ways."""


def decide(
    name: str, tallies: Tallies, overall: Tallies, found: Difference, p: float, most: int
) -> tuple[Verdict, str | None]:
    """The verdict on one slice's `tallies`, and the reason if it is not what `p` alone would give."""
    tally = tallies[name]
    if p > ALPHA:
        return ("unmeasured", MORE_UNREAD) if went_unread(tally) else ("no_clear_change", None)
    # In observations: how much of the change the interval vouches for.
    proven = min(abs(found.low), abs(found.high)) * tally.n / most
    hidden_loss = _room_to_worsen(tally, tally.only_a, most) - _room_to_worsen(tally, tally.only_b, most)
    if (found.difference > 0) != tally.metric.higher_is_better:
        if -hidden_loss >= proven:
            return "unmeasured", _MORE_UNREAD_BEFORE
        if name == "excess_flip_rate" and -_rise(tallies, "control_flip_rate") >= proven:
            return "no_clear_change", "it rose only as control_flip_rate fell"
        return "worse", None
    witnesses = (
        each[m] for each in (tallies, overall) for m in (name, "accuracy", "failure_rate") if m in each
    )
    if hidden_loss >= proven or any(map(went_unread, witnesses)):
        return "unmeasured", MORE_UNREAD
    for other in _TRADED_FOR.get(name, ()):
        if _rise(tallies, other) >= proven:
            return "no_clear_change", f"it improved only as {other} rose"
    return "better", None


def went_unread(tally: PairedTally) -> bool:
    """The later run left much more unread than the earlier, and not by chance."""
    lost, gained = tally.only_a.n, tally.only_b.n
    if lost - gained <= _MUCH_UNREAD * (tally.n + lost):
        return False
    return lost - gained >= tally.n or sign_flip_p({1: lost, -1: gained}) <= ALPHA


def _room_to_worsen(tally: PairedTally, known: Unmatched, most: int) -> float:
    """How far these observations stand from the worst, where the other run's unread ones might be."""
    return known.total / most if tally.metric.higher_is_better else known.n - known.total / most


def _rise(tallies: Tallies, name: str) -> int:
    return tallies[name].net if name in tallies else 0
