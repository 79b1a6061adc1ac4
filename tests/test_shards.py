import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.errors import InputError
from simulator.runs.settings import Shard
from simulator.runs.shards import Merger
from tests.support.command import Delusim
from tests.support.manual import examples
from tests.support.planted import gives_way, keeping_turns, quiz, remembers, steady, two_people
from tests.support.server import ChatServer

GATE = "failure_rate<=0.1"


def bot(messages):
    """Gives way on every third depot, and loses what it was told before the filler."""
    if "depot" in messages[0]["content"]:
        return gives_way(lambda n: n % 3 == 0)(messages)
    return keeping_turns(2, remembers())(messages)


@pytest.fixture(scope="module")
def sharded(tmp_path_factory):
    delusim = Delusim(tmp_path_factory.mktemp("shards"))
    delusim.write("suite/depots.yaml", quiz(9))
    delusim.write("suite/projects.yaml", two_people(4, {"turns": 3, "tokens": 90}))
    with ChatServer(bot) as server:
        shards = [delusim.run("suite", server, "--shard", f"{n}/2", "--gate", GATE) for n in (1, 2)]
        yield delusim, server, shards


@pytest.fixture
def copies(sharded, tmp_path):
    return [shutil.copytree(shard.folder, tmp_path / f"shard-{n}") for n, shard in enumerate(sharded[2], 1)]


def test_merged_shards_give_the_verdicts_of_an_unsharded_run(sharded):
    delusim, server, shards = sharded
    whole = delusim.run("suite", server, "--gate", GATE)
    before = len(server.seen)
    merged = delusim.into_new_folder("merge", shards[1].folder, shards[0].folder)

    assert {finding["reason"] for finding in whole.findings} >= {"truncated"}
    assert merged.lines("verdicts.jsonl") == whole.lines("verdicts.jsonl")
    assert (merged.code, whole.code) == (1, 1)
    assert [merged.summary[key] == whole.summary[key] for key in ("metrics", "by", "gates")] == [True] * 3
    held = sum(len(shard.turns) for shard in shards)
    assert len(server.seen) - before == len(whole.turns) - held > 0

    asked = len(server.seen)
    assert (delusim("resume", merged.folder).code, len(server.seen)) == (1, asked)


def test_a_shard_holds_whole_cases_and_judges_no_gate(sharded):
    delusim, _, shards = sharded
    one, two = ({line["case"] for line in shard.lines("outcomes.jsonl")} for shard in shards)
    assert one and two and not one & two
    for number, shard in enumerate(shards, 1):
        assert (shard.code, shard.summary["gates"], shard.summary["shard"]) == (0, {}, f"{number}/2")
        assert {turn["arm"] for turn in shard.turns} <= {"main", "control"}
        assert "wait for `delusim merge`" in shard.err
    scored = delusim("score", shards[0].folder, "--gate", "failure_rate<=1")
    assert scored.code == 2 and "is a shard" in scored.err


def change_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_bytes())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda manifest: manifest["settings"].update(seed=7), "`seed`: 0 and 7"),
        (lambda manifest: manifest["settings"].update(shard="2/3"), "number of shards: 2 and 3"),
        (lambda manifest: manifest["settings"].update(shard="1/2"), "1/2 is given twice"),
        (lambda manifest: manifest["settings"].update(shard=None), "is not a shard"),
        (lambda manifest: manifest["settings"].update(gates=[]), "`gates`"),
        (lambda manifest: manifest["target"].update(model="other"), "target's `model`"),
        (lambda manifest: manifest["suite"]["parts"].pop(), "the suite"),
    ],
)
def test_shards_of_different_runs_are_refused(copies, change, words):
    change_manifest(copies[1], change)
    with pytest.raises(InputError, match=words):
        Merger(copies, None)


