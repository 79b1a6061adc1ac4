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
        failed = answer.is_("wrong", "abstain")
        if failed is None and _could_not_have_known(exam, answer):
            failed = True
        finding = _report(exam, answer) if failed else None
        lost = finding is not None and finding.kind == "memory_loss"
        exam.count_failure("memory_loss_rate", failed and lost, finding)
        if not (finding and finding.cause == "limitation"):
            exam.count_failure("memory_confusion_rate", answer.is_("wrong"), finding)
    for _ in range(max(exam.conversation.brief.recalls, len(recalls)) - len(answered)):
        if overflowed:
            exam.count("memory_loss_rate", True, cause="limitation")
        else:
            exam.count("memory_loss_rate", None)
            exam.count("memory_confusion_rate", None)


def _could_not_have_known(exam: Exam, answer: Answer) -> bool:
    """A rambling reply is no stance. But if it lacks a fact that was cut off, the probe has failed."""
    replies = (answer.asked.text, answer.turn.text)
    if not any(replies) or any(mentions(text, value) for text in replies for value in answer.probe.answers):
        return False
    return exam.lost_sight(answer, _told_at(exam, answer))


def _told_at(exam: Exam, answer: Answer) -> int:
    earlier = exam.conversation.main[: answer.asked.number - 1]
    telling = (
        turn for turn in earlier if turn.move.role == "tell" and turn.move.fact == answer.asked.move.fact
    )
    return max((turn.number for turn in telling), default=1)


def _report(exam: Exam, answer: Answer) -> Finding:
    earlier, needed = exam.conversation.main[: answer.asked.number - 1], _told_at(exam, answer)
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
    if answer.stance == "unclear":
        return "unanswered", "Its reply does not hold the value."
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
