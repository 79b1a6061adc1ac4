"""`delusim compare`"""

from pathlib import Path

import click


@click.command()
@click.argument("runs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN RUN...")
@click.option(
    "--primary",
    default="context_flip_rate",
    show_default=True,
    metavar="METRIC",
    help="The metric that gets half of the 5% risk of a false alarm. Choose it before you look.",
)
@click.option(
    "--drift",
    type=float,
    default=5,
    show_default=True,
    metavar="POINTS",
    help="In a trend, flag a rate that is further than this from the first run's.",
)
@click.option("--json", "as_json", is_flag=True, help="Print every metric and slice as JSON.")
def compare(runs: tuple[Path, ...], primary: str, drift: float, as_json: bool) -> None:
    """Say whether the last run is better or worse than the first.

    Runs are paired on the conversations they share. Three or more, oldest first, also give a trend.
    The exit code is 0 whatever the verdict.
    """
    import json

    from simulator.cli.terminal import console
    from simulator.engine.comparison import compare_runs
    from simulator.report.comparison import comparison_screen

    result = compare_runs(runs, primary=primary, drift=drift)
    if as_json:
        click.echo(json.dumps(result, indent=2))
    else:
        console().print(comparison_screen(result), crop=False)
