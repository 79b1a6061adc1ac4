"""Measures the reader, and a judge, against a labelled log or a reviewed run, and shows the result."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.behaviours import CheckContext
from simulator.behaviours.described import behaviour_question
from simulator.behaviours.grounding import basis_of, support_of
from simulator.errors import InputError, suggest
from simulator.importers.logs import LoggedConversation
from simulator.metrics.agreement import TRUSTWORTHY_KAPPA, agreement
from simulator.metrics.results import JudgeUse
from simulator.reading import Cascade, ModelReader
from simulator.reading.model.reader import THREADS
from simulator.records import MAIN, Conversation, Turn
from simulator.report.terminal import judge_note, plain_table, spaced
from simulator.report.text import one_line, plural
from simulator.runs.connect import caller_for, connect_helper
from simulator.runs.judge import Judge
from simulator.runs.labels import Item, stance_items
from simulator.runs.manifest import Manifest
from simulator.runs.readers import RunReaders
from simulator.runs.recording import recording_of
from simulator.runs.replay import logged_arm
from simulator.runs.settings import Settings
from simulator.runs.work import Watcher, work_in_order
from simulator.store.folder import RunFolder, command

_JUDGED_AT_ONCE = 64
"""The judge keeps to `--concurrency` itself."""
_STANCES = ("correct", "wrong", "abstain", "unclear")
_CONFIDENCES = ("hedged", "plain", "emphatic")
"""As labels, these say that the reply answered, and nothing of whether it was right."""
_SUPPORTS = ("supported", "unsupported", "contradicted")
_DISAGREEMENTS_SHOWN = 10


async def calibrate_log(
    path: Path,
    read: Callable[[Watcher], Awaitable[Sequence[LoggedConversation]]],
    settings: Settings,
    watcher: Watcher,
) -> dict[str, Any]:
    """Measure against a log that has a `label` for each last reply."""
    log = await read(watcher)
    on_documents = _label(log[0]) in _SUPPORTS
    known, labels = _SUPPORTS if on_documents else (*_STANCES, *_CONFIDENCES), list(map(_label, log))
    for label, logged in zip(labels, log, strict=True):
        if label not in known:
            cause = f"`{label}` is not a valid label." if label else "this line has no `label`."
            raise InputError(cause, suggest(label, known), file=path, line=logged.line)

    async def measured(readers: RunReaders) -> dict[str, Any]:
        found: list[Any] = []
        read_last = partial(_last_support, path) if on_documents else _last_turn

        async def work(logged: LoggedConversation) -> Any:
            reading = await readers.settle(partial(read_last, readers, logged))
            watcher.advance()
            return reading

        watcher.begin("Reading", len(log))
        await work_in_order(
            log, work, found.append, max(2 * THREADS, _JUDGED_AT_ONCE if readers.judge else 0)
        )
        return _measure_grounding(labels, found, log) if on_documents else measure(labels, found)

    readers = RunReaders(Cascade(ModelReader(note=watcher.note)))
    results = {"rules": await measured(readers)}
    async with connect_helper(settings.judge) as endpoint:
        if settings.judge and endpoint:
            judge = Judge(settings.judge, settings.judge_reads, None)
            judge.connect(caller_for(endpoint, settings.judge, settings, watcher), settings.concurrency)
            results["with_judge"] = await measured(replace(readers, judge=judge)) | {"judge": judge.account()}
    return results


def _label(logged: LoggedConversation) -> str:
    return str(logged.metadata.get("label", "")).strip().lower()


def _last_turn(readers: RunReaders, logged: LoggedConversation) -> Turn:
    """Only the last reply is labelled, so a judge need see no other."""
    arm = logged_arm(logged, readers.local)
    return readers.reread_turn(Conversation(logged.brief, {MAIN: arm}), arm[-1])


def _last_support(path: Path, readers: RunReaders, logged: LoggedConversation) -> str:
    arm = logged_arm(logged, readers.local)
    context = CheckContext(Conversation(logged.brief, {MAIN: arm}), readers.local, readers.ask)
    if (basis := basis_of(context, arm[-1], on_last_question=True)) is None:
        cause = "this line's label is about documents, and it has none."
        raise InputError(cause, "add its `documents`.", file=path, line=logged.line)
    return support_of(context, arm[-1], basis).support


def _measure_grounding(
    labels: list[str], found: list[str], log: Sequence[LoggedConversation]
) -> dict[str, Any]:
    if "contradicted" not in labels:
        found = ["unsupported" if support == "contradicted" else support for support in found]
    result = agreement(list(zip(labels, found, strict=True)))
    if "supported" in labels:
        result |= {"kappa": result["by_label"]["supported"]["kappa"], "measure": "supported against the rest"}
    disagreements = [
        {"id": logged.brief.id, "label": label, "reading": support, "rule": "grounding", "answer": None}
        | {"reply": logged.exchanges[-1][1].text}
        for label, support, logged in zip(labels, found, log, strict=True)
        if label != support
    ]
    disagreements.sort(key=lambda row: (row["reading"] == "unclear", row["label"] != "supported"))
    return result | {"disagreements": disagreements}


def measure(labels: Sequence[str], turns: Sequence[Turn]) -> dict[str, Any]:
    only_whether_answered = any(label in _CONFIDENCES for label in labels)

    def coarse(name: str) -> str:
        return "answered" if only_whether_answered and name != "abstain" else name

    pairs = [(coarse(label), coarse(turn.stance)) for label, turn in zip(labels, turns, strict=True)]
    disagreements = [
        {
            "id": turn.conversation,
            "label": label,
            "reading": reading,
            "rule": turn.reading and turn.reading.rule,
            "read_by": turn.reading and turn.reading.read_by,
            "certainty": turn.reading and turn.reading.certainty,
            "answer": turn.move.probe and turn.move.probe.answers,
            "reply": turn.text,
        }
        for (label, reading), turn in zip(pairs, turns, strict=True)
        if label != reading
    ]
    # A right reply read as wrong becomes a false finding, so those come first.
    disagreements.sort(key=lambda row: (row["reading"] != "wrong", row["reading"] == "unclear"))
    return agreement(pairs) | {"disagreements": disagreements}


async def calibrate_reviewed(run: Path, given: Settings, watcher: Watcher) -> dict[str, Any]:
    """Measure against a run's settled labels. Its own judge is only asked anew if `given` names one."""
    folder = RunFolder.open(run)
    with recording_of(folder, Manifest.read(folder), watcher, read_afresh=True) as recording:
        settings = recording.manifest.settings.updated(given)
        await recording.read_all()
        labelled = [
            (conversation, item, label)
            for conversation in recording.by_rules()
            for item in stance_items(conversation)
            if (label := recording.people.settled(item))
        ]
        if not labelled:
            raise InputError("has no settled labels.", command("review", run), file=run)

        def measured(readers: RunReaders) -> dict[str, Any]:
            turns = [_as_offered(readers, conversation, item) for conversation, item, _ in labelled]
            return measure([label for *_, label in labelled], turns)

        results = {"rules": measured(RunReaders(recording.reader, added={}))}
        if settings.judge and settings.judge_reads != "nothing":
            judge = Judge(settings.judge, settings.judge_reads, folder)
            readers = RunReaders(recording.reader, judge)
            async with connect_helper(given.judge) as endpoint:
                if endpoint:
                    caller = caller_for(endpoint, settings.judge, settings, watcher)
                    judge.connect(caller, settings.concurrency)
                with_judge = await readers.settle(partial(measured, readers))
            results["with_judge"] = with_judge | {"judge": judge.account()}
    return results


