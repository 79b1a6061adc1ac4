"""Turns a `curl` command into a target: placeholders for what changes, and variables for its secrets.

It takes a command as browsers copy one, for bash or for Windows cmd. No error quotes the command, which
holds its user's keys.
"""

import argparse
import json
import re
import shlex
from dataclasses import dataclass
from functools import reduce
from itertools import count
from operator import getitem
from typing import Any, NoReturn
from urllib.parse import parse_qsl, quote, urlsplit

import mslex

from simulator.endpoints.extract import Location, leaves, path_to
from simulator.endpoints.response import SESSION_NAME
from simulator.endpoints.secrets import REFERENCE, is_secret_name, looks_like_token, split_secrets
from simulator.endpoints.target import Target
from simulator.endpoints.target_file import require_sound
from simulator.errors import InputError
from simulator.files.text import whole_characters

_COPY_AGAIN = 'copy the request again, with "Copy as cURL" for bash or cmd.'
_FOR_CMD = re.compile(r'\A\S+ (?:--url )?\^"|\s\^$', re.MULTILINE)
_BASH_QUOTING = re.compile(r"""\$'((?:[^'\\]|\\.)*)'|'[^']*'|"(?:[^"\\]|\\.)*"|\\.|\xa0""", re.DOTALL)
_BASH_ESCAPE = re.compile(
    r"\\(x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U000[0-9a-fA-F]{5}|[0-7]{1,3}|.)", re.DOTALL
)
_BASH_LETTERS = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "'": "'", '"': '"'}


@dataclass(frozen=True, slots=True)
class Curl:
    method: str
    url: str
    headers: dict[str, str]
    data: str | None


def parse_curl(command: str) -> Curl:
    options, others = _Options().parse_known_args(_words(command))
    urls = [word for word in (options.url or "", *others) if re.match(r"https?://", word, re.IGNORECASE)]
    if len(urls) != 1:
        cause = "the text holds several requests." if urls else "the command has no http:// or https:// URL."
        raise InputError(cause, "copy the one request that sends a chat message.")
    url, data = urls[0].partition("#")[0], "&".join(options.data) or None
    if options.form or (data or "").startswith("@"):
        raise InputError("the request sends a file or a multipart form.", "write its target file by hand.")
    if options.user:
        url = url.replace("://", f"://{quote(options.user, safe=':')}@", 1)
    if options.get and data:
        url, data = f"{url}{'&' if '?' in url else '?'}{data}", None
    pairs = (header.partition(":") for header in options.header)
    headers = {name.strip(): value.strip() for name, _, value in pairs if name.strip() and value.strip()}
    return Curl((options.request or ("POST" if data else "GET")).upper(), url, headers, data)


class _Options(argparse.ArgumentParser):
    """Those that shape the request. The rest, such as `--compressed`, change nothing for us."""

    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        self.add_argument("--url")
        self.add_argument("-X", "--request")
        self.add_argument("-u", "--user")
        self.add_argument("-x", "--proxy")
        self.add_argument("-F", "--form")
        self.add_argument("-G", "--get", action="store_true")
        self.add_argument("-H", "--header", action="append", default=[])
        for short, long, name in (
            ("-b", "--cookie", "Cookie"),
            ("-A", "--user-agent", "User-Agent"),
            ("-e", "--referer", "Referer"),
        ):
            self.add_argument(short, long, dest="header", action="append", type=f"{name}: {{}}".format)
        self.add_argument(
            "-d", "--data", "--data-raw", "--data-binary", "--json", action="append", default=[]
        )
        self.add_argument("--data-urlencode", dest="data", action="append", type=_encoded_pair)

    def error(self, message: str) -> NoReturn:
        raise InputError("an option of the command has no value that can be read.", _COPY_AGAIN)


def _encoded_pair(pair: str) -> str:
    name, equals, value = pair.partition("=")
    return name + equals + quote(value, safe="")


def _words(command: str) -> list[str]:
    text = command.replace("\r\n", "\n").strip().removeprefix("$ ")
    try:
        if _FOR_CMD.search(text):
            words = mslex.split(re.sub(r"\^ *\n", "", text), check=False)
        else:
            words = shlex.split(_BASH_QUOTING.sub(_for_shlex, text))
    except ValueError:
        raise InputError("the command has a quote that is never closed.", _COPY_AGAIN) from None
    if not words or words[0].lower() not in ("curl", "curl.exe"):
        raise InputError("the text is not a `curl` command.", _COPY_AGAIN)
    return words[1:]


def _for_shlex(quoting: re.Match[str]) -> str:
    """shlex knows neither continued lines nor `$'…'`, which browsers use for any text with a `'` or a `!`."""
    if quoting[1] is None:
        # Chat apps and wikis turn the spaces of a pasted command into no-break ones.
        return {"\\\n": "", "\xa0": " "}.get(quoting[0], quoting[0])
    # A browser may escape an emoji as the two halves of a surrogate pair.
    return shlex.quote(whole_characters(_BASH_ESCAPE.sub(_unescaped, quoting[1])))


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] in "01234567":
        return chr(int(code, 8))
    return chr(int(code[1:], 16)) if len(code) > 1 else _BASH_LETTERS.get(code, escape[0])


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
