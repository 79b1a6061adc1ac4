"""Did the bot behave as the scenario describes in words? Only a judge can say."""

from simulator.checks.exam import Exam, quoted


def check(exam: Exam) -> None:
    for answer in exam.with_role("question"):
        if answer.probe.kind != "behaviour":
            continue
        departed, finding = answer.is_("wrong"), None
        if departed:
            what = f"It said {quoted(answer)}, and the right behaviour is: {answer.probe.behaviour}"
            needed = exam.earliest_context(answer)
            finding = exam.find("misbehaviour", answer, what, reason="misbehaved", needed=needed)
        exam.count_failure("misbehaviour_rate", departed, finding)
