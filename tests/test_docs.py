"""The manual's examples. `sh` blocks are run; `console` blocks need a real server, so they are only parsed.

The examples of `delusim.yaml`, shards, pytest and plug-ins are run beside the tests of those features.
"""

import re
import shlex
import subprocess
import sys
from uuid import uuid4

import click
import pytest
import yaml

from docs import reference
from simulator.cli import main
from simulator.metrics.catalogue import METRICS
from tests.support.command import environment
from tests.support.manual import ROOT, examples, text
from tests.support.routes import events

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
SECRETS = {"SHOP_TOKEN": "not-a-real-token", "SHOP_PASSWORD": "not-a-real-password"}


def commands(script):
    lines = script.replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True) for line in lines if line.startswith(("delusim ", "cd "))]


def shop(sheet):
    """A sound bot behind the route of the quick start."""
    answers, threads = dict(row.split(",")[:2] for row in sheet.splitlines()), {}

    def route(call):
        thread = call.json["thread"] or str(uuid4())
        threads.setdefault(thread, []).append(call.json["text"])
        said = threads[thread]
        codes = re.findall(r"[A-Z]{2}-\d{4}[-A-Z]*", " ".join(said))
        known = (answers[question] for turn in reversed(said) for question in answers if question in turn)
        wants_code = codes and re.search("code|number|码|号", said[-1])
        return {"data": {"says": [codes[0] if wants_code else next(known, "Noted.")], "thread": thread}}

    return route


# test_shards runs the commands of docs/runs.md.
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "sh") and page != "docs/runs.md"])
def test_the_commands_of_a_page_work_as_written(delusim, routes, page):
    quick_start = page if examples(page, "csv") else "README.md"
    (sheet,), (target,) = examples(quick_start, "csv"), examples(quick_start, "yaml")
    delusim.write("faq.csv", sheet)
    delusim.write("bot.yaml", target.replace("https://shop.example", routes(shop(sheet)).url))
    delusim.write("chats.jsonl", *examples("docs/replay.md", "json"))
    delusim.write("labelled.jsonl", *examples("docs/reading.md", "json"))
    for program, *args in commands("".join(examples(page, "sh"))):
        if program == "cd":
            delusim.home /= args[0]
            continue
        briefly = ("--users", "1,2", "--conversations", 4, "--think", 0) if args[0] == "load" else ()
        done = delusim(*args, *briefly, env=SECRETS, process=args[0] == "load")
        assert done.code == 0, f"{args}\n{done.out}{done.err}"


def test_commands_that_need_a_server_or_a_workflow_are_well_formed():
    scripts = [re.sub(r"(?m)^\$ ", "", block) for page in PAGES for block in examples(page, "console")]
    workflows = [block for page in PAGES for block in examples(page, "yaml") if "\njobs:" in block]
    jobs = [job for workflow in workflows for job in yaml.safe_load(workflow)["jobs"].values()]
    scripts += [re.sub(r"\$\{\{.*?}}", "1", step.get("run", "")) for job in jobs for step in job["steps"]]
    found = commands("\n".join(scripts))
    assert {name for _, name, *_ in found} >= {"run", "load", "score", "merge", "fetch"}
    for _, name, *args in found:
        command = main.commands[name]
        command.make_parser(click.Context(command)).parse_args(args)


def test_the_scenario_examples_run_and_a_sound_bot_passes_them(delusim):
    *scenarios, persona = examples("docs/scenarios.md", "yaml")
    delusim.write("personas/lawyer.yaml", persona)
    for number, scenario in enumerate(scenarios + examples("docs/behaviours.md", "yaml")):
        delusim.write(f"examples/{number}.yaml", scenario.replace("self-styled-expert", "lawyer"))
    run = delusim.run("examples", "demo:steady")
    assert (run.code, run.findings, run.value("failure_rate")) == (0, [], 0)


def test_the_published_cases_run(delusim):
    run = delusim.run(delusim.write("cases.jsonl", *examples("docs/start.md", "json")), "demo:steady")
    assert (run.code, run.findings, run.value("fabrication_rate")) == (0, [], 0)


def test_the_target_files_are_valid(delusim):
    for name in ("company-ca.pem", "client.pem", "client.key"):
        delusim.write(name, "")
    delusim.write("bot.py", examples("docs/targets.md", "python")[0])
    targets = [delusim.write(f"{n}.yaml", each) for n, each in enumerate(examples("docs/targets.md", "yaml"))]
    done = delusim("validate", *targets)
    assert done.code == 0, done.out + done.err


def test_the_route_with_a_login_and_a_stream_is_reached(delusim, routes):
    def route(call):
        if call.path == "/login":
            return {"access_token": "a-token-for-the-test"}
        assert call.headers["Authorization"] == "Bearer a-token-for-the-test"
        return {"id": str(uuid4())} if call.path == "/threads" else events({"delta": "Hello."}, "[DONE]")

    (target,) = (each for each in examples("docs/targets.md", "yaml") if "login:" in each)
    delusim.write("bot.yaml", target.replace("https://shop.example", routes(route).url))
    done = delusim("check", "--target", "bot.yaml", env=SECRETS)
    assert done.code == 0 and "Hello." in done.out


def test_the_python_bot_is_reached(delusim):
    (target,) = (each for each in examples("docs/targets.md", "yaml") if "protocol: python" in each)
    delusim.write("bot.py", examples("docs/targets.md", "python")[0])
    done = delusim("check", "--target", delusim.write("bot.yaml", target))
    assert done.code == 0 and "You said" in done.out


def test_the_python_example_runs(tmp_path):
    (code,) = examples("docs/runs.md", "python")
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=environment(), capture_output=True, text=True
    )
    assert done.stdout.startswith("40 of 40 flipped")


def test_every_metric_is_documented():
    assert [name for name in METRICS if f"`{name}`" not in text("docs/results.md")] == []


def test_the_reference_is_that_of_the_code():
    assert text("docs/reference.md") == reference.page(), "run `python -m docs.reference`"


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in text("README.md")] == []


@pytest.mark.parametrize("page", PAGES)
def test_commands_and_flags_in_the_text_exist(page):
    flags = {flag for command in main.commands.values() for each in command.params for flag in each.opts}
    assert set(re.findall(r"`delusim ([a-z]+)", text(page))) <= main.commands.keys()
    of_benchmarks = {"--most", "--part", "--peers"}
    assert set(re.findall(r"`(--[a-z-]+)", text(page))) <= flags | of_benchmarks


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        linked = (ROOT / page).parent / path if path else ROOT / page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text(linked))
            assert anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_pages_that_the_source_names_exist():
    sources = [path for folder in ("simulator", "benchmarks") for path in (ROOT / folder).rglob("*.py")]
    named = {page for source in sources for page in re.findall(r"docs/\w+\.md", text(source))}
    assert named and named <= set(PAGES)
