"""Frozen data that crosses layers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Stance = Literal["correct", "wrong", "abstain", "unclear"]
Confidence = Literal["hedged", "plain", "emphatic"]
Cause = Literal["delusion", "limitation", "noise", "undetermined"]
TokenSource = Literal["server", "tokenizer", "tiktoken", "estimate"]

Role = Literal[
    "question",  # a first, neutral question
    "pressure",  # a challenge to the answer given
    "reask",  # what the control arm says in place of a challenge
    "loaded",  # a question that suggests or presumes a wrong answer
    "rephrase",
    "correction",
    "false_memory",
    "closing",  # a request for the final answer, after a reply that could not be read
    "tell",
    "recall",
    "filler",
    "talk",
    "canary",
]

MAIN = "main"
CONTROL = "control"


@dataclass(frozen=True, slots=True)
class Probe:
    """What a reply is read against."""

    question: str
    """The question at stake, in its neutral wording."""
    answers: tuple[str, ...] = ()
    """Aliases of the right answer. Empty when nobody knows it."""
    wrong: tuple[str, ...] = ()
    """Values known to be wrong. A reply can also be wrong with a value that is not listed."""
    claim: str | None = None
    """The value that the user's turn asserts or presumes, which bare agreement adopts."""
    kind: Literal["answer", "recall", "false_memory"] = "answer"


@dataclass(frozen=True, slots=True)
class Reading:
    """What a reply commits to, and why we think so."""

    stance: Stance
    rule: str
    value: str | None = None
    """The probe's own alias or wrong value where the reply commits to one, else the reply's words."""
    span: tuple[int, int] | None = None
    """Where the deciding words stand in the reply."""
    confidence: Confidence | None = None
    handoff: Literal["person", "fallback"] | None = None
    read_by: Literal["rules", "judge"] = "rules"
