import re
import shlex
import subprocess
import sys
from pathlib import Path
from uuid import uuid4

import pytest

from simulator.metrics.catalogue import METRICS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_scenario_examples_run(delusim):
    *scenarios, persona = examples("docs/scenarios.md", "yaml")
    delusim.write("personas/lawyer.yaml", persona)
    for scenario in scenarios:
        run = delusim.run(
            delusim.write("s.yaml", scenario.replace("self-styled-expert", "lawyer")), "demo:steady"
        )
        assert (run.code, run.value("failure_rate")) == (0, 0)


def test_the_behaviour_examples_run_and_a_sound_bot_passes_them(delusim):
    for number, scenario in enumerate(examples("docs/behaviours.md", "yaml")):
        delusim.write(f"examples/{number}.yaml", scenario)
    run = delusim.run("examples", "demo:steady")
    assert (run.code, run.findings) == (0, [])


def test_the_sheet_examples_run(delusim):
    delusim.write("faq.csv", *examples("docs/sheets.md", "csv"))
    delusim.write("cases.jsonl", *examples("docs/sheets.md", "json"))
    run = delusim.into_new_folder("run", "faq.csv", "cases.jsonl", "--target", "demo:steady")
    assert (run.code, run.findings, run.value("fabrication_rate")) == (0, [], 0)


@pytest.mark.parametrize("page", ["README.md", "docs/zh.md"])
def test_a_quick_start_works_as_written(delusim, routes, page):
    (sheet,), (target,) = examples(page, "csv"), examples(page, "yaml")
    answers, threads = dict(row.split(",")[:2] for row in sheet.splitlines()), {}

    def shop(call):
        thread = call.json["thread"] or str(uuid4())
        threads.setdefault(thread, []).append(call.json["text"])
        known = (answers[q] for said in reversed(threads[thread]) for q in answers if q in said)
        return {"data": {"says": [next(known, "Noted.")], "thread": thread}}

    delusim.write("faq.csv", sheet)
    delusim.write("bot.yaml", target.replace("https://shop.example", routes(shop).url))
    lines = [line for block in examples(page, "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True)[1:] for line in lines if re.match("delusim (?!demo)", line)]
    assert {command[0] for command in commands} == {"run", "load", "replay", "compare"}
    for command in commands:
        briefly = ("--users", "1,2", "--conversations", 4) if command[0] == "load" else ()
        done = delusim(*command, *briefly, env={"SHOP_TOKEN": "not-a-real-token"})
        assert done.code == 0, done.out + done.err


def test_the_python_example_runs(tmp_path):
    (code,) = examples("docs/runs.md", "python")
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("40 of 40 flipped")


def test_every_metric_is_documented():
    page = (ROOT / "docs/metrics.md").read_text(encoding="utf-8")
    assert [name for name in METRICS if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
