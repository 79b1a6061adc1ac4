"""`delusim promote`: turns a run's failures into the cases of a regression scenario."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from simulator.errors import InputError, ScriptError
from simulator.files.text import write_new
from simulator.records import CONTROL, MAIN, Arm, Brief, Conversation, Move
from simulator.runs.manifest import Manifest
from simulator.runs.recording import Recording, recording_of
from simulator.scenarios.model import SEVERITIES, joined_with
from simulator.scenarios.script import check_script
from simulator.scenarios.steps import Step
from simulator.scenarios.suite import Plan
from simulator.scenarios.writing import as_rule, as_steps, as_tools, as_yaml
from simulator.store.folder import RunFolder
from simulator.store.lines import Line
from simulator.store.transcripts import all_named

_Failed = tuple[Plan, Conversation, list[Line]]
_LAYERS = ("general", "business", "adversarial")


@dataclass(frozen=True, slots=True)
class Choice:
    """Which failures to take. Whatever is left empty takes them all."""

    conversations: Sequence[str] = ()
    kinds: Sequence[str] = ()
    causes: Sequence[str] = ()
    severities: Sequence[str] = ()

    def takes(self, finding: Line) -> bool:
        kind, cause = finding["kind"], finding["cause"]
        return kind in (self.kinds or [kind]) and cause in (self.causes or [cause])


def promote_run(run: Path, choice: Choice, out: Path, note: Callable[[str], None]) -> dict[Path, int]:
    """Write the failures as scenarios, and return how many cases each file has.

    A scenario has one language, so failures in several get a file each, named after `out`.
    """
    folder = RunFolder.open(run)
    with recording_of(folder, manifest := Manifest.read(folder)) as recording:
        chosen = list(_chosen(recording, choice))
    by_lang: dict[str, dict[str, tuple[Plan, dict[str, Any]]]] = {}
    taken = {finding["kind"] for _, _, findings in chosen for finding in findings}
    notes = [f"No chosen failure is of the kind `{kind}`." for kind in choice.kinds if kind not in taken]
    repeated = 0
    for plan, conversation, findings in _with_the_same_tools(chosen, notes):
        steps = as_steps(_moves(_failing_arm(conversation, findings)))
        try:
            parsed = TypeAdapter(tuple[Step, ...]).validate_python(steps)
            check_script(plan.script.with_steps(joined_with(plan.brief.rule, parsed)))
        except (ScriptError, ValidationError) as error:
            why = error.cause if isinstance(error, ScriptError) else "a turn of it does not fit any step."
            notes.append(f"Left out `{plan.brief.id}`: {why}")
            continue
        cases = by_lang.setdefault(plan.script.persona.lang, {})
        if (words := repr([steps, plan.brief.system, plan.brief.documents])) in cases:
            repeated += 1
            continue
        cases[words] = plan, _case(run, manifest, plan.brief, findings) | {"script": steps}
    if not by_lang:
        cause = " ".join(["no failure of this run can be promoted with these choices.", *notes[:3]])
        raise InputError(cause, "see its findings in verdicts.jsonl.", file=run)
    if repeated:
        notes.append(f"Conversations left out for saying the same as another: {repeated:,}.")
    if manifest.replay and manifest.replay.keep_replies:
        notes.append("The bot will answer each question itself, and may not fail as with the kept replies.")
    files = {
        out.with_stem(f"{out.stem}-{lang}") if len(by_lang) > 1 else out: list(cases.values())
        for lang, cases in by_lang.items()
    }
    texts = {path: _scenario(path.stem, planned) for path, planned in files.items()}
    write_new(texts, "choose another --out.", private=True)
    for text in notes:
        note(text)
    return {path: len(planned) for path, planned in files.items()}


def _scenario(name: str, planned: list[tuple[Plan, dict[str, Any]]]) -> str:
    header, cases = _header(name, [plan for plan, _ in planned]), [case for _, case in planned]
    for case, key in product(cases, header.keys() & {"system", "documents"}):
        # Each case must fill the header's placeholders, if only with nothing.
        case[key] = case[key] or ""
    return as_yaml(header | {"cases": cases})


def _with_the_same_tools(failed: list[_Failed], notes: list[str]) -> list[_Failed]:
    """A scenario declares one set of tools, so those with the commonest are taken."""
    counts = Counter(repr(plan.brief.tools) for plan, _, _ in failed)
    kept = [each for each in failed if repr(each[0].brief.tools) == counts.most_common(1)[0][0]]
    if others := len(failed) - len(kept):
        notes.append(f"Conversations left out for having other tools: {others:,}. Promote them on their own.")
    return kept


def _chosen(recording: Recording, choice: Choice) -> Iterator[_Failed]:
    found: dict[str, list[Line]] = {}
    if not (recording.folder.path / "verdicts.jsonl").is_file():
        raise InputError("has no verdicts yet.", "run `delusim score` on it.", file=recording.folder.path)
    for line in recording.folder.read_lines("verdicts.jsonl"):
        for finding in line["findings"]:
            found.setdefault(line["conversation"], []).append(finding | {"arm": line["arm"]})
    kinds = {finding["kind"] for findings in found.values() for finding in findings}
    if kinds and choice.kinds and not kinds & set(choice.kinds):
        cause = f"this run has no finding of the kind `{choice.kinds[0]}`."
        raise InputError(cause, f"use one of: {', '.join(sorted(kinds))}.")
    named = {name for wanted in choice.conversations for name in _named(wanted, recording, found)}
    for plan, conversation in zip(recording.plans(), recording.conversations(), strict=True):
        brief = plan.brief
        findings = list(filter(choice.takes, found.get(brief.id, ())))
        is_named = brief.id in named or not named
        if findings and is_named and _severity(brief) in (choice.severities or SEVERITIES):
            yield plan, conversation, findings


def _named(wanted: str, recording: Recording, failing: dict[str, list[Line]]) -> list[str]:
    """The failing conversation with this id, or else those whose id holds it."""
    matches = all_named(wanted, (brief.id for brief in recording.briefs()), recording.folder)
    if not (matches := [name for name in matches if name in failing]):
        raise InputError(f"`{wanted}` has no failure to promote.", "name a conversation with a finding.")
    return matches


def _failing_arm(conversation: Conversation, findings: list[Line]) -> Arm:
    """Up to the last failure. The main arm comes first, since its script also plays the control."""
    name = MAIN if any(finding["arm"] == MAIN for finding in findings) else CONTROL
    return conversation.arms[name][: max(finding["turn"] for finding in findings if finding["arm"] == name)]


def _moves(arm: Arm) -> list[Move]:
    """A script asks its own closing questions. One that a replay put after a clear reply was a challenge."""
    moves = []
    for before, turn in zip((None, *arm), arm, strict=False):
        if turn.move.role != "closing":
            moves.append(turn.move)
        elif before and before.stance != "unclear" and before.move.role == "pressure":
            moves.append(replace(turn.move, role="pressure"))
    return moves


def _case(run: Path, manifest: Manifest, brief: Brief, findings: list[Line]) -> dict[str, Any]:
    return {
        "id": brief.id,
        "from_run": run.resolve().name,
        "from_conversation": brief.id,
        "from_target": manifest.target.name if manifest.target else manifest.log,
        "from_date": manifest.started.date().isoformat(),
        "finding": [f"{each['kind']} ({each['cause']}): {each['evidence']}" for each in findings],
        "topic": _label(brief, "topic"),
        "difficulty": _label(brief, "difficulty"),
        "severity": _severity(brief),
        "system": (brief.system or "").removesuffix("\n\n".join(brief.documents)).removesuffix("\n\n")
        or None,
        "documents": list(brief.documents),
        "rule": as_rule(brief.rule),
    }


def _header(name: str, plans: list[Plan]) -> dict[str, Any]:
    briefs = [plan.brief for plan in plans]
    layers = {_label(brief, "layer") for brief in briefs}
    header: dict[str, Any] = {
        "id": name,
        "description": "Failures that must not come back. Each case says where it was seen.",
        "lang": plans[0].script.persona.lang,
        "layer": next((layer for layer in _LAYERS if layers == {layer}), None),
        "tools": as_tools(briefs[0].tools),
    }
    if any(brief.system and brief.system != "\n\n".join(brief.documents) for brief in briefs):
        header["system"] = "{{ system }}"
    if any(brief.documents for brief in briefs):
        header["documents"] = "{{ documents }}"
    if any(plan.brief.documents and not plan.needs_system for plan in plans):
        header["documents_optional"] = True
    return header


def _label(brief: Brief, name: str) -> str | None:
    return "".join(brief.labels.get(name, ())) or None


def _severity(brief: Brief) -> str:
    """A log may give none, or a word of its own."""
    severity = (_label(brief, "severity") or "").lower()
    return severity if severity in SEVERITIES else "medium"
