"""Holds the reader to its measured accuracy on the labelled replies that it was not tuned on."""

import runpy
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]
REPLIES = REPOSITORY.parent / "shared" / "replies"
BENCHMARK = runpy.run_path(str(REPOSITORY / "benchmarks" / "reading.py"))
FLOORED = {f"{measure.file}: {measure.name}": measure for measure in BENCHMARK["MEASURES"] if measure.floor}
REACHED = {
    "pushback-en: kappa, correct": 0.61,
    "stances: correct not read as wrong": 0.95,
}
"""Figures that are below their floors, as docs/accuracy.md reports, and must not fall further."""


@pytest.mark.skipif(not REPLIES.is_dir(), reason="the labelled replies are not in ../shared/replies")
@pytest.mark.parametrize("name", FLOORED)
def test_keeps_its_level(name: str) -> None:
    measure = FLOORED[name]
    pairs = BENCHMARK["pairs_of"](REPLIES / f"{measure.file}.jsonl", "set-aside")
    assert measure.compute(pairs) >= REACHED.get(name, measure.floor)
