"""Turns pydantic's findings into a cause and a fix in plain words."""

from pydantic import BaseModel, ValidationError

from simulator.errors import suggest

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


def explain(error: ValidationError, model: type[BaseModel]) -> tuple[tuple[str | int, ...], str, str]:
    """Where the first mistake is, what it is, and how to mend it."""
    # A mistyped key also shows as a missing one, and is the more useful of the two to hear about.
    problem = min(error.errors(), key=lambda problem: problem["type"] not in _UNKNOWN_KEY)
    location = tuple(part for part in problem["loc"] if not str(part).startswith("<"))
    name = next((f"`{part}`" for part in reversed(location) if isinstance(part, str)), "the file")
    if location and isinstance(location[-1], int):
        name = f"item {location[-1] + 1} of {name}"
    given, context = problem["input"], problem.get("ctx", {})
    match problem["type"]:
        case unknown if unknown in _UNKNOWN_KEY:
            return (
                location,
                f"{name} is not a key here.",
                suggest(str(location[-1]), _keys(model) - {location[-1]}),
            )
        case "missing":
            return location, f"{name} is missing.", "add it."
        case "unknown_choice":
            first_key = next(iter(given), "") if isinstance(given, dict) else str(given)
            return location, f"{name} {problem['msg']}.", suggest(first_key, context["choices"])
        case "literal_error":
            return location, f"{name} cannot be `{given}`.", f"use {context['expected']}."
        case "string_too_short" | "too_short":
            return location, f"{name} is empty.", "fill it in."
        case "value_error":
            return location, f"{name} cannot be used as it is.", f"{context['error']}."
        case shape if shape in _SHAPES:
            return location, f"{name} should be {_SHAPES[shape][0]}.", _SHAPES[shape][1]
    return location, f"{name} cannot be `{given}`.", f"{problem['msg'].replace('Input', 'it')}."


def _keys(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}
