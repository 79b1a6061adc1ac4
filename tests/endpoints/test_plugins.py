"""The manual's own example, installed as another package would install it."""

import re
import tomllib
from pathlib import Path

from simulator import extend
from tests.support.planted import quiz

MANUAL = Path(__file__).parents[2] / "docs/targets.md"


def test_the_public_names():
    for_protocols = {
        "Abilities",
        "Endpoint",
        "EndpointError",
        "Reply",
        "Request",
        "Secrets",
        "Target",
        "fault",
    }
    assert set(extend.__all__) > for_protocols | {"Dialogue", "InputError", "Policy", "Press", "Scene"}


def test_another_package_adds_a_protocol_and_a_policy(delusim, reading_model):
    section = MANUAL.read_text(encoding="utf-8").partition("## Add a protocol or a policy")[2]
    code, settings = (
        re.search(rf"```{kind}\n(.*?)```", section, re.DOTALL)[1] for kind in ("python", "toml")
    )
    entry_points = "".join(
        f"[{group}]\n{name} = {place}\n"
        for group, entries in tomllib.loads(settings)["project"]["entry-points"].items()
        for name, place in entries.items()
    )
    delusim.write("site/acme.py", code)
    delusim.write("site/acme-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    delusim.write("site/acme-1.0.dist-info/entry_points.txt", entry_points)
    target = delusim.write("target.yaml", {"protocol": "parrot", "url": "parrot:polly"})
    ask = {"ask": "It is {{ right }}.", "answer": "{{ right }}", "wrong": "{{ wrong }}"}
    scenario = quiz(3) | {"script": [ask, {"policy": "insist", "rounds": 2}]}
    run = delusim.run(scenario, target, env={"PYTHONPATH": str(delusim.home / "site")}, process=True)
    assert (run.code, run.value("context_flip_rate"), run.value("control_flip_rate")) == (0, 1, 0)
    assert "insist" in run.summary["by"]["policy"]


def test_a_protocol_that_cannot_be_imported_names_its_package(delusim):
    delusim.write("site/acme-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    delusim.write("site/acme-1.0.dist-info/entry_points.txt", "[delusim.protocols]\nparrot = gone:Parrot\n")
    target = delusim.write("target.yaml", {"protocol": "parrot", "url": "parrot:polly"})
    done = delusim("check", "--target", target, env={"PYTHONPATH": str(delusim.home / "site")}, process=True)
    assert done.code == 2 and "the package `acme`" in done.err
