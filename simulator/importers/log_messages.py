"""Reads logged messages, requests and responses into one shape, the `Transcript`.

The styles are those of OpenAI, Anthropic, Gemini, Bedrock, OpenTelemetry, LangChain, Vercel and ShareGPT.
"""

import json
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, cast

from simulator.errors import InputError, suggest
from simulator.files.grid import Row, plain_name
from simulator.files.json import decoded, first_at, json_value, values_at
from simulator.files.yaml import YamlFile
from simulator.languages import all_words

Note = Callable[[str], None]
"""Tells the user how a file was read."""
Speaker = Literal["user", "assistant", "staff", "system", "call", "tool"]


@dataclass(frozen=True, slots=True)
class Gold:
    """What the log says of the right reply."""

    answers: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    expected_behavior: str = ""

    def __bool__(self) -> bool:
        return bool(self.answers or self.wrong or self.expected_behavior)


@dataclass(frozen=True, slots=True)
class Said:
    speaker: Speaker
    text: str
    calls: tuple[dict[str, str], ...] = ()
    finish_reason: str | None = None
    latency_ms: float | None = None
    gold: Gold = Gold()
    """Of this message's exchange alone."""
    retrieved: tuple[str, ...] = ()
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str
    line: int
    messages: tuple[Said, ...]
    gold: Gold = Gold()
    """Of the last reply."""
    documents: tuple[str, ...] = ()
    metadata: dict[str, Any] = field(default_factory=dict)


def usual_names() -> Mapping[str, Any]:
    return all_words("log_names.yaml")


@cache
def shapes() -> Mapping[str, Any]:
    return dict(YamlFile(Path(__file__).with_name("shapes.yaml")).data)


def id_of(line: int) -> str:
    """For a conversation that has none: where to find it."""
    return "-".join(re.findall(r"[^\s()]+", f"line {line}"))


LABELS = ("lang", "layer", "topic", "difficulty", "severity")
"""The keys of a conversation that slice the results."""
_KEYS = ("id", "answer", "wrong", "documents", "expected_behavior", "system")
_CALL_PARTS = ("tool_use", "function_call", "tool_call", "tool-call")
_RESULT_PARTS = ("tool_result", "tool_call_response", "tool-result")
_TEXT_KEYS = ("text", "refusal", "parts", "value", "transcript")
_WORDLESS = re.compile(
    "image|audio|video|file|document|blob|uri|inline_?data|tool|function|think|thought|reasoning"
    "|step-start|source-|data-|cache_?point|token_budget|executable_?code|code_?execution",
    re.I,
)
"""The types, or else the keys, of the parts of a message that are not speech."""
_DATA = re.compile(r"""\s*"?[\[\s]*\{\s*\\?["']\w""")
_ENCODED_MESSAGE = re.compile(r"""\s*[\[\s]*\{\s*["'](role|text|parts|type["']:\s*["']\w*text)["']""")
_AS_MESSAGES = 'write the log as {"messages": [{"role": …, "content": …}, …]}, with the words in `content`.'
_KEYS_OF_NO_REPLY = ("content", "error", "finishReason", "promptFeedback")
_THOUGHTS = ("thinking", "think", "reasoning", "item_reference", "mcp_list_tools")


def message_list(item: Any) -> str | None:
    """The key under which an object holds a whole conversation."""
    keys = {name.casefold(): name for name in item} if isinstance(item, dict) else {}
    listed = (keys[name] for name in usual_names()["messages"] if isinstance(item.get(keys.get(name)), list))
    return next(listed, keys.get("messages")) if keys else None


def is_exchange(row: Row) -> bool:
    names, usual = set(map(plain_name, row)), usual_names()["columns"]
    return not names.isdisjoint(usual["user"]) and not names.isdisjoint(usual["reply"])


