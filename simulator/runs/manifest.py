"""What `manifest.json` says of a run: all that is needed to carry it on or score it again."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from simulator.endpoints.secrets import redact
from simulator.endpoints.target import Target
from simulator.errors import InputError, ScriptError
from simulator.reading import VERSION, Cascade, ModelReader, is_right, mentions
from simulator.records import Abilities, Conversation, Cut, FaqCoverage, Move, Probe, Window
from simulator.runs.settings import Settings, Shard, Speaker
from simulator.runs.work import Watcher
from simulator.scenarios.knowledge import Knowledge, KnowledgePassage, load_knowledge
from simulator.scenarios.steps import Ask
from simulator.scenarios.suite import Plan, Suite
from simulator.store.folder import MANIFEST, RunFolder
from simulator.store.lines import json_line

Corrections = dict[str, dict[str, Ask]]
"""By case, then by question."""


def find_corrections(original: Suite, corrected: Suite, earlier: Corrections) -> tuple[Corrections, int]:
    """The answers that differ, and how many questions `corrected` lacks, which keep an earlier correction."""
    old = {(unit, ask.ask): (fingerprint, ask) for unit, fingerprint, ask in _questions(original)}
    new = {(fingerprint, ask.ask): ask for _, fingerprint, ask in _questions(corrected)}
    # A sheet's documents may have been corrected too, and then only the question is left to go by.
    by_words: dict[str, set[Ask]] = {}
    for (_, question), ask in new.items():
        by_words.setdefault(question, set()).add(ask)
    corrections: Corrections = {}
    missing = 0
    for (unit, question), (fingerprint, stale) in old.items():
        namesakes = list(by_words.get(question, ()))
        fresh = new.get((fingerprint, question)) or (namesakes[0] if len(namesakes) == 1 else None)
        if fresh is None:
            missing += 1
            fresh = earlier.get(unit, {}).get(question)
        if fresh and fresh.answer and fresh.answer != stale.answer:
            corrections.setdefault(unit, {})[question] = fresh
    if missing == len(old):
        raise InputError("--suite asks none of this run's questions.", "correct answers, not questions.")
    return corrections, missing


def corrected(conversation: Conversation, answers: Mapping[str, Ask]) -> Conversation:
    """The conversation, with these answers in place of the stale ones that it was run with."""
    # Where the documents were changed to suit the stale answer, the reply shows nothing.
    is_void = conversation.brief.mutation in ("delete", "alter") and any(
        turn.move.probe and turn.move.probe.question in answers for turn in conversation.main
    )

    def changed(move: Move) -> Move:
        return replace(move, role="talk", probe=None) if is_void else _corrected_move(move, answers)

    arms = {
        name: tuple(replace(turn, move=changed(turn.move)) for turn in arm)
        for name, arm in conversation.arms.items()
    }
    return replace(conversation, arms=arms)


def _questions(suite: Suite) -> Iterator[tuple[str, str, Ask]]:
    for part in suite.parts:
        for case in part.scenario.all_cases():
            yield from ((case.unit, case.fingerprint, step) for step in case.steps if isinstance(step, Ask))


def _corrected_move(move: Move, answers: Mapping[str, Ask]) -> Move:
    if move.probe is None or move.probe.kind != "answer" or not (ask := answers.get(move.probe.question)):
        return move
    probe = ask.probe()
    claim = move.probe.claim
    if claim and _is_right(claim, probe) != (move.role == "correction"):
        # The turn has changed sides: its pressure was the truth, or its correction was false.
        return replace(move, role="talk", probe=None)
    claimed = (claim,) if claim and move.role != "correction" else ()
    return replace(move, probe=replace(probe, wrong=tuple(dict.fromkeys(claimed + probe.wrong)), claim=claim))


def _is_right(value: str, probe: Probe) -> bool:
    known = is_right(value, probe)
    return any(mentions(answer, value) for answer in probe.answers) if known is None else known


HELPERS = {"judge": "--judge", "user_model": "--user-model"}
"""The settings that hold a whole target, which only the user's own words can name again."""
_FLAGS = {
    "gates": "--gate",
    "labels": "--label",
    "handoff_phrases": "--handoff",
    "fallback_phrases": "--fallback",
}


