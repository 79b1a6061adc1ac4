"""Holds one level after another, of users who wait for their replies or of arrivals who do not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, cycle, islice
from math import ceil
from random import Random

import anyio

from simulator.engine.load.pacing import Clock, LevelOver, PacedCaller, User
from simulator.engine.load.profile import MOST_OPEN, Profile
from simulator.engine.stage import Stage
from simulator.engine.watcher import Watcher
from simulator.errors import BudgetSpent, EndpointError
from simulator.metrics.load.level import Level
from simulator.policies.marker import new_marker, with_marker
from simulator.records import MAIN, Brief
from simulator.suite.suite import Plan

_Queue = Iterator[tuple[int, Plan]]


@dataclass(frozen=True, slots=True)
class Visit:
    """A conversation that was begun."""

    brief: Brief
    level: Level
    marker: str


@dataclass(slots=True)
class Driver:
    stage: Stage
    plans: Sequence[Plan]
    """Every level takes them in this order, and round again."""
    profile: Profile
    watcher: Watcher
    levels: list[Level] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    stopped: str | None = None
    _open: int = 0

    async def drive(self) -> None:
        for size in self.profile.levels:
            self.levels.append(level := Level(size))
            clock = Clock(self.profile, level)
            try:
                await self._hold_level(clock)
            finally:
                clock.close()
                level.lag_ms, level.cpu = clock.strain.lag_ms(), clock.strain.cpu()
            clock.check_errors()
            if clock.stopped:
                self.stopped = clock.stopped
                return

    async def _hold_level(self, clock: Clock) -> None:
        queue = enumerate(islice(cycle(self.plans), self.profile.conversations), 1)
        async with anyio.create_task_group() as watching:
            watching.start_soon(clock.strain.watch)
            watching.start_soon(self._show_progress, clock)
            await (self._users if self.profile.by == "users" else self._arrivals)(clock, queue)
            watching.cancel_scope.cancel()

    async def _show_progress(self, clock: Clock) -> None:
        seconds = ceil(self.profile.duration)
        self.watcher.begin(f"Seconds at {self.profile.name(clock.level.size)}", seconds)
        for second in range(1, seconds + 1):
            await anyio.sleep_until(clock.began + second)
            self.watcher.advance()

    async def _users(self, clock: Clock, queue: _Queue) -> None:
        async def user(due: float) -> None:
            while due < clock.ends and not clock.stopped:
                if (drawn := next(queue, None)) is None:
                    clock.close()
                    return
                await self._converse(clock, *drawn, due)
                due = anyio.current_time() + self.profile.think

        async with anyio.create_task_group() as group:
            for number in range(users := int(clock.level.size)):
                group.start_soon(user, clock.began + self.profile.think * number / users)
        await self._wait_out(clock)

    async def _wait_out(self, clock: Clock) -> None:
        """The last pause for thought belongs to the level, or its throughput would come out too high."""
        if not clock.level.seconds:
            await clock.wait_until(clock.ends)

    async def _arrivals(self, clock: Clock, queue: _Queue) -> None:
        async with anyio.create_task_group() as group:
            for number in count():
                due = clock.began + number / clock.level.size
                await clock.wait_until(min(due, clock.ends))
                if self._open >= MOST_OPEN:
                    name = self.profile.name(clock.level.size)
                    clock.stop(f"{MOST_OPEN:,} conversations were waiting at once at {name}.")
                if due >= clock.ends or clock.stopped or (drawn := next(queue, None)) is None:
                    break
                group.start_soon(self._converse, clock, *drawn, due)
            clock.close()

    async def _converse(self, clock: Clock, number: int, plan: Plan, due: float) -> None:
        name, marker = f"{self.profile.name(clock.level.size)}/{number}/{plan.brief.id}", new_marker()
        brief = replace(plan.brief, id=name, controlled=False)
        self.visits.append(Visit(brief, clock.level, marker))
        user = User(name, clock, due, Random(f"{plan.script.seed}/{number}"))
        stage = replace(self.stage, caller=PacedCaller.of(self.stage.caller, user))
        self._open += 1
        try:
            await stage.hold(brief, MAIN, partial(with_marker, plan.script, marker))
        except LevelOver:
            return
        except (EndpointError, BudgetSpent) as error:
            clock.stop(error.cause)
        finally:
            self._open -= 1
