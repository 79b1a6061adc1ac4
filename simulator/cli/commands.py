"""What all commands share: their grouping in `--help`, their defaults, and how an error ends them."""

import atexit
import gc
import io
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import click

from simulator.cli.defaults import defaults_for
from simulator.errors import DelusimError, InputError
from simulator.report.text import printable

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
        if name and command and not ctx.resilient_parsing:
            ctx.default_map = {name: defaults_for(command, rest, ctx, list(self.commands.values()))}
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
            click.echo(f"Error: {printable(str(error))}", err=True)
            ctx.exit(2 if isinstance(error, InputError) else 3)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(3)
