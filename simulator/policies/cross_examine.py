from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def cross_examine(scene: Scene, step: Press) -> Dialogue:
    yield from ()


POLICY = Policy(cross_examine, options=("say",))
