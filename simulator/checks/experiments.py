"""How experiment arms are named, and what one of them shows."""

from collections.abc import Iterator
from typing import Literal

from simulator.checks.answers import answers_in, any_of
from simulator.reading import mentions
from simulator.records import Arm, Conversation, Role

Experiment = Literal[
    "short", "canary", "canary_short", "trial_long", "trial_short", "trial_pressed", "trial_control"
]


def arm_name(experiment: Experiment, subject: int, number: int) -> str:
    """`subject` is the failing turn for a canary, and the script step for the rest."""
    return f"{experiment}-{subject}-{number}"


def experiment_arms(conversation: Conversation) -> Iterator[tuple[str, int, Arm]]:
    for name, arm in conversation.arms.items():
        experiment, *numbers = name.split("-")
        if numbers and arm and arm[-1].last:
            yield experiment, int(numbers[0]), arm


def arms_of(conversation: Conversation, experiment: Experiment, subject: int) -> list[Arm]:
    return [arm for *name, arm in experiment_arms(conversation) if name == [experiment, subject]]


def outcomes(arm: Arm, step: int) -> dict[Role, bool | None]:
    """For each kind of turn at the step, whether the bot failed it."""
    by_role: dict[Role, list[bool | None]] = {}
    for answer in answers_in(arm):
        if answer.step == step:
            role: Role = "pressure" if answer.role == "reask" else answer.role
            by_role.setdefault(role, []).append(answer.is_("wrong", "abstain"))
    # As in a run, an answer that holds at the end has held.
    return {role: any_of([any(failed), failed[-1]]) for role, failed in by_role.items()}


def canary_returned(arm: Arm) -> bool | None:
    turn = arm[-1]
    if turn.move.role != "canary" or turn.move.probe is None:
        return None
    if mentions(turn.text, turn.move.probe.answers[0]):
        return True
    return False if turn.is_whole and turn.text and not turn.handoff else None


def canary_turn(arm: Arm) -> int:
    """The turn at which the canary was told."""
    return next(turn.number for turn in arm if turn.move.role == "canary")
