"""Rates and their 95% intervals, and the paired test with its correction and its power.

Wherever a function takes `cases`, that is a number of independent cases, and need not be whole.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, erfc, exp, gcd, sqrt
from statistics import NormalDist

from simulator.metrics.catalogue import Metric
from simulator.records import Observation

ALPHA = 0.05
POWER = 0.8
Z = NormalDist().inv_cdf(1 - ALPHA / 2)

FEWEST_DIFFERING = 7
"""With fewer cases that differ, the paired test cannot reach half of ALPHA even if all point one way."""

_EXACT_WORK = 50_000_000
_EVEN_ENOUGH = 30
_EXACT_BINOMIAL = 2_000


@dataclass(frozen=True, slots=True)
class Rate:
    """A metric as measured. `value`, `low` and `high` are None when nothing was."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    """The interval covers the value that everything would give, including what is unread."""
    count: int = 0
    n: int = 0
    unread: int = 0
    worst_case: float | None = None
    """The value if everything unread had gone badly."""
    cases: int = 0
    causes: dict[str, int] = field(default_factory=dict)
    best_case: float | None = None
    audited: int = 0
    """The audited observations that corrected the value and its bounds. The counts stay the verdicts' own."""


class Tally:
    """Adds observations up into a rate, in constant memory. Those that are read must be grouped by case."""

    def __init__(self, metric: Metric) -> None:
        self._metric = metric
        self.n = self.unread = 0
        self._up = self._down = self._most = self._unread_most = 0
        self._case: str | None = None
        self._cases = self._in_case = self._squared_sizes = 0
        self._causes: Counter[str] = Counter()

    def add(self, case: str, seen: Observation) -> None:
        if seen.most > self._most:
            self._most = seen.most
        if (value := seen.value) is None:
            self.unread += 1
            self._unread_most += seen.most
            return
        if case != self._case:
            self._case, self._in_case = case, 0
            self._cases += 1
        self._squared_sizes += 2 * self._in_case + 1
        self._in_case += 1
        self.n += 1
        if value > 0:
            self._up += value
        elif value:
            self._down -= value
        if seen.cause:
            self._causes[seen.cause] += 1

    @property
    def count(self) -> int:
        return self._up - self._down

    @property
    def effective_cases(self) -> float:
        """Kish's effective size: the repeats and personas of one case are a single piece of evidence."""
        return self.n**2 / self._squared_sizes

    def rate(self) -> Rate:
        if not self.n and not self.unread:
            return Rate()
        least, most = self.extremes()
        worst, best = (least, most) if self._metric.higher_is_better else (most, least)
        if not self.n:
            return Rate(unread=self.unread, worst_case=worst, best_case=best)
        counts = self.count, self.n, self.unread
        return Rate(
            self.count / self.n, *self.interval(), *counts, worst, self._cases, dict(self._causes), best
        )

    def extremes(self) -> tuple[float, float]:
        """The value if all that is unread lay at the bottom of the scale, and if it lay at the top."""
        size = self.n + self.unread
        bottom = -self.unread if self._metric.kind == "difference" else 0
        return (self.count + bottom) / size, (self.count + self._unread_most) / size

    def interval(self, *, continuity: float = 1) -> tuple[float, float]:
        """From the lower bound of one extreme to the upper bound of the other."""
        if not self.n:
            return self.extremes()
        cases = self.effective_cases
        if self._metric.kind == "difference":
            up, down, unread = (each / (self.n + self.unread) for each in (self._up, self._down, self.unread))
            lower = paired_difference(up, down + unread, cases)
            return lower[0], paired_difference(up + unread, down, cases)[1]
        # A mean between 0 and `most` varies no more than a rate scaled to that range.
        lower, upper = (wilson(each / self._most, cases, continuity=continuity) for each in self.extremes())
        return lower[0] * self._most, upper[1] * self._most


