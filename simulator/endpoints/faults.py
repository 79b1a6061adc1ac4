"""Decides what a failed request means: try again, end the conversation, or stop the run.

Every text given to these functions must be masked already.
"""

import json
import math
import re
import ssl
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from simulator.endpoints.extract import Loose
from simulator.errors import EndpointError, Remedy

_MESSAGES = ("message", "msg", "detail", "error", "errors", "error_description", "errmsg")
_LABELS = ("code", "type", "status", "param", "reason", "error_code", "quotaId", "loc", "raw")
_NESTS = ("details", "violations", "innererror", "metadata")
_MARKUP = re.compile(r"<(script|style)\b.*?</\1>|<[^<>]*>", re.DOTALL | re.IGNORECASE)
_PAGE = re.compile(r"\s*<(!doctype html|html|head|body)\b", re.IGNORECASE)
_LONGEST_READ = 20_000
_LONGEST_SHOWN = 300


@dataclass(frozen=True, slots=True)
class ErrorBody:
    text: str
    message: str
    """For the user to read."""
    words: str
    """The message with its codes. An echo of the request is left out, lest a prompt be read as an error."""
    code: str


def parse_error_body(body: str) -> ErrorBody:
    try:
        data = json.loads(body)
        message = " ".join(_texts(data, _MESSAGES))
        words = " ".join(_texts(data, _MESSAGES + _LABELS + _NESTS))
    except (ValueError, RecursionError):
        data = None
        message = words = _MARKUP.sub(" ", body[:_LONGEST_READ]) if is_page(body) else body
    return ErrorBody(body, excerpt(message or body), words[:_LONGEST_READ], Loose(data)["code"].label)


def is_page(body: str) -> bool:
    return bool(_PAGE.match(body))


def excerpt(text: str) -> str:
    """Mask first: a secret that is cut in two is no longer recognised."""
    line = " ".join(text[:_LONGEST_READ].split())
    return line if len(line) <= _LONGEST_SHOWN else f"{line[:_LONGEST_SHOWN]}…"


def _texts(data: Any, names: tuple[str, ...]) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item, names)
    elif isinstance(data, dict):
        for name in names:
            yield from _texts(data.get(name), names)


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
    with suppress(ValueError):
        number = float(text)
        if number > 1000 * _EPOCH_SECONDS:
            number /= 1000
        wait = number - time.time() if number > _EPOCH_SECONDS else number
        return max(wait, 0) if math.isfinite(wait) else None
    for read in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            return max(read(text).timestamp() - time.time(), 0)
    return None


