"""`delusim run`"""

from dataclasses import asdict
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
@options.spending_options
@click.option(
    "--dry-run", is_flag=True, help="Show sample conversations and the expected cost. Send nothing."
)
@click.option(
    "--price",
    nargs=2,
    type=click.FloatRange(min=0),
    metavar="IN OUT",
    help="Of a million tokens, for --dry-run.",
)
@options.phrase_options
@options.judge_options
@options.gate_option
@options.out_option
def run(
    paths: tuple[str, ...], out: Path | None, dry_run: bool, price: tuple[float, float] | None, **flags: Any
) -> None:
    """Hold scenarios with a bot, and score its replies.

    A PATH is a scenario file, a folder of them, or a shipped pack: general, business or adversarial,
    alone or with a language, as in general/en.
    """
    from simulator import api, tools
    from simulator.cli.terminal import console, finish, watch
    from simulator.report.forecast import forecast_screen

    settings = options.settings_from(flags)
    suite = api.load_suite(*paths)
    target = options.target_from(flags)
    if dry_run:
        forecast = watch(lambda watcher: tools.dry_run(suite, target, settings, watcher))
        console().print(forecast_screen(asdict(forecast), price))
        return
    finish(watch(lambda watcher: api.run(suite, target, settings, out=out, _watcher=watcher)))
