"""Measures how much a deployed bot really remembers."""

from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil

from simulator.engine.cut_search import CutSearch
from simulator.engine.sounding import Sounder, Sounding
from simulator.errors import BudgetSpent
from simulator.records import Cut, Window

_SHORT_SOUNDINGS = 8
_FADED = 0.85
_DEPTHS = (0, 1 / 3, 2 / 3) * 3
_FIRST_LENGTH = 64
_LONGEST = 32_000
_MOST_TURNS = 64
_TOKENS_A_TURN = 500

Range = tuple[int, int]


@dataclass(slots=True)
class Span:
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


async def measure_span(sounder: Sounder, declared: Window | None, longest: int | None) -> Span:
    longest = longest or min(round(1.5 * declared.tokens) if declared else _LONGEST, _LONGEST)
    span = Span(declared)
    try:
        short = [await sounder.sound([]) for _ in range(_SHORT_SOUNDINGS)]
        span.short_recall = sum(sounding.recalled for sounding in short) / len(short)
        if span.can_tell:
            tokens, most_turns = await _find_cut(sounder, span, short, longest)
            await _find_fade(sounder, span, tokens, most_turns)
    except BudgetSpent:
        span.budget_spent = True
    span.requests = sounder.spent
    return span


async def _find_cut(
    sounder: Sounder, span: Span, short: list[Sounding], longest: int
) -> tuple[CutSearch, int]:
    counts = [sounding.counted or 0 for sounding in short]
    steady = max(counts) - min(counts) <= 6
    # Turns first, since the search over tokens must stay within whatever number of them the bot keeps.
    turns = CutSearch(sounder, sounder.tiny_turns, short[0], slack=0, use_counts=steady)
    affordable = max(t for t in range(1, _MOST_TURNS + 1) if t == 1 or 8 * sounder.cost(t) <= sounder.budget)
    await turns.run(1, affordable, precision=0)
    most_turns = max(turns.kept, 1) if turns.lost else _MOST_TURNS
    if turns.lost:
        span.cut_turns = turns.kept + 1, turns.lost

    def talk_of(length: int) -> list[str]:
        return sounder.small_talk(length, min(ceil(length / _TOKENS_A_TURN), most_turns, affordable))

    tokens = CutSearch(sounder, talk_of, short[0], slack=0.2, use_counts=steady)
    try:
        if turns.kept:
            await tokens.run(_FIRST_LENGTH, longest, precision=0.02)
    finally:
        span.searched = tokens.in_tokens((tokens.longest_kept or short[0]).size), turns.kept + 1
        span.counted_by_server = tokens.by_counts
        span.cut_tokens = tokens.token_range()
        span.refuses = bool(tokens.shortest_lost and tokens.shortest_lost.refused)
        if sounder.refused_over:
            span.cut_tokens = sounder.refused_over, sounder.refused_over
        if span.cut_tokens and (in_turns := turns.token_range()) and span.cut_tokens[0] < 1.4 * in_turns[1]:
            # Many tiny turns only ran into the limit on tokens.
            span.cut_turns = None
    if tokens.lost and not (tokens.by_counts or span.refuses):
        span.cut_tokens = span.cut_tokens if await _is_sharp(sounder, tokens) else None
    if span.cut_turns and not turns.by_counts and not await _is_sharp(sounder, turns):
        span.cut_turns = None
    return tokens, min(most_turns, affordable)


async def _is_sharp(sounder: Sounder, search: CutSearch) -> bool:
    """A cut keeps the code just before it and always loses it just after. A fading memory does neither."""
    before = search.talk_of(int(0.9 * search.kept)) if search.kept > 1 else []
    after = search.talk_of(ceil(1.1 * (search.lost or 0)))
    for _ in range(4):
        if (await sounder.sound(after)).recalled:
            return False
    return sum([(await sounder.sound(before)).recalled for _ in range(6)]) >= 5


async def _find_fade(sounder: Sounder, span: Span, search: CutSearch, most_turns: int) -> None:
    async def has_faded(length: int) -> tuple[int, bool]:
        turns = min(max(ceil(length / _TOKENS_A_TURN), 3), most_turns)
        soundings = [
            await sounder.sound(sounder.small_talk(length, turns, fresh=True), depth) for depth in _DEPTHS
        ]
        tokens = search.in_tokens(soundings[0].size)
        span.recall[tokens] = sum(sounding.recalled for sounding in soundings) / len(soundings)
        return tokens, span.recall[tokens] < _FADED * (span.short_recall or 0)

    # Stay clear of the cut, which needs no more measuring.
    longest = int(0.8 * search.kept) if span.cut_tokens else search.lost or search.kept
    held, held_tokens, length = 0, search.in_tokens(search.origin.size), min(2 * _FIRST_LENGTH, longest)
    while length > held:
        tokens, faded = await has_faded(length)
        if faded:
            span.fades = held_tokens, tokens
            with suppress(BudgetSpent):
                tokens, faded = await has_faded((held + length) // 2)
                span.fades = (held_tokens, tokens) if faded else (tokens, span.fades[1])
            return
        held, held_tokens, length = length, tokens, min(2 * length, longest)
    if span.cut_tokens:
        span.fades = min(held_tokens, span.cut_tokens[0]), span.cut_tokens[1]
