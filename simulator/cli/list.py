"""`delusim list`"""

from collections.abc import Callable
from pathlib import Path

import click

_KINDS = ("packs", "personas", "policies", "runs")
_RUNS_AT_A_GLANCE = 10


@click.command("list")
@click.argument("kind", type=click.Choice(_KINDS, case_sensitive=False), required=False)
def list_(kind: str | None) -> None:
    """Show the packs, personas and policies, and past runs.

    Runs are those under runs/ and those directly in the working folder, newest first.
    """
    from simulator.cli.terminal import console
    from simulator.engine.past_runs import past_runs
    from simulator.report import listing
    from simulator.suite import inventory

    tables: dict[str, Callable[[], object]] = {
        "packs": lambda: listing.packs_table(inventory.packs(), each_scenario=kind is not None),
        "personas": lambda: listing.personas_table(inventory.personas()),
        "policies": lambda: listing.policies_table(inventory.policies()),
        "runs": lambda: listing.runs_table(
            [run.model_dump() for run in past_runs(Path())], None if kind else _RUNS_AT_A_GLANCE
        ),
    }
    for name in [kind] if kind else _KINDS:
        console().print(tables[name](), "")
