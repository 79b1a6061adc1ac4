"""Watches our own process, so that its slowness is not taken for the bot's."""

import sys
from time import process_time

import anyio

from simulator.errors import InputError

_TICK = 0.01
_TIMER_SLACK = 0.016 if sys.platform == "win32" else 0.002
"""An idle event loop wakes this late, which holds no reply up."""
_OTHER_FILES = 100


class Strain:
    def __init__(self) -> None:
        self._lags: list[float] = []
        self._stalled = 0.0
        self._began, self._cpu_then = anyio.current_time(), process_time()
        self._next_tick = self._began + _TICK

    async def watch(self) -> None:
        while True:
            await anyio.sleep_until(self._next_tick)
            self._lags.append(lag := self._overdue())
            self._stalled += lag
            self._next_tick = anyio.current_time() + _TICK

    def clocks(self) -> tuple[float, float]:
        """Seconds spent computing, and seconds stalled. A starved process shows only in the second."""
        return process_time(), self._stalled + self._overdue()

    def lost_since(self, clocks: tuple[float, float]) -> float:
        return max(now - then for now, then in zip(self.clocks(), clocks, strict=True))

    def lag_ms(self) -> float:
        """The 95th percentile over time, since a long stall is a single tick."""
        lags = sorted([*self._lags, self._overdue()])
        left = 0.05 * (anyio.current_time() - self._began)
        while len(lags) > 1 and (left := left - lags[-1] - _TICK) > 0:
            lags.pop()
        return round(1000 * lags[-1], 1)

    def cpu(self) -> float:
        return round((process_time() - self._cpu_then) / max(anyio.current_time() - self._began, _TICK), 2)

    def _overdue(self) -> float:
        return max(anyio.current_time() - self._next_tick - _TIMER_SLACK, 0)


def allow_connections(count: int) -> None:
    """Running out of file descriptors would look like a bot that refuses connections."""
    if sys.platform == "win32":
        return
    import resource

    (soft, hard), needed = resource.getrlimit(resource.RLIMIT_NOFILE), count + _OTHER_FILES
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (OSError, ValueError):
        raise InputError(
            f"this load may open {needed:,} files and connections, and the system allows {soft:,}.",
            "raise `ulimit -n`.",
        ) from None
