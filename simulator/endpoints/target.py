"""Where a bot is, and how to speak to it. Holds the names of secrets, never their values."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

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
    max_reply_tokens: int | None = Field(None, ge=1)
    temperature: float | None = Field(None, ge=0)
    timeout: float = Field(120, gt=0)
    """Seconds that one whole request may take."""
    handoff_phrases: tuple[_Text, ...] = ()
    """More phrases with which this bot hands over to a person."""
    fallback_phrases: tuple[_Text, ...] = ()
    """More canned replies that this bot gives when it has no answer."""

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.model, self.url.rstrip("/"))))
