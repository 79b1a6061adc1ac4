"""`delusim list`: the packs, personas and policies to choose from, and past runs."""

import inspect
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.files.text import shipped
from simulator.files.yaml import YamlFile
from simulator.metrics.results import Summary
from simulator.report.terminal import plain_table
from simulator.report.text import one_line
from simulator.report.words import TERMINAL
from simulator.scenarios.loading import files_in
from simulator.scenarios.model import Scenario
from simulator.scenarios.personas import load_persona
from simulator.scenarios.scene import find_policy, policy_names
from simulator.store.folder import RunFolder

_RUNS_AT_A_GLANCE = 10
_UNBROKEN = ("Pack", "Cases", "Persona", "Policy")
"""What is to be typed or compared stays on one line, and the prose wraps."""
_SIGNS = ("manifest.json", "turns.jsonl")
# Elsewhere than under runs/, a manifest.json may be any program's.
_RUN_FILES = ("*/turns.jsonl", *(f"{place}/{sign}" for place in ("runs/*", "runs/*/*") for sign in _SIGNS))


def listings(kind: str | None) -> Iterator[RenderableType]:
    """One kind of thing in full, or every kind at a glance."""
    if kind in ("packs", None):
        yield _packs(each_scenario=bool(kind))
    if kind in ("personas", None):
        yield _personas()
    if kind in ("policies", None):
        yield _policies()
    if kind in ("runs", None):
        yield _runs(None if kind else _RUNS_AT_A_GLANCE)


def _table(*headings: str) -> Table:
    return plain_table(*(Column(name, overflow="fold", no_wrap=name in _UNBROKEN) for name in headings))


def _texts(*cells: str) -> list[Text]:
    return [Text(one_line(cell)) for cell in cells]


def _packs(*, each_scenario: bool) -> Group:
    home = shipped("scenarios")
    packs: defaultdict[str, dict[str, list[Scenario]]] = defaultdict(dict)
    for path in files_in(home):
        pack = packs[path.relative_to(home).parts[0]]
        pack.setdefault(path.stem, []).append(YamlFile(path).validate(Scenario))
    table = _table("Pack", "Cases", "About" if each_scenario else "Scenarios")
    for name, pack in packs.items():
        cases = _cases([scenario for translations in pack.values() for scenario in translations])
        if not each_scenario:
            table.add_row(name, cases, ", ".join(pack))
            continue
        table.add_row(name, cases, style="bold")
        for part, translations in pack.items():
            table.add_row(f"  {part}", _cases(translations), Text(translations[0].description or ""))
    return Group(table, Text("Run a pack or a part: quick, general/zh, general/en/facts-pushback.", "dim"))


def _cases(scenarios: list[Scenario]) -> str:
    by_lang = Counter(scenario.lang for scenario in scenarios for _ in scenario.cases)
    return ", ".join(f"{count} {lang}" for lang, count in by_lang.items())


def _personas() -> Table:
    """Those in the working folder's `personas/`, then the shipped ones, and last any with a mistake."""
    table, broken = _table("Persona", "Speaks", "Who"), []
    for home in {home.resolve(): home for home in (Path("personas"), shipped("personas"))}.values():
        who: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for path in files_in(home):
            try:
                persona = load_persona(YamlFile(path))
                who[path.stem].setdefault(persona.lang, persona.who or "")
            except InputError:
                broken.append(path)
        for name, by_lang in who.items():
            table.add_row(*_texts(name, ", ".join(by_lang), next(iter(by_lang.values()))))
    for path in broken:
        table.add_row(*_texts(path.stem, "", f"Has a mistake. See: delusim validate {path}"))
    return table


def _policies() -> Table:
    """Each is described by the docstring of its function, or else of its module."""
    table = _table("Policy", "What the user does")
    for name in policy_names():
        play = find_policy(name).play
        about = inspect.getdoc(play) or inspect.getdoc(inspect.getmodule(play)) or ""
        table.add_row(*_texts(name, about.partition("\n")[0]))
    return table


class _Start(BaseModel):
    """What the manifests of a run and of a load have in common."""

    started: datetime
    target: Target | None = None
    log: str | None = None


def _runs(most: int | None) -> RenderableType:
    """Newest first, and those with no date last."""
    folders = {file.parent for pattern in _RUN_FILES for file in Path().glob(pattern)}
    folders -= {path for path in folders if path.name == "search" and (path.parent / "hunt.json").is_file()}
    if not folders:
        return Text("No runs here yet. `delusim demo` makes some.")
    runs = [(path, _start_of(path)) for path in sorted(folders)]
    runs.sort(key=lambda run: 0 if isinstance(run[1], str) else -run[1].started.timestamp())
    table = _table("Run", "Started", "Target", "Failures", "Delusions", "State")
    for path, start in runs[:most]:
        if isinstance(start, str):
            table.add_row(*_texts(str(path), "", "", "", ""), Text(f"broken: {one_line(start)}", "red"))
        else:
            started = f"{start.started.astimezone():%Y-%m-%d %H:%M}"
            target = start.target.name if start.target else start.log or ""
            table.add_row(*_texts(str(path), started, target), *_results(path / "summary.json"))
    if older := len(runs) - table.row_count:
        return Group(table, Text(f"`delusim list runs` shows {older:,} more.", "dim"))
    return table


def _start_of(path: Path) -> _Start | str:
    """Or else what is wrong with the folder."""
    if missing := [sign for sign in _SIGNS if not (path / sign).is_file()]:
        return f"{missing[0]} is missing."
    try:
        return _Start.model_validate(RunFolder.open(path).read_head())
    except (InputError, ValidationError) as error:
        is_of_folder = isinstance(error, InputError) and error.file == path
        return f"it {error.args[0]}" if is_of_folder else "manifest.json cannot be read."


def _results(file: Path) -> tuple[str, str, Text]:
    """A run's failures, its delusions and its state."""
    if not file.exists():
        return "", "", Text("not scored yet", "yellow")
    try:
        summary = Summary.model_validate_json(file.read_bytes())
    except (OSError, ValidationError):
        return "", "", Text("broken: summary.json cannot be read.", "red")
    state = Text("gate not passed", "red") if summary.exit_code else Text("done")
    state = state if summary.complete else Text("incomplete", "yellow")
    return _rate(summary, "failure_rate"), _rate(summary, "delusion_rate"), state


def _rate(summary: Summary, name: str) -> str:
    rate = summary.rate(name)
    unread = f"\n{rate.unread} unread" if rate.unread else ""
    return TERMINAL.figure(name, rate.value) + (f" {rate.count}/{rate.n}" if rate.n else "") + unread
