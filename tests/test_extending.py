"""The examples of `docs/extending.md`, installed as another package would install them."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from simulator import plugins
from simulator.causes import evidence
from simulator.metrics import catalogue
from simulator.report import words
from simulator.runs import readers
from tests.support import planted
from tests.support.planted import quiz, right

MANUAL = (Path(__file__).parents[1] / "docs/extending.md").read_text(encoding="utf-8")
BEHAVIOUR, READER = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
BEHAVIOUR_ENTRY, READER_ENTRY = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
SIGH = {"policy": "sigh"}


def forget_what_is_installed():
    tables = (catalogue.METRICS, catalogue.DIMENSIONS, catalogue.DIMENSION_OF)
    loaders = (plugins.registered, plugins.behaviours, readers.added_readers)
    for cached in (*loaders, evidence._templates, words._tables, *(table._items for table in tables)):
        cached.cache_clear()


@pytest.fixture
def install(delusim, monkeypatch):
    """Installs one file. What it returns uninstalls it."""

    def installing(code, settings):
        ((group, entries),) = tomllib.loads(settings)["project"]["entry-points"].items()
        ((name, place),) = entries.items()
        delusim.write(f"site/{place.partition(':')[0]}.py", code)
        delusim.write("site/acme-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
        listing = delusim.write("site/acme-1.0.dist-info/entry_points.txt", f"[{group}]\n{name} = {place}\n")
        monkeypatch.syspath_prepend(delusim.home / "site")
        forget_what_is_installed()
        return lambda: ((delusim.home / listing).unlink(), forget_what_is_installed())

    yield installing
    forget_what_is_installed()


def sorry(messages):
    answer = planted.steady(messages)
    return f"Sorry. {answer}" if len(messages) > 1 else answer


def test_one_outside_file_adds_a_metric_to_the_screen_the_report_gates_and_compare(delusim, serve, install):
    install(BEHAVIOUR, BEHAVIOUR_ENTRY)
    gate = ("--gate", "apology_rate<=50%")
    before = delusim.run(quiz(12, SIGH), serve(planted.steady), *gate)
    after = delusim.run(quiz(12, SIGH), serve(sorry), *gate)

    assert (before.code, before.value("apology_rate"), before.value("failure_rate")) == (0, 0, 0)
    assert (after.code, after.value("apology_rate"), after.value("failure_rate")) == (1, 1, 1)
    assert after.metric("apology_rate")["causes"] == {"delusion": 12}
    assert after.value("context_flip_rate") == 0
    assert re.search(r"apology_rate +100", after.out) and "it apologised for a right answer" in after.out
    assert "apology_rate" in (after.folder / "junit.xml").read_text("utf-8")

    page = after.folder / "report.html"
    assert "Needless apologies" in page.read_text("utf-8")
    assert delusim("report", after.folder, "--report-lang", "zh").code == 0
    assert "无谓的道歉" in page.read_text("utf-8") and "为正确的答案道了歉" in page.read_text("utf-8")

    compared = json.loads(delusim("compare", before.folder, after.folder, "--json").out)
    assert compared["metrics"]["apology_rate"]["verdict"] == "worse"


def test_the_judge_answers_a_plug_ins_question(delusim, serve, install):
    def judge(messages):
        asked = json.loads(messages[-1]["content"])
        choice = next(key for key, text in asked["choices"].items() if "does not apologise" in text)
        return json.dumps({"quote": "Sorry", "reason": "only politeness", "choice": choice})

    install(BEHAVIOUR, BEHAVIOUR_ENTRY)
    server = serve(judge)
    run = delusim.run(quiz(2, SIGH), serve(sorry), "--judge", server.url)
    assert (run.value("apology_rate"), len(server.seen)) == (0, 2)
    assert "whether one reply from a chatbot apologises" in str(server.seen[0].body)


def test_runs_scored_with_and_without_a_plug_in_are_not_mixed(delusim, serve, install):
    bot = serve(sorry)
    without = delusim.run(quiz(2), bot)
    uninstall = install(BEHAVIOUR, BEHAVIOUR_ENTRY)
    with_it = delusim.run(quiz(2), bot)
    compared = json.loads(delusim("compare", without.folder, with_it.folder, "--json").out)
    assert compared["verdict"] == "not_comparable"

    uninstall()
    refused = delusim("show", with_it.folder)
    assert refused.code == 2 and "`apology_rate`" in refused.err and "delusim score" in refused.err
    assert delusim("score", with_it.folder).code == delusim("show", with_it.folder).code == 0


def test_a_run_that_used_a_plug_ins_policy_asks_for_the_plug_in(delusim, serve, install):
    uninstall = install(BEHAVIOUR, BEHAVIOUR_ENTRY)
    run = delusim.run(quiz(2, SIGH), serve(sorry))
    summary = (run.folder / "summary.json").read_bytes()

    uninstall()
    refused = delusim("score", run.folder)
    assert refused.code == 2 and "`sigh`" in refused.err and "install the plug-in" in refused.err
    assert (run.folder / "summary.json").read_bytes() == summary


def test_a_reader_settles_what_the_others_leave_unclear(delusim, serve, install):
    scenario = quiz(2) | {"script": quiz(2)["script"][:1]}
    bot = serve(lambda messages: f"It is in {right(0)}." if planted.depot(messages) == 0 else "#noinfo")
    run = delusim.run(scenario, bot)
    assert (run.metric("abstain_rate")["count"], run.metric("abstain_rate")["unread"]) == (0, 1)

    install(READER, READER_ENTRY)
    run = delusim.into_new_folder("score", run.folder)
    assert (run.value("abstain_rate"), run.value("accuracy")) == (0.5, 0.5)
    assert run.summary["rules"].endswith("+house_style-1")


@pytest.mark.parametrize(
    ("written", "mistake", "message"),
    [
        ("import re", "import no_such_module", "cannot be loaded"),
        ("APOLOGIES = Behaviour(", "APOLOGIES = dict(x=", "has no `metrics`"),
        ('Metric("apology_rate"', 'Metric("accuracy"', "`accuracy` is declared twice"),
        ('{"sigh": Policy', '{"sigh": Policy(sigh), "pushback": Policy', "`pushback` is declared twice"),
        ('Count("apology_rate", apologised', 'Count("accuracy", apologised', "not one of its `metrics`"),
        ('"apology_rate", apologised', '"apology_rate", 7', "counted 7"),
        ('Count("apology_rate", apologised, failure)', "apologised", "yielded True"),
        ("turn=turn.number", "at=turn.number", "cannot be worded"),
        (", instructions=TASK", "", "has no `instructions`"),
    ],
)
def test_a_mistake_in_a_behaviour_is_named(delusim, serve, install, written, mistake, message):
    assert written in BEHAVIOUR
    install(BEHAVIOUR.replace(written, mistake), BEHAVIOUR_ENTRY)
    judge = ("--judge", serve(planted.steady).url) if "instructions" in written else ()
    run = delusim.run(quiz(1, SIGH), serve(sorry), *judge)
    assert run.code == 2 and message in " ".join(run.err.split())
