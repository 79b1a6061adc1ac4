"""The command line. A command imports the rest of the product only when it runs, to keep `--help` quick."""

import io
import sys
from typing import Any

import click

from simulator.cli.calibrate import calibrate
from simulator.cli.check import check
from simulator.cli.demo import demo
from simulator.cli.init import init
from simulator.cli.resume import resume
from simulator.cli.run import run
from simulator.cli.schema import schema
from simulator.cli.score import score
from simulator.cli.shrink import shrink
from simulator.cli.window import window
from simulator.errors import DelusimError, InputError
from simulator.report.text import printable


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows may not take Chinese, which is no reason to lose the summary.
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except DelusimError as error:
            click.echo(f"Error: {printable(str(error))}", err=True)
            ctx.exit(2 if isinstance(error, InputError) else 3)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(3)


@click.group(
    cls=_Commands,
    commands=[demo, init, check, run, resume, score, calibrate, window, shrink, schema],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="delusim")
def main() -> None:
    """Hold pressured conversations with a chatbot, and tell its limitations from its delusions.

    Start with `delusim demo`.

    \b
    Exit codes: 0 done, 1 a gate failed, 2 bad input, 3 incomplete.
    """
