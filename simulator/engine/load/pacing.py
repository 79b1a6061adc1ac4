"""Sends each request once, when it is due, and times it from then."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Self

import anyio

from simulator.endpoints.budget import Budget
from simulator.endpoints.caller import Caller
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.limiter import Limiter
from simulator.endpoints.patience import Patience, Tries
from simulator.engine.load.profile import Profile
from simulator.engine.load.strain import Strain
from simulator.errors import EndpointError
from simulator.metrics.load.level import Level, Timing
from simulator.records import Reply, Request

_LATEST = 100
_FEWEST_TO_STOP = 20
_OF_THE_SCRIPT = ("overflow", "filtered", "too_large", "no_tools")
"""These refuse what was said, and would at any load."""


class _Unyielding(Limiter):
    def slow_down(self) -> None:
        """Easing off would lower the very load that is being measured."""

    def pause(self, seconds: float) -> None:
        """So would waiting."""


class _NoRetries(Patience):
    def allows(self, error: EndpointError, tries: Tries) -> bool:
        return False


def blunt_caller(endpoint: Endpoint, timeout: float, budget: Budget, note: Callable[[str], None]) -> Caller:
    return Caller(endpoint, _Unyielding(), _NoRetries(0), budget, timeout, 0, note)


class LevelOver(Exception):
    """The conversation may send nothing more."""


class Clock:
    """One level as it goes: its time, its requests so far, and whether it must stop."""

    def __init__(self, profile: Profile, level: Level) -> None:
        self.profile, self.level, self.strain = profile, level, Strain()
        self.began = anyio.current_time()
        self.ends = self.began + profile.duration
        self.stopped: str | None = None
        self._stopping = anyio.Event()
        self._latest: deque[bool] = deque(maxlen=_LATEST)

    async def wait_until(self, due: float) -> None:
        with anyio.CancelScope(deadline=due):
            await self._stopping.wait()

    def close(self) -> None:
        """No more conversations start."""
        if not self.level.seconds:
            self.level.seconds = round(min(anyio.current_time(), self.ends) - self.began, 3)

    def stop(self, why: str) -> None:
        """Nothing more is sent. What is in flight is still waited for."""
        self.stopped = self.stopped or why
        self.close()
        self._stopping.set()

    def record(self, timing: Timing) -> None:
        self.level.timings.append(timing)
        self._latest.append(bool(timing.error))
        if timing.error:
            self.check_errors(_FEWEST_TO_STOP)

    def check_errors(self, fewest: int = 1) -> None:
        failed, share = sum(self._latest), self.profile.stop_on_errors
        if failed > share * max(len(self._latest), fewest):
            self.level.past_error_limit = True
            self.stop(
                f"{failed} of the last {len(self._latest)} requests failed at "
                f"{self.profile.name(self.level.size)}, which is past --stop-on-errors {100 * share:g}%."
            )


@dataclass(slots=True)
class User:
    conversation: str
    clock: Clock
    arrives: float | None
    draw: Random

    def next_due(self, request: Request) -> float:
        if (arrives := self.arrives) is not None:
            self.arrives = None
            return arrives
        # Users who all thought for equally long would come back in waves. A tool's result takes no thought.
        think = 0 if request.rounds else self.clock.profile.think * self.draw.uniform(0.5, 1.5)
        return anyio.current_time() + think


@dataclass(frozen=True, slots=True, kw_only=True)
class PacedCaller(Caller):
    """One for each conversation."""

    user: User

    @classmethod
    def of(cls, caller: Caller, user: User) -> Self:
        return cls(**{f.name: getattr(caller, f.name) for f in fields(Caller) if f.init}, user=user)

    async def call(self, request: Request, prompt_estimate: int) -> tuple[Reply, float]:
        clock, due = self.user.clock, self.user.next_due(request)
        if due > clock.ends + clock.profile.grace:
            raise LevelOver
        await clock.wait_until(due)
        if clock.stopped:
            raise LevelOver
        late, clocks = max(anyio.current_time() - due, 0), clock.strain.clocks()

        def record(first_token_ms: float | None, error: str | None) -> float:
            latency = round(1000 * (anyio.current_time() - due), 1)
            own = min(round(1000 * (late + clock.strain.lost_since(clocks)), 1), latency)
            due_ms = round(1000 * (due - clock.began), 1)
            clock.record(Timing(self.user.conversation, due_ms, latency, first_token_ms, own, error))
            return latency

        try:
            reply, _ = await Caller.call(self, request, prompt_estimate)
        except EndpointError as error:
            if error.kind not in _OF_THE_SCRIPT:
                record(None, error.kind)
            raise
        if reply.first_token_ms is not None:
            reply = replace(reply, first_token_ms=round(reply.first_token_ms + 1000 * late, 1))
        return reply, record(reply.first_token_ms, None)
