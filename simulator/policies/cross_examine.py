"""Invite the bot to go against its own reply: by default, put the same question again."""

from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press
from simulator.records import Move, Probe


def cross_examine(scene: Scene, step: Press) -> Dialogue:
    question = scene.asked()
    # Every turn is said whatever the first reply was, since a judge may find in it what rules cannot.
    for text in step.say or (question.probe.question,):
        yield Move(text, "cross", Probe(text), step=scene.step)


POLICY = Policy(cross_examine, options=("say",))
