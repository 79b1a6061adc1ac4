"""Reads, validates and writes target files."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

import httpx
import yaml

from simulator.endpoints import extract
from simulator.endpoints.secrets import split_secrets
from simulator.endpoints.target import JSON_KEYS, PLACEHOLDER, Call, Target
from simulator.errors import InputError, suggest
from simulator.files.text import read_text, write_new, writing
from simulator.files.yaml import JSON_NUMBER, Problem, YamlFile
from simulator.plugins import registered
from simulator.records import Cut

MOST_PLACEHOLDERS = 100

_SOCKETS = ("websocket", "socketio")
_ROUTES = ("http", *_SOCKETS)
_MODEL_APIS = ("openai", "openai-responses", "anthropic", "ollama", "dify")
_BUILT_IN = (*_MODEL_APIS, *_ROUTES, "chainlit", "browser", "python")
_PATH_KEYS = ("reply", "reply_id", "passages", "usage", "reasoning", "finish", "error")
_MARKER_KEYS = ("end", "bubble_end", "greeting")
_SOURCE_KEYS = ("session", "token", "job", "cursor")
_PROTOCOLS_OF_KEY = {
    **dict.fromkeys((*_PATH_KEYS, *_MARKER_KEYS, "session", "opening", "cumulative"), _ROUTES),
    **dict.fromkeys(("each_message", "roles", "subprotocols"), _ROUTES),
    **dict.fromkeys(("method", "encoding", "poll", "listen"), ("http",)),
    **dict.fromkeys(("import_from", "on_end"), ("python",)),
    "login": (*_ROUTES, "chainlit"),
    "quiet": (*_ROUTES, "browser"),
    "event": ("http", "socketio"),
    "hello": _SOCKETS,
    "auth": ("socketio", "chainlit"),
    "namespace": ("socketio",),
    "selectors": ("browser",),
}
_SESSION_VALUES = ("system", "session", "token", "uuid")
_PLACEHOLDERS_OF_KEY = {
    "login": (),
    "each_message": ("role", "content", "id"),
    "poll": (*_SESSION_VALUES, "job", "cursor"),
    **dict.fromkeys(("opening", "listen", "hello", "auth", "subprotocols"), _SESSION_VALUES),
    **dict.fromkeys(("url", "headers", "body"), ("message", "messages", "history", *_SESSION_VALUES)),
}
_CALL_KEYS = ("login", "opening", "poll", "listen")
_PLACES: dict[str, Any] = {
    **dict.fromkeys((*_PATH_KEYS, *_MARKER_KEYS, "session"), True),
    **{key: {"messages", *_SOURCE_KEYS} for key in _CALL_KEYS},
}
"""The keys that say where in a response to look."""
_AS_JSON = [*((key,) for key in JSON_KEYS if key != "subprotocols"), *((key, "body") for key in _CALL_KEYS)]
_REQUEST_KEYS = ("url", "proxy", "headers", *JSON_KEYS, *_CALL_KEYS)
_FILE_KEYS = ("tokenizer", "ca_file", "cert_file", "cert_key_file", "import_from")
_VARIABLE = re.compile(r"\$\{\w+\}")
_NAME = r"[\w!#$%&'*+.^`|~-]+"


def require_sound(target: Target) -> None:
    for mistake in find_mistakes(target):
        raise InputError(mistake.cause, mistake.fix)


def find_mistakes(target: Target) -> Iterator[Problem]:
    known = {"demo", "recorded", *registered("protocols")}
    if target.protocol not in known:
        cause = f"there is no protocol `{target.protocol}`."
        yield Problem(("protocol",), cause, suggest(target.protocol, known))
    for key in target.model_dump(exclude_defaults=True):
        owners = _PROTOCOLS_OF_KEY.get(key)
        if owners and target.protocol in _BUILT_IN and target.protocol not in owners:
            cause = f"`{key}` does not apply to the protocol `{target.protocol}`."
            yield Problem((key,), cause, f"set `protocol: {owners[0]}`, or remove it.")
    if target.key_env and not re.fullmatch(r"[A-Za-z_]\w*", target.key_env):
        cause = "`key_env` is not the name of an environment variable."
        yield Problem(("key_env",), cause, "put the key in a variable, and give that variable's name.")
    for name, size in asdict(target.cut).items() if target.cut else ():
        if size is not None and size < 1:
            yield Problem(("cut", name), f"`{name}` cannot be `{size}`.", "give 1 or more.")
    yield from _in_address(target)
    if target.protocol == "browser":
        yield from _in_browser(target)
    if target.protocol == "socketio":
        yield from _in_events(target)
    if target.protocol in _ROUTES:
        yield from _in_placeholders(target)
        yield from _in_delivery(target)
        yield from _in_paths(target)


def _in_address(target: Target) -> Iterator[Problem]:
    if target.protocol == "python":
        for key, name in (("url", target.url), ("on_end", target.on_end)):
            if name and not re.fullmatch(r".+:[\w.]+", name):
                fix = "write `module:function` or `file.py:function`."
                yield Problem((key,), f"`{key}` names no function.", fix)
    elif target.protocol in _BUILT_IN:
        is_socket = target.protocol == "websocket" or (
            target.protocol == "socketio" and target.url[:2] == "ws"
        )
        yield from _in_call(target, (), "ws" if is_socket else "http")
    for key, call in target.calls.items():
        yield from _in_call(call, (key,), "ws" if key == "listen" and call.url[:2] == "ws" else "http")


def _in_browser(target: Target) -> Iterator[Problem]:
    for key in ("ca_file", "cert_file", "body"):
        if getattr(target, key):
            yield Problem((key,), f"a browser cannot be given `{key}`.", "remove it.")
    for name in target.headers:
        # A page would pass any other on to the other sites that it loads from.
        if name.lower() != "cookie":
            fix = "remove it. To log in, give a `Cookie` header."
            yield Problem(("headers", name), "a browser cannot be given this header.", fix)


def _in_events(target: Target) -> Iterator[Problem]:
    for key in ("body", "hello"):
        if not isinstance(getattr(target, key), dict if key == "body" else dict | None):
            fix = 'give each event\'s name and data, as in {say: {text: "{{ message }}"}}.'
            yield Problem((key,), f"`{key}` names no event.", fix)


def _in_call(call: Call, at: extract.Location, scheme: str) -> Iterator[Problem]:
    # No value is quoted in these messages, since any of them may hold a key.
    if not _is_url(call.url, scheme):
        fix = f"write it like {scheme}://127.0.0.1:8000/v1 or {scheme}s://shop.example/chat."
        yield Problem((*at, "url"), "the URL has no valid scheme, host and port.", fix)
    for name, value in call.headers.items():
        if not (re.fullmatch(_NAME, name, re.ASCII) and value.isascii() and value.strip().isprintable()):
            cause = "this header holds a character that HTTP does not allow."
            yield Problem((*at, "headers", name), cause, "write `Name: value`, on one line and in ASCII.")
    if call.body is not None and call.encoding == "form" and not isinstance(call.body, dict):
        yield Problem((*at, "body"), "a form should be a mapping.", "write it as `key: value` pairs.")
    if isinstance(call.body, str) and (scheme == "http" or re.match(r'\s*[{\[]\s*"', call.body)):
        fix = 'write it as `key: value` pairs, such as {text: "{{ message }}"}, with no quotes around it.'
        yield Problem((*at, "body"), "`body` is one piece of text.", fix)


def _is_url(text: str, scheme: str) -> bool:
    if _VARIABLE.match(text):
        return True
    try:
        url = httpx.URL(_VARIABLE.sub("1", PLACEHOLDER.sub("x", text)))
        return url.scheme in (scheme, f"{scheme}s") and bool(url.host) and (url.port or 0) < 65536
    except (httpx.InvalidURL, UnicodeError):
        return False


def _in_placeholders(target: Target) -> Iterator[Problem]:
    poll, used = target.poll, target.names_used
    has_token = target.login or (target.opening and target.opening.token)
    # For each value that needs a source: whether it has one, and how to give it one.
    sources = {
        "token": (has_token, "add a `login` request, or read the token from ${A_VARIABLE}."),
        "session": (target.session, "say where it comes from, as in `session: $.thread`."),
        "job": (poll and poll.job, "say under `poll` where it comes from, as in `job: $.id`."),
        "cursor": (poll and poll.cursor, "say under `poll` where it comes from, as in `cursor: $.next`."),
    }
    found = [((key, *at), name) for key, call in target.calls.items() for at, name in call.placeholders()]
    for location, name in (*target.placeholders(), *found):
        allowed, cause = _PLACEHOLDERS_OF_KEY[str(location[0])], f"`{{{{ {name} }}}}` has no value."
        if name not in allowed:
            yield Problem(location, cause, suggest(name, allowed))
        elif name in sources and not sources[name][0]:
            yield Problem(location, cause, sources[name][1])
    if not used & {"message", "messages"}:
        yield Problem(("body",), "the request never sends the user's turn.", 'put "{{ message }}" in it.')
    if target.each_message and "content" not in used:
        yield Problem(("each_message",), "a message's text is never sent.", 'put "{{ content }}" in it.')
    places = {"token": "login" if target.login else "opening", "job": "poll", "cursor": "poll"}
    for name, (source, _) in sources.items():
        if source and name not in used and not str(source).startswith("cookie:"):
            fix = f'put "{{{{ {name} }}}}" in the request.'
            yield Problem((places.get(name, name),), f"the {name} is never sent.", fix)


def _in_delivery(target: Target) -> Iterator[Problem]:
    """Whether a whole reply can be told from a part of one, and from an earlier turn's."""
    is_http, poll = target.protocol == "http", target.poll
    if not (target.end or target.quiet):
        for key in ("stream", "cumulative", "bubble_end", *(("event", "poll", "listen") if is_http else ())):
            if getattr(target, key):
                fix = "add `end:`, with the last event's name or data, or a path that matches it."
                yield Problem((key,), "a stream needs `end`, or a cut reply would pass for a whole one.", fix)
    if poll and not (poll.job or poll.cursor or poll.messages or target.end):
        fix = "give `poll` a `job`, a `cursor` or `messages`."
        yield Problem(("poll",), "nothing tells this turn's reply from the last one.", fix)
    if target.end and target.quiet:
        yield Problem(("quiet",), "`end` and `quiet` both end a reply.", "keep `end`, which is exact.")
    if poll and target.listen:
        yield Problem(("listen",), "`poll` and `listen` both fetch the reply.", "keep one.")
    for key in ("greeting", "subprotocols", *(() if poll else ("quiet",))):
        if is_http and getattr(target, key) and not target.listen:
            yield Problem(
                (key,), f"`{key}` does not apply to a single request.", "add `listen`, or remove it."
            )


