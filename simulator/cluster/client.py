"""The run's side of a cluster: it deals jobs out in shards, and merges what they report into the journal."""

# Much of Dask has no annotations.
# mypy: allow-untyped-calls

import asyncio
import logging
import pickle
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import CancelledError
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import islice
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, cast
from uuid import uuid4

import anyio
import dask.config
from distributed import Client, KilledWorker, LocalCluster

from simulator.cluster.worker import (
    TOPIC,
    Endpoints,
    Progress,
    Shard,
    Stop,
    call_each,
    check_worker,
    edition,
    run_shard,
    run_task,
    served_window,
)
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.target import Target
from simulator.errors import BudgetSpent, EndpointError, InputError
from simulator.records import Abilities, Reply, Request
from simulator.runs.recording import Recording
from simulator.runs.runner import Job, Runner
from simulator.runs.settings import Settings, Speaker
from simulator.runs.work import Watcher, work_through
from simulator.scenarios.suite import Suite

_Result = TypeVar("_Result")

_CONNECT_SECONDS = 10
_JOBS_A_SLOT = 32
"""In one round. With fewer, more time is lost while the last jobs of a round end."""
_MOST_JOBS_A_ROUND = 8_000
_MOST_LOSSES_IN_A_ROW = 3
_CALLS_A_TASK = 5
"""A task costs the scheduler a sixth of what reading a reply costs a worker, so calls share one."""
_GATHER_SECONDS = 0.05
_CONFIG: dict[str, Any] = {
    "distributed.admin.large-graph-warning-threshold": "1GB",
    # Dask serves HTTP even with no dashboard, so a local cluster is left with nothing to serve.
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
    "distributed.admin.system-monitor.gil.enabled": False,
}
_IGNORE_CTRL_C = """
import signal
signal.signal(signal.SIGINT, signal.SIG_IGN)
"""
"""A terminal interrupts all its processes at once, and the workers must outlast the run."""


@asynccontextmanager
async def connect_cluster(settings: Settings, watcher: Watcher) -> AsyncIterator["DaskCluster"]:
    async with AsyncExitStack() as stack:
        stack.enter_context(dask.config.set(_CONFIG))
        # Dask logs a traceback for each lost connection, which the run reports in its own words.
        for log in map(logging.getLogger, ("distributed", "distributed.client")):
            stack.callback(log.setLevel, log.level)
            log.setLevel(logging.CRITICAL)
        address = settings.cluster or await _start_local(settings.workers or 1, stack)
        try:
            client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False, asynchronous=True)
            await stack.enter_async_context(client)
        except (OSError, ValueError, TypeError) as error:
            raise InputError(
                f"no Dask scheduler answers at `{address}`: {error}.",
                "give the address that `dask scheduler` prints, such as tcp://10.0.0.5:8786.",
            ) from None
        cluster = DaskCluster(client, settings.outage, watcher)
        await cluster.check_workers(None)
        yield cluster


async def _start_local(workers: int, stack: AsyncExitStack) -> str:
    cluster = LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Or it would take port 8787 from the user's own Dask.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        memory_limit=0,
        preload=[_IGNORE_CTRL_C],
        local_directory=stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)),
        silence_logs=logging.CRITICAL,
        asynchronous=True,
    )
    await stack.enter_async_context(cluster)
    return str(cluster.scheduler_address)


class _RemoteBot(Endpoint):
    """What this process knows of a bot that only the workers can reach."""

    def __init__(self, client: Client, endpoints: Endpoints, abilities: Abilities) -> None:
        self._client, self.endpoints, self.abilities = client, endpoints, abilities

    async def window(self) -> int | None:
        one = list(await self._client.nthreads())[:1]
        found = await self._client.run(served_window, self.endpoints, workers=one, on_error="ignore")
        return next(iter(found.values()), None)

    async def send(self, request: Request) -> Reply:
        raise TypeError("A session lives on one worker, so only whole jobs can be sent.")


