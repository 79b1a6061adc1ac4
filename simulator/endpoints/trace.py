"""Collects what was sent and received, for showing to the user."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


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
