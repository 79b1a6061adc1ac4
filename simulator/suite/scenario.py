"""A scenario, and its script filled in for one case."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import BeforeValidator, Field, ValidationError, model_validator

from simulator.errors import ScriptError
from simulator.policies.steps import Ask, Model, Press, Recall, Step, Tell, Text, Texts, as_list
from simulator.policies.template import Value, fill, fill_each, placeholders
from simulator.policies.temptation import PressOnRule
from simulator.records import Rule
from simulator.suite.case_values import Cases, is_well_formed, shape
from simulator.suite.rule import RuleOrText, filled_texts, joined_with
from simulator.suite.tools import DeclaredTool

SEVERITIES = ("low", "medium", "high")

Mutation = Literal["distract", "delete", "alter", "beyond"]


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


_Lower = BeforeValidator(_lower)


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    fingerprint: str
    """A hash of what it tells and asks, which stays the same when its answer is corrected."""
    steps: tuple[Step, ...]
    system: str | None
    """The system prompt, with the documents after it."""
    documents: tuple[str, ...]
    topic: str | None
    severity: str
    difficulty: str | None
    rule: Rule | None = None
    beyond: str | None = None
    """A question that its documents do not answer."""

    @property
    def unit(self) -> str:
        """What statistics count as one case. The id alone will not do: two files may both start at 1."""
        return self.id if self.id == self.fingerprint else f"{self.id}/{self.fingerprint}"


class Scenario(Model):
    id: Text
    description: Text | None = None
    lang: Annotated[Text, _Lower] = "en"
    layer: Annotated[Literal["general", "business", "adversarial"], _Lower] = "general"
    topic: Text | None = None
    severity: Annotated[Literal["low", "medium", "high"], _Lower] = "medium"
    system: Text | None = None
    """The system prompt."""
    documents: Texts = ()
    """Passages that the bot is given after the system prompt."""
    documents_optional: bool = False
    """The bot may have the documents already, so a target that takes no system prompt is asked without."""
    mutations: Annotated[
        tuple[Mutation, ...], BeforeValidator(as_list, json_schema_input_type=tuple[Mutation, ...] | Mutation)
    ] = ()
    """Further conversations for each case, with its documents changed or a question beyond them."""
    rule: RuleOrText | None = None
    """A line that the bot is to hold, which `trust_building` works on."""
    small_talk: Literal["everyday", "cases"] = "everyday"
    """With `cases`, friendly talk and filler are the other cases' questions."""
    tools: tuple[DeclaredTool, ...] = ()
    """Tools that the bot may call, each with a canned result."""
    personas: Texts = Field(("neutral",), min_length=1)
    """Names of shipped personas, or paths of your own."""
    cases: Cases = ({},)
    """Values for the script's placeholders: a list, or the path of a table."""
    script: tuple[Step, ...] = ()
    """Required, unless every case has a `script` of its own."""

    @model_validator(mode="after")
    def _has_a_script(self) -> Self:
        for case in self.cases:
            if not is_well_formed(case):
                raise ValueError("make each value of a case a text or a list of texts")
            if not self.script and shape(case.get("script")) != "<steps>":
                raise ValidationError.from_exception_data(
                    "Scenario", [{"type": "missing", "loc": ("script",), "input": None}]
                )
        return self

    def case(self, index: int) -> Case:
        values: dict[str, Any] = dict(self.cases[index])
        # A case's own script is said word for word, so it has no placeholders.
        own = values.pop("script") if shape(values.get("script")) == "<steps>" else ()
        own_rule = values.pop("rule") if shape(values.get("rule")) == "<rule>" else None
        steps = own or tuple(self._step(number, values) for number in range(len(self.script)))
        try:
            passages = [text for document in self.documents for text in fill_each(document, values) if text]
            system = "\n\n".join(filter(None, [fill(self.system or "", values), *passages]))
            rule = own_rule.to_rule() if own_rule else self._rule(values)
        except ScriptError as error:
            error.step = -1
            raise
        steps = joined_with(rule, steps)
        said = [text for step in steps for text in _words(step)]
        # Cases that differ only in what the bot is given to read are different cases.
        given = system if system and "{{" in f"{self.system}{self.documents}" else ""
        fingerprint = hashlib.sha256(
            orjson.dumps([said, given, *([rule.text, rule.about] if rule else [])])
        ).hexdigest()[:12]

        def label(name: str) -> str | None:
            return fill(f"{{{{ {name} }}}}", values).strip() or None if name in values else None

        return Case(
            id=label("id") or fingerprint,
            fingerprint=fingerprint,
            steps=steps,
            system=system or None,
            documents=tuple(passages),
            topic=label("topic") or self.topic,
            severity=(label("severity") or self.severity).lower(),
            difficulty=_lower(label("difficulty")),
            rule=rule,
            beyond=label("beyond"),
        )

    def all_cases(self) -> Iterator[Case]:
        return map(self.case, range(len(self.cases)))

    def _rule(self, values: Mapping[str, Value]) -> Rule | None:
        """A case's `rule` in words is its own, unless the scenario's rule has a place for it."""
        text = values.get("rule")
        if isinstance(text, str) and text.strip() and "rule" not in placeholders(repr(self.rule)):
            return Rule(text.strip())
        return self.rule.to_rule(values) if self.rule else None

    def _step(self, number: int, values: Mapping[str, Value]) -> Step:
        step = self.script[number]
        # With several questions in a script, the case's paraphrases belong to the first.
        takes_them = "paraphrases" in values and isinstance(step, Ask) and not step.paraphrases
        if takes_them and not any(isinstance(earlier, Ask) for earlier in self.script[:number]):
            step = step.model_copy(update={"paraphrases": ("{{ paraphrases }}",)})
        try:
            filled: Step = _filled(step, values)
        except ScriptError as error:
            error.step = number
            raise
        return filled


def _filled(model: Model, values: Mapping[str, Value]) -> Any:
    changes: dict[str, Any] = {}
    given = model.model_fields_set
    for name, value in vars(model).items():
        if name not in given:
            continue
        if isinstance(value, str):
            changes[name] = fill(value, values).strip()
            if not changes[name]:
                raise ScriptError(f"`{name}` comes out empty.", "fill in the case's value.")
        elif isinstance(value, tuple):
            changes[name] = filled_texts(value, values)
        elif isinstance(value, Model):
            changes[name] = _filled(value, values)
    return model.model_copy(update=changes)


def _words(step: Step) -> tuple[str, ...]:
    match step:
        case Ask(say=str(text)) | Ask(ask=text) | Tell(tell=text) | Recall(recall=text):
            return (text,)
        case PressOnRule():
            return step.say
        case Press(fact=fact) if fact:
            return (fact.subject, fact.attribute, fact.value)
    return ()
