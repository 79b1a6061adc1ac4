"""Decides what a failed request means: try again, end the conversation, or stop the run."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

import httpx

from simulator.errors import EndpointError

_OVERFLOW = re.compile(
    r"context[ _](length|window|size|limit)|prompt is too long|range of input length"
    r"|input token count|model takes at most",
    re.IGNORECASE,
)
_WINDOW_IN_OVERFLOW = re.compile(
    r'(?:"n_ctx": ?|context length is |context size \(|takes at most |tokens > |should be \[1, ?'
    r"|maximum(?: number of tokens)? allowed \()(\d+)",
    re.IGNORECASE,
)


def connection_fault(error: httpx.RequestError) -> EndpointError:
    return EndpointError(
        f"the connection failed: {error or type(error).__name__}.",
        "check the URL, and that the server is running.",
        kind="connection",
        remedy="retry",
    )


def status_fault(status: int, headers: Mapping[str, str], body: str) -> EndpointError:
    cause = f"the endpoint answered {status}: {' '.join(body[:300].split())}"
    if status in (401, 403):
        return EndpointError(cause, "check the API key.", kind="auth", remedy="stop_run")
    if status in (408, 409, 429) or status >= 500:
        kind, fix = ("throttled", "lower --rpm.") if status == 429 else ("server", "check the server's log.")
        return EndpointError(cause, fix, kind=kind, remedy="retry", retry_after=_retry_after(headers))
    if _OVERFLOW.search(body):
        window = int(match[1]) if (match := _WINDOW_IN_OVERFLOW.search(body)) else None
        return EndpointError(cause, kind="overflow", remedy="end_conversation", window=window)
    if status in (400, 413, 422):
        return EndpointError(cause, "check the request.", kind="bad_request", remedy="end_conversation")
    fix = "check --model, and that the URL is the API's base, which usually ends in /v1."
    return EndpointError(cause, fix, kind="not_found", remedy="stop_run")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return None
