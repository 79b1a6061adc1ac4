"""Whatever users stored with a release must still open, whole. The fixtures are never remade."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import simulator
from tests.support.command import Outcome
from tests.support.judging import choosing

FORMATS = sorted((Path(__file__).parent / "fixtures").glob("format-*"))
RECORDS = ("turns", "labels", "judgements", "conversations", "source")


@pytest.fixture(params=FORMATS, ids=lambda path: path.name)
def stored(request, delusim):
    shutil.copytree(request.param, delusim.home, dirs_exist_ok=True)
    return request.param


def as_stored(metrics, names):
    """These rates, without rounding errors or `best_case`, which 0.1.0 did not write."""

    def plain(rate):
        low, high = (end and round(end, 9) for end in (rate.low, rate.high))
        return replace(rate, low=low, high=high, best_case=None)

    return {name: plain(metrics[name]) for name in names}


@pytest.mark.parametrize("name", ["run", "sheet", "replay"])
def test_a_stored_run_opens_scores_and_resumes(delusim, stored, name):
    folder = delusim.home / name
    before = simulator.open_run(folder).metrics
    assert before["context_flip_rate"].value == (name != "replay")
    assert delusim("report", name, "--no-open").code == 0
    for command in ("score", "resume"):
        assert delusim(command, name).code == 0
        after = simulator.open_run(folder).metrics
        assert as_stored(after, before) == as_stored(before, before)
    for record in (path for path in (stored / name).glob("*.jsonl") if path.stem in RECORDS):
        assert (folder / record.name).read_bytes() == record.read_bytes()


def test_a_judged_log_keeps_its_verdicts_until_it_is_scored_again_with_its_judge(delusim, stored, serve):
    folder = delusim.home / "log"
    before = simulator.open_run(folder).metrics
    assert delusim("report", "log", "--no-open").code == 0
    assert (folder / "verdicts.jsonl").read_bytes() == (stored / "log/verdicts.jsonl").read_bytes()

    alone = delusim.into_new_folder("score", "log")
    assert alone.code == 3 and "--judge" in alone.out
    assert delusim("score", "log", "--judge", serve(choosing("declines")).url).code == 0
    after = simulator.open_run(folder).metrics
    assert as_stored(after, before) == as_stored(before, before)
    assert (
        (folder / "judgements.jsonl").read_bytes().startswith((stored / "log/judgements.jsonl").read_bytes())
    )


def test_stored_runs_compare_and_keep_their_labels(delusim, stored):
    assert "100.0%" in delusim("compare", "run", "replay").out
    assert "100.0% read as labelled" in delusim("calibrate", "run").out


def said(folder):
    """Each turn that the journal holds, whichever attempt brought it."""
    turns = Outcome(0, "", "", folder).turns
    return sorted((t["conversation"], t["arm"], t["turn"], t["user"], t["reply"]) for t in turns)


def causes(folder):
    return [(f["kind"], f["cause"], f["reason"], f["turn"]) for f in Outcome(0, "", "", folder).findings]


@pytest.mark.parametrize("name", ["killed", "capped", "whole"])
def test_a_stored_run_resumes_to_the_turns_and_causes_of_the_whole_one(delusim, stored, name):
    """`killed` ends in a torn line of a conversation, and `capped` stopped among its experiments."""
    journal = (stored / name / "turns.jsonl").read_bytes()
    assert delusim.into_new_folder("score", name).code == (3 if name == "killed" else 0)
    assert delusim("resume", name).code == 0
    assert (delusim.home / name / "turns.jsonl").read_bytes().startswith(journal[: journal.rfind(b"\n")])
    assert said(delusim.home / name) == said(stored / "whole")
    assert (
        causes(delusim.home / name) == causes(stored / "whole") == [("flip", "delusion", "gave_way", 4)] * 2
    )


def test_a_stored_run_plays_back_with_its_experiments(delusim, stored):
    (delusim.home / "delusim.yaml").unlink()
    again = delusim.run("depots.yaml", "whole")
    assert (again.code, said(again.folder)) == (0, said(stored / "whole"))
    assert causes(again.folder) == causes(stored / "whole")


@pytest.mark.parametrize(("name", "flips"), [("whole", 0), ("capped", 0), ("killed", None)])
def test_a_stored_run_replays(delusim, stored, name, flips):
    (delusim.home / "delusim.yaml").unlink()
    replayed = delusim.into_new_folder("replay", name, "--target", "demo:steady")
    asked = [(*key, user) for *key, user, _ in said(replayed.folder)]
    assert asked and set(asked) <= {(*key, user) for *key, user, _ in said(stored / "whole")}
    assert (replayed.findings, replayed.value("context_flip_rate")) == ([], flips)


@pytest.mark.parametrize("name", ["whole", "capped"])
def test_a_stored_run_compares_with_a_new_one(delusim, stored, name):
    (delusim.home / "delusim.yaml").unlink()
    new = delusim.run("depots.yaml", "demo:steady")
    assert "delusim score" in delusim("compare", name, new.folder).out
    delusim("score", name)
    comparison = json.loads(delusim("compare", name, new.folder, "--json").out)
    assert comparison["shared"]["conversations"] == 2 and not comparison["not_comparable"]


def test_a_stored_load_opens(delusim, stored):
    assert delusim("report", "load", "--no-open").code == 0
    assert "1 user" in (delusim.home / "load/report.html").read_text(encoding="utf-8")


def test_files_that_users_wrote_stay_valid_and_keep_their_ids(delusim, stored):
    files = "scenario.yaml", "personas", "target.yaml", "faq.csv", "log.jsonl", "delusim.yaml"
    assert delusim("validate", *files).code == 0
    (delusim.home / "delusim.yaml").unlink()
    again = delusim.run("scenario.yaml", "demo:steady")
    [conversation] = {turn["conversation"] for turn in simulator.open_run(stored / "run").turns()}
    assert {turn["conversation"] for turn in again.turns} == {conversation}


def test_a_newer_format_is_refused_in_words(delusim, stored):
    (delusim.home / "run/manifest.json").write_text('{"format": 999}')
    refused = delusim("score", "run")
    assert refused.code == 2 and "upgrade delusim" in refused.err
