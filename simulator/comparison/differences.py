"""Every test that a comparison makes, corrected together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from simulator.comparison.pairs import Changes, Difference, PairedTally, Unmatched, Values, aligned, corrected
from simulator.comparison.results import Comparison, Step, TrendPoint
from simulator.languages.phrases import phrase
from simulator.metrics.audit import AuditTally
from simulator.metrics.catalogue import METRICS
from simulator.metrics.results import ClearChange, MetricChange, Power, Verdict
from simulator.metrics.statistics import (
    ALPHA,
    FEWEST_DIFFERING,
    Tally,
    cases_needed,
    detectable,
    holm,
    sign_flip_p,
)
from simulator.records import Observation
from simulator.store.lines import Outcome

Tallies = Mapping[str, PairedTally]
Rows = dict[str, MetricChange]

SLICES = ("layer", "topic", "severity", "policy", "persona", "lang")
_MUCH_UNREAD = 0.1
_ROUND_CHANGES = (0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001)


def decide(
    name: str, tallies: Tallies, overall: Tallies, found: Difference, p: float, most: int
) -> tuple[Verdict, str | None]:
    """The verdict on one slice's `tallies`, and the reason if it is not what `p` alone would give."""
    tally = tallies[name]
    if p > ALPHA and went_unread(tally):
        return "unmeasured", phrase("withheld.unread_after")
    if p > ALPHA:
        return "no_clear_change", None
    # In observations: how much of the change the interval vouches for.
    proven = min(abs(found.low), abs(found.high)) * tally.n / most
    hidden_loss = _room_to_worsen(tally, tally.only_a, most) - _room_to_worsen(tally, tally.only_b, most)
    if (found.difference > 0) != tally.metric.higher_is_better:
        if -hidden_loss >= proven:
            return "unmeasured", phrase("withheld.unread_before")
        if name == "excess_flip_rate" and -_rise(tallies, "control_flip_rate") >= proven:
            return "no_clear_change", phrase("withheld.other_fell", metric="control_flip_rate")
        return "worse", None
    witnesses = (
        each[m] for each in (tallies, overall) for m in (name, "accuracy", "failure_rate") if m in each
    )
    if hidden_loss >= proven or any(map(went_unread, witnesses)):
        return "unmeasured", phrase("withheld.unread_after")
    for other in tally.metric.traded_for:
        if _rise(tallies, other) >= proven:
            return "no_clear_change", phrase("withheld.other_rose", metric=other)
    return "better", None


def went_unread(tally: PairedTally) -> bool:
    """The later run left much more unread than the earlier, and not by chance."""
    lost, gained = tally.only_a.n, tally.only_b.n
    if lost - gained <= _MUCH_UNREAD * (tally.n + lost):
        return False
    return lost - gained >= tally.n or sign_flip_p({1: lost, -1: gained}) <= ALPHA


def _room_to_worsen(tally: PairedTally, known: Unmatched, most: int) -> float:
    """How far these observations stand from the worst, where the other run's unread ones might be."""
    return known.total / most if tally.metric.higher_is_better else known.n - known.total / most


def _rise(tallies: Tallies, name: str) -> int:
    return tallies[name].net if name in tallies else 0


class Trend:
    """Each metric in run after run, over what every run could read. Add observations grouped by case."""

    def __init__(self, runs: int) -> None:
        self._tallies = {name: [Tally(metric) for _ in range(runs)] for name, metric in METRICS.items()}

    def add(self, case: str, observations: Sequence[tuple[str, Values]], most: Mapping[str, int]) -> None:
        for name, values in observations:
            if None not in values:
                for tally, value in zip(self._tallies[name], values, strict=True):
                    tally.add(case, Observation(name, value, most[name]))

    def points(self, drift: float, audits: Mapping[str, Sequence[AuditTally]]) -> dict[str, list[TrendPoint]]:
        """`drift` is in percentage points from the first run, so means are never flagged."""
        trend: dict[str, list[TrendPoint]] = {}
        for name, tallies in self._tallies.items():
            rates = [tally.rate() for tally in tallies]
            if name in audits:
                rates = list(map(AuditTally.corrected, audits[name], rates))
            for rate in rates:
                if rate.value is not None and rate.low is not None and rate.high is not None:
                    moved = _drift(name, rate.value - (rates[0].value or 0), drift)
                    point = TrendPoint(rate.value, rate.low, rate.high, rate.count, rate.n, rate.cases, moved)
                    trend.setdefault(name, []).append(point)
        return trend


