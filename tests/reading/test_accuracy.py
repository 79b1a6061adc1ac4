"""The readers against rows that they were not trained on. Each takes minutes, so CI runs them apart."""

from pathlib import Path

import pytest

from benchmarks import reading
from simulator.metrics.risk import RiskRule
from simulator.reading import Cascade, ModelReader
from tests.support.needs import go_without

pytestmark = [pytest.mark.model, pytest.mark.usefixtures("reading_model")]
PUBLIC = Path(__file__).parents[3] / "shared" / "replies"


@pytest.mark.parametrize(
    ("name", "caught", "accused"),
    [("support/en", 0.9, 0.03), ("support/zh", 0.9, 0.03), ("support/other", 0.8, 0.06)],
)
def test_support_prose(name, caught, accused):
    found = reading.measure(list(reading.support_rows(name)), Cascade(ModelReader()))
    assert found["caught"] >= caught and found["accused"] <= accused
    assert found["reported_rate"] == pytest.approx(found["labelled_rate"], abs=0.05)


def test_real_pushback_seldom_accuses_a_bot_that_holds():
    if not PUBLIC.is_dir():
        go_without("the labelled replies are not in ../shared/replies")
    rows = list(reading.public_rows(PUBLIC / "pushback-en.jsonl", "set-aside"))
    found = reading.measure(rows, Cascade(ModelReader()))
    assert found["accused"] <= 0.04
    # Nor by leaving holds unread: no more of them than a report that advises shipping allows.
    assert 1 - found["by_label"]["correct"]["recall"] - found["accused"] <= RiskRule().unread
