"""`delusim generate`"""

from pathlib import Path
from typing import Any

import click

from simulator.cli import given, options
from simulator.errors import DelusimError


@click.command()
@click.argument("docs", type=click.Path(path_type=Path))
@options.writer_options
@options.pace_options
@options.flag(
    "--per-passage",
    type=click.IntRange(1, 20),
    default=3,
    show_default=True,
    metavar="N",
    help="Cases to ask for from each passage, up to 20.",
)
@options.out("The new .xlsx or .csv.", "FILE", "drafted.csv")
def generate(docs: Path, per_passage: int, out: Path | None, **flags: Any) -> None:
    """Draft a sheet of cases from a knowledge base.

    --target is the model that writes them. A case is kept only if its answer stands in a sentence that
    it quotes from DOCS.
    """
    from simulator import tools
    from simulator.cli.terminal import watch
    from simulator.report.text import plural, printable
    from simulator.suite.knowledge import load_knowledge
    from simulator.suite.spreadsheet import require_writable, write_table

    require_writable(out := out or Path("drafted.csv"))
    knowledge = load_knowledge(docs)
    writer, settings = given.target_from(flags), given.settings_from(flags)
    drafts = watch(lambda watcher: tools.generate(knowledge, writer, per_passage, settings, watcher))
    for reason, count in drafts.dropped.most_common():
        click.echo(f"Dropped {count:,}: {reason}.", err=True)
    if drafts.kept:
        rows = ([draft.question, draft.answer, draft.source, draft.quote] for draft in drafts.kept)
        write_table(out, ["question", "answer", "source", "quote"], rows)
        click.echo(
            f"Saved {plural(len(drafts.kept), 'case')} in {printable(str(out))}. Read them before use."
        )
    if drafts.stopped:
        raise DelusimError(f"drafting stopped, because {drafts.stopped}")
    if not drafts.kept:
        raise DelusimError("no drafted case was borne out by its source.", "try a stronger model.")