def _drift(name: str, change: float, points: float) -> Literal["up", "down"] | None:
    if METRICS[name].kind == "mean" or round(100 * abs(change), 9) <= points:
        return None
    return "up" if change > 0 else "down"


class _Group(NamedTuple):
    """Two runs, over all shared conversations or over one slice."""

    a: int
    b: int
    slice: tuple[str, str] | None = None


class _Tallies(dict[str, PairedTally]):
    def __missing__(self, name: str) -> PairedTally:
        return self.setdefault(name, PairedTally(METRICS[name]))


class ComparisonBuilder:
    """Conversations must arrive grouped by their case in the first run."""

    def __init__(self, runs: int, primary: str, audits: Sequence[Mapping[str, AuditTally]] = ()) -> None:
        """`audits` has each whole run's tallies, if all the runs were audited."""
        self._runs, self._primary, self._audits = runs, primary, audits
        self._audited: defaultdict[_Group | None, dict[str, list[AuditTally]]] = defaultdict(dict)
        """By group and metric, a tally for each run. The trend's group is None."""
        self._main = _Group(0, runs - 1)
        self._between = sorted({_Group(a, b) for b in range(1, runs) for a in (0, b - 1)} - {self._main})
        self._tallies: defaultdict[_Group, _Tallies] = defaultdict(_Tallies)
        self._sizes: Counter[_Group] = Counter()
        self._most = dict.fromkeys(METRICS, 1)
        self._changes, self._trend = Changes(), Trend(runs)

    def add(self, outcomes: Sequence[Outcome]) -> None:
        """One conversation, as each run held it."""
        case, labels = outcomes[0].case, outcomes[-1].labels
        slices = [_Group(0, self._runs - 1, (by, label)) for by in SLICES for label in labels.get(by, ())]
        self._sizes.update([self._main, *slices])
        for name, metric in METRICS.items():
            if metric.kind == "mean":
                seen = (value or 0 for outcome in outcomes for value in outcome.values.get(name, ()))
                self._most[name] = max([self._most[name], *seen])

        pairs = list(aligned([outcomes[0], outcomes[-1]]))
        for group in (self._main, *slices, *self._between):
            shared = (
                list(aligned([outcomes[group.a], outcomes[group.b]])) if group in self._between else pairs
            )
            tallies = self._tallies[group]
            for name, (a, b) in shared:
                tallies[name].add(case, a, b)
            self._add_to_audits(group, shared, outcomes)
        in_all = list(aligned(outcomes)) if self._between else pairs
        self._trend.add(case, in_all, self._most)
        self._add_to_audits(None, in_all, outcomes)
        self._changes.add(outcomes, dict(pairs).get("failure_rate"))

    def _add_to_audits(
        self, group: _Group | None, shared: Sequence[tuple[str, Values]], outcomes: Sequence[Outcome]
    ) -> None:
        for name in dict(shared).keys() & self._audits[0].keys() if self._audits else ():
            if name not in self._audited[group]:
                self._audited[group][name] = [whole[name].part() for whole in self._audits]
            for tally, outcome in zip(self._audited[group][name], outcomes, strict=True):
                tally.add(outcome)

    def _difference(self, group: _Group, name: str) -> Difference | None:
        found = self._tallies[group][name].difference(self._most[name])
        if found and (audits := self._audited[group].get(name)):
            return corrected(found, audits[group.a].correction(), audits[group.b].correction())
        return found

    def build(self, drift: float) -> Comparison:
        # A slice that holds every conversation only repeats the overall tests.
        whole = {g for g in self._sizes if g.slice and self._sizes[g] == self._sizes[self._main]}
        rows, tests = self._test([group for group in self._tallies if group not in whole])
        metrics = {name: rows[self._main].get(name) or MetricChange() for name in METRICS}
        slices = sorted((group.slice, group) for group in self._sizes if group.slice)
        by: dict[str, dict[str, Rows]] = {name: {} for name in SLICES}
        for (name, label), group in slices:
            by[name][label] = rows[self._main if group in whole else group]
        named = [(None, rows[self._main]), *(("=".join(s), rows[g]) for s, g in slices if g not in whole)]
        regressions, improvements = _called("worse", named), _called("better", named)
        return Comparison(
            verdict="worse" if regressions else _overall(metrics, self._primary),
            primary=self._primary,
            other_tests=tests,
            metrics=metrics,
            regressions=regressions,
            improvements=improvements,
            by=by,
            drift_points=drift,
            trend=self._trend.points(drift, self._audited[None]),
            between=[Step(group.a, group.b, rows[group]) for group in self._between],
            conversations=self._changes.moves(),
            always_failing=self._changes.always_failing,
        )

    def _test(self, groups: list[_Group]) -> tuple[defaultdict[_Group, Rows], int]:
        """The rows of these groups, and how many tests shared the second half of ALPHA."""
        found = {
            (group, name): self._difference(group, name)
            for group in groups
            for name in METRICS
            if name in self._tallies[group]
        }
        primary = self._main, self._primary
        # After Tarone: a test that could not succeed whichever way its cases fell takes no share.
        family = {k: d.p for k, d in found.items() if d and d.differing >= FEWEST_DIFFERING and k != primary}
        adjusted = dict(zip(family, holm(list(family.values())), strict=True))
        rows: defaultdict[_Group, Rows] = defaultdict(dict)
        for key, difference in found.items():
            group, name = key
            sharing = 1 if key == primary else len(family) + (key not in family)
            p = min(1.0, 2 * adjusted.get(key, sharing * difference.p)) if difference else 1
            rows[group][name] = self._row(group, name, difference, p, level=ALPHA / 2 / sharing)
        return rows, len(family)

    def _row(
        self, group: _Group, name: str, found: Difference | None, p: float, level: float
    ) -> MetricChange:
        """`p` is corrected for the other tests, and `level` is this test's share of ALPHA."""
        tallies, most = self._tallies[group], self._most[name]
        unread = before, after = [tallies[name].only_b.n, tallies[name].only_a.n]
        if found is None:
            return MetricChange(
                unread=unread, note=phrase("withheld.unread_after") if after > before else None
            )
        verdict, note = decide(name, tallies, self._tallies[group._replace(slice=None)], found, p, most)
        power = _power(found, level, most) if verdict == "no_clear_change" and not note else None
        return MetricChange(
            *(found.a, found.b, found.difference, found.low, found.high, p),
            verdict=verdict,
            note=note,
            p_uncorrected=found.p,
            detectable=power,
            cases=found.cases,
            n=tallies[name].n,
            unread=unread,
        )


