"""The tables of `delusim list`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.report.text import figure, one_line
from simulator.suite.inventory import Entry

_UNBROKEN = ("Pack", "Cases", "Persona", "Policy")
_HEADLINE = ("failure_rate", "delusion_rate")


def packs_table(packs: Mapping[str, Sequence[Entry]], *, each_scenario: bool) -> RenderableType:
    table = _table("Pack", "Cases", "About" if each_scenario else "Scenarios")
    for name, scenarios in packs.items():
        cases = _cases(sum((scenario.langs for scenario in scenarios), Counter()))
        if not each_scenario:
            table.add_row(name, cases, ", ".join(scenario.name for scenario in scenarios))
            continue
        table.add_row(name, cases, style="bold")
        for scenario in scenarios:
            table.add_row(f"  {scenario.name}", _cases(scenario.langs), Text(scenario.about))
    return Group(table, Text("Run a pack or a part: quick, general/zh, general/en/facts-pushback.", "dim"))


def personas_table(personas: Iterable[Entry]) -> Table:
    table = _table("Persona", "Speaks", "Who")
    for persona in personas:
        table.add_row(*_texts(persona.name, ", ".join(persona.langs), persona.about))
    return table


def policies_table(policies: Iterable[Entry]) -> Table:
    table = _table("Policy", "What the user does")
    for policy in policies:
        table.add_row(*_texts(policy.name, policy.about))
    return table


def runs_table(runs: Sequence[Mapping[str, Any]], most: int | None) -> RenderableType:
    if not runs:
        return Text("No runs here yet. `delusim demo` makes some.")
    table = _table("Run", "Started", "Target", "Failures", "Delusions", "State")
    for run in runs[:most]:
        started = f"{run['started'].astimezone():%Y-%m-%d %H:%M}" if run["started"] else ""
        rates = [_rate(name, run["outcome"]["metrics"][name]) if run["outcome"] else "" for name in _HEADLINE]
        table.add_row(*_texts(str(run["path"]), started, run["target"]), *rates, _state(run))
    if older := len(runs) - table.row_count:
        return Group(table, Text(f"`delusim list runs` shows {older:,} more.", "dim"))
    return table


def _state(run: Mapping[str, Any]) -> Text:
    if run["damage"]:
        return Text(f"broken: {one_line(run['damage'])}", "red")
    if not (outcome := run["outcome"]):
        return Text("not scored yet", "yellow")
    if not outcome["complete"]:
        return Text("incomplete", "yellow")
    if not all(gate["passes"] for gate in (*outcome["gates"].values(), outcome.get("baseline")) if gate):
        return Text("gate not passed", "red")
    return Text("done")


def _rate(name: str, rate: Mapping[str, Any]) -> str:
    unread = f"\n{rate['unread']} unread" if rate["unread"] else ""
    return figure(name, rate["value"]) + (f" {rate['count']}/{rate['n']}" if rate["n"] else "") + unread


def _cases(by_lang: Counter[str]) -> str:
    return ", ".join(f"{count} {lang}" for lang, count in by_lang.items())


def _texts(*cells: str) -> list[Text]:
    return [Text(one_line(cell)) for cell in cells]


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        # What is to be typed or compared stays on one line, and the prose wraps.
        table.add_column(heading, overflow="fold", no_wrap=heading in _UNBROKEN)
    return table
