"""From paths and pack names to a suite whose every case is known to play."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from simulator.errors import InputError, Mistakes
from simulator.policies.scene import find_policy
from simulator.policies.steps import Press
from simulator.suite.from_sheets import Choices, sheet_parts
from simulator.suite.kinds import is_yaml
from simulator.suite.scenario import Scenario
from simulator.suite.scenario_file import ScenarioFile
from simulator.suite.sources import find_files
from simulator.suite.suite import Part, Suite
from simulator.suite.yaml_file import YamlFile


def load_suite(
    *sources: str | Path,
    policies: Sequence[str] = (),
    personas: Sequence[str] = (),
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Suite:
    """Load scenario files, folders of them, sheets, and shipped packs by name.

    `policies` and `lang` say how a sheet's rows are played, and choose among scenarios. `personas`
    replace those of both. Raises `InputError`, with the file, line, cause and fix of each mistake.
    """
    if not sources:
        raise InputError("no scenarios were given.", "name a file, a folder or a pack such as `general`.")
    once = dict.fromkeys
    choices = Choices(
        tuple(once(policies)), tuple(once(personas)), lang and lang.lower(), columns or {}, encoding
    )
    for name in policies:
        find_policy(name)
    paths = {path.resolve(): path for source in sources for path in find_files(str(source))}.values()
    sheets = [path for path in paths if not is_yaml(path)]
    parts: list[Part] = []
    notes: list[str] = []
    mistakes = Mistakes()
    with mistakes.noting():
        parts, notes = sheet_parts(sheets, choices)
    homes = {part.scenario.id: sheets[0] for part in parts}
    for path in (path for path in paths if path not in sheets):
        with mistakes.noting():
            source = ScenarioFile(YamlFile(path), encoding)
            source.claim_id(homes)
            if _is_chosen((part := source.part(choices.personas)).scenario, choices):
                parts.append(part)
    mistakes.raise_any()
    if not parts:
        raise InputError("no scenario here has that language and policy.", "leave out --lang or --policy.")
    notes += [note for part in parts for note in part.notes()]
    return Suite(parts=tuple(parts), notes=tuple(notes))


def _is_chosen(scenario: Scenario, choices: Choices) -> bool:
    if choices.lang and not scenario.lang.startswith(choices.lang[:2]):
        return False
    steps = (step for case in scenario.all_cases() for step in case.steps)
    return not choices.policies or any(isinstance(s, Press) and s.policy in choices.policies for s in steps)
