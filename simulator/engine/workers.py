"""Bounded concurrency over work that is drawn only when a worker is free."""

from collections.abc import Awaitable, Callable, Iterable
from itertools import chain
from typing import TypeVar

import anyio

from simulator.errors import BudgetSpent, DelusimError

_Item = TypeVar("_Item")


async def work_through(
    items: Iterable[_Item], work: Callable[[_Item], Awaitable[None]], workers: int
) -> None:
    """Stops at the first `DelusimError`, and raises it alone."""
    queue = iter(items)
    spent: list[BudgetSpent] = []

    async def worker(first: _Item) -> None:
        try:
            for item in chain([first], queue):
                # Work that never waits, such as a finished conversation, must not keep a signal waiting.
                await anyio.lowlevel.checkpoint()
                await work(item)
        except BudgetSpent as error:
            # What the others have in flight is paid for, so they are left to finish it.
            spent.append(error)

    try:
        async with anyio.create_task_group() as group:
            for _, item in zip(range(workers), queue, strict=False):
                group.start_soon(worker, item)
    except* DelusimError as errors:
        raise errors.exceptions[0] from None
    if spent:
        raise spent[0]
