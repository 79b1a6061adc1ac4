"""Writes a scenario as YAML for a person to edit: the script first, each key explained, the cases last."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from simulator.errors import InputError
from simulator.suite.file_names import YAML_SUFFIXES
from simulator.suite.new_files import write_new
from simulator.suite.scenario import Scenario

_COMMENTS = {
    "id": "With the seed, the id chooses the user's wording. Runs are compared on the ids that they share.",
    "lang": "The language that the user speaks.",
    "layer": "general, business or adversarial.",
    "severity": "low, medium or high. A case may have its own.",
    "system": "The bot's system prompt.",
    "documents": "Passages that the bot is given to read.",
    "documents_optional": "A bot that takes no system prompt is asked without the documents.",
    "small_talk": "With `cases`, friendly talk and filler are the other cases' questions.",
    "personas": "Who the user is. `delusim list personas` shows the choice.",
    "script": "The user's turns. `delusim list policies` shows the ways to press.",
    "cases": "The script is held once for each case, whose values fill its placeholders.",
}
_LAST = ("script", "cases")
_ALWAYS_SHOWN = ("id", "lang", "personas")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        is_short = all(isinstance(item, str) for item in data) and sum(map(len, data)) < 80
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_short)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only in double quotes does every kind of line break come back as it was.
        style = None if data.isprintable() and "{{" not in data else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, list):
            return self.represent_list(data)
        return self.represent_str(data) if isinstance(data, str) else super().represent_data(data)


def write_scenarios(scenarios: Sequence[Scenario], out: Path, origin: str) -> dict[Path, Scenario]:
    """Into the folder `out` or, if it is named like one, into that one file."""
    is_file = out.suffix.lower() in YAML_SUFFIXES
    if is_file and len(scenarios) > 1:
        raise InputError(
            f"a file holds one scenario, and this sheet makes {len(scenarios)}: one a policy and language.",
            "give --out a folder, or choose with --policy and --lang.",
        )
    places = {out if is_file else out / f"{scenario.id}.yaml": scenario for scenario in scenarios}
    heading = f"Made from {origin!r}."
    if len(scenarios) > 1:
        heading += " A row is in each file that presses it, so correct an answer in all of them."
    texts = {path: editable_text(_moved(scenario, path.parent), heading) for path, scenario in places.items()}
    write_new(texts, "nothing was written. Choose another --out.")
    return places


def _moved(scenario: Scenario, folder: Path) -> Scenario:
    """A persona's path was given from the working folder, and is now read from the scenario's."""
    personas = (os.path.relpath(name, folder) if Path(name).is_file() else name for name in scenario.personas)
    return scenario.model_copy(update={"personas": tuple(personas)})


def editable_text(scenario: Scenario, heading: str) -> str:
    shown = scenario.model_dump(mode="json", include=set(_ALWAYS_SHOWN))
    keys = shown | scenario.model_dump(mode="json", exclude_defaults=True)
    blocks = [f"# {heading}\n"]
    for key in sorted(keys, key=lambda key: _LAST.index(key) if key in _LAST else -1):
        comment = f"# {_COMMENTS[key]}\n" if key in _COMMENTS else ""
        text = yaml.dump({key: keys[key]}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
        blocks.append(comment + text)
    return "\n".join(blocks)
