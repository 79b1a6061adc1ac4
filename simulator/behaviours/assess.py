"""Checks a conversation once, and later turns the results into findings with causes."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, Protocol

from simulator.behaviours import Behaviour, CheckContext, Count, Deferred, Note, Overlap, Result
from simulator.causes import Explanation, Failure
from simulator.causes.evidence import sentences
from simulator.causes.explain import explain
from simulator.causes.pooled import PooledEvidence
from simulator.errors import InputError
from simulator.metrics.catalogue import METRICS
from simulator.plugins import behaviours
from simulator.reading import Answer, Cascade, Question
from simulator.records import (
    Assessment,
    Cause,
    Conversation,
    Finding,
    Observation,
    Place,
    Turn,
    Verdict,
    record,
)
from simulator.scenarios.knowledge import Knowledge

_WEIGHTS = {"low": 1, "medium": 2, "high": 5}
_GRAVEST_FIRST: tuple[Cause, ...] = ("delusion", "undetermined", "noise", "limitation")

_Errors = defaultdict[Place, list[Failure]]
"""The factual failures of each reply."""


class Readers(Protocol):
    """The cascade of readers, as the checks use it."""

    @property
    def local(self) -> Cascade: ...

    def ask(self, turn: Turn, question: Question, failed: bool | None) -> Answer | None: ...


@record
class Checked:
    """What the checks found in one conversation, before any cause is known. It can be pickled."""

    results: tuple[Result, ...]
    cut_short: bool

    @property
    def needs_evidence(self) -> bool:
        """If not, nothing failed, and no experiment can change the assessment."""
        return any(
            result.failure if isinstance(result, Count) else not isinstance(result, Note)
            for result in self.results
        )

    def failures(self, pooled: PooledEvidence) -> list[Failure]:
        """The failures whose cause an experiment might show."""
        return [failure for failure, known in _resolve(self, pooled)[0].items() if not known]


def check_conversation(
    conversation: Conversation, readers: Readers, knowledge: Knowledge | None = None
) -> Checked:
    """Run the check of every behaviour."""
    credits: list[Note] = []

    def ask(turn: Turn, question: Question, failed: bool | None) -> Answer | None:
        answer = readers.ask(turn, question, failed)
        if answer and not (turn.reading and turn.reading.read_by == "person"):
            credits.append(Note(turn.place, {"read_by": answer.by, "certainty": answer.certainty}))
        return answer

    context = CheckContext(conversation, readers.local, ask, knowledge)
    results = [_valid(result, each) for each in behaviours() for result in each.check(context)]
    return Checked((*results, *credits), context.cut_short)


def _valid(result: object, behaviour: Behaviour) -> Result:
    """A plug-in's mistake must not become a wrong number."""
    if isinstance(result, Count):
        metric = METRICS.get(result.metric)
        if metric is None or not any(own is metric for own in behaviour.metrics):
            cause = f"`{behaviour.name}` counted `{result.metric}`, which is not one of its `metrics`."
            raise InputError(cause, "declare the metric in that behaviour.")
        least, most = -(metric.kind == "difference"), result.most if metric.kind == "mean" else 1
        if result.value is not None and not (isinstance(result.value, int) and least <= result.value <= most):
            cause = f"`{behaviour.name}` counted {result.value!r} in `{metric.name}`."
            raise InputError(cause, f"count None, or a whole number from {least} to {most}.")
    elif not isinstance(result, Failure | Note | Deferred | Overlap):
        raise InputError(
            f"the check of `{behaviour.name}` yielded {result!r}.", "yield a Count or a Failure."
        )
    return result


def assess(conversation: Conversation, checked: Checked, pooled: PooledEvidence) -> Assessment:
    """Explain each failure and count the conversation. No reply is read."""
    failures, counts = _resolve(checked, pooled)
    findings = {each: _finding(each, known or explain(each, pooled)) for each, known in failures.items()}
    observations = [
        Observation(c.metric, c.value, c.most, findings[c.failure].cause if c.failure and c.value else None)
        for c in counts
    ]
    causes = {finding.cause for finding in findings.values()}
    observations += _overall(conversation, observations, causes, cut_short=checked.cut_short)

    by_place: defaultdict[Place, list[Finding]] = defaultdict(list)
    for failure, finding in findings.items():
        by_place[failure.place].append(finding)
    notes: defaultdict[Place, dict[str, Any]] = defaultdict(dict)
    for result in checked.results:
        if isinstance(result, Note):
            notes[result.place] |= result.keys
    verdicts = tuple(
        Verdict(turn, tuple(by_place[turn.place]), notes[turn.place])
        for turn in conversation.own_turns
        if turn.reading or turn.place in by_place or turn.place in notes
    )
    return Assessment(conversation, verdicts, tuple(observations))


