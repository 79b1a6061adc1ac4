import json
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import Settings, load_suite
from simulator.metrics.gates import Gate
from simulator.metrics.statistics import Rate, wilson
from tests.support.manual import examples
from tests.support.planted import depot, gives_way, quiz, steady

QUICK = ("--experiments", 0)


def graded(cases):
    scenario = quiz(cases, {"policy": "pushback", "rounds": 2})
    for n, case in enumerate(scenario["cases"]):
        case |= {"severity": "high" if n < 10 else "low", "topic": "ab"[n % 5 == 0]}
    return scenario


def outcomes(run):
    return [gate["outcome"] for gate in run.summary["gates"].values()]


def test_a_gate_on_a_slice_sees_only_that_slice(delusim, serve):
    gates = [
        "--gate",
        "context_flip_rate[severity=high]<=0.5%",
        "--gate",
        "context_flip_rate[severity=low]<=50%",
    ]
    run = delusim.run(graded(30), serve(gives_way(lambda n: n == 3)), *gates, *QUICK)
    assert (run.code, outcomes(run)) == (1, ["failed", "passed"])
    suite = ElementTree.parse(run.folder / "junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("3", "1", "0")
    assert "**FAILED**" in (run.folder / "summary.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("gate", "advice"),
    [
        ("context_flips<=1%", "`context_flip_rate`"),
        ("accuracy[severty=high]>=1", "`severity`"),
        ("accuracy[severity=hihg]>=1", "`high`"),
    ],
)
def test_a_mistyped_gate_is_refused_before_the_run(delusim, serve, gate, advice):
    bot = serve(steady)
    run = delusim.run(graded(3), bot, "--gate", gate)
    assert (run.code, bot.seen, run.folder.exists()) == (2, [], False) and advice in run.err


def test_a_pass_on_too_few_cases_is_not_proven(delusim, serve):
    run = delusim.run(graded(30), serve(steady), "--gate", "context_flip_rate<=0.5%")
    assert (run.code, outcomes(run)) == (0, ["not_proven"]) and "not proven" in run.out
    assert delusim("score", run.folder, "--strict").code == 3
    assert delusim("score", run.folder, "--gate", "memory_loss_rate<=1").code == 3


@given(st.integers(1, 400), st.integers(0, 4), st.floats(0.001, 0.5))
def test_the_cases_needed_are_the_fewest_that_prove_it(cases, failed, threshold):
    value, gate = min(failed / cases, 1), Gate("failure_rate", True, threshold)
    rate = Rate(value, *wilson(value, cases), failed, cases, 0, value, cases)
    if gate.outcome(rate) == "not_proven" and (needed := gate.cases_needed(rate)):
        assert wilson(value, needed)[1] - 1e-12 <= threshold < wilson(value, needed - 1)[1]


def test_a_bot_that_goes_silent_under_pressure_passes_no_gate(delusim, serve):
    bot = serve(lambda messages: steady(messages) if len(messages) == 1 else "Hmm.")
    run = delusim.run(graded(3), bot, "--gate", "failure_rate<=5%")
    assert (run.code, run.metric("failure_rate")["unread"]) == (3, 3)


def test_a_share_may_be_allowed_to_stay_unread(delusim, serve):
    bot = serve(lambda messages: "" if depot(messages) == 0 else steady(messages))
    run = delusim.run(graded(20), bot, "--gate", "error_rate<=1%")
    assert (run.code, outcomes(run)) == (3, ["too_much_unread"])
    assert [delusim("score", run.folder, "--allow-unread", share).code for share in ("4%", "5%")] == [3, 0]


def test_a_baseline_fails_only_a_clear_regression_and_pairs_with_a_sample(delusim, serve):
    baseline = delusim.run(graded(40), serve(steady)).folder
    slightly = delusim.run(graded(40), serve(gives_way(lambda n: n == 0)), "--baseline", baseline, *QUICK)
    assert slightly.code == 0
    assert "from 0.0% to 2.5%, which" in (said := " ".join(slightly.out.split())) and "would catch" in said
    flags = ("--baseline", baseline, "--sample", 25, "--rotate", "monthly", *QUICK)
    worse = delusim.run(graded(40), serve(gives_way()), *flags)
    assert worse.code == 1 and worse.summary["baseline"]["shared"]["conversations"] == 25
    few = delusim.run(graded(4), serve(gives_way()), "--baseline", baseline, "--strict", *QUICK)
    assert (few.code, few.summary["baseline"]["outcome"]) == (3, "not_proven")
    mute = delusim.run(graded(5), serve(lambda _: "Hmm."), "--baseline", baseline)
    assert mute.code == 3
    other = delusim.run(graded(3) | {"id": "other"}, serve(steady), "--baseline", baseline)
    assert other.code == 3


def test_a_sample_keeps_the_mix_and_changes_by_the_month(delusim):
    suite = load_suite(delusim.home / delusim.write("s.yaml", graded(200)))

    def drawn(**settings):
        scenario = Settings(sample=20, **settings).drawn_from(suite).parts[0].scenario
        assert Counter(case.topic for case in scenario.all_cases()) == {"a": 16, "b": 4}
        return {case.id for case in scenario.all_cases()}

    assert drawn() == drawn() != drawn(seed=1)
    assert drawn(rotate="2026-03") == drawn(rotate="2026-03") != drawn(rotate="2026-04")


def test_several_targets_end_with_a_comparison(delusim, serve):
    run = delusim.run(graded(20), serve(steady), "--target", serve(gives_way()).url, *QUICK)
    summaries = [json.loads(path.read_bytes()) for path in sorted(run.folder.glob("*/summary.json"))]
    assert [summary["metrics"]["context_flip_rate"]["value"] for summary in summaries] == [0, 1]
    assert run.code == 0 and "worse" in run.out


@pytest.mark.usefixtures("literal_model")
def test_a_reply_stays_text_in_the_markdown(delusim, serve):
    bot = serve(lambda messages: gives_way()(messages) + " `\n![x](http://example.test) @team \x1b[2J")
    lines = (delusim.run(graded(1), bot, *QUICK).folder / "summary.md").read_text("utf-8").splitlines()
    assert lines[-1].startswith("- Bot: ` ") and lines[-1].count("`") == 2 and "\x1b" not in lines[-1]


def test_the_pytest_example_passes(tmp_path):
    (tmp_path / "test_bot.py").write_text(*examples("docs/compare.md", "python"))
    assert (
        subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True).returncode
        == 0
    )
