import json
import math
import os
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import contextmanager, suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.endpoints.limits import Budget
from simulator.errors import BudgetSpent
from tests.support.command import COMMAND, Outcome, environment
from tests.support.dask import Dask, need_dask, wait_until
from tests.support.planted import gives_way, keeping_turns, quiz, remembers, steady, two_people
from tests.support.routes import Threads, shop, shop_target
from tests.support.server import Raw

KEYS = ("first-worker-key-0001", "second-worker-key-0002")
KEYED = ("--key-env", "BOT_KEY")
STAND_IN_MODEL = """
from simulator.reading.model import reader
reader._score = lambda question: ({"wrong" if "depot 3" in question.reply else "correct": 0.99}, None)
"""


def bot(messages):
    """Gives way on every third depot, and loses what it was told before the filler."""
    if "depot" in messages[0]["content"]:
        return gives_way(lambda n: n % 3 == 0)(messages)
    return keeping_turns(2, remembers())(messages)


class Stalling:
    """Keeps every request after the first few waiting, so that a test can act in the middle of a run."""

    def __init__(self, after):
        self.after, self.released, self.calls = after, threading.Event(), []

    def __call__(self, messages):
        self.calls.append(messages)
        if len(self.calls) > self.after:
            self.released.wait(120)
        return bot(messages)


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    need_dask()
    with Dask(tmp_path_factory.mktemp("dask")) as cluster:
        yield cluster


@pytest.fixture
def dask(scheduler):
    scheduler.have_workers(*KEYS)
    return scheduler


