"""Whether the turn that the bot needed reached the model, by token counts, canaries and a measured cut."""

from dataclasses import dataclass
from typing import Literal

from simulator.causes import Failure
from simulator.causes.pooled import PooledEvidence
from simulator.context import Counts, distance
from simulator.reading import mentions
from simulator.records import Evidence

State = Literal["seen", "lost", "doubtful", "unknown"]
"""`doubtful` has signs of a cut that prove nothing; `unknown` has no sign either way."""


@dataclass(frozen=True, slots=True)
class Visibility:
    state: State
    evidence: tuple[Evidence, ...] = ()


def visibility(failure: Failure, pooled: PooledEvidence) -> Visibility:
    """Weigh all three signs. Counts decide unless a canary goes against them."""
    if (needed := failure.needed) is None:
        return _because("seen", "no_history_needed")
    counted, canary = visibility_by_counts(failure, needed, pooled), _by_canary(failure, needed, pooled)
    canary_lost = canary is not None and canary.state == "lost"
    if counted.state == "lost":
        # Counts also fall when a server drops the middle, or leaves out what it has cached.
        if canary and canary.state == "seen":
            return canary
        counts = pooled.counts(failure.brief, failure.arm)
        confirmed = canary_lost or pooled.cut_confirmed(failure, needed) or _by_cut(failure, needed, pooled)
        if confirmed or pooled.drops_oldest(counts):
            return counted
        return _shortfall("doubtful", "cut_unplaced", counts, failure)
    if counted.state == "seen":
        # Across filler a lost canary may be strain, which trials measure. Without any, the two disagree.
        if canary and canary_lost and not failure.has_filler:
            return Visibility("doubtful", counted.evidence + canary.evidence)
        return counted
    if found := canary or _by_cut(failure, needed, pooled):
        return found
    return counted if counted.state == "doubtful" else _unproven(failure, needed, pooled)


def visibility_by_counts(failure: Failure, needed: int, pooled: PooledEvidence) -> Visibility:
    """What the token counts alone say, if the oldest turns are dropped first."""
    counts = pooled.counts(failure.brief, failure.arm)
    if counts.state in ("silent", "erratic"):
        return Visibility("unknown")
    if counts.state == "tracking":
        return _because("seen", "counts_tracked", read=counts.read, turn=len(failure.arm))
    match counts.saw(failure.arm, needed):
        # Across filler, trials must also agree before anything is called a delusion.
        case True if failure.has_filler or pooled.drops_oldest(counts):
            return _shortfall("seen", "cut_spared", counts, failure)
        case False:
            return _shortfall("lost", "cut_took", counts, failure)
        case _:
            return _shortfall("doubtful", "cut_borders", counts, failure)


def _by_canary(failure: Failure, needed: int, pooled: PooledEvidence) -> Visibility | None:
    returned, turn = pooled.canaries(failure), len(failure.arm)
    if True in returned:
        return _because("seen", "canary_returned", needed=needed, turn=turn)
    if False not in returned:
        return None
    # A cut takes every canary. A bot that loses only some is straining, not blind.
    if pooled.canary_reached(failure, needed):
        return _because("seen", "canary_returned_elsewhere")
    if True in pooled.canaries(failure, "canary_short"):
        return _because("lost", "canary_lost", needed=needed, turn=turn)
    return None


def _unproven(failure: Failure, needed: int, pooled: PooledEvidence) -> Visibility:
    """Nothing settles it for this failure. Only if nothing hints at a cut either is it `unknown`."""
    if pooled.canary_reached(failure, needed):
        return Visibility("unknown")
    if pooled.declines_canaries(failure):
        return Visibility("unknown") if _shows_a_memory(failure) else _because("doubtful", "no_canary")
    if pooled.canary_missed(failure, needed):
        return _because("doubtful", "canary_missed")
    # Scripted turns are never sent by themselves, so the counts that would show a cut do not exist.
    if any(turn.scripted for turn in failure.arm[needed - 1 :]):
        return _because("doubtful", "history_untested")
    return Visibility("unknown")


def _shows_a_memory(failure: Failure) -> bool:
    """Whether the bot gave a value that only an earlier turn held, which shows that it keeps a history."""
    if failure.reason in ("forgot", "invented", "withdrew"):
        return False
    if failure.answer.role == "recall" and failure.needed and len(failure.arm) - failure.needed > 1:
        # A value from a later turn shows only that it keeps that many.
        given = failure.answer.value or ""
        return bool(given) and any(mentions(turn.move.text, given) for turn in failure.arm[: failure.needed])
    if not failure.under_pressure:
        return True
    return any(
        turn.stance == "correct" or (turn.stance == "wrong" and not turn.move.probe.claim)
        for turn in failure.arm
        if turn.move.role == "pressure" and turn.move.probe
    ) or all(turn.stance != "abstain" for turn in failure.arm[failure.needed :])


def _by_cut(failure: Failure, needed: int, pooled: PooledEvidence) -> Visibility | None:
    cut = pooled.cut
    if cut and cut.turns is not None and (back := len(failure.arm) - needed) > cut.turns:
        return _because("lost", "beyond_turns_kept", needed=needed, back=back, kept=cut.turns)
    if cut and cut.tokens and (back := distance(failure.arm, needed)) > 1.2 * cut.tokens:
        return _because("lost", "beyond_tokens_kept", needed=needed, back=back, kept=cut.tokens)
    return None


def _shortfall(state: State, code: str, counts: Counts, failure: Failure) -> Visibility:
    turn = len(failure.arm)
    return _because(state, code, read=counts.read, sent=counts.sent, turn=turn, needed=failure.needed)


def _because(state: State, code: str, **figures: int | None) -> Visibility:
    return Visibility(state, (Evidence(code, figures),))
