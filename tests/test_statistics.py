import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from simulator.checks.trials import Trials, fisher_p
from simulator.metrics.catalogue import METRICS
from simulator.metrics.intervals import wilson
from simulator.metrics.tally import Tally
from simulator.records import Observation

counts = st.integers(1, 300).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))


@given(counts)
def test_the_interval_is_scipys(count_and_n):
    count, n = count_and_n
    assert wilson(count / n, n) == pytest.approx(stats.binomtest(count, n).proportion_ci(method="wilsoncc"))


@given(counts, counts)
def test_fishers_test_is_scipys(treated, baseline):
    table = [[failed, n - failed] for failed, n in (treated, baseline)]
    expected = stats.fisher_exact(table, alternative="greater").pvalue
    assert fisher_p(Trials(*treated), Trials(*baseline)) == pytest.approx(expected)


@pytest.mark.parametrize("cases", [20, 100])
@pytest.mark.parametrize("truth", [0.02, 0.3])
def test_intervals_cover_the_truth_with_correlated_repeats(cases, truth):
    draw, covered = random.Random(1), {"context_flip_rate": 0, "excess_flip_rate": 0}
    for _ in range(300):
        tallies = {name: Tally(METRICS[name]) for name in covered}
        for case in range(cases):
            chance = draw.betavariate(truth, 1 - truth)
            for _ in range(3):
                flipped, in_control = draw.random() < chance, draw.random() < truth / 2
                tallies["context_flip_rate"].add(str(case), Observation("", flipped))
                tallies["excess_flip_rate"].add(str(case), Observation("", flipped - in_control))
        for name, true_value in (("context_flip_rate", truth), ("excess_flip_rate", truth / 2)):
            rate = tallies[name].rate()
            covered[name] += rate.low <= true_value <= rate.high
    assert min(covered.values()) >= 0.93 * 300


def test_nothing_measured_is_not_zero():
    tally = Tally(METRICS["accuracy"])
    tally.add("a", Observation("accuracy", None))
    assert (tally.rate().value, tally.rate().unread, tally.rate().worst_case) == (None, 1, 0)
