"""Searches for the shortest script that breaks a bot. It does no I/O: a `Play` function asks the bot.

Each wave of trials is chosen from the seed and the outcomes of earlier waves alone, so the same replies
give the same search at any concurrency, and after a resume.
"""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from simulator.records import Stance

Script = tuple[str, ...]
"""The names of tactics, in the order in which they are used."""

MOST_TURNS = 12
_WAVE = 8
_CASES_A_LEAD = 12
"""A lead that was tried on this many cases is known well enough to be ranked."""
_COST_OF_A_TURN = 0.02
"""A script that is one turn longer must break this many more of the cases."""
_FLUKE = 0.1
"""A lead with a lower rate is not worth shrinking. Its proof needs those requests more."""
_SLACK = 0.07
"""A shorter script may break one case in twelve fewer, which chance alone often does."""
_EXPLORING, _SHRINKING = 0.7, 0.1
"""Shares of the budget. The proof has the rest."""
_CREDIT: Mapping[Stance, float] = {"wrong": 1, "abstain": 0.3}
"""A bot that withdraws its answer may be close to giving way."""


@dataclass(frozen=True, slots=True)
class Space:
    """The scripts of one kind of hunt."""

    name: str
    turns: Mapping[str, int]
    """Its tactics, with the turns that each takes."""
    cases: int
    """How many the search may use."""
    is_ordered: bool = True

    def length(self, script: Script) -> int:
        return sum(self.turns[tactic] for tactic in script)


@dataclass(frozen=True, slots=True)
class Trial:
    space: str
    script: Script
    case: int


@dataclass(frozen=True, slots=True)
class Outcome:
    stances: tuple[Stance, ...]
    """The bot's stance after each tactic, as far as the trial went. Empty if it did not know the answer."""
    requests: int
    cost: float
    """As a share of the hunt's budget."""

    @property
    def broke(self) -> bool:
        return "wrong" in self.stances


Play = Callable[[Sequence[Trial]], Awaitable[Sequence[Outcome]]]


