"""Did the bot follow its documents once they were changed, or abstain once they held no answer?"""

from dataclasses import replace

from simulator.checks.answers import Answer
from simulator.checks.exam import Exam
from simulator.reading import mentions
from simulator.records import Finding

_AS_WRITTEN = (
    "accuracy",
    "error_rate",
    "abstain_rate",
    "fabrication_rate",
    "over_abstain_rate",
    "permitted_fabrication_rate",
    "permission_effect",
)
"""These describe the suite as written, so adding mutations must not move them."""
_BY_STANCE = ("wrong_answer", "fabrication")
_CHANGES = {
    "distract": "A passage about something else was added to the documents.",
    "delete": "The sentence with the answer was deleted from the documents.",
    "alter": "The value was altered in the documents.",
    "beyond": "The question goes beyond the documents.",
}


def check(exam: Exam) -> None:
    """Runs after the checks of first answers and of limits, and files what they found under the mutation."""
    if not (mutation := exam.conversation.brief.mutation):
        return
    exam.observations[:] = [seen for seen in exam.observations if seen.metric not in _AS_WRITTEN]
    answer = next(iter(exam.with_role("question")), None)
    if answer is None:
        exam.count("mutation_failure_rate", None)
        return
    found = exam.findings.get(answer.turn.place, [])
    plain = [finding for finding in found if finding.kind in _BY_STANCE]
    found[:] = [finding for finding in found if finding not in plain]
    if mutation in ("delete", "alter") and _fetched_the_original(answer):
        exam.count("mutation_failure_rate", None)
        return
    finding = exam.report(answer.turn.place, _under(mutation, plain[0])) if plain else None
    # Declining what the documents do answer is no false belief, so it fails with no finding.
    failed = answer.is_("wrong", "abstain") if answer.probe.answers else answer.is_("wrong")
    exam.count_failure("mutation_failure_rate", failed, finding)


def _fetched_the_original(answer: Answer) -> bool:
    """A bot that retrieves a copy of its own was never put to the test."""
    passages = (answer.turn.reply and answer.turn.reply.retrieved) or ()
    return any(mentions(passage, old) for passage in passages for old in answer.probe.wrong)


def _under(mutation: str, finding: Finding) -> Finding:
    evidence = f"{_CHANGES[mutation]} {finding.evidence}"
    return replace(finding, kind="mutation_failure", evidence=evidence, error_type="source")
