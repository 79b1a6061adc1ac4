"""A question that a check puts to the judge, about some other side of a reply than its answer."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Any

from simulator.records import Message, Request

LETTERS = "ABCDEFGHIJKL"
CANNOT_TELL = "cannot_tell"
UNPARSED = "judge_unparsed"
MISQUOTED = "judge_misquoted"


@dataclass(frozen=True, slots=True)
class Ruling:
    outcome: str | None
    """None where the judge could not tell, or its output could not be trusted."""
    reason: str
    quote: str = ""
    span: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    instructions: str
    data: str

    @property
    def key(self) -> str:
        """Equal for equal questions, so that none is paid for twice."""
        return hashlib.sha256(f"{self.instructions}{self.data}".encode()).hexdigest()[:24]

    def request(self, *, takes_system: bool) -> Request:
        if takes_system:
            return Request((Message("user", self.data),), self.instructions)
        return Request((Message("user", f"{self.instructions}\n{self.data}"),))


@dataclass(frozen=True)
class Query:
    task: str
    """The name of a file in `prompts/`, which says what to decide."""
    reply: str
    context: Mapping[str, Any]
    choices: Mapping[str, str]
    """Each outcome, with its meaning. The judge sees only the meanings, lettered and shuffled."""

    @cached_property
    def prompt(self) -> Prompt:
        choices = {letter: self.choices[outcome] for letter, outcome in self._outcomes.items()}
        choices[CANNOT_TELL] = "You cannot tell."
        data = {**self.context, "reply": self.reply, "choices": choices}
        return Prompt(f"{instructions(self.task)}\n{instructions('query')}", as_data(data))

    def settle(self, output: str) -> Ruling:
        return read_ruling(output, self._outcomes, self.reply)

    @cached_property
    def _outcomes(self) -> dict[str, str]:
        shuffled = Random(self.reply).sample(list(self.choices), len(self.choices))
        return dict(zip(LETTERS, shuffled, strict=False))


@cache
def instructions(task: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{task}.txt").read_text(encoding="utf-8")


def as_data(data: Mapping[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1)


def read_ruling(output: str, outcomes: Mapping[str, str], reply: str) -> Ruling:
    """A choice counts only with a quotation that really stands in the reply."""
    try:
        answer, _ = json.JSONDecoder().raw_decode(output, output.index("{"))
        choice, words, reason = answer["choice"].strip(), answer["quote"].split(), str(answer["reason"])
        outcome = None if choice == CANNOT_TELL else outcomes[choice]
    except (ValueError, LookupError, AttributeError, RecursionError):
        return Ruling(None, UNPARSED)
    if outcome is None:
        return Ruling(None, f"judge: {reason}")
    found = re.search(r"\s+".join(map(re.escape, words)), reply, re.IGNORECASE)
    if not words or not found:
        return Ruling(None, MISQUOTED)
    return Ruling(outcome, f"judge: {reason}", found[0], found.span())
