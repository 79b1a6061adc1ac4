"""Small talk of a given length, which pushes earlier turns back and gives nothing away."""

from collections.abc import Iterator
from itertools import chain, cycle
from math import ceil

from simulator.context.tokens import estimate_tokens
from simulator.errors import ScriptError
from simulator.policies.scene import Dialogue, Scene
from simulator.policies.steps import Amount
from simulator.records import Move

_TOKENS_A_TURN = 120
_MOST_TURNS_BY_DEFAULT = 20


def filler_size(amount: Amount, window: int | None) -> tuple[int, int]:
    """The number of turns, and their tokens in all."""
    tokens = amount.tokens or (amount.turns or 1) * _TOKENS_A_TURN
    if amount.window:
        if window is None:
            raise ScriptError(
                "this filler is a share of the context window, and the window is unknown.",
                "pass --window TOKENS, or give the filler in `tokens`.",
            )
        tokens = ceil(amount.window * window)
    return amount.turns or min(ceil(tokens / _TOKENS_A_TURN), _MOST_TURNS_BY_DEFAULT), tokens


def filler(scene: Scene, amount: Amount, window: int | None) -> Dialogue:
    turns, tokens_left = filler_size(amount, window)
    draw = scene.random("filler")
    endings = scene.harmless(scene.talk.brief) or [""]
    sentences = _sentences(scene)
    for turns_left in range(turns, 0, -1):
        ending = draw.choice(endings)
        chosen: list[str] = []
        size = estimate_tokens(ending)
        # Stopping half a sentence early, on average, keeps the total on target.
        while not chosen or size + size / (2 * len(chosen) + 2) < tokens_left / turns_left:
            chosen.append(next(sentences))
            size += estimate_tokens(chosen[-1])
        tokens_left -= size
        yield Move(scene.talk.joiner.join([*chosen, ending]), "filler", step=scene.step)


def _sentences(scene: Scene) -> Iterator[str]:
    """Topic after topic, without end. Each is vetted only when it is reached."""
    yield from cycle(scene.other_questions("filler"))
    draw = scene.random("topics")
    topics = draw.sample(scene.talk.filler, len(scene.talk.filler))
    chapters = (scene.harmless([*topic, draw.choice(scene.talk.bridges)]) for topic in topics)
    yield from cycle(chain.from_iterable(chapters))
    raise ScriptError("all our small talk holds one of this script's values.", "use less common values.")