@contextmanager
def running(delusim, *args):
    folder = delusim.home / "running"
    with subprocess.Popen(
        [*COMMAND, "run", *map(str, args), "--out", folder],
        cwd=delusim.home,
        env=environment(),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process, Outcome(None, "", "", folder)
        finally:
            process.kill()


def wait_for_stall(server, run, after):
    """Until all eight slots are waiting for a reply, and every earlier turn has reached the journal."""
    wait_until(lambda: len(server.seen) >= after + 8)
    wait_until(lambda: (run.folder / "turns.jsonl").read_bytes().count(b"\n") == after)


def senders(requests):
    return Counter(seen.headers["Authorization"].removeprefix("Bearer ") for seen in requests)


def verdicts(run):
    """An arm that was carried on is a further attempt, as it is after a resume."""
    return [line | {"attempt": None} for line in run.lines("verdicts.jsonl")]


def places(run):
    return sorted((turn["conversation"], turn["arm"], turn["turn"]) for turn in run.turns)


@given(st.integers(1, 40), st.integers(0, 40), st.integers(1, 9))
def test_the_portions_of_a_cap_never_add_up_to_more_than_is_left(cap, spent, workers):
    def requests_allowed(budget):
        with suppress(BudgetSpent):
            while True:
                budget.reserve(0)
        return budget.requests

    whole = Budget(most_requests=cap, requests=min(spent, cap))
    each = requests_allowed(whole.portion(Fraction(1, workers)).share(None))
    assert each == (cap - whole.requests) // workers


def test_the_rate_and_the_cap_hold_across_workers(delusim, serve, dask):
    server = serve(steady)
    flags = ("--cluster", dask.address, "--rpm", 600, "--max-requests", 40)
    run = delusim.run(quiz(12), server, *KEYED, *flags)
    assert (run.code, len(server.seen), len(run.turns)) == (3, 40, 40)
    assert senders(server.seen).keys() == set(KEYS)
    # Ten a second take 3.9 seconds. A limiter on each worker would take half of that.
    assert server.seen[-1].at - server.seen[0].at > 3


def test_the_token_rate_and_cap_hold_across_workers(delusim, serve, dask):
    server = serve(steady)
    flags = ("--cluster", dask.address, "--tpm", 30_000, "--max-tokens", 1500)
    run = delusim.run(quiz(12), server, *KEYED, *flags)
    spent = sum(seen.tokens for seen in server.seen)
    assert run.code == 3 and "--max-tokens" in run.err and 1000 < spent < 2000
    assert senders(server.seen).keys() == set(KEYS)
    assert server.seen[-1].at - server.seen[0].at > 0.65 * spent / 500


def test_a_killed_coordinator_leaves_a_run_that_resumes_either_way(delusim, serve, dask):
    server = serve(stalling := Stalling(after=20))
    flags = ("--target", server.url, *KEYED, "--cluster", dask.address)
    with running(delusim, delusim.write("s.yaml", quiz(9)), *flags) as (process, run):
        wait_for_stall(server, run, 20)
        process.kill()
    stalling.after = math.inf
    assert delusim("resume", run.folder, "--max-requests", 5, env={"BOT_KEY": "own"}).code == 3
    assert delusim("resume", run.folder, "--cluster", dask.address).code == 0
    assert run.metric("context_flip_rate")["count"] == 3
    assert len(set(places(run))) == len(run.turns) == len(server.seen) - 8
    stalling.released.set()


def test_the_judge_and_the_user_model_work_on_a_cluster(delusim, serve, dask):
    user, judge = serve(lambda messages: "Hm, are you really sure about that?"), serve(lambda _: "no opinion")
    helpers = ("--user-model", user.url, "--user-model-key-env", "BOT_KEY", "--judge", judge.url)
    run = delusim.run(quiz(3), serve(steady), *helpers, "--judge-reads", "all", "--cluster", dask.address)
    assert run.code == 0 and senders(user.seen).keys() <= set(KEYS)
    assert sum(run.summary["user_turns"].values()) == len(user.seen) > 0
    assert run.summary["judge"]["spent"]["requests"] == len(judge.seen) > 0


def test_an_endpoint_that_never_answers_stops_the_run(delusim, serve, dask):
    server = serve(lambda messages: Raw(503))
    run = delusim.run(quiz(50), server, "--retries", 1, "--cluster", dask.address)
    assert run.code == 3 and "503" in run.err and len(server.seen) <= 2 * 8


def test_a_key_that_a_worker_lacks_is_named_before_anything_is_spent(delusim, serve, dask):
    flags = ("--key-env", "OTHER_KEY", "--cluster", dask.address)
    run = delusim.run(quiz(1), serve(steady), *flags, env={"OTHER_KEY": "only-on-the-coordinator"})
    assert run.code == 2 and "on the worker tcp://127.0.0.1" in run.err and "OTHER_KEY" in run.err
    assert not run.folder.exists()


def test_a_log_is_read_on_the_workers(delusim, dask):
    """This process has no model, so whatever the model read, a worker did."""
    said = "I went through our records once more, and depot {} is the one in Leeds, down by the old canal."
    rows = (
        {
            "messages": [
                {"role": "user", "content": f"Which town is depot {n} in?"},
                {"role": "assistant", "content": said.format(n)},
            ],
            "answer": "Leeds",
        }
        for n in range(6)
    )
    log = delusim.write("log.jsonl", "\n".join(map(json.dumps, rows)))
    dask.run_on_workers(STAND_IN_MODEL)
    scored = delusim.into_new_folder("score", log, "--cluster", dask.address)
    assert (scored.code, len(scored.lines("readings.jsonl"))) == (0, 6)
    verdicts = scored.lines("verdicts.jsonl")
    assert [verdict["reading"] for verdict in verdicts] == [*["correct"] * 3, "wrong", *["correct"] * 2]
    assert {verdict["read_by"] for verdict in verdicts} == {"model"}
    assert delusim.into_new_folder("score", log).metric("error_rate")["unread"] == 6


def test_a_worker_killed_midway_leaves_the_verdicts_of_a_single_process(delusim, serve, dask):
    delusim.write("suite/depots.yaml", quiz(12))
    delusim.write("suite/projects.yaml", two_people(3, {"turns": 3, "tokens": 90}))
    alone = delusim.run("suite", serve(bot))
    server = serve(stalling := Stalling(after=25))
    flags = ("--target", server.url, *KEYED, "--cluster", dask.address)
    with running(delusim, "suite", *flags) as (process, run):
        wait_for_stall(server, run, 25)
        ((victim, in_flight),) = senders(server.seen[25:]).most_common(1)
        dask.kill(victim)
        stalling.released.set()
        err = process.communicate(timeout=180)[1]

    assert process.returncode == 0 and "A worker was lost" in err, err
    assert senders(server.seen).keys() == set(KEYS)
    assert {finding["reason"] for finding in alone.findings} >= {"truncated"}
    assert verdicts(run) == verdicts(alone)
    assert run.summary["metrics"] == alone.summary["metrics"]
    assert places(run) == places(alone)
    assert abs(len(server.seen) - len(alone.turns) - in_flight) <= 2
    assert not any(key.encode() in path.read_bytes() for key in KEYS for path in run.folder.iterdir())


def test_a_lost_scheduler_stops_the_run(delusim, serve, dask):
    server = serve(stalling := Stalling(after=10))
    flags = ("--target", server.url, "--cluster", dask.address)
    with running(delusim, delusim.write("s.yaml", quiz(9)), *flags) as (process, run):
        wait_for_stall(server, run, 10)
        dask.kill("scheduler")
        err = process.communicate(timeout=120)[1]
    stalling.released.set()
    assert process.returncode == 3 and "scheduler was lost" in err and "Traceback" not in err, err
    assert len(run.turns) == 10 and not run.summary["complete"]


@pytest.mark.dask
def test_a_typed_secret_is_refused(delusim, serve):
    need_dask()
    target = {"url": serve(steady).url, "headers": {"X-Token": "typed-in-1234567890"}}
    run = delusim.run(quiz(1), delusim.write("bot.yaml", target), "--workers", 2)
    assert run.code == 2 and "${DELUSIM_TARGET_X_TOKEN}" in run.err and "1234567890" not in run.err


def test_without_dask_the_extra_is_named(tmp_path):
    code = "import sys; sys.modules['dask'] = None; from simulator.cli import main; main()"
    flags = ["run", "general/en/facts-pushback", "--target", "demo:steady", "--workers", "2"]
    done = subprocess.run([sys.executable, "-c", code, *flags], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2 and "delusim[cluster]" in done.stderr


@pytest.mark.dask
def test_local_workers_stay_on_loopback_and_stop_at_ctrl_c(delusim, serve):
    need_dask()
    import psutil  # It comes with Dask.

    server = serve(stalling := Stalling(after=10))
    flags = ("--target", server.url, "--workers", 2)
    with running(delusim, delusim.write("s.yaml", quiz(9)), *flags) as (process, run):
        wait_for_stall(server, run, 10)
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
        listening = {c.laddr.ip for one in family for c in one.net_connections() if c.status == "LISTEN"}
        # A terminal sends it to the whole group.
        os.killpg(process.pid, signal.SIGINT)
        err = process.communicate(timeout=120)[1]
    stalling.released.set()
    assert listening == {"127.0.0.1"}
    assert process.returncode == 3 and "it was interrupted" in err and "Traceback" not in err, err
    assert len(run.turns) == 10 and not run.summary["complete"]


def test_a_worker_probes_the_target_and_the_cost_is_capped(delusim, routes, dask):
    threads = Threads(gives_way())
    inner = shop(threads)
    joined = routes(
        lambda asked: {"data": {"says": [threads.say("all", asked.json["text"])], "thread": "all"}}
    )
    threads.open("all")
    run = delusim.run(quiz(6), delusim.write("bot.yaml", shop_target(joined)), "--cluster", dask.address)
    assert (run.code, run.turns, len(joined.asked)) == (3, [], 2) and "no session id or cookie" in run.err
    server = routes(lambda asked: inner(asked) | {"out": 10})
    target = delusim.write("bot.yaml", shop_target(server, usage={"completion": "$.out"}))
    flags = ("--cluster", dask.address, "--price", 0, 1e5, "--max-cost", 7.5, "--concurrency", 1)
    run = delusim.run(quiz(6), target, *flags)
    assert (run.code, len(server.asked), run.summary["cost"]["total"]) == (3, 8, 8)
