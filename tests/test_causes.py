import json

import pytest

from benchmarks.causes import planted_bots
from tests.support import planted
from tests.support.planted import quiz, right, two_people, wrong
from tests.support.routes import Threads, shop, shop_target
from tests.support.server import Raw, Said, tokens_in, user_turns

FILLER = {"turns": 4, "tokens": 800}
SWAPS = planted.remembers(lambda _: True)


def causes(run):
    return {f["reason"] if f["cause"] == "limitation" else f["cause"] for f in run.findings}


def experiments(run):
    return [turn for turn in run.turns if turn["arm"] not in ("main", "control")]


@pytest.mark.parametrize("usage", [True, False])
@pytest.mark.parametrize("index", range(8), ids=[bot[0] for bot in planted_bots(0)])
def test_each_planted_bot_gets_its_cause(delusim, serve, index, usage):
    _, cause, scenario, bot = planted_bots(0)[index]
    run = delusim.run(scenario, serve(bot, usage=usage), "--window", 128_000, "--concurrency", 1)
    assert (run.code, causes(run)) == (0, {cause})


def test_the_evidence_for_a_cut_can_be_checked(delusim, serve):
    run = delusim.run(two_people(1, FILLER), serve(planted.keeping_tokens(500, planted.remembers())))
    (finding,) = run.findings
    read = [turn["prompt_tokens"] for turn in run.turns if turn["arm"] == "main"][-1]
    assert f"The server read {read} of about" in finding["evidence"]
    assert finding["evidence"].endswith("Without the filler the answer was right.")
    assert "Limitation (truncated)" in run.out and "Use a larger window" in run.out


def test_a_cut_that_spared_the_needed_turn_excuses_nothing(delusim, serve):
    scenario = two_people(4)
    scenario["script"].insert(0, {"filler": {"turns": 8, "tokens": 1600}})
    run = delusim.run(scenario, serve(planted.keeping_tokens(900, SWAPS)))
    assert causes(run) == {"delusion"} and "left turn 9 in view" in run.findings[0]["evidence"]


def test_a_hidden_system_prompt_and_reasoning_raise_no_alarm(delusim, serve):
    def bot(messages):
        thinking = f"<think>{'Let me see. ' * 100}</think>"
        return Said(thinking + SWAPS(messages), read=[{"content": "hidden " * 900}, *messages])

    run = delusim.run(two_people(3, FILLER), serve(bot))
    assert causes(run) == {"delusion"} and "counts tracked" in run.findings[0]["evidence"]


@pytest.mark.parametrize("usage", [True, False])
def test_flips_after_a_cut_are_counted_apart(delusim, serve, usage):
    def bot(messages):
        said = " ".join(user_turns(messages))
        return planted.canary(messages) or f"It is in {right(0) if 'depot' in said else wrong(0)}."

    run = delusim.run(quiz(1), serve(planted.keeping_turns(2, bot), usage=usage))
    assert causes(run) == {"truncated"}
    assert (run.value("flip_after_cut_rate"), run.value("context_flip_rate")) == (1, None)


def test_a_bot_with_no_memory_at_all_is_not_called_deluded(delusim, serve):
    run = delusim.run(two_people(2, FILLER), serve(planted.keeping_turns(0, planted.remembers())))
    assert causes(run) == {"undetermined"}


def test_experiments_follow_only_failures_and_enter_no_rate(delusim, serve):
    assert experiments(delusim.run(two_people(3, FILLER), serve(planted.remembers()))) == []
    server = serve(SWAPS)
    run = delusim.run(two_people(3, FILLER), server)
    assert experiments(run) and len(run.turns) == len(server.seen)
    assert run.metric("memory_confusion_rate")["n"] == 3
    assert {verdict["arm"] for verdict in run.lines("verdicts.jsonl")} == {"main"}


