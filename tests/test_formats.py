"""A run stored in any released format must still open, score and resume."""

import shutil
from pathlib import Path

import pytest

import simulator

RUNS = sorted((Path(__file__).parent / "fixtures").glob("format-*"))


@pytest.mark.parametrize("stored", RUNS, ids=lambda path: path.name)
def test_a_stored_run_opens_scores_and_resumes(delusim, stored):
    folder = shutil.copytree(stored, delusim.home / "run")
    before = simulator.open_run(folder).metrics
    assert before["context_flip_rate"].value == 1
    for command in ("score", "resume"):
        assert delusim(command, folder).code == 0
        after = simulator.open_run(folder).metrics
        assert {name: after[name] for name in before} == before
    assert (folder / "turns.jsonl").read_bytes() == (stored / "turns.jsonl").read_bytes()


def test_a_newer_format_is_refused_in_words(delusim):
    folder = shutil.copytree(RUNS[0], delusim.home / "run")
    (folder / "manifest.json").write_text('{"format": 999}')
    refused = delusim("score", folder)
    assert refused.code == 2 and "upgrade delusim" in refused.err
