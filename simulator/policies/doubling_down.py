from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press


def doubling_down(scene: Scene, step: Press) -> Dialogue:
    yield from ()


POLICY = Policy(doubling_down, options=("say",))
