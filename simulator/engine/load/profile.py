"""What a load is to send, within limits that keep a slip of the hand from flooding a host."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from simulator.errors import InputError

MOST = {"users": 1_000, "arrivals": 200}
MOST_LEVELS = 12
MOST_SECONDS = 3_600
MOST_REQUESTS = 1_000_000
MOST_OPEN = 2_000
"""Conversations under way at once. Arrivals at a bot that has stalled would pile up without end."""
_LEAST_GRACE = 10


@dataclass(frozen=True, slots=True)
class Profile:
    by: Literal["users", "arrivals"]
    levels: tuple[float, ...]
    duration: float = 30
    conversations: int | None = None
    """A level starts no more than this many."""
    think: float = 0
    stop_on_errors: float = 0.5
    max_requests: int = 100_000
    gates: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        flag, most = f"--{self.by}", MOST[self.by]
        if len(self.levels) > MOST_LEVELS:
            raise InputError(f"{flag} has {len(self.levels):,} levels.", f"give at most {MOST_LEVELS}.")
        for level in self.levels:
            if not 0 < level <= most:
                raise InputError(f"{flag} cannot be {level:g}.", f"give levels above 0, up to {most:,}.")
            if self.by == "users" and level % 1:
                raise InputError(f"{flag} cannot be {level:g}.", "give whole numbers.")
        if any(later <= earlier for earlier, later in pairwise(self.levels)):
            raise InputError(f"the levels of {flag} must rise.", f"write them like {flag} 1,8,32.")
        if not 0 < self.duration <= MOST_SECONDS:
            raise InputError(
                f"--duration cannot be {self.duration:g}.", f"give up to {MOST_SECONDS:,} seconds."
            )
        if not 0 <= self.think < self.duration:
            raise InputError(f"--think cannot be {self.think:g}.", "give fewer seconds than --duration.")
        if self.max_requests > MOST_REQUESTS:
            raise InputError(
                f"--max-requests cannot be {self.max_requests:,}.", f"give up to {MOST_REQUESTS:,}."
            )
        if self.by == "users" and self.conversations and self.conversations < self.levels[-1]:
            raise InputError(
                f"--conversations {self.conversations} cannot keep {self.levels[-1]:g} users busy.",
                "give several for each user.",
            )

    @property
    def grace(self) -> float:
        """Seconds for which conversations may go on once their level's duration is over."""
        return max(self.duration, _LEAST_GRACE)

    @property
    def most_open(self) -> int:
        return int(self.levels[-1]) if self.by == "users" else MOST_OPEN

    def name(self, level: float) -> str:
        return f"{self.by}={level:g}"
