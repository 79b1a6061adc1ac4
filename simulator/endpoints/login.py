"""Logs in for a token that every conversation shares, and again when it expires."""

import re
from collections.abc import Awaitable, Callable

import anyio

from simulator.endpoints import paths
from simulator.endpoints.faults import fault
from simulator.endpoints.literals import is_secret_name, looks_like_token
from simulator.endpoints.secrets import Secrets
from simulator.endpoints.sources import Source, before_the_turn, read_whole
from simulator.endpoints.target import Login
from simulator.endpoints.template import Template
from simulator.endpoints.wire import Wire
from simulator.errors import EndpointError
from simulator.records import Reply

_MOST_TOKENS_A_TURN = 3
"""A fresh token can run out too, while a turn waits behind others."""
_EXPIRED = re.compile(
    r"(token|jwt|login)\W+(has |is )?(expired|invalid)|(expired|invalid)\W(access.)?token|unauthori[sz]ed"
    r"|(登录|令牌|token).{0,4}(过期|失效)",
    re.IGNORECASE,
)


class Tokens:
    def __init__(self, login: Login, secrets: Secrets, wire: Wire) -> None:
        self._request = Template(login, secrets)
        self._source = Source("token", login.token)
        self._secrets = secrets
        self._wire = wire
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
                if error.maybe_accepted or tried == _MOST_TOKENS_A_TURN:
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

    async def _log_in(self) -> str:
        with before_the_turn("the login"):
            async with self._request.send(self._wire, {}, self._request.headers({})) as answer:
                received = await read_whole(answer)
                token, guess = self._source.read(received), None
                # Before the exchange is traced. Without a match, anything like a token may be the token.
                for location, value in paths.leaves(received.documents[0]):
                    named = is_secret_name(str(location[-1:] and location[-1]))
                    if isinstance(value, str) and (named or (token is None and looks_like_token(value))):
                        self._secrets.remember(value)
                        guess = guess or (paths.path_to(location) if named else None)
                token = str(self._source.require(token, lambda: guess))
                self._secrets.remember(token)
                return token
