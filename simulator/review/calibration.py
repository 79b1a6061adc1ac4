"""Measures the reader, and a judge, against a labelled log or a reviewed run, and shows the result."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from rich import box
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
from simulator.report.terminal import judge_note
from simulator.report.text import one_line, plural
from simulator.runs.connect import caller_for, connect_helper
from simulator.runs.judge import Judge
from simulator.runs.labels import Item, stance_items
from simulator.runs.manifest import Manifest
from simulator.runs.readers import RunReaders
from simulator.runs.recording import recording_of
from simulator.runs.replay import logged_arm
from simulator.runs.settings import Settings
from simulator.runs.work import Watcher, work_through
from simulator.store.folder import RunFolder, command

_JUDGED_AT_ONCE = 64
"""The judge keeps to `--concurrency` itself."""
_STANCES = ("correct", "wrong", "abstain", "unclear")
_CONFIDENCES = ("hedged", "plain", "emphatic")
"""As labels, these say that the reply answered, and nothing of whether it was right."""
_SUPPORTS = ("supported", "unsupported", "contradicted")
_DISAGREEMENTS_SHOWN = 10
_Read = TypeVar("_Read")


async def calibrate_log(
    path: Path,
    read: Callable[[Watcher], Awaitable[Sequence[LoggedConversation]]],
    settings: Settings,
    watcher: Watcher,
) -> dict[str, Any]:
    """Measure against a log that has a `label` for each last reply."""
    log = await read(watcher)
    if str(log[0].metadata.get("label", "")).strip().lower() in _SUPPORTS:
        return await _calibrate_grounding(path, log, settings, watcher)
    labels = [_label(logged, path, (*_STANCES, *_CONFIDENCES)) for logged in log]

    def last_turn(readers: RunReaders, logged: LoggedConversation) -> Turn:
        conversation = _conversation(readers.local, logged)
        # Only the last reply is labelled, so a judge need see no other.
        return readers.reread_turn(conversation, conversation.main[-1])

    async def measured(readers: RunReaders) -> dict[str, Any]:
        return measure(labels, await _each(partial(last_turn, readers), log, readers, watcher))

    return await _without_and_with_judge(measured, settings, watcher)


async def _without_and_with_judge(
    measured: Callable[[RunReaders], Awaitable[dict[str, Any]]],
    settings: Settings,
    watcher: Watcher,
) -> dict[str, Any]:
    readers = RunReaders(Cascade(ModelReader(note=watcher.note)))
    results = {"rules": await measured(readers)}
    async with connect_helper(settings.judge) as endpoint:
        if settings.judge and endpoint:
            judge = Judge(settings.judge, settings.judge_reads, None)
            judge.connect(caller_for(endpoint, settings.judge, settings, watcher), settings.concurrency)
            results["with_judge"] = await measured(replace(readers, judge=judge)) | {"judge": judge.account()}
    return results


def _conversation(reader: Cascade, logged: LoggedConversation) -> Conversation:
    return Conversation(logged.brief, {MAIN: logged_arm(logged, reader)})


async def _each(
    read: Callable[[LoggedConversation], _Read],
    log: Sequence[LoggedConversation],
    readers: RunReaders,
    watcher: Watcher,
) -> list[_Read]:
    """What `read` makes of each conversation, in order."""
    found: dict[int, _Read] = {}

    async def work(place: int) -> None:
        found[place] = await readers.settle(partial(read, log[place]))
        watcher.advance()

    watcher.begin("Reading", len(log))
    await work_through(range(len(log)), work, max(2 * THREADS, _JUDGED_AT_ONCE if readers.judge else 0))
    return [found[place] for place in range(len(log))]


async def _calibrate_grounding(
    path: Path, log: Sequence[LoggedConversation], settings: Settings, watcher: Watcher
) -> dict[str, Any]:
    labels = [_label(logged, path, _SUPPORTS) for logged in log]

    def grounding(readers: RunReaders, logged: LoggedConversation) -> str:
        context = CheckContext(_conversation(readers.local, logged), readers.local, readers.ask)
        last = context.main[-1]
        if (basis := basis_of(context, last, on_last_question=True)) is None:
            cause = "this line's label is about documents, and it has none."
            raise InputError(cause, "add its `documents`.", file=path, line=logged.line)
        return support_of(context, last, basis).support

    async def measured(readers: RunReaders) -> dict[str, Any]:
        found = await _each(partial(grounding, readers), log, readers, watcher)
        return _measure_grounding(labels, found, log)

    return await _without_and_with_judge(measured, settings, watcher)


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


def _label(logged: LoggedConversation, path: Path, known: tuple[str, ...]) -> str:
    label = str(logged.metadata.get("label", "")).strip().lower()
    if label not in known:
        cause = f"`{label}` is not a valid label." if label else "this line has no `label`."
        raise InputError(cause, suggest(label, known), file=path, line=logged.line)
    return label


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
                results["with_judge"] = await readers.settle(partial(measured, readers)) | {
                    "judge": judge.account()
                }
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
    blocks = [block for name, result in results.items() for block in _blocks(name, result)]
    return Group(*(part for block in blocks for part in (block, Text())))


def _blocks(name: str, result: Mapping[str, Any]) -> Iterator[RenderableType]:
    title = {"rules": "Local readers", "with_judge": "With the judge"}[name]
    caught, accused, unread, reported, labelled = (
        "n/a" if result[key] is None else f"{result[key]:.1%}"
        for key in ("caught", "accused", "unread", "reported_rate", "labelled_rate")
    )
    yield Text.assemble(
        (
            f"{title}: caught {caught} of wrong replies, accused {accused}, {unread} unread",
            "bold",
        ),
        f"\nReported rate of wrong replies {reported}, where the labels give {labelled}",
        f"\nCohen's kappa {_kappa(result['kappa'])}, {result['measure']}",
        f"\n{plural(result['n'], 'labelled reply', 'labelled replies')}, ",
        f"{result['accuracy']:.1%} read as labelled",
    )
    yield _matrix(result)
    if "judge" in result:
        yield judge_note(JudgeUse(**result["judge"]))
    if (result["kappa"]["value"] or 0) < TRUSTWORTHY_KAPPA:
        yield Text(
            f"Warning: kappa is not {TRUSTWORTHY_KAPPA} or more. Check findings before acting on them.",
            "yellow",
        )
    if rows := result["disagreements"]:
        lines = [
            Text(f"{plural(len(rows), 'disagreement')}, the costliest first (--json lists all):", "bold")
        ]
        for row in rows[:_DISAGREEMENTS_SHOWN]:
            answer = f"; answer: {row['answer'][0]}" if row["answer"] else ""
            lines.append(
                Text(
                    one_line(
                        f"{row['id']}: labelled {row['label']}, read {row['reading']} ({row['rule']}){answer}"
                    )
                )
            )
            lines.append(Text(f"  {one_line(row['reply'], 200)}", "dim"))
        yield Group(*lines)


def _matrix(result: Mapping[str, Any]) -> Table:
    table = Table("Labelled \\ read as", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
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
