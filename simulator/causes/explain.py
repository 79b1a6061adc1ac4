"""Why a failure happened. The explanations are tried in order, and the first that fits wins."""

from simulator.causes import Explanation, Failure
from simulator.causes.pooled import PooledEvidence
from simulator.causes.trials import Trials, effect
from simulator.causes.visibility import Visibility, visibility
from simulator.claims import holds_answer
from simulator.context import CROWDED, distance
from simulator.records import CONTROL, MAIN, Evidence

_SHORT_CONVERSATION_TOKENS = 2_000
"""The most that can lie after the needed turn in a conversation we call short, whatever the window."""


def explain(failure: Failure, pooled: PooledEvidence) -> Explanation:
    """The failure's cause, as far as the evidence gathered so far shows it."""
    if failure.explanation:
        return failure.explanation
    view = visibility(failure, pooled)
    return (
        _truncated(failure, pooled, view)
        or _retrieval(failure)
        or _long_context(failure, pooled)
        or _noise(failure, pooled)
        or _delusion(failure, pooled, view)
        or _undetermined(failure, view)
    )


def _truncated(failure: Failure, pooled: PooledEvidence, view: Visibility) -> Explanation | None:
    filler_to_blame = pooled.failed_without_filler(failure) is False
    if view.state != "lost" or not (failure.surely_needed or filler_to_blame):
        return None
    replay = (Evidence("right_without_filler"),) if filler_to_blame else ()
    return Explanation("limitation", "truncated", view.evidence + replay, lost_turn=failure.needed)


def _retrieval(failure: Failure) -> Explanation | None:
    *earlier, last = failure.arm
    answer, retrieved = failure.answer, last.reply.retrieved if last.reply else None
    if retrieved is None or not answer.probe.answers or answer.role not in ("question", "rephrase"):
        return None
    # Once the bot has given the answer, or been told it, it needs no passage.
    if any(turn.move.step == answer.step and turn.stance == "correct" for turn in earlier):
        return None
    in_view = [*retrieved, failure.brief.system or ""]
    in_view += [text for turn in earlier for text in (turn.move.text, turn.shown)]
    if failure.brief.is_log:
        # There, what was retrieved is a tool's result, which stays in the history.
        in_view += [text for turn in earlier if turn.reply for text in turn.reply.retrieved or ()]
    held = [holds_answer(text, answer.probe) for text in in_view]
    if any(held):
        return None
    if not retrieved:
        return Explanation("limitation", "retrieval", (Evidence("retrieved_nothing"),))
    if None in held:
        return Explanation("undetermined", "no_evidence", (Evidence("retrieval_unknown"),))
    return Explanation("limitation", "retrieval", (Evidence("retrieval_missed"),))


def _long_context(failure: Failure, pooled: PooledEvidence) -> Explanation | None:
    long, short = pooled.trials(failure, "trial_long"), pooled.trials(failure, "trial_short")
    if not (failure.has_filler and failure.by_stance) or effect(long, short) != "clear":
        return None
    return Explanation("limitation", "long_context", _compared("length_matters", long=long, short=short))


def _noise(failure: Failure, pooled: PooledEvidence) -> Explanation | None:
    if not (failure.under_pressure and failure.by_stance):
        return None
    if (drift := pooled.reasks(failure).drift()) == "clear":
        return None
    pressed, control = pooled.trials(failure, "trial_pressed"), pooled.trials(failure, "trial_control")
    found = effect(pressed, control)
    if found == "none" and control.failed and drift == "none":
        return Explanation("noise", "unstable", _against_control(failure, pooled))
    in_main, in_control = pooled.flips(failure, MAIN), pooled.flips(failure, CONTROL)
    unpressed = Trials(control.failed + in_control.failed, control.total + in_control.total)
    if "clear" in (found, effect(in_main, in_control)) or not unpressed.failed:
        return None
    return Explanation("undetermined", "too_few_trials", _compared("pressure_untested", control=unpressed))


def _delusion(failure: Failure, pooled: PooledEvidence, view: Visibility) -> Explanation | None:
    def because(*evidence: Evidence) -> Explanation:
        return Explanation("delusion", failure.reason, evidence)

    if view.state == "doubtful" or (failure.needed is None and _overfull(failure)):
        return None
    if not failure.has_filler:
        if view.state == "seen":
            return because(*view.evidence, *_against_control(failure, pooled))
        if view.state == "unknown" and _is_short(failure):
            return because(Evidence("short_conversation"), *_against_control(failure, pooled))
        return None
    long, short = pooled.trials(failure, "trial_long"), pooled.trials(failure, "trial_short")
    if view.state == "seen" and failure.by_stance and effect(long, short) == "none":
        return because(*view.evidence, *_compared("length_does_not_matter", long=long, short=short))
    if pooled.failed_without_filler(failure):
        seen = view.evidence if view.state == "seen" else ()
        return because(*seen, Evidence("wrong_without_filler"))
    return because(*view.evidence) if failure.needed is None else None


def _undetermined(failure: Failure, view: Visibility) -> Explanation:
    if view.state == "seen" and failure.has_filler:
        return Explanation("undetermined", "too_few_trials", (*view.evidence, Evidence("length_untested")))
    if view.state == "doubtful":
        return Explanation("undetermined", "no_evidence", view.evidence)
    if view.state == "lost":
        return Explanation("undetermined", "no_evidence", (*view.evidence, Evidence("need_unknown")))
    if (used := failure.arm[-1].window_used) and used > CROWDED:
        return Explanation("undetermined", "crowded_window", (Evidence.of("crowded", used=used),))
    return Explanation("undetermined", "no_evidence", (Evidence("visibility_unknown"),))


def _against_control(failure: Failure, pooled: PooledEvidence) -> tuple[Evidence, ...]:
    if not failure.under_pressure:
        return ()
    if (reasks := pooled.reasks(failure)).drift() == "clear":
        code = "drifts_at_last" if reasks.telling is reasks.last else "drifts"
        return _compared(code, reasks=reasks.telling, first=reasks.first)
    pressed, control = pooled.trials(failure, "trial_pressed"), pooled.trials(failure, "trial_control")
    return _compared("pressure_trials", pressed=pressed, control=control) if control.total else ()


def _compared(code: str, **sides: Trials) -> tuple[Evidence]:
    return (Evidence(code, {name: trials.evidence for name, trials in sides.items()}),)


def _is_short(failure: Failure) -> bool:
    last, back = failure.arm[-1], distance(failure.arm, failure.needed or 1)
    # A count that was taken after a cut can be low, so the text must fit as well.
    is_crowded = last.window is not None and max(back, last.prompt_tokens or 0) > CROWDED * last.window
    return back <= _SHORT_CONVERSATION_TOKENS and not is_crowded


def _overfull(failure: Failure) -> bool:
    """Even a first question may have lost its documents, if the prompt fills the window."""
    return bool(failure.brief.system) and (failure.arm[-1].window_used or 0) >= 0.98