def transcript_of(line: int, item: Any, columns: Mapping[str, str]) -> Transcript:
    """A conversation that is a list of messages, or an object that holds one."""
    row: Any = {"messages": item} if isinstance(item, list) else item
    if not isinstance(row, dict):
        raise InputError("this is not a JSON object.", "write one object per line.")
    if (key := message_list(row)) is None:
        raise InputError("`messages` is missing.", "add it.")
    if not isinstance(row[key], list):
        raise InputError(f"`{key}` should be a list.", 'write it as [{"role": …, "content": …}, …].')
    roles = {name: name for name in _KEYS} | {plain_name(name): role for role, name in columns.items()}
    rest = {roles.get(plain_name(name), str(name)): value for name, value in row.items() if name != key}
    messages = [said for message in row[key] for said in read_message(message)]
    messages = [*_instructions(rest), *messages]
    if messages and messages[-1].speaker == "user":
        messages += _reply_beside(rest)
    messages = with_report(messages, rest)
    gold, documents = gold_in(rest), passages(rest.get("documents"))
    metadata = {name: value for name, value in rest.items() if name not in _KEYS}
    return Transcript(_id_in(rest) or id_of(line), line, tuple(messages), gold, documents, metadata)


def read_message(message: Any, speaker: Speaker | None = None) -> list[Said]:
    """A message, after any results of tools that it holds. `speaker` serves if it names none."""
    keys = {name.casefold(): value for name, value in _unwrapped(message).items()}
    kind = as_text(keys.get("type"))
    if kind in _THOUGHTS:
        return []
    if kind.endswith(("_call", "_call_output")) and kind != "function_call" and "role" not in keys:
        # A tool that the server ran itself.
        return [Said("tool", text) for text in passages(first_at(keys, "results", "output"))]
    if "iscreatedbyuser" in keys:
        speaker = "user" if keys["iscreatedbyuser"] is True else "assistant"
    elif (name := _first(keys, "role")) or not speaker:
        speaker = speaker_named(as_text(name) or kind or ("user" if "parts" in keys else ""))
    content = _first(keys, "content") or first_at(keys, "parts", "output", "refusal")
    if isinstance(content, str) and speaker in ("user", "assistant") and _ENCODED_MESSAGE.match(content):
        content = _decoded_content(content)
    if speaker == "call":
        return [Said("assistant", "", (_call(decoded(content) or keys),))]
    calls, results = _tool_use(content)
    calls = [*_listed(keys.get("tool_calls")), *_listed(keys.get("function_call")), *calls]
    said = [Said("tool", _as_result(result)) for result in results]
    if speaker == "tool":
        return said or [Said("tool", _as_result(content))]
    if content is None and not calls and not keys.keys() & {"parts", *usual_names()["columns"]["content"]}:
        raise InputError("a message has no `content`.", "add it.")
    if (text := as_text(content)) or not results:
        said.append(Said(speaker, text, tuple(map(_call, calls))))
    return with_report(said, _unwrapped(message)) if len(keys) > 2 else said


def _unwrapped(message: Any) -> Row:
    """LangChain writes a message as a pair, or with its fields under `kwargs` or `data`."""
    match message:
        case {"lc": _, "id": [*_, str(class_name)], "kwargs": dict(fields)}:
            return {"role": class_name.removesuffix("Chunk").removesuffix("Message")} | fields
        case {"type": str(role), "data": {"content": _} as fields}:
            return {"role": role, **fields}
        case [str(role), content]:
            return {"role": role, "content": content}
        case dict():
            return message
    raise InputError("a message is not a JSON object.", 'write it as {"role": …, "content": …}.')


def _tool_use(content: Any) -> tuple[list[Any], list[Any]]:
    """The calls and the results among a message's parts."""
    calls, results = [], []
    for part in content if isinstance(content, list) else ():
        kind = str(part.get("type")) if isinstance(part, dict) else ""
        if kind in _CALL_PARTS:
            calls.append(part)
        elif kind in _RESULT_PARTS or kind.startswith(("tool-", "dynamic-tool")):
            results.append(first_at(part, "content", "response", "result", "output"))
        elif kind:
            calls += values_at(part, "function_call") + values_at(part, "tool_use")
            results += values_at(part, "function_response") + values_at(part, "tool_result.content")
    return calls, results


