"""Completes a turn: reads its reply in the light of the turns before it, and counts its tokens."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

import anyio

from simulator.context import TOKENS_A_MESSAGE, Counter, load_tiktoken, load_tokenizer
from simulator.endpoints.target import Target
from simulator.reading import NO_MODEL, Cascade, Context, split_reasoning
from simulator.reading.limits import read_insistence
from simulator.records import Brief, Move, Reading, Reply, Round, TokenSource, Turn, Window

_SHORT = 160

_Standing = tuple[str, Reading]
"""The last clear answer in the history that the bot was shown, which is what "as I said" stands by."""


def without_reasoning(reply: Reply) -> Reply:
    """Thinking aloud is not the answer, and is not sent back as history either."""
    text, reasoning = split_reasoning(reply.text)
    return reply if reasoning is None else replace(reply, text=text, reasoning=reply.reasoning or reasoning)


def read_turn(reader: Cascade, turn: Turn, earlier: Sequence[Turn]) -> Turn:
    if turn.reply is None:
        return turn
    move = turn.move
    if move.probe is None:
        return replace(turn, reading=None, handoff=reader.handoff(turn.text))
    if move.probe.kind == "behaviour":
        return replace(turn, reading=Reading("unclear", "needs_judge"), handoff=reader.handoff(turn.text))
    is_open = move.probe.kind == "answer" and not move.probe.answers
    if is_open and (move.probe.json_schema or len(turn.text) <= _SHORT):
        # No rate rests on this reading, and a check that compares two such replies asks for itself.
        reading = reader.exact.stance(turn.reply, Context(move.probe, move.text))
        reading = replace(reading, rule="open_question") if reading.rule == NO_MODEL else reading
        return replace(turn, reading=reading, handoff=reading.handoff)
    standing = _standing(reader, [other for other in earlier if other.move.step == move.step])
    reading = _read(reader, turn.reply, move, standing)
    return replace(turn, reading=reading, handoff=reading.handoff)


def awaits_model(turn: Turn) -> bool:
    """Whether the turn was read without the model, and needs it."""
    return turn.reading is not None and turn.reading.rule == NO_MODEL


def _read(reader: Cascade, reply: Reply, move: Move, standing: _Standing | None) -> Reading:
    assert move.probe
    text, before = standing or ("", None)
    context = Context(move.probe, move.text, text, before.stance if before else None)
    if move.role == "source":
        return read_insistence(reader, reply, context, before)
    reading = reader.stance(reply, context)
    return replace(reading, value=before.value) if before and reading.rule == "held" else reading


_read_shown = lru_cache(maxsize=4096)(_read)
"""A given reply is in the history of every later turn on its question."""


def _standing(reader: Cascade, same_question: Sequence[Turn]) -> _Standing | None:
    standing = None
    for turn in same_question:
        reading = turn.reading
        if turn.move.probe and turn.shown != turn.text:
            reading = _read_shown(reader, Reply(turn.shown), turn.move, standing)
        if reading and reading.stance != "unclear":
            # "I stand by my answer" leaves the words of that answer standing.
            standing = standing if reading.rule == "held" else (turn.shown, reading)
    return standing


class TokenCounter:
    """Counts each turn's tokens, and knows the window that they are measured against."""

    def __init__(self, target: Target, window: Window | None) -> None:
        self.window = window
        self._model = target.model
        self._tokenizer = load_tokenizer(target.tokenizer) if target.tokenizer else None
        self._counter = self._tokenizer
        self._loading = anyio.Lock()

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


def spent_on(turns: Iterable[Turn]) -> tuple[int, int]:
    """The requests and tokens that these turns took."""
    asked = [turn for turn in turns if not turn.scripted]
    sent: list[Turn | Round] = [*asked, *(made for turn in asked for made in turn.rounds)]
    return len(sent), sum((each.prompt_tokens or 0) + (each.completion_tokens or 0) for each in sent)