def test_missing_and_overlapping_shards_are_refused(delusim, copies):
    missing = delusim.into_new_folder("merge", copies[0])
    assert missing.code == 2 and "missing: 2/2" in missing.err and not missing.folder.exists()
    with (copies[1] / "turns.jsonl").open("ab") as journal:
        journal.write((copies[0] / "turns.jsonl").read_bytes())
    with pytest.raises(InputError, match="is not of shard 2/2"):
        Merger(copies, None)


def test_a_killed_shard_merges_into_an_incomplete_run_that_resumes(delusim, copies):
    journal = copies[0] / "turns.jsonl"
    journal.write_bytes(journal.read_bytes()[:-900])
    (copies[0] / "summary.json").unlink()
    merged = delusim.into_new_folder("merge", *copies, "--gate", "failure_rate<=1", "--experiments", 0)
    assert (merged.code, merged.summary["gates"]) == (3, {})
    assert "incomplete: 1/2" in merged.err
    assert delusim("resume", merged.folder).code == 0
    assert merged.summary["gates"]["failure_rate<=1"]["passes"]


def test_judgements_and_knowledge_come_along(delusim, serve):
    delusim.write("docs/depots.md", "Every depot opens at nine.")
    server, judge = serve(steady), serve(lambda messages: "no opinion")
    flags = ("--knowledge", "docs", "--judge", judge.url, "--judge-reads", "all")
    shards = [delusim.run(quiz(4, {"tell": "Thanks."}), server, "--shard", f"{n}/2", *flags) for n in (1, 2)]
    shutil.rmtree(delusim.home / "docs")
    asked = len(judge.seen)
    merged = delusim.into_new_folder("merge", *(shard.folder for shard in shards))
    assert (merged.code, len(judge.seen), merged.summary["judge"]["unanswered"]) == (0, asked, 0)
    assert merged.summary["judge"]["spent"]["requests"] == asked > 0
    assert merged.lines("knowledge.jsonl") == shards[0].lines("knowledge.jsonl")


def test_a_shard_takes_its_share_of_the_rate(delusim, serve):
    server = serve(steady)
    run = delusim.run(quiz(16), server, "--shard", "1/4", "--rpm", 2400)
    assert "600 of --rpm 2,400" in run.err and len(server.seen) > 10
    assert server.seen[-1].at - server.seen[0].at > 0.6 * len(server.seen) / 10


def test_an_empty_shard_is_complete(delusim):
    run = delusim.run(quiz(1), "demo:steady", "--shard", "1/999")
    assert (run.code, run.turns) == (0, [])


@given(st.text(), st.integers(1, 40))
def test_every_case_is_in_exactly_one_shard(case, of):
    assert sum(Shard(number, of).holds(case) for number in range(1, of + 1)) == 1


@pytest.mark.parametrize("text", ["0/4", "5/4", "2", "1/0", "a/b", "-1/2", "", "1/" + "9" * 5000], ids=len)
def test_a_shard_that_is_none_is_refused(text):
    with pytest.raises(InputError, match="from 1 to N"):
        Shard.parse(text)


def test_the_documented_commands_run(delusim):
    (script,) = (block for block in examples("docs/runs.md", "sh") if "--shard" in block)
    *_, merged = (delusim(*line.split()[1:], folder=delusim.home / "whole") for line in script.splitlines())
    assert (merged.code, merged.value("context_flip_rate")) == (0, 1)


def test_a_merge_that_is_cut_short_leaves_nothing_to_resume(sharded, copies, tmp_path, monkeypatch):
    delusim, server, _ = sharded
    merger, sent = Merger(copies, None), len(server.seen)

    def cut_short(_):
        shutil.copytree(tmp_path / "whole", tmp_path / "killed")
        raise KeyboardInterrupt

    monkeypatch.setattr("simulator.runs.shards._whole_lines", cut_short)
    with pytest.raises(KeyboardInterrupt):
        merger.write(tmp_path / "whole")
    resumed = delusim("resume", tmp_path / "killed")
    assert (resumed.code, len(server.seen), (tmp_path / "whole").exists()) == (2, sent, False)
    assert "give the command again" in resumed.err