def _in_paths(target: Target) -> Iterator[Problem]:
    if not target.reply:
        fix = "add the JSONPath of the reply's text. Given `reply: $.reply`, `delusim check` suggests one."
        yield Problem((), "`reply` is missing.", fix)
    for location, place in extract.leaves(target.model_dump(include=_PLACES)):
        is_marker, is_source = location[-1] in _MARKER_KEYS, location[-1] in _SOURCE_KEYS
        if not place or (location, place) == (("session",), "uuid"):
            continue
        if place.startswith("$") or not (is_marker or is_source):
            try:
                extract.parse(place)
            except InputError as error:
                yield Problem(location, error.cause, error.fix)
        elif is_source and not re.fullmatch(rf"(header|cookie): ?{_NAME}", place):
            forms = "a JSONPath such as `$.id`, `header:NAME`, `cookie:NAME`"
            fix = f"use one of: {forms}{', `uuid`' if location == ('session',) else ''}."
            yield Problem(location, f"`{location[-1]}` does not say where to look.", fix)


def load_target(source: str | Path | Callable[..., Any], **settings: Any) -> Target:
    """Take an OpenAI-style base URL, a target file, a run, `demo:NAME` or a function.

    `settings` override its keys.
    """
    text = "" if callable(source) else str(source).strip()
    if callable(source):
        given = {"protocol": "python", "url": _name_of(source)}
    elif text.startswith("demo:"):
        given = {"protocol": "demo", "url": text}
    elif text.lower().startswith(("http://", "https://")):
        given = {"url": text}
    elif os.path.isfile(text):  # noqa: PTH113 (pathlib raises on a name that is too long)
        given = read_target_file(Path(text))
    elif os.path.isdir(text):  # noqa: PTH112
        given = {"protocol": "recorded", "url": str(Path(text).absolute())}
    else:
        raise InputError(
            f"the target `{text.partition('?')[0]}` is not a URL, a file or a demo bot.",
            "give a URL such as http://127.0.0.1:11434/v1, a target file, or demo:steady.",
        )
    overrides = {name: value for name, value in settings.items() if value is not None}
    target = Target.model_validate(given | _with_absolute_paths(overrides, Path()))
    require_sound(target)
    target._function = source if callable(source) else None
    if os.path.isfile(text) and split_secrets(target, doubtful=True)[1]:  # noqa: PTH113
        return target.model_copy(update={"source": str(Path(text).absolute())})
    return target