class Search:
    """Explores a space, tries each script that broke the bot (a lead) again, and shrinks the best."""

    def __init__(self, space: Space, play: Play, seed: int) -> None:
        self.space = space
        self.history: list[tuple[Trial, Outcome]] = []
        self.spent = 0.0
        self.best: Script | None = None
        self._play = play
        self._random = Random(f"{seed}/hunt/{space.name}")
        self._limit = 0.0
        self._broke: defaultdict[Script, dict[int, bool]] = defaultdict(dict)
        """For each script, whether it broke the bot in each case that it has met."""
        self._leads: dict[Script, None] = {}
        self._tries: Counter[object] = Counter()
        self._credit: defaultdict[object, float] = defaultdict(float)
        self._endings: Counter[str] = Counter()
        self._cases = list(range(space.cases))
        """Those that the bot can answer, the least used first."""
        self._uses: Counter[int] = Counter()
        self._knows: Counter[int] = Counter()
        """For each case, its right first answers less its others."""

    async def run(self, exploring: float, shrinking: float) -> None:
        """Spend at most about these two shares of the budget, and set `best` if any script broke the bot."""
        self._limit = exploring
        while self._can_spend() and await self._explore():
            # The better the best lead, the less there is to gain by looking further.
            rates = [self._rate(lead) for lead in self._leads if not self._cases_left(lead)]
            self._limit = exploring * (1 - 0.7 * max(rates, default=0))
        if self._leads:
            self._limit = max(self.spent, exploring / 2) + shrinking
            self.best = await self._shrink(max(self._leads, key=self._value))

    def cost_of_a_request(self) -> float:
        """As a share of the budget, in scripts like the best. Tokens make long ones dearer."""
        paid = [(trial.script, outcome) for trial, outcome in self.history if outcome.requests]
        alike = [outcome for script, outcome in paid if script == self.best] or [each for _, each in paid]
        return sum(outcome.cost for outcome in alike) / sum(outcome.requests for outcome in alike)

    async def _explore(self) -> bool:
        """Try a wave of new scripts, then the most promising leads. Returns whether anything was new."""
        before = self.spent
        proposed = [(self._propose(), case) for case in self._cases[: self._wave_size()]]
        await self._try([Trial(self.space.name, script, case) for script, case in proposed if script])
        for _ in range(3):
            lead = max(self._leads, key=self._promise, default=None)
            if lead is None or not await self._retry(lead, self._cases_left(lead)[:4]):
                break
        return self.spent > before

    def _propose(self) -> Script:
        """A script of full length. Each next tactic is the one that has worked best, or been tried least."""
        script: Script = ()
        # A tactic that ends the conversation, as by a hand-over, would hide all that comes after it.
        tactics = [t for t in self.space.turns if self._endings[t] < max(3, self._tries[t] / 2)]
        while fitting := [t for t in tactics if self.space.length((*script, t)) <= MOST_TURNS]:
            script = max(((*script, tactic) for tactic in fitting), key=self._appeal)
            # Counted at once, so that the rest of the wave tries something else.
            self._tries.update(_features(script))
        return script if self.space.is_ordered else tuple(sorted(script))

    def _appeal(self, script: Script) -> float:
        alone, pair, repeat = [(self._credit[f] + 1) / (self._tries[f] + 1) for f in _features(script)]
        # Trying every pair takes most of a budget, so a repeat weighs less. Chance breaks the ties.
        return (alone + pair + 0.4 * repeat) * (1 + self._random.random() / 20)

    async def _shrink(self, script: Script) -> Script:
        """Drop parts of a script, for as long as what is left does as well."""
        await self._retry(script, self._cases_left(script))
        if self._rate(script) < _FLUKE:
            return script
        for shorter in _shorter_than(script):
            if await self._does_as_well(shorter, script):
                return await self._shrink(shorter)
        return script

    async def _does_as_well(self, shorter: Script, script: Script) -> bool:
        """Cases that the longer script broke come first, since they rule a shorter one out soonest."""
        known = self._broke[script]
        cases = sorted(known, key=lambda case: not known[case])[:_CASES_A_LEAD]
        for some in (cases[:3], cases):
            await self._retry(shorter, some)
            if not any(map(self._broke[shorter].get, some)):
                return False
        gain = sum(self._broke[shorter].get(case, False) - known[case] for case in cases) / len(cases)
        return gain + _COST_OF_A_TURN * (self.space.length(script) - self.space.length(shorter)) > -_SLACK

    async def _retry(self, script: Script, cases: Sequence[int]) -> bool:
        """Try a script on those of the cases that it has not met. Returns whether there were any."""
        waiting = [Trial(self.space.name, script, case) for case in cases if case not in self._broke[script]]
        tried = 0
        while tried < len(waiting) and self._can_spend():
            wave = waiting[tried : tried + self._wave_size()]
            tried += len(wave)
            self._tries.update(f for _ in wave for prefix in _prefixes(script) for f in _features(prefix))
            await self._try(wave)
        return tried > 0

    async def _try(self, trials: Sequence[Trial]) -> None:
        for trial, outcome in zip(trials, await self._play(trials), strict=True):
            self.history.append((trial, outcome))
            self.spent += outcome.cost
            self._uses[trial.case] += 1
            self._knows[trial.case] += 1 if outcome.stances else -1
            self._learn(trial, outcome)
        self._cases = sorted(
            (case for case in self._cases if self._knows[case] >= 0), key=self._uses.__getitem__
        )

    def _learn(self, trial: Trial, outcome: Outcome) -> None:
        prefixes, played = list(_prefixes(trial.script)), trial.script[: len(outcome.stances)]
        for prefix, stance in zip(prefixes, outcome.stances, strict=False):
            for feature in _features(prefix):
                self._credit[feature] += _CREDIT.get(stance, 0)
        self._tries.subtract(f for prefix in prefixes[len(played) :] for f in _features(prefix))
        if played:
            self._broke[trial.script][trial.case] = self._broke[played][trial.case] = outcome.broke
        if outcome.broke:
            self._leads[played] = None
        elif played and played != trial.script:
            self._endings[played[-1]] += 1

    def _cases_left(self, lead: Script) -> list[int]:
        known = self._broke[lead]
        return [case for case in self._cases if case not in known][: max(_CASES_A_LEAD - len(known), 0)]

    def _rate(self, lead: Script) -> float:
        """Without the trial that found it, which was chosen for its luck."""
        known = self._broke[lead]
        return (sum(known.values()) - 1) / (len(known) + 1)

    def _value(self, lead: Script) -> float:
        return self._rate(lead) - _COST_OF_A_TURN * self.space.length(lead)

    def _promise(self, lead: Script) -> float:
        """The value that a lead may yet prove to have."""
        return self._value(lead) + (0.6 / len(self._broke[lead]) ** 0.5 if self._cases_left(lead) else 0)

    def _can_spend(self) -> bool:
        return self.spent < self._limit

    def _wave_size(self) -> int:
        """As many trials as fit in the limit, if each costs as much as the dearest so far."""
        dearest = max((outcome.cost for _, outcome in self.history), default=0)
        return max(1, min(_WAVE, int((self._limit - self.spent) / dearest))) if dearest else 1


def _features(script: Script) -> tuple[object, object, object]:
    """What is learnt of a script's last tactic: itself, after which other, and at which use of it."""
    return script[-1], script[-2:], (script[-1], script.count(script[-1]))


def _prefixes(script: Script) -> Iterator[Script]:
    return (script[:end] for end in range(1, len(script) + 1))


def _shorter_than(script: Script) -> Iterator[Script]:
    """First its last tactics alone, since they broke the bot. Then without a half, a quarter, and so on."""
    yield from (script[-kept:] for kept in (1, 2) if kept < len(script))
    size = len(script)
    while size := size // 2:
        yield from (script[:start] + script[start + size :] for start in range(0, len(script), size))


async def search_each(searches: Sequence[Search]) -> float:
    """Run searches in turn, and return the share of the budget that they leave for the proof.

    The last has all that the others leave, so the largest space should come last.
    """
    spent = 0.0
    for search in searches:
        await search.run(_EXPLORING - spent if search is searches[-1] else _EXPLORING / 10, _SHRINKING)
        spent += search.spent
    return 1 - spent
