import json

import click
import pytest
from click.testing import CliRunner

from simulator.cli import Commands, main
from tests.support.manual import examples

ASK = {"id": "x", "script": [{"ask": "What is the capital of Australia?", "answer": "Canberra"}]}


def settings(run):
    return json.loads((run.folder / "manifest.json").read_bytes())["settings"]


def test_flags_override_the_file_and_a_run_keeps_its_own_settings(delusim):
    keys = {"paths": delusim.write("s.yaml", ASK), "target": "demo:steady", "seed": 4, "concurrency": 2}
    delusim.write("delusim.yaml", keys | {"gate": "accuracy >= 50%"})
    run = delusim.into_new_folder("run", "--concurrency", 3)
    stored = settings(run)
    assert (run.code, stored["seed"], stored["concurrency"], stored["gates"]) == (
        0,
        4,
        3,
        ["accuracy >= 50%"],
    )
    assert "Using delusim.yaml for paths, target, seed, gate." in run.err
    delusim.write("delusim.yaml", keys | {"gate": "accuracy<=0", "window": 9})
    for command in ("resume", "score"):
        again = delusim(command, run.folder)
        assert (again.code, settings(run)) == (0, stored) and "Not using delusim.yaml" in again.err


def test_a_key_and_a_model_stay_with_their_target(delusim, serve):
    own, other = serve(lambda _: "Canberra"), serve(lambda _: "Canberra")
    delusim.write("delusim.yaml", {"target": own.url, "model": "ours", "key-env": "OUR_KEY"})
    runs = [delusim.run(ASK, server, env={"OUR_KEY": "sesame-1234"}) for server in (own, other)]
    assert (own.seen[0].headers["Authorization"], own.seen[0].body["model"]) == ("Bearer sesame-1234", "ours")
    assert other.seen and not any("sesame" in str(seen) or "ours" in str(seen) for seen in other.seen)
    assert "Not using `key-env`" in runs[1].err


@pytest.fixture
def taken(tmp_path, monkeypatch):
    """What the real `run` flags come to, under a file."""
    monkeypatch.chdir(tmp_path)

    def take(text, *args, name="run"):
        flags = {}
        params = [*main.commands[name].params, click.Option(["--added-later"], type=int)]
        command = click.Command(name, params=params, callback=lambda **given: flags.update(given))
        (tmp_path / "delusim.yaml").write_text(text, encoding="utf-8")
        done = CliRunner().invoke(Commands("delusim", {"All": [command]}), [name, "general", *args])
        return flags or done.stderr

    return take


def test_every_shape_of_flag_is_a_key(taken):
    flags = taken("target: demo:steady\nadded-later: 7\nprice: [1, 2.5]\nstream: yes\nhandoff: one moment\n")
    assert (flags["added_later"], flags["price"], flags["stream"]) == (7, (1, 2.5), True)
    assert taken("target: demo:steady\ncolumn: {question: Title}\n")["columns"] == ("question=Title",)
    assert flags["handoff_phrases"] == ("one moment",)
    assert taken("# Nothing yet.\n", "--target", "demo:steady")["seed"] is None
    assert taken(*examples("docs/start.md", "yaml"))["gates"] == ("context_flip_rate<=5%",)


def test_runs_and_loads_each_take_their_own_gates(taken):
    gates = ("accuracy>=90%", "control_flip_rate<=5%", "latency_p95[users=8]<=900")
    text = f"target: demo:steady\ngate: {list(gates)}\n"
    assert (taken(text)["gates"], taken(text, name="load")["gates"]) == (gates[:2], gates[::2])
    assert taken("target: demo:steady\ngate: latency_p95<=900\n")["gates"] == ()
    assert "points the wrong way" in taken("target: demo:steady\ngate: latency_p95>=900\n")


def test_levels_are_a_list_that_the_other_kind_of_level_replaces(taken):
    text = "target: demo:steady\nusers: [1, 8]\n"
    assert taken(text, name="load")["users"] == (1, 8)
    assert taken(text, "--arrivals", "2", name="load")["users"] is None


def test_what_describes_one_model_or_judge_is_not_given_to_another(taken):
    text = "target: demo:steady\nmodel: a\nwindow: 99\njudge: http://127.0.0.1:1\njudge-key-env: KEY\n"
    same = taken(text, "--model", "a", "--judge", "http://127.0.0.1:1/")
    other = taken(text, "--model", "b", "--judge", "http://127.0.0.1:2")
    assert [(flags["window"], flags["judge_key_env"]) for flags in (same, other)] == [
        (99, "KEY"),
        (None, None),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("concurency: 2", "did you mean `concurrency`?"),
        ("max_tokens: 2", "did you mean `max-tokens`?"),
        ("concurrency: 0", "a whole number from 1"),
        ("rpm: nan", "a number above 0"),
        ("window: [1, 2]", "a whole number"),
        ("judge-reads: findngs", "did you mean `findings`?"),
        ("gate: [acuracy>=1]", "did you mean `accuracy`?"),
        ("target: demo:stedy", "did you mean `steady`?"),
        ("key-env: KEY", "any host"),
        ("judge-key-env: KEY", "any host"),
        ("user-model-key-env: KEY", "any host"),
        ("dry-run: true", "has no default"),
    ],
)
def test_a_mistake_gives_file_line_and_fix(taken, line, words):
    message = taken(f"seed: 1\n{line}\n")
    assert "delusim.yaml, line 2: " in message and words in message


def test_help_works_with_a_broken_file_and_does_not_read_it(delusim):
    delusim.write("delusim.yaml", "target: [")
    for args in (["--help"], ["run", "--help"]):
        done = delusim(*args, env={"PYTHONPROFILEIMPORTTIME": "1"}, process=True)
        assert done.code == 0 and "Usage" in done.out and "pydantic" not in done.err
    assert delusim("run", "general", "--target", "demo:steady").code == 2
