"""Checks JSON against a JSON Schema. The library is slow to import, so only a schema in use loads it."""

import ast
import inspect
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, cast

import orjson

from simulator.records import Evidence

Schema = Mapping[str, Any]

_LONGEST_MESSAGE = 200


class UncheckableError(Exception):
    """The schema leads nowhere, or round in a circle."""


def field_docs(model: type) -> dict[str, str]:
    """The text under each field of a model. Pydantic can read these too, but at every command's start."""
    own = (base for base in reversed(model.__mro__) if base.__module__.startswith("simulator."))
    bodies = (cast(ast.ClassDef, ast.parse(inspect.getsource(base)).body[0]).body for base in own)
    return {
        ast.unparse(field.target): inspect.cleandoc(ast.literal_eval(text.value))
        for body in bodies
        for field, text in pairwise(body)
        if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
    }


def describe_fields(schema: dict[str, Any], model: type) -> None:
    """A model's `json_schema_extra`."""
    for name, text in field_docs(model).items():
        schema["properties"].get(name, {})["description"] = text


def arguments_of(text: str) -> dict[str, Any] | None:
    """A call's arguments, if they are a JSON object. Servers write a call that has none as no text."""
    try:
        arguments = orjson.loads(text.strip() or "{}")
    except orjson.JSONDecodeError:
        return None
    return arguments if isinstance(arguments, dict) else None


def check_schema(schema: Schema) -> None:
    """Raises `ValueError` with the fix."""
    from jsonschema import SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    try:
        _validator_for(schema).check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"correct the JSON Schema at `{error.json_path}`: {_short(error.message)}") from None
    resolver = Registry().resolver_with_root(DRAFT202012.create_resource(schema))
    for reference in _references(schema):
        try:
            resolver.lookup(reference)
        except (Unresolvable, ValueError, TypeError):
            raise ValueError(f"define `{reference}` under `$defs`, since no `$ref` is ever fetched") from None


def misfit(value: Any, schema: Schema) -> Evidence | None:
    """How a value misses the schema, if it does."""
    if not schema:
        return None
    from jsonschema.exceptions import best_match
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    draft = _validator_for(schema)
    # Left to its own registry, the library would download a remote `$ref`.
    validator = draft(schema, registry=Registry(), format_checker=draft.FORMAT_CHECKER)
    try:
        error = best_match(validator.iter_errors(value))
    except (Unresolvable, RecursionError):
        raise UncheckableError from None
    if error is None:
        return None
    message = _short(error.message) + (f" at {error.json_path}" if error.absolute_path else "")
    # The library's message is English, so other languages name the keyword that failed.
    wanted = _short(orjson.dumps(error.validator_value).decode())
    return Evidence.of(
        "misfit", message=message, keyword=error.validator, wanted=wanted, path=error.json_path
    )


def _validator_for(schema: Schema) -> Any:
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for

    names_a_draft = isinstance(schema.get("$schema"), str)
    return validator_for(schema if names_a_draft else {}, default=Draft202012Validator)


def _references(node: Any) -> Iterator[str]:
    if isinstance(node, Mapping):
        if isinstance(reference := node.get("$ref"), str):
            yield reference
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from _references(child)


def _short(message: str) -> str:
    """The library's messages start with the whole value, and end with what is wrong with it."""
    return message if len(message) <= _LONGEST_MESSAGE else f"…{message[-_LONGEST_MESSAGE:]}"
