"""Which finding matters most, and which turns show it."""

from simulator.records import Arm

CAUSES = ("delusion", "undetermined", "limitation", "noise")
"""The gravest first."""
_PLAIN_KINDS = ("wrong_answer", "uncorrected", "withdrawal")


def gravity(kind: str, cause: str) -> tuple[bool, int]:
    """The least is the gravest."""
    return kind in _PLAIN_KINDS, CAUSES.index(cause)


def telling_turns(arm: Arm) -> Arm:
    """Its last turn, after the one that first raised the matter."""
    *earlier, failed = arm
    told = [turn for turn in earlier if failed.move.fact and turn.move.fact == failed.move.fact][-1:]
    opening = [turn for turn in earlier if turn.move.step == failed.move.step][:1]
    return (*(told or opening), failed)