def _power(found: Difference, level: float, most: int) -> Power:
    change = detectable(found.noise, found.effective_cases, level)
    smaller = next((size for size in _ROUND_CHANGES if size <= 0.6 * change), change / 2)
    needed = cases_needed(found.noise, smaller, level) * found.cases / found.effective_cases
    return Power(change * most if change <= 1 else None, smaller * most, int(float(f"{needed:.2g}")))


def _called(verdict: Verdict, groups: Sequence[tuple[str | None, Rows]]) -> list[ClearChange]:
    figures = attrgetter("a", "b", "difference", "low", "high", "p", "cases")
    return [
        ClearChange(name, label, *figures(row))
        for label, rows in groups
        for name, row in rows.items()
        if row.verdict == verdict
    ]


def _overall(metrics: Rows, primary: str) -> Verdict:
    """Given that nothing is clearly worse."""
    # Any reply at all measures the hand-over rate, and an undetermined cause is not an unread reply.
    telling = [
        row
        for name, row in metrics.items()
        if name == primary or name not in ("handoff_rate", "delusion_rate")
    ]
    withheld = any(row.verdict == "unmeasured" and row.note for row in telling)
    if withheld or all(row.verdict == "unmeasured" for row in telling):
        return "unmeasured"
    return "better" if any(row.verdict == "better" for row in metrics.values()) else "no_clear_change"


def by_repeat(outcomes: Iterable[Outcome], repeats: int) -> dict[str, list[float | None]]:
    """Each measured metric's value in each repeat, whose number ends an id or precedes its mutation."""
    totals: Counter[tuple[str, str]] = Counter()
    sizes: Counter[tuple[str, str]] = Counter()
    for outcome in outcomes:
        repeat = next(filter(str.isdigit, reversed(outcome.conversation.split("/"))), "")
        for name, values in outcome.values.items():
            totals[name, repeat] += outcome.total(name)
            sizes[name, repeat] += len(values) - values.count(None)
    keys = {name: [(name, str(number)) for number in range(1, repeats + 1)] for name in METRICS}
    return {
        name: [totals[key] / sizes[key] if sizes[key] else None for key in keys[name]]
        for name in METRICS
        if any(sizes[key] for key in keys[name])
    }
