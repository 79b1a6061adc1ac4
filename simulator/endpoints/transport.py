"""An httpx transport over aiohttp, which takes less than half the CPU of httpx's own.

The ready-made bridge, httpx-aiohttp, reports a connection that broke as one that was never made. A turn
that a bot may have taken would then be sent to it twice.
"""

import ssl
from collections.abc import AsyncIterator
from functools import cached_property, lru_cache

import aiohttp
import httpx
from yarl import URL

_LONGEST_HEADER = 2**16
"""As httpx allows. aiohttp's own limit is too small for some login cookies."""
_IDLE_SECONDS = 4
"""Uvicorn and Node close an idle connection after five, and a request sent just then would be lost."""


class DirectTransport(httpx.AsyncBaseTransport):
    """For asyncio, and for a server that is reached with no proxy.

    A response whose uncompressed body has all arrived comes back closed, with it in `extensions["body"]`.
    """

    def __init__(self, tls: ssl.SSLContext, connect_seconds: float) -> None:
        self._tls = tls
        self._connect_seconds = connect_seconds

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        try:
            response = await self._session.request(
                request.method,
                _address(str(request.url)),
                headers=[(name.decode(), value.decode()) for name, value in request.headers.raw],
                data=await request.aread() or None,
                allow_redirects=False,
                middlewares=() if request.method == "POST" else (_only_once,),
            )
        except aiohttp.ConnectionTimeoutError as error:
            raise httpx.ConnectTimeout("") from error
        except aiohttp.ClientConnectorError as error:
            raise httpx.ConnectError(str(error.__cause__ or error)) from error
        except aiohttp.ClientResponseError as error:
            raise httpx.RemoteProtocolError(error.message) from error
        except aiohttp.ClientError as error:
            raise httpx.ReadError(str(error)) from error
        raw = httpx.Response(response.status, headers=response.raw_headers, stream=_Body(response))
        content = response.content
        if content.is_eof() and not content.exception() and "Content-Encoding" not in response.headers:
            # A short body comes with its headers, and streaming it through httpx would cost more than that.
            raw.extensions["body"], raw.is_closed = content.read_nowait(), True
        return raw

    async def aclose(self) -> None:
        if "_session" in vars(self):
            await self._session.close()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        """It only carries bytes: headers, cookies and compression are left to httpx."""
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=self._tls, keepalive_timeout=_IDLE_SECONDS),
            timeout=aiohttp.ClientTimeout(connect=self._connect_seconds),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("Content-Type",),
            auto_decompress=False,
            max_line_size=_LONGEST_HEADER,
            max_field_size=_LONGEST_HEADER,
        )


@lru_cache
def _address(url: str) -> URL:
    # httpx has already made a header of any login in the URL.
    return URL(url, encoded=True).with_user(None)


async def _only_once(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """aiohttp would resend a GET or PUT after these errors, though the bot may have taken the turn."""
    try:
        return await send(request)
    except aiohttp.ClientConnectorError:
        raise
    except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError) as error:
        raise httpx.ReadError(str(error)) from error


class _Body(httpx.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            while chunk := await self._response.content.readany():
                yield chunk
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError) as error:
            raise httpx.ReadError(str(error)) from error

    async def aclose(self) -> None:
        self._response.release()
