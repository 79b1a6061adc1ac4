from simulator.checks.exam import Exam


def check(exam: Exam) -> None:
    return
