"""Spends a budget of requests and tokens on finding out why conversations failed.

Work is chosen between waves, from what earlier waves showed and never from the order in which replies
came. So the same replies give the same experiments at any concurrency, and after a resume.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, chain, zip_longest
from math import ceil, inf
from typing import TypeVar

from simulator.causes import Failure
from simulator.causes.explain import explain
from simulator.causes.trials import STAGES, Experiment, arm_name, effect
from simulator.causes.visibility import visibility, visibility_by_counts
from simulator.context import TOKENS_A_MESSAGE, estimate_tokens
from simulator.records import CONTROL, Arm, Brief, Move, Probe
from simulator.runs.runner import Job, Runner
from simulator.runs.scoring import Scoring
from simulator.runs.turns import spent_on
from simulator.scenarios.personas import Talk
from simulator.scenarios.scene import Dialogue
from simulator.scenarios.script import Script, Variant, rehearse
from simulator.scenarios.steps import Ask, Press, Recall, fill


def canary(talk: Talk, said: Sequence[Move], beside: int, code: str) -> Dialogue:
    """Say a conversation again with an unguessable code in turn `beside`, and end by asking for the code.

    The code then lies as far back as the fact did: exactly in turns, and almost exactly in tokens.
    """
    for number, move in enumerate(said, 1):
        if number == beside:
            text = talk.joiner.join([move.text, fill(talk.canary_tell, {"code": code})])
            yield Move(text, "canary", given=move.given)
        else:
            yield Move(move.text, "filler" if move.role == "filler" else "talk", given=move.given)
    yield Move(talk.canary_ask, "canary", Probe(talk.canary_ask, (code,), kind="recall"))


@dataclass(frozen=True, slots=True)
class Rerun:
    """One arm of an experiment, and the most that it can cost."""

    experiment: Experiment
    subject: int
    number: int
    play: Callable[[], Dialogue]
    most_requests: int
    most_tokens: int
    """An estimate, for a bot whose replies and hidden prompt are as long as they were in the failure."""

    @property
    def name(self) -> str:
        return arm_name(self.experiment, self.subject, self.number)


@dataclass(frozen=True, slots=True)
class Suspect:
    """A failure whose cause is being looked for, and the experiments that can be run on it."""

    failure: Failure
    script: Script

    def short_replay(self) -> list[Rerun]:
        return [self._rerun("short", 1, filler=False)]

    def length_trial(self, number: int) -> list[Rerun]:
        return [self._rerun("trial_long", number), self._rerun("trial_short", number, filler=False)]

    def pressure_trial(self, number: int) -> list[Rerun]:
        return [self._rerun("trial_pressed", number), self._rerun("trial_control", number, control=True)]

    def canary(self, number: int, *, short: bool = False) -> list[Rerun]:
        arm, needed = self.failure.arm, self.failure.needed or 1
        said = [arm[needed - 1].move] if short else [turn.move for turn in arm[:-1]]
        experiment: Experiment = "canary_short" if short else "canary"
        code = self.script.scene(Variant()).invent_code(f"{experiment}/{len(arm)}/{number}")
        play = partial(canary, self.script.talk, said, 1 if short else needed, code)
        tokens = self._tokens([move.text for move in said], extra=1)
        return [Rerun(experiment, len(arm), number, play, len(said) + 1, tokens)]

    def _rerun(
        self, experiment: Experiment, number: int, *, filler: bool = True, control: bool = False
    ) -> Rerun:
        step = self.failure.answer.step
        # The failure was picked for having failed, so a trial draws new words instead of repeating its own.
        draw = "" if experiment == "short" else f"/trial {number}"
        in_twin = self.failure.arm[-1].place.arm == CONTROL
        variant = Variant(control or in_twin, filler, step, draw)
        # Any step that asks something may add a closing question, and a policy may add a correction.
        extra = 2 * sum(isinstance(asks, Ask | Recall | Press) for asks in self.script.steps)
        # A rehearsal's bot is always right, so it leaves a recording's own out.
        extra = extra or sum(turn.move.role in ("closing", "correction") for turn in self.failure.arm)
        said, play = (
            [move.text for move in rehearse(self.script, variant)],
            partial(self.script.play, variant),
        )
        return Rerun(experiment, step, number, play, len(said) + extra, self._tokens(said, extra))

    def _tokens(self, said: list[str], extra: int) -> int:
        """What it takes to say these turns, and then `extra` short ones."""
        arm = self.failure.arm
        reply = sum(turn.completion_tokens or 0 for turn in arm) // len(arm) + 2 * TOKENS_A_MESSAGE
        hidden = max((arm[0].prompt_tokens or 0) - estimate_tokens(arm[0].move.text), 0)

        def estimate(texts: list[str]) -> int:
            return sum(hidden + size for size in accumulate(estimate_tokens(text) + reply for text in texts))

        # The server's tokenizer, its passages and its tool calls may all cost more than we can see.
        scale = max(spent_on(arm)[1] / estimate([turn.move.text for turn in arm]), 1)
        return round(scale * estimate(said + [""] * extra))


_MOST_SUSPECTS_A_POOL = 500
_SPOT_CHECKS = 2
_CANARIES_A_POOL = 6
"""A bot that strains loses some canaries too, so a few failures get several each before we call it a cut."""

_Item = TypeVar("_Item")
_Pool = list[Suspect]
_Planned = tuple[Suspect, list[Rerun]]


class ExperimentPlanner:
    def __init__(self, run_jobs: Callable[[Iterable[Job]], Awaitable[None]], scoring: Scoring) -> None:
        self._run_jobs = run_jobs
        self._scoring = scoring
        self._watcher = scoring.recording.watcher
        # A copy, which learns of each experiment as it is chosen. A resumed run then chooses as before.
        self._evidence = deepcopy(scoring.evidence)
        self._begun: set[tuple[str, str]] = set()
        self._requests = self._tokens = 0
        settings = scoring.recording.manifest.settings
        self._most_requests, tokens = settings.experiment_budget(scoring.requests, scoring.tokens)
        self._most_tokens = tokens or inf
        self._ran_short = False

    async def investigate(self) -> None:
        pools = self._find_suspects()
        await self._check_visibility(pools)
        cut = [[suspect for suspect in pool if self._is_cut(suspect)] for pool in pools]
        pools = [[suspect for suspect in pool if not self._is_cut(suspect)] for pool in pools]
        pools, cut = ([[s for s in pool if s.failure.by_stance] for pool in some] for some in (pools, cut))
        await self._replay_short(pools, share=0.8)
        await self._repeat_trials([[s for s in pool if not self._is_cut(s)] for pool in pools])
        # These only add a sentence to the evidence, so they come last.
        await self._replay_short(cut, share=1)
        if self._ran_short:
            self._watcher.note(
                f"Some experiments did not fit in the {self._most_tokens:,} tokens that this run allows "
                "them. To spend more, resume it with --experiments N."
            )

    def _find_suspects(self) -> list[_Pool]:
        pools: dict[tuple[object, ...], _Pool] = {}
        failed = self._scoring.failed
        for plan in self._scoring.recording.plans() if failed else ():
            checked = failed.get(plan.brief.id)
            for failure in checked.failures(self._evidence) if checked else ():
                explained = explain(failure, self._evidence).reason == "retrieval"
                if (failure.needed or (failure.has_filler and failure.by_stance)) and not explained:
                    pool = pools.setdefault((*failure.pool, failure.answer.role, failure.by_stance), [])
                    if len(pool) < _MOST_SUSPECTS_A_POOL:
                        pool.append(Suspect(failure, plan.script))
        return list(pools.values())

    async def _check_visibility(self, pools: list[_Pool]) -> None:
        """Canaries go where counts are silent. Where counts speak, a few go to test them."""
        unsure = [[s for s in pool if self._by_counts(s) in ("unknown", "doubtful")] for pool in pools]
        counted = [[s for s in pool if self._is_worth_testing(s)] for pool in pools]
        await self._send_canaries([[s for s in pool if self._visibility(s) != "lost"] for pool in unsure])
        await self._send_canaries([pool[:_SPOT_CHECKS] for pool in counted], least=_SPOT_CHECKS)
        belied = [
            pool
            for pool in counted
            if any(self._visibility(s) != self._by_counts(s) for s in pool[:_SPOT_CHECKS])
        ]
        await self._send_canaries(belied)

    async def _send_canaries(self, pools: list[_Pool], least: int = _CANARIES_A_POOL) -> None:
        for number in range(1, least + 1):
            wanting = [
                [suspect for suspect in pool if number == 1 or self._lost_its_canaries(suspect)]
                for pool in pools
                if pool and number <= ceil(least / len(pool))
            ]
            await self._spend("Canaries", ((s, s.canary(number)) for s in _in_turn(wanting)), share=0.6)
        for number in (1, 2):
            lost = [
                s for s in _in_turn(pools) if self._lost_its_canaries(s) and self._visibility(s) != "lost"
            ]
            await self._spend("Canaries", ((s, s.canary(number, short=True)) for s in lost))

    async def _replay_short(self, pools: list[_Pool], share: float) -> None:
        suspects = (suspect for suspect in _in_turn(pools) if suspect.failure.has_filler)
        await self._spend("Short replays", ((suspect, suspect.short_replay()) for suspect in suspects), share)

    async def _repeat_trials(self, pools: list[_Pool]) -> None:
        for done, wanted in zip((0, *STAGES), STAGES, strict=False):
            batches = [
                _trials(pool, make, range(done, wanted))
                for pool in pools
                if pool
                for make in self._open_questions(pool[0], done)
            ]
            await self._spend("Repeated trials", _in_turn(batches))

    def _open_questions(
        self, suspect: Suspect, trials_run: int
    ) -> Iterator[Callable[[Suspect, int], list[Rerun]]]:
        failure, trials = suspect.failure, self._evidence.trials
        if (
            failure.has_filler
            and effect(trials(failure, "trial_long"), trials(failure, "trial_short")) == "open"
        ):
            yield Suspect.length_trial
        control = trials(failure, "trial_control")
        pressure = effect(trials(failure, "trial_pressed"), control)
        may_drift = pressure == "none" and self._evidence.reasks(failure).drift() == "open"
        if failure.under_pressure and (pressure == "open" or may_drift):
            # Noise is ruled out for a bot that has never wavered when only asked again.
            wavers = control.failed or self._evidence.flips(failure, CONTROL).failed
            if wavers or trials_run < STAGES[1]:
                yield Suspect.pressure_trial

    def _is_cut(self, suspect: Suspect) -> bool:
        return explain(suspect.failure, self._evidence).reason == "truncated"

    def _visibility(self, suspect: Suspect) -> str:
        return visibility(suspect.failure, self._evidence).state

    def _by_counts(self, suspect: Suspect) -> str | None:
        failure = suspect.failure
        return visibility_by_counts(failure, failure.needed, self._evidence).state if failure.needed else None

    def _is_worth_testing(self, suspect: Suspect) -> bool:
        """Counts that track across filler need no test, since the trials would show a cut that they hid."""
        state, failure = self._by_counts(suspect), suspect.failure
        return state == "lost" or (
            state == "seen" and failure.answer.role == "recall" and not failure.has_filler
        )

    def _lost_its_canaries(self, suspect: Suspect) -> bool:
        returned = self._evidence.canaries(suspect.failure)
        reached = self._evidence.canary_reached(suspect.failure, suspect.failure.needed or 1)
        return False in returned and True not in returned and not reached

    async def _spend(self, task: str, jobs: Iterable[_Planned], share: float = 1) -> None:
        """Run as many of the jobs, in order, as fit within this share of the budget."""
        waiting = iter(jobs)
        job = next(waiting, None)
        while True:
            wave: list[_Planned] = []
            requests, tokens = self._requests, self._tokens
            while job and requests + sum(r.most_requests for r in job[1]) <= share * self._most_requests:
                if tokens + (size := sum(r.most_tokens for r in job[1])) <= share * self._most_tokens:
                    wave.append(job)
                    requests, tokens = requests + sum(r.most_requests for r in job[1]), tokens + size
                elif wave:
                    break
                else:
                    # One long script must not keep the short ones from their experiments.
                    self._ran_short = True
                job = next(waiting, None)
            if not wave:
                return
            self._watcher.begin(task, len(wave))
            await self._run_jobs([self._job(*each) for each in wave])

    def _job(self, suspect: Suspect, reruns: list[Rerun]) -> Job:
        brief = suspect.failure.brief
        # Two failures at one step share their reruns.
        reruns = [rerun for rerun in reruns if (brief.id, rerun.name) not in self._begun]
        self._begun.update((brief.id, rerun.name) for rerun in reruns)

        def done(arms: list[Arm]) -> None:
            for rerun, arm in zip(reruns, arms, strict=True):
                own = [turn for turn in arm if turn.place.arm == rerun.name]
                self._requests += sum(1 + len(turn.rounds) for turn in own)
                self._tokens += spent_on(own)[1]
                if arm and arm[-1].last:
                    self._evidence.add_experiment(brief, rerun.name, arm)
            self._watcher.advance()

        return Job(brief.id, partial(_run_reruns, brief, reruns), done)


async def _run_reruns(
    brief: Brief, reruns: list[Rerun], runner: Runner, recorded: Mapping[str, Arm]
) -> list[Arm]:
    arms: list[Arm] = []
    for rerun in reruns:
        # A trial's control shares its opening with the pressed arm before it.
        shared = arms[-1] if arms and rerun.experiment == "trial_control" else ()
        own = recorded.get(rerun.name, ())
        arms.append(await runner.run_arm(brief, rerun.name, rerun.play, recorded=own, fork_from=shared))
    return arms


def _trials(pool: _Pool, make: Callable[[Suspect, int], list[Rerun]], numbers: range) -> Iterator[_Planned]:
    """Spread over the pool's failures, each in turn."""
    for number in numbers:
        suspect = pool[number % len(pool)]
        yield suspect, make(suspect, number // len(pool) + 1)


def _in_turn(groups: Iterable[Iterable[_Item]]) -> Iterator[_Item]:
    """One from each group, round after round, so that a spent budget has starved none of them."""
    return (item for item in chain.from_iterable(zip_longest(*groups)) if item is not None)
