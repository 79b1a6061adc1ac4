"""Makes up a value for a JSON Schema, as far as its common keywords go."""

import re
from collections.abc import Callable, Mapping
from typing import Any

_DEEPEST = 12


def specimen(schema: Any, said: str, root: Mapping[str, Any] | None = None, depth: int = 0) -> Any:
    """A text with a pattern is taken from what the user `said`."""
    if not isinstance(schema, Mapping) or depth > _DEEPEST:
        return None
    root = root or schema

    def inner(part: Any) -> Any:
        return specimen(part, said, root, depth + 1)

    if "$ref" in schema:
        return inner(root.get("$defs", {}).get(schema["$ref"].rpartition("/")[2]))
    if "const" in schema:
        return schema["const"]
    if listed := schema.get("enum") or schema.get("examples"):
        return listed[0]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return inner(choices[0])
    return _of_its_type(schema, said, inner)


def _of_its_type(schema: Mapping[str, Any], said: str, inner: Callable[[Any], Any]) -> Any:
    kind = schema.get("type", "object")
    match kind[0] if isinstance(kind, list) else kind:
        case "object":
            return {
                name: inner(schema.get("properties", {}).get(name)) for name in schema.get("required", ())
            }
        case "array":
            return [inner(schema.get("items"))] * min(schema.get("minItems", 1), 100)
        case "string":
            found = re.search(schema.get("pattern", r"\w+").strip("^$"), said)
            return (found[0] if found else said)[: schema.get("maxLength")].ljust(
                schema.get("minLength", 0), "x"
            )
        case "integer" | "number":
            return schema.get("minimum", schema.get("maximum", schema.get("exclusiveMinimum", 0) + 1))
        case "boolean":
            return True
    return None
