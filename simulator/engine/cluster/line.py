"""Messages between the coordinator and a worker, through queues on the Dask scheduler.

They use the connections that Dask already has, so a cluster needs no further open port.
"""

# Much of Dask has no annotations.
# mypy: allow-untyped-calls

import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Self

import anyio
from distributed import Client, Queue


class Line:
    """One direction. Messages arrive in the order in which they were told."""

    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._unsent: list[object] = []
        self._has_unsent = anyio.Event()

    @classmethod
    async def open(cls, client: Client, name: str) -> Self:
        return cls(await Queue(name, client))

    def tell(self, *message: object) -> None:
        self._unsent.append(message)
        self._has_unsent.set()

    async def keep_sending(self) -> None:
        """What is told while one batch is on its way goes together in the next."""
        while True:
            await self._has_unsent.wait()
            batch, self._unsent, self._has_unsent = self._unsent, [], anyio.Event()
            await self._queue.put(pickle.dumps(batch))

    async def keep_listening(self, hear: Callable[..., None]) -> None:
        while True:
            for message in pickle.loads(await self._queue.get()):
                hear(*message)

    async def hang_up(self) -> None:
        """A cancelled `get` goes on waiting in the scheduler until something comes."""
        with anyio.move_on_after(1, shield=True), suppress(OSError):
            await self._queue.put(pickle.dumps([]))
