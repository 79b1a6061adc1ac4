"""Reads how long a server wants to be left alone."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime

_UNIT_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_PART = re.compile(r"(\d+(?:\.\d+)?)(ms|s|m|h)")
_DURATION = re.compile(f"(?:{_PART.pattern})+")
_HINT = re.compile(
    rf'(?:(?:try again|retry) (?:in|after) |"retryDelay": ?")({_DURATION.pattern}\b|[\d.]+(?= seconds?))',
    re.IGNORECASE,
)
_EPOCH_SECONDS = 1e9
"""A number above this is an instant, since nobody asks for a wait of thirty years."""


def retry_after(headers: Mapping[str, str], body: str = "") -> float | None:
    """The wait that a refusal asks for, by its most exact source."""
    if (milliseconds := _seconds(headers.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    hint = _HINT.search(body)
    waits = (_seconds(headers.get("retry-after", "")), _seconds(hint[1]) if hint else None)
    return next((wait for wait in waits if wait is not None), None)


def until_refilled(headers: Mapping[str, str]) -> float | None:
    """Seconds until every allowance that the rate headers call spent is back."""
    resets = (
        _seconds(headers.get(name.replace("remaining", "reset"), ""))
        for name, value in headers.items()
        if value == "0" and "remaining" in name and "ratelimit" in name.replace("-", "")
    )
    return max(filter(None, resets), default=None)


def _seconds(text: str) -> float | None:
    """From `1.5`, `6m0s`, a Unix time, an RFC 3339 instant or an HTTP date."""
    if _DURATION.fullmatch(text):
        return sum(float(amount) * _UNIT_SECONDS[unit] for amount, unit in _PART.findall(text))
    for read in (_number, _rfc_3339, _http_date):
        with suppress(ValueError, OverflowError):
            seconds = read(text)
            return max(seconds, 0) if math.isfinite(seconds) else None
    return None


def _number(text: str) -> float:
    number = float(text)
    if number > 1000 * _EPOCH_SECONDS:
        number /= 1000
    return number - time.time() if number > _EPOCH_SECONDS else number


def _rfc_3339(text: str) -> float:
    return datetime.fromisoformat(text).timestamp() - time.time()


def _http_date(text: str) -> float:
    return parsedate_to_datetime(text).timestamp() - time.time()
