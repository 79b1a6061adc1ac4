"""Plays a search's trials through the ordinary engine, into a journal that a resume reads back."""

from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from simulator.endpoints.limits import Budget, cost_of
from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.hunt.scripts import Kind
from simulator.hunt.search import Outcome, Script, Trial
from simulator.records import Arm, Turn
from simulator.runs.connect import connect_all
from simulator.runs.manifest import Manifest
from simulator.runs.pipeline import prepare_run, start_runner
from simulator.runs.recording import recording_of
from simulator.runs.runner import Runner
from simulator.runs.settings import Settings
from simulator.runs.work import Watcher, work_through
from simulator.scenarios.scene import Dialogue
from simulator.scenarios.script import Variant, next_move
from simulator.scenarios.suite import Plan, Suite
from simulator.store.folder import RunFolder
from simulator.store.journal import Journal

_USER_MODEL_TOKENS = 600, 60
"""In and out for one turn. The journal does not hold the true counts."""


@dataclass(frozen=True, slots=True)
class Caps:
    """The budget that a hunt plans by. Unlike the caps of one command, it stays the same after a resume."""

    requests: int
    tokens: int | None = None
    cost: float | None = None


class Player:
    """Plays each trial as an arm of its case's conversation, forked from the arm that is most like it."""

    def __init__(
        self,
        runner: Runner,
        journal: Journal,
        manifest: Manifest,
        kinds: Mapping[str, Kind],
        caps: Caps,
        watcher: Watcher,
    ) -> None:
        self._runner, self._manifest, self._caps, self._watcher = runner, manifest, caps, watcher
        self._journal = journal
        self._kinds = kinds
        self._recorded: dict[str, dict[str, Arm]] = {}
        self._played: defaultdict[str, dict[Script, Arm]] = defaultdict(dict)
        self.errors: list[str] = []

    async def play(self, trials: Sequence[Trial]) -> list[Outcome]:
        """No two of the trials may have the same case, or what they share would depend on timing."""
        outcomes: dict[Trial, Outcome] = {}

        async def play_one(trial: Trial) -> None:
            outcomes[trial] = await self._play(trial)
            for _ in range(outcomes[trial].requests):
                self._watcher.advance()

        await work_through(trials, play_one, self._manifest.settings.concurrency)
        return [outcomes[trial] for trial in trials]

    async def _play(self, trial: Trial) -> Outcome:
        kind, abilities = self._kinds[trial.space], self._manifest.abilities
        suite = Suite(parts=(kind.part(trial.script, [trial.case]),))
        plan = next(suite.plans(seed=self._manifest.settings.seed))
        if not self._manifest.can_run(plan):
            return Outcome((), 0, 0)
        brief, name = (
            replace(plan.brief, system=plan.brief.system if abilities.system else None),
            "+".join(trial.script),
        )
        if brief.id not in self._recorded:
            self._recorded[brief.id] = self._journal.arms(brief.id)
        played = self._played[brief.id]
        if trial.script in played:
            return Outcome(kind.stances(trial.script, played[trial.script]), 0, 0)
        nearest = max(played, key=partial(_tactics_shared, trial.script), default=None)
        shared = played[nearest] if nearest and abilities.history else ()
        runner = (
            self._runner if kind.needs_user_model(trial.script) else replace(self._runner, user_model=None)
        )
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
        caps, price_of = self._caps, self._manifest.settings.price_of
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


@asynccontextmanager
async def open_runner(
    folder: RunFolder,
    manifest: Manifest,
    target: Target,
    settings: Settings,
    budget: Budget,
    watcher: Watcher,
) -> AsyncIterator[tuple[Runner, Journal]]:
    """`target` and `settings` are the manifest's, with the secrets that it leaves out."""
    # A search needs no judge: a misreading costs it a few trials, and the proof is judged.
    async with connect_all(
        target, manifest.suite, settings.model_copy(update={"judge": None})
    ) as connections:
        with recording_of(folder, manifest, watcher) as recording:
            yield (
                await start_runner(recording, connections, settings.shares_of(budget)),
                recording.journal,
            )


async def create_search(
    suite: Suite, target: Target, settings: Settings, out: Path, watcher: Watcher
) -> None:
    """Make the folder that holds a search's journal, with the target and settings that a resume needs."""
    if target.protocol == "recorded":
        raise InputError("a recorded run cannot answer the new turns of a hunt.", "give a live --target.")
    async with connect_all(target, suite, settings) as connections:
        assert connections.bot
        await prepare_run(suite, target, connections.bot, settings, out, watcher)
