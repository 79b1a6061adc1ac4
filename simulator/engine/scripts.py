"""Fingerprints of what each conversation said and expected, since an id can outlive both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import orjson

from simulator.engine.comparability import digest
from simulator.engine.manifest import Manifest
from simulator.engine.recording import LOGGED
from simulator.engine.scored_run import ScoredRun
from simulator.errors import InputError
from simulator.policies.steps import Ask
from simulator.records import MAIN
from simulator.suite.suite import Suite

_EXPECTED = {"answer", "unanswerable", "behaviour"}


class Mark(NamedTuple):
    """Runs are held against each other on marks of the same conversation and part. None matches all."""

    conversation: str
    part: int
    words: str | None = None
    answers: str | None = None
    prompt: str | None = None


def marks(run: ScoredRun, among: Sequence[ScoredRun]) -> Iterator[Mark]:
    hashes = {each.suite_hash for each in among}
    if None in hashes:
        yield from _from_journal(run)
    elif len(hashes) > 1:
        suite = Manifest.read(run.folder).suite
        # Scenario by scenario, since bringing their shared cases together takes a pass of its own.
        for part in suite.parts if suite else ():
            yield from _from_suite(run.manifest.model_copy(update={"suite": Suite(parts=(part,))}))
    elif any(each.manifest.corrections != run.manifest.corrections for each in among):
        for outcome in run.outcomes():
            corrected = run.manifest.corrections.get(outcome.case, {})
            answers = {question: sorted(ask.answer) for question, ask in corrected.items()}
            yield Mark(outcome.conversation, 0, answers=digest(answers))


def _from_suite(manifest: Manifest) -> Iterator[Mark]:
    personas: dict[int, str] = {}
    for plan in manifest.plans():
        steps, persona = plan.script.steps, plan.script.persona
        if id(persona) not in personas:
            personas[id(persona)] = digest(persona.model_dump(mode="json", exclude={"description"}))
        corrected = manifest.corrections.get(plan.brief.case, {})
        asks = [corrected.get(step.ask, step) for step in steps if isinstance(step, Ask)]
        words = [step.model_dump(mode="json", exclude=_EXPECTED, exclude_defaults=True) for step in steps]
        yield Mark(plan.brief.id, 0, digest([words, personas[id(persona)]]), prompt=digest(plan.brief.system))
        for ask in asks:
            # By question, so that a new question is another script and not a corrected answer.
            expected = digest([sorted(ask.answer), ask.unanswerable, ask.behaviour])
            yield Mark(plan.brief.id, int(digest(ask.ask), 16), answers=expected)


def _from_journal(run: ScoredRun) -> Iterator[Mark]:
    """A log has no suite, so its turns speak for it."""
    folder, name = run.folder, "turns.jsonl"
    try:
        with (run.path / name).open("rb") as file:
            # A run that was killed may have left half a line.
            for turn in map(orjson.loads, (line for line in file if line.endswith(b"\n"))):
                if turn["arm"] != MAIN:
                    continue
                conversation, probe = turn["conversation"], turn.get("probe")
                yield Mark(conversation, turn["turn"], digest(turn["user"]))
                if turn.get("last") and not turn["error"]:
                    yield Mark(conversation, 0, str(turn["turn"]))
                if probe and probe["answers"] and turn["role"] in ("question", "recall"):
                    part = int(digest([turn["turn"], turn["user"]]), 16)
                    yield Mark(conversation, part, answers=digest(sorted(probe["answers"])))
        if (run.path / (name := LOGGED)).exists():
            yield from (Mark(b["id"], -1, prompt=digest(b["system"])) for b in folder.read_lines(name))
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError("cannot be read.", "restore it.", file=run.path / name) from None