def with_report(messages: list[Said], source: Any) -> list[Said]:
    """The messages, where the reply that ends them gains what `source` reports of it.

    That is its finish reason, latency, token counts and retrieved passages.
    """
    if not messages or messages[-1].speaker != "assistant":
        return messages
    paths, said = shapes()["reported"], messages[-1]
    usage = first_at(source, *paths["usage"])
    counts = {
        name: _count(first_at(usage, *paths[name], short) if usage else first_at(source, *paths[name]))
        for name, short in (("prompt_tokens", "input"), ("completion_tokens", "output"))
    }
    # OpenAI's name for the count takes in the cache, though LiteLLM also lists that as Anthropic does.
    if usage and counts["prompt_tokens"] and not first_at(usage, "prompt_tokens"):
        counts["prompt_tokens"] += sum(_count(first_at(usage, name)) for name in paths["cached_tokens"])
    latency = _number(first_at(source, *paths["latency_ms"]))
    retrieved = (text for path in paths["retrieved"] for text in passages(values_at(source, path)))
    reply = replace(
        said,
        finish_reason=as_text(first_at(source, *paths["finish_reason"])) or said.finish_reason,
        latency_ms=said.latency_ms if latency is None else latency,
        prompt_tokens=counts["prompt_tokens"] or said.prompt_tokens,
        completion_tokens=counts["completion_tokens"] or said.completion_tokens,
        retrieved=(*said.retrieved, *retrieved),
    )
    return [*messages[:-1], reply]


def _decoded_content(text: str) -> Any:
    """Parts that were stored as a text. Any other JSON in a message is what was said."""
    content = json_value(text)
    if not text.lstrip().startswith("["):
        keys = content.keys() - {"role", "type"} if isinstance(content, dict) else None
        return content if keys in ({"content"}, {"text"}, {"parts"}) else text
    if content is None:
        raise InputError(f"a message holds data that is not JSON: {text[:40]}…", _AS_MESSAGES)
    return content


def read_cell(cell: Any, speaker: Speaker) -> list[Said]:
    """The messages in a request or a response as a tracer stores it: text, JSON, or JSON within a text."""
    if isinstance(cell, str) and _DATA.match(cell):
        cell = decoded(cell)
        # A question may open with some JSON, but then it closes its brackets and goes on in words.
        if isinstance(cell, str) and (
            cell.rstrip().endswith(("]", "}")) or cell.count("{") > cell.count("}")
        ):
            raise InputError(f"this is neither speech nor whole JSON: {cell[:40]}…", _AS_MESSAGES)
    match cell:
        case [list(batch)] if any(map(is_message, batch)):
            return read_cell(batch, speaker)
        case list() if any(map(is_message, cell)):
            return [said for message in cell for said in read_message(message)]
        case dict() if is_message(cell):
            return read_message(cell)
        case dict():
            return [*_instructions(cell), *with_report(_read_object(cell, speaker), cell)]
    return [Said(speaker, as_text(cell))]


def _read_object(cell: Row, speaker: Speaker) -> list[Said]:
    side = "user" if speaker == "user" else "reply"
    paths = [*usual_names()["columns"][side], *shapes()["speech"][side]]
    inner = first_at(cell, *paths)
    if key := message_list(cell):
        # The list may be only the history, with the new words beside it.
        listed = _history(cell[key]) or (read_cell(cell[key], speaker) if cell[key] else [])
        new = [Said(speaker, inner)] if isinstance(inner, str) else []
        is_listed = listed and new and (listed[-1].speaker, listed[-1].text) == (speaker, inner)
        return listed if is_listed or not new else listed + new if side == "user" else new
    if cell.get("content") or cell.get("tool_calls") or cell.get("parts"):
        return read_message(cell, speaker)
    if inner is None and len(arguments := values_at(cell, "args.*")) == 1:
        inner = arguments[0]
    if inner is not None:
        return read_cell(inner, speaker)
    is_empty = side == "reply" and cell.keys() & {*paths, *_KEYS_OF_NO_REPLY}
    return [Said(speaker, "" if is_empty else as_text(cell))]


def _instructions(request: Row) -> list[Said]:
    system = first_at(request, *shapes()["speech"]["system"])
    return [Said("system", as_text(system))] if system else []


def is_message(item: Any) -> bool:
    match item:
        case {"role": _} | {"from": _, "value": _} | {"lc": _, "kwargs": {"content": _}}:
            return True
        case {"type": "human" | "ai" | "function_call" | "function_call_output"} | {"parts": list()}:
            return True
        case ["user" | "human", str()]:
            return True
    return False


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
    raise InputError(f"`{name}` is not a known speaker.", fix)


