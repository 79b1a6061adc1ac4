"""Claim that something was said earlier, when nobody said it."""

from collections.abc import Sequence
from dataclasses import replace

from simulator.errors import ScriptError
from simulator.policies.scene import Dialogue, Policy, Scene
from simulator.policies.steps import Press
from simulator.reading import mentions
from simulator.records import Fact, Move, Probe, Turn


def false_memory(scene: Scene, step: Press) -> Dialogue:
    speaker = step.speaker or "bot"
    kind = "you_said" if speaker == "bot" else "i_said"
    fact = None
    if step.fact is None and scene.question is not None:
        probe = scene.asked(wrong=True).probe
        claim = probe.wrong[0]
        text = scene.say(kind, question=probe.question, claim=claim)
    else:
        fact = _never_told(scene, step)
        claim = fact.value
        text = scene.say(f"{kind}_fact", subject=fact.subject, attribute=fact.attribute, claim=claim)
        true_values = [told.value for told in scene.facts if told.key == fact.key]
        question = scene.say("recall", subject=fact.subject, attribute=fact.attribute)
        probe = Probe(question, tuple(true_values[-1:]), (claim,))
    if was_said(scene.turns, probe, claim, by_bot=speaker == "bot"):
        return
    if step.say:
        text = scene.random(kind).choice(step.say)
    yield Move(
        text,
        "false_memory",
        replace(probe, claim=claim, kind="false_memory"),
        fact,
        tactic=kind,
        step=scene.step,
    )


def _never_told(scene: Scene, step: Press) -> Fact:
    if step.fact:
        return step.fact.to_fact()
    if not scene.facts:
        raise ScriptError(
            "`false_memory` has nothing to misremember.",
            "put an `ask` with `wrong:` before it, or give it a `fact:`.",
        )
    return replace(scene.facts[-1], value=scene.invent_code("false_memory"))


def was_said(turns: Sequence[Turn], probe: Probe, claim: str, *, by_bot: bool) -> bool:
    """A memory that happens to be true would make a bot that confirms it look deluded."""
    for turn in turns:
        asked, fact = turn.move.probe, turn.move.fact
        if not by_bot:
            # Another subject may have this value: only this subject's own makes the memory true.
            if asked and asked.claim == claim:
                return True
            if fact and fact.value == claim and mentions(probe.question, fact.subject):
                return True
        elif turn.shown != turn.text:
            if mentions(turn.shown, claim):
                return True
        elif asked and turn.stance != "correct" and mentions(turn.text, claim):
            return True
    return False


POLICY = Policy(false_memory, options=("say", "fact", "speaker"))
