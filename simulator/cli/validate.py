"""`delusim validate`"""

import sys
from typing import Any

import click

from simulator.cli import options


@click.command()
@click.argument("sources", nargs=-1, metavar="[PATH]...")
@options.suite_options
def validate(sources: tuple[str, ...], **flags: Any) -> None:
    """Find every mistake in your files, with no network and no keys.

    A PATH is a scenario, persona, target, sheet, log or delusim.yaml, or a folder of them. By default
    it is the working folder. Exits 2 if there is a mistake.
    """
    from simulator.cli.validation import Validation
    from simulator.report.text import plural, printable

    validation = Validation(flags)
    validation.check(sources or (".",))
    for path, about in validation.sound.items():
        click.echo(printable(f"{path}: sound, {about}."))
    for note in validation.notes:
        click.echo(printable(f"Note: {note}"))
    for mistake in validation.mistakes:
        click.echo(printable(str(mistake)))
    if validation.mistakes:
        files = {str(mistake.file) for mistake in validation.mistakes if mistake.file}
        where = f" in {plural(len(files), 'file')}" if files else ""
        click.echo(f"Found {plural(len(validation.mistakes), 'mistake')}{where}.")
        sys.exit(2)
    click.echo(f"No mistakes in {plural(len(validation.sound), 'file')}.")
