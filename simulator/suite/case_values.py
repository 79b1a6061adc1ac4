"""What a scenario's cases may hold, and how very many of them are kept."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Annotated, Any

import orjson
from pydantic import (
    Discriminator,
    Field,
    GetPydanticSchema,
    Tag,
    ValidationError,
    WithJsonSchema,
    WrapSerializer,
    WrapValidator,
)
from typing_extensions import TypeAliasType

from simulator.policies.steps import Model, Step
from simulator.suite.packed import Packed, batches, packed
from simulator.suite.rule import StatedRule

_OWN = {"script": "<steps>", "rule": "<rule>"}
"""The keys of a case that may hold more than text."""
_CHECKED_AT_ONCE = 500


def shape(value: Any) -> str:
    if isinstance(value, str):
        return "<text>"
    if isinstance(value, list | tuple):
        return "<steps>" if value and isinstance(value[0], dict | Model) else "<list>"
    if isinstance(value, StatedRule) or (isinstance(value, dict) and value.keys() & StatedRule.model_fields):
        return "<rule>"
    return "<text>"


def is_well_formed(case: Mapping[str, Any]) -> bool:
    return all(shape(value) in ("<text>", "<list>", _OWN.get(name)) for name, value in case.items())


def as_json(case: Mapping[str, Any]) -> bytes:
    return orjson.dumps(case, lambda model: model.model_dump(mode="json", exclude_defaults=True))


def _checked(cases: Any, check: Callable[[Any], Any]) -> Sequence[Any]:
    if isinstance(cases, Packed):
        with suppress(ValidationError):
            return packed(chain.from_iterable(map(check, batches(cases, _CHECKED_AT_ONCE))))
        # Only a check of them all gives each mistake its case's number.
        cases = tuple(cases)
    return packed(check(cases))


# Named, because a union hashes its members and a step's annotations cannot be hashed.
_Steps = TypeAliasType("_Steps", tuple[Step, ...])
_Value = Annotated[
    Annotated[str, Tag("<text>")]
    | Annotated[tuple[str, ...], Tag("<list>")]
    | Annotated[_Steps, Tag("<steps>")]
    | Annotated[StatedRule, Tag("<rule>")],
    Discriminator(shape),
]
_AsTuple = Annotated[
    tuple[dict[str, _Value], ...],
    Field(min_length=1),
    WrapValidator(_checked),
    WrapSerializer(lambda cases, dump: dump(tuple(cases))),
]
Cases = Annotated[
    Sequence[dict[str, _Value]],
    GetPydanticSchema(lambda _, schema_of: schema_of(_AsTuple)),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "object"}}]}),
]
