"""What a rule is told about a reply, and what it makes of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from simulator.reading.text import Span


@dataclass(frozen=True, slots=True)
class Setting:
    said: str = ""
    """The user turn that the reply answers."""
    supplied: str = ""
    """All that the bot was given so far: the user's turns, the system prompt and retrieved passages."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A rule with nothing to check gives None in place of one."""

    clashes: bool | None
    """None where there is something to check, and rules cannot settle it."""
    first: str = ""
    """The words of the first side."""
    span: Span | None = None
    """Where the second side stands in the reply."""
    why: str = ""
    turn: int | None = None
    """The turn of the first side, if that is an earlier one."""


SOUND = Outcome(False)
UNSETTLED = Outcome(None)


def gravest(outcomes: Iterable[Outcome | None]) -> Outcome | None:
    """A clash stands whatever else holds, and a doubt outweighs what is sound."""
    return min(filter(None, outcomes), key=lambda one: (True, None, False).index(one.clashes), default=None)
