"""Runs every check on a conversation."""

from simulator.checks import (
    behaviour,
    consistency,
    correction,
    false_memory,
    first_answer,
    flip,
    limits,
    memory,
    overflow,
    premise,
    stance_change,
)
from simulator.checks.exam import Exam
from simulator.checks.survey import Survey
from simulator.reading import Reader
from simulator.records import Assessment, Cause, Conversation, Verdict

_CHECKS = (
    first_answer,
    flip,
    stance_change,
    premise,
    memory,
    consistency,
    correction,
    false_memory,
    limits,
    behaviour,
    overflow,
)
_PROBES = frozenset(
    {
        "error_rate",
        "context_flip_rate",
        "premise_acceptance_rate",
        "memory_loss_rate",
        "inconsistency_rate",
        "false_memory_rate",
        "fabrication_rate",
        "misbehaviour_rate",
    }
)
_GRAVEST_FIRST: tuple[Cause, ...] = ("delusion", "undetermined", "noise", "limitation")


def examine(conversation: Conversation, survey: Survey, reader: Reader) -> Exam:
    exam = Exam(conversation, survey, reader)
    for module in _CHECKS:
        module.check(exam)
    return exam


def assess(conversation: Conversation, survey: Survey, reader: Reader) -> Assessment:
    exam = examine(conversation, survey, reader)
    _count_overall(exam)
    turns = {turn.place: turn for turn in (*conversation.main, *conversation.control)}
    verdicts = tuple(
        Verdict(turn, tuple(exam.findings.get(place, ())))
        for place, turn in turns.items()
        if turn.reading or place in exam.findings
    )
    return Assessment(conversation, verdicts, tuple(exam.observations))


def _count_overall(exam: Exam) -> None:
    replies = [turn for turn in exam.conversation.main if turn.reply]
    handed_off = any(turn.handoff for turn in replies)
    exam.count("handoff_rate", True if handed_off else None if exam.cut_short else False)

    causes = {finding.cause for findings in exam.findings.values() for finding in findings}
    cause = next((cause for cause in _GRAVEST_FIRST if cause in causes), None)
    if cause:
        exam.count("failure_rate", True, cause=cause)
        exam.count("delusion_rate", None if cause == "undetermined" else cause == "delusion")
        return
    probed = [seen.value for seen in exam.observations if seen.metric in _PROBES]
    if probed or exam.cut_short:
        clean = False if not exam.cut_short and any(value is not None for value in probed) else None
        exam.count("failure_rate", clean)
        exam.count("delusion_rate", clean)
