"""Turns pydantic's findings into a cause and a fix in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from simulator.errors import nearest, suggest

Location = tuple[str | int, ...]

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_SHAPES = {
    "string_type": ("text", "write one value, in quotes if it holds `: ` or starts with `{` or `[`."),
    "tuple_type": ("a list", "start each item with `- `."),
    "dict_type": ("a mapping", "write it as `key: value` pairs."),
    "model_type": ("a mapping", "write it as `key: value` pairs, with a space after each colon."),
    "dataclass_type": ("a mapping", "write it as `key: value` pairs, with a space after each colon."),
    "int_parsing": ("a whole number", "write it in digits alone."),
    "float_parsing": ("a number", "write it in digits, such as 0.4."),
    "bool_parsing": ("true or false", "write `true` or `false`."),
}


@dataclass(frozen=True, slots=True)
class Problem:
    location: Location
    cause: str
    fix: str
    stray: bool = False
    """The location ends in a key that does not belong there."""
    meant: str | None = None
    """The key that the stray one may be a slip for."""


def explain(error: ValidationError, model: type[BaseModel]) -> tuple[Location, str, str]:
    """Where the first mistake is, what it is, and how to mend it."""
    first = next(explain_each(error, model))
    return first.location, first.cause, first.fix


def explain_each(error: ValidationError, model: type[BaseModel]) -> Iterator[Problem]:
    """Stray keys come first, since a mistyped key also shows as a missing one."""
    details = sorted(error.errors(include_url=False), key=lambda detail: detail["type"] not in _UNKNOWN_KEY)
    parents = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
    for detail in details:
        # A list whose every item is faulty also counts as empty.
        if not (detail["type"] == "too_short" and detail["loc"] in parents):
            yield _problem(detail, model)


def _problem(detail: ErrorDetails, model: type[BaseModel]) -> Problem:
    location = tuple(part for part in detail["loc"] if not str(part).startswith("<"))
    name = next((f"`{part}`" for part in reversed(location) if isinstance(part, str)), "the file")
    if location and isinstance(location[-1], int):
        name = f"item {location[-1] + 1} of {name}"
    if detail["type"] in _UNKNOWN_KEY:
        return _stray_key(detail["loc"], model)
    if detail["type"] == "unknown_choice":
        given, choices = detail["input"], detail["ctx"]["choices"]
        cause = f"{name} {detail['msg']}."
        first_key = next(iter(given), "") if isinstance(given, dict) else str(given)
        if isinstance(given, dict) and (meant := nearest(first_key, choices)):
            return Problem((*location, first_key), cause, suggest(meant, choices), stray=True, meant=meant)
        return Problem(location, cause, suggest(first_key, choices))
    return Problem(location, *_bad_value(detail, name))


def _bad_value(detail: ErrorDetails, name: str) -> tuple[str, str]:
    given, context = detail["input"], detail.get("ctx", {})
    match detail["type"]:
        case "missing":
            return f"{name} is missing.", "add it."
        case "literal_error":
            return f"{name} cannot be `{given!s:.80}`.", f"use {context['expected']}."
        case "string_too_short" | "too_short":
            return f"{name} is empty.", "fill it in."
        case "value_error":
            return f"{name} cannot be used as it is.", f"{context['error']}."
        case shape if shape in _SHAPES:
            return f"{name} should be {_SHAPES[shape][0]}.", _SHAPES[shape][1]
    return f"{name} cannot be `{given!s:.80}`.", f"{detail['msg'].replace('Input', 'it')}."


def _stray_key(tagged: Location, model: type[BaseModel]) -> Problem:
    *parents, key = tagged
    location = (*(part for part in parents if not str(part).startswith("<")), key)
    schema, cause = _schema(model), f"`{key}` is not a key here."
    keys = _keys_at(schema, tuple(parents))
    meant, parts = nearest(str(key), keys), (schema, *schema.get("$defs", {}).values())
    if not meant and any(key in part.get("properties", ()) for part in parts):
        fix = f"move it, or check its indentation. Here the keys are: {', '.join(sorted(keys))}."
        return Problem(location, cause, fix, stray=True)
    return Problem(location, cause, suggest(str(key), keys), stray=True, meant=meant)


@cache
def _schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _keys_at(schema: dict[str, Any], tagged: Location) -> set[str]:
    def shapes(node: dict[str, Any]) -> list[dict[str, Any]]:
        if "$ref" in node:
            return shapes(schema["$defs"][node["$ref"].rpartition("/")[2]])
        choices = node.get("anyOf") or node.get("oneOf")
        return [shape for choice in choices for shape in shapes(choice)] if choices else [node]

    nodes = shapes(schema)
    for part in tagged:
        if isinstance(part, int):
            nodes = [shape for node in nodes for shape in shapes(node.get("items", {}))]
        elif part.startswith("<"):
            # A kind of step is tagged with the key that it starts with.
            nodes = [node for node in nodes if part.strip("<>") in node.get("properties", ())]
        else:
            nodes = [shape for node in nodes for shape in shapes(node.get("properties", {}).get(part, {}))]
    return {key for node in nodes for key in node.get("properties", ())}
