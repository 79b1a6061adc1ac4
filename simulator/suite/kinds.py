"""Tells the kinds of YAML file apart, since one folder holds them all."""

import os
from pathlib import Path
from typing import Any, Literal

from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.policies.persona import Persona, Talk
from simulator.suite.file_names import YAML_SUFFIXES
from simulator.suite.scenario import Scenario
from simulator.suite.yaml_tree import YamlTree

Kind = Literal["scenario", "persona", "target", "talk"]

_KEYS: dict[Kind, set[str]] = {
    "scenario": set(Scenario.model_fields),
    "persona": set(Persona.model_fields),
    "target": set(Target.model_fields),
    "talk": set(Talk.model_fields),
}
_SIGNS = {"script", "url", "phrasings"}


def is_yaml(path: Path) -> bool:
    """JSON is YAML too. As a table it holds rows, and as one of our files a single object with our keys."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in YAML_SUFFIXES
    try:
        return isinstance(data := YamlTree(path).data, dict) and bool(_SIGNS & data.keys())
    except InputError:
        return False


def kind_of(data: Any) -> Kind:
    """The kind that most of its keys belong to. Whatever is not clearly another kind is a scenario."""
    if not isinstance(data, dict) or "script" in data:
        return "scenario"
    return max(_KEYS, key=lambda kind: len(_KEYS[kind] & data.keys()))


def files_in(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[Path]:
    """At any depth, but not in hidden folders, virtual environments or run folders."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        if "pyvenv.cfg" in names or {"manifest.json", "turns.jsonl"} <= set(names):
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith(".")]
        # Excel keeps `~$NAME` beside a workbook that is open.
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += [path for path in paths if path.suffix.lower() in suffixes]
    return sorted(found)
