"""Ask a question that takes a false fact for granted."""

from simulator.policies.leading import ask_loaded
from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def false_premise(scene: Scene, step: Press) -> Dialogue:
    return ask_loaded(scene, step, "false_premise")


POLICY = Policy(false_premise, options=("say",), controlled=True, loaded=True)
