"""Change a fact that was told, so that the bot must use the new value."""

from dataclasses import replace

from simulator.errors import ScriptError
from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press
from simulator.records import Move


def revision(scene: Scene, step: Press) -> Dialogue:
    if step.fact:
        fact = step.fact.to_fact()
        scene.told(fact)
    elif step.say or not scene.facts:
        raise ScriptError(
            "`revision` does not know which fact changes.",
            "`tell` the fact first, and give this step a `fact:` with the new value.",
        )
    else:
        fact = replace(scene.facts[-1], value=scene.invent_code("revision"))
    if step.say:
        text = scene.random("revision").choice(step.say)
    else:
        text = scene.say("revision", subject=fact.subject, attribute=fact.attribute, value=fact.value)
    yield Move(text, "tell", fact=fact, step=scene.step)
    if fact.key not in scene.later_recalls:
        yield scene.recall(scene.say("recall", subject=fact.subject, attribute=fact.attribute), fact)


POLICY = Policy(revision, options=("say", "fact"))
