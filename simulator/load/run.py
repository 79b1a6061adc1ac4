"""A whole load: planning it, warming up, driving its levels and scoring it."""

import gc
from collections.abc import Callable, Mapping
from contextlib import aclosing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.limits import Budget
from simulator.endpoints.target import Target
from simulator.errors import EndpointError, InputError
from simulator.load.driver import Driver, allow_connections, caller_without_retries
from simulator.load.levels import Profile
from simulator.load.report import load_markdown, load_page
from simulator.load.scoring import check_load_gates, score_load
from simulator.metrics.results import Summary
from simulator.records import MAIN, Message, Place, Reply, Request, Turn
from simulator.report.exports import junit_xml, markdown_summary
from simulator.runs.connect import connect
from simulator.runs.manifest import Manifest
from simulator.runs.pipeline import plan_run
from simulator.runs.recording import recording_of
from simulator.runs.runner import Runner
from simulator.runs.settings import Settings
from simulator.runs.turns import TokenCounter, read_turn
from simulator.runs.work import Watcher, until_stopped
from simulator.scenarios.script import Variant, rehearse
from simulator.scenarios.suite import Plan, Suite
from simulator.store.folder import RunFolder

_REHEARSED = 50
_MARKER_TURNS = 2


@dataclass(frozen=True, slots=True)
class Load:
    target: Target
    profile: Profile
    manifest: Manifest
    plans: list[Plan]

    def outline(self) -> dict[str, Any]:
        """What it is about to send."""
        lengths = [len(list(rehearse(plan.script, Variant()))) for plan in self.plans[:_REHEARSED]]
        return asdict(self.profile) | {
            "target": self.target.name,
            "timeout": self.target.timeout,
            "grace": self.profile.grace,
            "scripts": len(self.plans),
            "turns": round(fmean(lengths)) + _MARKER_TURNS,
        }

    def as_dict(self) -> dict[str, Any]:
        return {"load": asdict(self.profile), **self.manifest.as_dict()}


def plan_load(target: Target, profile: Profile, manifest: Manifest) -> Load:
    if not (plans := list(manifest.plans())):
        raise InputError(
            "every scenario has a system prompt, documents or tools that this target does not take.",
            "remove them, or give the target's body a `{{ system }}`.",
        )
    Random(manifest.settings.seed).shuffle(plans)
    return Load(target, profile, manifest, plans)


async def warm_up(load: Load, bot: Endpoint, counter: TokenCounter, watcher: Watcher) -> None:
    """A model that is still loading, or our own first reading, would make the first level look slow."""
    caller, plan = caller_without_retries(bot, load.target.timeout, Budget(), watcher.note), load.plans[0]
    reader, text = load.manifest.reader(), plan.script.talk.canary_ask
    for each in load.plans[:_REHEARSED]:
        for move in rehearse(each.script, Variant(filler=False)):
            said = " ".join(move.probe.answers) if move.probe else text
            read_turn(reader, Turn("", Place(MAIN, 1, 1), None, move, Reply(said)), ())
    try:
        async with caller.session() as session:
            reply, _ = await caller.call(Request((Message("user", text),), plan.brief.system, session), 1)
        await counter.count(None, None, text, reply)
    except EndpointError as error:
        # Any other error may be one of the few that the levels are there to count.
        if error.remedy == "stop_run" or (error.kind == "connection" and not error.maybe_accepted):
            raise
    # A full collection of all that has been loaded by now would stall a level.
    gc.freeze()


async def carry_out_load(
    load: Load, folder: RunFolder, bot: Endpoint, counter: TokenCounter, watcher: Watcher
) -> Summary:
    # The warm-up was one of the requests, and so were its login and its opening.
    before = len(load.target.calls) + (
        load.target.protocol in ("websocket", "socketio", "chainlit", "browser")
    )
    budget = Budget(load.profile.max_requests, requests=1 + before)
    caller = caller_without_retries(bot, load.target.timeout, budget, watcher.note)
    with recording_of(folder, load.manifest, watcher) as recording:
        recording.fetch_models()
        # The model would take the CPU that the timings need, so prose waits until the load is over.
        runner = Runner(caller, recording.journal, recording.reader.exact, counter)
        driver = Driver(runner, load.plans, load.profile, watcher)
        stopped = await until_stopped(driver.drive, watcher) or driver.stopped
        load.manifest.window = counter.window
        load.manifest.finished = None if stopped else datetime.now(UTC)
        folder.write_manifest(load.as_dict())
        return await score_load(recording, driver, stopped)


async def apply_load(
    suite: Suite,
    target: Target,
    profile: Profile,
    settings: Settings,
    watcher: Watcher,
    *,
    out: Path | None,
    announce: Callable[[Mapping[str, Any]], None],
    dry_run: bool,
) -> tuple[Path, Summary] | None:
    """The new folder and its summary. `announce` is given the outline before any conversation starts."""
    if target.protocol == "recorded":
        raise InputError("a recorded run cannot be put under load.", "give a URL or a target file.")
    RunFolder.require_unused(out)
    allow_connections(profile.most_open)
    suite = settings.drawn_from(suite)
    check_load_gates(profile, target, (plan.brief for plan in suite.plans()))
    async with aclosing(connect(target, suite)) as bot:
        manifest = await plan_run(suite, target, bot, settings, watcher, ask_server=not dry_run)
        load = plan_load(target, profile, manifest)
        announce(load.outline())
        if dry_run:
            return None
        counter = TokenCounter(target, load.manifest.window)
        await warm_up(load, bot, counter, watcher)
        folder = RunFolder.create(out or RunFolder.unused_path("load-"), load.as_dict())
        with folder.locked():
            summary = await carry_out_load(load, folder, bot, counter, watcher)
            summary.write(folder)
            folder.write_bytes("junit.xml", junit_xml(summary))
            folder.write_bytes("summary.md", markdown_summary(summary, load_markdown(summary)).encode())
            folder.write_bytes("report.html", load_page(summary, folder.read_json("manifest.json")))
    return folder.path, summary
