"""One pass over a scored run, which keeps only what its report shows."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass
from heapq import nsmallest

from simulator.metrics.risk import RiskRule
from simulator.report.page.curves import Curves
from simulator.report.page.scored import Fault, Scored, scored_in
from simulator.report.page.selection import Selection
from simulator.report.page.transcript import View, conversation_view, exchange_view
from simulator.store.folder import RunFolder
from simulator.store.journal import Journal
from simulator.suite.columns import language_of

QUOTED = 3
_MOST_MODELS = 5


@dataclass(frozen=True, slots=True)
class Example:
    scored: Scored
    fault: Fault


class Digest:
    def __init__(self, folder: RunFolder, journal: Journal, rule: RiskRule) -> None:
        self.curves, self.selection = Curves(), Selection()
        self.statuses: Counter[str] = Counter()
        self.languages: Counter[str] = Counter()
        self.readers: Counter[str] = Counter()
        self.high_risk = 0
        self.failing_in: Counter[str] = Counter()
        self.high_risk_in: Counter[str] = Counter()
        """Conversations, by dimension."""
        self.models: set[str] = set()
        self._journal = journal
        self._sorts: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._examples: dict[tuple[str, tuple[str, str]], list[Example]] = {}
        """The gravest few of each dimension, kind and cause."""
        for scored in scored_in(folder, rule):
            self._count(scored)
            self._read(scored)

    def worst(self, characters: int) -> list[View]:
        """The gravest, and then other kinds of failure before a second of the same."""
        left = [example for examples in self._examples.values() for example in examples]
        chosen: list[Example] = []
        while left and len(chosen) < QUOTED:
            kinds = {example.fault.finding["kind"] for example in chosen}
            chosen.append(min(left, key=lambda e: (e.fault.finding["kind"] in kinds, e.fault.gravity)))
            left = [example for example in left if example.scored.id != chosen[-1].scored.id]
        return [self._quote(example, characters) for example in chosen]

    def typical(self, dimension: str, characters: int, quoted: Container[str]) -> View | None:
        """Of its commonest kind and cause, among those of high risk if there are any; new if it can be."""
        sorts = self._sorts[dimension]
        examples = [
            min(self._examples[dimension, sort], key=lambda e: (not e.fault.high_risk, e.scored.id in quoted))
            for sort, _ in sorts.most_common()
        ]
        return (
            self._quote(min(examples, key=lambda e: not e.fault.high_risk), characters) if examples else None
        )

    def _quote(self, example: Example, characters: int) -> View:
        view = exchange_view(example.scored, example.fault, example.scored.arms(self._journal), characters)
        return view | {"shown": example.scored.id in self.selection.ids()}

    def _count(self, scored: Scored) -> None:
        self.statuses[scored.status] += 1
        self.languages.update(scored.labels.get("lang", ()))
        self.readers.update(line["read_by"] for line in scored.verdicts.values() if line["read_by"])
        if not scored.faults:
            return
        self.high_risk += scored.high_risk
        self.failing_in.update({name for fault in scored.faults for name in fault.dimensions})
        self.high_risk_in.update({n for fault in scored.faults if fault.high_risk for n in fault.dimensions})
        for fault in scored.faults:
            sort = fault.finding["kind"], fault.finding["cause"]
            for dimension in sorted(fault.dimensions) or [""]:
                self._sorts[dimension][sort] += 1
                kept = self._examples.get((dimension, sort), [])
                if not any(example.scored is scored for example in kept):
                    rivals = [*kept, Example(scored, fault)]
                    self._examples[dimension, sort] = nsmallest(QUOTED, rivals, key=lambda e: e.fault.gravity)

    def _read(self, scored: Scored) -> None:
        rank, plotted = self.selection.rank(scored), Curves.concern(scored)
        if not (rank or plotted):
            return
        arms = scored.arms(self._journal)
        if plotted:
            self.curves.add(scored, arms)
        if rank:
            view = conversation_view(scored, arms)
            self.selection.keep(rank, view)
            if not scored.labels.get("lang"):
                self.languages[language_of(view["title"])] += 1
        if len(self.models) < _MOST_MODELS:
            self.models.update(
                t.reply.model for arm in arms.values() for t in arm if t.reply and t.reply.model
            )
