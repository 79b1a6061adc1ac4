"""A whole run, from an open endpoint to a scored folder."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import anyio

from simulator.endpoints.caller import Caller
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.limiter import Limiter
from simulator.endpoints.target import Target
from simulator.engine.conversations import hold_conversations
from simulator.engine.ledger import Ledger
from simulator.engine.manifest import Manifest
from simulator.engine.preflight import check_lengths
from simulator.engine.scoring import score_conversations
from simulator.engine.settings import Settings
from simulator.engine.stage import Stage
from simulator.engine.watcher import Watcher
from simulator.errors import EndpointError
from simulator.records import Conversation, Window
from simulator.store.folder import RunFolder
from simulator.suite.suite import Suite


async def prepare_run(
    suite: Suite, target: Target, endpoint: Endpoint, settings: Settings, out: Path | None, watcher: Watcher
) -> tuple[RunFolder, Manifest]:
    RunFolder.require_unused(out)
    window = Window(target.window, "given") if target.window else None
    check_lengths(suite, window, watcher)
    manifest = Manifest(
        target=target,
        abilities=endpoint.abilities,
        window=window,
        filler_window=window.tokens if window else None,
        settings=settings,
        suite=suite,
    )
    return RunFolder.create(out, manifest.as_dict()), manifest


async def carry_out(
    folder: RunFolder, manifest: Manifest, endpoint: Endpoint, watcher: Watcher
) -> str | None:
    """Hold whatever the journal still lacks. Returns why the run stopped early, if it did."""
    settings, target = manifest.settings, manifest.target
    limiter = Limiter(settings.rpm, settings.tpm)
    caller = Caller(endpoint, limiter, timeout=target.timeout, retries=settings.retries, note=watcher.note)
    stopped: str | None = "it was interrupted."

    async def stop_when_interrupted() -> None:
        await watcher.interrupted()
        group.cancel_scope.cancel()

    with folder.journal() as journal:
        stage = Stage(caller, journal, manifest.reader(), Ledger(target.model, manifest.window))
        async with anyio.create_task_group() as group:
            group.start_soon(stop_when_interrupted)
            try:
                watcher.begin("Conversations", manifest.suite.size(settings.repeats))
                await hold_conversations(stage, manifest.plans(), settings.concurrency, watcher)
                stopped = None
            except EndpointError as error:
                stopped = str(error)
            group.cancel_scope.cancel()
    manifest.window = stage.ledger.window
    manifest.finished = None if stopped else datetime.now(UTC)
    folder.write_json("manifest.json", manifest.as_dict())
    return stopped


def summarise_run(folder: RunFolder, manifest: Manifest, stopped: str | None) -> dict[str, Any]:
    with folder.journal() as journal:

        def conversations() -> Iterator[Conversation]:
            return (Conversation(plan.brief, journal.arms(plan.brief.id)) for plan in manifest.plans())

        scored = score_conversations(folder, conversations, manifest.reader(), None)
    summary = scored.as_dict(manifest.settings.gates)
    held = summary["conversations"]
    held["skipped"] = manifest.suite.size(manifest.settings.repeats) - held["planned"]
    target = manifest.target
    return {
        "target": " ".join(filter(None, (target.model, target.url))),
        "simulated": target.protocol == "demo",
        "complete": not stopped and held["finished"] == held["planned"],
        "stopped": stopped,
        "window": manifest.model_dump(include={"window"})["window"],
        **summary,
    }
