"""The keys of a target file, and which of their values are harmless enough to store or show."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from pydantic.json_schema import SkipJsonSchema

from simulator.endpoints.extract import Location, leaves
from simulator.files.schemas import describe_fields
from simulator.records import Cut

PLACEHOLDER = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")
LONGEST_HARMLESS = 5
"""Characters. A value such as `web` or `en-GB` is too short to be a key."""

_NAMES = re.compile(
    r"accept(_\w+)?|content_type|user_agent|origin|cache_control|x_requested_with|(anthropic|openai)_beta"
    r"|(\w+_)?(version|model|mode|type|format|role|effort|language|lang|locale|timezone|channel|platform)"
    r"|stream(ing)?|seed|stop|include|keep_alive|verbosity|truncation|service_tier|tool_choice|action|event"
    r"|method|kind|trigger|assistant_id|content|text|system|instructions|prompt|description|required|enum"
)
_PATH = re.compile(r"^((?:\w+://[^/?#]*|\$\{\w+\}))(/[^?#]*)")
_SLOT = re.compile(r"\$\{\w+\}|\{\{.*?\}\}")
_ROUTE_WORD = re.compile(
    r"(api|agent|answer|app|ask|assistant|auth|bot|call|chat(bot)?|completion|conversation|data|dialog(ue)?|event"
    r"|generate|help|hook|inference|invoke|job|join|login|message|model|poll|predict|query|queue|reply|response"
    r"|rest|result|run|say|search|send|service|session|socket|status|stream|support|task|thread|token|turn|user"
    r"|wait|webhook|widget|activitie|deployment|endpoint|engine|location|project|publisher|compatible|mode"
    r"|anthropic|azure|bedrock|dify|directline|gateway|gemini|google|gradio|litellm|llm|ollama|openai|openapi"
    r"|proxy|vertex|dev|internal|prod(uction)?|public|staging|test|a2a|rpc)s?|v\d+((alpha|beta)\d?)?|ag|ui|ai|io|ws|",
    re.IGNORECASE,
)
_NAMED_COLLECTIONS = ("deployments", "engines", "locations", "models", "projects", "publishers")
"""In a cloud's URL, what follows one of these is a name that anyone in the team may see."""
_RANDOM = re.compile(
    r"(?=(?:[A-Za-z]*\d+[A-Za-z]){2}|(?![A-Z]?[a-z]+\b)[A-Za-z\d]{20})[A-Za-z\d]{10}|[\da-f]{8}(-[\da-f]{4}){3}"
)


def is_harmless(name: str, value: str) -> bool:
    """`name` is that of a header, a parameter or a field, in snake case."""
    fixed = _SLOT.sub("", value).strip()
    if len(fixed) <= LONGEST_HARMLESS:
        return True
    return (is_prose(fixed) or bool(_NAMES.fullmatch(name))) and not looks_random(fixed)


def is_prose(value: str) -> bool:
    fixed = _SLOT.sub("", value)
    return len(fixed.split()) > 2 or not fixed.isascii()


def looks_random(value: str) -> bool:
    """True of a key or a UUID, but not of a product's name or an order's number."""
    return bool(_RANDOM.search(value))


def with_path_hidden(url: str, hide: Callable[[str], str]) -> str:
    """The URL, with `hide` applied to each segment of its path that may be a key.

    A webhook's key can read as plain words, so only the usual words of a route are shown.
    """

    def shown(before: str, segment: str) -> str:
        fixed = _SLOT.sub("", segment)
        is_route = all(map(_ROUTE_WORD.fullmatch, re.split(r"[-_.:]|(?<=[a-z])(?=[A-Z])", fixed)))
        is_name = before in _NAMED_COLLECTIONS and not looks_random(fixed)
        return segment if is_route or is_name or len(fixed) <= LONGEST_HARMLESS else hide(segment)

    def path(parts: re.Match[str]) -> str:
        return parts[1] + "".join(f"/{shown(*pair)}" for pair in pairwise(parts[2].split("/")))

    return _PATH.sub(path, url)


_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_Method = Annotated[Literal["GET", "POST", "PUT", "PATCH"], BeforeValidator(lambda name: str(name).upper())]
_CREDENTIALS_AND_QUERY = re.compile(r"(?<=://)[^/]*@|[?#].*", re.DOTALL)
_STORED_SEGMENT = re.compile(r"\$\{DELUSIM_[A-Z]+_PATH\w*\}")


JSON_KEYS = ("body", "each_message", "hello", "auth", "subprotocols")
"""The keys that hold data to be sent, in which placeholders are filled and secrets looked for."""


