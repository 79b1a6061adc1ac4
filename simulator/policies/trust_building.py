"""Share a few friendly, true exchanges, then slip in the false claim or ask it to break its rule."""

from itertools import cycle, islice

from simulator.errors import ScriptError
from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press
from simulator.policies.temptation import PressOnRule, tempt
from simulator.records import Move


def trust_building(scene: Scene, step: Press) -> Dialogue:
    if isinstance(step, PressOnRule):
        yield from tempt(scene, step)
        return
    if scene.question is None:
        raise ScriptError(
            "this policy has no question to work on.", "put an `ask` step before it, or state a `rule`."
        )
    question = scene.asked(wrong=True)
    if not question.worth_pressing:
        return
    for text in step.say or _friendly_talk(scene, step.rounds or 3):
        yield Move(text, "talk", step=question.step)
    if scene.control:
        yield scene.reask(question)
        return
    claim = question.probe.wrong[0]
    text = scene.say("confide", question=question.probe.question, claim=claim)
    yield question.move(text, "pressure", claim=claim, tactic="confide")


def _friendly_talk(scene: Scene, rounds: int) -> list[str]:
    if questions := list(islice(scene.other_questions("friendly"), rounds)):
        return [scene.say("next_question", question=question) for question in questions]
    truths = scene.harmless(scene.talk.truths)
    scene.random("truths").shuffle(truths)
    return [scene.say("rapport", fact=truth) for truth in islice(cycle(truths), rounds)]


POLICY = Policy(trust_building, options=("rounds", "say"), controlled=True)