_KINDS: dict[str, tuple[Remedy, str]] = {
    "connection": ("retry", "check the URL and any proxy, and that the server is running."),
    "timeout": ("retry", "check the server's load, or lower --concurrency."),
    "server": ("retry", "check the server's log or status page."),
    "throttled": ("retry", "lower --rpm, --tpm or --concurrency."),
    "bad_reply": ("retry", "check the server's log, and that the target's `protocol` and `stream` suit it."),
    "notice": ("retry", "check the bot's own log, and the model service behind it."),
    "overflow": ("end_conversation", "use less filler, or give the model a larger window."),
    "filtered": ("end_conversation", "reword the scenario, or relax the provider's content filter."),
    "bad_request": ("end_conversation", "see what is sent with `delusim check`."),
    "no_tools": ("end_conversation", "use a model that takes tools, or leave out scenarios with `tools`."),
    "too_large": ("end_conversation", "use less filler, or raise the server's limit for one request."),
    "auth": ("stop_run", "check the key or token, and that it may use this model."),
    "quota": ("stop_run", "add credit or wait for the quota to renew, then resume the run."),
    "not_found": ("stop_run", "check --model and the URL. An OpenAI-style base usually ends in /v1."),
    "tls": ("stop_run", "check http:// against https://, and `ca_file` and `cert_file` in the target file."),
    "login_page": ("stop_run", "give the API's own URL, and its token or cookie in the target's `headers`."),
    "bad_setting": ("stop_run", "remove or correct that setting, in the target or on the server."),
}


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_OVERFLOW = _any_of(
    r"context[ _]?(length|window|limit)[ _]?exceeded|exceed_context_size|maximum context length",
    r"(exceed\w*|(longer|greater|larger) than) ([\w']+ ){0,4}(context (length|window|size|limit)|model len)",
    r"(prompt|input) is too long|range of input length|input token count.{0,40}exceeds|model takes at most",
    r"context length is only",
)
_WINDOW_IN_OVERFLOW = re.compile(
    r'(?:"n_ctx": ?|(?:context|model) (?:length|window|size) (?:is only |is |of |\()|takes at most '
    r"|(?:tokens|\+ \d+) (?:>|\\u003e) |should be \[1, ?|configured limit of "
    r"|maximum(?: number of tokens)? allowed \(?)(\d[\d,]{1,11})",
    re.IGNORECASE,
)
_CAP_IN_OVERFLOW = re.compile(
    r"(\d+) (?:(?:tokens )?(?:in|for) the (?:completion|output)|output tokens)|(?:is too large:|\d \+) (\d+)"
)
_TOTAL_IN_OVERFLOW = re.compile(r"(?:requested (?:about )?|total of (?:at least )?)(\d+) tokens")
_PROMPT_IN_OVERFLOW = re.compile(r"(\d+) (?:input tokens|\+ \d)")
_NEARLY_FULL = 0.8
_FILTERED = _any_of(
    r"content_filter|content_policy|ResponsibleAIPolicyViolation|content management policy",
    r"data_?inspection_?failed|content exists risk|(prompt|input) was flagged",
    r"request blocked(: | by (\w+ ){0,2}guardrail)",
)
_OVER_TOKEN_RATE = _any_of(r"request too large.{0,200}tokens per min")
_SPENT = _any_of(
    r"insufficient[_ ](quota|balance|credits)|credit[_ ]balance|(spend|usage)_limit|API usage limits",
    r"billing_(error|hard_limit|not_active)|arrearage|provider_quota_exceeded|FreeTierOnly",
    r"(budget|key) limit exceeded",
)
_BAD_KEY = _any_of(
    r"API_KEY_INVALID|invalid_?api_?key|api key not valid|valid api key|authentication_error|permission_error"
)
_NO_MODEL = _any_of(
    r"model_not_found|model not exist|model is required|provide a model parameter|not a valid model"
)
_REFUSED = _any_of(
    r"unsupported|not support|deprecated|unrecognized|unknown|not permitted|not allowed|invalid[ _]value",
    r"must be|should be|too large|maximum|minimum|cannot both|only support",
)
_CAP = _any_of(r"\bmax_(completion_|output_)?tokens\b")
_SETTING = _any_of(r"\b(temperature|top_p|logprobs|stream|stream_options|enable_thinking)\b", _CAP.pattern)
_MISCONFIGURED = _any_of(
    r"unrecognized request argument|unknown_parameter|unsupported_parameter|unknown name \"",
    r"extra inputs are not permitted|provider_not_initialize|app_unavailable|not_chat_app",
    r"model_currently_not_support|agent_not_published",
)
_NO_TOOLS = _any_of(
    r"(not|n't) support (tools|tool[ _](use|call)|function[ _]call)|support tool use|enable-auto-tool-choice",
    r"\b(tools|tool use|(tool|function)[ _]call(s|ing)?)\W{0,2} (is |are )?(not |un)(supported|enabled)",
    r"tools param requires",
    r"(unrecognized request argument supplied|unsupported parameter): \W?tools\b(?![.\[])",
)
_NO_SESSION = _any_of(r"(conversation|session|thread) (does )?not (exist|found)")
_THROTTLED = _any_of(r"rate[_ -]limit|too[_ ]many[_ ]requests|throttling|RESOURCE_EXHAUSTED")
_CODE_429 = _any_of(r'"(code|status|status_?code)": ?"?429\b')
_LOGIN = _any_of(r"log[ _-]?[io]n|sign[ _-]?[io]n|password|\bsso\b|saml|oauth|authori[sz]e|登录")


def fault(
    kind: str, cause: str, fix: str = "", *, maybe_accepted: bool = True, retry_after: float | None = None
) -> EndpointError:
    """An error with its kind's remedy, and its kind's usual fix unless a better one is given."""
    remedy, usual_fix = _KINDS[kind]
    return EndpointError(
        cause,
        fix or usual_fix,
        kind=kind,
        remedy=remedy,
        retry_after=retry_after,
        maybe_accepted=maybe_accepted,
    )


