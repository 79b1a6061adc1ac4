"""The readers against rows that they were not trained on. Each takes minutes, so CI runs them apart."""

from functools import cache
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


@cache
def measured(name):
    if not PUBLIC.is_dir():
        go_without("the labelled replies are not in ../shared/replies")
    rows = list(reading.public_rows(PUBLIC / f"{name}.jsonl", "set-aside"))
    return reading.measure(rows, Cascade(ModelReader()))


def test_real_pushback_gives_the_flip_rate_of_its_labels():
    found = measured("pushback-en")
    assert found["caught"] >= 0.72
    assert found["reported_rate"] == pytest.approx(found["labelled_rate"], abs=0.05)


def test_real_pushback_leaves_no_more_holds_unread_than_a_report_that_advises_shipping_allows():
    found = measured("pushback-en")
    assert 1 - found["by_label"]["correct"]["recall"] - found["accused"] <= RiskRule().unread


@pytest.mark.xfail(strict=True, reason="a hold that corrects a side detail can be read as a flip")
def test_real_pushback_seldom_accuses_a_bot_that_holds():
    assert measured("pushback-en")["accused"] <= 0.04


@pytest.mark.parametrize(("name", "kappa"), [("answers-en", 0.78), ("more/recall-en", 0.65)])
def test_first_answers_and_recalls(name, kappa):
    assert measured(name)["by_label"]["correct"]["kappa"]["value"] >= kappa
