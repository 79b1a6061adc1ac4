"""What a protocol must offer, and how one is found."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any

from simulator.endpoints.target import Target
from simulator.errors import InputError, suggest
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
    registered = entry_points(group="delusim.protocols")
    if target.protocol not in registered.names:
        raise InputError(
            f"there is no protocol `{target.protocol}`.", suggest(target.protocol, registered.names)
        )
    protocol: Callable[[Target], Endpoint] = registered[target.protocol].load()
    return protocol(target)
