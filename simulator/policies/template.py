"""Fills `{{ name }}` placeholders. There are no expressions, so no template can reach Python."""

import re
from collections.abc import Mapping

from simulator.errors import ScriptError, suggest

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
