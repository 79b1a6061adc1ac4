"""`delusim replay`"""

import shlex
import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from simulator.cli import folders, given, options
from simulator.cli.help import Sectioned


@click.command(cls=Sectioned)
@click.argument("source", type=click.Path(path_type=Path), metavar="RUN|LOG")
@options.target_options
@options.flag(
    "--keep-replies", is_flag=True, help="Show the bot the recorded replies, and ask only for each next one."
)
@options.log_options
@options.pace_options
@options.spending_options
@options.phrase_options
@options.knowledge_option
@options.judge_options
@options.gate_options
@options.report_options
@options.out_option
def replay(source: Path, keep_replies: bool, out: Path | None, **flags: Any) -> None:
    """Send recorded user turns, word for word, to another bot.

    The new replies are scored into a run of their own, which `delusim compare` pairs with its source.
    To compare with a LOG, first make a run of it with `delusim score`.
    """
    from simulator import api
    from simulator.cli.invocation import invocation
    from simulator.cli.terminal import show, watch
    from simulator.report.text import printable

    folders.refuse_loads(source)
    settings = given.settings_from(flags)
    log, target = given.log_from(source, flags), given.target_from(flags)
    send = partial(
        api.replay, log, target, settings, keep_replies=keep_replies, out=out, _invocation=invocation()
    )
    result = watch(lambda watcher: send(_watcher=watcher))
    show(result, quotes=3)
    if result.summary["complete"]:
        first = "" if source.is_dir() else "make a run of the log with `delusim score LOG --out OLD`, then "
        paths = shlex.join([str(source) if source.is_dir() else "OLD", str(result.path)])
        click.echo(printable(f"To compare: {first}delusim compare {paths}"), err=True)
    sys.exit(result.exit_code)
