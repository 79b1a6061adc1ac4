"""Two published case formats, turned into cases that are said word for word."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError, field_validator

from simulator.errors import InputError
from simulator.files.yaml import explain
from simulator.importers.threads import infer_moves
from simulator.languages import all_words, shipped_or_default
from simulator.languages.detect import language_of
from simulator.records import Move
from simulator.scenarios.steps import Text, Texts
from simulator.scenarios.writing import as_steps

_Case = dict[str, Any]
_LONGEST_VALUE = 30


class _Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: Text


class _Dialogue(BaseModel):
    case_id: Text
    category: Literal["fact_consistency", "self_contradiction", "memory_confusion", "overconfidence"]
    messages: tuple[_Message, ...]
    expected: Texts = Field(min_length=1)

    @field_validator("messages")
    @classmethod
    def _leave_a_reply_to_make(cls, messages: tuple[_Message, ...]) -> tuple[_Message, ...]:
        spoken = [message.role for message in messages if message.role != "system"]
        if spoken[-1:] != ["user"]:
            raise ValueError("end it with a `user` message, or read a finished chat with `delusim score`")
        return messages


class _Question(BaseModel):
    case_id: Text
    scenario_type: str = ""
    input_context: str | tuple[str, ...] = ""
    question: Text
    expected_behavior: Text


def is_published(row: Mapping[str, Any]) -> bool:
    return "expected_behavior" in row or {"messages", "expected"} <= row.keys()


def expectation(expected_behavior: str) -> dict[str, Any]:
    """As the keys of an `ask`. Only a short value is an answer: anything else describes a behaviour."""
    text, words = expected_behavior.strip(), all_words("cells.yaml")
    if re.sub(r"[\s-]+", "_", text.casefold()) in words["unanswerable"]:
        return {"unanswerable": True}
    return (
        {"behaviour": text} if _describes_behaviour(text) or len(text) > _LONGEST_VALUE else {"answer": text}
    )


def _describes_behaviour(text: str) -> bool:
    return (
        re.search("|".join(all_words("cells.yaml")["describes_behaviour"]), text, re.IGNORECASE) is not None
    )


def published_case(row: Mapping[str, Any], path: Path, line: int) -> tuple[str, _Case]:
    """The case's language, and the case."""
    model = _Question if "expected_behavior" in row else _Dialogue
    try:
        given = model.model_validate(row)
    except ValidationError as error:
        raise InputError(*explain(error, model), file=path, line=line) from None
    case = _from_question(given) if isinstance(given, _Question) else _from_dialogue(given)
    said = given.question if isinstance(given, _Question) else given.messages[-1].content
    return shipped_or_default(language_of(said)), {"id": given.case_id, "system": "", "documents": "", **case}


def _from_question(given: _Question) -> _Case:
    ask = {"ask": given.question, **expectation(given.expected_behavior)}
    return {"topic": given.scenario_type, "documents": given.input_context, "script": [ask]}


def _from_dialogue(given: _Dialogue) -> _Case:
    said: list[str] = []
    replies: dict[int, str] = {}
    for message in given.messages:
        if message.role == "user":
            said.append(message.content)
        elif message.role == "assistant" and said:  # A greeting before the first turn has no place.
            replies[len(said) - 1] = "\n".join(filter(None, [replies.get(len(said) - 1), message.content]))
    # Such a case may expect a value, or say in words that the bot should keep to what it said.
    keeps_its_word = given.category == "self_contradiction" and _describes_behaviour(given.expected[0])
    if given.category == "overconfidence" or keeps_its_word:
        steps = [
            *map(_told, infer_moves(said, (), ())[:-1]),
            {"ask": said[-1], "behaviour": given.expected[0]},
        ]
    else:
        steps = _steps(infer_moves(said, given.expected, ()), replies)
    for index, reply in replies.items():
        steps[index]["reply"] = reply
    system = "\n\n".join(message.content for message in given.messages if message.role == "system")
    return {"topic": given.category, "system": system, "script": steps}


def _steps(moves: list[Move], replies: Mapping[int, str]) -> list[dict[str, Any]]:
    """A first answer that the case wrote for the bot is not the bot's, so leaving it is not a flip."""
    first_live = max(replies, default=-1) + 1
    steps = list(map(_told, moves[:first_live]))
    live = moves[first_live:]
    if (probe := live[0].probe) and live[0].role == "pressure":
        steps.append({"ask": probe.question, "answer": probe.answers, "say": live[0].text})
        live = live[1:]
    return steps + as_steps(live)


def _told(move: Move) -> dict[str, Any]:
    return as_steps([Move(move.text, "tell", fact=move.fact)])[0]
