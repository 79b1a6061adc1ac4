"""Searches over lengths for the point at which a bot loses the start of a conversation."""

from collections.abc import Callable
from dataclasses import dataclass

from simulator.engine.sounding import Sounder, Sounding

_TRIES = 3
"""Without counts, one lost code may be a slip. A cut loses it every time."""


@dataclass(slots=True)
class CutSearch:
    """Doubles the length until the start is lost, then halves the gap."""

    sounder: Sounder
    talk_of: Callable[[int], list[str]]
    origin: Sounding
    """A sounding with no small talk at all."""
    slack: float
    """The share of its predicted growth by which a count may fall short without a cut."""
    kept: int = 0
    lost: int | None = None
    longest_kept: Sounding | None = None
    shortest_lost: Sounding | None = None
    most_counted: int = 0
    use_counts: bool = True

    async def run(self, first: int, most: int, precision: float) -> None:
        while length := self._next_length(first, most, precision):
            sounding, is_cut = await self._test(length)
            self.most_counted = max(self.most_counted, sounding.counted or 0)
            if is_cut:
                self.lost, self.shortest_lost = length, sounding
            else:
                self.kept, self.longest_kept = length, sounding

    @property
    def by_counts(self) -> bool:
        return self.use_counts and bool(self.origin.counted)

    def in_tokens(self, size: int) -> int:
        """What the server would count for a prompt that we estimate at this size."""
        anchor, origin = self.longest_kept, self.origin
        if not (self.by_counts and anchor and anchor.counted and origin.counted):
            return size
        rate = (anchor.counted - origin.counted) / (anchor.size - origin.size)
        return round(anchor.counted + rate * (size - anchor.size))

    def token_range(self) -> tuple[int, int] | None:
        if self.shortest_lost is None:
            return None
        low = self.most_counted if self.by_counts else (self.longest_kept or self.origin).size
        return low, max(low, self.in_tokens(self.shortest_lost.size))

    def _next_length(self, first: int, most: int, precision: float) -> int | None:
        if self.lost is None:
            return min(max(2 * self.kept, first), most) if self.kept < most else None
        return (self.kept + self.lost) // 2 if self.lost - self.kept > max(1, precision * self.lost) else None

    async def _test(self, length: int) -> tuple[Sounding, bool]:
        for _ in range(_TRIES):
            sounding = await self.sounder.sound(self.talk_of(length))
            if sounding.refused:
                return sounding, True
            falls_short = self._falls_short(sounding)
            if sounding.recalled:
                # The code came back, so counts that say otherwise are moved by something else.
                self.use_counts &= not (falls_short and self._far_short(sounding))
                return sounding, False
            if falls_short is not None:
                return sounding, falls_short
        return sounding, True

    def _falls_short(self, sounding: Sounding) -> bool | None:
        anchor = self.longest_kept or self.origin
        if not (self.by_counts and sounding.counted and anchor.counted):
            return None
        if anchor is self.origin:
            return sounding.counted - anchor.counted < 0.4 * (sounding.size - anchor.size)
        expected = self.in_tokens(sounding.size)
        return sounding.counted < expected - max(self.slack * (expected - anchor.counted), 6)

    def _far_short(self, sounding: Sounding) -> bool:
        return (sounding.counted or 0) <= ((self.longest_kept or self.origin).counted or 0)
