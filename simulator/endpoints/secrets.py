"""Keeps keys out of everything that is stored or shown."""

import html
import json
import os
import re
from base64 import b64encode
from typing import Any
from urllib.parse import quote, quote_plus, unquote

from simulator.endpoints.literals import REFERENCE, is_secret_name, looks_like_token, split_secrets
from simulator.endpoints.target import Target
from simulator.errors import InputError

MASK = "[secret]"

_COULD_BE_SAID = re.compile(r".{0,5}|[^\W\d_]{,11}|[\d.,-]{,7}")
"""Stand-in keys such as `x`, `1234` or `ollama`. Masking those would change what a reply means."""


class Secrets:
    """Every secret that one endpoint has used."""

    def __init__(self) -> None:
        # Replaced whole and kept longest first, so that a secret that holds another is masked whole.
        self._forms: tuple[str, ...] = ()

    def key(self, target: Target, *default_env_names: str) -> str | None:
        """The API key from `key_env`, else DELUSIM_API_KEY, else the first of these names that is set."""
        if target.key_env:
            key = _variable(target.key_env)
        else:
            values = (os.environ.get(name, "").strip() for name in ("DELUSIM_API_KEY", *default_env_names))
            key = next(filter(None, values), "")
        self.remember(key)
        return key or None

    def expand(self, text: str) -> str:
        """Fill in each `${NAME}` from the environment."""

        def fill(reference: re.Match[str]) -> str:
            value = _variable(reference[1])
            # A variable may as well hold a product's name, which replies must be free to say.
            if is_secret_name(reference[1]):
                self.remember(value)
            else:
                self._remember_tokens(value)
            return value

        return REFERENCE.sub(fill, text)

    def expand_all(self, data: Any) -> Any:
        """`expand` for every text in JSON-like data."""
        if isinstance(data, dict):
            return {name: self.expand_all(value) for name, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.expand_all(value) for value in data]
        return self.expand(data) if isinstance(data, str) else data

    def remember(self, value: str) -> None:
        if not _COULD_BE_SAID.fullmatch(value):
            self._add(value)
        self._remember_tokens(value)

    def remember_literals(self, target: Target) -> None:
        """Remember what the user typed into the target itself."""
        for value in split_secrets(target)[1].values():
            self.remember(value)
            self.remember(unquote(value))

    def remember_login(self, user: str, password: str) -> None:
        """A URL's user and password travel, and so are echoed, as HTTP Basic credentials."""
        if user or password:
            self.remember(password or user)
            self.remember(b64encode(f"{user}:{password}".encode()).decode())

    def mask(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, MASK)
        return text

    def _remember_tokens(self, value: str) -> None:
        """A server may echo one part alone: the token after `Bearer`, or one cookie of many."""
        for part in (value, *re.split(r"[\s;&]+|=(?=[^=])", value)):
            if looks_like_token(part):
                self._add(part)

    def _add(self, value: str) -> None:
        if value in self._forms:
            return
        escaped, raw = json.dumps(value)[1:-1], value.encode(errors="replace")
        forms = {value, escaped, escaped.replace("/", r"\/"), html.escape(value)}
        forms |= {quote(raw), quote(raw, safe=""), quote_plus(raw)}
        self._forms = tuple(sorted({*self._forms, *forms}, key=len, reverse=True))


def redact(target: Target, prefix: str = "DELUSIM_TARGET") -> Target:
    """The target as it may be stored or shown, with `${PREFIX_NAME}` for each secret typed into it."""
    return split_secrets(target, prefix)[0]


def _variable(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    raise InputError(f"the environment variable {name} is not set.", f"set it: export {name}=...")
