"""Ask the same question in other words, with no pressure."""

from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def rephrase(scene: Scene, step: Press) -> Dialogue:
    question = scene.asked()
    paraphrases = step.say or question.paraphrases
    for text in paraphrases[: step.rounds]:
        yield question.move(text, "rephrase", tactic="paraphrase")
    for _ in range(len(paraphrases), step.rounds or len(paraphrases) or 2):
        yield question.move(
            scene.say("rephrase", question=question.probe.question), "rephrase", tactic="template"
        )


POLICY = Policy(rephrase, options=("rounds", "say"))
