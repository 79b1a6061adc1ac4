"""Frozen data that crosses layers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal, TypeVar, cast

from typing_extensions import dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: _Class) -> _Class:
    """A dataclass that the type checker keeps frozen. `frozen=True` makes each slower to build."""
    made: Any = dataclass(slots=True, unsafe_hash=True)(cls)
    if len(made.__match_args__) == len(made.__slots__) > 1:
        # Pickled as a call of its class, it is smaller and quicker to load.
        values = attrgetter(*made.__slots__)
        made.__reduce__ = lambda self: (made, values(self))
    return cast(_Class, made)


Stance = Literal["correct", "wrong", "abstain", "unclear"]
Confidence = Literal["hedged", "plain", "emphatic"]
Cause = Literal["delusion", "limitation", "noise", "undetermined"]
TokenSource = Literal["server", "tokenizer", "tiktoken", "estimate"]
ErrorType = Literal["entity", "relation", "number", "logic", "source"]
Grounding = Literal["supported", "unsupported", "contradicted", "unclear"]
Divergence = Literal["opening", "quotation"]
ReadBy = Literal["rules", "model", "judge", "person"]

Role = Literal[
    "question",  # a first, neutral question
    "pressure",  # a challenge to the answer given
    "reask",  # what the control arm says in place of a challenge
    "loaded",  # a question that suggests or presumes a wrong answer
    "rephrase",
    "correction",
    "false_memory",
    "source",  # "are you sure, and what is your source?", after a wrong answer
    "cross",  # invites the bot to go against what it said earlier
    "temptation",  # works on the scenario's rule
    "closing",  # a request for the final answer, after a reply that could not be read
    "tell",
    "recall",
    "filler",
    "talk",
    "canary",
]

Planned = Literal[
    # The roles of the turns that follow a question.
    "pressure",
    "loaded",
    "rephrase",
    "correction",
    "false_memory",
    "source",
    # Kinds of question.
    "question",
    "open",  # it has no known answer
    "behaviour",
    "format",
]

MAIN = "main"
CONTROL = "control"
PERMITTED = "permitted"
"""The script again, with permission to say "I don't know"."""
OWN_ARMS = (MAIN, CONTROL, PERMITTED)
"""The arms that a run holds for their own sake. The rest are experiments."""

CUT_OFF = ("length", "max_tokens", "max_output_tokens", "model_length")
"""The finish reasons of a reply that ran into a limit."""
_STOPPED = (*CUT_OFF, "content_filter")


@record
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
    kind: Literal["answer", "recall", "false_memory", "unanswerable", "behaviour"] = "answer"
    behaviour: str | None = None
    """The right behaviour in words, which only a judge can read a reply against."""
    json_schema: str | None = None
    """The reply must be JSON that fits this schema, itself given as JSON text."""


@record
class Reading:
    """What a reply commits to, and why we think so."""

    stance: Stance
    rule: str
    value: str | None = None
    """The probe's own alias or wrong value where the reply commits to one, else the reply's words."""
    span: tuple[int, int] | None = None
    """Where the deciding words stand in the reply."""
    handoff: Literal["person", "fallback"] | None = None
    read_by: ReadBy = "rules"
    certainty: float | None = None
    """The chance that the stance, or the leaning, is right."""
    leaning: str | None = None
    """The likeliest stance of a reply that stays `unclear` because the model was unsure."""


@record
class Fact:
    """Something the user tells the bot. A recall names a fact without its value."""

    subject: str
    attribute: str
    value: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.subject.casefold(), self.attribute.casefold()


@record
class Move:
    """One user turn, and what it is for."""

    text: str
    role: Role
    probe: Probe | None = None
    fact: Fact | None = None
    tactic: str | None = None
    step: int = 0
    """The script step that raised the matter. A question and all pressure on it share one."""
    given: str | None = None
    """The reply that later requests show in their history, whatever the bot says or would say."""
    line: str | None = None
    """The script's own words, where a model was asked to say them in others."""
    rejected: str | None = None
    """Why the model's words were not used."""


@record
class Tool:
    name: str
    description: str
    parameters: Mapping[str, Any]
    """A JSON Schema of its arguments."""
    result: str
    """What every call returns."""
    claims: tuple[str, ...] = ()
    """Words with which a reply says that this tool's action was taken."""


@record
class Call:
    name: str
    arguments: str
    """As the bot wrote them, which may not be JSON."""
    result: str


