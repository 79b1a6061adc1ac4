"""A run's audit: the order in which conversations are drawn, which of them count, and what they correct.

Nothing of the draw is stored. Each stratum is shuffled by the run's seed, and the sample is as much of its
front as people or the judge have read. So an audit can grow, and survives a change of readers.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from simulator.behaviours.assess import Checked, assess
from simulator.causes.pooled import PooledEvidence
from simulator.files.index import Table
from simulator.metrics.audit import FEWEST_AUDITED, Stratum, audit_tallies, draw, sample_size
from simulator.metrics.results import Audit, Estimate, Summary
from simulator.metrics.statistics import wilson
from simulator.records import Brief, Conversation
from simulator.runs.labels import Item, People, stance_items
from simulator.runs.recording import Recording
from simulator.store.labels import sha256
from simulator.store.lines import outcome_line
from simulator.store.transcripts import outcomes

_SURE = 0.9


def audit_items(conversation: Conversation) -> list[Item]:
    """The replies that an audit reads. No rate that it corrects rests on a request for sources."""
    return [item for item in stance_items(conversation) if item.turn.move.role != "source"]


def stratum_of(conversation: Conversation) -> Stratum | None:
    """By its automatic readings. None if it has no reply to label."""
    items = audit_items(conversation)
    if any(item.reading not in (item.choices[0], "unclear") for item in items):
        return "finding"
    certainties = (item.turn.reading.certainty for item in items if item.turn.reading)
    if any(item.reading == "unclear" for item in items) or min(filter(None, certainties), default=1) < _SURE:
        return "unsure"
    return "clean" if items else None


def shuffled(strata: dict[str, Stratum], seed: int) -> dict[Stratum, list[str]]:
    """The conversations of each stratum, in a random order that nothing in them can change."""
    found: defaultdict[Stratum, list[str]] = defaultdict(list)
    for name in sorted(strata, key=lambda name: sha256(f"audit {seed}/{name}")):
        found[strata[name]].append(name)
    return found


@dataclass(frozen=True, slots=True)
class _Reread:
    """A conversation that has labels, or that the judge audited."""

    case: str
    is_whole: bool
    """Every reply of it was read."""
    replies: int
    readers: frozenset[str]
    misread: list[bool]
    """For each reply that has both a label and an automatic verdict, whether they differ."""


class Auditor:
    """Call `read` before the conversations are checked. Without an audit, it changes nothing."""

    def __init__(self, recording: Recording, evidence: PooledEvidence) -> None:
        self._recording, self._evidence = recording, evidence
        self._is_due = not recording.manifest.shard and bool(
            recording.manifest.settings.audit or recording.people.labels.has_drawn
        )
        self._strata: dict[str, Stratum] = {}
        self._reread: dict[str, _Reread] = {}
        self._automatic = Table[tuple[Conversation, Checked]](recording.folder.index)
        self._sample: dict[str, float] = {}
        """Each conversation in it, with the number of those that it stands for."""

    async def read(self) -> None:
        """Sort the conversations into strata, have the judge read its draw, and find the sample."""
        if not self._is_due:
            return
        recording, settings = self._recording, self._recording.manifest.settings
        automatic = replace(
            recording, people=People(recording.people.labels, reads_stances=False), audited=set()
        )
        labelled = set()

        def sort(conversation: Conversation) -> None:
            if stratum := stratum_of(conversation):
                self._strata[conversation.brief.id] = stratum
            if any(map(recording.people.settled, stance_items(conversation))):
                labelled.add(conversation.brief.id)

        await automatic.read_all(sort)
        strata = shuffled(self._strata, settings.seed)
        recording.audited.update(draw(strata, settings.audit) if settings.audit and recording.judge else ())

        async def reread(brief: Brief) -> None:
            before = await automatic.read(brief)
            checked = await automatic.readers.settle(partial(automatic.check, before))
            self._automatic[brief.id] = before, checked
            self._reread[brief.id] = self._compare(before, await recording.read(brief))

        due = labelled | recording.audited
        recording.watcher.begin("Audit", len(due))
        await recording.read_each((brief for brief in recording.briefs() if brief.id in due), reread)
        self._sample, self._is_due = self._sample_of(strata), False

    def outcome_keys(self, conversation: str) -> dict[str, Any]:
        """What labels and the audit add to a conversation's line in `outcomes.jsonl`."""
        keys: dict[str, Any] = {"resolved": True} if conversation in self._recording.people.resolved else {}
        if not self._sample:
            return keys
        keys["stratum"] = self._strata.get(conversation)
        if conversation in self._sample:
            keys["audit"] = "read" if self._is_whole(conversation) else "skipped"
        if automatic := self._automatic.get(conversation):
            keys["automatic"] = outcome_line(assess(*automatic, self._evidence))["values"]
        return keys

    def correct(self, summary: Summary) -> None:
        """Correct the summary's rates. The run's outcomes must have been written."""
        if not self._sample:
            return
        read = [self._reread[name] for name in self._sample if self._is_whole(name)]
        summary.audit = Audit(
            conversations=len(read),
            of=len(self._strata),
            replies=sum(each.replies for each in read),
            by=sorted({name for each in read for name in each.readers}),
        )
        for part, tallies in audit_tallies(outcomes(self._recording.folder), sliced=True).items():
            rates = summary.by.get(part[0], {}).get(part[1], {}) if part else summary.metrics
            rates |= {name: tally.corrected(rates[name]) for name, tally in tallies.items() if name in rates}

    def reader_error(self) -> Estimate | None:
        """The share of the run's automatic verdicts that people would change."""
        by_case: defaultdict[str, float] = defaultdict(float)
        counts, wrong = Counter[bool](), 0.0
        for name, weight in self._sample.items():
            if self._is_whole(name) and (found := self._reread[name]).misread:
                counts.update(found.misread)
                by_case[found.case] += weight * len(found.misread)
                wrong += weight * sum(found.misread)
        if not (total := sum(by_case.values())):
            return None
        low, high = wilson(wrong / total, total**2 / sum(weight**2 for weight in by_case.values()))
        return Estimate(value=wrong / total, low=low, high=high, count=counts[True], n=counts.total())

    def _compare(self, before: Conversation, after: Conversation) -> _Reread:
        judge = self._recording.judge if before.brief.id in self._recording.audited else None
        items, is_whole, readers, misread = audit_items(after), True, set[str](), []
        for old, new in zip(audit_items(before), items, strict=True):
            if label := self._recording.people.settled(new):
                readers |= self._recording.people.opinions(new).labels.keys()
                misread += [label != old.reading] if old.reading != "unclear" else []
            # A behaviour goes before the judge later, in its check.
            elif judge and (
                new.kind == "behaviour" or (new.turn.reading and new.turn.reading.read_by == "judge")
            ):
                readers.add(judge.name)
            else:
                is_whole = False
        return _Reread(before.brief.case, is_whole, len(items), frozenset(readers), misread)

    def _is_whole(self, conversation: str) -> bool:
        return conversation in self._reread and self._reread[conversation].is_whole

    def _sample_of(self, strata: dict[Stratum, list[str]]) -> dict[str, float]:
        """Empty until enough has been read, of each stratum and in all."""
        sizes = [(names, sample_size(list(map(self._is_whole, names)))) for names in strata.values()]
        fewest = min(
            self._recording.manifest.settings.audit or FEWEST_AUDITED, FEWEST_AUDITED, len(self._strata)
        )
        if not all(size for _, size in sizes) or sum(size for _, size in sizes) < fewest:
            return {}
        return {name: len(names) / size for names, size in sizes for name in names[:size]}
