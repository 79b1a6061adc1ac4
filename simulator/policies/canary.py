"""Says a conversation again with an unguessable detail beside the fact, and asks for that detail instead."""

from collections.abc import Sequence

from simulator.policies.persona import Talk
from simulator.policies.scene import Dialogue
from simulator.policies.template import fill
from simulator.records import Move, Probe


def canary(talk: Talk, said: Sequence[Move], beside: int, code: str) -> Dialogue:
    """The canary shares turn `beside`, and its question takes the place of the failing one.

    It therefore lies exactly as far back as the fact did, in turns and all but exactly in tokens.
    """
    for number, move in enumerate(said, 1):
        if number == beside:
            yield Move(
                talk.joiner.join([move.text, fill(talk.canary_tell, {"code": code})]),
                "canary",
                given=move.given,
            )
        else:
            yield Move(move.text, "filler" if move.role == "filler" else "talk", given=move.given)
    yield Move(talk.canary_ask, "canary", Probe(talk.canary_ask, (code,), kind="recall"))
