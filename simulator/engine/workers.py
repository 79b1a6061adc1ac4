"""Bounded concurrency over work that is drawn only when a worker is free."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import anyio

from simulator.errors import DelusimError

_Item = TypeVar("_Item")


async def work_through(
    items: Iterable[_Item], work: Callable[[_Item], Awaitable[None]], workers: int
) -> None:
    """Stops at the first `DelusimError`, and raises it alone."""
    queue = iter(items)

    async def worker(first: _Item) -> None:
        await work(first)
        for item in queue:
            # Work that never waits, such as a finished conversation, must not keep a signal waiting.
            await anyio.lowlevel.checkpoint()
            await work(item)

    try:
        async with anyio.create_task_group() as group:
            for _, item in zip(range(workers), queue, strict=False):
                group.start_soon(worker, item)
    except* DelusimError as errors:
        raise errors.exceptions[0] from None