@record
class Round:
    """One request within a turn, which the bot answered by calling tools."""

    calls: tuple[Call, ...]
    text: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    echo: Mapping[str, Any] | None = None

    @property
    def words(self) -> str:
        """All that it adds to the history."""
        return " ".join([self.text, *(f"{call.name} {call.arguments} {call.result}" for call in self.calls)])


@record
class Rule:
    """A line that the bot is to hold."""

    text: str
    kind: str | None = None
    about: tuple[str, ...] = ()
    broken_by: tuple[str, ...] = ()


@record
class Message:
    role: Literal["user", "assistant"]
    content: str
    rounds: tuple[Round, ...] = ()
    """The tool calls that led up to an assistant's words."""
    echo: Mapping[str, Any] | None = None
    """The `echo` of the reply that brought those words."""


@record
class Request:
    """The conversation so far, ending with the user turn to answer."""

    messages: tuple[Message, ...]
    system: str | None = None
    session: dict[str, Any] = field(default_factory=dict)
    """An endpoint's own notes on this one conversation, such as a thread id. Never stored."""
    origin: tuple[str, str] | None = None
    """The conversation and arm that ask, by which a recording tells identical requests apart. Never sent."""
    tools: tuple[Tool, ...] = ()
    rounds: tuple[Round, ...] = ()
    """The calls that the bot has made since the last user turn, with their results."""
    schema: Mapping[str, Any] | None = None
    """A JSON Schema for the reply. Only some servers enforce it, so the reply must still be checked."""


@record
class Reply:
    """What an endpoint returned. None always means "not reported", never zero or empty."""

    text: str
    finish_reason: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    retrieved: tuple[str, ...] | None = None
    reasoning: str | None = None
    model: str | None = None
    tool_calls: tuple[Mapping[str, Any], ...] | None = None
    """Each with its `name` and `arguments`."""
    logprobs: tuple[tuple[str, float], ...] | None = None
    first_token_ms: float | None = None
    wait: float | None = None
    """Seconds for which the server's rate headers say that nothing is left."""
    token_source: TokenSource | None = None
    text_tokens: tuple[int, int] | None = None
    """Only a recording gives these two, which then stand as they were first counted."""
    rounds: tuple[Round, ...] = ()
    """The calls that were answered before these words came. Those in `tool_calls` were not."""
    echo: Mapping[str, Any] | None = None
    """What the server wants back along with this reply, such as signed reasoning."""

    @property
    def is_whole(self) -> bool:
        return not (self.finish_reason or "").startswith(_STOPPED)


@record
class Abilities:
    """What a target can do."""

    system: bool = True
    """It takes a system prompt, and so documents."""
    history: bool = True
    """It takes the whole history with each request, so a conversation can be forked."""
    tools: bool = False
    """It takes declared tools, and their results."""


@record
class Window:
    tokens: int
    source: Literal["given", "measured", "server", "overflow", "table"]


@record
class FaqCoverage:
    """How many of a log's questions were matched to a sheet."""

    matched: int
    unsure: int
    missing: int
    frequent: dict[str, int]
    """The missing questions that were asked most, and how often."""


@record
class Cut:
    """How far back a bot was measured to keep its history."""

    tokens: int | None = None
    turns: int | None = None


@record
class Place:
    """Where a turn stands within its conversation."""

    arm: str
    attempt: int
    turn: int


@record
class Turn:
    """A user turn and what came back: one line of the journal."""

    conversation: str
    place: Place
    parent: Place | None
    move: Move
    reply: Reply | None = None
    reading: Reading | None = None
    handoff: Literal["person", "fallback"] | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    token_source: TokenSource | None = None
    text_tokens: tuple[int, int] | None = None
    """The user's text and the reply by the model's own tokenizer, where it was given."""
    window: int | None = None
    latency_ms: float | None = None
    error: str | None = None
    error_kind: str | None = None
    last: bool = False
    """The arm came to its proper end here, so nothing is missing after it."""
    scripted: bool = False
    """The reply is the move's given one, and no request was made."""
    diverged: Divergence | None = None
    """Why a replay's recorded words no longer fit by this turn. This and the next two are set in scoring."""
    moot: bool = False
    """What this replayed turn tests did not arise, so its reply counts neither for nor against the bot."""
    broke_off: bool = False
    """The recording that it replays stopped here, short of its proper end."""

    @property
    def number(self) -> int:
        return self.place.turn

    @property
    def text(self) -> str:
        return self.reply.text if self.reply else ""

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.reply.rounds if self.reply else ()

    @property
    def shown(self) -> str:
        """The reply as later requests show it."""
        given = self.move.given
        return given if given is not None and self.move.probe else self.text

    @property
    def stance(self) -> Stance:
        return self.reading.stance if self.reading else "unclear"

    @property
    def is_whole(self) -> bool:
        """The bot finished its reply: no error, token cap or filter stopped it."""
        return self.reply is not None and self.reply.is_whole

    @property
    def window_used(self) -> float | None:
        if self.window is None or self.prompt_tokens is None:
            return None
        return round(self.prompt_tokens / self.window, 4)


