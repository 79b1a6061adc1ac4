"""Large runs: what is kept for each conversation stays small, and keeping it compactly changes nothing."""

import csv
import json
import pickle
import tracemalloc
from random import Random

import pytest
import yaml

import simulator
from simulator.errors import InputError
from simulator.files import index
from simulator.files import json as json_file
from simulator.files.index import Packed, grouped
from simulator.files.tables import read_table
from simulator.importers.logs import read_log
from simulator.records import MAIN, Move, Place, Turn
from simulator.runs.manifest import Manifest
from simulator.scenarios.script import Variant, rehearse
from simulator.store.folder import RunFolder
from simulator.store.lines import json_line, turn_line
from tests.support import planted

ASK = {"ask": "Where does order {{ order }} ship from?", "answer": "{{ city }}"}


@pytest.fixture
def little_room(monkeypatch):
    """Has a few conversations take the paths of very many."""

    def shrink():
        monkeypatch.setattr(index, "_MOST_IN_MEMORY", 2)
        monkeypatch.setattr(json_file, "_LINES_AT_ONCE", 1)

    return shrink


def orders(folder, size):
    with (folder / "orders.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("order", "city"), *((n, f"Town {n % 50}") for n in range(size))])
    (path := folder / "orders.yaml").write_text(
        yaml.safe_dump({"id": "o", "cases": "orders.csv", "script": [ASK]})
    )
    return path


def stored(folder, suite):
    return RunFolder.create(folder, Manifest(settings=simulator.Settings(), suite=suite).as_dict())


def peak_for_each(prepare, small, large):
    """How many bytes each further item adds to the peak of the work that `prepare(size)` gives."""
    peaks = []
    for size in (small, small, large):
        work = prepare(size)
        tracemalloc.start()
        work()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return (peaks[2] - peaks[1]) / (large - small)


def test_a_suite_is_stored_and_read_back_in_a_few_bytes_a_case(tmp_path_factory):
    def prepare(size):
        home = tmp_path_factory.mktemp("suite")
        suite = simulator.load_suite(orders(home, size))
        return lambda: Manifest.read(stored(home / "run", suite)).suite.digest()

    assert peak_for_each(prepare, 2_000, 6_000) < 40


@pytest.mark.parametrize("name", ["log.jsonl", "log.csv"])
def test_a_log_is_not_held_in_memory(tmp_path, little_room, name):
    def prepare(size):
        rows = [{"id": n, "user": f"Is {n} even?", "reply": "Yes" * 3_000} for n in range(size)]
        with (path := tmp_path / name).open("w", newline="") as file:
            if name.endswith("csv"):
                csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
            else:
                file.writelines(json.dumps(row) + "\n" for row in rows)
        return lambda: read_log(path)

    little_room()
    assert peak_for_each(prepare, 60, 100) < 9_000 / 2


@pytest.mark.parametrize(
    ("name", "pieces"),
    [
        ("t.csv", ["a,b\r\n", '"x\ny" ,é\n', "1,2\r", "\n", '3,"4""5"\n', '6",7\n', '"open', "\udcff"]),
        ("t.jsonl", ['{"a": 1}\n', '{"a":\n\n"é"}', "\r\n", '{"a": 2} {"a": 3}\n', '{"a": ', "\udcff"]),
        ("t.json", ['{"a":\n3}', "\n", '[{"a": 1},\n{"a": 2}\n]', '{"a"\n\n4}']),
    ],
)
def test_a_file_read_in_pieces_gives_the_same_rows_or_error(tmp_path, little_room, name, pieces):
    def read_all():
        draw = Random(0)
        for _ in range(40):
            content = "\ufeff" + pieces[0] + "".join(draw.choices(pieces, range(len(pieces), 0, -1), k=6))
            (path := tmp_path / name).write_bytes(content.encode(errors="surrogateescape"))
            try:
                yield list(read_table(path, {"a", "b"}))
            except InputError as error:
                yield str(error)

    whole = list(read_all())
    little_room()
    assert list(read_all()) == whole
    assert {type(each) for each in whole} == {list, str}


def test_a_journal_takes_no_memory_for_each_conversation(tmp_path):
    def prepare(size):
        turns = (Turn(f"c{n}", Place(MAIN, 1, 1), None, Move("Hello", "talk")) for n in range(size))
        (path := tmp_path / "turns.jsonl").write_bytes(b"".join(json_line(turn_line(t)) for t in turns))
        return lambda: RunFolder(path.parent).journal().close()

    assert peak_for_each(prepare, 6_000, 16_000) < 10


@pytest.mark.anyio
async def test_results_are_the_same_when_little_is_kept_in_memory(tmp_path, serve, little_room):
    for name, cases in (("one", 6), ("two", 9)):
        scenario = planted.quiz(cases) | {"id": name}
        Random(cases).shuffle(scenario["cases"])
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(scenario))
    target = simulator.Target(url=serve(planted.gives_way(on=lambda n: n % 2)).url, model="m")

    async def results(out):
        suite = simulator.load_suite(tmp_path / "one.yaml", tmp_path / "two.yaml")
        run = await simulator.run(suite, target, out=tmp_path / out)
        again = await simulator.score(run.path, out=tmp_path / f"{out}-again")
        return suite.digest(), run.summary, list(run.verdicts()), again.summary

    roomy = await results("roomy")
    little_room()
    assert await results("cramped") == roomy
    assert roomy[1]["spent"]["experiments"]["requests"] > 0


