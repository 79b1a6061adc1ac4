"""Writes `reference.md` from the commands, metrics and file models: `python -m docs.reference`."""

import inspect
import json
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

import click
from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic.json_schema import SkipJsonSchema

from simulator.cli import main
from simulator.endpoints.target import Target
from simulator.files.schemas import field_docs
from simulator.metrics.catalogue import METRICS
from simulator.report.words import Words
from simulator.scenarios.model import Scenario
from simulator.scenarios.personas import Persona

PAGE = Path(__file__).with_suffix(".md")


def table(heads: list[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(map(cell, line)) + " |" for line in lines)


def cell(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")


def flags_of(command: click.Command) -> list[tuple[str, str]]:
    options = (each for each in command.params if isinstance(each, click.Option))
    records = (each.get_help_record(click.Context(command)) for each in options)
    return [(f"`{record[0]}`", record[1].replace("<", "&lt;")) for record in records if record]


def commands() -> Iterator[str]:
    uses = Counter(flag for command in main.commands.values() for flag in flags_of(command))
    yield "## Commands"
    for name, command in main.commands.items():
        usage = " ".join(command.collect_usage_pieces(click.Context(command)))
        yield f"### {name}\n\n`delusim {name} {usage}`"
        for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
            verbatim = paragraph.removeprefix("\b\n")
            yield paragraph if verbatim == paragraph else f"```text\n{verbatim}\n```"
        if own := [flag for flag in flags_of(command) if uses[flag] == 1]:
            yield table(["Flag", "Meaning"], own)
        if shared := [f"`{flag[0].strip('`').split()[0]}`" for flag in flags_of(command) if uses[flag] > 1]:
            yield textwrap.fill(
                f"[Shared flags](#shared-flags): {', '.join(shared)}.", 110, break_on_hyphens=False
            )
    yield "## Shared flags"
    yield table(["Flag", "Meaning"], sorted(flag for flag, count in uses.items() if count > 1))


def metrics() -> Iterator[str]:
    words = Words("en")
    yield "## Metrics"
    yield table(
        ["Metric", "Meaning", "Better"],
        (
            (f"`{name}`", words(f"meaning.{name}"), "higher" if metric.higher_is_better else "lower")
            for name, metric in METRICS.items()
        ),
    )


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for part in get_args(annotation):
        yield from models_in(part)


def default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    is_plain = isinstance(field.default, str | int | float) and field.default != ""
    return f"`{json.dumps(field.default).strip(chr(34))}`" if is_plain else ""


def keys(title: str, root: type[BaseModel]) -> Iterator[str]:
    yield f"## {title}"
    models = [root]
    for model in models:
        meanings, rows = field_docs(model), []
        for name, field in model.model_fields.items():
            if any(isinstance(each, SkipJsonSchema) for each in field.metadata):
                continue
            parts = list(dict.fromkeys(models_in(field.annotation)))
            models += [part for part in parts if part not in models]
            links = ", ".join(f"[{part.__name__}](#{part.__name__.lower()})" for part in parts)
            meaning = meanings.get(name, "") + (f" See {links}." if links else "")
            rows.append((f"`{field.alias or name}`", default(field), meaning))
        if model is not root:
            yield f"### {model.__name__}"
        yield table(["Key", "Default", "Meaning"], rows)


def page() -> str:
    parts = [
        "# Reference",
        "Every command, flag, metric and file key. `python -m docs.reference` generates this page.",
        *commands(),
        *metrics(),
        *keys("Target files", Target),
        *keys("Scenario files", Scenario),
        *keys("Persona files", Persona),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