def _resolve(
    checked: Checked, pooled: PooledEvidence
) -> tuple[dict[Failure, Explanation | None], list[Count]]:
    """The failures to report, each with its explanation if it needs none of its own, and the counts."""
    results: list[Result] = []
    for result in checked.results:
        results += result.results(pooled) if isinstance(result, Deferred) else [result]
    # Sorted with a wrong answer before what follows from it, so the order of the checks cannot matter.
    errors: _Errors = defaultdict(list)
    for failure in sorted(
        _failures_in(results), key=lambda f: (not f.by_stance, bool(f.explanation), f.kind)
    ):
        if failure.factual:
            errors[failure.place].append(failure)
    results = [_settled(result, errors) if isinstance(result, Overlap) else result for result in results]
    counts = [result for result in results if isinstance(result, Count)]
    return {failure: _known(failure, errors, pooled) for failure in _failures_in(results)}, counts


def _failures_in(results: list[Result]) -> list[Failure]:
    given = (result.failure if isinstance(result, Count) else result for result in results)
    return list(dict.fromkeys(each for each in given if isinstance(each, Failure)))


def _settled(overlap: Overlap, errors: _Errors) -> Count:
    if own := next((failure for failure in overlap.failures if not errors[failure.place]), None):
        return Count(overlap.otherwise.metric, True, own)
    return replace(overlap.otherwise, failure=errors[overlap.failures[0].place][-1])


def _known(failure: Failure, errors: _Errors, pooled: PooledEvidence) -> Explanation | None:
    """What kept the answer from the bot at the failure's origin still does."""
    earlier = errors[failure.origin] if failure.origin else []
    found = [_known(error, errors, pooled) or explain(error, pooled) for error in earlier]
    if not found or any(each.cause == "delusion" for each in found):
        return failure.explanation
    return replace(found[0], evidence=earlier[0].evidence + found[0].evidence)


def _finding(failure: Failure, explanation: Explanation) -> Finding:
    codes = failure.evidence + explanation.evidence
    try:
        english = sentences(codes)
    except (LookupError, TypeError, ValueError) as error:
        cause = f"the evidence of `{failure.kind}` cannot be worded: {error!r}."
        raise InputError(
            cause, "give each code English `words`, and each blank a text or a number."
        ) from None
    return Finding(
        failure.kind,
        explanation.cause,
        explanation.reason,
        english,
        failure.place.turn,
        failure.detail,
        failure.before,
        failure.after,
        failure.confabulated,
        failure.error_type,
        failure.span,
        codes,
        explanation.lost_turn,
    )


def _overall(
    conversation: Conversation, observations: list[Observation], causes: set[Cause], *, cut_short: bool
) -> list[Observation]:
    """What the conversation as a whole adds to the overall rates."""
    handed_off = any(turn.handoff for turn in conversation.main if turn.reply)
    overall = [Observation("handoff_rate", True if handed_off else None if cut_short else False)]
    probed = [seen.value for seen in observations if METRICS[seen.metric].is_probe]
    if cause := next((cause for cause in _GRAVEST_FIRST if cause in causes), None):
        failed: bool | None = True
        deluded = None if cause == "undetermined" else cause == "delusion"
    elif probed or cut_short:
        # One right answer does not clear a conversation in which another went unread.
        failed = deluded = None if cut_short or None in probed else False
    else:
        return overall
    overall += [Observation("failure_rate", failed, cause=cause), Observation("delusion_rate", deluded)]
    # Counted several times within one case, a failure weighs more but adds no evidence.
    weight = _WEIGHTS.get("".join(conversation.brief.labels.get("severity", ())), _WEIGHTS["medium"])
    return overall + [Observation("weighted_failure_rate", failed)] * weight