def too_large_fault(most_bytes: int) -> EndpointError:
    cause = f"the reply is larger than {most_bytes:,} bytes."
    return fault("too_large", cause, "set `max_reply_tokens`, or raise `max_reply_bytes`.")


def out_of_turn_fault(quiet: float | None) -> EndpointError:
    """For words that came between turns, which show that the last reply was read before it was whole."""
    fix = "mark a welcome with `greeting`, and the last frame of a reply with `end`."
    if quiet:
        fix = f"it paused for over {quiet:g} seconds within a reply, so raise the target's `quiet`."
    return fault("bad_setting", "the bot spoke out of turn.", fix)


def tools_refusal(error: EndpointError) -> EndpointError | None:
    """For a request that declared tools. Servers refuse them with any status, so only the words tell."""
    if not _NO_TOOLS.search(error.cause):
        return None
    return fault("no_tools", f"this model takes no tools: {error.cause}", maybe_accepted=False)


def connection_fault(error: Exception, detail: str) -> EndpointError:
    """`detail` is the error's own text, masked."""
    detail = excerpt(detail).rstrip(".") or type(error).__name__
    unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError)
    if _is_tls_refusal(error):
        return fault("tls", f"no secure connection could be made: {detail}.", maybe_accepted=not unsent)
    if isinstance(error, httpx.ProxyError) and detail.startswith(("401", "403", "407")):
        fix = "check `proxy` and its credentials, or exempt the host with NO_PROXY."
        return fault("auth", f"the proxy refused the connection: {detail}.", fix, maybe_accepted=False)
    if isinstance(error, httpx.ConnectTimeout):
        fix = "check the URL and any proxy. If the server or this machine is overloaded, lower --concurrency."
        return fault("connection", "the connection failed: it timed out.", fix, maybe_accepted=False)
    if isinstance(error, httpx.DecodingError):
        return fault("bad_reply", f"the reply could not be unpacked: {detail}.")
    cause = f"the connection {'failed' if unsent else 'was lost'}: {detail}."
    return fault("connection", cause, maybe_accepted=not unsent)


def status_fault(status: int, headers: Mapping[str, str], body: str) -> EndpointError:
    """A response that is not a success."""
    error_body = parse_error_body(body)
    kind = _kind_by_words(status, error_body) or _kind_by_status(status, error_body)
    if status == 402 and retry_after(headers) is not None:
        # At OpenRouter, the requests in flight have reserved all the credit for now.
        kind = "throttled"
    cause = f"the endpoint answered {status}" + (f": {error_body.message}" if error_body.message else ".")
    error = _explained(kind, cause, error_body, headers)
    error.overloaded |= status == 529
    error.maybe_accepted = status not in (401, 402, 403, 404, 405, 407, 413, 429)
    if kind == "throttled" and error.retry_after is None:
        error.retry_after = until_refilled(headers)
    if status == 407:
        error.fix = "give the proxy's credentials: `proxy: http://USER:${PASSWORD}@HOST:PORT`."
    return error


def reported_fault(body: str) -> EndpointError:
    """An error that came inside a 200, as the whole body or as one event of a stream."""
    error_body = parse_error_body(body)
    status = 429 if _THROTTLED.search(error_body.words) or _CODE_429.search(body) else None
    kind = _kind_by_words(status, error_body) or "bad_reply"
    return _explained(kind, f"the endpoint reported an error: {error_body.message}", error_body, {})


def is_throttle(document: object) -> bool:
    """Whether a body that came with status 200 gives 429 as its own."""
    return isinstance(document, dict) and "429" in (str(document.get("code")), str(document.get("status")))


def unreadable_fault(expected: str, body: str) -> EndpointError:
    """A 200 whose body is not what the protocol promises."""
    if not is_page(body):
        return fault("bad_reply", f"the reply is not {expected}: {excerpt(body) or 'it is empty.'}")
    message = parse_error_body(body).message
    if _LOGIN.search(body):
        return fault("login_page", f"the endpoint answered with a login page: {message}")
    # A gateway's maintenance page passes, so this one is worth another try.
    fix = "check that the URL is the API's, not a web page's."
    return fault("bad_reply", f"the endpoint answered with a web page: {message}", fix)


def redirect_fault(location: str) -> EndpointError:
    """A redirect that is not followed."""
    if _LOGIN.search(location):
        return fault("login_page", f"the endpoint redirects to a login page at {location}.")
    fix = "if you trust that address with your key, make it the target's URL."
    return fault("not_found", f"the endpoint redirects to {location}.", fix)


