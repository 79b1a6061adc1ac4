"""The command line. A command imports the rest of the product only when it runs, to keep `--help` quick."""

import atexit
import gc
import io
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from simulator.cli.diagnose import hunt, promote, shrink, window
from simulator.cli.readings import calibrate, label, review, score
from simulator.cli.results import compare, export, report, show
from simulator.cli.runs import check, load, merge, replay, resume, run
from simulator.cli.start import demo, fetch, generate, init, list_, schema, validate
from simulator.cli.terminal import remark
from simulator.errors import DelusimError, InputError
from simulator.files.text import DEFAULTS_FILES

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class Commands(click.Group):
    def __init__(self, name: str, jobs: Mapping[str, Sequence[click.Command]], **settings: Any) -> None:
        super().__init__(name, [command for job in jobs.values() for command in job], **settings)
        self._jobs = jobs

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for job, commands in self._jobs.items():
            with formatter.section(job):
                formatter.write_dl(
                    [(f"{each.name:{width}}", each.get_short_help_str(200)) for each in commands]
                )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        path = next(filter(Path.is_file, map(Path, DEFAULTS_FILES)), None)
        if name and command and path and not ctx.resilient_parsing:
            with command.make_context(name, list(rest), ctx, resilient_parsing=True) as typed:
                if not _asks_for_help(typed):
                    from simulator.cli.defaults import defaults_for

                    ctx.default_map = {name: defaults_for(typed, path, self.commands.values())}
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        # By default a sixth of a run's CPU goes on looking for garbage among modules and live conversations.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows may not take Chinese, which is no reason to lose the summary.
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except DelusimError as error:
            remark(f"Error: {error}")
            ctx.exit(2 if isinstance(error, InputError) else 3)
        except KeyboardInterrupt:
            remark("Interrupted.")
            ctx.exit(3)


def _asks_for_help(typed: click.Context) -> bool:
    flag = typed.command.get_help_option(typed)
    return flag is not None and typed.get_parameter_source(str(flag.name)) is ParameterSource.COMMANDLINE


# A new command is added here. Its flags then become keys of delusim.yaml by themselves.
_JOBS = {
    "Start": [demo, init, fetch, generate, list_, validate, schema],
    "Test a bot": [check, run, hunt, load, replay, resume, merge],
    "Read results": [show, report, export, compare],
    "Score and review": [score, label, review, calibrate],
    "Follow up a failure": [window, shrink, promote],
}


@click.group(cls=Commands, jobs=_JOBS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="delusim")
def main() -> None:
    """Put a chatbot under pressure, and tell its limitations from its delusions.

    Start with `delusim demo`, then `delusim init`. A delusim.yaml in the working folder holds defaults
    for flags.

    \b
    Exit codes: 0 done, 1 a gate failed, 2 bad input, 3 incomplete or undecided.
    """
