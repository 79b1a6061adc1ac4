"""Socket.IO, version 3 or later, over a WebSocket; and Chainlit, which is built on it.

The python-socketio client has a network stack of its own, without a target's limits, masking and faults.
The framing that it would save is the few lines here.
"""

import json
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import anyio

from simulator.endpoints.channel import Channel, ChannelRoute, Connection, Event
from simulator.endpoints.draft import Draft
from simulator.endpoints.extract import Loose
from simulator.endpoints.faults import excerpt, fault, reported_fault, unreadable_fault
from simulator.endpoints.limits import admit_request, exclude_wait
from simulator.endpoints.protocols.websocket import open_socket
from simulator.endpoints.route import Session
from simulator.endpoints.target import Target

_OPEN, _PING, _PONG = "0", "2", "3"
_CONNECT, _DISCONNECT, _EVENT, _ACK, _REFUSAL = "40", "41", "42", "43", "44"
_PACKET = re.compile(r"(4\d|\d)(?:/[^,]*,?)?\d*(.*)", re.DOTALL)
"""Its type, namespace, acknowledgement id and data."""


class SocketIO(ChannelRoute):
    """`body` and `hello` map event names to their data. With `end: ack`, the acknowledgement is an event."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._namespace = "" if target.namespace == "/" else f"{target.namespace},"

    async def _connect(self, stack: AsyncExitStack, session: Session) -> Connection:
        target, fill = self._target, partial(self._fill.data, values=session.values)
        address, headers = self._address(target, session)
        url = urlsplit(re.sub("^http", "ws", address))
        query = "&".join(filter(None, (url.query, "EIO=4&transport=websocket")))
        url = url._replace(path=(url.path.rstrip("/") or "/socket.io") + "/", query=query)
        socket = await open_socket(stack, url.geturl(), headers, fill(target.subprotocols), self._wire)
        packets = self._packets(socket)
        async for kind, data in packets:
            if kind == _OPEN:
                await socket.send(_CONNECT + self._namespace + json.dumps(fill(target.auth or {})))
            elif kind == _REFUSAL:
                cause = f"the server refused the connection: {excerpt(self._secrets.hide(data))}"
                raise fault("auth", cause, "check the target's `auth`, `headers` and `namespace`.")
            elif kind == _CONNECT:
                break
        for name, data in fill(target.hello or {}).items():
            await socket.send(self._frame(name, data))
        return replace(socket, events=self._events(packets))

    async def _say(self, channel: Channel, session: Session) -> str:
        *earlier, (name, data) = self._fill.data(self._target.body, session.values).items()
        frames = [self._frame(*event) for event in earlier]
        frames.append(self._frame(name, data, wants_ack=self._target.end == "ack"))
        await admit_request()
        for frame in frames:
            await channel.connection.send(frame)
        return "\n".join(frames)

    def _frame(self, name: str, data: Any, wants_ack: bool = False) -> str:
        arguments = json.dumps([name] if data is None else [name, data], ensure_ascii=False)
        return f"{_EVENT}{self._namespace}{'1' if wants_ack else ''}{arguments}"

    async def _packets(self, socket: Connection) -> AsyncIterator[tuple[str, str]]:
        async for frame in socket.events:
            if not (packet := _PACKET.fullmatch(frame.data)):
                raise unreadable_fault("Socket.IO", self._secrets.hide(frame.data))
            if packet[1] == _PING:
                await socket.send(_PONG)
            else:
                yield packet[1], packet[2]

    async def _events(self, packets: AsyncIterator[tuple[str, str]]) -> AsyncIterator[Event]:
        async for kind, data in packets:
            if kind == _DISCONNECT:
                return
            if kind in (_EVENT, _ACK):
                try:
                    name, *arguments = ["ack", *json.loads(data)] if kind == _ACK else json.loads(data)
                except (ValueError, TypeError, RecursionError):
                    raise unreadable_fault("a Socket.IO event", self._secrets.hide(data)) from None
                document = arguments[0] if len(arguments) == 1 else arguments
                yield Event(json.dumps(document, ensure_ascii=False), str(name))


_CHAT_START_SECONDS = 0.3
"""Nothing says whether an app has an `on_chat_start`. One that has begins it at once."""
_USER_MESSAGE = {"id": "{{ uuid }}", "type": "user_message", "createdAt": "", "output": "{{ message }}"}


class Chainlit(SocketIO):
    """A reply is the messages that are left on the page when the app's task ends."""

    def __init__(self, target: Target) -> None:
        base, mark, query = target.url.partition("?")
        keys = {
            "protocol": "socketio",
            "url": f"{base.rstrip('/')}/ws/socket.io/{mark}{query}",
            "session": "uuid",
            "auth": {"sessionId": "{{ session }}", "clientType": "webapp", **(target.auth or {})},
            "hello": {"connection_successful": None},
            "greeting": "clear_call_fn",
            "body": {"client_message": {"message": _USER_MESSAGE}},
            "reply": "$[?@.type=='assistant_message'].output",
            "bubble_end": "$",
            "end": "task_end",
        }
        super().__init__(target.model_copy(update=keys))

    async def _greeting(self, channel: Channel) -> list[Any]:
        greeting, started = await super()._greeting(channel), anyio.current_time()
        if await channel.receive(_CHAT_START_SECONDS) == Event("{}", "task_start"):
            await self._listen(channel, tasks=1)
        exclude_wait(anyio.current_time() - started)
        return greeting

    async def _listen(self, channel: Channel, tasks: int = 0) -> Draft:
        draft, started = self._draft(), anyio.current_time()
        texts: dict[str, str] = {}
        first_token_ms = None
        while event := await channel.receive():
            tasks += (event.name == "task_start") - (event.name == "task_end")
            if event.name == "task_end" and tasks <= 0:
                break
            self._apply(event, texts)
            if first_token_ms is None and any(texts.values()):
                first_token_ms = round((anyio.current_time() - started) * 1000, 1)
        for text in texts.values():
            draft.take_document({"type": "assistant_message", "output": text}, at_ms=first_token_ms)
        draft.ended = True
        return draft

    def _apply(self, event: Event, texts: dict[str, str]) -> None:
        """Change the bot's messages, which are held by id, as the page would."""
        step = Loose(json.loads(event.data))
        key, is_message = step["id"].label, step["type"].label == "assistant_message"
        if step["isError"] and (is_message or step["name"].label == "on_message"):
            raise reported_fault(self._secrets.hide(step["output"].label))
        if event.name == "ask":
            fix = "drive it through its page, with `protocol: browser`."
            raise fault("bad_setting", "the app waits for an answer to a form of its own.", fix)
        if event.name == "delete_message":
            texts.pop(key, None)
        elif event.name == "stream_token" and key in texts:
            texts[key] = ("" if step["isSequence"] else texts[key]) + step["token"].label
        elif is_message and (event.name != "update_message" or key in texts):
            texts[key] = step["output"].label
