"""HTTP for every protocol: addresses, proxies, certificates, redirects and masked traces."""

import logging
import re
import ssl
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from functools import cache, cached_property, lru_cache, partial
from json import dumps
from pathlib import Path
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import anyio
import httpx
import orjson
import sniffio
from yarl import URL

from simulator.endpoints.endpoint import Exchange, is_tracing, record
from simulator.endpoints.faults import connection_fault, fault, redirect_fault
from simulator.endpoints.limits import admit_request
from simulator.endpoints.response import Response, cookies_in, cookies_set_by
from simulator.endpoints.secrets import MASK, Secrets, is_secret_name
from simulator.endpoints.target import Target
from simulator.errors import EndpointError, InputError

_CONNECT_SECONDS = 5
"""The caller sets the whole request's deadline. An address that swallows packets must fail sooner."""
_LONGEST_HEADER = 2**16
"""As httpx allows. aiohttp's own limit is too small for some login cookies."""
_IDLE_SECONDS = 4
"""Uvicorn and Node close an idle connection after five, and a request sent just then would be lost."""


class DirectTransport(httpx.AsyncBaseTransport):
    """Over aiohttp, which takes less than half the CPU of httpx's own. For asyncio, with no proxy.

    The ready-made bridge, httpx-aiohttp, reports a connection that broke as one that was never made. A turn
    that a bot may have taken would then be sent to it twice.

    A response whose uncompressed body has all arrived comes back closed, with it in `extensions["body"]`.
    """

    def __init__(self, tls: Callable[[], ssl.SSLContext], connect_seconds: float) -> None:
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
                ssl=self._tls() if request.url.scheme == "https" else True,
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
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_IDLE_SECONDS),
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


class Clients:
    """Requests that go straight to their server share one client, over the lighter transport.

    Behind a proxy or under trio, httpx's own transport serves, and each request in flight is lent a client
    of its own. One pool shared by 64 costs ten times the CPU, because httpcore scans all its connections
    for every request.
    """

    def __init__(self, tls: Callable[[], ssl.SSLContext], proxy: httpx.URL | None) -> None:
        self._tls = tls
        self._proxy = proxy
        self._proxied_schemes = getproxies().keys() - {"no"}
        self._direct = _Direct(transport=DirectTransport(tls, _CONNECT_SECONDS))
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
                httpx.Proxy(self._proxy, ssl_context=self._tls() if secure else None) if self._proxy else None
            )
            timeout = httpx.Timeout(None, connect=_CONNECT_SECONDS)
            return _Cookieless(verify=self._tls(), proxy=proxy, timeout=timeout)
        except ImportError:
            raise InputError("a SOCKS proxy needs another package.", "pip install 'httpx[socks]'") from None
        except (ValueError, httpx.InvalidURL):
            fix = "check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY."
            raise InputError("a proxy setting in the environment is not a valid URL.", fix) from None


class _NoCookies(httpx.Cookies):
    def extract_cookies(self, response: httpx.Response) -> None:
        pass


class _Cookieless(httpx.AsyncClient):
    """A client serves many conversations, so it must keep no cookies."""

    cookies: Any = _NoCookies()

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        # A request may come without `Host` and `Content-Length`, which only aiohttp adds by itself.
        whole = httpx.Request(request.method, request.url, headers=request.headers, content=request.read())
        return await super().send(whole, **options)


class _Direct(_Cookieless):
    """Hands a request straight to the transport, unless httpx has to make a header of the URL's login."""

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        if request.url.userinfo:
            return await super().send(request, **options)
        response = await self._transport.handle_async_request(request)
        response.request = request
        if response.has_redirect_location:
            response.next_request = self._build_redirect_request(request, response)
        return response


def address(text: str, secrets: Secrets, setting: str = "url") -> httpx.URL:
    """The URL in one of a target's settings, with its `${NAME}` references filled in."""
    try:
        url = httpx.URL(secrets.expand(text))
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https", "socks5", "socks5h") or not url.host or (url.port or 0) > 65535:
        raise InputError(f"the target's `{setting}` is not a valid URL.", "write it like http://HOST:PORT.")
    secrets.remember_login(url.username, url.password)
    return url


