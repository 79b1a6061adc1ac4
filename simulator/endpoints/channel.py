"""The base of the routes whose replies arrive on a connection that stays open for a whole conversation."""

import asyncio
from abc import abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import anyio
import sniffio

from simulator.endpoints.draft import Draft, marks
from simulator.endpoints.endpoint import Exchange, is_tracing, record
from simulator.endpoints.faults import fault, out_of_turn_fault, too_large_fault
from simulator.endpoints.limits import exclude_wait
from simulator.endpoints.response import Received, before_turn
from simulator.endpoints.route import Route, Session
from simulator.endpoints.target import Target
from simulator.records import Abilities, Reply, Request

_MOST_UNREAD_EVENTS = 64
_GLANCE_SECONDS = 0.005


class Event(NamedTuple):
    data: str
    name: str | None = None


async def _cannot_send(frame: str) -> None:
    raise NotImplementedError("an event stream only receives")


@dataclass(frozen=True, slots=True)
class Connection:
    """An open WebSocket or event stream."""

    events: AsyncIterator[Event]
    handshake: Received
    send: Callable[[str], Awaitable[None]] = _cannot_send


class Channel:
    """Reads a connection in the background, so that pings are answered between turns too."""

    def __init__(self, connection: Connection, most_bytes: int) -> None:
        self.connection = connection
        self.heard: list[str] = []
        """Since the current turn began."""
        self._most_bytes = most_bytes
        self._size = 0
        self._queue: asyncio.Queue[Event | Exception] = asyncio.Queue(_MOST_UNREAD_EVENTS)
        self._reading = asyncio.create_task(self._read())

    async def receive(self, seconds: float | None = None) -> Event | None:
        """The next event, or None after so many seconds of silence."""
        with anyio.move_on_after(seconds if self._queue.empty() else None):
            event = await self._queue.get()
            if isinstance(event, Exception):
                raise event
            self.heard.append(f"{event.name}: {event.data}" if event.name else event.data)
            self._size += len(event.data)
            if self._size > self._most_bytes:
                raise too_large_fault(self._most_bytes)
            return event
        return None

    def begin_turn(self) -> None:
        self.heard, self._size = [], 0

    async def aclose(self) -> None:
        self._reading.cancel()
        await asyncio.wait([self._reading])

    async def _read(self) -> None:
        try:
            async for event in self.connection.events:
                await self._queue.put(event)
            raise fault("connection", "the connection was lost: the server closed it.")
        except Exception as error:
            await self._queue.put(error)


class ChannelRoute(Route):
    """Opens a channel for each conversation, and reads each reply from it."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.abilities = Abilities(self.abilities.system, history=False)
        self._open_channels: dict[Channel, AsyncExitStack] = {}

    async def end(self, session: dict[str, Any]) -> None:
        await super().end(session)
        if channel := session.pop("channel", None):
            await self._close(channel)

    async def aclose(self) -> None:
        async with anyio.create_task_group() as group:
            for channel in self._open_channels:
                group.start_soon(self._close, channel)
        await super().aclose()

    @abstractmethod
    async def _connect(self, stack: AsyncExitStack, session: Session) -> Connection:
        """Open a connection, and leave on the stack whatever closes it."""

    @abstractmethod
    async def _say(self, channel: Channel, session: Session) -> str:
        """Send the turn. Returns the frames that were sent, for the trace."""

    async def _exchange(self, request: Request, session: Session) -> Reply:
        if "channel" not in request.session:
            with before_turn("the handshake"):
                request.session["channel"] = await self._open_channel(session)
        channel: Channel = request.session["channel"]
        with self._turn(channel, "SEND") as sent:
            await self._require_silence(channel)
            sent.append(await self._say(channel, session))
            draft = await self._listen(channel)
        reply = self._finished(draft, session)
        self._read_session_id(session, Received(draft.documents))
        return reply

    async def _open_channel(self, session: Session) -> Channel:
        if sniffio.current_async_library() != "asyncio":
            raise fault("bad_setting", "this target needs asyncio.", "run it under asyncio, not trio.")
        async with AsyncExitStack() as stack:
            connection = await self._connect(stack, session)
            channel = Channel(connection, self._target.max_reply_bytes)
            stack.push_async_callback(channel.aclose)
            with self._turn(channel, "GREETING"):
                greeting = await self._greeting(channel)
            received = Received(greeting, connection.handshake.headers, connection.handshake.cookies)
            self._read_session_id(session, received, required=False)
            self._open_channels[channel] = stack.pop_all()
            return channel

    async def _greeting(self, channel: Channel) -> list[Any]:
        """Read what the bot says first: up to the `greeting` marker, or until it is quiet."""
        draft, marker, quiet = self._draft(), self._target.greeting, self._target.quiet
        while (marker or quiet) and (event := await channel.receive(None if marker else quiet)):
            draft.take_document(draft.decode(event.data))
            if marks(marker, draft.documents[-1], event.name):
                return draft.documents
        exclude_wait(quiet or 0)
        return draft.documents

    async def _require_silence(self, channel: Channel) -> None:
        """Words that nobody asked for would be taken for the next reply, and shift every later one."""
        unasked = self._draft()
        while event := await channel.receive(_GLANCE_SECONDS):
            unasked.take(event.data, event=event.name)
            if any(unasked.pieces):
                raise out_of_turn_fault(self._target.quiet)

    async def _listen(self, channel: Channel) -> Draft:
        target, draft, started = self._target, self._draft(), anyio.current_time()
        is_streamed = bool(target.end or target.quiet)
        while not (draft.ended if is_streamed else draft.pieces):
            if not (event := await channel.receive(self._longest_silence(draft))):
                exclude_wait(target.quiet or 0)
                break
            at_ms = round((anyio.current_time() - started) * 1000, 1) if is_streamed else None
            draft.take(event.data, event=event.name, at_ms=at_ms)
        return draft

    def _longest_silence(self, draft: Draft) -> float | None:
        if self._target.quiet and any(draft.pieces):
            return self._target.quiet
        # With a wrong path, the reply goes by unseen and silence follows. That is not a slow server.
        is_unproven = draft.documents and not (self._target.end or self._has_replied)
        return min(self._target.timeout / 2, 15) if is_unproven else None

    @contextmanager
    def _turn(self, channel: Channel, verb: str) -> Iterator[list[str]]:
        """Trace what the channel hears meanwhile, with whatever is put in the list as sent."""
        channel.begin_turn()
        sent: list[str] = []
        try:
            yield sent
        finally:
            if is_tracing() and (sent or channel.heard):
                frames = (self._secrets.hide("\n".join(each)) for each in (sent, channel.heard))
                record(Exchange(verb, "", {}, next(frames), None, next(frames)))

    async def _close(self, channel: Channel) -> None:
        if stack := self._open_channels.pop(channel, None):
            with anyio.CancelScope(shield=True):
                await stack.aclose()
