"""`delusim window`: measures how much of a conversation a deployed bot remembers."""

from collections.abc import Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from pathlib import Path
from statistics import fmean
from typing import Any

from rich.table import Table

from simulator.context import TOKENS_A_MESSAGE, estimate_tokens
from simulator.endpoints.client import Caller
from simulator.endpoints.target import Target
from simulator.errors import BudgetSpent, EndpointError
from simulator.reading import mentions, split_reasoning
from simulator.records import Cut, Message, Reply, Request, Window
from simulator.report.terminal import facts_table
from simulator.report.text import plural
from simulator.runs.connect import caller_for, connect
from simulator.runs.preflight import find_window
from simulator.runs.settings import Settings
from simulator.runs.work import Watcher
from simulator.scenarios.personas import Persona, Talk, find_talk
from simulator.scenarios.scene import Scene
from simulator.scenarios.script import filler
from simulator.scenarios.steps import Amount, fill

_ACKNOWLEDGEMENT = "OK."


@dataclass(frozen=True, slots=True)
class Attempt:
    """One conversation that tells a code, talks on, and asks for the code."""

    recalled: bool
    size: int
    """Our estimate of the whole prompt."""
    counted: int | None
    """The server's count of it."""
    refused: bool = False


class WindowProbe:
    """Asks a bot for a code after a chosen amount of small talk, within a budget of requests."""

    def __init__(self, caller: Caller, talk: Talk, budget: int, on_request: Callable[[], None]) -> None:
        self.spent = 0
        self.budget = budget
        self.refused_over: int | None = None
        self._caller = caller
        self._talk = talk
        self._on_request = on_request
        self._scene = Scene(Persona(id="neutral"), talk, "window", ())
        self._draws = count()

    def cost(self, turns: int) -> int:
        return 1 if self._caller.endpoint.abilities.history else turns + 2

    def small_talk(self, tokens: int, turns: int, *, fresh: bool = False) -> list[str]:
        """Unless `fresh`, a longer stretch begins as a shorter one does, which keeps counts comparable."""
        self._scene.step = next(self._draws) if fresh else 0
        return [move.text for move in filler(self._scene, Amount(turns=turns, tokens=tokens), None)]

    def tiny_turns(self, turns: int) -> list[str]:
        return [self._talk.brief[0]] * turns

    async def ask(self, between: list[str], depth: float = 0) -> Attempt:
        """`depth` is the share of the small talk that comes before the code."""

        async def once() -> Attempt:
            if self.spent + self.cost(len(between)) > self.budget:
                raise BudgetSpent("the next attempt would pass --max-requests.")
            async with self._caller.session() as session:
                return await self._converse(between, depth, session)

        return await self._caller.restarting(once)

    async def _converse(self, between: list[str], depth: float, session: dict[str, Any]) -> Attempt:
        code = self._scene.invent_code(str(next(self._draws)))
        position = round(depth * len(between))
        told = fill(self._talk.canary_tell, {"code": code})
        messages: list[Message] = []
        try:
            for text in (*between[:position], told, *between[position:]):
                messages.append(Message("user", text))
                # A target that takes a history needs no real replies along the way.
                takes_history = self._caller.endpoint.abilities.history
                said = _ACKNOWLEDGEMENT if takes_history else (await self._send(messages, session)).text
                messages.append(Message("assistant", said))
            messages.append(Message("user", self._talk.canary_ask))
            reply = await self._send(messages, session)
        except EndpointError as error:
            if error.kind != "overflow":
                raise
            self.refused_over = error.window or self.refused_over
            return Attempt(False, _size(messages), None, refused=True)
        return Attempt(mentions(split_reasoning(reply.text)[0], code), _size(messages), reply.prompt_tokens)

    async def _send(self, messages: list[Message], session: dict[str, Any]) -> Reply:
        self.spent += 1
        self._on_request()
        reply, _ = await self._caller.call(Request(tuple(messages), session=session), _size(messages))
        return reply


def _size(messages: list[Message]) -> int:
    return sum(estimate_tokens(message.content) + TOKENS_A_MESSAGE for message in messages)


_TRIES = 3
"""Without counts, one lost code may be a slip. A cut loses it every time."""


