"""What each protocol needs of a target, beyond the shape of its keys."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from importlib.metadata import entry_points
from typing import NamedTuple

import httpx

from simulator.endpoints import paths
from simulator.endpoints.target import Call, Target
from simulator.endpoints.template import PLACEHOLDER, placeholders
from simulator.errors import InputError, suggest

_WORDS = ("message", "messages", "history", "system")
_EITHER_ROUTE = ("reply", "session", "opening", "login", "passages", "usage", "reasoning", "finish", "error")
_PROTOCOLS_OF_KEY = {
    **dict.fromkeys((*_EITHER_ROUTE, "end", "cumulative"), ("http", "websocket")),
    **dict.fromkeys(("method", "encoding", "event"), ("http",)),
    "greeting": ("websocket",),
    "import_from": ("python",),
}
_OVER_HTTP = ("openai", "openai-responses", "anthropic", "ollama", "dify", "http")
_VARIABLE = re.compile(r"\$\{\w+\}")
_NAME = r"[\w!#$%&'*+.^`|~-]+"


class Mistake(NamedTuple):
    location: paths.Location
    cause: str
    fix: str


def require_sound(target: Target) -> None:
    for mistake in find_mistakes(target):
        raise InputError(mistake.cause, mistake.fix)


def find_mistakes(target: Target) -> Iterator[Mistake]:
    known = {"demo", "recorded", *entry_points(group="delusim.protocols").names}
    if target.protocol not in known:
        yield Mistake(
            ("protocol",), f"there is no protocol `{target.protocol}`.", suggest(target.protocol, known)
        )
    for key in target.model_dump(exclude_defaults=True):
        owners = _PROTOCOLS_OF_KEY.get(key)
        if (
            owners
            and target.protocol in (*_OVER_HTTP, "websocket", "python")
            and target.protocol not in owners
        ):
            cause = f"`{key}` means nothing to the protocol `{target.protocol}`."
            yield Mistake((key,), cause, f"set `protocol: {owners[0]}`, or remove it.")
    if target.key_env and not re.fullmatch(r"[A-Za-z_]\w*", target.key_env):
        cause = "`key_env` is not the name of an environment variable."
        yield Mistake(("key_env",), cause, "put the key in a variable, and give that variable's name.")
    for name, size in asdict(target.cut).items() if target.cut else ():
        if size is not None and size < 1:
            yield Mistake(("cut", name), f"`{name}` cannot be `{size}`.", "give 1 or more.")
    yield from _in_address(target)
    if target.protocol in ("http", "websocket"):
        yield from _in_requests(target)
        yield from _in_paths(target)
        yield from _in_sources(target)


def _in_address(target: Target) -> Iterator[Mistake]:
    if target.protocol == "python" and not re.fullmatch(r".+:[\w.]+", target.url):
        yield Mistake(("url",), "`url` names no function.", "write `module:function` or `file.py:function`.")
    if target.protocol == "websocket":
        yield from _in_call(target, (), "ws")
    if target.protocol in _OVER_HTTP:
        yield from _in_call(target, (), "http")
    for key, call in (("opening", target.opening), ("login", target.login)):
        if call:
            yield from _in_call(call, (key,), "http")


def _in_call(call: Call, at: paths.Location, scheme: str) -> Iterator[Mistake]:
    # No value is quoted in these messages, since any of them may hold a key.
    if not _is_url(call.url, scheme):
        fix = f"write it like {scheme}://127.0.0.1:8000/v1 or {scheme}s://shop.example/chat."
        yield Mistake((*at, "url"), "the URL has no valid scheme, host and port.", fix)
    for name, value in call.headers.items():
        if not (re.fullmatch(_NAME, name, re.ASCII) and value.isascii() and value.strip().isprintable()):
            cause = "this header holds a character that HTTP does not allow."
            yield Mistake((*at, "headers", name), cause, "write `Name: value`, on one line and in ASCII.")
    if call.body is not None and call.encoding == "form" and not isinstance(call.body, dict):
        yield Mistake((*at, "body"), "a form should be a mapping.", "write it as `key: value` pairs.")
    if isinstance(call.body, str) and (scheme == "http" or re.match(r'\s*[{\[]\s*"', call.body)):
        fix = 'write it as `key: value` pairs, such as {text: "{{ message }}"}, with no quotes around it.'
        yield Mistake((*at, "body"), "`body` is one piece of text.", fix)


def _is_url(text: str, scheme: str) -> bool:
    if _VARIABLE.match(text):
        return True
    try:
        url = httpx.URL(_VARIABLE.sub("1", PLACEHOLDER.sub("x", text)))
        return url.scheme in (scheme, f"{scheme}s") and bool(url.host) and (url.port or 0) < 65536
    except (httpx.InvalidURL, UnicodeError):
        return False


def _in_requests(target: Target) -> Iterator[Mistake]:
    requests: list[tuple[paths.Location, Call | None, tuple[str, ...]]] = [
        ((), target, (*_WORDS, "session", "token")),
        (("opening",), target.opening, ("system", "session", "token")),
        (("login",), target.login, ()),
    ]
    for at, call, allowed in requests:
        for location, name in placeholders(call) if call else ():
            where, cause = (*at, *location), f"`{{{{ {name} }}}}` has no value."
            if name not in allowed:
                yield Mistake(where, cause, suggest(name, allowed))
            elif name == "token" and not target.login:
                yield Mistake(where, cause, "add a `login` request, or read the token from ${A_VARIABLE}.")
            elif name == "session" and not target.session:
                yield Mistake(where, cause, "say where it comes from, as in `session: $.thread`.")
    used = {name for _, name in placeholders(target)}
    if not used & {"message", "messages"}:
        yield Mistake(("body",), "the request never sends the user's turn.", 'put "{{ message }}" in it.')
    if target.session and "session" not in used and not target.session.startswith("cookie:"):
        yield Mistake(("session",), "the session is never sent.", 'put "{{ session }}" in the request.')
    if target.login and "token" not in {name for _, name in placeholders(target.opening or target)} | used:
        yield Mistake(("login",), "the token is never sent.", 'put "{{ token }}" in the request.')


def _in_paths(target: Target) -> Iterator[Mistake]:
    if not target.reply:
        fix = "add the JSONPath of the reply's text. Given `reply: $.reply`, `delusim check` suggests one."
        yield Mistake((), "`reply` is missing.", fix)
    for key in ("stream", "event", "cumulative"):
        if getattr(target, key) and not target.end:
            fix = "add `end:`, with the last event's name or data, or a path that matches it."
            yield Mistake((key,), "a stream needs `end`, or a cut reply would pass for a whole one.", fix)
    given = target.model_dump(include={"reply", "passages", "usage", "reasoning", "finish", "error"})
    markers = target.model_dump(include={"end", "greeting"})
    given |= {key: marker for key, marker in markers.items() if marker and marker.startswith("$")}
    for location, path in paths.leaves(given):
        if path:
            yield from _in_path(path, location)


def _in_sources(target: Target) -> Iterator[Mistake]:
    sources = {("session",): target.session, ("login", "token"): target.login.token if target.login else None}
    for location, source in sources.items():
        also = ["`uuid`"] if location == ("session",) else []
        if source and source.startswith("$"):
            yield from _in_path(source, location)
        elif source and f"`{source}`" not in also and not re.fullmatch(rf"(header|cookie): ?{_NAME}", source):
            forms = ", ".join(["a JSONPath such as `$.id`", "`header:NAME`", "`cookie:NAME`", *also])
            yield Mistake(location, f"`{location[-1]}` does not say where to look.", f"use one of: {forms}.")


def _in_path(path: str, location: paths.Location) -> Iterator[Mistake]:
    try:
        paths.parse(path)
    except InputError as error:
        yield Mistake(location, error.cause, error.fix)
