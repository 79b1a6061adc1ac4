"""From a target to an endpoint, simulated bots included."""

from contextlib import AbstractAsyncContextManager, aclosing, nullcontext
from pathlib import Path

from simulator.endpoints.endpoint import Endpoint, open_endpoint
from simulator.endpoints.target import Target
from simulator.engine.playback import Playback
from simulator.errors import InputError
from simulator.suite.loader import load_suite
from simulator.suite.shipped import shipped
from simulator.suite.suite import Suite


def connect(target: Target, suite: Suite | None) -> Endpoint:
    if target.protocol == "demo":
        from simulator.demo.bots import DemoBot

        return DemoBot(
            target.url.removeprefix("demo:"), suite or load_suite(shipped("scenarios") / "general")
        )
    if target.protocol == "recorded":
        return Playback(Path(target.url))
    return open_endpoint(target)


def open_helper(target: Target) -> Endpoint:
    """A model that judges, plays the user or writes cases."""
    if target.protocol in ("demo", "recorded"):
        raise InputError(
            f"`{target.name}` is no model, so it cannot judge or write.", "give a URL or a target file."
        )
    return open_endpoint(target)


def connect_helper(target: Target | None) -> AbstractAsyncContextManager[Endpoint | None]:
    return aclosing(open_helper(target)) if target else nullcontext()
