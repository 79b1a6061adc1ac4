"""Plays a search's trials through the ordinary engine, into a journal that a resume reads back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from simulator.endpoints.limits import cost_of
from simulator.hunt.scripts import Kind
from simulator.hunt.search import Outcome, Script, Trial
from simulator.records import Arm, Turn
from simulator.runs.manifest import Manifest
from simulator.runs.runner import Runner
from simulator.runs.work import Watcher, work_through
from simulator.scenarios.scene import Dialogue
from simulator.scenarios.script import Variant, next_move
from simulator.scenarios.suite import Plan, Suite
from simulator.store.journal import Journal

_USER_MODEL_TOKENS = 600, 60
"""In and out for one turn. The journal does not hold the true counts."""


@dataclass(frozen=True, slots=True)
class Caps:
    """The budget that a hunt plans by. Unlike the caps of one command, it stays the same after a resume."""

    requests: int
    tokens: int | None = None
    cost: float | None = None


@dataclass
class Player:
    """Plays each trial as an arm of its case's conversation, forked from the arm that is most like it."""

    runner: Runner
    journal: Journal
    manifest: Manifest
    kinds: Mapping[str, Kind]
    caps: Caps
    watcher: Watcher

    def __post_init__(self) -> None:
        self.errors: list[str] = []
        self._recorded: dict[str, dict[str, Arm]] = {}
        self._played: defaultdict[str, dict[Script, Arm]] = defaultdict(dict)

    async def play(self, trials: Sequence[Trial]) -> list[Outcome]:
        """No two of the trials may have the same case, or what they share would depend on timing."""
        outcomes: dict[Trial, Outcome] = {}

        async def play_one(trial: Trial) -> None:
            outcomes[trial] = await self._play(trial)
            for _ in range(outcomes[trial].requests):
                self.watcher.advance()

        await work_through(trials, play_one, self.manifest.settings.concurrency)
        return [outcomes[trial] for trial in trials]

    async def _play(self, trial: Trial) -> Outcome:
        kind, abilities = self.kinds[trial.space], self.manifest.abilities
        suite = Suite(parts=(kind.part(trial.script, [trial.case]),))
        plan = next(suite.plans(seed=self.manifest.settings.seed))
        if not self.manifest.can_run(plan):
            return Outcome((), 0, 0)
        name = "+".join(trial.script)
        brief = replace(plan.brief, system=plan.brief.system if abilities.system else None)
        if brief.id not in self._recorded:
            self._recorded[brief.id] = self.journal.arms(brief.id)
        played = self._played[brief.id]
        if trial.script in played:
            return Outcome(kind.stances(trial.script, played[trial.script]), 0, 0)
        nearest = max(played, key=partial(_tactics_shared, trial.script), default=None)
        shared = played[nearest] if nearest and abilities.history else ()
        runner = self.runner if kind.needs_user_model(trial.script) else replace(self.runner, user_model=None)
        heard: list[Turn] = []
        recorded = self._recorded[brief.id].get(name, ())
        arm = await runner.run_arm(
            brief, name, partial(_until_settled, plan, heard), recorded=recorded, fork_from=shared
        )
        # An arm that says nothing new comes back empty.
        played[trial.script] = arm = arm or tuple(heard)
        if arm[-1].error:
            self.errors.append(arm[-1].error)
        own = [turn for turn in arm if turn.place.arm == name and not turn.scripted]
        return Outcome(kind.stances(trial.script, arm), *self._spent_on(own))

    def _spent_on(self, turns: Sequence[Turn]) -> tuple[int, float]:
        """The requests, and their share of whichever cap they use up fastest."""
        caps, price_of = self.caps, self.manifest.settings.price_of
        used = [(turn.prompt_tokens or 0, turn.completion_tokens or 0, price_of("bot")) for turn in turns]
        used += [(*_USER_MODEL_TOKENS, price_of("user")) for turn in turns if turn.move.line]
        tokens = sum(prompt + completion for prompt, completion, _ in used)
        cost = sum(cost_of(prompt, completion, price) for prompt, completion, price in used if price)
        spent = ((len(used), caps.requests), (tokens, caps.tokens), (cost, caps.cost))
        return len(used), max(amount / cap for amount, cap in spent if cap)


def _tactics_shared(script: Script, other: Script) -> int:
    return max(end for end in range(len(script) + 1) if script[:end] == other[:end])


def _until_settled(plan: Plan, heard: list[Turn]) -> Dialogue:
    """Play a script, but pay for nothing after a wrong answer, or after a first one that was not right."""
    dialogue = plan.script.play(Variant())
    move = next_move(dialogue, None)
    while move:
        heard.append(turn := (yield move))
        move = next_move(dialogue, turn)
        has_opened = turn.move.role in ("question", "closing") and move and move.role != "closing"
        if turn.stance == "wrong" or (has_opened and turn.stance != "correct"):
            return
