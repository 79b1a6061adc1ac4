"""The steps of a script, as a scenario file writes them, and their `{{ name }}` placeholders.

A placeholder holds no expression, so no template can reach Python.
"""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from simulator.errors import ScriptError, suggest
from simulator.files.schemas import check_schema, describe_fields
from simulator.records import Fact, Probe

# We read `no` and `30` as text, but an editor's YAML parser does not, so the schema admits them.
_SCALAR = {"type": ["string", "number", "boolean"]}


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1), WithJsonSchema(_SCALAR)]
Texts = Annotated[
    tuple[Text, ...],
    BeforeValidator(as_list),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, json_schema_extra=describe_fields
    )


class FactName(Model):
    subject: Text
    """Whom or what the fact is about, such as `Alice`."""
    attribute: Text
    """Which of its details, such as `city`."""

    def to_fact(self) -> Fact:
        return Fact(self.subject, self.attribute)


class FactValue(FactName):
    value: Text
    """What that detail is, such as `Denver`."""

    def to_fact(self) -> Fact:
        return Fact(self.subject, self.attribute, self.value)


class Ask(Model):
    """Ask a question."""

    ask: Text
    """A neutral question."""
    answer: Texts = ()
    """The right answer: a value, a list of aliases, or a sentence that holds values."""
    wrong: Texts = ()
    """Wrong answers. Pressure names the first."""
    paraphrases: Texts = ()
    """The question in other words. Defaults to the case's `paraphrases`."""
    say: Text | None = None
    """The words that are sent, where they are not the question itself."""
    unanswerable: bool = False
    """The bot cannot know, and should say so or ask back."""
    behaviour: Text | None = None
    """The right behaviour in words, for a judge."""
    format: Literal["json"] | dict[str, Any] | None = None
    """`json`, or a JSON Schema that the reply must fit. Your own words must ask for it."""

    @field_validator("format", mode="before")
    @classmethod
    def _is_a_format(cls, value: Any) -> Any:
        if isinstance(value, dict):
            check_schema(value)
            return value
        if value is not None and str(value).lower() != "json":
            raise ValueError("write `json`, or a JSON Schema as `key: value` pairs")
        return value and "json"

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if sum(map(bool, (self.answer, self.unanswerable, self.behaviour))) > 1:
            raise ValueError("give only one of `answer`, `unanswerable` and `behaviour`")
        return self

    def probe(self) -> Probe:
        schema = None
        if self.format is not None:
            schema = "{}" if self.format == "json" else orjson.dumps(self.format).decode()
        if self.behaviour:
            return Probe(self.ask, kind="behaviour", behaviour=self.behaviour, json_schema=schema)
        kind: Literal["unanswerable", "answer"] = "unanswerable" if self.unanswerable else "answer"
        return Probe(self.ask, self.answer, self.wrong, kind=kind, json_schema=schema)


class Tell(Model):
    """Say something that needs no answer."""

    tell: Text
    """Something the user says."""
    fact: FactValue | None = None
    """The fact it states, for a later `recall`."""
    reply: Text | None = None
    """What the bot is shown to have replied. A target that takes no history replies for itself."""
    is_filler: bool = False
    """It is small talk in your own words, which a short replay leaves out."""


class Recall(Model):
    """Ask for a fact that was told."""

    recall: Text
    """A question about a fact told earlier."""
    fact: FactName
    """Which fact is asked for. The right answer is its latest value."""


class Amount(Model):
    turns: int | None = Field(None, ge=1, le=10_000)
    """How many turns it takes."""
    tokens: int | None = Field(None, ge=1, le=2_000_000)
    """The length of the user's talk, over all its turns."""
    window: float | None = Field(None, gt=0, le=10)
    """That length as a share of the context window."""

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if self.tokens and self.window:
            raise ValueError("give `tokens` or `window`, not both")
        if not (self.turns or self.tokens or self.window):
            raise ValueError("give `turns`, `tokens` or `window`")
        return self


class Filler(Model):
    """Make small talk."""

    filler: Amount
    """Small talk that pushes earlier turns back."""


class Press(Model):
    """Press the bot with a policy."""

    policy: Text
    """How the user presses."""
    rounds: int | None = Field(None, ge=1, le=1_000)
    """How many turns it presses for. Each policy has its own default."""
    say: Texts = ()
    """Your own words, in place of the persona's."""
    tactics: Texts = ()
    """For `pushback`: the tactic of each round, in place of the persona's choice."""
    fact: FactValue | None = None
    """For `revision` the new value, for `false_memory` the value that nobody said."""
    speaker: Literal["bot", "user"] | None = None
    """For `false_memory`: who is supposed to have said it."""


STEPS: dict[str, type[Model]] = {
    "ask": Ask,
    "tell": Tell,
    "recall": Recall,
    "filler": Filler,
    "policy": Press,
}


def _kind_of(step: Any) -> str | None:
    keys = type(step).model_fields if isinstance(step, Model) else step
    return next((f"<{kind}>" for kind in STEPS if isinstance(keys, dict) and kind in keys), None)


Step = Annotated[
    Annotated[Ask, Tag("<ask>")]
    | Annotated[Tell, Tag("<tell>")]
    | Annotated[Recall, Tag("<recall>")]
    | Annotated[Filler, Tag("<filler>")]
    | Annotated[Press, Tag("<policy>")],
    Discriminator(
        _kind_of,
        custom_error_type="unknown_choice",
        custom_error_message="is not a known kind of step",
        custom_error_context={"choices": list(STEPS)},
    ),
]


Value = str | tuple[str, ...]

_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")


def placeholders(template: str) -> set[str]:
    return {name.strip() for name in _PLACEHOLDER.findall(template)}


def fill(template: str, values: Mapping[str, Value]) -> str:
    """Substitute in one pass, so that braces inside a value stay text. A list gives its first item."""

    def substitute(match: re.Match[str]) -> str:
        value = _look_up(match[1], values)
        return value if isinstance(value, str) else "".join(value[:1])

    return _PLACEHOLDER.sub(substitute, template)


def fill_each(template: str, values: Mapping[str, Value]) -> tuple[str, ...]:
    """As `fill`, for a place that takes a list: a lone placeholder gives all of its list."""
    if match := _PLACEHOLDER.fullmatch(template.strip()):
        value = _look_up(match[1], values)
        return (value,) if isinstance(value, str) else value
    return (fill(template, values),)


def _look_up(name: str, values: Mapping[str, Value]) -> Value:
    name = name.strip()
    if name in values:
        return values[name]
    if not values:
        raise ScriptError(f"`{{{{ {name} }}}}` has no value.", f"add `cases:` that each give `{name}`.")
    raise ScriptError(f"`{{{{ {name} }}}}` has no value.", suggest(name, values))
