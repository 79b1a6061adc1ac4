"""Checks files of every kind, each as the command that uses it would read it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from simulator.cli.defaults_file import DefaultsFile, check_demo_name
from simulator.cli.given import pairs_from
from simulator.endpoints.target import Target
from simulator.errors import InputError, Mistakes
from simulator.policies.persona import Talk
from simulator.report.text import plural
from simulator.suite.file_names import DEFAULTS_FILES, YAML_SUFFIXES
from simulator.suite.from_sheets import Choices
from simulator.suite.kinds import files_in, is_yaml, kind_of
from simulator.suite.personas import load_persona
from simulator.suite.scenario_file import ScenarioFile
from simulator.suite.sources import find_files
from simulator.suite.table_check import check_table
from simulator.suite.targets import read_target_file
from simulator.suite.yaml_file import YamlFile

# A .json in a folder is more often another program's than ours.
_SCANNED = (*YAML_SUFFIXES, ".csv", ".tsv", ".xlsx", ".jsonl")


class Validation:
    def __init__(self, flags: dict[str, Any]) -> None:
        self.sound: dict[Path, str] = {}
        """What each file with no mistake turned out to be."""
        self.notes: list[str] = []
        self.mistakes = Mistakes()
        self._choices = Choices(
            flags["policies"],
            flags["personas"],
            flags["lang"],
            pairs_from("--column", flags["columns"]),
            flags["encoding"],
        )
        self._waiting: list[Path] = []
        self._seen: set[Path] = set()
        self._ids: dict[str, Path] = {}

    def check(self, sources: Iterable[str]) -> None:
        for source in sources:
            with self.mistakes.noting():
                self._waiting += _files(source)
        # Tables come last, since a scenario may turn out to name one as its cases.
        for is_turn_of_yaml in (True, False):
            for path in self._waiting:
                with self.mistakes.noting():
                    if is_yaml(path) == is_turn_of_yaml and self._is_new(path):
                        self.sound[path] = (
                            self._check_yaml(path) if is_turn_of_yaml else self._check_table(path)
                        )

    def _is_new(self, path: Path) -> bool:
        is_new = path.resolve() not in self._seen
        self._seen.add(path.resolve())
        return is_new

    def _check_yaml(self, path: Path) -> str:
        if path.name in DEFAULTS_FILES:
            return self._check_defaults(path)
        file = YamlFile(path)
        match kind_of(file.data):
            case "persona":
                return f"the persona {load_persona(file).id}"
            case "talk":
                return f"small talk in {file.validate(Talk).lang}"
            case "target":
                return _check_target(file)
        return self._check_scenario(ScenarioFile(file, self._choices.encoding))

    def _check_scenario(self, source: ScenarioFile) -> str:
        if source.table:
            self._is_new(source.table)
        source.claim_id(self._ids)
        part = source.part()
        self.notes += part.notes()
        cases, personas = len(part.scenario.cases), len(part.personas)
        return f"a scenario with {plural(cases, 'case')} and {plural(personas, 'persona')}"

    def _check_defaults(self, path: Path) -> str:
        group = click.get_current_context().find_root().command
        assert isinstance(group, click.Group)
        file = DefaultsFile(path, group.commands.values())
        self._waiting += file.follow(file.values)
        file.mistakes.raise_any()
        return f"defaults for {', '.join(file.values) or 'nothing yet'}"

    def _check_table(self, path: Path) -> str:
        about, notes = check_table(path, self._choices)
        self.notes += notes
        return about


def _files(source: str) -> list[Path]:
    path = Path(source).expanduser()
    if path.is_file():
        return [path]
    if not path.is_dir():
        return find_files(source)
    if found := files_in(path, _SCANNED):
        return found
    raise InputError("this folder holds nothing to check.", "name a file, or try `delusim init`.", file=path)


def _check_target(file: YamlFile) -> str:
    target = Target.model_validate(read_target_file(file.path, with_its_files=True))
    try:
        check_demo_name(target)
    except InputError as error:
        raise file.error(("url",), error.cause, error.fix) from None
    return f"a target with the protocol {target.protocol}"
