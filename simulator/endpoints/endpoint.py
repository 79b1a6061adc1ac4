"""The interface of a protocol, its lookup by name, and the trace of what it sends and receives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from simulator.endpoints.target import Target
from simulator.errors import InputError, suggest
from simulator.plugins import load_plugin, registered
from simulator.records import Abilities, Reply, Request


class Endpoint(ABC):
    """A protocol, made from a `Target` and registered under the `delusim.protocols` entry point."""

    abilities = Abilities()

    @abstractmethod
    async def send(self, request: Request) -> Reply:
        """Make one attempt at a reply, or raise `EndpointError`."""

    async def window(self) -> int | None:
        """The context window, if the server tells."""
        return None

    async def end(self, session: dict[str, Any]) -> None:
        """A conversation is over, so whatever its session holds open can be closed."""
        return

    def mask(self, text: str) -> str:
        """The text without this endpoint's secrets. Every reply and error passes through here."""
        return text

    async def aclose(self) -> None:
        return None


def open_endpoint(target: Target) -> Endpoint:
    if target.protocol not in (known := registered("protocols")):
        raise InputError(f"there is no protocol `{target.protocol}`.", suggest(target.protocol, known))
    protocol: Callable[[Target], Endpoint] = load_plugin(known[target.protocol])
    return protocol(target)


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request and its response, with secrets already masked."""

    method: str
    url: str
    request_headers: Mapping[str, str]
    request_body: str
    status: int | None
    """None where no response came, or the protocol has no status."""
    response_body: str


_exchanges: ContextVar[list[Exchange] | None] = ContextVar("exchanges", default=None)


@contextmanager
def tracing() -> Iterator[list[Exchange]]:
    exchanges: list[Exchange] = []
    token = _exchanges.set(exchanges)
    try:
        yield exchanges
    finally:
        _exchanges.reset(token)


def is_tracing() -> bool:
    """Ask before building an exchange, since masking a long history is not free."""
    return _exchanges.get() is not None


def record(exchange: Exchange) -> None:
    if (exchanges := _exchanges.get()) is not None:
        exchanges.append(exchange)