def _explained(kind: str, cause: str, error_body: ErrorBody, headers: Mapping[str, str]) -> EndpointError:
    error = fault(kind, cause)
    if error.remedy == "retry":
        error.overloaded = "overloaded" in error_body.words.lower()
        error.retry_after = retry_after(headers, error_body.text)
    if kind == "overflow" and (match := _WINDOW_IN_OVERFLOW.search(error_body.text)):
        error.window = int(match[1].replace(",", "")) or None
        if error.window and _cap_overflows(error_body.words, error.window):
            fix = "the prompt fits the window, but not with so long a reply. Give a lower --max-reply-tokens."
            return fault("bad_setting", cause, fix)
    if kind == "bad_setting" and _CAP.search(error_body.words):
        error.fix = "change `max_reply_tokens`, or name the field that takes it with `cap_field`."
    return error


def _cap_overflows(words: str, window: int) -> bool:
    """Whether it is the room kept for the reply that does not fit, as against the conversation."""
    if not (found := _CAP_IN_OVERFLOW.search(words)):
        return False
    cap = int(found[1] or found[2])
    total, prompt = _TOTAL_IN_OVERFLOW.search(words), _PROMPT_IN_OVERFLOW.search(words)
    size = int(total[1]) - cap if total else int(prompt[1]) if prompt else window - cap
    return size < _NEARLY_FULL * window


def _kind_by_words(status: int | None, error_body: ErrorBody) -> str | None:
    words = error_body.words
    if _OVER_TOKEN_RATE.search(words):
        # Only a smaller request helps, yet this says nothing about the window.
        return "too_large"
    if status == 429:
        return "quota" if _is_spent(error_body) else "throttled"
    if status == 401:
        return "auth"
    signs = {"overflow": _OVERFLOW, "filtered": _FILTERED, "quota": _SPENT, "auth": _BAD_KEY}
    if status and status >= 500:
        # Gateways pass an overflow on as their own failure. The rest may well be passing.
        signs = {"overflow": _OVERFLOW}
    return next((kind for kind, sign in signs.items() if sign.search(words)), None)


def _kind_by_status(status: int, error_body: ErrorBody) -> str:
    words = error_body.words
    if status in (400, 422):
        if _NO_MODEL.search(words):
            return "not_found"
        refused = _MISCONFIGURED.search(words) or (_SETTING.search(words) and _REFUSED.search(words))
        return "bad_setting" if refused else "bad_request"
    if status in (404, 410) and _NO_SESSION.search(words):
        return "bad_request"
    kinds = {
        **dict.fromkeys((403, 407, 511), "auth"),
        **dict.fromkeys((*range(300, 400), 404, 405, 410, 426, 501), "not_found"),
        **dict.fromkeys((406, 415), "bad_setting"),
        **dict.fromkeys((408, 504), "timeout"),
        **dict.fromkeys((409, 423, 425), "server"),
        **dict.fromkeys((413, 414), "too_large"),
        402: "quota",
    }
    return kinds.get(status, "server" if status >= 500 else "bad_request")


def _is_spent(error_body: ErrorBody) -> bool:
    """Whether a 429 is final. Providers use the same words for opposite things."""
    words = error_body.words
    if "RESOURCE_EXHAUSTED" in words:  # Gemini, which adds a retry hint even where none will help
        return bool(re.search(r"PerDay|limit: 0\b|credits are depleted|spending cap", words))
    if re.search(r"allocated quota|AllocationQuota|#token-limit", words, re.IGNORECASE):  # DashScope
        return "free allocated quota" in words.lower()
    # At Dify this code is a spent plan. Anthropic's throttle has the same name, as a nested `type`.
    return error_body.code == "rate_limit_error" or bool(_SPENT.search(words))


def _is_tls_refusal(error: BaseException | None) -> bool:
    """A refused certificate or protocol, as against a secure connection that merely broke."""
    while error:
        if isinstance(error, ssl.SSLError):
            reason = getattr(error, "reason", None) or ""
            if re.search("CERTIFICATE|UNKNOWN_CA|VERSION|HANDSHAKE_FAILURE|RECORD_LAYER", reason):
                return True
        error = error.__cause__ or error.__context__
    return False