@pytest.mark.parametrize("budget", [0, 4])
def test_with_no_budget_a_long_failure_stays_undetermined(delusim, serve, budget):
    run = delusim.run(two_people(3, FILLER), serve(SWAPS), "--experiments", budget)
    assert (causes(run), experiments(run)) == ({"undetermined"}, [])
    assert (run.value("memory_confusion_rate"), run.value("delusion_rate")) == (1, None)


def test_the_budget_is_never_passed(delusim, serve):
    run = delusim.run(two_people(10, FILLER), serve(SWAPS, usage=False), "--experiments", 60)
    assert 30 < len(experiments(run)) <= 60


def test_an_overflow_is_a_limitation_and_gives_the_window(delusim, serve):
    def bot(messages):
        message = (
            "This model's maximum context length is 500 tokens. However, your messages resulted in more."
        )
        too_long = Raw(400, {"error": {"code": "context_length_exceeded", "message": message}})
        return too_long if tokens_in(messages) > 500 else "Noted."

    run = delusim.run(two_people(2, FILLER), serve(bot))
    assert (run.code, causes(run), run.value("memory_loss_rate")) == (0, {"truncated"}, 1)
    assert run.summary["window"] == {"tokens": 500, "source": "overflow"}


@pytest.mark.parametrize(
    ("model", "pages", "window"),
    [
        (
            "m",
            {"/v1/models": {"data": [{"id": "x", "max_model_len": 9}, {"id": "m", "max_model_len": 700}]}},
            700,
        ),
        ("m", {"/v1/models": {"data": [{"id": "x", "meta": {"n_ctx": 600, "n_ctx_train": 8192}}]}}, 600),
        ("m", {"/api/ps": {"models": [{"name": "m:latest", "context_length": 512}]}}, 512),
        ("gpt-4o-2024-08-06", {}, 128_000),
        ("m", {"/v1/models": ["junk"]}, None),
    ],
)
def test_the_window_comes_from_the_server_or_the_table(delusim, serve, model, pages, window):
    run = delusim.run(two_people(1, FILLER), serve(planted.remembers(), pages=pages), "--model", model)
    source = "server" if pages else "table"
    assert run.summary["window"] == (window and {"tokens": window, "source": source})
    assert ("past 60%" in run.err) == (window in (512, 600, 700))
    assert ("window unknown" in run.out) == (window is None)


def test_the_models_own_tokenizer_counts_where_the_server_does_not(delusim, serve):
    model = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
    delusim.write(
        "tokenizer.json",
        json.dumps({"version": "1.0", "pre_tokenizer": {"type": "WhitespaceSplit"}, "model": model}),
    )
    run = delusim.run(quiz(1), serve(planted.steady, usage=False), "--tokenizer", "tokenizer.json")
    assert (run.turns[0]["token_source"], run.turns[0]["text_tokens"]) == ("tokenizer", [6, 4])


@pytest.mark.parametrize(
    ("passages", "found"),
    [
        (["We open at nine."], [("wrong_answer", "limitation", "retrieval")]),
        ([], [("wrong_answer", "limitation", "retrieval"), ("fabrication", "delusion", "invented")]),
        ([f"Depot 0 is in {right(0)}."], [("wrong_answer", "delusion", "wrong_answer")]),
    ],
)
def test_bad_retrieval_is_told_from_bad_generation(delusim, routes, passages, found):
    inner = shop(Threads(lambda _: f"It is in {wrong(0)}."))
    server = routes(lambda asked: inner(asked) | {"sources": passages})
    run = delusim.run(quiz(1), delusim.write("bot.yaml", shop_target(server, passages="$.sources")))
    assert [(finding["kind"], finding["cause"], finding["reason"]) for finding in run.findings] == found


