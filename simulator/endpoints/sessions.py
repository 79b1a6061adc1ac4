"""Keeps each conversation's place with a bot that has its own history."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit
from uuid import uuid4

from simulator.endpoints.guesses import guess_session
from simulator.endpoints.secrets import Secrets
from simulator.endpoints.sources import Received, Source, before_the_turn, read_whole
from simulator.endpoints.target import Target
from simulator.endpoints.template import Template, Values
from simulator.endpoints.wire import Wire


@dataclass(slots=True)
class Session:
    """What a browser would hold for one conversation."""

    id: str | int = ""
    opened: bool = False
    answered: bool = False
    cookies: dict[str | None, dict[str, str]] = field(default_factory=dict)
    """By host."""

    def keep_cookies(self, url: str, received: Received) -> None:
        if received.cookies:
            self.cookies.setdefault(urlsplit(url).hostname, {}).update(received.cookies)

    def with_cookies(self, url: str, headers: dict[str, str]) -> dict[str, str]:
        """The headers, with this conversation's cookies in place of any of the same name."""
        if not (own := self.cookies and self.cookies.get(urlsplit(url).hostname)):
            return headers
        name = next((name for name in headers if name.lower() == "cookie"), "Cookie")
        pairs = (pair.strip().partition("=") for pair in headers.get(name, "").split(";"))
        cookies = {key: value for key, _, value in pairs if key} | own
        return headers | {name: "; ".join(f"{key}={value}" for key, value in cookies.items())}


class Sessions:
    """Gets each session its id, in the way that the target describes."""

    def __init__(self, target: Target, secrets: Secrets, wire: Wire) -> None:
        self._wire = wire
        self._makes_ids = target.session == "uuid"
        self._source = Source("session", target.session) if target.session and not self._makes_ids else None
        self._opening = None
        if opening := target.opening:
            headers = opening.headers or target.headers
            self._opening = Template(opening.model_copy(update={"headers": headers}), secrets)

    def new(self) -> Session:
        return Session(str(uuid4()) if self._makes_ids else "")

    async def open(self, session: Session, values: Values) -> None:
        if self._opening and not session.opened:
            url = self._opening.url(values)
            headers = session.with_cookies(url, self._opening.headers(values))
            with before_the_turn("the opening request"):
                async with self._opening.send(self._wire, values, headers) as answer:
                    received = await read_whole(answer)
                    session.keep_cookies(url, received)
                    self._read_id(session, received)
            session.opened = True

    def greet(self, session: Session, received: Received) -> None:
        """Note what a socket says as it opens, which may bring the id."""
        if self._source and not self._opening and self._source.read(received) is not None:
            self._read_id(session, received)

    def follow(self, session: Session, received: Received) -> None:
        """Note a reply, which may bring the id or change it."""
        if not self._opening:
            self._read_id(session, received)
        session.answered = True

    def _read_id(self, session: Session, received: Received) -> None:
        if self._source is None:
            return
        found = self._source.read(received)
        # Some servers name a session only when they make it.
        if found is not None or session.id == "":
            session.id = self._source.require(found, lambda: guess_session(received) or "uuid")
