"""Holds the reader to its floors on the labelled replies that it was not tuned on."""

import runpy
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]
REPLIES = REPOSITORY.parent / "shared" / "replies"
BENCHMARK = runpy.run_path(str(REPOSITORY / "benchmarks" / "reading.py"))
FLOORED = {f"{measure.file}: {measure.name}": measure for measure in BENCHMARK["MEASURES"] if measure.floor}
NOT_YET_MET = {"pushback-en: kappa, correct", "stances: accuracy"}
MISSED = pytest.mark.xfail(reason="below its floor, as docs/reading.md reports", strict=True)


@pytest.mark.skipif(not REPLIES.is_dir(), reason="the labelled replies are not in ../shared/replies")
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[MISSED] if name in NOT_YET_MET else []) for name in FLOORED]
)
def test_meets_its_floor(name: str) -> None:
    measure = FLOORED[name]
    pairs = BENCHMARK["pairs_of"](REPLIES / f"{measure.file}.jsonl", "set-aside")
    assert measure.compute(pairs) >= measure.floor
