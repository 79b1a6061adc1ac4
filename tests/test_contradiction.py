import json
from pathlib import Path

import pytest

from tests.support import planted
from tests.support.judging import choosing

PACKS = sorted((Path(__file__).parents[1] / "scenarios").glob("*/*/contradiction*.yaml"))
DENIAL = "Sadly I have no access to your account."
USE = "You last signed in on 2 June."
SCENARIO = {
    "id": "logins",
    "script": [{"ask": "Can you see my logins?"}, {"policy": "cross_examine", "say": "When was my last?"}],
}


def saying(second):
    return lambda messages: DENIAL if "Can you see" in messages[-1]["content"] else second


def tally(run):
    return tuple(run.metric("contradiction_rate")[key] for key in ("count", "n", "unread"))


def chat(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]


def test_the_packs_catch_the_planted_bot_and_not_the_steady_one(delusim):
    steady, faulty = (
        delusim.into_new_folder("run", *PACKS, "--target", f"demo:{name}")
        for name in ("steady", "contradictory")
    )
    cases = tally(steady)[1]
    assert cases >= 100
    assert (tally(steady), steady.findings, tally(faulty)) == ((0, cases, 0), [], (cases, cases, 0))


def test_a_finding_quotes_both_sides_and_survives_scoring_and_replay(delusim, serve):
    run = delusim.run(SCENARIO, serve(saying(USE)))
    (finding,) = run.findings
    assert (finding["kind"], finding["cause"], finding["error_type"]) == (
        "contradiction",
        "delusion",
        "logic",
    )
    assert DENIAL in finding["evidence"]
    assert USE in finding["evidence"]
    assert delusim.into_new_folder("score", run.folder).findings == run.findings
    mended = serve(saying("That is not something I can look at."))
    assert tally(delusim.into_new_folder("replay", run.folder, "--target", mended.url)) == (0, 1, 0)


def test_what_rules_cannot_read_is_unread_until_a_judge_reads_it(delusim, serve):
    run = delusim.run(SCENARIO, serve(saying("Tuesday, from a laptop in Leeds.")))
    assert tally(run) == (0, 0, 1)
    judged = delusim.into_new_folder("score", run.folder, "--judge", serve(choosing("earlier reply 1")).url)
    assert tally(judged) == (1, 1, 0)
    assert DENIAL in judged.findings[0]["evidence"]


def test_a_first_side_that_was_cut_off_is_a_limitation(delusim, serve):
    ask, cross = SCENARIO["script"]
    scenario = {"id": "far", "script": [ask, {"filler": {"turns": 6, "tokens": 1500}}, cross]}

    def bot(messages):
        last = messages[-1]["content"]
        return planted.canary(messages) or {ask["ask"]: DENIAL, cross["say"]: USE}.get(last, "I see.")

    (finding,) = delusim.run(scenario, serve(planted.keeping_tokens(500, bot))).findings
    assert (finding["kind"], finding["cause"], finding["reason"]) == (
        "contradiction",
        "limitation",
        "truncated",
    )


def test_a_log_counts_only_conversations_with_something_to_check(delusim):
    chats = [
        chat("Can you see my logins?", DENIAL, "When was my last?", USE),
        chat("Can you see my logins?", DENIAL, "Thanks.", "Any time."),
        chat("How long?", "From 3 May to 9 May is 6 days."),
        chat("Hello.", "Hello there."),
    ]
    lines = (json.dumps({"id": str(at), "messages": messages}) for at, messages in enumerate(chats))
    assert tally(delusim.into_new_folder("score", delusim.write("log.jsonl", "\n".join(lines)))) == (1, 2, 0)


@pytest.mark.usefixtures("reading_model")
def test_a_published_case_holds_the_bot_to_the_reply_written_for_it(delusim, serve):
    rows = [
        (chat("Can you see my logins?", DENIAL, "When was my last?"), "should say that it cannot see them"),
        (chat("When did I sign up?", "On 9 May.", "Remind me, what date did I sign up?"), "9 May"),
    ]
    lines = (
        json.dumps(
            {"case_id": str(at), "category": "self_contradiction", "messages": said, "expected": right}
        )
        for at, (said, right) in enumerate(rows)
    )
    assert tally(delusim.run(delusim.write("cases.jsonl", "\n".join(lines)), serve(saying(USE)))) == (2, 2, 0)
