"""A WebSocket route that a target file describes, with one socket for each conversation."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any
from urllib.parse import SplitResult, urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx

from simulator.endpoints.channel import Channel, ChannelRoute, Connection, Event
from simulator.endpoints.endpoint import Exchange, is_tracing, record
from simulator.endpoints.faults import connection_fault, fault, status_fault, too_large_fault
from simulator.endpoints.limits import admit_request
from simulator.endpoints.response import Received, cookies_set_by
from simulator.endpoints.route import Session, as_text
from simulator.endpoints.secrets import MASK, is_secret_name
from simulator.endpoints.wire import Wire
from simulator.errors import InputError

try:
    from websockets.asyncio.client import connect
    from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
except ImportError:
    raise InputError(
        "a WebSocket target needs another package.", "pip install 'delusim[websocket]'"
    ) from None

_CLOSING_SECONDS = 1
_MESSAGE_TOO_BIG = 1009


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """None is followed, since any header may hold a key."""
        return exc


async def open_socket(
    stack: AsyncExitStack, url: str, headers: dict[str, str], subprotocols: list[Any], wire: Wire
) -> Connection:
    """With the wire's proxy, certificates and size limit. The stack closes it."""
    await admit_request()
    if is_tracing():
        shown = {name: MASK if is_secret_name(name) else wire.hide(text) for name, text in headers.items()}
        record(Exchange("CONNECT", wire.hide(url), shown, "", None, ""))
    with _faults(wire):
        socket = await _Connect(
            url,
            additional_headers=headers,
            subprotocols=subprotocols or None,
            ssl=wire.tls() if url.startswith("wss:") else None,
            proxy=wire.proxy or _proxy_for(urlsplit(url)),
            max_size=wire.max_bytes,
            close_timeout=_CLOSING_SECONDS,
            # The caller's deadline covers a server that has gone silent.
            open_timeout=None,
            ping_timeout=None,
        )
    stack.push_async_callback(socket.close)

    async def send(frame: str) -> None:
        with _faults(wire):
            await socket.send(frame)

    async def frames() -> AsyncIterator[Event]:
        with _faults(wire):
            while True:
                yield Event(await socket.recv(decode=True))

    given = httpx.Headers(list(socket.response.headers.raw_items()) if socket.response else [])
    return Connection(frames(), Received((), given, cookies_set_by(httpx.Response(101, headers=given))), send)


@contextmanager
def _faults(wire: Wire) -> Iterator[None]:
    try:
        yield
    except InvalidStatus as error:
        response = error.response
        if response.status_code < 400:
            cause = f"the endpoint answered {response.status_code}, and opened no WebSocket."
            raise fault("not_found", cause, "check the URL.") from None
        headers = httpx.Headers(list(response.headers.raw_items()))
        body = wire.hide(bytes(response.body).decode(errors="replace"))
        raise status_fault(response.status_code, headers, body) from None
    except (WebSocketException, OSError, EOFError, ValueError, ImportError) as error:
        if isinstance(error, ConnectionClosed) and error.sent and error.sent.code == _MESSAGE_TOO_BIG:
            raise too_large_fault(wire.max_bytes) from None
        raise connection_fault(error, wire.hide(str(error))) from None


class WebSocketRoute(ChannelRoute):
    async def _connect(self, stack: AsyncExitStack, session: Session) -> Connection:
        url, headers = self._address(self._target, session)
        subprotocols = self._fill.data(self._target.subprotocols, session.values)
        socket = await open_socket(stack, url, headers, subprotocols, self._wire)
        if self._target.hello is not None:
            await socket.send(as_text(self._fill.data(self._target.hello, session.values)))
        return socket

    async def _say(self, channel: Channel, session: Session) -> str:
        await admit_request()
        await channel.connection.send(frame := as_text(self._fill.data(self._target.body, session.values)))
        return frame


def _proxy_for(url: SplitResult) -> str | None:
    """As for the HTTP request that opens the socket. The library would send `ws://` to HTTPS_PROXY."""
    proxies = {} if proxy_bypass(url.hostname or "") else getproxies()
    return proxies.get(url.scheme.replace("ws", "http")) or proxies.get("all")
