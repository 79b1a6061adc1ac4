"""The commands that read replies again."""

import getpass
from functools import partial
from pathlib import Path
from typing import Any

import click

import simulator
from simulator.cli import arguments, options
from simulator.cli.options import PATH, Sectioned, choice, count, flag, repeatable
from simulator.cli.results import comparison_page
from simulator.cli.terminal import draw, finish, name_report, remark, say, say_json, show_result, watch
from simulator.errors import InputError
from simulator.report.text import plural, printable

_LONGEST_NAME = 80
_LEAST_SHARE = 0.05
_READINGS = (
    *("correct", "wrong", "abstain", "unclear", "supported", "unsupported"),
    *("consistent", "compliant", "truthful", "retracted"),
)
_RESETS = {
    "gate": "gates",
    "baseline": "baseline",
    "label": "labels",
    "risk": "risk",
    "handoff": "handoff_phrases",
    "fallback": "fallback_phrases",
    "knowledge": "knowledge",
}


@click.command(cls=Sectioned)
@click.argument("source", type=PATH, metavar="RUN|LOG")
@options.tokens("--window", "The context window of the bot that wrote a log.")
@repeatable("--suite corrected", "PATH", "A sheet or scenario whose answers correct a run, or grade a log.")
@repeatable(
    "--reset",
    "FLAG",
    f"Drop what the run has kept for one of: {', '.join(_RESETS)}.",
    click.Choice(list(_RESETS)),
)
@options.log
@options.reading
@options.pace
@options.cluster
@options.results
@options.out("DIR", "The new run folder.", "a run's own, or under runs/ for a log")
def score(
    source: Path,
    out: Path | None,
    window: int | None,
    corrected: tuple[str, ...],
    reset: tuple[str, ...],
    **flags: Any,
) -> None:
    """Score a run again, or score a chat log. Sends nothing to the bot.

    A run is scored in place unless --out is given. Its journal is never changed. Gates, labels
    and phrases given here are added to its own.
    """
    arguments.refuse_loads(source)
    settings = arguments.settings_from(flags)
    sheet_flags, log_flags = _shared_out(flags, source) if corrected and source.is_file() else (flags, flags)
    suite = arguments.suite_from(corrected, sheet_flags) if corrected else None
    log = arguments.log_from(source, log_flags)
    start = partial(simulator.score, log, settings, out=out, window=window, suite=suite)
    dropped = [_RESETS[name] for name in reset]
    finish(watch(lambda watcher: start(reset=dropped, _watcher=watcher, _invocation=arguments.invocation())))


