"""The base of the protocols that a target file describes: logins, sessions and placeholders."""

import json
import re
import string
from abc import abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import count
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit
from uuid import uuid4

import anyio

from simulator.endpoints import extract
from simulator.endpoints.draft import Draft
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.faults import fault
from simulator.endpoints.response import (
    Received,
    Response,
    before_turn,
    cookies_in,
    guess_reply,
    guess_session,
    read_whole,
)
from simulator.endpoints.secrets import Secrets, is_secret_name, looks_like_token
from simulator.endpoints.target import PLACEHOLDER, Call, Listen, Login, Opening, Poll, Target
from simulator.endpoints.target_file import require_sound
from simulator.endpoints.wire import Wire
from simulator.errors import EndpointError
from simulator.records import Abilities, Reply, Request

_Value = TypeVar("_Value")
_Values = Mapping[str, Any]

_ISSUED_BY_THE_SERVER = ("session", "token", "job", "cursor")
_MOST_TOKENS_PER_TURN = 3
"""A fresh token can run out too, while a turn waits behind others."""
_EXPIRED = re.compile(
    r"(token|jwt|login)\W+(has |is )?(expired|invalid)|(expired|invalid)\W(access.)?token|unauthori[sz]ed"
    r"|(登录|令牌|token).{0,4}(过期|失效)",
    re.IGNORECASE,
)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


class Filler:
    """Fills a target's variables and placeholders, by value and once, so that a message stays text."""

    def __init__(self, target: Target, secrets: Secrets) -> None:
        self._expand = cache(secrets.expand)
        # Variables are read at once, so that an unset one is named before any request.
        for call in (target, *target.calls.values()):
            for _, text in call.texts():
                self._text(text, str)

    def data(self, data: Any, values: _Values) -> Any:
        """A lone placeholder keeps its type, so that a history is a list and a numeric id a number."""
        if isinstance(data, dict):
            return {name: self.data(part, values) for name, part in data.items()}
        if isinstance(data, list):
            items: list[Any] = []
            for part in data:
                value = self.data(part, values)
                # A history joins the list that it stands in, so that a system message can go before it.
                items += value if isinstance(part, str) and isinstance(value, list) else [value]
            return items
        if not isinstance(data, str):
            return data
        lone = PLACEHOLDER.fullmatch(data)
        return values[lone[1]] if lone else self._text(data, lambda name: as_text(values[name]))

    def url(self, url: str, values: _Values) -> str:
        return self._text(url, lambda name: quote(as_text(values[name]), safe=""))

    def headers(self, headers: Mapping[str, str], values: _Values) -> dict[str, str]:
        def spell(name: str) -> str:
            # A header cannot hold a line break, but what the server issued must go back as it came.
            safe = f"{string.punctuation} " if name in _ISSUED_BY_THE_SERVER else ""
            return quote(as_text(values[name]), safe=safe)

        return {name: value for name, text in headers.items() if (value := self._text(text, spell).strip())}

    def _text(self, text: str, spell: Callable[[str], str]) -> str:
        parts = PLACEHOLDER.split(text)
        return "".join(spell(part) if place % 2 else self._expand(part) for place, part in enumerate(parts))


class Tokens:
    """Logs in for a token that every conversation shares, and again when it expires."""

    def __init__(self, log_in: Callable[[], Awaitable[str]]) -> None:
        self._log_in = log_in
        self._lock = anyio.Lock(fast_acquire=True)
        self._token = ""
        self._issue = 0
        self._refusal: EndpointError | None = None
        self._has_worked = False

    async def use(self, attempt: Callable[[str], Awaitable[Reply]]) -> Reply:
        """Make the attempt, and again with a new token if the server turned it away unread."""
        tried = 0
        while True:
            token, issue = await self._current()
            tried += 1
            try:
                reply = await attempt(token)
            except EndpointError as error:
                if error.kind not in ("auth", "login_page") and not _EXPIRED.search(error.cause):
                    raise
                if issue == self._issue:
                    self._token = ""
                if error.maybe_accepted and self._has_worked:
                    raise fault("bad_reply", f"the token expired: {error.cause}") from None
                if error.maybe_accepted or tried == _MOST_TOKENS_PER_TURN:
                    raise
            else:
                self._has_worked = True
                return reply

    async def _current(self) -> tuple[str, int]:
        async with self._lock:
            # Trying a wrong password once for each conversation could lock the account.
            if self._refusal:
                raise self._refusal
            if not self._token:
                try:
                    self._token = await self._log_in()
                except EndpointError as error:
                    self._refusal = error if error.remedy == "stop_run" else None
                    raise
                self._issue += 1
            return self._token, self._issue