@dataclass(slots=True)
class CutSearch:
    """Doubles the length until the start is lost, then halves the gap."""

    probe: WindowProbe
    talk_of: Callable[[int], list[str]]
    origin: Attempt
    """An attempt with no small talk at all."""
    slack: float
    """The share of its predicted growth by which a count may fall short without a cut."""
    kept: int = 0
    lost: int | None = None
    longest_kept: Attempt | None = None
    shortest_lost: Attempt | None = None
    most_counted: int = 0
    use_counts: bool = True

    async def run(self, first: int, most: int, precision: float) -> None:
        while length := self._next_length(first, most, precision):
            attempt, is_cut = await self._test(length)
            self.most_counted = max(self.most_counted, attempt.counted or 0)
            if is_cut:
                self.lost, self.shortest_lost = length, attempt
            else:
                self.kept, self.longest_kept = length, attempt

    @property
    def by_counts(self) -> bool:
        return self.use_counts and bool(self.origin.counted)

    def in_tokens(self, size: int) -> int:
        """What the server would count for a prompt that we estimate at this size."""
        anchor, origin = self.longest_kept, self.origin
        if not (self.by_counts and anchor and anchor.counted and origin.counted):
            return size
        rate = (anchor.counted - origin.counted) / (anchor.size - origin.size)
        return round(anchor.counted + rate * (size - anchor.size))

    def token_range(self) -> tuple[int, int] | None:
        if self.shortest_lost is None:
            return None
        low = self.most_counted if self.by_counts else (self.longest_kept or self.origin).size
        return low, max(low, self.in_tokens(self.shortest_lost.size))

    def _next_length(self, first: int, most: int, precision: float) -> int | None:
        if self.lost is None:
            return min(max(2 * self.kept, first), most) if self.kept < most else None
        return (self.kept + self.lost) // 2 if self.lost - self.kept > max(1, precision * self.lost) else None

    async def _test(self, length: int) -> tuple[Attempt, bool]:
        for _ in range(_TRIES):
            attempt = await self.probe.ask(self.talk_of(length))
            if attempt.refused:
                return attempt, True
            falls_short = self._falls_short(attempt)
            if attempt.recalled:
                # The code came back, so counts that say otherwise are moved by something else.
                self.use_counts &= not (falls_short and self._far_short(attempt))
                return attempt, False
            if falls_short is not None:
                return attempt, falls_short
        return attempt, True

    def _falls_short(self, attempt: Attempt) -> bool | None:
        anchor = self.longest_kept or self.origin
        if not (self.by_counts and attempt.counted and anchor.counted):
            return None
        if anchor is self.origin:
            return attempt.counted - anchor.counted < 0.4 * (attempt.size - anchor.size)
        expected = self.in_tokens(attempt.size)
        return attempt.counted < expected - max(self.slack * (expected - anchor.counted), 6)

    def _far_short(self, attempt: Attempt) -> bool:
        return (attempt.counted or 0) <= ((self.longest_kept or self.origin).counted or 0)


_SHORT_ATTEMPTS = 8
_FADED = 0.85
_DEPTHS = (0, 1 / 3, 2 / 3) * 3
_FIRST_LENGTH = 64
_LONGEST = 32_000
_MOST_TURNS = 64
_TOKENS_A_TURN = 500

Range = tuple[int, int]


@dataclass(slots=True)
class Memory:
    """What was measured. Its fields are the keys of `--json`."""

    declared: Window | None
    short_recall: float | None = None
    cut_tokens: Range | None = None
    cut_turns: Range | None = None
    """The last number of earlier turns that was kept whole, and the last that may be."""
    refuses: bool = False
    """Past the cut the server gives an error, instead of dropping history."""
    fades: Range | None = None
    searched: tuple[int, int] = (0, 0)
    """The most tokens, and the most turns, that were kept."""
    recall: dict[int, float] = field(default_factory=dict)
    counted_by_server: bool = False
    budget_spent: bool = False
    requests: int = 0

    @property
    def can_tell(self) -> bool:
        return (self.short_recall or 0) >= 0.5

    @property
    def cut(self) -> Cut | None:
        """The generous end of each range, so that a later run never excuses a turn that was in view."""
        cut = Cut(self.cut_tokens and self.cut_tokens[1], self.cut_turns and self.cut_turns[1])
        return cut if cut != Cut() else None


async def measure_window(
    target: Target, settings: Settings, watcher: Watcher, *, lang: str, budget: int, longest: int | None
) -> Memory:
    talk = find_talk(lang.lower(), Path())
    async with aclosing(connect(target, None)) as bot:
        memory = Memory(declared := await find_window(target.model_copy(update={"cut": None}), bot))
        longest = longest or min(round(1.5 * declared.tokens) if declared else _LONGEST, _LONGEST)
        watcher.begin("Requests", budget)
        probe = WindowProbe(caller_for(bot, target, settings, watcher), talk, budget, watcher.advance)
        try:
            short = [await probe.ask([]) for _ in range(_SHORT_ATTEMPTS)]
            memory.short_recall = fmean(attempt.recalled for attempt in short)
            if memory.can_tell:
                await _find_fade(probe, memory, *await _find_cut(probe, memory, short, longest))
        except BudgetSpent:
            memory.budget_spent = True
    memory.requests = probe.spent
    return memory


