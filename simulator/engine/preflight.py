"""Finds the context window before a run, and holds the suite's scripts against it."""

from simulator.context.tokens import estimate_tokens
from simulator.context.window import CROWDED, listed_window
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.target import Target
from simulator.engine.watcher import Watcher
from simulator.errors import InputError, ScriptError
from simulator.policies.filler import filler_size
from simulator.policies.steps import Filler
from simulator.records import Window
from simulator.suite.suite import Part, Suite

_TOKENS_AN_EXCHANGE = 50
"""A short user turn, a short reply and the template around them."""


async def find_window(target: Target, endpoint: Endpoint | None) -> Window | None:
    """With no endpoint, no server is asked."""
    if target.window:
        return Window(target.window, "given")
    if target.cut and target.cut.tokens:
        return Window(target.cut.tokens, "measured")
    if endpoint and (served := await endpoint.window()):
        return Window(served, "server")
    return Window(listed, "table") if (listed := listed_window(target.model)) else None


def check_lengths(suite: Suite, window: Window | None, watcher: Watcher) -> None:
    lengths = {part.scenario.id: _length(part, window) for part in suite.parts}
    crowded = [name for name, length in lengths.items() if window and length > CROWDED * window.tokens]
    if window and crowded:
        longest = max(crowded, key=lengths.__getitem__)
        others = f", and {len(crowded) - 1} more scenarios pass it too" if len(crowded) > 1 else ""
        watcher.note(
            f"Warning: `{longest}` will reach about {lengths[longest]:,} tokens, past {CROWDED:.0%} of the "
            f"{window.tokens:,}-token window{others}. Expect limitations."
        )


def _length(part: Part, window: Window | None) -> int:
    case = part.scenario.case(0)
    length = estimate_tokens(case.system or "")
    for step in case.steps:
        if isinstance(step, Filler):
            try:
                turns, tokens = filler_size(step.filler, window.tokens if window else None)
            except ScriptError as error:
                raise InputError(f"in the scenario `{part.scenario.id}`, {error.cause}", error.fix) from None
            length += tokens + turns * _TOKENS_AN_EXCHANGE // 2
        else:
            length += _TOKENS_AN_EXCHANGE * (getattr(step, "rounds", None) or 1)
    return length