@dataclass(slots=True)
class _Assignment:
    """One worker's jobs in a round, and the merging of its reports."""

    recording: Recording
    runner: Runner
    worker: str
    jobs: dict[int, Job]
    """Those that are not finished, by their place in the shard."""
    slots: int
    share: Fraction
    """Of the run's limits."""
    is_lost: bool = False
    out_of_budget: bool = False
    _spent: dict[Speaker, tuple[int, int, int]] = field(default_factory=dict)

    def shard(self) -> Shard:
        manifest, caller = self.recording.manifest, self.runner.caller
        assert isinstance(caller.endpoint, _RemoteBot)
        rpm, tpm = (limit and limit * self.share for limit in (manifest.settings.rpm, manifest.settings.tpm))
        settings = manifest.settings.model_copy(update={"concurrency": self.slots, "rpm": rpm, "tpm": tpm})
        own = {"suite": None, "settings": settings, "window": self.runner.counter.window}
        return Shard(
            caller.endpoint.endpoints,
            manifest.model_copy(update=own),
            caller.budget.portion(self.share),
            [(job.play, self.recording.journal.arms(job.conversation)) for job in self.jobs.values()],
            [speaker for speaker, each in self.runner.callers.items() if each.budget.completion_tokens],
            caller.patience.may_scout,
            self.runner.people,
        )

    def merge(self, progress: Progress) -> None:
        for speaker, caller in self.runner.callers.items():
            before, now = self._spent.get(speaker, (0, 0, 0)), progress.spent[speaker]
            caller.budget.requests += now[0] - before[0]
            caller.budget.settle(before[1], now[1], now[2] - before[2])
            self._spent[speaker] = now
        if progress.turn:
            self.recording.journal.append(progress.turn)
        if progress.scores and (model := self.recording.reader.model):
            model.memory[progress.scores[0]] = progress.scores[1]
        if progress.note:
            self.runner.caller.note(progress.note)
        if progress.finished:
            self.jobs.pop(progress.finished[0]).done(progress.finished[1])
        if progress.learned:
            window, self.runner.caller.endpoint.abilities = progress.learned
            if window and window.source == "overflow":
                self.runner.counter.window = window


