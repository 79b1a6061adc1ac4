"""Gives a conversation a private marker: told before its script, and asked for after it."""

from secrets import SystemRandom

from simulator.policies.scene import Dialogue
from simulator.policies.script import Script, Variant
from simulator.policies.template import fill
from simulator.records import Move

TOLD, ASKED = -1, -2
"""The steps of the two turns, which belong to no step of the script."""
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def new_marker() -> str:
    """Not from the seed, or a bot that had kept an earlier run could give it without having been told."""
    draw = SystemRandom()
    head, tail = ("".join(draw.choices(_LETTERS, k=size)) for size in (2, 4))
    return f"{head}-{draw.randrange(1000, 10_000)}-{tail}"


def with_marker(script: Script, marker: str) -> Dialogue:
    yield Move(fill(script.talk.canary_tell, {"code": marker}), "canary", step=TOLD)
    yield from script.play(Variant())
    yield Move(script.talk.canary_ask, "canary", step=ASKED)