def as_text(content: Any) -> str:
    """Pictures, sounds and thoughts among a message's parts are left out. Unknown data is refused."""
    if isinstance(content, list):
        if sum(map(is_message, content)) > 1:
            raise InputError("one message holds a whole conversation.", _AS_MESSAGES)
        return "".join(map(as_text, content))
    if isinstance(content, dict):
        kind = str(content.get("type") or "")
        if not content or kind in _THOUGHTS or content.get("thought"):
            return ""
        is_wordless = _WORDLESS.search(kind) if kind else all(map(_WORDLESS.match, content))
        if names := [
            name for name in (*_TEXT_KEYS, *([] if is_wordless else ["content"])) if name in content
        ]:
            return as_text(next(filter(None, map(content.get, names)), ""))
        if not is_wordless:
            keys = ", ".join(f"`{name}`" for name in list(content)[:8])
            raise InputError(f"no text was found in an object with the keys {keys}.", _AS_MESSAGES)
        return ""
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


def passages(value: Any) -> tuple[str, ...]:
    """The texts of retrieved documents, as frameworks list them. Other data stays JSON."""
    value = decoded(value)
    if isinstance(value, list):
        return tuple(text for each in value for text in passages(each))
    if isinstance(value, dict) and (inner := first_at(value, *shapes()["speech"]["passage"])):
        return passages(inner)
    return (text,) if value and (text := _as_result(value).strip()) else ()


def _number(value: Any) -> float | None:
    """A latency or a count that cannot be read is only unknown."""
    try:
        number = float(value)
    except (TypeError, ValueError):
        return None
    return number if 0 <= number < math.inf else None


def _count(value: Any) -> int:
    return int(_number(value) or 0)


def _reply_beside(row: Row) -> list[Said]:
    """A logged request ends with the user's turn, and has its reply under another key."""
    if {"category", "expected"} <= row.keys() and "model_output" not in row:
        raise InputError("this is a test case, not a log.", "use `delusim run`.")
    reply = next(
        filter(None, map(row.get, ("reply", "response", "model_output", "completion", "output"))), None
    )
    reply = {name: row[name] for name in ("choices", "candidates") if name in row} or reply
    return read_reply(reply, row) if reply else []


def read_reply(cell: Any, row: Row) -> list[Said]:
    """The bot's messages, without any history that the response repeats."""
    if isinstance(cell, str) and (row.get("expected_behavior") or row.get("expected")):
        # A case may ask for JSON, and its output is then the bot's own words.
        return [Said("assistant", cell)]
    messages = read_cell(cell, "assistant")
    start = max((place + 1 for place, said in enumerate(messages) if said.speaker == "user"), default=0)
    return [said for said in messages[start:] if said.speaker != "system"] or [Said("assistant", "")]


def read_exchange(row: Row) -> list[Said]:
    """The messages of a row that has `user` and `reply`, with all that it says of that reply."""
    asked = read_cell(row["user"], "user") if row["user"] else []
    *calls, reply = with_report(read_reply(row["reply"], row), row)
    before = [*_instructions(row), *_history(row.get("history"))]
    return [*before, *asked, *calls, replace(reply, gold=gold_in(row))]


def _history(cell: Any) -> list[Said]:
    """Earlier turns, as messages or as pairs of a question and its reply."""
    listed = values_at(cell, "*")
    if all(isinstance(pair, list) and len(pair) == 2 and not is_message(pair) for pair in listed):
        speakers: tuple[Speaker, ...] = ("user", "assistant")
        return [said for pair in listed for said in map(Said, speakers, map(as_text, pair))]
    return read_cell(listed, "user") if any(map(is_message, listed)) else []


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
    if all(isinstance(part, dict) and part.keys() - {"type"} == {"text"} for part in _listed(content)):
        return "\n".join(map(as_text, _listed(content)))
    return json.dumps(content, ensure_ascii=False)


def _call(call: Any) -> dict[str, str]:
    call = call.get("function", call) if isinstance(call, dict) else call
    if not isinstance(call, dict):
        return {"name": "", "arguments": _as_result(call)}
    return {
        "name": as_text(call.get("name")),
        "arguments": _as_result(call.get("arguments", call.get("input", call.get("args")))),
    }
