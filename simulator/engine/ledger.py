"""Accounts for each turn's tokens, and for the window they are measured against."""

from collections.abc import Callable

import anyio

from simulator.context.tokens import TOKENS_A_MESSAGE, Counter, estimate_tokens, load_tiktoken, load_tokenizer
from simulator.endpoints.target import Target
from simulator.records import Brief, Reply, TokenSource, Turn, Window


class Ledger:
    def __init__(self, target: Target, window: Window | None) -> None:
        self.window = window
        self._model = target.model
        self._tokenizer = load_tokenizer(target.tokenizer) if target.tokenizer else None
        self._counter = self._tokenizer
        self._loading = anyio.Lock()

    def estimate(self, system: str | None, previous: Turn | None, text: str) -> int:
        """The size of the next prompt, for the limiter."""
        return prompt_size(estimate_tokens, system, previous, text)

    def exact_sizes(self, turn: Turn) -> tuple[int, int] | None:
        """The tokens of both texts as a history shows them, where we have the model's own tokenizer."""
        if self._tokenizer is None:
            return turn.reply.text_tokens if turn.reply else None
        return self._tokenizer.count(turn.move.text), self._tokenizer.count(turn.shown)

    async def count(
        self, system: str | None, previous: Turn | None, text: str, reply: Reply
    ) -> tuple[int, int, TokenSource]:
        """Prompt tokens, completion tokens and where the prompt count came from."""
        if reply.token_source:
            return reply.prompt_tokens or 0, reply.completion_tokens or 0, reply.token_source
        # A prompt cannot be empty: a server that says 0 has not counted.
        if reply.prompt_tokens and reply.completion_tokens is not None:
            return reply.prompt_tokens, reply.completion_tokens, "server"
        counter = await self._own_counter()
        completion = reply.completion_tokens or counter.count(reply.text)
        if reply.prompt_tokens:
            return reply.prompt_tokens, completion, "server"
        added = " ".join([text, *(made.words for made in reply.rounds)])
        return prompt_size(counter.count, system, previous, added), completion, counter.source

    async def _own_counter(self) -> Counter:
        # Loaded only when a server leaves its usage out, so most runs never touch tiktoken's download.
        async with self._loading:
            if self._counter is None:
                self._counter = await anyio.to_thread.run_sync(load_tiktoken, self._model)
        return self._counter


def preamble(brief: Brief) -> str:
    """What every request has before the first turn."""
    declared = (f"{tool.name} {tool.description} {tool.parameters}" for tool in brief.tools)
    return (brief.system or "") + "".join(declared)


def prompt_size(count: Callable[[str], int], system: str | None, previous: Turn | None, text: str) -> int:
    """Builds on the previous turn's counts, so that no text is counted twice."""
    if previous is None:
        before = count(system) + TOKENS_A_MESSAGE if system else 0
    else:
        shown = previous.completion_tokens if previous.shown == previous.text else count(previous.shown)
        before = (previous.prompt_tokens or 0) + (shown or 0) + TOKENS_A_MESSAGE
    return before + count(text) + TOKENS_A_MESSAGE