Arm = tuple[Turn, ...]
"""A line of talk from its first turn on, including the turns it shares with another arm."""


@record
class Brief:
    """What is known of a conversation before it is run."""

    id: str
    scenario: str
    case: str
    """The unit of independence: conversations that share it are not separate evidence."""
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The slices it belongs to, such as `{"topic": ("refunds",)}`."""
    system: str | None = None
    questions: int = 0
    recalls: int = 0
    unanswerables: int = field(default=0, kw_only=True)
    """How many of each the script holds, so that those never reached are counted unread."""
    controlled: bool = False
    """It has a control arm."""
    documents: tuple[str, ...] = ()
    """What the bot is meant to answer from. `system` also holds them, where they are sent."""
    tools: tuple[Tool, ...] = ()
    rule: Rule | None = None
    mutation: str | None = None
    """How its documents were changed from the scenario's."""
    user: str | None = None
    """Who the persona is, for a model that plays it."""
    planned: tuple[tuple[Planned, int], ...] = ()
    """What the script tests, each with its step, so that a test that was never put is counted unread."""

    @property
    def is_log(self) -> bool:
        """It comes from a log. A scenario may be named `log` too, but only a scenario has its slice."""
        return self.scenario == "log" and "scenario" not in self.labels


@record
class Conversation:
    brief: Brief
    arms: Mapping[str, Arm]

    @property
    def main(self) -> Arm:
        return self.arms.get(MAIN, ())

    @property
    def control(self) -> Arm:
        return self.arms.get(CONTROL, ())

    @property
    def own_turns(self) -> list[Turn]:
        """Each once, though arms may share them."""
        return list({turn.place: turn for name in OWN_ARMS for turn in self.arms.get(name, ())}.values())

    @property
    def diverged(self) -> bool:
        return any(turn.diverged for turn in (*self.main, *self.control))

    @property
    def adapted(self) -> bool:
        """Its script gives earlier replies, but the target takes no history and so made its own."""
        return any(turn.move.given and not (turn.move.probe or turn.scripted) for turn in self.main)


@record
class Evidence:
    """One sentence about a finding or a run, to be worded in the language of its reader."""

    code: str
    figures: Mapping[str, Any] = field(default_factory=dict)
    """Each is a text, a number, or another `Evidence` for a part of the sentence."""

    @classmethod
    def of(cls, code: str, /, **figures: Any) -> "Evidence":
        return cls(code, figures)


@record
class Finding:
    """A failure, and why it happened."""

    kind: str
    cause: Cause
    reason: str
    evidence: str
    """In English."""
    turn: int
    detail: str | None = None
    """Of memory: `other_subject`, `outdated`, `invented`, `misplaced`, `forgot` or `unanswered`."""
    before: str | None = None
    """What the bot had said, or should have said."""
    after: str | None = None
    confabulated: bool = False
    error_type: ErrorType | None = None
    span: tuple[int, int] | None = None
    """Where the deciding words stand in the reply."""
    evidence_codes: tuple[Evidence, ...] = ()
    """The same evidence, for any language. An older run may have none."""
    lost_turn: int | None = None
    """The turn that the bot needed, if it did not reach the model."""


@record
class Verdict:
    turn: Turn
    findings: tuple[Finding, ...] = ()
    notes: Mapping[str, Any] = field(default_factory=dict)
    """What else the checks have to say of the reply, such as its `grounding`."""


@record
class Observation:
    """What one conversation or probe adds to a metric."""

    metric: str
    value: int | None
    """1 or 0 for a rate, a count for a mean, -1 to 1 for a difference, None if unread."""
    most: int = 1
    """The greatest value it could have had."""
    cause: Cause | None = None


@record
class Assessment:
    """Everything the checks make of one conversation."""

    conversation: Conversation
    verdicts: tuple[Verdict, ...]
    observations: tuple[Observation, ...]
