"""Reads one HTTP response within a size limit, and finds the values that a target expects in it."""

import json
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import AsyncIterator, Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import anyio
import httpx
from httpx_sse import EventSource, ServerSentEvent

from simulator.endpoints import extract
from simulator.endpoints.faults import (
    connection_fault,
    is_page,
    reported_fault,
    status_fault,
    too_large_fault,
    unreadable_fault,
    until_refilled,
)
from simulator.errors import EndpointError

_LINGER_SECONDS = 0.1
_EVENT_STARTS = (b"data:", b"event:", b"id:", b"retry:", b":")


class Response:
    """The body can be read in one way only: whole, as events, or as lines."""

    def __init__(
        self, raw: httpx.Response, *, started: float, max_bytes: int, mask: Callable[[str], str]
    ) -> None:
        self.status = raw.status_code
        self.headers = raw.headers
        self._raw = raw
        self._type = raw.headers.get("content-type", "").lower()
        if self.is_labelled("event-stream", "charset=utf-8") or not self.is_labelled("charset"):
            # Events allow no other, whatever a server's framework adds. And httpx is slow to find it out.
            raw.encoding = "utf-8"
        self._started = started
        self._max_bytes = max_bytes
        self._mask = mask
        self._received = bytearray()
        self._chunks = self._read()
        self._reader: AsyncIterator[Any] = self._chunks

    @property
    def cookies(self) -> dict[str, str]:
        """Those that this response set, or a redirect on the way to it."""
        return cookies_set_by(*self._raw.history, self._raw)

    @property
    def wait(self) -> float | None:
        """Seconds for which the rate headers say that nothing is left."""
        return until_refilled(self.headers)

    @property
    def elapsed_ms(self) -> float:
        """From the start of the request until now."""
        return round((anyio.current_time() - self._started) * 1000, 1)

    @property
    def shown(self) -> str:
        """As much of the body as has come, masked."""
        return self._mask(self._received.decode())

    def is_labelled(self, *words: str) -> bool:
        return any(word in self._type for word in words)

    async def is_events(self) -> bool:
        """By how the body begins, since servers ignore what was asked for and mislabel what they send."""
        while len(self._received.lstrip()) < len(b"event:") and await anext(self._chunks, None) is not None:
            pass
        start = self._received.lstrip()
        return start.startswith(_EVENT_STARTS) or (
            self.is_labelled("event-stream") and start[:1] not in b"{[<"
        )

    async def text(self) -> str:
        text = await self._whole()
        if self.is_labelled("html") and is_page(text):
            raise self.unreadable("text")
        return text

    async def json(self) -> Any:
        return self.parse(await self._whole())

    def events(self) -> AsyncIterator[ServerSentEvent]:
        """The server-sent events that carry data or a name."""
        self._reader = self._events()
        return self._reader

    def json_lines(self) -> AsyncIterator[Any]:
        self._reader = self._json_lines()
        return self._reader

    def parse(self, text: str) -> Any:
        """The JSON in a piece of this body, such as an event's data."""
        try:
            # Not orjson, which refuses half a surrogate pair, and streams do split an emoji in two.
            return json.loads(text)
        except (ValueError, RecursionError):
            raise unreadable_fault("JSON", self.shown if is_page(text) else self._mask(text)) from None

    def unreadable(self, expected: str) -> EndpointError:
        """The error for a body that is not, say, "a chat completion"."""
        return unreadable_fault(expected, self.shown)

    def reported(self, error: Any) -> EndpointError:
        """The error for text or JSON that tells of a failure, although the status was 200."""
        text = error if isinstance(error, str) else json.dumps(error, ensure_ascii=False)
        return reported_fault(self._mask(text))

    async def refusal(self) -> EndpointError:
        """The error for a status that is not a success."""
        # The status says enough, even if the body is cut or endless.
        with suppress(EndpointError):
            await self._whole()
        return status_fault(self.status, self.headers, self.shown)

    async def finish(self) -> None:
        """Read the little that follows an end marker, so that the connection can be used again."""
        if not self._raw.is_closed:
            with anyio.move_on_after(_LINGER_SECONDS), suppress(EndpointError):
                async for _ in self._reader:
                    pass

    async def _whole(self) -> str:
        async for _ in self._chunks:
            pass
        return self._received.decode()

    async def _read(self) -> AsyncIterator[bytes]:
        """The body in UTF-8, whatever its charset and compression."""
        try:
            if (body := self._raw.extensions.get("body")) is not None:
                yield self._receive(body.decode(self._raw.encoding, "replace"))
                return
            async for text in self._raw.aiter_text():
                yield self._receive(text)
        except (httpx.RequestError, OSError, UnicodeError) as error:
            raise connection_fault(error, self._mask(str(error))) from None

    def _receive(self, text: str) -> bytes:
        chunk = text.encode() if self._received else text.encode().removeprefix(BOM_UTF8)
        if len(self._received) + len(chunk) > self._max_bytes:
            raise too_large_fault(self._max_bytes)
        self._received += chunk
        return chunk

    async def _events(self) -> AsyncIterator[ServerSentEvent]:
        # Labelled afresh, since home-made routes send events under any content type.
        stream = httpx.Response(200, headers={"content-type": "text/event-stream"}, content=self._closed())
        async for event in EventSource(stream).aiter_sse():
            if event.data or event.event != "message":
                yield event

    async def _closed(self) -> AsyncIterator[bytes]:
        """Some servers leave out the blank line after their last event, which would lose it."""
        yield bytes(self._received)
        async for chunk in self._chunks:
            yield chunk
        yield b"\n"

    async def _json_lines(self) -> AsyncIterator[Any]:
        # httpx's own lines also end at U+2028, which JSON may hold as it is.
        rest = b""
        async for chunk in self._closed():
            *lines, rest = (rest + chunk).split(b"\n")
            for line in filter(bytes.strip, lines):
                yield self.parse(line.decode())


