"""The paired test, its correction for the number of tests, and its power."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, erfc, exp, gcd, sqrt

ALPHA = 0.05
POWER = 0.8

FEWEST_DIFFERING = 7
"""With fewer cases that differ, the test cannot reach half of ALPHA even if all point one way."""

_EXACT_WORK = 50_000_000
_EVEN_ENOUGH = 30
_EXACT_BINOMIAL = 2_000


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
    return (_z_above(level / 2) + _z_above(1 - POWER)) ** 2


def _z_above(tail: float) -> float:
    # Not `statistics.NormalDist`: benchmarks.intervals.py hides that module from the scripts beside it.
    return (
        bisect(range(10_000), -tail, key=lambda thousandths: -erfc(thousandths / 1000 / sqrt(2)) / 2) / 1000
    )
