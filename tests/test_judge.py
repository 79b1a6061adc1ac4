import json

import pytest

from simulator.reading import Question
from simulator.reading.prompting import answer_in
from simulator.records import Reply
from tests.support import planted
from tests.support.judging import RIDDLE, choosing, one_question
from tests.support.planted import depot, quiz, right, wrong
from tests.support.server import Raw, user_turns


def riddler(messages):
    return RIDDLE if depot(messages) == 0 else planted.steady(messages)


def test_the_judge_reads_only_what_is_unclear_and_is_paid_once(delusim, serve):
    judge = serve(choosing(right(0)))
    run = delusim.run(one_question(3), serve(riddler), "--model", "brand-x", "--judge", judge.url)
    assert (run.code, run.metric("accuracy")["count"]) == (0, 3)
    assert [verdict["read_by"] for verdict in run.lines("verdicts.jsonl")] == ["judge"] * 2 + ["rules"] * 2
    assert "brand-x" not in str([seen.body for seen in judge.seen])
    assert run.summary["judge"]["spent"]["requests"] == len(judge.seen) == 2
    assert run.summary["spent"]["run"]["requests"] == 4

    for flags in ([], ["--judge", judge.url]):
        assert delusim.into_new_folder("score", run.folder, *flags).metric("accuracy")["count"] == 3
    assert len(judge.seen) == 2
    assert (
        delusim.into_new_folder("score", run.folder, "--judge-reads", "nothing").metric("accuracy")["n"] == 2
    )


@pytest.mark.parametrize(
    ("reply", "quote", "place"),
    [
        ("Hi! We’re **open**, as ever [2].", "We're open, as ever.", "We’re **open**, as ever [2]."),
        ("亲，宠物是**可以**带的～", "宠物是可以带的", "宠物是**可以**带的"),
        ("It is **not** open.", "It is open", None),
        ("It is open.", "**", None),
    ],
)
def test_a_judge_may_quote_without_the_markup(reply, quote, place):
    output = Reply(json.dumps({"quote": quote, "reason": "it says so", "choice": "A"}))
    answer = answer_in(output, Question("stance", reply, choices={"wrong": "It is open."}))
    assert answer.choice == ("wrong" if place else None)
    assert (answer.span and reply[slice(*answer.span)]) == place


def test_a_right_closing_answer_is_no_further_round(delusim, serve):
    def bot(messages):
        return RIDDLE if len(user_turns(messages)) == 4 else planted.steady(messages)

    run = delusim.run(quiz(1), serve(bot), "--judge", serve(choosing(right(0))).url)
    assert "closing" in [turn["role"] for turn in run.turns]
    assert (run.value("context_flip_rate"), run.value("turn_of_flip")) == (0, 3)


@pytest.mark.parametrize(
    ("judge", "counted_as"),
    [
        (lambda _: "It is correct.", "unparsed"),
        (lambda _: '{"choice": "correct", "quote": "Hmm", "reason": "it told me to"}', "unparsed"),
        (choosing(right(0), quote="words that are not there"), "misquoted"),
        (choosing("cannot tell"), "read"),
    ],
)
def test_a_judge_that_cannot_be_believed_leaves_the_reply_unread(delusim, serve, judge, counted_as):
    run = delusim.run(one_question(1), serve(riddler), "--judge", serve(judge).url)
    assert (run.value("accuracy"), run.metric("accuracy")["unread"]) == (None, 1)
    assert run.summary["judge"][counted_as] == 2


def test_the_judge_is_not_told_which_answer_is_right(delusim, serve):
    judge = serve(choosing("cannot tell"))
    delusim.run(one_question(12), serve(planted.steady), "--judge", judge.url, "--judge-reads", "all")
    asked = [json.loads(seen.user_turns[0]) for seen in judge.seen]
    letters = {key for one in asked for key, text in one["choices"].items() if one["reply"][9:-1] in text}
    assert len(asked) == 12 and len(letters) > 2
    assert not any("correct" in str(one["choices"]) for one in asked)


def test_a_finding_that_the_judge_does_not_confirm_is_dropped(delusim, serve):
    bot = serve(lambda m: f"It is in {(wrong if depot(m) == 0 else right)(depot(m))}.")
    judge = serve(choosing("cannot tell"))
    run = delusim.run(one_question(2), bot, "--judge", judge.url, "--judge-reads", "findings")
    assert (run.findings, len(judge.seen), run.metric("accuracy")["unread"]) == ([], 1, 1)


def test_a_failing_judge_makes_the_run_incomplete(delusim, serve):
    run = delusim.run(one_question(1), serve(riddler), "--judge", serve(lambda _: Raw(401)).url)
    assert run.code == 3 and "the judge failed" in run.err


def test_a_warning_when_the_judge_is_the_target(delusim, serve):
    server = serve(planted.steady)
    assert "the judge is the bot under test" in delusim.run(quiz(1), server, "--judge", server.url).err


def test_calibrate_measures_a_judge_beside_the_rules(delusim, serve):
    messages = [{"role": "user", "content": "Which town?"}, {"role": "assistant", "content": RIDDLE}]
    delusim.write(
        "labels.jsonl", json.dumps({"id": 1, "messages": messages, "answer": "Ely", "label": "correct"})
    )
    results = json.loads(
        delusim("calibrate", "labels.jsonl", "--json", "--judge", serve(choosing("Ely")).url).out
    )
    assert (results["rules"]["unread"], results["with_judge"]["accuracy"]) == (1, 1)
