"""`delusim resume`"""

from pathlib import Path
from typing import Any

import click

from simulator.cli import folders, given, options
from simulator.cli.help import Sectioned


@click.command(cls=Sectioned)
@click.argument("run", type=click.Path(path_type=Path))
@options.pace_options
@options.timeout_option
@options.spending_options
@options.cluster_options
def resume(run: Path, timeout: float | None, **flags: Any) -> None:
    """Finish a run that stopped, and retry what failed.

    It uses the suite, target and settings stored in the run. Flags given here replace those settings.
    """
    from simulator import api
    from simulator.cli.terminal import finish, watch

    folders.require_runs(run)
    settings = given.settings_from(flags)
    finish(watch(lambda watcher: api.resume(run, settings, timeout=timeout, _watcher=watcher)))