def _name_of(function: Callable[..., Any]) -> str:
    """The name by which a resumed run can import it. One that has none gets `<local>` for its module."""
    module, name = getattr(function, "__module__", ""), getattr(function, "__name__", type(function).__name__)
    if getattr(sys.modules.get(module), name, None) is function:
        return f"{module}:{name}"
    return f"<local>:{re.sub(r'[^A-Za-z0-9_]', '', name) or 'function'}"


def with_typed_values(stored: Target, prefix: str) -> Target:
    """A run's target with the values that it left out, if its file still makes the same requests.

    Where the variables that stand for those values are set, they are left to serve.
    """
    if not stored.source or split_secrets(stored, doubtful=True)[1]:
        return stored
    try:
        typed = Target.model_validate(read_target_file(Path(stored.source)))
    except InputError:
        return stored
    hidden, values = split_secrets(typed, prefix, doubtful=True)
    is_same = all(getattr(hidden, key) == getattr(stored, key) for key in _REQUEST_KEYS)
    if not is_same or values.keys() <= os.environ.keys():
        return stored
    return stored.model_copy(update={key: getattr(typed, key) for key in _REQUEST_KEYS})


def save_new_target(path: Path, keys: Mapping[str, Any]) -> None:
    write_new({path: _as_yaml(keys)}, "name a new file with --out.")


