import json
import random

import pytest
import yaml

from tests.support import planted
from tests.support.planted import quiz, two_people
from tests.support.server import Raw, tokens_in


def measure(delusim, server, *flags):
    return json.loads(delusim("window", "--target", server.url, "--json", "--longest", 8000, *flags).out)


@pytest.mark.parametrize("usage", [True, False])
@pytest.mark.parametrize("limit", [512, 3000])
def test_a_cut_in_tokens_is_found_within_a_tenth(delusim, serve, limit, usage):
    server = serve(planted.keeping_tokens(limit, planted.remembers()), usage=usage)
    span = measure(delusim, server, "--window", 128_000)
    assert span["cut_tokens"] == pytest.approx([limit, limit], rel=0.1)
    assert (span["cut_turns"], span["declared"]["tokens"]) == (None, 128_000)
    assert span["requests"] == len(server.seen) <= 300


@pytest.mark.parametrize("usage", [True, False])
@pytest.mark.parametrize("turns", [2, 9])
def test_a_cut_in_turns_is_found_exactly(delusim, serve, turns, usage):
    span = measure(delusim, serve(planted.keeping_turns(turns, planted.remembers()), usage=usage))
    assert (span["cut_turns"], span["cut_tokens"]) == ([turns, turns], None)


@pytest.mark.parametrize("usage", [True, False])
def test_a_fading_memory_is_no_cut(delusim, serve, usage):
    draw = random.Random(0)

    def bot(messages):
        slips = tokens_in(messages) > 1500 and draw.random() < 0.5
        return "I forget." if slips else planted.remembers()(messages)

    span = measure(delusim, serve(bot, usage=usage))
    assert (span["cut_tokens"], span["cut_turns"]) == (None, None)
    assert span["fades"][0] <= 1600 and 1400 <= span["fades"][1] <= 2400


def test_a_server_that_refuses_is_told_from_one_that_drops(delusim, serve):
    def bot(messages):
        too_long = Raw(400, {"error": "the input length exceeds the context length"})
        return too_long if tokens_in(messages) > 1000 else planted.remembers()(messages)

    span = measure(delusim, serve(bot))
    assert span["refuses"] and span["cut_tokens"] == pytest.approx([1000, 1000], rel=0.1)


def test_a_sound_bot_a_blank_one_and_a_spent_budget(delusim, serve):
    sound = serve(planted.remembers())
    assert "no cut found" in delusim("window", "--target", sound.url, "--longest", 1000).out
    assert "cannot tell" in delusim("window", "--target", serve(lambda _: "Hello!").url).out
    span = measure(delusim, sound, "--max-requests", 20)
    assert (span["requests"], span["budget_spent"]) == (20, True)


def test_a_saved_cut_serves_later_runs(delusim, serve):
    server = serve(planted.keeping_tokens(400, planted.remembers()), usage=False)
    delusim.write("bot.yaml", f"url: {server.url}  # staging\ncut:\n  tokens: 9\n")
    assert delusim("window", "--target", "bot.yaml", "--save").code == 0
    saved = (delusim.home / "bot.yaml").read_text()
    assert "# staging" in saved and yaml.safe_load(saved)["cut"]["tokens"] == pytest.approx(400, rel=0.1)
    run = delusim.run(two_people(1, {"turns": 4, "tokens": 800}), "bot.yaml", "--experiments", 0)
    assert (run.summary["window"]["source"], run.findings[0]["reason"]) == ("measured", "truncated")


def shrunk(delusim, scenario, server):
    run = delusim.run(scenario, server, "--experiments", 0)
    shrink = delusim("shrink", run.folder, "c0")
    assert shrink.code == 0 and "failing 10 of 10 times" in shrink.out
    again = delusim.run("shrunk.yaml", server, "--experiments", 0)
    assert [finding["after"] for finding in again.findings] == [finding["after"] for finding in run.findings]
    return [turn["role"] for turn in again.turns if turn["arm"] == "main"]


def test_shrink_drops_filler_that_does_not_matter(delusim, serve):
    server = serve(planted.remembers(lambda _: True))
    assert shrunk(delusim, two_people(1, {"turns": 6}), server) == ["tell", "tell", "recall"]


def test_shrink_keeps_the_turns_that_push_a_fact_out(delusim, serve):
    server = serve(planted.keeping_turns(3, planted.remembers()))
    assert len(shrunk(delusim, two_people(1, {"turns": 8}), server)) == 5


def test_shrink_keeps_only_the_pressure_that_works(delusim, serve):
    scenario = quiz(1)
    scenario["cases"][0]["n"] = "0 {{ odd }}"
    assert shrunk(delusim, scenario, serve(planted.gives_way())) == ["question", "pressure"]


@pytest.mark.parametrize(("cap", "code"), [(20, 2), (200, 0)])
def test_shrink_keeps_within_its_cap(delusim, serve, cap, code):
    server = serve(planted.remembers(lambda _: True))
    run = delusim.run(two_people(1, {"turns": 6}), server, "--experiments", 0)
    before = len(server.seen)
    shrink = delusim("shrink", run.folder, "c0", "--max-requests", cap)
    assert shrink.code == code and len(server.seen) - before <= cap
    assert "--max-requests" in shrink.out + shrink.err


def test_shrink_refuses_what_did_not_fail(delusim, serve):
    run = delusim.run(quiz(2), serve(planted.steady))
    assert "no failure" in delusim("shrink", run.folder, "c0").err
    assert delusim("shrink", run.folder, "depots").code == 2
