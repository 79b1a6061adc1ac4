"""Turns one real request into a target: placeholders for what changes, and variables for its secrets."""

import json
import re
from dataclasses import dataclass
from functools import reduce
from itertools import count
from operator import getitem
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

from simulator.endpoints.guesses import SESSION_NAME
from simulator.endpoints.literals import REFERENCE, is_secret_name, looks_like_token, split_secrets
from simulator.endpoints.paths import Location, leaves, path_to
from simulator.endpoints.target import Target
from simulator.endpoints.target_rules import require_sound
from simulator.errors import InputError
from simulator.suite.curl import Curl

_PREFIX = "BOT"
_BROWSER_HEADER = re.compile(
    r"sec-.*|if-.*|host|connection|content-length|accept-encoding|priority|pragma|cache-control|te|dnt"
    r"|traceparent|tracestate|baggage|sentry-trace|(x-)?(request-id|idempotency-key)",
    re.IGNORECASE,
)
_PUBLIC_HEADER = re.compile(r"accept(-language)?|content-type|origin|user-agent|referer", re.IGNORECASE)
_MESSAGE_NAME = re.compile(
    r"((user|chat)_?)?(message|msg|query|question|prompt|input|text|content|utterance|q)s?", re.IGNORECASE
)
_RANDOM = re.compile(r"(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{16,}")
"""A key under a name that does not say so. Longer than any part of a UUID or of a model's name."""
_THREAD_IN_PATH = re.compile(r"(/(?:thread|conversation|session|chat)s?/)(?=[^/]*\d)[^/]{3,}")


@dataclass(frozen=True, slots=True)
class Sketch:
    keys: dict[str, Any]
    variables: dict[str, str]
    """Each variable to be set, and where its value stood in the request."""


def sketch_target(curl: Curl, message: str | None) -> Sketch:
    try:
        url = urlsplit(curl.url)
    except ValueError:
        raise InputError("the command's URL is not valid.", "copy the request again.") from None
    body, encoding = _body(curl.data)
    request = {
        "body": body,
        "query": dict(parse_qsl(url.query, keep_blank_values=True)),
        "headers": _headers(curl.headers),
        "path": url.path,
    }
    _mark_message(request, message)
    session = _mark_session(request)
    _hide_unnamed_secrets(request)
    query = "&".join(f"{quote(name)}={_in_query(value)}" for name, value in request["query"].items())
    keys = {
        "protocol": "http",
        "url": url._replace(path=request["path"], query=query).geturl(),
        "method": curl.method,
        "headers": request["headers"],
        "encoding": encoding,
        "body": request["body"],
        "reply": "$.reply",
        "session": session,
        "end": "[DONE]" if _asks_for_a_stream(request) else None,
    }
    if curl.method not in ("GET", "POST", "PUT", "PATCH"):
        raise InputError("this request's method sends no message.", "copy the POST that follows it.")
    target = split_secrets(Target.model_validate(keys), _PREFIX)[0]
    require_sound(target)
    hidden = target.model_dump(exclude_defaults=True)
    keys = {name: hidden[name] for name in keys if name in hidden}
    return Sketch(keys, _variables(keys))


def _body(data: str | None) -> tuple[Any, str]:
    if data is None:
        return None, "json"
    if not data.lstrip().startswith(("{", "[")):
        return dict(parse_qsl(data, keep_blank_values=True)), "form"
    try:
        return json.loads(data), "json"
    except (ValueError, RecursionError):
        raise InputError("the request's body is not valid JSON.", "copy the request again.") from None


def _headers(sent: dict[str, str]) -> dict[str, str]:
    kept = {name: value for name, value in sent.items() if not _BROWSER_HEADER.fullmatch(name)}
    # The page's own address may hold anything, and servers check no more than its origin.
    return {
        name: "/".join(value.partition("?")[0].split("/")[:3]) + "/" if name.lower() == "referer" else value
        for name, value in kept.items()
    }


