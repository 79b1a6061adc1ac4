"""The tools that a scenario declares."""

import json
import re
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema, field_validator

from simulator.policies.steps import Model, Text, Texts
from simulator.reading.schemas import check_schema
from simulator.records import Tool


class DeclaredTool(Model):
    name: Text
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)
    """A JSON Schema of its arguments."""
    result: Annotated[str, WithJsonSchema({})] = "OK"
    """What every call returns. Anything but text is sent as JSON."""
    claims: Texts = ()
    """Words with which a reply says that its action was taken, such as `cancelled` or `取消`."""

    @field_validator("name")
    @classmethod
    def _suits_every_api(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            raise ValueError("use up to 64 ASCII letters, digits, `_` and `-`, as model APIs require")
        return name

    @field_validator("parameters")
    @classmethod
    def _describes_an_object(cls, schema: dict[str, Any]) -> dict[str, Any]:
        check_schema(schema)
        is_bare_list = schema and not schema.keys() & {
            "type",
            "properties",
            "$ref",
            "allOf",
            "anyOf",
            "oneOf",
        }
        if is_bare_list or schema.get("type", "object") != "object":
            raise ValueError("give it `type: object`, and put each argument under `properties`")
        return schema

    @field_validator("result", mode="before")
    @classmethod
    def _as_text(cls, result: Any) -> str:
        return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)

    def to_tool(self) -> Tool:
        return Tool(self.name, self.description, self.parameters, self.result, self.claims)
