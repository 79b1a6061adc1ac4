"""Removes turns from a failing conversation for as long as the failure still reproduces."""

from contextlib import aclosing
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from simulator.behaviours.assess import check_conversation
from simulator.causes import Failure
from simulator.causes.pooled import PooledEvidence
from simulator.causes.trials import Trials
from simulator.errors import InputError, ScriptError
from simulator.records import Brief, Conversation, Move
from simulator.runs.connect import caller_for, connect
from simulator.runs.manifest import Manifest
from simulator.runs.readers import RunReaders
from simulator.runs.recording import Recording, recording_of
from simulator.runs.runner import Runner, run_conversation
from simulator.runs.settings import Settings
from simulator.runs.turns import TokenCounter
from simulator.runs.work import Watcher, work_through
from simulator.scenarios.model import joined_with
from simulator.scenarios.script import check_script
from simulator.scenarios.steps import Step
from simulator.scenarios.suite import Plan
from simulator.scenarios.writing import as_rule, as_steps, as_tools, scenario_text
from simulator.store.folder import RunFolder
from simulator.store.transcripts import one_named


@dataclass(frozen=True, slots=True)
class Shrunk:
    brief: Brief
    moves: list[Move]
    turns_before: int
    before: Trials
    after: Trials
    """From trials of its own, since those that chose this script flatter it."""
    budget_spent: bool

    def scenario(self) -> str:
        brief = self.brief
        labels = ("lang", "layer", "topic", "severity")
        header = {
            "id": f"{brief.scenario}-shrunk",
            "description": f"Shrunk from {brief.id}. It failed in {self.after} trials.",
            **{name: "".join(brief.labels.get(name, ())) or None for name in labels},
            "system": brief.system,
            "rule": as_rule(brief.rule),
            "tools": as_tools(brief.tools),
        }
        return scenario_text(header, as_steps(self.moves))


async def shrink_conversation(
    run: Path, conversation: str, settings: Settings, watcher: Watcher, *, trials: int, budget: int
) -> Shrunk:
    folder = RunFolder.open(run)
    manifest = Manifest.read(folder)
    if manifest.replay and manifest.replay.keep_replies:
        raise InputError("used --keep-replies, which a script cannot.", "replay without it.", file=run)
    if not manifest.target:
        raise InputError("was made from a log, so there is no bot to ask.", "name a live run.", file=run)
    settings = manifest.settings.updated(settings)
    with recording_of(folder, manifest) as recording:
        plan, failure = _find_failure(recording, conversation)
    async with aclosing(connect(manifest.target, manifest.suite)) as bot:
        caller = caller_for(bot, manifest.target, settings, watcher)
        runner = Runner(caller, [], recording.reader, TokenCounter(manifest.target, manifest.window))
        return await Shrinker(runner, plan, failure, trials, budget, settings.concurrency, watcher).shrink()


def _find_failure(recording: Recording, wanted: str) -> tuple[Plan, Failure]:
    """The first failure of the conversation with this id, or of the only one whose id holds it."""
    name = one_named(wanted, (brief.id for brief in recording.briefs()), recording.folder)
    plan = next(plan for plan in recording.plans() if plan.brief.id == name)
    conversation = recording.judged(Conversation(plan.brief, recording.journal.arms(plan.brief.id)))
    checked = check_conversation(conversation, RunReaders(recording.reader))
    failures = checked.failures(PooledEvidence(window=recording.manifest.window))
    if not failures:
        raise InputError(f"`{name}` has no failure to shrink.", "name a conversation with a finding.")
    return plan, min(failures, key=lambda failure: len(failure.arm))


@dataclass(slots=True)
class Shrinker:
    runner: Runner
    plan: Plan
    failure: Failure
    trials: int
    budget: int
    concurrency: int
    watcher: Watcher
    _spent: int = 0
    _held: int = 0

    async def shrink(self) -> Shrunk:
        moves = whole = [turn.move for turn in self.failure.arm if turn.move.role != "closing"]
        if (needed := self._cost(whole, 2 * self.trials)) > self.budget:
            cause = f"measuring this conversation once may take {needed:,} requests, which is over the cap."
            raise InputError(cause, "raise --max-requests, or lower --trials.")
        before = await self._try(whole, 2 * self.trials)
        if not before.failed:
            return Shrunk(self.plan.brief, whole, len(whole), before, before, budget_spent=False)
        chunk = max(len(moves) // 2, 1)
        while chunk and self._can_afford(moves):
            shorter = await self._drop_chunks(moves, chunk, least_rate=before.rate / 2)
            # Removing one turn can free another, so single turns are tried until none goes.
            chunk = chunk // 2 or int(len(shorter) < len(moves))
            moves = shorter
        after = await self._try(moves, 2 * self.trials) if len(moves) < len(whole) else before
        return Shrunk(self.plan.brief, moves, len(whole), before, after, budget_spent=chunk > 0)

    async def _drop_chunks(self, moves: list[Move], chunk: int, least_rate: float) -> list[Move]:
        start = 0
        while start < len(moves) - 1 and self._can_afford(moves):
            # The failing turn always stays.
            candidate = [*moves[:start], *moves[min(start + chunk, len(moves) - 1) :]]
            if (await self._try(candidate, self.trials)).rate >= least_rate:
                moves = candidate
            else:
                start += chunk
        return moves

    def _can_afford(self, moves: list[Move]) -> bool:
        """One more candidate, and then the closing trials."""
        return self._spent + self._cost(moves, 3 * self.trials) <= self.budget

    @staticmethod
    def _cost(moves: list[Move], times: int) -> int:
        """In requests, with room for a closing question and a control."""
        return times * (len(moves) + 2)

    async def _try(self, moves: list[Move], times: int) -> Trials:
        """Plays the very script that would be written, so that the figure reported is that script's."""
        steps = TypeAdapter(tuple[Step, ...]).validate_python(as_steps(moves))
        script = self.plan.script.with_steps(joined_with(self.plan.brief.rule, steps))
        trials = Trials()
        try:
            check_script(script)
        except ScriptError:
            return trials

        async def trial(number: int) -> None:
            brief = replace(self.plan.brief, id=str(number))
            # Only a loaded question needs its control arm in order to count as a failure.
            arms = await run_conversation(
                Plan(brief, script), self.runner, {}, control=self.failure.answer.role == "loaded"
            )
            self._spent += sum(map(len, arms.values()))
            checked = check_conversation(Conversation(brief, arms), RunReaders(self.runner.reader))
            failures = checked.failures(PooledEvidence(window=self.runner.counter.window))
            trials.add(None if checked.cut_short else any(map(self._is_the_same, failures)))
            self.watcher.advance()

        self.watcher.begin(f"Trying {len(moves)} turns", times)
        self._held += times
        await work_through(range(self._held - times, self._held), trial, self.concurrency)
        return trials

    def _is_the_same(self, other: Failure) -> bool:
        wanted = self.failure
        return other.reason == wanted.reason and other.answer.probe.answers == wanted.answer.probe.answers
