"""The commands that show results."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import simulator
from simulator.cli import arguments, options
from simulator.cli.diagnose import show_hunt
from simulator.cli.options import PATH, choice, flag, switch
from simulator.cli.terminal import draw, name_report, remark, say
from simulator.errors import InputError
from simulator.report.text import plural

if TYPE_CHECKING:
    from simulator import Comparison, Settings


@click.command()
@click.argument("run", type=PATH)
@click.argument("conversation", required=False)
@switch("--with-experiments", "Show a conversation's experiments too.")
def show(run: Path, conversation: str | None, with_experiments: bool) -> None:
    """Print a run's findings, or one conversation in full.

    CONVERSATION is an id from the run, or a part of one.
    """
    from simulator.load.report import load_screen
    from simulator.metrics.results import Summary
    from simulator.report.terminal import finding_lines, label_commands, summary_screen, transcript_screen
    from simulator.store.transcripts import find_conversation, open_scored, transcripts

    if arguments.is_hunt(run) and not conversation:
        from simulator.hunt.command import Hunt

        show_hunt(Hunt.read(run), run)
        return
    arguments.apply_labels(run)
    folder = open_scored(run)
    if conversation:
        (transcript,) = transcripts(folder, only=find_conversation(folder, conversation))
        draw(transcript_screen(transcript, experiments=with_experiments))
        # Below the table, which would break a command across its lines.
        for command in label_commands(transcript, run):
            draw(command, soft_wrap=True)
        return
    summary = Summary.read(folder)
    draw(load_screen(summary) if summary.load else summary_screen(summary, quotes=0))
    for line in finding_lines(transcripts(folder, failed=True), run):
        draw(line, soft_wrap=True)
    if not (summary.findings or summary.load):
        say("No findings.")


@click.command()
@click.argument("run", type=PATH, metavar="RUN")
@switch("--brief", "Write brief.html, one printable page: ship, hold or not enough evidence.")
@options.report
@options.no_open
def report(run: Path, brief: bool, no_open: bool, **flags: Any) -> None:
    """Rebuild the report of a run, a comparison or a load, and open it in the browser.

    Only new labels are scored. Flags given here apply to this page only, on top of the run's own.
    """
    import webbrowser

    from simulator.store.folder import Compared

    changes = arguments.settings_from(flags)
    kind = "load" if arguments.is_load(run) else "comparison" if Compared.read(run) else "run"
    if kind == "run":
        page = _run_page(run, changes, brief=brief)
    elif brief or changes.risk:
        cause = f"holds a {kind}, which has no brief and no risk thresholds."
        raise InputError(cause, "leave out --brief and --risk.", file=run)
    else:
        page = (_load_page if kind == "load" else comparison_page)(run, changes.report_lang)
    say(str(page))
    if not no_open:
        webbrowser.open(page.resolve().as_uri())


def _run_page(run: Path, changes: "Settings", *, brief: bool) -> Path:
    from simulator.comparison.comparability import ScoredRun
    from simulator.metrics.results import Summary
    from simulator.report.page.run import write_run_page
    from simulator.report.page.transcript import reading_verdicts

    if list(run.glob("[!.]*")) == [run / "report.html"]:
        fix = "open its report.html as it is, or give the runs to `delusim compare` again."
        raise InputError("holds only a page, and does not name the runs behind it.", fix, file=run)
    arguments.apply_labels(run)
    scored = ScoredRun.open(run)
    folder, manifest = scored.folder, scored.manifest
    manifest.settings = manifest.settings.updated(changes)
    with folder.locked(), reading_verdicts(folder):
        facts = manifest.for_report() | {"suite_hash": scored.suite_hash}
        return write_run_page(folder, Summary.read(folder), facts, brief=brief)


def comparison_page(home: Path, lang: str | None) -> Path:
    """Compare the runs of a comparison's folder again, and replace its page."""
    from simulator.report.page.comparison import write_comparison_page
    from simulator.store.folder import Compared

    compared = Compared.read(home)
    assert compared
    arguments.apply_labels(*compared.runs)
    result = simulator.compare(*compared.runs, primary=compared.primary, drift=compared.drift)
    return write_comparison_page(result._typed, home, lang)


def _load_page(run: Path, lang: str | None) -> Path:
    from simulator.load.report import load_page
    from simulator.metrics.results import Summary
    from simulator.store.folder import RunFolder

    folder = RunFolder.open(run)
    with folder.locked():
        page = load_page(Summary.read(folder), folder.read_json("manifest.json"), lang)
        folder.write_bytes("report.html", page)
    return run / "report.html"


@click.command()
@click.argument("run", type=PATH)
@choice("--rows", ["turns", "findings", "metrics"], "What each row is.", default="turns")
@options.out("FILE", "The new .xlsx or .csv.", "RUN-ROWS.xlsx")
def export(run: Path, rows: str, out: Path | None) -> None:
    """Write a run as a spreadsheet."""
    from simulator.files.tables import require_writable, write_table
    from simulator.report.exports import export_rows
    from simulator.store.transcripts import open_scored

    require_writable(out := out or Path(f"{run.resolve().name}-{rows}.xlsx"))
    arguments.apply_labels(run)
    header, *body = export_rows(open_scored(run), rows)
    write_table(out, list(map(str, header)), body)
    say(f"Saved {plural(len(body), 'row')} in {out}")


@click.command()
@click.argument("runs", nargs=-1, required=True, type=PATH, metavar="RUN RUN...")
@flag(
    "--primary",
    "METRIC",
    "The metric that gets half of the 5% risk of a false alarm. Choose it before you look.",
    default="context_flip_rate",
    show_default=True,
)
@flag(
    "--drift",
    "POINTS",
    "In a trend, flag a rate that is further than this from the first run's.",
    float,
    default=5,
    show_default=True,
)
@options.as_json
@options.report_lang
@options.out("DIR", "The new folder for report.html.")
def compare(
    runs: tuple[Path, ...], primary: str, drift: float, as_json: bool, out: Path | None, **flags: Any
) -> None:
    """Say whether the last run is better or worse than the first.

    Runs are paired on the conversations they share. Three or more, oldest first, also give a trend.
    The exit code is 0 whatever the verdict: to gate on it, use `delusim score NEW --baseline OLD`.
    """
    from simulator.store.folder import RunFolder

    arguments.require_runs(*runs)
    RunFolder.require_unused(out)
    arguments.apply_labels(*runs)
    result = simulator.compare(*runs, primary=primary, drift=drift)
    try:
        show_comparison(
            result, out or RunFolder.unused_path("compare-"), flags["report_lang"], as_json=as_json
        )
    except InputError as error:
        if out:
            raise
        # The comparison stands, even in a folder that cannot be written to.
        remark(f"No report was written: {error}")


def show_comparison(result: "Comparison", home: Path, lang: str | None, *, as_json: bool = False) -> None:
    """Print it, and then write its page."""
    from simulator.report.comparison import comparison_screen
    from simulator.report.page.comparison import write_comparison_page

    if as_json:
        click.echo(json.dumps(result.summary, indent=2))
    else:
        draw(comparison_screen(result._typed), crop=False)
    name_report(write_comparison_page(result._typed, home, lang))
