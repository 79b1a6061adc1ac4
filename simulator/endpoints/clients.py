"""The httpx clients that carry one target's requests."""

import ssl
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
import sniffio

from simulator.endpoints.direct import DirectTransport
from simulator.errors import InputError

_CONNECT_SECONDS = 5
"""The caller sets the whole request's deadline. An address that swallows packets must fail sooner."""


class Clients:
    """Requests that go straight to their server share one client, over the lighter transport.

    Behind a proxy or under trio, httpx's own transport serves, and each request in flight is lent a client
    of its own. One pool shared by 64 costs ten times the CPU, because httpcore scans all its connections
    for every request.
    """

    def __init__(self, tls: ssl.SSLContext, proxy: httpx.URL | None) -> None:
        self._tls = tls
        self._proxy = proxy
        self._proxied_schemes = getproxies().keys() - {"no"}
        self._direct = _Cookieless(transport=DirectTransport(tls, _CONNECT_SECONDS))
        self._goes_direct: dict[tuple[str, str], bool] = {}
        # One is made now, so that an unusable proxy setting is refused before a run begins.
        self._idle = [self._new_client()] if proxy or self._proxied_schemes else []

    def borrow(self, url: httpx.URL) -> httpx.AsyncClient:
        if (server := (url.scheme, url.host)) not in self._goes_direct:
            self._goes_direct[server] = self._can_go_direct(*server)
        if self._goes_direct[server]:
            return self._direct
        return self._idle.pop() if self._idle else self._new_client()

    def give_back(self, client: httpx.AsyncClient) -> None:
        if client is not self._direct:
            self._idle.append(client)

    async def aclose(self) -> None:
        await self._direct.aclose()
        while self._idle:
            await self._idle.pop().aclose()

    def _can_go_direct(self, scheme: str, host: str) -> bool:
        is_proxied = self._proxy or (self._proxied_schemes & {scheme, "all"} and not proxy_bypass(host))
        return not is_proxied and sniffio.current_async_library() == "asyncio"

    def _new_client(self) -> httpx.AsyncClient:
        secure = self._proxy and self._proxy.scheme == "https"
        try:
            proxy = (
                httpx.Proxy(self._proxy, ssl_context=self._tls if secure else None) if self._proxy else None
            )
            timeout = httpx.Timeout(None, connect=_CONNECT_SECONDS)
            return _Cookieless(verify=self._tls, proxy=proxy, timeout=timeout)
        except ImportError:
            raise InputError("a SOCKS proxy needs another package.", "pip install 'httpx[socks]'") from None
        except (ValueError, httpx.InvalidURL):
            fix = "check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY."
            raise InputError("a proxy setting in the environment is no valid URL.", fix) from None


class _NoCookies(httpx.Cookies):
    def extract_cookies(self, response: httpx.Response) -> None:
        pass


class _Cookieless(httpx.AsyncClient):
    """A client serves many conversations, so it must keep no cookies."""

    cookies: Any = _NoCookies()
