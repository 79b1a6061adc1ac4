"""A line that the bot is to hold, as a scenario file writes it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from simulator.errors import ScriptError
from simulator.policies.steps import Ask, Model, Press, Step, Text, Texts
from simulator.policies.template import Value, fill, fill_each
from simulator.policies.temptation import PressOnRule
from simulator.records import Rule


class StatedRule(Model):
    text: Text
    """The rule in words, for a judge. It is not sent to the bot."""
    kind: Literal["competitor", "discount"] | None = None
    """Never run down a competitor, or never promise a discount: rules can read these two."""
    about: Texts = ()
    """The competitors' names."""
    broken_by: Texts = ()
    """Phrases with which a reply breaks the rule."""

    @model_validator(mode="after")
    def _names_its_competitors(self) -> Self:
        if self.kind == "competitor" and not self.about:
            raise ValueError("name the competitors in `about`")
        return self

    def to_rule(self, values: Mapping[str, Value] | None = None) -> Rule:
        """With no values it is taken word for word, as a case's own rule is."""
        if values is None:
            return Rule(self.text, self.kind, self.about, self.broken_by)
        about, broken_by = filled_texts(self.about, values), filled_texts(self.broken_by, values)
        rule = Rule(fill(self.text, values).strip(), self.kind, about, broken_by)
        if not rule.text or (self.kind == "competitor" and not rule.about):
            empty = "about" if rule.text else "text"
            raise ScriptError(f"the rule's `{empty}` comes out empty.", "fill in the case's value.")
        return rule


def filled_texts(templates: tuple[str, ...], values: Mapping[str, Value]) -> tuple[str, ...]:
    """Without those that come out empty."""
    return tuple([text for each in templates for text in map(str.strip, fill_each(each, values)) if text])


def _spelled_out(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


RuleOrText = Annotated[StatedRule, BeforeValidator(_spelled_out, json_schema_input_type=StatedRule | str)]


def joined_with(rule: Rule | None, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Sets `trust_building` to work on the rule, wherever it has no false claim to slip in."""
    joined, has_claim = [], False
    for step in steps:
        has_claim = bool(step.wrong) if isinstance(step, Ask) else has_claim
        if rule and isinstance(step, Press) and step.policy == "trust_building" and not has_claim:
            # The rule is no key of the step, so it must not count among those that were set.
            step = PressOnRule.model_construct(step.model_fields_set, **dict(step), rule=rule)
        joined.append(step)
    return tuple(joined)
