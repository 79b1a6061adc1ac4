"""A whole run, in one line: converse, read and check, experiment, explain, summarise."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from simulator.context import load_tokenizer
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.limits import Budget
from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.metrics.results import Summary
from simulator.records import OWN_ARMS, Arm
from simulator.runs.connect import Connections, caller_for
from simulator.runs.experiments import ExperimentPlanner
from simulator.runs.labels import People
from simulator.runs.manifest import Manifest, keep_knowledge
from simulator.runs.playback import Playback
from simulator.runs.preflight import (
    check_lengths,
    find_window,
    needs_probe,
    plan_probe,
    require_sound_sessions,
)
from simulator.runs.recording import Recording, recording_of
from simulator.runs.runner import Job, Runner, run_conversation
from simulator.runs.scoring import Scoring, summarise
from simulator.runs.settings import Settings, Shard, Speaker
from simulator.runs.work import Watcher, until_stopped
from simulator.scenarios.knowledge import Knowledge, load_knowledge
from simulator.scenarios.suite import Plan, Suite
from simulator.store.folder import RunFolder
from simulator.store.labels import shared_labels

_Budgets = Mapping[Speaker, Budget]


async def plan_run(
    suite: Suite | None,
    target: Target,
    endpoint: Endpoint,
    settings: Settings,
    watcher: Watcher,
    *,
    ask_server: bool = True,
) -> Manifest:
    """Refuse what is amiss before any folder is made. The server is asked only for its window."""
    settings.require_price()
    settings.require_judge()
    shared_labels()
    if settings.knowledge:
        load_knowledge(settings.knowledge)
    if target.tokenizer:
        load_tokenizer(target.tokenizer)
    window = await find_window(target, endpoint if ask_server else None)
    manifest = Manifest(
        target=target,
        abilities=endpoint.abilities,
        window=window,
        filler_window=window.tokens if window else None,
        settings=settings,
        suite=suite,
        probe_due=needs_probe(target, endpoint.abilities),
    )
    if isinstance(endpoint, Playback):
        endpoint.stand_in(manifest)
    if suite:
        check_lengths(suite, manifest.window, watcher)
    return manifest


async def prepare_run(
    suite: Suite, target: Target, endpoint: Endpoint, settings: Settings, out: Path | None, watcher: Watcher
) -> tuple[RunFolder, Manifest]:
    manifest = await plan_run(suite, target, endpoint, settings, watcher)
    # A shard of a small suite may rightly be empty.
    if not any(map(manifest.can_run, suite.plans(window=manifest.filler_window))):
        raise InputError(
            "every scenario has a system prompt or documents, and this target takes neither.",
            "remove `system` and `documents`, or give the target's body a `{{ system }}`.",
        )
    return RunFolder.create(out, manifest.as_dict()), manifest


@dataclass(frozen=True, slots=True)
class Run:
    """A run folder, and the connections with which to do the work that it still lacks."""

    folder: RunFolder
    manifest: Manifest
    connections: Connections
    watcher: Watcher
    read_afresh: bool = False
    lacking: str | None = None
    """Why a merged run is known to be incomplete."""
    knowledge: Knowledge | None = None
    """Replaces the folder's copy."""

    async def carry_out(self) -> Summary:
        """Do what the connections allow, and score the run."""
        folder, manifest, connections = self.folder, self.manifest, self.connections
        if shard := manifest.shard:
            self.watcher.note(_about_shard(shard, manifest.settings))
        if isinstance(connections.bot, Playback):
            connections.bot.lend_judgements(folder)
        with recording_of(
            folder, manifest, self.watcher, self.read_afresh, self.knowledge, connections.cluster
        ) as recording:
            scoring = Scoring(recording)
            budgets = manifest.settings.shares_of(connections.budget or manifest.settings.budget())
            stopped = await until_stopped(partial(self._work, scoring, budgets), self.watcher)
            for speaker, spent in budgets.items():
                manifest.add_tokens(speaker, spent.tokens - spent.completion_tokens, spent.completion_tokens)
            if connections.bot and not stopped:
                manifest.finished = datetime.now(UTC)
            if recording.knowledge:
                keep_knowledge(folder, recording.knowledge)
            folder.write_manifest(manifest.as_dict())
            if stopped:
                recording.stop_asking()
                await scoring.check_all()
                await scoring.explain()
            summary = summarise(scoring, stopped or self.lacking)
        if shard or self.lacking:
            # A share of the cases can neither pass nor fail for the whole.
            summary.gates = {}
        if shard:
            summary.shard, summary.target = str(shard), f"{summary.target} (shard {shard})"
        return summary

    async def _work(self, scoring: Scoring, budgets: _Budgets) -> None:
        recording, connections, watcher = scoring.recording, self.connections, self.watcher
        settings, target = self.manifest.settings, self.manifest.target
        if connections.judge and recording.judge and settings.judge:
            if target and settings.judge.name == target.name:
                watcher.note("Warning: the judge is the bot under test, and may share its mistakes.")
            caller = caller_for(connections.judge, settings.judge, settings, watcher, budgets["judge"])
            recording.judge.connect(caller, settings.concurrency)
        runner = await start_runner(recording, connections, budgets) if connections.bot else None
        if runner:
            await _converse(recording, connections, runner)
        await scoring.check_all()
        # Trials are pooled over a scenario's cases, so a shard's own would not be those of the whole run.
        if runner and settings.experiments != 0 and not settings.shard:
            await ExperimentPlanner(partial(connections.run_jobs, recording, runner), scoring).investigate()
        await scoring.explain()