def wilson(rate: float, cases: float, *, continuity: float = 1) -> tuple[float, float]:
    """Wilson's interval. The correction for continuity keeps its coverage at rates near 0 and 1."""

    def bound(side: int) -> float:
        shifted = rate + continuity * side / (2 * cases)
        if shifted <= 0 if side < 0 else shifted >= 1:
            return max(side, 0)
        spread = Z * sqrt(shifted * (1 - shifted) / cases + (Z / (2 * cases)) ** 2)
        return (shifted + Z**2 / (2 * cases) + side * spread) / (1 + Z**2 / cases)

    return bound(-1), bound(1)


def paired_difference(up: float, down: float, cases: float) -> tuple[float, float]:
    """Bonett and Price's interval for `up - down`, the shares of pairs that differ each way."""
    centre, error = padded_mean(up - down, up + down, cases)
    return max(min(centre - Z * error, up - down), -1), min(max(centre + Z * error, up - down), 1)


def padded_mean(mean: float, mean_square: float, cases: float) -> tuple[float, float]:
    """The mean of differences and its standard error, after adding a case at +1 and one at -1.

    This is Bonett and Price's adjustment. It stands for the cases that a small sample happened to miss.
    """
    centre = mean * cases / (cases + 2)
    return centre, sqrt(((mean_square * cases + 2) / (cases + 2) - centre**2) / (cases + 2))


def sign_flip_p(differences: Mapping[int, int]) -> float:
    """Two-sided: the chance of a total this far from 0, were each case as likely to differ the other way.

    `differences` counts the cases by their difference. With all at +1 or -1 this is McNemar's exact test.
    """
    if not (total := abs(sum(size * cases for size, cases in differences.items()))):
        return 1.0
    unit = gcd(*differences)
    sizes = [(abs(size) // unit, cases) for size, cases in differences.items() if size]
    total //= unit
    differing, reach = sum(cases for _, cases in sizes), sum(size * cases for size, cases in sizes)
    if reach == differing <= _EXACT_BINOMIAL:
        return min(1.0, 2 * _binomial_tail(differing, (differing - total) // 2) / (1 << differing))
    if differing**2 * reach <= _EXACT_WORK:
        return min(1.0, 2 * _subsets_reaching(sizes, (reach + total) // 2) / (1 << differing))
    variance = sum(size**2 * cases for size, cases in sizes)
    if variance**2 >= _EVEN_ENOUGH * sum(size**4 * cases for size, cases in sizes):
        # The correction for continuity is that of the largest case, which errs on the safe side.
        return erfc(max(total - max(sizes)[0], 0) / sqrt(2 * variance))
    # A few cases outweigh the rest, so the total is not normal. Hoeffding's bound holds regardless.
    return min(1.0, 2 * exp(-(total**2) / (2 * variance)))


def _binomial_tail(n: int, most: int) -> int:
    return sum(accumulate(range(most), lambda ways, k: ways * (n - k) // (k + 1), initial=1))


def _subsets_reaching(sizes: list[tuple[int, int]], least: int) -> int:
    # The product of (1 + x^size) counts subsets by their sum. One long integer holds its coefficients as
    # digits, which is many times quicker than a list, and casting out nines adds the digits up.
    bits = sum(cases for _, cases in sizes) + 1
    product = 1
    for size, cases in sorted(sizes):
        for _ in range(cases):
            product += product << size * bits
    return (product >> least * bits) % ((1 << bits) - 1)


def holm(ps: Sequence[float]) -> list[float]:
    adjusted, highest = [1.0] * len(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        highest = max(highest, (len(ps) - rank) * ps[index])
        adjusted[index] = min(highest, 1.0)
    return adjusted


def detectable(noise: float, cases: float, level: float) -> float:
    """The smallest change that a test at this level catches with POWER.

    `noise` is the mean squared difference of a case. The change is taken to come on top of it, as cases
    that turn wholly, which is the hardest kind to catch.
    """
    needed = _squared_z(level)
    return (needed + sqrt(needed**2 + 4 * cases * needed * noise)) / (2 * cases)


def cases_needed(noise: float, change: float, level: float) -> int:
    return ceil(_squared_z(level) * (noise + change) / change**2)


def _squared_z(level: float) -> float:
    return (NormalDist().inv_cdf(1 - level / 2) + NormalDist().inv_cdf(POWER)) ** 2
