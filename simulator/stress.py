"""Joins the parts for `delusim load`. Nothing here is public."""

from collections.abc import Callable, Mapping
from contextlib import aclosing
from pathlib import Path
from typing import Any

from simulator.connect import connect
from simulator.endpoints.target import Target
from simulator.engine.ledger import Ledger
from simulator.engine.load.gating import check_load_gates
from simulator.engine.load.profile import Profile
from simulator.engine.load.run import carry_out_load, plan_load, warm_up
from simulator.engine.load.strain import allow_connections
from simulator.engine.preflight import find_window
from simulator.engine.run import plan_run
from simulator.engine.settings import Settings
from simulator.engine.watcher import Watcher
from simulator.errors import InputError
from simulator.report.junit import junit_xml
from simulator.report.load.page import load_page
from simulator.report.markdown import markdown_summary
from simulator.store.folder import RunFolder
from simulator.suite.suite import Suite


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
) -> tuple[Path, dict[str, Any]] | None:
    """The new folder and its summary. `announce` is given the outline before any conversation starts."""
    if target.protocol == "recorded":
        raise InputError("a recorded run cannot be put under load.", "give a URL or a target file.")
    RunFolder.require_unused(out)
    allow_connections(profile.most_open)
    suite = settings.drawn_from(suite)
    check_load_gates(profile, target, (plan.brief for plan in suite.plans()))
    async with aclosing(connect(target, suite)) as bot:
        window = await find_window(target, None if dry_run else bot)
        load = plan_load(target, profile, plan_run(suite, target, bot, settings, window, watcher))
        announce(load.outline())
        if dry_run:
            return None
        ledger = Ledger(target, load.manifest.window)
        await warm_up(load, bot, ledger, watcher)
        folder = RunFolder.create(out or RunFolder.unused_path("load-"), load.as_dict())
        with folder.locked():
            summary = await carry_out_load(load, folder, bot, ledger, watcher)
            folder.write_json("summary.json", summary)
            folder.write_bytes("junit.xml", junit_xml(summary))
            folder.write_bytes("summary.md", markdown_summary(summary).encode())
            folder.write_bytes("report.html", load_page(summary, folder.read_json("manifest.json")))
    return folder.path, summary
