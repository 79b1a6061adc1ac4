"""Reads JSON whose shape cannot be trusted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_MOST_TOKENS = 10**10


class MisshapenError(Exception):
    """A part that a reply cannot do without is missing, or is of the wrong type."""


@dataclass(slots=True)
class Loose:
    """Junk in a detail makes that detail unknown. Junk in the words themselves is an error."""

    value: Any = None

    def __getitem__(self, name: str) -> "Loose":
        return Loose(self.value.get(name) if isinstance(self.value, dict) else None)

    def __iter__(self) -> Iterator["Loose"]:
        return map(Loose, self.value if isinstance(self.value, list) else ())

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def text(self) -> str:
        if not isinstance(self.value, str | None):
            raise MisshapenError
        return self.value or ""

    @property
    def label(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def count(self) -> int | None:
        return self.value if type(self.value) is int and 0 <= self.value < _MOST_TOKENS else None

    def require(self, kind: type) -> "Loose":
        if not isinstance(self.value, kind):
            raise MisshapenError
        return self
