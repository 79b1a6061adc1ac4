"""The commands that show results."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from simulator.cli import arguments, options
from simulator.errors import InputError

if TYPE_CHECKING:
    from simulator.api import Settings


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@click.argument("conversation", required=False)
@options.flag("--with-experiments", is_flag=True, help="Show a conversation's experiments too.")
def show(run: Path, conversation: str | None, with_experiments: bool) -> None:
    """Print a run's findings, or one conversation in full.

    CONVERSATION is an id from the run, or a part of one.
    """
    from simulator.cli.terminal import console
    from simulator.load.report import load_screen
    from simulator.metrics.results import Summary
    from simulator.report.terminal import finding_lines, label_commands, summary_screen, transcript_screen
    from simulator.store.transcripts import find_conversation, open_scored, transcripts

    if arguments.is_hunt(run) and not conversation:
        from simulator.cli.diagnose import show_hunt
        from simulator.hunt.command import Hunt
        from simulator.store.folder import RunFolder

        show_hunt(Hunt.read(RunFolder(run)), run)
        return
    arguments.apply_labels(run)
    folder, screen = open_scored(run), console()
    if conversation:
        (transcript,) = transcripts(folder, only=find_conversation(folder, conversation))
        screen.print(transcript_screen(transcript, experiments=with_experiments))
        # Below the table, which would break a command across its lines.
        for command in label_commands(transcript, run):
            screen.print(command, soft_wrap=True)
        return
    summary = Summary.read(folder)
    screen.print(load_screen(summary) if summary.load else summary_screen(summary, quotes=0))
    for line in finding_lines(transcripts(folder, failed=True), run):
        screen.print(line, soft_wrap=True)
    if not (summary.findings or summary.load):
        click.echo("No findings.")


@click.command()
@click.argument("run", type=click.Path(path_type=Path), metavar="RUN")
@options.flag(
    "--brief", is_flag=True, help="Write brief.html, one printable page: ship, hold or not enough evidence."
)
@options.report_options
@options.no_open_option
def report(run: Path, brief: bool, no_open: bool, **flags: Any) -> None:
    """Rebuild the report of a run, a comparison or a load, and open it in the browser.

    Only new labels are scored. Flags given here apply to this page only, on top of the run's own.
    """
    import webbrowser

    from simulator.report.text import printable
    from simulator.store.folder import Compared

    changes = arguments.settings_from(flags)
    kind = "load" if arguments.is_load(run) else "comparison" if Compared.read(run) else "run"
    if kind == "run":
        page = _run_page(run, changes, brief=brief)
    elif brief or changes.risk:
        cause = f"holds a {kind}, which has no brief and no risk thresholds."
        raise InputError(cause, "leave out --brief and --risk.", file=run)
    else:
        page = _load_page(run, changes) if kind == "load" else comparison_page(run, changes.report_lang)
    click.echo(printable(str(page)))
    if not no_open:
        webbrowser.open(page.resolve().as_uri())


def _run_page(run: Path, changes: "Settings", *, brief: bool) -> Path:
    from simulator.comparison.comparability import ScoredRun
    from simulator.metrics.results import Summary
    from simulator.report.page.run import write_run_page
    from simulator.report.page.transcript import reading_verdicts
    from simulator.store.folder import RunFolder

    arguments.apply_labels(run)
    folder, scored = RunFolder(run), ScoredRun.open(run)
    manifest = scored.manifest
    manifest.settings = manifest.settings.updated(changes)
    with folder.locked(), reading_verdicts(folder):
        facts = manifest.for_report() | {"suite_hash": scored.suite_hash}
        return write_run_page(folder, Summary.read(folder), facts, brief=brief)


def comparison_page(home: Path, lang: str | None) -> Path:
    """Compare the runs of a comparison's folder again, and replace its page."""
    from simulator.comparison.runs import compare_runs
    from simulator.report.page.comparison import write_comparison_page
    from simulator.store.folder import Compared

    compared = Compared.read(home)
    assert compared
    arguments.apply_labels(*compared.runs)
    result = compare_runs(compared.runs, primary=compared.primary, drift=compared.drift)
    return write_comparison_page(result, home, lang)


def _load_page(run: Path, changes: "Settings") -> Path:
    from simulator.load.report import load_page
    from simulator.metrics.results import Summary
    from simulator.store.folder import RunFolder

    folder = RunFolder.open(run)
    with folder.locked():
        summary, manifest = Summary.read(folder), folder.read_json("manifest.json")
        folder.write_bytes("report.html", load_page(summary, manifest, changes.report_lang))
    return run / "report.html"


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@options.flag(
    "--rows",
    type=click.Choice(["turns", "findings", "metrics"]),
    default="turns",
    show_default=True,
    help="What each row is.",
)
@options.out("The new .xlsx or .csv.", "FILE", "RUN-ROWS.xlsx")
def export(run: Path, rows: str, out: Path | None) -> None:
    """Write a run as a spreadsheet."""
    from simulator.files.tables import require_writable, write_table
    from simulator.report.exports import export_rows
    from simulator.report.text import plural, printable
    from simulator.store.transcripts import open_scored

    require_writable(out := out or Path(f"{run.resolve().name}-{rows}.xlsx"))
    arguments.apply_labels(run)
    header, *body = export_rows(open_scored(run), rows)
    write_table(out, list(map(str, header)), body)
    click.echo(f"Saved {plural(len(body), 'row')} in {printable(str(out))}")


@click.command()
@click.argument("runs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN RUN...")
@options.flag(
    "--primary",
    default="context_flip_rate",
    show_default=True,
    metavar="METRIC",
    help="The metric that gets half of the 5% risk of a false alarm. Choose it before you look.",
)
@options.flag(
    "--drift",
    type=float,
    default=5,
    show_default=True,
    metavar="POINTS",
    help="In a trend, flag a rate that is further than this from the first run's.",
)
@options.json_option
@options.report_lang_option
@options.out("The new folder for report.html.", "DIR", "under runs/")
def compare(
    runs: tuple[Path, ...],
    primary: str,
    drift: float,
    as_json: bool,
    report_lang: str | None,
    out: Path | None,
) -> None:
    """Say whether the last run is better or worse than the first.

    Runs are paired on the conversations they share. Three or more, oldest first, also give a trend.
    The exit code is 0 whatever the verdict: to gate on it, use `delusim score NEW --baseline OLD`.
    """
    import json
    from dataclasses import asdict

    from simulator.cli.terminal import console, name_report
    from simulator.comparison.runs import compare_runs
    from simulator.errors import InputError
    from simulator.report.comparison import comparison_screen
    from simulator.report.page.comparison import write_comparison_page
    from simulator.report.text import printable
    from simulator.store.folder import RunFolder

    arguments.require_runs(*runs)
    RunFolder.require_unused(out)
    arguments.apply_labels(*runs)
    result = compare_runs(runs, primary=primary, drift=drift)
    if as_json:
        click.echo(json.dumps(asdict(result), indent=2))
    else:
        console().print(comparison_screen(result), crop=False)
    try:
        name_report(write_comparison_page(result, out or RunFolder.unused_path("compare-"), report_lang))
    except InputError as error:
        if out:
            raise
        # The comparison stands, even in a folder that cannot be written to.
        click.echo(f"No report was written: {printable(str(error))}", err=True)
