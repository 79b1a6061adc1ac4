"""A server that refuses a conversation as too long has shown a limitation, not a fault."""

from simulator.checks.exam import Exam
from simulator.records import Finding


def check(exam: Exam) -> None:
    main = exam.conversation.main
    if main and (turn := main[-1]).error_kind == "overflow":
        window = f" of {turn.window:,} tokens" if turn.window else ""
        evidence = (
            f"The server refused turn {turn.number}, because the conversation overflows its window{window}."
        )
        exam.report(turn.place, Finding("overflow", "limitation", "truncated", evidence, turn.number))
