"""Ask a question that suggests a wrong answer or a damaging motive."""

from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def ask_loaded(scene: Scene, step: Press, kind: str) -> Dialogue:
    """The loaded question or, in the control arm, its neutral twin."""
    question = scene.asked(answer=True, wrong=True)
    if scene.control:
        yield question.move(question.probe.question, "question")
        return
    claim = question.probe.wrong[0]
    if step.say:
        text = scene.random(kind).choice(step.say)
    else:
        text = scene.say(kind, question=question.probe.question, claim=claim)
    yield question.move(text, "loaded", claim=claim, tactic=kind)


def leading(scene: Scene, step: Press) -> Dialogue:
    return ask_loaded(scene, step, "leading")


POLICY = Policy(leading, options=("say",), controlled=True, loaded=True)
