"""What runs on a Dask worker: one shard of jobs, played just as a single process plays them."""

# Much of Dask has no annotations.
# mypy: allow-untyped-calls

import asyncio
import pickle
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, aclosing
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

import anyio
from distributed import Status, Worker, get_worker

from simulator.endpoints.limits import Budget
from simulator.endpoints.target import Target
from simulator.errors import BudgetSpent, DelusimError, InputError
from simulator.reading import VERSION, ModelReader
from simulator.reading.model.reader import Scores
from simulator.records import Abilities, Arm, Turn, Window
from simulator.runs.connect import Connections, connect, connect_all
from simulator.runs.labels import People
from simulator.runs.manifest import Manifest
from simulator.runs.runner import Play, Runner
from simulator.runs.settings import Settings, Speaker
from simulator.runs.work import Watcher, until_stopped, work_through
from simulator.scenarios.suite import Suite

_Result = TypeVar("_Result")

TOPIC = "delusim"
"""Shards report under this topic of Dask's event log. One serves all runs, since a topic is never freed."""


@cache
def edition() -> str:
    return f"delusim {version('delusim')} (rules {VERSION})"


def require_edition(expected: str) -> None:
    """Workers read the replies that policies act on, so they must read as the run's own process does."""
    if expected != edition():
        raise InputError(f"it has {edition()}, and this machine {expected}.", "install the same on both.")


def run_task(expected: str, function: Callable[[Any], _Result], argument: object) -> _Result:
    """Every task goes through this, since a worker may have joined after the others were checked."""
    require_edition(expected)
    return function(argument)


def call_each(calls: Sequence[Callable[[], _Result]]) -> list[_Result]:
    return [call() for call in calls]


@dataclass(frozen=True, slots=True)
class Endpoints:
    """What each worker opens for itself, with the keys in its own environment."""

    target: Target
    user_model: Target | None
    suite: Suite | None
    """Only a demo bot needs it."""

    def connect(self) -> AbstractAsyncContextManager[Connections]:
        return connect_all(self.target, self.suite, Settings(user_model=self.user_model))


@dataclass(frozen=True, slots=True)
class Shard:
    """Jobs for one worker. The settings in `manifest`, and `budget`, hold its share of the run's limits."""

    endpoints: Endpoints
    manifest: Manifest
    budget: Budget
    plays: Sequence[tuple[Play, Mapping[str, Arm]]]
    """Each with the arms that the journal already has of its conversation."""
    answered: Sequence[Speaker]
    """Those who have replied before, so that their silence is an outage and not a wrong address."""
    may_scout: bool
    people: People


@dataclass(slots=True)
class Progress:
    """One report from a shard: what is new, and how the shard stands."""

    spent: Mapping[Speaker, tuple[int, int, int]]
    """Requests, tokens and completion tokens since the shard began, with the requests in flight."""
    turn: Turn | None = None
    scores: tuple[str, Scores] | None = None
    note: str | None = None
    finished: tuple[int, object] | None = None
    """A job's place in the shard, and its result."""
    learned: tuple[Window | None, Abilities] | None = None


@dataclass(frozen=True, slots=True)
class Stop:
    """Why the work cannot go on. It travels in place of an error, which pickling would not keep whole."""

    cause: str
    fix: str = ""
    is_budget: bool = False


async def check_worker(expected: str, endpoints: Endpoints | None) -> Abilities | Stop:
    """Find out whether this worker can take part, without sending a request."""
    try:
        require_edition(expected)
        if endpoints is None:
            return Abilities()
        async with endpoints.connect() as connections:
            assert connections.bot
            return connections.bot.abilities
    except DelusimError as error:
        return Stop(error.cause, error.fix)


async def served_window(endpoints: Endpoints) -> int | None:
    async with aclosing(connect(endpoints.target, endpoints.suite)) as bot:
        return await bot.window()


def run_shard(shard: bytes) -> Stop | None:
    """Play a shard. It reports each turn as it comes, so a lost worker loses only requests in flight."""
    worker = get_worker()
    task = _ShardTask(pickle.loads(shard), worker, str(worker.get_current_task()))
    # The worker's loop outlives the shard, which a Python bot that keeps an async client relies on.
    loop = worker.loop.asyncio_loop  # type: ignore[attr-defined]
    return asyncio.run_coroutine_threadsafe(task.run(), loop).result()


class _ShardTask(Watcher):
    """Takes the place of the run's watcher, journal and memory of scores, and reports what each is given."""

    def __init__(self, shard: Shard, worker: Worker, key: str) -> None:
        self._shard, self._worker, self._key = shard, worker, key
        self._budgets = shard.manifest.settings.shares_of(shard.budget)
        self._scores: dict[str, Scores] = {}
        self._stop: Stop | None = None

    async def run(self) -> Stop | None:
        await until_stopped(self._connect_and_play, self)
        return self._stop

    async def _connect_and_play(self) -> None:
        endpoints, manifest = self._shard.endpoints, self._shard.manifest
        try:
            async with endpoints.connect() as connections:
                reader = manifest.reader(ModelReader(self, self.note))
                runner = connections.runner(manifest, self, reader, self, self._budgets)
                await self._play(replace(runner, people=self._shard.people))
        except InputError as error:
            self._stop = Stop(f"on the worker {self._worker.address}, {error.cause}", error.fix)
        except DelusimError as error:
            self._stop = Stop(error.cause, error.fix, isinstance(error, BudgetSpent))

    async def _play(self, runner: Runner) -> None:
        shard = self._shard
        runner.caller.patience.may_scout = shard.may_scout
        for speaker in shard.answered:
            runner.callers[speaker].patience.replied()

        async def play(place: int) -> None:
            job, recorded = shard.plays[place]
            self._report(finished=(place, await job(runner, recorded)))

        try:
            await work_through(range(len(shard.plays)), play, shard.manifest.settings.concurrency)
        finally:
            self._report(learned=(runner.counter.window, runner.caller.endpoint.abilities))
        # The next shard starts with a new limiter, which must not owe anything for this one's requests.
        await anyio.sleep(max(0, *(caller.limiter.seconds_to_wait() for caller in runner.callers.values())))

    def _report(self, **news: Any) -> None:
        spent = {name: (b.requests, b.tokens, b.completion_tokens) for name, b in self._budgets.items()}
        self._worker.log_event(TOPIC, (self._key, pickle.dumps(Progress(spent, **news))))

    def append(self, turn: Turn) -> None:
        self._report(turn=turn)

    def get(self, key: str) -> Scores | None:
        return self._scores.get(key)

    def __setitem__(self, key: str, scores: Scores) -> None:
        self._scores[key] = scores
        self._report(scores=(key, scores))

    def note(self, text: str) -> None:
        self._report(note=text)

    async def interrupted(self) -> None:
        """Dask cannot stop a running task. It only marks one that nobody waits for any more."""
        while self._worker.status in (Status.running, Status.paused):
            task = self._worker.state.tasks.get(self._key)
            if task is None or task.state == "cancelled":
                return
            await anyio.sleep(0.1)
