import re
import subprocess
import sys
from pathlib import Path

import pytest

from simulator.metrics.catalogue import METRICS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_scenario_examples_run(delusim):
    *scenarios, persona = examples("docs/scenarios.md", "yaml")
    delusim.write("personas/lawyer.yaml", persona)
    for scenario in [*scenarios, *examples("README.md", "yaml")]:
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