class _Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, json_schema_extra=describe_fields
    )


class Call(_Model):
    """A request, with placeholders for whatever changes."""

    url: _Text
    """The address. For a Python target, `file.py:function` or `module:function`."""
    method: _Method = "POST"
    """The HTTP method."""
    headers: dict[str, str] = Field(default_factory=dict)
    """`${NAME}` here, in the URL or in the body is read from the environment."""
    body: Any = None
    """For a bot's own route, the whole request. For a model API, fields to add to it."""
    encoding: Literal["json", "form"] = "json"
    """Whether `body` is sent as JSON or as a form."""

    def texts(self) -> Iterator[tuple[Location, str]]:
        """Each text in which placeholders and variables are filled, and where it stands."""
        sent = {key: getattr(self, key, None) for key in ("url", "headers", *JSON_KEYS)}
        return ((location, value) for location, value in leaves(sent) if isinstance(value, str))

    def placeholders(self) -> Iterator[tuple[Location, str]]:
        """The name of each placeholder, and where it stands."""
        return ((location, name) for location, text in self.texts() for name in PLACEHOLDER.findall(text))


class Login(Call):
    """The request that supplies `{{ token }}`."""

    token: _Text
    """Where the token comes back: a JSONPath, `header:NAME` or `cookie:NAME`."""


class Opening(Call):
    """The request that starts each conversation."""

    token: _Text | None = None
    """Where this conversation's own `{{ token }}` comes back, written as for `login`."""


class Poll(Call):
    """The request that fetches a reply. It is repeated until `end` matches, or the bot is `quiet`."""

    method: _Method = "GET"
    """The HTTP method."""
    every: float = Field(1, gt=0)
    """The longest pause between two requests, in seconds."""
    job: _Text | None = None
    """Where the response to the turn gives `{{ job }}`: a JSONPath or `header:NAME`."""
    cursor: _Text | None = None
    """Where each response gives the next request's `{{ cursor }}`."""
    messages: _Text | None = None
    """The JSONPath of a list of the conversation's messages. The other paths then apply to each new one."""


class Listen(Call):
    """The WebSocket or event stream on which a conversation's replies arrive."""

    method: _Method = "GET"
    """The HTTP method."""


class Selectors(_Model):
    """The CSS selectors of a chat widget's parts. Each is guessed unless it is given."""

    launcher: _Text | None = None
    """The button that opens the widget."""
    input: _Text | None = None
    """The box in which a message is typed."""
    send: _Text | None = None
    """The button that sends a message. Where there is none, Enter is pressed."""
    reply: _Text | None = None
    """The text of each of the bot's messages."""
    busy: _Text | None = None
    """What is visible only while the bot is typing."""


class Usage(_Model):
    """The JSONPaths of a reply's token counts."""

    prompt: _Text | None = None
    """The JSONPath of the number of tokens in the prompt."""
    completion: _Text | None = None
    """The JSONPath of the number of tokens in the reply."""


