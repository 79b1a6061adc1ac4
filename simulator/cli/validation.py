"""Checks files of every kind, each as the command that uses it would read it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from simulator.cli.arguments import pairs_from
from simulator.cli.defaults import DefaultsFile, check_demo_name
from simulator.endpoints.target import Target
from simulator.endpoints.target_file import read_target_file
from simulator.errors import InputError, Mistakes
from simulator.files.grid import Row
from simulator.files.json import json_items
from simulator.files.tables import read_table
from simulator.files.text import DEFAULTS_FILES, YAML_SUFFIXES, read_text
from simulator.files.yaml import YamlFile
from simulator.importers.columns import known_headers
from simulator.importers.exports import export_shape
from simulator.importers.log_messages import usual_names
from simulator.importers.log_table import wanted_columns
from simulator.importers.logs import read_log
from simulator.importers.published import is_published
from simulator.importers.suites import Choices, sheet_parts
from simulator.report.text import plural
from simulator.scenarios.loading import ScenarioFile, files_in, find_files, is_yaml, kind_of
from simulator.scenarios.personas import Talk, load_persona
from simulator.store.labels import SHARED, shared_labels

_MOST_ROWS_NAMED = 100
_MOST_CHARACTERS_REREAD = 20_000_000
# A .json in a folder is more often another program's than ours.
_SCANNED = (*YAML_SUFFIXES, ".csv", ".tsv", ".xlsx", ".jsonl")
_ALSO_IN_SHEETS = {"author", "case_id", "ticket", "ticket_id"}


def _read(path: Path, choices: Choices) -> tuple[str, list[str]]:
    """What a table holds, and notes on it."""
    if _is_log(path, choices):
        notes: list[str] = []
        log = read_log(path, encoding=choices.encoding, columns=choices.columns, note=notes.append)
        return f"a log of {plural(len(log), 'conversation')}", [f"{path}: {note}" for note in notes]
    parts, notes = sheet_parts([path], choices)
    cases = {case.unit for part in parts for case in part.scenario.all_cases()}
    return f"a sheet of {plural(len(cases), 'case')}", notes


def _rows(path: Path, choices: Choices) -> Sequence[tuple[int, Row]]:
    try:
        return read_table(path, known_headers(choices.columns) | wanted_columns({}), choices.encoding)
    except InputError:
        return []


def _is_log(path: Path, choices: Choices) -> bool:
    """Questions and answers alone could be scored as a log, but are meant as a sheet."""
    if not (rows := _rows(path, choices)):
        # Only a log has lines that are bare lists. Any other fault reads the same either way.
        return path.suffix.lower() in (".json", ".jsonl")
    row, names = rows[0][1], usual_names()
    if export_shape(json_items(path, choices.encoding) if "json" in path.suffix else rows):
        return True
    if is_published(row):
        return "model_output" in row
    signs = set(names["messages"]).union(
        *(names["columns"][key] for key in ("role", "conversation", "reply"))
    )
    named = choices.columns.keys() & {"role", "content", "user", "reply", "conversation", "messages"}
    return bool(named or row.keys() & (signs - known_headers(choices.columns) - _ALSO_IN_SHEETS))


def _as_json_lines(path: Path, choices: Choices) -> dict[int, str]:
    """Each row under its line's number, or nothing where rows share one, as on two worksheets."""
    if path.suffix.lower() == ".jsonl":
        return dict(enumerate(read_text(path, choices.encoding).split("\n"), 1))
    rows = _rows(path, choices)
    lines = {int(line): json.dumps(row) for line, row in rows}
    return lines if len(lines) == len(rows) else {}


def _later_mistakes(path: Path, choices: Choices, faulty_line: int) -> Iterator[InputError]:
    """Each further faulty row, found by reading a copy again without the rows found so far."""
    lines = _as_json_lines(path, choices)
    size = sum(map(len, lines.values())) + 1
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "rows.jsonl")
        for _ in range(min(_MOST_ROWS_NAMED, 1 + _MOST_CHARACTERS_REREAD // size)):
            if not lines.pop(faulty_line, None) or not lines:
                return
            text = "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))
            copy.write_text(text, encoding="utf-8")
            try:
                _read(copy, replace(choices, encoding=None))
            except InputError as error:
                if not (error.line and error.file == copy):
                    return
                faulty_line = error.line
                yield InputError(
                    error.cause.replace(copy.name, path.name), error.fix, file=path, line=error.line
                )
            else:
                return
    yield InputError("checking stopped here.", "correct these first.", file=path, line=faulty_line)


class Validation:
    def __init__(self, flags: dict[str, Any]) -> None:
        self.sound: dict[Path, str] = {}
        """What each file with no mistake turned out to be."""
        self.notes: list[str] = []
        self.mistakes = Mistakes()
        columns = pairs_from("--column", flags["columns"])
        self._choices = Choices(
            flags["policies"], flags["personas"], flags["lang"], columns, flags["encoding"]
        )
        self._waiting: list[Path] = []
        self._seen: set[Path] = set()
        self._ids: dict[str, Path] = {}

    def check(self, sources: Iterable[str]) -> None:
        for source in sources:
            with self.mistakes.noting():
                self._waiting += _files(source)
        # Tables come last, since a scenario may turn out to name one as its cases.
        for of_yaml, check in ((True, self._check_yaml), (False, self._check_table)):
            for path in self._waiting:
                with self.mistakes.noting():
                    if is_yaml(path) == of_yaml and self._is_new(path):
                        self.sound[path] = check(path)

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
        if path.name == SHARED.name:
            return plural(len(shared_labels(path)), "label")
        try:
            about, notes = _read(path, self._choices)
        except InputError as first:
            if first.line and first.file == path:
                self.mistakes.add(first)
                self.mistakes.add(*_later_mistakes(path, self._choices, first.line))
            raise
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
