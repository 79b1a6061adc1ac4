"""One-sided tests of whether a later sample lies above the first."""

from bisect import bisect_left
from collections.abc import Sequence
from math import comb, erfc, exp, sqrt

from simulator.metrics.load.percentiles import log_choose

_EXACT_WORK = 1_000_000


def share_rose_p(first: Sequence[bool], later: Sequence[bool]) -> float:
    """Fisher's exact test."""
    total, failed = len(first) + len(later), sum(first) + sum(later)
    all_ways = log_choose(total, failed)
    chances = (
        exp(log_choose(len(later), k) + log_choose(len(first), failed - k) - all_ways)
        for k in range(sum(later), min(failed, len(later)) + 1)
    )
    return min(sum(chances), 1.0)


def values_rose_p(first: Sequence[float], later: Sequence[float]) -> float:
    """The Mann-Whitney test, with ties counted against a rise."""
    ordered, (few, many) = sorted(first), sorted((len(first), len(later)))
    against = sum(len(ordered) - bisect_left(ordered, value) for value in later)
    if few * (against + few) > _EXACT_WORK:
        spread = sqrt(few * many * (few + many + 1) / 12)
        return erfc((few * many / 2 - against - 0.5) / spread / sqrt(2)) / 2
    # The coefficients of the Gaussian binomial count the orderings by their pairs against.
    ways = [1] + [0] * against
    for step in range(1, few + 1):
        for pairs in range(against, many + step - 1, -1):
            ways[pairs] -= ways[pairs - many - step]
        for pairs in range(step, against + 1):
            ways[pairs] += ways[pairs - step]
    return sum(ways) / comb(few + many, few)


def least_p(first: int, later: int) -> float:
    """What either test gives at best with samples of these sizes."""
    return exp(-log_choose(first + later, first))
