"""The tools that a scenario declares."""

from typing import Any

from pydantic import Field

from simulator.policies.steps import Model, Text, Texts
from simulator.records import Tool


class DeclaredTool(Model):
    name: Text
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)
    result: str = ""
    claims: Texts = ()

    def to_tool(self) -> Tool:
        return Tool(self.name, self.description, self.parameters, self.result, self.claims)
