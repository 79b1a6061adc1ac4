"""One logged conversation, in the shape that every log format is brought to."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from simulator.suite.yaml_file import YamlFile

Speaker = Literal["user", "assistant", "staff", "system", "call", "tool"]


@dataclass(frozen=True, slots=True)
class Gold:
    """What the log says of the right reply."""

    answers: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    expected_behavior: str = ""

    def __bool__(self) -> bool:
        return bool(self.answers or self.wrong or self.expected_behavior)


@dataclass(frozen=True, slots=True)
class Said:
    speaker: Speaker
    text: str
    calls: tuple[dict[str, str], ...] = ()
    finish_reason: str | None = None
    latency_ms: float | None = None
    gold: Gold = Gold()
    """Of this message's exchange alone."""


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str
    line: int
    messages: tuple[Said, ...]
    gold: Gold = Gold()
    """Of the last reply."""
    documents: tuple[str, ...] = ()
    metadata: dict[str, Any] = field(default_factory=dict)


@cache
def usual_names() -> dict[str, Any]:
    return dict(YamlFile(Path(__file__).with_name("log_names.yaml")).data)


def id_of(line: int) -> str:
    """For a conversation that has none: where to find it."""
    return "-".join(re.findall(r"[^\s()]+", f"line {line}"))
