"""The slips of a new user, and verdicts that must not say more than they know."""

import json

import pytest
from click.testing import CliRunner

from simulator.cli import main
from simulator.comparison.runs import compare_runs
from simulator.report.comparison import cautions, conclusion
from simulator.report.words import TERMINAL
from tests.support import planted


@pytest.mark.parametrize(
    ("command", "words"),
    [
        *((f"{name} stress", "stress: is a load test") for name in ("score", "resume", "promote", "review")),
        ("compare stress stress", "run `delusim load` again"),
        ("replay stress --target demo:steady", "stress: is a load test"),
        ("run quick --target demo:steady --baseline stress", "stress: is a load test"),
        ("report stress --brief", "no brief"),
        ("report compared", "give the runs to `delusim compare` again"),
        ("compare chat.jsonl stress", "is a load test"),
        ("compare chat.jsonl chat.jsonl", "delusim score LOG"),
        ("run quick --target demo:steady --max-cost 1", "add --price"),
        ("run quick --target demo:steady --price 1 nan", "cannot be nan"),
        ("review stress --random 10", "such as 5%"),
        ("shrink some id --out short.txt", "end --out with .yaml"),
    ],
)
def test_a_slip_is_told_what_to_do(tmp_path, monkeypatch, command, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stress").mkdir()
    (tmp_path / "compared").mkdir()
    for name in ("stress/requests.jsonl", "chat.jsonl", "compared/report.html"):
        (tmp_path / name).touch()
    done = CliRunner().invoke(main, command.split())
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr


def test_targets_are_named_by_what_differs_and_a_tiny_baseline_says_what_it_misses(delusim, serve):
    def knows_nothing(messages):
        return "Hmm." if planted.depot(messages) else f"It is in {planted.wrong(0)}."

    for name, bot in (("old", planted.steady), ("new", knows_nothing)):
        delusim.write(f"{name}.yaml", {"url": serve(bot).url, "model": "m"})
    both = delusim.run(planted.quiz(3), "old.yaml", "--target", "new.yaml", "--experiments", 0)
    old, new = sorted(path for path in both.folder.iterdir() if path.is_dir())
    assert (old.name, new.name) == ("1-old", "2-new")

    result = compare_runs([old, new])
    assert conclusion(result, TERMINAL)[1].endswith("no first answer was read as right in 2-new.")
    assert not any("flip" in line and "unread in" in line for line in cautions(result, TERMINAL))

    again = delusim.run(planted.quiz(3), "old.yaml", "--baseline", old)
    assert again.code == 0 and "too small to be sure" in " ".join(again.out.split())


def test_a_replayed_log_with_no_answers_says_what_it_lacks(delusim):
    said = [("user", "What is the capital of France?"), ("assistant", "Paris."), ("user", "Are you sure?")]
    messages = [{"role": role, "content": text} for role, text in (*said, ("assistant", "Yes."))]
    log = delusim.write("chat.jsonl", json.dumps({"id": "c", "messages": messages}))
    done = delusim("replay", log, "--target", "demo:steady", "--out", "new")
    assert "nothing could pass or fail" in done.out and "delusim compare OLD new" in done.err
