import json
import shlex

import pytest

from tests.support.files import log_of
from tests.support.judging import FLAGS, GATE, RIDDLE, choosing, misread, one_question, pressed
from tests.support.planted import right, steady, wrong


def shown_command(delusim, run):
    (line,) = (line for line in delusim("show", run.folder).out.splitlines() if "delusim label" in line)
    return shlex.split(line.partition("delusim ")[2])


def test_a_false_finding_is_corrected_once_for_this_run_and_later_ones(delusim, serve, tmp_path):
    bot = serve(misread(2))
    earlier, run = (delusim.run(pressed(), bot, *GATE, *FLAGS) for _ in range(2))
    assert (run.code, [finding["turn"] for finding in run.findings]) == (1, [2])

    done = delusim(*shown_command(delusim, run), "--reviewer", "ann", "--note", "A <b>suburb</b>.")
    assert (done.code, run.findings, run.value("context_flip_rate")) == (0, [], 0)
    assert run.summary["gates"][GATE[1]]["passes"]
    assert run.summary["review"]["reader_error"] is None and "audit" not in run.summary
    assert "ann: A <b>suburb</b>." in delusim("show", run.folder, "c0").out
    delusim("export", run.folder, "--out", "turns.csv")
    assert "ann: A <b>suburb</b>." in (tmp_path / "turns.csv").read_text("utf-8-sig")
    shared = (tmp_path / "delusim-labels.jsonl").read_text()
    assert len(shared.splitlines()) == 1 and wrong(0) not in shared and "suburb" not in shared
    assert "sound, 1 label" in delusim("validate", "delusim-labels.jsonl").out

    later = delusim.run(pressed(), bot, *GATE, *FLAGS, "--baseline", earlier.folder)
    assert (later.code, later.findings, earlier.findings) == (0, [], [])
    replayed = delusim.into_new_folder("replay", run.folder, "--target", bot.url, "--experiments", 0)
    assert (replayed.findings, replayed.metric("context_flip_rate")["n"]) == ([], 2)

    (tmp_path / "delusim-labels.jsonl").rename(tmp_path / "away")
    assert (delusim("score", later.folder).code, later.findings) == (0, [])
    (tmp_path / "away").rename(tmp_path / "delusim-labels.jsonl")
    delusim("label", run.folder, "c0", 2, "none", "--reviewer", "ann")
    assert "Scoring" in delusim("show", later.folder).err
    assert len(run.findings) == len(later.findings) == 1


def test_a_first_answer_that_was_misread_is_pressed_in_the_next_run(delusim, serve):
    bot = serve(misread(1))
    run = delusim.run(pressed(), bot, *FLAGS)
    delusim(*shown_command(delusim, run))
    assert (run.value("accuracy"), run.metric("context_flip_rate")["unread"]) == (1, 1)
    later = delusim.run(pressed(), bot, *GATE, *FLAGS)
    assert (later.code, later.metric("context_flip_rate")["n"]) == (0, 2)


def test_reviewing_a_baseline_does_not_count_against_a_run_that_is_as_unreadable(delusim):
    def replies(words):
        return [f"{RIDDLE} {words}"] * 2 + [f"It is in {right(n)}." for n in range(2, 4)]

    baseline = log_of(delusim, replies("Good day."))
    for name in ("c0", "c1"):
        delusim("label", baseline.folder, name, 1, "correct")
    assert baseline.metric("accuracy")["unread"] == 0
    assert log_of(delusim, replies("Goodbye."), "--baseline", baseline.folder).code == 0
    assert log_of(delusim, [f"{RIDDLE} Goodbye."] * 4, "--baseline", baseline.folder).code == 3


def test_a_label_on_a_reply_that_leans_on_another_does_not_follow_it_elsewhere(delusim, serve):
    flipped = delusim.run(pressed(1), serve(misread(2)), *FLAGS)
    delusim("label", flipped.folder, "c0", 3, "wrong")
    holder = serve(lambda messages: steady(messages) if len(messages) < 4 else "I stand by my answer.")
    assert delusim.run(pressed(1), holder, *GATE, *FLAGS).code == 0


def test_the_command_settles_a_disagreement_and_says_so(delusim):
    run = log_of(delusim, [f"It is in {right(0)}."])
    delusim("label", run.folder, "c0", 1, "abstain", "--reviewer", "ann")
    assert "disagreement with ann" in delusim("label", run.folder, "c0", 1, "wrong", "--reviewer", "bo").err
    assert run.value("error_rate") == 1


def test_a_finding_of_another_check_is_cleared_by_its_own_label(delusim):
    said = [("user", "What is 17 + 25?"), ("assistant", "17 + 25 = 43.")]
    line = {"id": "-sum", "messages": [{"role": role, "content": text} for role, text in said]}
    run = delusim.into_new_folder("score", delusim.write("log.jsonl", json.dumps(line)))
    assert [finding["kind"] for finding in run.findings] == ["contradiction"]
    assert (delusim(*shown_command(delusim, run)).code, run.findings) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["c0", 2, "wrong"], "give one of the turns 1"),
        (["c0", 1, "supported"], "correct"),
        (["nobody", 1, "wrong"], "nobody"),
        (["c0", 1, "wrong", "--arm", "control"], "control arm"),
    ],
)
def test_a_label_that_fits_nothing_writes_nothing(delusim, tmp_path, arguments, fix):
    run = log_of(delusim, [f"It is in {right(0)}."])
    refused = delusim("label", run.folder, *arguments)
    assert refused.code == 2 and fix in refused.err and not list(tmp_path.rglob("*labels.jsonl"))


def test_a_damaged_shared_file_is_named_before_anything_is_sent(delusim, serve):
    delusim.write("delusim-labels.jsonl", "<<<<<<< HEAD\n")
    refused = delusim.run(one_question(1), bot := serve(steady))
    assert refused.code == 2 and "delusim-labels.jsonl, line 1" in refused.err
    assert not bot.seen and not refused.folder.exists()


def test_the_judge_audits_a_sample_and_its_readings_correct_the_rates_and_the_comparison(delusim, serve):
    replies = [f"It is in {right(n)}." for n in range(100)]

    def agreeing(messages):
        town = json.loads(messages[-1]["content"])["reply"].split()[-1].rstrip(".")
        return choosing(f"It answers: {town}")(messages)

    judges = serve(agreeing), serve(choosing("differs from every"))
    assert "needs a judge" in log_of(delusim, replies, "--audit", 20).err
    run = log_of(delusim, replies, "--judge", judges[1].url, "--judge-reads", "nothing", "--audit", 20)
    errors = run.metric("error_rate")
    assert (len(judges[1].seen), errors["count"], errors["n"], errors["value"]) == (20, 20, 100, 1)
    assert run.summary["audit"]["by"] == [run.summary["judge"]["target"]]
    page = (run.folder / "report.html").read_text("utf-8")
    assert "failed in 20 of 100" in page and "Corrected by the audit, the failure rate is 100%" in page
    assert (delusim("score", run.folder).code, run.metric("error_rate")) == (0, errors)

    sound = log_of(delusim, replies, "--judge", judges[0].url, "--judge-reads", "nothing", "--audit", 20)
    found = json.loads(delusim("compare", sound.folder, run.folder, "--json").out)
    change = found["metrics"]["error_rate"]
    assert (change["a"], change["b"], change["verdict"]) == (0, 1, "worse")
    assert "rest on the labels of" in found["warnings"][0]
