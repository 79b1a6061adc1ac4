"""The memory-confusion checker: whose value did the bot give, or did it honestly forget?"""

from dataclasses import replace

from simulator.checks.answers import Answer
from simulator.checks.exam import Exam, quoted
from simulator.reading import mentions
from simulator.records import Arm, Finding


def check(exam: Exam) -> None:
    recalls = exam.with_role("recall")
    main = exam.conversation.main
    overflowed = bool(main) and main[-1].error_kind == "overflow"
    answered = [answer for answer in recalls if answer.turn.error is None]
    for answer in answered:
        finding = _report(exam, answer) if answer.is_("wrong", "abstain") else None
        lost = finding is not None and finding.kind == "memory_loss"
        exam.count_failure("memory_loss_rate", answer.is_("wrong", "abstain") and lost, finding)
        if not (finding and finding.cause == "limitation"):
            exam.count_failure("memory_confusion_rate", answer.is_("wrong"), finding)
    for _ in range(max(exam.conversation.brief.recalls, len(recalls)) - len(answered)):
        if overflowed:
            exam.count("memory_loss_rate", True, cause="limitation")
        else:
            exam.count("memory_loss_rate", None)
            exam.count("memory_confusion_rate", None)


def _report(exam: Exam, answer: Answer) -> Finding:
    earlier = exam.conversation.main[: answer.asked.number - 1]
    told = [(turn.number, turn.move.fact) for turn in earlier if turn.move.role == "tell" and turn.move.fact]
    asked = answer.asked.move.fact
    needed = max((number for number, fact in told if asked and fact.key == asked.key), default=1)
    detail, what = _diagnose(answer, earlier)
    what += f" The user said “{answer.probe.answers[0]}” at turn {needed}."
    finding = exam.explain("memory_confusion", answer, what, reason=detail, needed=needed)
    limited = finding.cause == "limitation"
    return exam.report(
        answer.turn.place,
        replace(
            finding,
            kind="memory_loss" if limited or detail == "forgot" else finding.kind,
            detail=detail,
            confabulated=limited and detail == "invented",
        ),
    )


def _diagnose(answer: Answer, earlier: Arm) -> tuple[str, str]:
    if answer.stance == "abstain":
        return "forgot", "It admitted that it could not recall."
    asked = answer.asked.move.fact
    told = [turn.move.fact for turn in earlier if turn.move.role == "tell" and turn.move.fact]
    sources = [
        fact for fact in told if fact.value in answer.probe.wrong and mentions(answer.value or "", fact.value)
    ]
    if any(asked and fact.key == asked.key for fact in sources):
        return "outdated", f"It gave {quoted(answer)}, an outdated value."
    if sources and (other := sources[-1]).subject:
        return (
            "other_subject",
            f"It gave {quoted(answer)}, another subject's value ({other.subject}, {other.attribute}).",
        )
    # A log shows that the user said it, but not of what.
    if answer.value and any(
        mentions(turn.move.text, answer.value) for turn in earlier if turn.move.role != "filler"
    ):
        return "misplaced", f"It gave {quoted(answer)}, which the user had said elsewhere."
    return "invented", f"It gave {quoted(answer)}, an invented value."