@dataclass(slots=True)
class Session:
    """What a browser would hold for one conversation. Two are equal if a server cannot tell them apart."""

    id: str | int = ""
    token: str = ""
    opened: bool = False
    answered: bool = False
    cookies: dict[str | None, dict[str, str]] = field(default_factory=dict)
    """By host."""
    message_ids: dict[int, Any] = field(default_factory=dict, compare=False)
    """By position in the history."""
    cursor: str | int = field(default="", compare=False)
    polled: set[object] = field(default_factory=set, compare=False)
    """The keys of the polled messages that belong to earlier turns."""
    secrets: Secrets = field(default_factory=Secrets, compare=False)
    turn: dict[str, Any] = field(default_factory=dict, compare=False)
    """The values of the placeholders that belong to the current turn."""

    @property
    def values(self) -> _Values:
        """Those of all the placeholders."""
        own = {"session": self.id, "cursor": self.cursor}
        return self.turn | own | ({"token": self.token} if self.token else {})

    def keep_cookies(self, url: str, cookies: dict[str, str]) -> None:
        if cookies:
            self.cookies.setdefault(urlsplit(url).hostname, {}).update(cookies)

    def with_cookies(self, url: str, headers: dict[str, str]) -> dict[str, str]:
        """The headers, with this conversation's cookies in place of any of the same name."""
        if not (own := self.cookies and self.cookies.get(urlsplit(url).hostname)):
            return headers
        name = next((name for name in headers if name.lower() == "cookie"), "Cookie")
        cookies = cookies_in(headers.get(name, "")) | own
        return headers | {name: "; ".join(f"{key}={value}" for key, value in cookies.items())}


