"""A run folder's conversations, read back one at a time."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import chain, islice, repeat
from typing import TypeVar

from simulator.behaviours.assess import Checked, assess, check_conversation
from simulator.causes.pooled import PooledEvidence
from simulator.errors import InputError
from simulator.files.index import Table
from simulator.files.text import shipped
from simulator.languages import base_code, shipped_languages, shipped_or_default
from simulator.languages.detect import language_of
from simulator.reading import VERSION, Cascade, ModelReader
from simulator.reading.model.reader import Pool, Scores
from simulator.records import PERMITTED, Arm, Assessment, Brief, Conversation, Place, Turn
from simulator.runs.divergence import RecordedScript, mark_replay
from simulator.runs.judge import Judge
from simulator.runs.labels import People, is_labelled
from simulator.runs.manifest import Manifest, corrected, knowledge_of
from simulator.runs.readers import RunReaders
from simulator.runs.turns import awaits_model, read_turn
from simulator.runs.work import Watcher, work_in_order
from simulator.scenarios.knowledge import Knowledge
from simulator.scenarios.personas import Persona, Talk, find_persona, shipped_talk
from simulator.scenarios.script import Script
from simulator.scenarios.suite import Plan
from simulator.store.folder import RunFolder
from simulator.store.journal import Journal
from simulator.store.labels import Labels
from simulator.store.lines import read_brief

LOGGED = "conversations.jsonl"
"""Stands in for the suite in a folder that was made from a log, and in a replay."""
SOURCE = "source.jsonl"
"""The journal of what a replay replays."""
SKIPPED = "skipped.jsonl"
"""The briefs of the recorded conversations that a replay's target cannot run."""
READINGS = "readings.jsonl"

_Result = TypeVar("_Result")


class _Readings:
    """The model's scores, by a hash of the question, so that no text is read twice. It holds no text."""

    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self._scores = Table[Scores](folder.index)
        for line in folder.read_appended(READINGS):
            self._scores[line["key"]] = line["chances"], line["span"] and tuple(line["span"])

    def get(self, key: str) -> Scores | None:
        return self._scores.get(key)

    def __setitem__(self, key: str, scores: Scores) -> None:
        self._scores[key] = scores
        self._folder.append(READINGS, {"key": key, "chances": scores[0], "span": scores[1]})


