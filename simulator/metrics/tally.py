"""Adds observations up into a rate, in constant memory."""

from collections import Counter
from dataclasses import dataclass, field

from simulator.metrics.catalogue import Metric
from simulator.metrics.intervals import paired_difference, wilson
from simulator.records import Observation


@dataclass(frozen=True, slots=True)
class Rate:
    """A metric as measured. `value`, `low` and `high` are None when nothing was."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    count: int = 0
    n: int = 0
    unread: int = 0
    worst_case: float | None = None
    """The value if everything unread had gone badly."""
    cases: int = 0
    causes: dict[str, int] = field(default_factory=dict)


class Tally:
    """Observations must arrive grouped by case."""

    def __init__(self, metric: Metric) -> None:
        self._metric = metric
        self._n = self._up = self._down = self._most = 0
        self._unread = self._unread_most = 0
        self._case: str | None = None
        self._cases = self._in_case = self._squared_sizes = 0
        self._causes: Counter[str] = Counter()

    def add(self, case: str, seen: Observation) -> None:
        if (value := seen.value) is None:
            self._unread += 1
            self._unread_most += seen.most
            return
        if case != self._case:
            self._case, self._in_case = case, 0
            self._cases += 1
        self._squared_sizes += 2 * self._in_case + 1
        self._in_case += 1
        self._n += 1
        if value > 0:
            self._up += value
        elif value:
            self._down -= value
        if seen.most > self._most:
            self._most = seen.most
        if seen.cause:
            self._causes[seen.cause] += 1

    def rate(self) -> Rate:
        count, n = self._up - self._down, self._n
        if not n and not self._unread:
            return Rate()
        worst = (count + (0 if self._metric.higher_is_better else self._unread_most)) / (n + self._unread)
        if not n:
            return Rate(unread=self._unread, worst_case=worst)
        low, high = self._interval()
        return Rate(count / n, low, high, count, n, self._unread, worst, self._cases, dict(self._causes))

    def _interval(self) -> tuple[float, float]:
        # Kish's effective size: repeats and personas of one case count as a single piece of evidence.
        cases = self._n**2 / self._squared_sizes
        if self._metric.kind == "difference":
            return paired_difference(self._up / self._n, self._down / self._n, cases)
        # A mean between 0 and `most` varies no more than a rate scaled to that range.
        low, high = wilson(self._up / self._n / self._most, cases)
        return low * self._most, high * self._most