async def start_runner(recording: Recording, connections: Connections, budgets: _Budgets) -> Runner:
    """A runner, once the reading models are fetched and the target has passed the session probe."""
    manifest = recording.manifest
    runner = connections.runner(manifest, recording.journal, recording.reader, recording.watcher, budgets)
    runner = replace(runner, people=People(recording.people.labels))
    recording.fetch_models()
    if manifest.probe_due:
        if plan := plan_probe(recording.plans()):
            play = partial(require_sound_sessions, manifest.model_copy(update={"suite": None}), plan)
            await connections.run_jobs(recording, runner, [Job("the session probe", play)])
        manifest.probe_due = False
        recording.folder.write_manifest(manifest.as_dict())
    return runner


async def _converse(recording: Recording, connections: Connections, runner: Runner) -> None:
    """What has failed goes last, so that one request that always fails cannot block the rest."""
    manifest, watcher, later = recording.manifest, recording.watcher, list[Job]()

    def first_tries() -> Iterator[Job]:
        for plan in recording.plans():
            job = Job(plan.brief.id, partial(_play, plan, manifest.settings.permission))
            retry = replace(job, done=lambda _: watcher.advance())
            if _errors(recording.journal.arms(job.conversation)):
                later.append(retry)
            else:
                yield replace(job, done=partial(after_first_try, retry))

    def after_first_try(retry: Job, errors: set[str | None]) -> None:
        if "outage" in errors:
            later.append(retry)
        else:
            watcher.advance()

    watcher.begin("Conversations", manifest.size())
    try:
        runner.caller.patience.may_scout = True
        await connections.run_jobs(recording, runner, first_tries())
        runner.caller.patience.may_scout = False
        await connections.run_jobs(recording, runner, later)
    finally:
        manifest.window, manifest.abilities = runner.counter.window, runner.caller.endpoint.abilities


async def _play(plan: Plan, permission: bool, runner: Runner, recorded: Mapping[str, Arm]) -> set[str | None]:
    return _errors(await run_conversation(plan, runner, recorded, permission=permission))


def _errors(arms: Mapping[str, Arm]) -> set[str | None]:
    """The kinds of error that the conversation's own arms end with."""
    return {arm[-1].error_kind for name in OWN_ARMS if (arm := arms.get(name)) and arm[-1].error}


def _about_shard(shard: Shard, settings: Settings) -> str:
    limits = {"--rpm": settings.rpm, "--tpm": settings.tpm}
    shares = [f"{limit / shard.of:,g} of {flag} {limit:,g}" for flag, limit in limits.items() if limit]
    pace = f" It takes {' and '.join(shares)}." if shares else ""
    return f"This is shard {shard}. Gates, the baseline and experiments wait for `delusim merge`.{pace}"
