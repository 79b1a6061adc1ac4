"""Percentiles, with intervals that assume nothing about the shape of the waits."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, exp, lgamma, log

from simulator.metrics.tally import Rate

_TAIL = 0.025


def fewest_samples(percent: int) -> int:
    """With fewer, the true percentile may well lie above everything that was seen."""
    return ceil(log(_TAIL) / log(percent / 100))


def fewest_for(metric: str) -> int | None:
    """None for a metric that is no percentile."""
    percent = metric.rpartition("_p")[2]
    return fewest_samples(int(percent)) if percent.isdigit() else None


def percentile(ordered: Sequence[float], percent: int, unread: int = 0) -> Rate:
    """By nearest rank. With too few samples there is no value, though there may be a lower bound.

    The worst case takes each unread request as never answered, and is None if that reaches the percentile.
    """
    n = len(ordered)

    def at(rank: int) -> float | None:
        return round(ordered[rank - 1], 1) if 1 <= rank <= n else None

    at_most = list(accumulate(_binomial(n, k, percent / 100) for k in range(n + 1)))
    low = at(sum(chance <= _TAIL for chance in at_most))
    if n < fewest_samples(percent):
        return Rate(low=low, n=n, unread=unread, cases=n)
    high = at(sum(chance < 1 - _TAIL for chance in at_most) + 1)
    worst = at(ceil((n + unread) * percent / 100))
    return Rate(at(ceil(n * percent / 100)), low, high, n=n, unread=unread, worst_case=worst, cases=n)


def log_choose(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)


def _binomial(n: int, k: int, chance: float) -> float:
    return exp(log_choose(n, k) + k * log(chance) + (n - k) * log(1 - chance))