def test_a_sheet_gives_the_same_suite_when_little_is_kept_in_memory(tmp_path, little_room):
    rows = (f"r{n},Where does order {n % 8} ship from?,Leeds,York,Is order {n} far?\n" for n in range(10))
    (path := tmp_path / "faq.csv").write_text("id,question,answer,wrong,similar questions\n" + "".join(rows))

    def loaded():
        suite = simulator.load_suite(path)
        said = [(plan.brief, list(rehearse(plan.script, Variant()))) for plan in suite.plans()]
        return suite.digest(), suite.notes, said, simulator.Settings(sample=3).drawn_from(suite).digest()

    roomy = loaded()
    little_room()
    assert loaded() == roomy and len(roomy[2]) == 8 * 4


def test_a_long_log_keeps_its_cases_together(tmp_path, little_room):
    said = [
        [{"role": "user", "content": f"Is {n % 4} even?"}, {"role": "assistant", "content": "Yes."}]
        for n in range(9)
    ]
    (path := tmp_path / "log.jsonl").write_text(
        "\n".join(json.dumps({"id": n, "messages": m}) for n, m in enumerate(said))
    )
    whole = list(read_log(path))
    little_room()
    assert list(read_log(path)) == whole
    assert [logged.brief.id for logged in whole] == list("048152637")


def test_a_mistake_in_a_long_table_is_named_as_in_a_short_one(tmp_path, little_room):
    rows = [{"script": [{"ask": f"Is {n} even?", "answer": "yes"}]} for n in range(700)]
    rows[650]["script"][0]["anwser"] = rows[650]["script"][0].pop("answer")
    (tmp_path / "own.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "own.yaml").write_text("id: own\ncases: own.jsonl")
    with pytest.raises(InputError) as whole:
        simulator.load_suite(tmp_path / "own.yaml")
    little_room()
    with pytest.raises(InputError, match="`anwser` is not a known key") as cramped:
        simulator.load_suite(tmp_path / "own.yaml")
    assert str(cramped.value) == str(whole.value)


@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"indent": 2, "sort_keys": True}, {"indent": 4}])
def test_a_manifest_is_plain_json_and_may_be_laid_out_anew(tmp_path, layout):
    suite = simulator.load_suite("quick")
    folder = stored(tmp_path / "run", suite)
    assert Manifest.read(folder).suite.digest() == suite.digest()
    head, path = folder.read_head(), folder.path / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()), **layout))
    assert Manifest.read(folder).suite.model_dump() == suite.model_dump()
    assert folder.read_head() == head


def test_a_manifest_that_was_cut_short_is_refused_in_words(tmp_path):
    folder = stored(tmp_path / "run", simulator.load_suite(orders(tmp_path, 200)))
    whole = (path := folder.path / "manifest.json").read_bytes()
    for end in Random(0).sample(range(len(whole) - 2), 40):
        path.write_bytes(whole[:end])
        with pytest.raises(InputError, match="restore it"):
            Manifest.read(folder)


def test_a_packed_list_is_the_list_that_went_in():
    draw = Random(0)
    for size in (0, 1, 63, 64, 65, 200):
        items = tuple({"n": draw.randrange(9)} for _ in range(size))
        kept = pickle.loads(pickle.dumps(Packed(items)))
        assert (len(kept), tuple(kept), kept[3:-2]) == (size, items, items[3:-2])
        assert all(kept[index] == items[index] for index in draw.sample(range(-size, size), size))
        assert kept == items and kept != (*items, {})
        keys = [item["n"] for item in items]
        assert list(grouped(range(size), keys.__getitem__)) == sorted(
            range(size), key=lambda place: keys.index(keys[place])
        )