@dataclass(frozen=True)
class Recording:
    """An opened run: its files, and the readers that its settings name."""

    folder: RunFolder
    manifest: Manifest
    journal: Journal
    reader: Cascade
    judge: Judge | None
    watcher: Watcher
    read_afresh: bool = False
    """Read the replies with today's rules, instead of taking the readings in the journal."""
    source: Journal | None = None
    knowledge: Knowledge | None = None
    people: People = field(default_factory=People)
    audited: set[str] = field(default_factory=set)
    """The conversations that the judge audits, once they are drawn."""

    def by_rules(self) -> Iterator[Conversation]:
        return map(self.load, self.briefs())

    def load(self, brief: Brief, *, experiments: bool = False) -> Conversation:
        """The conversation's own arms, or else its experiments, as the local readers read them."""
        conversation = Conversation(brief, self.journal.arms(brief.id, experiments=experiments))
        if answers := self.manifest.corrections.get(brief.case):
            conversation = corrected(conversation, answers)
        turns = chain.from_iterable(conversation.arms.values())
        # A label that steered the conversation is laid over the automatic reading again, if it still holds.
        stale = (awaits_model(turn) or (is_labelled(turn) and not experiments) for turn in turns)
        is_due = self.read_afresh or answers or any(stale)
        return self._read_again(conversation) if is_due else conversation

    async def read_each(
        self,
        briefs: Iterable[Brief],
        read: Callable[[Brief], Awaitable[_Result]],
        keep: Callable[[_Result], None] = lambda _: None,
    ) -> None:
        """Read enough at once to keep the model and the judge busy. `keep` gets the results in order."""

        async def read_one(brief: Brief) -> _Result:
            result = await read(brief)
            self.watcher.advance()
            return result

        at_once = max(self.reader.at_once, self.manifest.settings.concurrency if self.judge else 0)
        await work_in_order(briefs, read_one, keep, at_once)

    async def read(self, brief: Brief) -> Conversation:
        """The conversation's own arms, once every reader has had its say."""
        conversation = await self.reader.off_loop(partial(self.load, brief))
        return await self.readers.settle(partial(self.judged, conversation))

    async def read_all(self, keep: Callable[[Conversation], None] = lambda _: None) -> None:
        self.watcher.begin("Reading", self.size())
        await self.read_each(self.briefs(), self.read, keep)

    def fetch_models(self) -> None:
        """Before anything is sent, so that the user hears in time that prose will stay unread."""
        suite, target, model = self.manifest.suite, self.manifest.target, self.reader.model
        # A simulated bot is terse, and a demo must work with no network.
        if model and suite and target and target.protocol != "demo":
            model.prepare(part.scenario.lang for part in suite.parts)

    def stop_asking(self) -> None:
        """From now on, the model and the judge give only the answers that they have given before."""
        if self.reader.model:
            self.reader.model.is_stopped = True
        if self.judge:
            self.judge.disconnect()

    def size(self) -> int:
        return self.manifest.size() or sum(1 for _ in self.briefs())

    def conversations(self) -> Iterator[Conversation]:
        return map(self.judged, self.by_rules())

    def judged(self, conversation: Conversation) -> Conversation:
        conversation = self.readers.reread(conversation)
        if (replay := self.manifest.replay) is None:
            return conversation
        # Without the same labels, an unchanged reply would seem to depart from the recording.
        people = People(self.people.labels, self.people.reads_stances)
        source = RunReaders(self.reader, people=people, added={}).reread(self._replayed(conversation.brief))
        return mark_replay(conversation, source.arms, self.reader, keep_replies=replay.keep_replies)

    @cached_property
    def readers(self) -> RunReaders:
        return RunReaders(self.reader, self.judge, self.people, audited=self.audited)

    def check(self, conversation: Conversation) -> Checked:
        return check_conversation(conversation, self.readers, self.knowledge)

    def briefs(self) -> Iterator[Brief]:
        return briefs_of(self.folder, self.manifest)

    def skipped(self, count: int) -> Iterator[Assessment]:
        """What each of the `count` conversations that the target cannot run leaves unread."""
        manifest = self.manifest
        briefs = (plan.brief for plan in manifest.suite_plans() if not manifest.can_run(plan))
        if manifest.replay:
            lines = self.folder.read_lines(SKIPPED) if (self.folder.path / SKIPPED).is_file() else ()
            briefs = (read_brief(line) for line in lines)
        arms: dict[str, Arm] = {PERMITTED: ()} if manifest.settings.permission else {}
        # One whose brief was not kept still counts in the overall rates.
        for brief in islice(chain(briefs, repeat(Brief("", "", ""))), count):
            conversation = Conversation(brief, arms)
            yield assess(conversation, self.check(conversation), PooledEvidence())

    def plans(self) -> Iterator[Plan]:
        """A plan for each of `briefs`."""
        if self.manifest.suite and not self.manifest.replay:
            yield from self.manifest.plans()
            return
        in_suite = self.manifest.suite_plans()
        for brief in self.briefs():
            # A replay keeps the suite's order, though it may lack some of its conversations.
            yield self._recorded_plan(brief, next((p for p in in_suite if p.brief.id == brief.id), None))

    def _recorded_plan(self, brief: Brief, written: Plan | None) -> Plan:
        recorded = self._replayed(brief)
        script = written.script if written else _plain_user(recorded)
        keep_replies = bool(self.manifest.replay and self.manifest.replay.keep_replies)
        # The scenario's steps know nothing of kept replies or corrected answers.
        steps = () if keep_replies or brief.case in self.manifest.corrections else script.steps
        user = (script.persona, script.talk, script.seed, script.window)
        replayed = RecordedScript(steps, *user, recorded.main, recorded.control, keep_replies)
        return Plan(brief, replayed, written.needs_system if written else bool(brief.system))

    def _replayed(self, brief: Brief) -> Conversation:
        conversation = Conversation(brief, (self.source or self.journal).arms(brief.id, experiments=False))
        answers = self.manifest.corrections.get(brief.case)
        if answers and (changed := corrected(conversation, answers)) != conversation:
            return self._read_again(changed)
        return conversation

    def _read_again(self, conversation: Conversation) -> Conversation:
        read: dict[Place, Turn] = {}
        arms = {}
        for name, arm in conversation.arms.items():
            turns: list[Turn] = []
            for turn in arm:
                # Arms share their opening turns.
                if turn.place not in read:
                    read[turn.place] = read_turn(self.reader, turn, turns)
                turns.append(read[turn.place])
            arms[name] = tuple(turns)
        return replace(conversation, arms=arms)


def briefs_of(folder: RunFolder, manifest: Manifest) -> Iterator[Brief]:
    if manifest.suite is None or manifest.replay:
        return map(read_brief, folder.read_lines(LOGGED))
    return (plan.brief for plan in manifest.plans())


def _plain_user(logged: Conversation) -> Script:
    """A log has no persona, so experiments speak as the neutral one of its language."""
    lang = base_code("".join(logged.brief.labels.get("lang", ())))
    if lang not in shipped_languages():
        lang = shipped_or_default(language_of(" ".join(turn.move.text for turn in logged.main)))
    return Script((), *_neutral(lang), logged.brief.id)


@cache
def _neutral(lang: str) -> tuple[Persona, Talk]:
    return find_persona("neutral", lang, shipped("personas")), shipped_talk(lang)


@contextmanager
def recording_of(
    folder: RunFolder,
    manifest: Manifest,
    watcher: Watcher | None = None,
    read_afresh: bool = False,
    knowledge: Knowledge | None = None,
    pool: Pool | None = None,
) -> Iterator[Recording]:
    settings, watcher = manifest.settings, watcher or Watcher()
    people = People(Labels.read(folder))
    judge = Judge(settings.judge, settings.judge_reads, folder) if settings.judge else None
    if manifest.replay and not all((folder.path / name).is_file() for name in (SOURCE, LOGGED)):
        raise InputError(f"is a replay without its {SOURCE} or {LOGGED}.", "replay again.", file=folder.path)
    if settings.knowledge and knowledge is None:
        knowledge = knowledge_of(folder, settings.knowledge)
    replayed = folder.journal(SOURCE) if manifest.replay else nullcontext()
    with replayed as source, folder.journal() as journal:
        read_afresh = read_afresh or manifest.readers != VERSION
        reader = manifest.reader(ModelReader(_Readings(folder), watcher.note, pool))
        yield Recording(
            folder, manifest, journal, reader, judge, watcher, read_afresh, source, knowledge, people
        )