class Route(Endpoint):
    """Logs in, opens and follows each conversation's session, and leaves the turn itself to a subclass."""

    def __init__(self, target: Target) -> None:
        require_sound(target)
        self._target = target
        self._secrets = Secrets()
        self._secrets.remember_literals(target)
        # Each request brings its own headers, since they hold placeholders.
        self._wire = Wire(target.model_copy(update={"headers": {}}), self._secrets)
        self._fill = Filler(target, self._secrets)
        self._tokens = Tokens(partial(self._log_in, target.login)) if target.login else None
        self._matched: set[tuple[str, str | None]] = set()
        """The keys of the target, with their places, at which a response has held a value."""
        self._used = target.names_used
        # A server that is given a session may keep a history of its own, whatever else it is sent.
        takes_history = bool(self._used & {"messages", "history"}) and not (target.session or target.opening)
        self.abilities = Abilities("system" in self._used, takes_history)

    async def send(self, request: Request) -> Reply:
        attempt = partial(self._attempt, request)
        return await (self._tokens.use(attempt) if self._tokens else attempt(""))

    async def end(self, session: dict[str, Any]) -> None:
        if "route" in session:
            self._secrets.temporary.discard(session["route"].secrets)

    def mask(self, text: str) -> str:
        return self._secrets.mask(text)

    async def aclose(self) -> None:
        await self._wire.aclose()

    @abstractmethod
    async def _exchange(self, request: Request, session: Session) -> Reply:
        """Send one turn into a session that is open."""

    async def _attempt(self, request: Request, token: str) -> Reply:
        if "route" not in request.session:
            request.session["route"] = Session(str(uuid4()) if self._target.session == "uuid" else "")
        session: Session = request.session["route"]
        messages = self._messages(request, session)
        session.turn = {
            "message": request.messages[-1].content,
            "messages": messages,
            "history": messages[:-1],
            "system": request.system or "",
            "token": token,
            "uuid": str(uuid4()) if "uuid" in self._used else "",
            "job": "",
        }
        if self._target.opening and not session.opened:
            await self._open(self._target.opening, session)
        try:
            reply = await self._exchange(request, session)
        except EndpointError as error:
            if error.kind == "auth" and session.token and session.answered:
                raise fault("bad_reply", f"the conversation's token expired: {error.cause}") from None
            raise
        session.answered = True
        if not session.cookies:
            return reply
        # Kept apart from the endpoint's secrets, which would otherwise grow with every conversation.
        mask = Secrets.of_cookies(*session.cookies.values()).mask
        return replace(
            reply,
            text=mask(reply.text),
            reasoning=reply.reasoning and mask(reply.reasoning),
            retrieved=reply.retrieved and tuple(map(mask, reply.retrieved)),
        )

    def _messages(self, request: Request, session: Session) -> list[Any]:
        roles = self._target.roles
        messages = [
            {"role": roles.get(said.role, said.role), "content": said.content} for said in request.messages
        ]
        if not (shape := self._target.each_message):
            return messages
        # A message keeps its id, since some servers merge what they are sent into their own history by it.
        ids = (session.message_ids.setdefault(place, str(uuid4())) for place in count())
        return [self._fill.data(shape, message | {"id": next(ids)}) for message in messages]

    def _address(self, call: Call, session: Session) -> tuple[str, dict[str, str]]:
        """The URL and the headers, with the conversation's cookies."""
        headers, values = call.headers, session.values
        if isinstance(call, Opening | Poll | Listen) and not headers:
            # It takes the turn's, apart from those that it cannot fill.
            unknown = {"message", "messages", "history"}
            if isinstance(call, Opening) and not self._target.login:
                unknown.add("token")
            given = self._target.headers.items()
            headers = {name: text for name, text in given if unknown.isdisjoint(PLACEHOLDER.findall(text))}
        url = self._fill.url(call.url, values)
        return url, session.with_cookies(url, self._fill.headers(headers, values))

    @asynccontextmanager
    async def _call(self, call: Call, session: Session) -> AsyncIterator[Response]:
        """Send a request with the conversation's cookies, and keep those that come back."""
        url, headers = self._address(call, session)
        body, form = self._fill.data(call.body, session.values), None
        if call.encoding == "form":
            form = {name: "" if value is None else as_text(value) for name, value in (body or {}).items()}
            body = None
        async with self._wire.open(call.method, url, json=body, form=form, headers=headers) as response:
            session.keep_cookies(url, response.cookies)
            yield response

    async def _log_in(self, login: Login) -> str:
        with before_turn("the login"):
            async with self._call(login, Session()) as response:
                return self._read_token(login.token, await read_whole(response), self._secrets)

    async def _open(self, opening: Opening, session: Session) -> None:
        with before_turn("the opening request"):
            async with self._call(opening, session) as response:
                received = await read_whole(response)
                if opening.token:
                    self._secrets.temporary.add(session.secrets)
                    session.token = self._read_token(opening.token, received, session.secrets)
                self._read_session_id(session, received)
        session.opened = True

    def _read_token(self, place: str, received: Received, secrets: Secrets) -> str:
        """Call this while the response is open, so that its secrets are known before it is traced."""
        token, guess = received.find(place), None
        # Without a match, anything like a token may be the token.
        for location, value in extract.leaves(received.documents[0]):
            named = is_secret_name(str(location[-1:] and location[-1]))
            if isinstance(value, str) and (named or (token is None and looks_like_token(value))):
                secrets.remember(value)
                guess = guess or (extract.path_to(location) if named else None)
        token = str(self._require("token", place, token, lambda: guess))
        secrets.remember(token)
        return token

    def _read_session_id(self, session: Session, received: Received, *, required: bool = True) -> None:
        """Any response may bring the id or change it, unless an opening request has settled it."""
        if (place := self._target.session) and place != "uuid" and not session.opened:
            found = received.find(place)
            # Some servers name a session only when they make it.
            if found is not None or (required and session.id == ""):
                session.id = self._require("session", place, found, lambda: guess_session(received) or "uuid")

    def _require(
        self, key: str, place: str | None, value: _Value | None, guess: Callable[[], str | None]
    ) -> _Value:
        """A place that has never held its value is a mistake in the target. Later it is a passing fault."""
        if value is not None:
            self._matched.add((key, place))
            return value
        cause = f"the response has no {key} at `{place}`."
        if (key, place) in self._matched:
            raise fault("bad_reply", cause)
        better = guess()
        fix = f"try `{key}: {better}`." if better else "see what comes back with `delusim check`."
        raise EndpointError(cause, fix, kind="reply_path", remedy="stop_run")

    @property
    def _has_replied(self) -> bool:
        return ("reply", self._target.reply) in self._matched

    def _draft(self, **changes: Any) -> Draft:
        """An empty reply, to be read by the target's keys with these changes."""
        return Draft(self._target.model_copy(update=changes) if changes else self._target, self._secrets.hide)

    def _finished(self, draft: Draft, session: Session) -> Reply:
        if reply_id := draft.last(self._target.reply_id):
            session.message_ids[len(session.turn["messages"])] = reply_id
        reply = draft.reply()
        guess = partial(guess_reply, draft.documents, sent=(session.turn["message"], session.id))
        if reply is None and draft.is_silent():
            if self._has_replied:
                return Reply("")
            if not guess():
                # Nothing shows that the path is wrong, and another conversation may yet prove it right.
                raise fault("bad_reply", f"the response has no reply at `{self._target.reply}`.")
        return self._require("reply", self._target.reply, reply, guess)