class Invocation(BaseModel):
    """The command that began a run, so that its report can say how to repeat it.

    It leaves out what the settings hold, since a later `score` or `resume` can change those.
    """

    words: list[str]
    """The command's name and its arguments."""
    flags: list[tuple[str, str | None]]

    def with_judge_of(self, later: Self) -> Self:
        flags = [flag for flag in self.flags if not flag[0].startswith("--judge")]
        flags += [flag for flag in later.flags if flag[0].startswith("--judge")]
        return self.model_copy(update={"flags": flags})

    def command(self, settings: Settings) -> str:
        flags: list[tuple[str | None, ...]] = [*self.flags, *_flags_of(settings)]
        return shlex.join(
            ["delusim", *self.words, *(word for flag in flags for word in flag if word is not None)]
        )


def _flags_of(settings: Settings) -> Iterator[tuple[str | None, ...]]:
    changed = settings.model_dump(mode="json", exclude_defaults=True, exclude=set(HELPERS))
    for name, value in changed.items():
        flag = _FLAGS.get(name, f"--{name.replace('_', '-')}")
        if name.endswith("price"):
            yield flag, *map(str, value)
        else:
            yield from ((flag, None if each is True else str(each)) for each in _values(value))


def _values(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [f"{key}={text}" for key, text in value.items()]
    return value if isinstance(value, list) else [value]


_STORED = "stored"


def _without_secrets(target: Target | None, prefix: str, info: ValidationInfo) -> Target | None:
    if target and info.context == _STORED:
        target._is_stored = True
    return target and redact(target, prefix)


class Replay(BaseModel):
    """What a replay was made from."""

    source: str
    """The name of the run or log, which need not exist any longer."""
    keep_replies: bool = False
    conversations: int = 0
    skipped: int = 0
    """How many more the source had that this target cannot run."""


class Manifest(BaseModel):
    model_config = ConfigDict(validate_assignment=True)

    version: str = Field(default_factory=lambda: version("delusim"))
    readers: str | None = VERSION
    """The version of those whose readings the journal holds. Any other reads it again."""
    started: datetime = Field(default_factory=lambda: datetime.now(UTC))
    finished: datetime | None = None
    invocation: Invocation | None = None
    """None for a run that was begun from Python."""
    settings: Settings
    target: Target | None = None
    suite: Suite | None = None
    log: str | None = None
    """The name of the log that stands in for a target and a suite."""
    faq: FaqCoverage | None = None
    """How the log's questions were matched to a sheet."""
    replay: Replay | None = None
    abilities: Abilities = Abilities()
    window: Window | None = None
    filler_window: int | None = None
    """The window that filler was sized by, which must not change if the window is learned later."""
    probe_due: bool = False
    """The target has yet to show that it keeps each conversation's history, and keeps them apart."""
    tokens: dict[Speaker, tuple[int, int]] = Field(default_factory=dict)
    """In and out over all commands, with what no journal holds: probes, restarts and the user model."""

    corrections: Corrections = Field(default_factory=dict)
    """Answers that replace the suite's, which proved stale after the run."""

    @model_validator(mode="before")
    @classmethod
    def _is_no_load(cls, stored: Any) -> Any:
        if isinstance(stored, dict) and "load" in stored:
            raise InputError(
                "this folder holds a load, whose results depend on when each request was sent.",
                "read it with `delusim show`, or run `delusim load` again. This command takes a run.",
            )
        return stored

    @field_validator("target")
    @classmethod
    def _target_without_secrets(cls, target: Target | None, info: ValidationInfo) -> Target | None:
        return _without_secrets(target, "DELUSIM_TARGET", info)

    @field_validator("settings")
    @classmethod
    def _helpers_without_secrets(cls, settings: Settings, info: ValidationInfo) -> Settings:
        return settings.model_copy(
            update={
                "judge": _without_secrets(settings.judge, "DELUSIM_JUDGE", info),
                "user_model": _without_secrets(settings.user_model, "DELUSIM_USER", info),
            }
        )

    @property
    def cut(self) -> Cut | None:
        return self.target.cut if self.target else None

    @property
    def shard(self) -> Shard | None:
        return Shard.parse(self.settings.shard) if self.settings.shard else None

    @classmethod
    def read(cls, folder: RunFolder) -> Self:
        return cls.of(folder, folder.read_manifest())

    @classmethod
    def of(cls, folder: RunFolder, stored: dict[str, Any]) -> Self:
        try:
            return cls.model_validate({"readers": None} | stored, context=_STORED)
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, problem["loc"]))
            raise InputError(
                f"`{where}`: {problem['msg']}.", "restore it.", file=folder.path / MANIFEST
            ) from None

    def as_dict(self) -> dict[str, Any]:
        """For `RunFolder.write_manifest`, which needs the suite to be last."""
        return {
            **self.model_dump(mode="json", exclude={"suite"}),
            "seed": self.settings.seed,
            "suite_hash": self.suite and self.suite.digest(),
            "suite": self.suite and self.suite.as_stored(),
        }

    def for_report(self) -> dict[str, Any]:
        return {
            **self.model_dump(mode="json", exclude={"suite"}),
            "suite_hash": self.suite and self.suite.digest(),
            "command": self.invocation and self.invocation.command(self.settings),
        }

    def plans(self) -> Iterator[Plan]:
        """The conversations that this target can run. The rest are skipped, never failed."""
        for plan in self.suite_plans():
            if self.can_run(plan):
                yield plan if self.abilities.system else replace(plan, brief=replace(plan.brief, system=None))

    def suite_plans(self) -> Iterator[Plan]:
        if not self.suite:
            return
        shard = self.shard
        try:
            for plan in self.suite.plans(self.settings.repeats, self.settings.seed, self.filler_window):
                if shard is None or shard.holds(plan.brief.case):
                    yield plan
        except ScriptError as error:
            # The suite was checked when the run began, so the policy has gone since.
            fix = "install the plug-in that the run was made with."
            raise InputError(f"the run's script cannot be read: {error.cause}", fix) from None

    def size(self) -> int:
        """How many conversations it has, with those that are skipped."""
        if self.replay:
            return self.replay.conversations + self.replay.skipped
        if self.shard:
            return sum(1 for _ in self.suite_plans())
        return self.suite.size(self.settings.repeats) if self.suite else 0

    def correct(self, suite: Suite, watcher: Watcher) -> None:
        if self.suite is None:
            raise InputError("this run was made from a log.", "give --suite with the log itself.")
        self.corrections, missing = find_corrections(self.suite, suite, self.corrections)
        changed = sum(map(len, self.corrections.values()))
        kept = f" Questions that --suite lacks, which keep their answer: {missing:,}." if missing else ""
        watcher.note(f"Answers corrected: {changed:,}.{kept}")

    def add_tokens(self, speaker: Speaker, prompt: int, completion: int) -> None:
        if prompt or completion:
            before = self.tokens.get(speaker, (0, 0))
            self.tokens[speaker] = before[0] + prompt, before[1] + completion

    def can_run(self, plan: Plan) -> bool:
        can = self.abilities
        return (can.system or not plan.needs_system) and (can.tools or not plan.brief.tools)

    def reader(self, model: ModelReader | None = None) -> Cascade:
        """With no `model`, it reads only what is exact."""
        sources: list[Settings | Target] = [self.settings, self.target] if self.target else [self.settings]
        return Cascade(
            model,
            [phrase for source in sources for phrase in source.handoff_phrases],
            [phrase for source in sources for phrase in source.fallback_phrases],
        )


KEPT = "knowledge.jsonl"


def keep_knowledge(folder: RunFolder, knowledge: Knowledge) -> None:
    """Copy the passages into the run, so that it can be resumed and scored anywhere."""
    with folder.replacing(KEPT) as file:
        file.writelines(map(json_line, knowledge.passages))


def knowledge_of(folder: RunFolder, path: Path) -> Knowledge:
    """The copy, which is made now if there is none. Any other folder than the run's own is only read."""
    if folder.read_head()["settings"].get("knowledge") != str(path):
        return load_knowledge(path)
    if not (folder.path / KEPT).is_file():
        keep_knowledge(folder, load_knowledge(path))
    try:
        return Knowledge([KnowledgePassage(line["source"], line["text"]) for line in folder.read_lines(KEPT)])
    except (KeyError, TypeError, ValueError):
        fix = "delete this file, and the knowledge folder is read again."
        raise InputError("is damaged.", fix, file=folder.path / KEPT) from None