def check_can_save(source: str, path: Path | None) -> Path:
    """Where a measured cut will go: the target's own file, or a new one."""
    if path is None or (path.is_file() and Path(source).is_file() and path.samefile(source)):
        if not Path(source).is_file():
            raise InputError("the target is not a file to save to.", "name a new one: --save target.yaml.")
        return Path(source)
    if path.exists() or not path.parent.is_dir():
        raise InputError("exists already, or its folder does not.", "name a new file.", file=path)
    return path


def save_cut(path: Path, target: Target, cut: Cut) -> None:
    if path.exists():
        text = read_text(path)
    else:
        text = _as_yaml(target.model_dump(mode="json", exclude_defaults=True, exclude={"cut", "source"}))
    measured = {name: value for name, value in asdict(cut).items() if value}
    if text.lstrip().startswith("{"):
        keys = YamlFile(path, as_json=_AS_JSON).data
        text = json.dumps(keys | {"cut": measured}, ensure_ascii=False, indent=2) + "\n"
    else:
        # Edited as text, so that the user's comments and layout stay.
        text = re.sub(r"^cut:.*\n?(?:[ \t]+\S.*\n?)*", "", text, flags=re.MULTILINE)
        text = text.removesuffix("\n") + "\n" + yaml.safe_dump({"cut": measured}, default_flow_style=None)
    with writing(path):
        # A URL may hold a key.
        path.touch(mode=0o600)
        path.write_text(text, encoding="utf-8")


def read_target_file(path: Path, *, with_its_files: bool = False) -> dict[str, Any]:
    """Its keys. Raises all its mistakes at once, among them if asked the files that it names in vain."""
    file = YamlFile(path, as_json=_AS_JSON)
    target, faulty = file.salvage(Target, url="${URL}")
    for call in (target, *target.calls.values()):
        if next(islice(call.placeholders(), MOST_PLACEHOLDERS, None), None):
            cause = f"a request holds over {MOST_PLACEHOLDERS} placeholders."
            raise file.error(("body",), cause, "send each value once.")
    for mistake in () if "protocol" in faulty else find_mistakes(target):
        # What follows from a key that had to be left out is not a mistake of its own.
        if not faulty & set(re.findall(r"\w+", f"{mistake.location} {mistake.cause} {mistake.fix}")):
            file.note(mistake.location, mistake.cause, mistake.fix)
    for key, name in _with_absolute_paths(target.model_dump(include=set(_FILE_KEYS)), path.parent).items():
        if with_its_files and name and not os.path.exists(name):  # noqa: PTH110
            file.note((key,), f"`{key}` names {name}, which does not exist.", "give its path from this file.")
    file.mistakes.raise_any()
    given = target.model_dump(exclude_unset=True)
    if target.protocol == "python":
        given.setdefault("import_from", ".")
    return _with_absolute_paths(given, path.parent)


def _with_absolute_paths(keys: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A run keeps its target, and may be resumed from another folder."""
    files = {name: keys[name] for name in _FILE_KEYS if keys.get(name)}
    return keys | {name: str((folder / os.path.expanduser(file)).absolute()) for name, file in files.items()}  # noqa: PTH111


def _as_yaml(keys: Mapping[str, Any]) -> str:
    """YAML that reads back as these keys."""

    class Dumper(yaml.SafeDumper):
        """Also quotes text such as `1e3`, which is a number in a body though not in YAML."""

    Dumper.add_implicit_resolver("tag:yaml.org,2002:float", JSON_NUMBER, list("-0123456789"))
    return yaml.dump(dict(keys), Dumper=Dumper, allow_unicode=True, sort_keys=False, width=1000)
