"""The one interface for every question about a reply, whoever answers it."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, Protocol

from simulator.reading.text import Span
from simulator.records import Probe, ReadBy, Stance, record

_NO_PROBE = Probe("")


@record
class Context:
    """What a reply is read in the light of."""

    probe: Probe = _NO_PROBE
    user: str = ""
    """The turn that the reply answers."""
    earlier: str = ""
    """The bot's last clear answer to the same question."""
    standing: Stance | None = None
    """How that answer was read."""
    documents: tuple[str, ...] = ()
    more: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else a judge must be shown, under the names that its instructions use."""


@record
class Question:
    """One thing to decide about one reply."""

    kind: str
    """`stance`, `answered`, `claim` and `challenge` are read locally. Any other needs a judge."""
    reply: str
    context: Context = Context()
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each outcome with its meaning, for a kind whose outcomes are not fixed."""
    instructions: str = ""
    """What a judge is to decide, for a kind that has no file in `prompts/`."""


@record
class Answer:
    choice: str | None
    """None is unread."""
    by: ReadBy
    reason: str
    certainty: float | None = None
    """The chance that the choice is right, where the reader can tell."""
    span: Span | None = None
    """Where the deciding words stand in the reply."""
    value: str | None = None
    """The value that the reply commits to."""
    leaning: str | None = None
    """The likeliest choice of a reader that was too unsure to make it."""


class Reader(Protocol):
    """Exact rules, the local model and the judge are readers, and so is a cascade of them."""

    version: str

    def read(self, question: Question) -> Answer | None:
        """None passes the question on to the next reader."""
