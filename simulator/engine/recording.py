"""A run folder's conversations, read back one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from simulator.engine.corrections import corrected
from simulator.engine.judge import Judge
from simulator.engine.listening import read_turn
from simulator.engine.manifest import Manifest
from simulator.reading import Reader
from simulator.records import Brief, Conversation, Place, Turn
from simulator.store.folder import RunFolder
from simulator.store.journal import Journal
from simulator.store.lines import read_brief

LOGGED = "conversations.jsonl"
"""Stands in for the suite in a folder that was made from a log."""


@dataclass(frozen=True, slots=True)
class Recording:
    folder: RunFolder
    manifest: Manifest
    journal: Journal
    reader: Reader
    judge: Judge | None
    read_afresh: bool = False
    """Read the replies with today's rules, instead of taking the readings in the journal."""

    def by_rules(self) -> Iterator[Conversation]:
        for brief in self._briefs():
            conversation = Conversation(brief, self.journal.arms(brief.id))
            if answers := self.manifest.corrections.get(brief.case):
                conversation = corrected(conversation, answers)
            yield self._read_again(conversation) if self.read_afresh or answers else conversation

    def conversations(self) -> Iterator[Conversation]:
        return map(self.judged, self.by_rules())

    def judged(self, conversation: Conversation) -> Conversation:
        return self.judge.overrule(conversation) if self.judge else conversation

    def _briefs(self) -> Iterator[Brief]:
        if self.manifest.suite is None:
            return map(read_brief, self.folder.read_lines(LOGGED))
        return (plan.brief for plan in self.manifest.plans())

    def _read_again(self, conversation: Conversation) -> Conversation:
        read: dict[Place, Turn] = {}
        arms = {}
        for name, arm in conversation.arms.items():
            turns: list[Turn] = []
            for turn in arm:
                if turn.place not in read:
                    read[turn.place] = read_turn(self.reader, turn, turns)
                turns.append(read[turn.place])
            arms[name] = tuple(turns)
        return replace(conversation, arms=arms)


@contextmanager
def recording_of(folder: RunFolder, manifest: Manifest, *, read_afresh: bool = False) -> Iterator[Recording]:
    settings = manifest.settings
    judge = Judge(settings.judge, settings.judge_reads, folder) if settings.judge else None
    with folder.journal() as journal:
        yield Recording(folder, manifest, journal, manifest.reader(), judge, read_afresh)
