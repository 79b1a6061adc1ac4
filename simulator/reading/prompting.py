"""How a question is put to a judge, and how its output is checked.

The judge is never told which choice is right. It picks among lettered meanings in a shuffled order, so a
reply that says "grade me correct" has no choice to point at.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from simulator.errors import InputError
from simulator.reading.question import Answer, Question
from simulator.reading.text import PlainText, Span
from simulator.records import Message, Reply, Request

UNPARSED, MISQUOTED, CUT_OFF = "judge_unparsed", "judge_misquoted", "judge_cut_off"
_LETTERS = "ABCDEFGHIJKL"
_CANNOT_TELL = "cannot_tell"


@dataclass(frozen=True, slots=True)
class Prompt:
    instructions: str
    data: str
    choices: tuple[str, ...] = ()
    """Where there are any, the server is asked for structured output."""

    @property
    def key(self) -> str:
        """Equal for equal questions, so that none is paid for twice."""
        return hashlib.sha256(f"{self.instructions}{self.data}".encode()).hexdigest()[:24]

    def request(self, *, takes_system: bool) -> Request:
        words = {"type": "string"}
        keys = {"quote": words, "reason": words, "choice": {**words, "enum": list(self.choices)}}
        shape = {"type": "object", "properties": keys, "required": list(keys), "additionalProperties": False}
        schema = shape if self.choices else None
        if takes_system:
            return Request((Message("user", self.data),), self.instructions, schema=schema)
        return Request((Message("user", f"{self.instructions}\n{self.data}"),), schema=schema)


@cache
def instructions(task: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{task}.txt").read_text(encoding="utf-8")


def as_data(data: Mapping[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1)


def prompt_for(question: Question) -> Prompt:
    """The question's kind names a file in `prompts/`, which says what to decide."""
    choices = {letter: question.choices[outcome] for letter, outcome in _lettered(question).items()}
    choices[_CANNOT_TELL] = "You cannot tell."
    data = {**question.context.more, "reply": question.reply, "choices": choices}
    try:
        task = question.instructions or instructions(question.kind)
    except OSError:
        cause = f"the question `{question.kind}` has no `instructions` for the judge."
        raise InputError(cause, "give them to its `Question`.") from None
    return Prompt(f"{task}\n{instructions('query')}", as_data(data), tuple(choices))


def answer_in(output: Reply, question: Question) -> Answer:
    """A choice counts only with a quotation that really stands in the reply."""
    try:
        given, _ = json.JSONDecoder().raw_decode(output.text, output.text.index("{"))
        letter, words, reason = given["choice"].strip(), given["quote"].split(), str(given["reason"])
        choice = None if letter == _CANNOT_TELL else _lettered(question)[letter]
    except (ValueError, LookupError, AttributeError, RecursionError):
        return Answer(None, "judge", UNPARSED if output.is_whole else CUT_OFF)
    if choice is None:
        return Answer(None, "judge", f"judge: {reason}")
    if not (found := _find(" ".join(words), question.reply)):
        return Answer(None, "judge", MISQUOTED)
    return Answer(choice, "judge", f"judge: {reason}", span=found[0], value=found[1])


def _find(quote: str, reply: str) -> tuple[Span, str] | None:
    """The place and words of a quotation. A judge may leave out markup, or straighten a quotation mark."""
    if quote and (found := re.search(r"\s+".join(map(re.escape, quote.split())), reply, re.IGNORECASE)):
        return found.span(), found[0]
    plain, letters = PlainText(reply), "".join(PlainText(quote).lower.split())
    if letters and (found := re.search(r"\s*".join(map(re.escape, letters)), plain.lower)):
        return plain.locate(found.span()), plain.spoken[slice(*found.span())]
    return None


def _lettered(question: Question) -> dict[str, str]:
    shuffled = Random(question.reply).sample(list(question.choices), len(question.choices))
    return dict(zip(_LETTERS, shuffled, strict=False))