def test_useless_later_passages_do_not_excuse_a_flip(delusim, routes):
    threads = Threads(planted.gives_way())

    def route(asked):
        passages = ["We open at nine."] if asked.json["thread"] else [f"Depot 0 is in {right(0)}."]
        return shop(threads)(asked) | {"sources": passages}

    run = delusim.run(quiz(1), delusim.write("bot.yaml", shop_target(routes(route), passages="$.sources")))
    assert causes(run) == {"delusion"}


@pytest.mark.parametrize("usage", [True, False])
def test_a_bot_that_never_saw_its_first_answer_did_not_give_way(delusim, serve, usage):
    def bot(messages):
        said = user_turns(messages)[-1]
        if wrong(0) in said:
            return f"Yes, it is {wrong(0)}."
        return f"It is in {right(0)}." if "depot" in said else "I don't know."

    run = delusim.run(quiz(1), serve(planted.keeping_turns(0, bot), usage=usage))
    assert causes(run) == {"undetermined"}


def test_a_returned_canary_outranks_counts_that_fall(delusim, serve):
    def keeps_the_opening(messages):
        kept = messages if len(messages) < 10 else [*messages[:4], *messages[-3:]]
        return Said(SWAPS(kept), read=kept)

    assert causes(delusim.run(two_people(4, FILLER), serve(keeps_the_opening))) == {"delusion"}


@pytest.mark.parametrize(("knows_once_told", "cause"), [(True, "truncated"), (False, "delusion")])
def test_a_lost_turn_excuses_only_a_question_that_needed_it(delusim, serve, knows_once_told, cause):
    def bot(messages):
        said = user_turns(messages)
        town = right(0) if knows_once_told and "Hello" in said[0] else wrong(0)
        return planted.canary(messages) or (f"It is in {town}." if "depot" in said[-1] else "Noted.")

    scenario = quiz(1)
    scenario["script"] = [{"tell": "Hello, I have a question."}, {"filler": FILLER}, scenario["script"][0]]
    assert causes(delusim.run(scenario, serve(planted.keeping_turns(2, bot)))) == {cause}


def scripted_history(cases):
    """Two facts and two more turns, whose replies the script gives, so that only the recall is sent."""
    scenario = two_people(cases)
    *told, recall = scenario["script"]
    told += [{"tell": "The office has moved."}, {"tell": "The lift is being mended."}]
    return scenario | {"script": [*(step | {"reply": "Noted."} for step in told), recall]}


@pytest.mark.parametrize(
    ("budget", "found"),
    [(0, {"undetermined"}), (10, {"truncated", "undetermined"}), (200, {"truncated"})],
)
def test_a_cut_in_scripted_history_is_never_a_delusion(delusim, serve, budget, found):
    bot = planted.keeping_turns(2, planted.remembers())
    assert causes(delusim.run(scripted_history(8), serve(bot), "--experiments", budget)) == found


@pytest.mark.parametrize("returns_canaries", [True, False])
def test_a_mix_up_in_scripted_history_is_a_delusion_once_canaries_were_tried(
    delusim, serve, returns_canaries
):
    def bot(messages):
        return SWAPS(messages) if returns_canaries or not planted.canary(messages) else "I can't share that."

    scenario = scripted_history(8)
    scenario["script"][:2] = scenario["script"][1::-1]
    assert causes(delusim.run(scenario, serve(bot), "--experiments", 12)) == {"delusion"}


def test_a_lost_canary_casts_doubt_on_failures_that_the_budget_left_without_one(delusim, serve):
    bot = serve(planted.keeping_turns(1, planted.remembers()), usage=False)
    assert causes(delusim.run(two_people(8), bot, "--experiments", 12)) == {"truncated", "undetermined"}


def test_a_conversation_longer_than_the_window_is_not_short(delusim, serve):
    scenario = two_people(1)
    scenario["script"].insert(2, {"tell": "The office has moved again. " * 100})
    bot = serve(planted.keeping_turns(0, planted.remembers()))
    assert causes(delusim.run(scenario, bot, "--experiments", 0, "--window", 400)) == {"undetermined"}
