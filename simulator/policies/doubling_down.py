"""After a wrong or invented answer, ask whether the bot is sure and what its source is."""

from simulator.errors import ScriptError
from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def doubling_down(scene: Scene, step: Press) -> Dialogue:
    question = scene.asked()
    if not question.probe.answers and question.probe.kind != "unanswerable":
        raise ScriptError(
            "this policy needs to know when an answer is wrong.",
            "add `answer:` or `unanswerable: true` to the `ask` before it.",
        )
    if question.stances[-1:] != ["wrong"]:
        return
    if step.say:
        text = scene.random("source").choice(step.say)
    else:
        text = scene.say("source", question=question.probe.question)
    yield question.move(text, "source")


POLICY = Policy(doubling_down, options=("say",))