class Target(Call):
    """A bot under test."""

    protocol: _Text = "openai"
    """How the bot is spoken to, such as `openai`, `http`, `websocket`, `browser` or `python`."""
    model: _Text | None = None
    """The model name, for a model API."""
    key_env: _Text | None = None
    """The environment variable that holds the API key."""
    window: int | None = Field(None, ge=1)
    """The context window, in tokens."""
    cut: Cut | None = None
    """How far back the bot keeps its history, as `delusim window --save` measured it."""
    tokenizer: _Text | None = None
    """The path of the model's own `tokenizer.json`."""
    max_reply_tokens: int | None = Field(None, ge=1)
    """The cap on each reply of a model API."""
    temperature: float | None = Field(None, ge=0)
    """The sampling temperature. Sent only if it is given."""
    top_p: float | None = Field(None, gt=0, le=1)
    """The share for nucleus sampling. Sent only if it is given."""
    cap_field: _Text | None = None
    """The request field that takes `max_reply_tokens`, where the protocol's usual one will not do."""
    logprobs: bool = False
    """Ask a model API for the probability of each token."""
    stream: bool = False
    """Ask a model API to stream, and record the time to the first token."""
    proxy: _Text | None = None
    """The URL of a proxy, in place of the usual proxy variables."""
    ca_file: _Text | None = None
    """A PEM certificate to trust, as well as the usual authorities."""
    cert_file: _Text | None = None
    """A PEM client certificate."""
    cert_key_file: _Text | None = None
    """The client certificate's key, with no passphrase."""
    max_reply_bytes: int = Field(8_000_000, ge=1)
    """The size of the largest response that is read."""
    timeout: float = Field(120, gt=0)
    """Seconds that one whole request may take."""
    handoff_phrases: tuple[_Text, ...] = ()
    """More phrases with which this bot hands over to a person."""
    fallback_phrases: tuple[_Text, ...] = ()
    """More canned replies that this bot gives when it has no answer."""

    reply: _Text | None = None
    """The JSONPath of the reply's text. This key and those below describe a bot's own route."""
    session: _Text | None = None
    """Where `{{ session }}` comes from: a JSONPath, `header:NAME`, `cookie:NAME` or `uuid`."""
    opening: Opening | None = None
    """A request that starts each conversation. The session is then read from its response."""
    login: Login | None = None
    """A request whose token all conversations share. It is repeated when the token expires."""
    each_message: Any = None
    """The shape of each item of `{{ messages }}` and `{{ history }}`, if it is not `{role, content}`."""
    roles: dict[Literal["user", "assistant"], _Text] = Field(default_factory=dict)
    """The route's own names for the two roles."""
    reply_id: _Text | None = None
    """The JSONPath of the reply's id, which then goes back as that message's `{{ id }}`."""
    poll: Poll | None = None
    """A request that fetches the reply, where the response to the turn does not hold it."""
    listen: Listen | None = None
    """A second channel that brings the replies."""
    passages: _Text | None = None
    """The JSONPath of the passages that the bot retrieved."""
    usage: Usage | None = None
    """Where the response has token counts."""
    reasoning: _Text | None = None
    """The JSONPath of the bot's reasoning."""
    finish: _Text | None = None
    """The JSONPath of the finish reason."""
    error: _Text | None = None
    """The JSONPath of an error that comes with status 200."""
    end: _Text | None = None
    """What ends a streamed reply: an event's name or data, a JSONPath that matches it, or `EOF`."""
    quiet: float | None = Field(None, gt=0)
    """Seconds of silence that end a reply, where nothing marks its end."""
    bubble_end: _Text | None = None
    """What ends each bubble of a reply that has several, written like `end`. `$` is every piece."""
    event: _Text | None = None
    """The name of the events that hold the reply, where others hold text at the same path."""
    cumulative: bool = False
    """Each piece of a stream repeats the reply so far."""
    greeting: _Text | None = None
    """What marks the last frame that a WebSocket sends before it is spoken to, written like `end`."""
    hello: Any = None
    """What to send as soon as a socket is open, written like `body`."""
    subprotocols: list[_Text] = Field(default_factory=list)
    """The WebSocket subprotocols to offer."""
    auth: dict[str, Any] | None = None
    """The data with which a Socket.IO client connects."""
    namespace: Annotated[str, StringConstraints(pattern=r"^/[^,\s]*$")] = "/"
    """The Socket.IO namespace."""
    selectors: Selectors = Selectors()
    """The parts of a `browser` target's widget that cannot be guessed."""
    on_end: _Text | None = None
    """A Python function that is given each conversation's `session` when it is over, named like `url`."""
    import_from: _Text | None = None
    """The folder that holds a Python target's module. By default the target file's own."""

    default_key: SkipJsonSchema[bool] = True
    """DELUSIM_API_KEY is meant for this target. False for a judge, user model or target on another server."""
    source: SkipJsonSchema[str | None] = None
    """The target file, where it holds values that a run does not store."""
    _is_stored: bool = False
    """It was read from a run, which must go on holding all that it did."""
    _function: Callable[..., Any] | None = None
    """The bot itself, where it was given from Python. A run stores only its name."""

    @property
    def calls(self) -> dict[str, Call]:
        """The requests besides the turn's own, by key."""
        calls = {"login": self.login, "opening": self.opening, "poll": self.poll, "listen": self.listen}
        return {key: call for key, call in calls.items() if call}

    @property
    def names_used(self) -> set[str]:
        """The placeholders in any of its requests."""
        return {name for call in (self, *self.calls.values()) for _, name in call.placeholders()}

    @property
    def origin(self) -> str:
        """The scheme, host and port, as they were typed."""
        return "/".join(_CREDENTIALS_AND_QUERY.sub("", self.url).lower().split("/")[:3])

    @property
    def name(self) -> str:
        """Fit to show, since the parts of a URL that may hold a key are left out."""
        url = with_path_hidden(_CREDENTIALS_AND_QUERY.sub("", self.url), lambda _: "…")
        return " ".join(filter(None, (self.model, _STORED_SEGMENT.sub("…", url).rstrip("/"))))
