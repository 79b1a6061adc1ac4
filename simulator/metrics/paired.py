"""Adds pairs of observations up into a difference, in constant memory."""

from collections import Counter
from dataclasses import dataclass
from math import erfc, sqrt

from simulator.metrics.catalogue import Metric
from simulator.metrics.intervals import Z, padded_mean
from simulator.metrics.significance import ALPHA, sign_flip_p


@dataclass(frozen=True, slots=True)
class Difference:
    """The second run less the first. The interval excludes 0 exactly when `p` is at most 5%."""

    a: float
    b: float
    difference: float
    low: float
    high: float
    p: float
    """Not yet corrected for other tests."""
    cases: int
    differing: int
    effective_cases: float
    noise: float
    """The mean squared difference of a case, on a scale of 0 to 1."""


@dataclass(slots=True)
class Unmatched:
    """Observations that only one of the runs could read."""

    n: int = 0
    total: int = 0


class PairedTally:
    """Pairs must arrive grouped by case."""

    def __init__(self, metric: Metric) -> None:
        self.metric = metric
        self.n = self._a = self._b = 0
        self.only_a, self.only_b = Unmatched(), Unmatched()
        self._case: str | None = None
        self._size = self._change = 0
        self._cases: Counter[tuple[int, int]] = Counter()

    @property
    def net(self) -> int:
        return self._b - self._a

    def add(self, case: str, a: int | None, b: int | None) -> None:
        if a is None or b is None:
            for value, unmatched in ((a, self.only_a), (b, self.only_b)):
                if value is not None:
                    unmatched.n += 1
                    unmatched.total += value
            return
        if case != self._case:
            self._close_case()
            self._case = case
        self.n += 1
        self._a += a
        self._b += b
        self._size += 1
        self._change += b - a

    def difference(self, most: int = 1) -> Difference | None:
        """`most` is the greatest value that an observation can have."""
        self._close_case()
        if not (n := self.n):
            return None
        mean, groups = self.net / n, self._cases.items()
        squared_sizes = sum(size**2 * cases for (size, _), cases in groups)
        effective = n**2 / squared_sizes
        variance = (
            sum((change - mean * size) ** 2 * cases for (size, change), cases in groups) / squared_sizes
        )
        noise = (variance + mean**2) / most**2
        centre, error = (most * part for part in padded_mean(mean / most, noise, effective))
        limit = 2 if self.metric.kind == "difference" else most
        low, high = max(min(centre - Z * error, mean), -limit), min(max(centre + Z * error, mean), limit)

        changes: Counter[int] = Counter()
        for (_, change), cases in groups:
            changes[change] += cases
        p = sign_flip_p(changes)
        # At the margin the test and the interval can disagree. The more cautious one then speaks for both.
        if low <= 0 <= high and p <= ALPHA:
            p = erfc(abs(centre) / error / sqrt(2))
        if p > ALPHA:
            low, high = min(low, 0.0), max(high, 0.0)
        cases = changes.total()
        return Difference(
            self._a / n, self._b / n, mean, low, high, p, cases, cases - changes[0], effective, noise
        )

    def _close_case(self) -> None:
        if self._size:
            self._cases[self._size, self._change] += 1
        self._size = self._change = 0