class DaskCluster:
    """A `Cluster` on a Dask client."""

    def __init__(self, client: Client, outage: float, watcher: Watcher) -> None:
        self.size = 1
        self._client, self._outage, self._watcher = client, outage, watcher
        self._listeners: dict[str, Callable[[bytes], None]] = {}
        self._batch: list[Callable[[], Any]] = []
        self._results: asyncio.Task[Any]
        client.subscribe_topic(TOPIC, self._hear)

    async def check_workers(self, endpoints: Endpoints | None) -> Abilities:
        """Refuse a worker that cannot take part, before anything is spent. Returns what the bot can do."""
        try:
            # Twice the threads, so that no worker waits for its next task.
            self.size = 2 * _CALLS_A_TASK * sum((await self._wait_for_workers()).values())
        except EndpointError as error:
            raise InputError(error.cause, error.fix) from None
        found = await self._client.run(check_worker, edition(), endpoints, on_error="return")
        for address, answer in found.items():
            if isinstance(answer, Stop):
                raise InputError(f"on the worker {address}, {answer.cause}", answer.fix)
            # A broken connection is a lost worker, which a run survives.
            if isinstance(answer, Exception) and not isinstance(answer, OSError):
                raise InputError(
                    f"the worker {address} cannot run delusim: {answer}.",
                    f"install {edition()} there, with the `cluster` extra and the same Python.",
                )
        for answer in found.values():
            if isinstance(answer, Abilities):
                return answer
        raise InputError("the scheduler reaches none of its workers.", "see the workers' logs.")

    async def connect(self, target: Target, suite: Suite | None, user_model: Target | None) -> Endpoint:
        endpoints = Endpoints(target, user_model, suite if target.protocol == "demo" else None)
        return _RemoteBot(self._client, endpoints, await self.check_workers(endpoints))

    async def call(self, function: Callable[[Any], _Result], argument: object) -> _Result:
        if not 0 < len(self._batch) < _CALLS_A_TASK:
            self._batch = []
            self._results = asyncio.create_task(self._run_batch(self._batch))
        place = len(self._batch)
        self._batch.append(partial(function, argument))
        return cast(_Result, (await self._results)[place])

    async def _run_batch(self, batch: list[Callable[[], Any]]) -> Any:
        try:
            await anyio.sleep(_GATHER_SECONDS)
        finally:
            if self._batch is batch:
                self._batch = []
        return await self._run_task(call_each, batch, f"delusim-read-{uuid4().hex}")

    async def run_jobs(self, recording: Recording, runner: Runner, jobs: Iterable[Job]) -> None:
        """In rounds. What a round leaves unfinished goes on from the journal in the next."""
        concurrency = recording.manifest.settings.concurrency
        size = max(min(_JOBS_A_SLOT * concurrency, _MOST_JOBS_A_ROUND), concurrency)
        queue, waiting, losses, near_cap = iter(jobs), list[Job](), 0, False
        while dealt := [*waiting, *islice(queue, size - len(waiting))]:
            # One worker spends the last of a cap, so that the run stops at the cap and not short of it.
            workers = list(await self._wait_for_workers())[: 1 if near_cap else None]
            round_ = _deal(recording, runner, dealt, workers)
            # All are packed before any reports, so that their budgets are shares of the same remainder.
            shards = [(each, pickle.dumps(each.shard())) for each in round_]
            await work_through(shards, lambda pair: self._run_shard(*pair), len(shards))
            waiting = [job for each in round_ for job in each.jobs.values()]
            near_cap |= any(each.out_of_budget for each in round_)
            losses = losses + 1 if len(waiting) == len(dealt) and any(each.is_lost for each in round_) else 0
            if losses >= _MOST_LOSSES_IN_A_ROW:
                cause = f"workers kept dying while they ran `{waiting[0].conversation}`."
                raise _stopping(cause, "see the workers' logs.")

    async def _run_shard(self, assignment: _Assignment, shard: bytes) -> None:
        key, failures = f"delusim-shard-{uuid4().hex}", list[Exception]()

        def listen(report: bytes) -> None:
            try:
                assignment.merge(pickle.loads(report))
            except Exception as error:
                # Dask would only log it, and the run would go on paying for turns that it cannot keep.
                failures.append(error)
                scope.cancel()

        self._listeners[key] = listen
        with anyio.CancelScope() as scope:
            try:
                # Tied to its worker, or Dask would run a lost shard again from its start.
                stop = await self._run_task(run_shard, shard, key, assignment.worker)
            finally:
                del self._listeners[key]
        if failures:
            raise failures[0]
        if stop is None and assignment.jobs:
            self._watcher.note("A worker was lost. Its conversations go on elsewhere.")
            assignment.is_lost = True
            # It may have sent a request for each slot since its last report.
            assignment.runner.caller.budget.requests += assignment.slots
        elif stop and stop.is_budget and assignment.share < 1:
            assignment.out_of_budget = True
        elif stop:
            raise BudgetSpent(stop.cause) if stop.is_budget else _stopping(stop.cause, stop.fix)

    def _hear(self, event: tuple[float, tuple[str, bytes]]) -> None:
        """A shard that was given up for lost has no listener, so nothing counts twice."""
        _, (key, report) = event
        if listen := self._listeners.get(key):
            listen(report)

    async def _run_task(
        self, function: Callable[[Any], _Result], argument: object, key: str, worker: str | None = None
    ) -> _Result | None:
        """Returns None if the task is tied to a worker, and that worker is lost."""
        if self._client.status != "running":
            raise _scheduler_lost()
        future = self._client.submit(
            run_task, edition(), function, argument, key=key, workers=worker and [worker]
        )
        result: asyncio.Future[_Result] = asyncio.ensure_future(future)
        try:
            # Dask would keep a task for ever that no worker is left to run.
            while not (await asyncio.wait([result], timeout=1))[0]:
                if worker is None:
                    await self._wait_for_workers()
                elif worker not in await self._workers():
                    return None
            if result.cancelled():
                raise _scheduler_lost()
            return result.result()
        except InputError as error:
            raise _stopping(f"a worker cannot take part: {error.cause}", error.fix) from None
        except KilledWorker:
            raise _stopping("workers kept dying on one task.", "see the workers' logs.") from None
        except (CancelledError, OSError):
            raise _scheduler_lost() from None
        finally:
            result.cancel()
            future.release()

    async def _workers(self) -> dict[str, int]:
        """The threads of each worker, by its address."""
        if self._client.status == "running":
            with suppress(OSError):
                return dict(await self._client.nthreads())
        raise _scheduler_lost()

    async def _wait_for_workers(self) -> dict[str, int]:
        deadline = anyio.current_time() + self._outage
        while not (workers := await self._workers()):
            if anyio.current_time() > deadline:
                raise _stopping(
                    f"the cluster has had no worker for {self._outage:g} seconds.",
                    "start one with `dask worker ADDRESS`. To wait longer, raise --outage.",
                )
            self._watcher.note("The cluster has no worker. Waiting for one.")
            await anyio.sleep(1)
        return workers


def _deal(
    recording: Recording, runner: Runner, jobs: Sequence[Job], workers: Sequence[str]
) -> list[_Assignment]:
    """The run has a slot for each job in flight. Slots go round the workers, and jobs round the slots."""
    slots = min(recording.manifest.settings.concurrency, len(jobs))
    assignments = []
    for number, worker in enumerate(workers[:slots]):
        own = range(number, slots, len(workers))
        its_jobs = dict(enumerate(job for place, job in enumerate(jobs) if place % slots in own))
        share = Fraction(len(own), slots)
        assignments.append(_Assignment(recording, runner, worker, its_jobs, len(own), share))
    return assignments


def _stopping(cause: str, fix: str) -> EndpointError:
    return EndpointError(cause, fix, kind="cluster", remedy="stop_run")


def _scheduler_lost() -> EndpointError:
    return _stopping("the Dask scheduler was lost.", "resume, with a cluster or without.")
