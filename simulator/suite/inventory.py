"""What there is to choose from: packs, personas and policies."""

import inspect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from pathlib import Path

from simulator.errors import InputError
from simulator.policies.scene import find_policy
from simulator.suite.kinds import files_in
from simulator.suite.personas import load_persona
from simulator.suite.scenario import Scenario
from simulator.suite.shipped import shipped
from simulator.suite.yaml_file import YamlFile


@dataclass(slots=True)
class Entry:
    """One name, over all the languages that it comes in."""

    name: str
    about: str = ""
    langs: Counter[str] = field(default_factory=Counter)
    """For a scenario, the number of its cases in each."""


def packs() -> dict[str, list[Entry]]:
    """Each pack's scenarios."""
    home = shipped("scenarios")
    found: dict[str, dict[str, Entry]] = {}
    for path in files_in(home):
        scenario = YamlFile(path).validate(Scenario)
        pack = found.setdefault(path.relative_to(home).parts[0], {})
        entry = pack.setdefault(path.stem, Entry(path.stem, scenario.description or ""))
        entry.langs[scenario.lang] += len(scenario.cases)
    return {name: list(pack.values()) for name, pack in found.items()}


def personas() -> list[Entry]:
    """Those in the working folder's `personas/`, then the shipped ones."""
    homes = {home.resolve(): home for home in (Path("personas"), shipped("personas"))}
    return [entry for home in homes.values() for entry in _personas_in(home)]


def policies() -> Iterator[Entry]:
    """Each is described by the docstring of its function, or else of its module."""
    for name in sorted(entry_points(group="delusim.policies").names):
        play = find_policy(name).play
        about = inspect.getdoc(play) or inspect.getdoc(inspect.getmodule(play)) or ""
        yield Entry(name, about.partition("\n")[0])


def _personas_in(home: Path) -> list[Entry]:
    found: dict[str, Entry] = {}
    for path in files_in(home):
        try:
            persona = load_persona(YamlFile(path))
        except InputError:
            found[str(path)] = Entry(path.stem, f"Has a mistake. See: delusim validate {path}")
        else:
            found.setdefault(path.stem, Entry(path.stem, persona.who or "")).langs[persona.lang] += 1
    return list(found.values())
