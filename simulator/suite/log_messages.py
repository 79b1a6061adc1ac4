"""Reads logged messages in the styles of OpenAI, Anthropic, Gemini and ShareGPT."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from simulator.errors import InputError, suggest
from simulator.suite.grid import Row, plain_name
from simulator.suite.transcript import Gold, Said, Speaker, Transcript, id_of, usual_names

_KEYS = ("id", "answer", "wrong", "documents", "expected_behavior", "system")
_CALL_PARTS = ("tool_use", "function_call")
_THOUGHTS = ("thinking", "reasoning")


def message_list(item: Any) -> str | None:
    """The key under which an object holds a whole conversation."""
    keys = {name.casefold(): name for name in item} if isinstance(item, dict) else {}
    listed = (keys[name] for name in usual_names()["messages"] if isinstance(item.get(keys.get(name)), list))
    return next(listed, keys.get("messages")) if keys else None


def transcript_of(line: int, item: Any, columns: Mapping[str, str]) -> Transcript:
    """A conversation that is a list of messages, or an object that holds one."""
    row: Any = {"messages": item} if isinstance(item, list) else item
    if not isinstance(row, dict):
        raise InputError("this is not a JSON object.", "write one object a line.")
    if (key := message_list(row)) is None:
        raise InputError("`messages` is missing.", "add it.")
    if not isinstance(row[key], list):
        raise InputError(f"`{key}` should be a list.", 'write it as [{"role": …, "content": …}, …].')
    roles = {name: name for name in _KEYS} | {plain_name(name): role for role, name in columns.items()}
    rest = {roles.get(plain_name(name), str(name)): value for name, value in row.items() if name != key}
    messages = [said for message in row[key] for said in read_message(message)]
    if system := rest.pop("system", None):
        messages.insert(0, Said("system", as_text(system)))
    if messages and messages[-1].speaker == "user":
        messages += _reply_beside(rest)
    if messages and (latency := milliseconds(rest.get("latency_ms"))) is not None:
        messages[-1] = replace(messages[-1], latency_ms=latency)
    gold, documents = gold_in(rest), texts_in(rest, "documents")
    metadata = {name: value for name, value in rest.items() if name not in _KEYS}
    return Transcript(_id_in(rest) or id_of(line), line, tuple(messages), gold, documents, metadata)


def read_message(message: Any) -> Iterator[Said]:
    if not isinstance(message, dict):
        raise InputError("a message is not a JSON object.", 'write it as {"role": …, "content": …}.')
    keys = {name.casefold(): value for name, value in message.items()}
    if keys.get("type") in _THOUGHTS:
        return
    speaker = speaker_named(as_text(_first(keys, "role") or keys.get("type")))
    content = _first(keys, "content") or keys.get("parts") or keys.get("output") or keys.get("refusal")
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    calls = [*_listed(keys.get("tool_calls")), *_listed(keys.get("function_call"))]
    calls += [part for part in parts if part.get("type") in _CALL_PARTS]
    results = [part.get("content") for part in parts if part.get("type") == "tool_result"]
    yield from (Said("tool", _as_result(result)) for result in results)
    if speaker == "call":
        yield Said("assistant", "", (_call(_parsed(content) or keys),))
    elif speaker == "tool":
        yield Said("tool", _as_result(content))
    elif content is None and not calls and not keys.keys() & usual_names()["columns"]["content"]:
        raise InputError("a message has no `content`.", "add it.")
    elif (text := as_text(content)) or not results:
        finish_reason = as_text(keys.get("finish_reason")) or None
        yield Said(
            speaker, text, tuple(map(_call, calls)), finish_reason, milliseconds(keys.get("latency_ms"))
        )


@lru_cache(maxsize=1024)
def speaker_named(name: str) -> Speaker:
    speakers = {usual: speaker for speaker, names in usual_names()["roles"].items() for usual in names}
    plain = plain_name(name)
    # "Agent 12" and "访客8841" are a role and a number.
    if speaker := speakers.get(plain) or speakers.get(re.sub(r"[_#:]*\d+$|[.。]$", "", plain)):
        return cast(Speaker, speaker)
    if not plain:
        raise InputError("a message has no `role`.", "say who spoke: `user` or `assistant`.")
    fix = suggest(plain, ("user", "assistant", "system", "tool"))
    raise InputError(f"we cannot tell who `{name}` is.", fix)


def as_text(content: Any) -> str:
    """Pictures, sounds and thoughts among a message's parts are left out."""
    if isinstance(content, list):
        return "".join(map(as_text, content))
    if isinstance(content, dict):
        is_thought = content.get("type") in _THOUGHTS or content.get("thought")
        words = (content.get(name) for name in ("text", "refusal", "parts", "value"))
        return "" if is_thought else as_text(next(filter(None, words), ""))
    return "" if content is None else content if isinstance(content, str) else json.dumps(content)


def gold_in(row: Row) -> Gold:
    return Gold(
        texts_in(row, "answer"), texts_in(row, "wrong"), as_text(row.get("expected_behavior")).strip()
    )


def texts_in(row: Row, name: str) -> tuple[str, ...]:
    values = _listed(row.get(name))
    if any(isinstance(value, dict | list) for value in values):
        raise InputError(f"`{name}` should be text.", "write one text, or a list of texts.")
    return tuple(text for value in values if (text := as_text(value).strip()))


def milliseconds(value: Any) -> float | None:
    """A latency decides no verdict, so one that cannot be read is only unknown."""
    try:
        latency = float(value)
    except (TypeError, ValueError):
        return None
    return latency if 0 <= latency < math.inf else None


def _reply_beside(row: Row) -> list[Said]:
    """A logged request ends with the user's turn, and has its reply under another key."""
    if {"category", "expected"} <= row.keys() and "model_output" not in row:
        raise InputError("this is a case to put to a bot, not a log.", "use `delusim run`.")
    reply = next(
        filter(None, map(row.get, ("reply", "response", "model_output", "completion", "output"))), None
    )
    reply = row if "choices" in row else reply
    if isinstance(reply, dict) and isinstance(
        choice := next(iter(_listed(reply.get("choices"))), None), dict
    ):
        message = choice.get("message")
        reply = (
            message | {"finish_reason": choice.get("finish_reason")} if isinstance(message, dict) else None
        )
    if isinstance(reply, dict):
        return list(read_message({"role": "assistant"} | reply))
    return [Said("assistant", as_text(reply))] if reply else []


def _id_in(row: Row) -> str:
    names = ["conversation", "id", *usual_names()["columns"]["conversation"]]
    return next((value.strip() for name in names if isinstance(value := row.get(name), str)), "")


def _first(keys: Row, role: str) -> Any:
    return next((keys[name] for name in usual_names()["columns"][role] if keys.get(name)), None)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def _as_result(content: Any) -> str:
    """A tool may answer in data as well as in words."""
    if content is None or isinstance(content, str):
        return content or ""
    if all(isinstance(part, dict) and part.keys() == {"type", "text"} for part in _listed(content)):
        return "\n".join(map(as_text, _listed(content)))
    return json.dumps(content, ensure_ascii=False)


def _parsed(content: Any) -> Any:
    try:
        return json.loads(content) if isinstance(content, str) else content
    except (ValueError, RecursionError):
        return content


def _call(call: Any) -> dict[str, str]:
    call = call.get("function", call) if isinstance(call, dict) else call
    if not isinstance(call, dict):
        return {"name": "", "arguments": _as_result(call)}
    return {
        "name": as_text(call.get("name")),
        "arguments": _as_result(call.get("arguments", call.get("input"))),
    }
