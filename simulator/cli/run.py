"""`delusim run`"""

from pathlib import Path
from typing import Any

import click

from simulator.cli import options


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@options.target_options
@options.pace_options
@click.option("--repeats", type=click.IntRange(min=1), metavar="N", help="Hold each conversation N times.")
@click.option(
    "--seed",
    type=click.IntRange(-(2**63), 2**63 - 1),
    metavar="N",
    help="Chooses the user's wording.  [default: 0]",
)
@click.option(
    "--experiments",
    type=click.IntRange(min=0),
    metavar="N",
    help="Requests to spend on finding causes; 0 for none.  [default: twice the run's own, at least 2,000]",
)
@options.phrase_options
@options.judge_options
@options.gate_option
@options.out_option
def run(paths: tuple[str, ...], out: Path | None, **flags: Any) -> None:
    """Hold scenarios with a bot, and score its replies.

    A PATH is a scenario file, a folder of them, or a shipped pack: general, business or adversarial,
    alone or with a language, as in general/en.
    """
    from simulator import api
    from simulator.cli.terminal import finish, watch

    settings = options.settings_from(flags)
    suite = api.load_suite(*paths)
    target = options.target_from(flags)
    finish(watch(lambda watcher: api.run(suite, target, settings, out=out, _watcher=watcher)))