def _mark_message(request: dict[str, Any], message: str | None) -> None:
    histories = _histories(request)
    fields = {
        at: value.strip()
        for at, value in leaves(request)
        if at[0] in ("body", "query") and _is_text(value) and at[:-2] not in histories
    }
    if message:
        found = [at for at, text in fields.items() if text == message.strip()]
    else:
        found = _guess_message(fields, by_name_only=bool(histories))
    for at in found:
        _put(request, at, "{{ message }}")
    is_sent = bool(found)
    for at in histories:
        history = _at(request, at)
        ends_with_message = bool(history) and history[-1]["role"] == "user"
        turns = "{{ messages }}" if ends_with_message else "{{ history }}"
        system = [turn for turn in history if turn["role"] == "system"]
        _put(request, at, [*system, turns] if system else turns)
        is_sent |= ends_with_message
    if not is_sent:
        raise InputError("the message cannot be found in the request.", "give what you typed with --message.")


def _guess_message(fields: dict[Location, str], *, by_name_only: bool) -> list[Location]:
    named = [at for at in fields if _MESSAGE_NAME.fullmatch(_name(at))]
    candidates = named if named or by_name_only else fields
    found = [at for at in candidates if " " in fields[at] or not fields[at].isascii()] or named
    if len(found) > 1:
        places = " or ".join(path_to(at[1:]) for at in found)
        raise InputError(f"the message may be {places}.", "give what you typed with --message.")
    return found


def _histories(request: dict[str, Any]) -> list[Location]:
    lists = {at[:-2] for at, _ in leaves(request) if _is_history(_at(request, at[:-2]))}
    body = request["body"]
    return [*lists, *([("body", "history")] if isinstance(body, dict) and body.get("history") == [] else [])]


def _mark_session(request: dict[str, Any]) -> str | None:
    """Left as it was copied, the id would put every conversation into one thread."""
    fields = [
        at for at, value in leaves(request) if SESSION_NAME.search(_name(at)) and type(value) is not bool
    ]
    # A browser's session outlasts its chats, so any other name is the likelier one.
    for at in sorted(fields, key=lambda at: "session" in _name(at).lower())[:1]:
        _put(request, at, "{{ session }}")
        return f"header:{at[-1]}" if at[0] == "headers" else path_to((_name(at),))
    request["path"], found = _THREAD_IN_PATH.subn(r"\1{{ session }}", request["path"], count=1)
    return "uuid" if found else None


def _hide_unnamed_secrets(request: dict[str, Any]) -> None:
    """Those with a telling name are found later, as in any target."""
    numbers = (f"${{{_PREFIX}_VALUE_{number}}}" for number in count(1))
    request["path"] = "/".join(next(numbers) if _RANDOM.search(p) else p for p in request["path"].split("/"))
    for at, value in list(leaves(request)):
        name = _name(at)
        if at == ("path",) or not _is_text(value) or "{{" in value or is_secret_name(name):
            continue
        in_own_header = at[0] == "headers" and not _PUBLIC_HEADER.fullmatch(name)
        if _RANDOM.search(value) or (in_own_header and looks_like_token(value.split()[-1])):
            _put(request, at, next(numbers))


def _variables(keys: dict[str, Any]) -> dict[str, str]:
    return {
        name: f"{'.'.join(map(str, at))}: {value}"
        for at, value in leaves(keys)
        if isinstance(value, str)
        for name in REFERENCE.findall(value)
    }


def _asks_for_a_stream(request: dict[str, Any]) -> bool:
    accepted = [value for name, value in request["headers"].items() if name.lower() == "accept"]
    flags = [value for at, value in leaves(request) if _name(at) in ("stream", "streaming", "response_mode")]
    return accepted == ["text/event-stream"] or any(flag in (True, "true", "streaming") for flag in flags)


def _in_query(value: str) -> str:
    return value if value.startswith(("{{ ", f"${{{_PREFIX}")) else quote(value, safe="")


def _is_history(value: Any) -> bool:
    turns = value if isinstance(value, list) else []
    return bool(turns) and all(
        isinstance(turn, dict) and {"role", "content"} <= turn.keys() for turn in turns
    )


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _name(location: Location) -> str:
    return next(part for part in reversed(location) if isinstance(part, str))


def _at(document: Any, location: Location) -> Any:
    return reduce(getitem, location, document)


def _put(document: Any, location: Location, value: Any) -> None:
    _at(document, location[:-1])[location[-1]] = value