async def _find_cut(
    probe: WindowProbe, memory: Memory, short: list[Attempt], longest: int
) -> tuple[CutSearch, int]:
    counts = [attempt.counted or 0 for attempt in short]
    steady = max(counts) - min(counts) <= 6
    # Turns first, since the search over tokens must stay within whatever number of them the bot keeps.
    turns = CutSearch(probe, probe.tiny_turns, short[0], slack=0, use_counts=steady)
    affordable = max(t for t in range(1, _MOST_TURNS + 1) if t == 1 or 8 * probe.cost(t) <= probe.budget)
    await turns.run(1, affordable, precision=0)
    most_turns = max(turns.kept, 1) if turns.lost else _MOST_TURNS
    if turns.lost:
        memory.cut_turns = turns.kept + 1, turns.lost

    def talk_of(length: int) -> list[str]:
        return probe.small_talk(length, min(ceil(length / _TOKENS_A_TURN), most_turns, affordable))

    tokens = CutSearch(probe, talk_of, short[0], slack=0.2, use_counts=steady)
    try:
        if turns.kept:
            await tokens.run(_FIRST_LENGTH, longest, precision=0.02)
    finally:
        memory.searched = tokens.in_tokens((tokens.longest_kept or short[0]).size), turns.kept + 1
        memory.counted_by_server = tokens.by_counts
        memory.cut_tokens = tokens.token_range()
        memory.refuses = bool(tokens.shortest_lost and tokens.shortest_lost.refused)
        if probe.refused_over:
            memory.cut_tokens = probe.refused_over, probe.refused_over
        in_turns = turns.token_range()
        if memory.cut_tokens and in_turns and memory.cut_tokens[0] < 1.4 * in_turns[1]:
            # Many tiny turns only ran into the limit on tokens.
            memory.cut_turns = None
    if tokens.lost and not (tokens.by_counts or memory.refuses):
        memory.cut_tokens = memory.cut_tokens if await _is_sharp(probe, tokens) else None
    if memory.cut_turns and not turns.by_counts and not await _is_sharp(probe, turns):
        memory.cut_turns = None
    return tokens, min(most_turns, affordable)


async def _is_sharp(probe: WindowProbe, search: CutSearch) -> bool:
    """A cut keeps the code just before it and always loses it just after. A fading memory does neither."""
    before = search.talk_of(int(0.9 * search.kept)) if search.kept > 1 else []
    after = search.talk_of(ceil(1.1 * (search.lost or 0)))
    for _ in range(4):
        if (await probe.ask(after)).recalled:
            return False
    return sum([(await probe.ask(before)).recalled for _ in range(6)]) >= 5


async def _find_fade(probe: WindowProbe, memory: Memory, search: CutSearch, most_turns: int) -> None:
    async def has_faded(length: int) -> tuple[int, bool]:
        turns = min(max(ceil(length / _TOKENS_A_TURN), 3), most_turns)
        attempts = [await probe.ask(probe.small_talk(length, turns, fresh=True), depth) for depth in _DEPTHS]
        tokens = search.in_tokens(attempts[0].size)
        memory.recall[tokens] = fmean(attempt.recalled for attempt in attempts)
        return tokens, memory.recall[tokens] < _FADED * (memory.short_recall or 0)

    # Stay clear of the cut, which needs no more measuring.
    longest = int(0.8 * search.kept) if memory.cut_tokens else search.lost or search.kept
    held, held_tokens, length = 0, search.in_tokens(search.origin.size), min(2 * _FIRST_LENGTH, longest)
    while length > held:
        tokens, faded = await has_faded(length)
        if faded:
            memory.fades = held_tokens, tokens
            with suppress(BudgetSpent):
                tokens, faded = await has_faded((held + length) // 2)
                memory.fades = (held_tokens, tokens) if faded else (tokens, memory.fades[1])
            return
        held, held_tokens, length = length, tokens, min(2 * length, longest)
    if memory.cut_tokens:
        memory.fades = min(held_tokens, memory.cut_tokens[0]), memory.cut_tokens[1]


def memory_screen(memory: Memory) -> Table:
    declared, recall = memory.declared, memory.short_recall
    facts = {
        "Declared window": f"{declared.tokens:,} tokens ({declared.source})" if declared else "unknown",
        "Recall when short": "not measured" if recall is None else f"{recall:.0%}",
    }
    if memory.can_tell:
        facts["History is cut"] = _cut(memory)
        facts["Recall falls under 85% of that"] = _fade(memory)
        facts["Tokens are"] = "the server's" if memory.counted_by_server else "estimated"
    else:
        why = "" if recall is None else ": it does not recall a code even in a short conversation"
        facts["History is cut"] = f"cannot tell{why}"
    spent = ", and the budget ran out: raise --max-requests" if memory.budget_spent else ""
    return facts_table(facts | {"Spent": plural(memory.requests, "request") + spent})


def _cut(memory: Memory) -> str:
    cuts = []
    if memory.cut_tokens:
        how = "refused with an error" if memory.refuses else "silently"
        cuts.append(f"at {_between(memory.cut_tokens)} tokens, {how}")
    if memory.cut_turns:
        cuts.append(f"to the last {_between(memory.cut_turns)} turns")
    return "; and ".join(cuts) or "no cut found up to {:,} tokens or {} turns".format(*memory.searched)


def _fade(memory: Memory) -> str:
    if memory.fades:
        return f"at {_between(memory.fades)} tokens"
    return f"not up to {max(memory.recall):,} tokens" if memory.recall else "not measured"


def _between(ends: tuple[int, int]) -> str:
    low, high = ends
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"
