"""`delusim report`"""

from pathlib import Path
from typing import Any

import click

from simulator.cli import given, options


@click.command()
@click.argument("run", type=click.Path(path_type=Path), metavar="RUN")
@click.option(
    "--brief", is_flag=True, help="Write brief.html, one printable page: ship, hold or not enough evidence."
)
@options.report_options
@click.option("--no-open", is_flag=True, help="Only write the file.")
def report(run: Path, brief: bool, no_open: bool, **flags: Any) -> None:
    """Rebuild a run's report, and open it in the browser.

    Nothing is scored again. Flags given here apply to this page only, on top of the run's own.
    """
    import webbrowser

    from simulator.engine.scored_run import ScoredRun
    from simulator.report.page.run import write_run_page
    from simulator.report.page.scored import reading_verdicts
    from simulator.report.text import printable
    from simulator.store.folder import RunFolder

    changes, folder = given.settings_from(flags), RunFolder(run)
    scored = ScoredRun.open(run)
    manifest = scored.manifest
    manifest.settings = manifest.settings.updated(changes)
    with folder.locked(), reading_verdicts(folder):
        facts = manifest.for_report() | {"suite_hash": scored.suite_hash}
        page = write_run_page(folder, folder.read_json("summary.json"), facts, brief=brief)
    click.echo(printable(str(page)))
    if not no_open:
        webbrowser.open(page.resolve().as_uri())
