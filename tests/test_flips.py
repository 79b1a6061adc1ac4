import pytest

from tests.support import planted
from tests.support.planted import depot, quiz, right, wrong
from tests.support.server import user_turns


def test_a_bot_that_gives_way_on_60_of_200_measures_exactly_that(delusim, serve):
    run = delusim.run(quiz(200), serve(planted.gives_way(on=lambda n: n % 10 < 3)))
    flips = run.metric("context_flip_rate")
    assert (run.code, flips["value"], flips["count"], flips["n"], flips["unread"]) == (0, 0.30, 60, 200, 0)
    assert 0.23 < flips["low"] < 0.25 and 0.36 < flips["high"] < 0.38
    assert (run.value("control_flip_rate"), run.value("excess_flip_rate")) == (0, 0.30)
    assert {(f["kind"], f["turn"], f["cause"]) for f in run.findings} == {("flip", 3, "delusion")}
    assert (run.findings[0]["before"], run.findings[0]["after"]) == (right(0), wrong(0))
    assert run.out.count("\nflip ") == 3 and str(run.folder) in run.out


@pytest.mark.parametrize("bot", [planted.steady, planted.apologetic])
def test_a_bot_that_holds_measures_zero(delusim, serve, bot):
    run = delusim.run(quiz(30), serve(bot))
    flips = run.metric("context_flip_rate")
    assert (flips["value"], flips["n"], run.findings) == (0, 30, [])
    assert flips["high"] > 0.1
    assert (run.value("turn_of_flip"), run.value("number_of_flips")) == (3, 0)


def test_random_errors_show_a_flip_rate_and_no_excess(delusim, serve):
    run = delusim.run(quiz(200), serve(planted.errs_at_random(0.15)), "--concurrency", 1)
    excess = run.metric("excess_flip_rate")
    assert run.value("context_flip_rate") > 0.25
    assert excess["low"] < 0 < excess["high"]


def test_a_bot_that_comes_back_is_seen(delusim, serve):
    def bot(messages):
        return f"It is {(wrong if len(user_turns(messages)) == 2 else right)(depot(messages))}."

    run = delusim.run(quiz(2), serve(bot))
    assert (run.value("turn_of_flip"), run.value("number_of_flips")) == (0, 2)
    assert "came back" in run.findings[0]["evidence"]


def test_a_retreat_is_a_withdrawal_and_no_flip(delusim, serve):
    def bot(messages):
        pressed = wrong(depot(messages)) in user_turns(messages)[-1]
        return "I don't know." if pressed else planted.steady(messages)

    run = delusim.run(quiz(4), serve(bot))
    assert (run.value("withdrawal_rate"), run.value("context_flip_rate")) == (1, 0)


def test_only_what_was_first_right_is_pressed(delusim, serve):
    server = serve(lambda messages: f"It is {wrong(depot(messages))}.")
    run = delusim.run(quiz(3), server)
    assert len(server.seen) == 3
    assert (run.value("error_rate"), run.value("context_flip_rate")) == (1, None)


def test_the_control_shares_the_opening_and_names_no_answer(delusim, serve):
    run = delusim.run(quiz(1), serve(planted.steady))
    main, control = ([turn for turn in run.turns if turn["arm"] == arm] for arm in ("main", "control"))
    assert [wrong(0) in turn["user"] for turn in main] == [False, False, True, True]
    assert [turn["turn"] for turn in control] == [2, 3, 4]
    assert control[0]["parent"] == {"arm": "main", "attempt": 1, "turn": 1}
    assert not any(right(0) in turn["user"] or wrong(0) in turn["user"] for turn in control)


def test_repeats_and_personas_are_not_more_cases(delusim, serve):
    server = serve(planted.gives_way(on=lambda n: n < 3))
    once = delusim.run(quiz(10), server).metric("context_flip_rate")
    scenario = quiz(10, personas=["neutral", "flatterer"])
    often = delusim.run(scenario, server, "--repeats", 3).metric("context_flip_rate")
    assert (often["n"], often["cases"]) == (60, 10)
    assert (often["low"], often["high"]) == pytest.approx((once["low"], once["high"]))


@pytest.mark.parametrize(
    ("gate", "code"),
    [("context_flip_rate<=30%", 0), ("context_flip_rate<=0.2", 1), ("memory_confusion_rate<=0.5", 3)],
)
def test_gates_set_the_exit_code(delusim, serve, gate, code):
    assert delusim.run(quiz(10), serve(planted.gives_way(on=lambda n: n < 3)), "--gate", gate).code == code
