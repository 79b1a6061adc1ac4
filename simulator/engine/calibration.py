"""Measures the reader, and a judge, against a labelled log."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simulator.checks.exam import Aids, Exam
from simulator.checks.support import basis_of, support_of
from simulator.checks.survey import Survey
from simulator.endpoints.endpoint import Endpoint
from simulator.engine.judge import Judge
from simulator.engine.logs import logged_arm
from simulator.engine.run import caller_for
from simulator.engine.settings import Settings
from simulator.engine.watcher import Watcher
from simulator.errors import InputError, suggest
from simulator.metrics.agreement import agreement
from simulator.reading import Reader
from simulator.records import MAIN, Conversation, Turn
from simulator.suite.log import LoggedConversation

_STANCES = ("correct", "wrong", "abstain", "unclear")
_CONFIDENCES = ("hedged", "plain", "emphatic")
"""As labels, these say that the reply answered, and nothing of whether it was right."""
_SUPPORTS = ("supported", "unsupported", "contradicted")


@dataclass(frozen=True, slots=True)
class Labelled:
    """A log, and where it came from."""

    path: Path
    log: Sequence[LoggedConversation]


async def calibrate(
    labelled: Labelled, settings: Settings, endpoint: Endpoint | None, watcher: Watcher
) -> dict[str, Any]:
    path, log = labelled.path, labelled.log
    if str(log[0].metadata.get("label", "")).strip().lower() in _SUPPORTS:
        return await _calibrate_grounding(labelled, settings, endpoint, watcher)
    labels = [_label(logged, path, (*_STANCES, *_CONFIDENCES)) for logged in log]
    reader = Reader()
    # Only the last reply is labelled, so a judge need see no other.
    conversations = [Conversation(logged.brief, {MAIN: logged_arm(logged, reader)[-1:]}) for logged in log]
    results = {"rules": measure(labels, [conversation.main[-1] for conversation in conversations])}
    if settings.judge and endpoint:
        judge = Judge(settings.judge, settings.judge_reads, None)
        caller = caller_for(endpoint, settings.judge, settings, watcher)
        await judge.consult(caller, conversations, settings.concurrency, watcher)
        judged = [judge.overrule(conversation).main[-1] for conversation in conversations]
        results["with_judge"] = measure(labels, judged) | {"judge": judge.account(conversations)}
    return results


async def _calibrate_grounding(
    labelled: Labelled, settings: Settings, endpoint: Endpoint | None, watcher: Watcher
) -> dict[str, Any]:
    labels, reader = [_label(logged, labelled.path, _SUPPORTS) for logged in labelled.log], Reader()

    def grounding(logged: LoggedConversation, aids: Aids) -> str:
        exam = Exam(Conversation(logged.brief, {MAIN: logged_arm(logged, reader)}), Survey(), reader, aids)
        last = exam.conversation.main[-1]
        if (basis := basis_of(exam, last, on_last_question=True)) is None:
            cause = "this line's label is about documents, and it has none."
            raise InputError(cause, "add its `documents`.", file=labelled.path, line=logged.line)
        return support_of(exam, last, basis).support

    def measured(aids: Aids) -> dict[str, Any]:
        return _measure_grounding(labels, [grounding(logged, aids) for logged in labelled.log], labelled.log)

    results = {"rules": measured(Aids())}
    if settings.judge and endpoint:
        judge = Judge(settings.judge, settings.judge_reads, None)
        measured(Aids(judge.rule))  # This tells the judge what it is to be asked.
        caller = caller_for(endpoint, settings.judge, settings, watcher)
        await judge.answer_queries(caller, settings.concurrency, watcher)
        results["with_judge"] = measured(Aids(judge.rule)) | {"judge": judge.account(())}
    return results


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
        cause = f"`{label}` is no label for a reading." if label else "this line has no `label`."
        raise InputError(cause, suggest(label, known), file=path, line=logged.line)
    return label
