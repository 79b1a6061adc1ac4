"""Runs one suite against several targets, for `delusim run` to compare."""

import re
import sys
from pathlib import Path
from typing import NoReturn

import click

from simulator import api, tools
from simulator.cli.terminal import console, name_report, show, watch
from simulator.engine.comparison import compare_runs
from simulator.engine.invocation import Invocation
from simulator.engine.watcher import Watcher
from simulator.report.comparison import comparison_screen
from simulator.report.page.comparison import write_comparison_page
from simulator.store.folder import RunFolder


def run_and_compare(
    suite: api.Suite,
    targets: list[api.Target],
    invocations: list[Invocation],
    settings: api.Settings,
    out: Path | None,
) -> NoReturn:
    """One after another, since versions often share a server or a rate limit."""
    RunFolder.require_unused(out)
    home = out or RunFolder.unused_path()

    async def run_each(watcher: Watcher) -> list[api.Result]:
        await tools.check_ready(suite, targets)
        results: list[api.Result] = []
        for number, (target, invocation) in enumerate(zip(targets, invocations, strict=True), 1):
            if not watcher.was_interrupted:
                watcher.note(f"Run {number} of {len(targets)}: {target.name}")
                folder = home / f"{number}-{_short_name(target)}"
                results.append(
                    await api.run(
                        suite, target, settings, out=folder, _watcher=watcher, _invocation=invocation
                    )
                )
        return results

    results = watch(run_each)
    for result in results:
        show(result, quotes=1)
        click.echo()
    if len(results) < len(targets):
        sys.exit(3)
    comparison = compare_runs([result.path for result in results])
    console().print(comparison_screen(comparison), crop=False)
    name_report(write_comparison_page(comparison, home, settings.report_lang))
    sys.exit(max(result.exit_code for result in results))


def _short_name(target: api.Target) -> str:
    name = target.model or target.name.rpartition("//")[2]
    return re.sub(r"[^\w.-]+", "-", name)[-40:].strip("-.")
