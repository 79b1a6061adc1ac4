"""HTTP for every protocol."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
import orjson

from simulator.endpoints.faults import connection_fault, status_fault
from simulator.errors import EndpointError


class Wire:
    """Lends each request in flight a client of its own.

    One pool shared by 64 requests costs ten times the CPU, because httpcore scans all its
    connections for every request.
    """

    def __init__(self, headers: Mapping[str, str]) -> None:
        self._headers = headers
        # Loading certificates is most of what a client costs to make.
        self._tls = httpx.create_ssl_context()
        self._idle: list[httpx.AsyncClient] = []

    async def json(self, url: str, body: Any = None) -> Any:
        """POST the body, or GET if there is none, and return the JSON that comes back."""
        async with self._client() as client:
            try:
                if body is None:
                    response = await client.get(url)
                else:
                    headers = {"Content-Type": "application/json"}
                    response = await client.post(url, content=orjson.dumps(body), headers=headers)
            except httpx.RequestError as error:
                raise connection_fault(error) from error
        if not response.is_success:
            raise status_fault(response.status_code, response.headers, response.text)
        try:
            return orjson.loads(response.content)
        except orjson.JSONDecodeError:
            raise EndpointError(
                f"the reply is not JSON: {response.text[:200]}",
                "check that the URL is the API's, not a web page's.",
                kind="bad_reply",
                remedy="retry",
            ) from None

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()

    @asynccontextmanager
    async def _client(self) -> AsyncIterator[httpx.AsyncClient]:
        client = self._idle.pop() if self._idle else self._new_client()
        try:
            yield client
        finally:
            self._idle.append(client)

    def _new_client(self) -> httpx.AsyncClient:
        # Clients pass from one conversation to the next, so they must keep no cookies.
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        return httpx.AsyncClient(headers=self._headers, cookies=no_cookies, verify=self._tls, timeout=None)