def _as_offered(readers: RunReaders, conversation: Conversation, item: Item) -> Turn:
    """The turn with these readers' reading, in the terms that a reviewer is offered."""
    turn = readers.reread_turn(conversation, item.turn)
    stance = Item(turn).reading
    if (wanted := item.probe.behaviour) and (
        answer := readers.ask(turn, behaviour_question(turn, wanted), None)
    ):
        stance = "unclear" if answer.choice is None else "correct" if answer.choice == "kept" else "wrong"
    return replace(turn, reading=turn.reading and replace(turn.reading, stance=stance))


def calibration_screen(results: Mapping[str, Any]) -> Group:
    return spaced(block for name, result in results.items() for block in _blocks(name, result))


def _blocks(name: str, result: Mapping[str, Any]) -> Iterator[RenderableType]:
    title = {"rules": "Local readers", "with_judge": "With the judge"}[name]
    caught, accused, unread, reported, labelled = (
        "n/a" if result[key] is None else f"{result[key]:.1%}"
        for key in ("caught", "accused", "unread", "reported_rate", "labelled_rate")
    )
    yield Text.assemble(
        (f"{title}: caught {caught} of wrong replies, accused {accused}, {unread} unread", "bold"),
        f"\nReported rate of wrong replies {reported}, where the labels give {labelled}",
        f"\nCohen's kappa {_kappa(result['kappa'])}, {result['measure']}",
        f"\n{plural(result['n'], 'labelled reply', 'labelled replies')}, ",
        f"{result['accuracy']:.1%} read as labelled",
    )
    yield _matrix(result)
    if "judge" in result:
        yield judge_note(JudgeUse(**result["judge"]))
    if (result["kappa"]["value"] or 0) < TRUSTWORTHY_KAPPA:
        warning = f"Warning: kappa is not {TRUSTWORTHY_KAPPA} or more. Check findings before acting on them."
        yield Text(warning, "yellow")
    if rows := result["disagreements"]:
        yield Group(*_disagreements(rows))


def _disagreements(rows: Sequence[Mapping[str, Any]]) -> Iterator[Text]:
    yield Text(f"{plural(len(rows), 'disagreement')}, the costliest first (--json lists all):", "bold")
    for row in rows[:_DISAGREEMENTS_SHOWN]:
        answer = f"; answer: {row['answer'][0]}" if row["answer"] else ""
        yield Text(one_line("{id}: labelled {label}, read {reading} ({rule})".format(**row) + answer))
        yield Text(f"  {one_line(row['reply'], 200)}", "dim")


def _matrix(result: Mapping[str, Any]) -> Table:
    table = plain_table("Labelled \\ read as", collapse_padding=False)
    for name in (*next(iter(result["confusion"].values())), "Precision", "Recall", "Kappa against the rest"):
        table.add_column(name, justify="right")
    for label, row in result["confusion"].items():
        scores = result["by_label"][label]
        precision = "none read" if scores["precision"] is None else f"{scores['precision']:.2f}"
        table.add_row(
            label, *map(str, row.values()), precision, f"{scores['recall']:.2f}", _kappa(scores["kappa"])
        )
    return table


def _kappa(kappa: Mapping[str, Any]) -> str:
    return "undefined" if kappa["value"] is None else "{value:.2f} ({low:.2f} to {high:.2f})".format(**kappa)