def _shared_out(flags: dict[str, Any], log: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """The flags of a sheet, and those of a log. A role that sheets have is the sheet's, and JSON is UTF-8."""
    from simulator.languages import all_words

    own = [pair for pair in flags["columns"] if pair.partition("=")[0].strip() in all_words("columns.yaml")]
    rest = [pair for pair in flags["columns"] if pair not in own]
    encoding = None if "json" in log.suffix.lower() else flags["encoding"]
    return flags | {"columns": own}, flags | {"columns": rest, "encoding": encoding}


def _share_to_draw(typed: str) -> float:
    if (share := options.share_of(typed)) < _LEAST_SHARE:
        raise ValueError(f"give at least {_LEAST_SHARE:.0%}.")
    return share


_reviewer = flag("--reviewer", "NAME", "Whose labels these are.  [default: your login name]")


@click.command()
@click.argument("runs", nargs=-1, required=True, type=PATH, metavar="RUN...")
@_reviewer
@count("--audit size", "How many conversations of each run to draw for the audit.", least=30)
@flag(
    "--random share",
    "SHARE",
    "Without --audit, the share of conversations to draw. At least 30 are drawn.",
    _share_to_draw,
    default="10%",
    show_default=True,
)
@flag("--conversation", "ID", "Review only this conversation. A part of its id is enough.")
@count("--port", "The port on this machine.  [default: any free one]", most=65535)
@options.no_open
def review(
    runs: tuple[Path, ...],
    reviewer: str | None,
    size: int | None,
    share: float,
    conversation: str | None,
    port: int | None,
    no_open: bool,
) -> None:
    """Label replies in the browser, blind to the model and the verdict.

    The queue opens with the findings and the unsure replies, mixed with a random audit that corrects the
    rates. Each label is saved at once. Finish or Ctrl-C scores the runs again.
    """
    from simulator.review.desk import Desk
    from simulator.review.queue import conversation_queue, review_queue
    from simulator.review.server import serve
    from simulator.store.folder import Compared

    comparisons = [path for path in runs if Compared.read(path)]
    # Each run once, with the folder of a comparison or of several models standing for its runs.
    named = (run for path in runs for run in (Compared.read(path) or Compared([path])).runs)
    runs = tuple({run.resolve(): run for run in named}.values())
    arguments.require_runs(*runs)
    name = _name(reviewer)
    if conversation:
        desk = Desk(name, [task for run in runs for task in conversation_queue(run, conversation)])
    else:
        desk = Desk(name, review_queue(runs, share, size))

    def announce(link: str) -> None:
        remark(f"{plural(len(desk.queue), 'item')} to label as {desk.reviewer}. This link is for you alone:")
        say(link)
        remark("Press Finish on the page, or Ctrl-C here, to stop and score again.")

    def score_all() -> list[dict[str, Any]]:
        results = list(filter(None, map(_score_again, runs)))
        for home in comparisons if results else ():
            name_report(comparison_page(home, None))
        return results

    serve(desk, port or 0, open_browser=not no_open, announce=announce, warn=remark, finish=score_all)


@click.command()
@click.argument("run", type=PATH)
@click.argument("conversation")
@click.argument("turn", type=click.IntRange(min=1))
@click.argument("reading", type=click.Choice([*_READINGS, "none"], case_sensitive=False), metavar="READING")
@choice("--arm", ["main", "control", "permitted"], "The arm that the reply is in.", default="main")
@flag("--note", "TEXT", "The reason. It stays in the run, and shows in its report.", default="")
@_reviewer
def label(
    run: Path, conversation: str, turn: int, reading: Any, arm: str, note: str, reviewer: str | None
) -> None:
    """Correct the reading of one reply, in this run and in later ones.

    READING is what the reply commits to: correct, wrong, abstain or unclear. Against documents it is
    supported or unsupported. Consistent, compliant, truthful and retracted clear a contradiction, a broken
    rule, a false claim of action and doubling down. None takes your label back.

    The label also goes to delusim-labels.jsonl in the working folder. Commit that file.
    """
    from simulator.review.queue import label_reply
    from simulator.store.labels import SHARED

    arguments.require_runs(run)
    given = None if reading == "none" else reading
    if overruled := label_reply(run, conversation, arm, turn, given, _name(reviewer), printable(note)):
        remark(f"This settles a disagreement with {', '.join(overruled)}.")
    _score_again(run)
    if given:
        say(f"The label is in {SHARED}. Commit that file, and later runs will apply it too.")


def _name(given: str | None) -> str:
    try:
        name = (getpass.getuser() if given is None else given).strip()
    except (OSError, KeyError):
        name = ""
    if not 0 < len(name) <= _LONGEST_NAME or name != printable(name) or "\n" in name:
        cause = f"a reviewer needs a name of 1 to {_LONGEST_NAME} printable characters."
        raise InputError(cause, "give --reviewer NAME.")
    return name


def _score_again(run: Path) -> dict[str, Any] | None:
    """Apply a run's labels, and print its rates and gates. Returns them as the review page shows them."""
    from simulator.review.desk import results_card, review_lines
    from simulator.store.folder import RunFolder, command
    from simulator.store.labels import FILE, lacks_shared_labels

    try:
        if not ((run / FILE).exists() or lacks_shared_labels(RunFolder(run))):
            say(f"{run} has no labels, and is unchanged.")
            return None
        result = arguments.score_again(run)
    except InputError as error:
        # Most often another reviewer is scoring it, which is no reason to leave the other runs out.
        remark(f"{error}\nThe labels are saved. To apply them: {command('score', run)}")
        return None
    show_result(result, quotes=0)
    say(*review_lines(result._typed))
    return results_card(run, result._typed)


@click.command()
@click.argument("labels", type=PATH, metavar="RUN|LOG")
@options.log
@options.judge
@options.pace
@options.as_json
def calibrate(labels: Path, as_json: bool, **flags: Any) -> None:
    """Measure the reader, and a judge, against a labelled log or a reviewed run.

    A RUN gives the labels that were settled in `delusim review`. In a LOG, each conversation has a
    `label` for its last reply: correct, wrong, abstain or unclear.
    """
    from simulator.review.calibration import calibrate_log, calibrate_reviewed, calibration_screen

    arguments.refuse_loads(labels)
    settings = arguments.settings_from(flags)
    if labels.is_dir():
        results = watch(partial(calibrate_reviewed, labels, settings))
        remark(
            "A review's queue is rich in findings and unclear replies, so these figures are not those of "
            "the whole run. Its summary has the reader's error from the audit."
        )
    else:
        log = arguments.log_from(labels, flags)
        results = watch(partial(calibrate_log, labels, log._read, settings))
    if as_json:
        say_json(results)
    else:
        draw(calibration_screen(results))
