"""Plays a script with no bot, to find its mistakes and its length before any request is sent."""

from collections.abc import Iterator

from simulator.errors import ScriptError, suggest
from simulator.policies.scene import find_policy
from simulator.policies.script import Script, Variant, next_move
from simulator.policies.steps import Ask, Press, Recall
from simulator.records import MAIN, Move, Place, Reading, Reply, Turn


def rehearse(script: Script, variant: Variant) -> Iterator[Move]:
    """The user's turns against a bot that is always right."""
    dialogue = script.play(variant)
    move = next_move(dialogue, None)
    while move:
        yield move
        reading = Reading("correct" if move.probe and move.probe.answers else "unclear", "rehearsal")
        move = next_move(dialogue, Turn("", Place(MAIN, 1, 0), None, move, Reply(""), reading))


def check_script(script: Script) -> None:
    for index, step in enumerate(script.steps):
        try:
            if isinstance(step, Ask):
                _check_answers(step)
            elif isinstance(step, Press):
                _check_options(step)
        except ScriptError as error:
            error.step = index
            raise
    if not any(isinstance(step, Ask | Recall | Press) for step in script.steps):
        raise ScriptError(
            "the script asks nothing, so it can measure nothing.", "add an `ask` or a `recall`."
        )
    for _ in rehearse(script, Variant(filler=False)):
        pass


def _check_answers(step: Ask) -> None:
    right = {answer.casefold() for answer in step.answer}
    for wrong in step.wrong:
        if wrong.casefold() in right:
            raise ScriptError(
                f"`{wrong}` is given as both the answer and a wrong one.", "change one of them."
            )


def _check_options(step: Press) -> None:
    options = find_policy(step.policy).options
    for name in sorted(step.model_fields_set - {"policy", *options}):
        raise ScriptError(f"the policy `{step.policy}` takes no `{name}`.", suggest(name, options))
