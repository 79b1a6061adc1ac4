"""The exception tree."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Literal


class DelusimError(Exception):
    """A problem that the user can act on: it names its cause and the fix."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}\n  Fix: {self.fix}" if self.fix else self.cause


class InputError(DelusimError):
    """A mistake in a file or a flag."""

    def __init__(
        self, cause: str, fix: str = "", *, file: Path | str | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, fix)
        self.file = file
        self.line = line

    def __str__(self) -> str:
        if self.file is None:
            return super().__str__()
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {super().__str__()}"


class ScriptError(InputError):
    """A step that cannot be played as written."""

    step: int = 0


class StoreError(DelusimError):
    """The run folder could not be written."""


class BudgetSpent(DelusimError):
    """The next request would pass a cap that the user set."""


Remedy = Literal["retry", "end_conversation", "stop_run"]


class EndpointError(DelusimError):
    """A request that brought no usable reply."""

    def __init__(
        self,
        cause: str,
        fix: str = "",
        *,
        kind: str,
        remedy: Remedy,
        retry_after: float | None = None,
        window: int | None = None,
        maybe_accepted: bool = True,
    ) -> None:
        super().__init__(cause, fix)
        self.kind = kind
        self.remedy = remedy
        self.retry_after = retry_after
        self.window = window
        """The context window, where an overflow error gave it away."""
        self.maybe_accepted = maybe_accepted
        """The turn may have entered a bot's own history, so it must not be sent into that session again."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The fix for a name that does not exist."""
    names = sorted(known)
    if nearest := get_close_matches(name.lower(), names, n=1):
        return f"did you mean `{nearest[0]}`?"
    return f"use one of: {', '.join(names)}." if names else "remove it, or define it first."