def joined(pieces: Sequence[str]) -> str:
    """The text of a stream, whose pieces may each add to it or each repeat all of it so far."""
    *earlier, last = [piece for piece in pieces if piece] or [""]
    # A number's digits, or a few letters, may repeat by chance.
    if earlier and len(last) > 2 and not last.isdigit():
        steps = list(zip(earlier, [*earlier[1:], last], strict=True))
        # A server may go back over a few of its pieces, to close a tag or to add a citation.
        grows = 4 * sum(after.startswith(before) for before, after in steps) >= 3 * len(steps)
        if (grows and len(last) > len(earlier[0])) or last == "".join(earlier):
            return last
    return "".join(pieces)


def cookies_in(header: str) -> dict[str, str]:
    """Those in a request's `Cookie` header."""
    pairs = (pair.strip().partition("=") for pair in header.split(";"))
    return {name: value for name, _, value in pairs if name}


def cookies_set_by(*responses: httpx.Response) -> dict[str, str]:
    """Whatever their domain and flags say: a staging server often sets its cookies for production."""
    lines = (line for response in responses for line in response.headers.get_list("set-cookie"))
    pairs = (line.partition(";")[0].partition("=") for line in lines)
    return {name.strip(): value.strip() for name, equals, value in pairs if equals}


@dataclass(frozen=True, slots=True)
class Received:
    """A response, once it is read."""

    documents: Sequence[Any] = ()
    """Its JSON: the whole body, or each piece of a stream."""
    headers: Mapping[str, str] = field(default_factory=dict)
    cookies: Mapping[str, str] = field(default_factory=dict)

    def find(self, place: str) -> str | int | None:
        """The last value at a JSONPath, `header:NAME` or `cookie:NAME`."""
        kind, _, name = map(str.strip, place.partition(":"))
        if kind in ("header", "cookie"):
            return (self.headers if kind == "header" else self.cookies).get(name) or None
        found = [value for document in self.documents for value in extract.find(place, document)]
        return next((value for value in reversed(found) if type(value) in (str, int) and value != ""), None)


async def read_whole(response: Response) -> Received:
    """An opening or a login may answer with anything, since a cookie may be all that it is for."""
    sets_cookie_by_page = response.cookies and response.is_labelled("html")
    text = "" if sets_cookie_by_page else await response.text()
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        document = text.strip()
    return Received([document], response.headers, response.cookies)


@contextmanager
def before_turn(request: str) -> Iterator[None]:
    """Names the request that failed. The turn itself was not sent, so it may still be."""
    try:
        yield
    except EndpointError as error:
        # It is the same for every conversation, so what would end one ends them all.
        error.remedy = "retry" if error.remedy == "retry" else "stop_run"
        error.cause, error.maybe_accepted = f"{request} failed: {error.cause}", False
        raise


SESSION_NAME = re.compile(
    r"(session|thread|conversation|conv|chat|dialog)[_-]?(id|key)?$|\bsid$", re.IGNORECASE
)

_REPLY_NAME = re.compile(r"answer|reply|say|text|content|message|response|output|delta|result", re.IGNORECASE)
_ASIDE_NAME = re.compile(
    r"reason|think|thought|source|passage|citation|suggest|retriev|status|(^|_)(id|role|type|event)$",
    re.IGNORECASE,
)


def guess_reply(documents: Iterable[Any], *, sent: Container[object] = ()) -> str | None:
    """The path with the most prose under the likeliest name. An echo of what was `sent` is not a reply."""
    scores: Counter[extract.Location] = Counter()
    for document in documents:
        for location, value in extract.leaves(document):
            if isinstance(value, str) and value.strip() and value not in sent:
                scores[location] += _prose_score(location, value)
    return extract.path_to(scores.most_common(1)[0][0]) if scores else None


def guess_session(received: Received) -> str | None:
    places = [
        *(
            (".".join(map(str, location)).replace(".id", "id"), extract.path_to(location))
            for document in received.documents
            for location, value in extract.leaves(document)
            if type(value) in (str, int)
        ),
        *((name, f"header:{name}") for name in received.headers),
        *((name, f"cookie:{name}") for name in received.cookies),
    ]
    return next((place for name, place in places if SESSION_NAME.search(name)), None)


def _prose_score(location: extract.Location, text: str) -> int:
    names = [part for part in location if isinstance(part, str)]
    if any(map(_ASIDE_NAME.search, names)):
        return 0
    is_prose = " " in text or not text.isascii()
    return min(len(text), 100) * (5 if is_prose else 1) * (20 if any(map(_REPLY_NAME.search, names)) else 1)
