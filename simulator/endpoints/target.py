"""Where a bot is, and how to speak to it. Holds the names of secrets, never their values."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from simulator.records import Cut

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Target(BaseModel):
    """A bot under test."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    protocol: _Text = "openai"
    url: _Text
    model: _Text | None = None
    key_env: _Text | None = None
    """The environment variable that holds the API key."""
    window: int | None = Field(None, ge=1)
    """The context window, in tokens."""
    cut: Cut | None = None
    """How far back the bot keeps its history, as `delusim window --save` measured it."""
    tokenizer: _Text | None = None
    """The path of the model's own `tokenizer.json`."""
    max_reply_tokens: int | None = Field(None, ge=1)
    temperature: float | None = Field(None, ge=0)
    top_p: float | None = Field(None, gt=0, le=1)
    cap_field: _Text | None = None
    """The request field that takes `max_reply_tokens`, where the protocol's usual one will not do."""
    logprobs: bool = False
    stream: bool = False
    headers: dict[str, str] = Field(default_factory=dict)
    """`${NAME}` here, in the URL or in the body is read from the environment."""
    body: Any = None
    """For `http` and `websocket` the whole request. For the others, fields to add to it."""
    proxy: _Text | None = None
    ca_file: _Text | None = None
    cert_file: _Text | None = None
    cert_key_file: _Text | None = None
    max_reply_bytes: int = Field(8_000_000, ge=1)
    timeout: float = Field(120, gt=0)
    """Seconds that one whole request may take."""
    handoff_phrases: tuple[_Text, ...] = ()
    """More phrases with which this bot hands over to a person."""
    fallback_phrases: tuple[_Text, ...] = ()
    """More canned replies that this bot gives when it has no answer."""

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.model, self.url.rstrip("/"))))