def beneath(base: httpx.URL, route: str = "", *, without: str = "") -> httpx.URL:
    """The URL with its path's end changed. The query stays, since Azure keeps its version there."""
    path = base.raw_path.partition(b"?")[0].decode()
    return base.copy_with(path=path.rstrip("/").removesuffix(without) + route)


def tls_context(target: Target) -> ssl.SSLContext:
    """Trusts `ca_file` as well as the usual authorities, since a proxy may sign only some hosts."""
    with _loading("SSL_CERT_FILE", "point that variable at a PEM file, or unset it."):
        context = httpx.create_ssl_context()
    if target.ca_file:
        with _loading(target.ca_file, "give `ca_file` the authority's PEM certificate."):
            context.load_verify_locations(Path(target.ca_file).expanduser())
    if target.cert_file:
        key = Path(target.cert_key_file).expanduser() if target.cert_key_file else None
        fix = "give `cert_file` a PEM certificate, and `cert_key_file` its key without a passphrase."
        with _loading(target.cert_file, fix):
            # Without a password to try, OpenSSL would stop and ask for one.
            context.load_cert_chain(Path(target.cert_file).expanduser(), key, password="")
    return context


@contextmanager
def _loading(file: str, fix: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be loaded: {error.strerror}.", fix, file=file) from None


_MOST_REDIRECTS = 5
_USUAL_HEADERS = {"Accept": "*/*", "Accept-Encoding": "gzip, deflate", "User-Agent": "delusim"}
_HEADER = re.compile(r"[\w!#$%&'*+.^`|~-]+: [^\0\r\n]*", re.ASCII)


class Wire:
    def __init__(self, target: Target, secrets: Secrets, headers: Mapping[str, str] | None = None) -> None:
        """`headers` are the protocol's own. The target's take their place where both have one."""
        secrets.remember_literals(target)
        self._secrets = secrets
        self.hide = secrets.hide
        self.max_bytes = target.max_reply_bytes
        self._headers = _headers(_USUAL_HEADERS)
        self._headers.update(_headers(headers or {}))
        self._headers.update(_headers(secrets.expand_all(target.headers)))
        self._json_headers = httpx.Headers(self._headers, encoding="utf-8")
        self._json_headers.setdefault("Content-Type", "application/json")
        self.proxy = target.proxy and secrets.expand(target.proxy)
        proxy = address(target.proxy, secrets, "proxy") if target.proxy else None
        # Certificates are slow to load, so plain HTTP does without. Any mistake in them shows now.
        self.tls = cache(partial(tls_context, target))
        if target.ca_file or target.cert_file or not target.url.startswith("http://"):
            self.tls()
        self._clients = Clients(self.tls, proxy)
        logging.getLogger("httpx").addFilter(self._mask_log)

    @asynccontextmanager
    async def open(
        self,
        method: str,
        url: str | httpx.URL,
        *,
        json: Any = None,
        form: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> AsyncIterator[Response]:
        """A successful response whose body is still to be read. Anything else raises `EndpointError`."""
        request = self._request(method, url, json, form, headers or {})
        await admit_request()
        client = self._clients.borrow(request.url)
        started, raw, response = anyio.current_time(), None, None
        try:
            raw = await self._follow(client, request)
            hide = partial(self._hide, request, raw)
            response = Response(raw, started=started, max_bytes=self.max_bytes, mask=hide)
            if not raw.is_success:
                raise await response.refusal()
            try:
                yield response
            except EndpointError:
                await response.finish()
                raise
            await response.finish()
        finally:
            if raw and not raw.is_closed:
                with anyio.CancelScope(shield=True):
                    await raw.aclose()
            self._clients.give_back(client)
            if is_tracing():
                record(self._exchange(request, response))

    async def json(self, url: str | httpx.URL, body: Any = None) -> Any:
        """POST the body, or GET if there is none, and return the JSON that comes back."""
        async with self.open("GET" if body is None else "POST", url, json=body) as response:
            return await response.json()

    async def aclose(self) -> None:
        logging.getLogger("httpx").removeFilter(self._mask_log)
        await self._clients.aclose()

    def _request(
        self,
        method: str,
        url: str | httpx.URL,
        json: Any,
        form: Mapping[str, Any] | None,
        headers: Mapping[str, str],
    ) -> httpx.Request:
        sent, content = (self._headers, None) if json is None else (self._json_headers, _encoded(json))
        try:
            if headers:
                sent = httpx.Headers(sent, encoding="utf-8")
                sent.update(_headers(headers))
            # Given a stream, httpx leaves out `Host` and `Content-Length`, which are most of its work.
            stream = httpx.ByteStream(content) if content and not is_tracing() else None
            request = httpx.Request(method, url, headers=sent, content=content, data=form, stream=stream)
        except (InputError, httpx.InvalidURL, UnicodeError) as error:
            problem = error.cause if isinstance(error, InputError) else self.hide(str(error))
            fix = "check the target's `url` and `headers`."
            raise fault(
                "bad_setting", f"no request can be made: {problem}", fix, maybe_accepted=False
            ) from None
        request.read()
        if request.url.userinfo:
            self._secrets.remember_login(request.url.username, request.url.password)
        return request

    async def _follow(self, client: httpx.AsyncClient, request: httpx.Request) -> httpx.Response:
        """Follow redirects, but never to another origin: any header, or the body, may hold a key."""
        hops: list[httpx.Response] = []
        while True:
            try:
                raw = await client.send(request, stream=True)
            except (httpx.RequestError, httpx.InvalidURL, OSError) as error:
                failure = connection_fault(error, self.hide(str(error)))
                failure.maybe_accepted |= bool(hops)
                raise failure from None
            raw.history = hops
            if (onward := raw.next_request) is None:
                return raw
            await raw.aclose()
            hops = [*hops, raw]
            # After a 301 the turn would be asked for with GET, and so without its text.
            loses_body = raw.status_code == 301 and onward.method != request.method
            if _origin(onward.url) != _origin(request.url) or loses_body or len(hops) > _MOST_REDIRECTS:
                location = onward.url.copy_with(userinfo=b"", query=None, fragment=None)
                raise redirect_fault(self.hide(str(location)))
            _carry_cookies(request, raw, onward)
            request = onward

    def _hide(self, request: httpx.Request, raw: httpx.Response | None, text: str) -> str:
        issued = cookies_set_by(*raw.history, raw) if raw else {}
        return Secrets.of_cookies(cookies_in(request.headers.get("cookie", "")), issued).mask(self.hide(text))

    def _exchange(self, request: httpx.Request, response: Response | None) -> Exchange:
        mask = partial(self._hide, request, None)
        headers = {name.decode(): value.decode(errors="replace") for name, value in request.headers.raw}
        return Exchange(
            request.method,
            mask(str(request.url.copy_with(userinfo=b""))),
            {name: _shown_header(name, mask(value)) for name, value in headers.items()},
            mask(request.content.decode()),
            response.status if response else None,
            response.shown if response else "",
        )

    def _mask_log(self, line: logging.LogRecord) -> bool:
        """httpx logs each URL, query and all, in a program that has logging on."""
        line.msg, line.args = self.hide(line.getMessage()), ()
        return True


def _encoded(body: Any) -> bytes:
    try:
        return orjson.dumps(body)
    except TypeError:
        # Half a surrogate pair has no UTF-8, and the handler's escape for it is also JSON's.
        return dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def _headers(given: Mapping[str, str]) -> httpx.Headers:
    for name, value in given.items():
        if not _HEADER.fullmatch(f"{name}: {value.strip()}"):
            raise InputError(
                f"the header `{name}` cannot be sent.", "remove its line break or stray character."
            )
    return httpx.Headers({name: value.strip() for name, value in given.items()}, encoding="utf-8")


def _shown_header(name: str, masked: str) -> str:
    """Even a key too short to be masked in a reply is hidden where its place is known."""
    return MASK if is_secret_name(name) and MASK not in masked else masked


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def _carry_cookies(request: httpx.Request, raw: httpx.Response, onward: httpx.Request) -> None:
    """httpx would take a redirect's cookies from the client's jar, which is kept empty."""
    cookies = cookies_in(request.headers.get("cookie", "")) | cookies_set_by(raw)
    if cookies:
        onward.headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
