"""Anthropic's Messages API."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import httpx

from simulator.endpoints.completion import Calls, Completion, Item, declaration, messages, plain_turn
from simulator.endpoints.extract import Loose
from simulator.endpoints.model_api import ModelAPI, find_key, window_of
from simulator.endpoints.wire import beneath
from simulator.files.schemas import arguments_of
from simulator.records import Message, Reply, Request, Round

_VERSION = "2023-06-01"
"""The next version refuses `temperature` and `top_p`."""
_USUAL_CAP = 4096
"""The API requires a cap."""


class AnthropicMessages(ModelAPI):
    route = "/messages"
    reply_name = "a message of the Messages API"
    key_variable = "ANTHROPIC_API_KEY"
    # `input_tokens` leaves out the cache, so alone it would make a cache hit look like truncation.
    prompt_fields = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    completion_field = "output_tokens"

    def _kept(self, reply: Reply, request: Request) -> Reply:
        return super()._kept(reply if reply.tool_calls else replace(reply, echo=None), request)

    async def _find_window(self) -> int | None:
        # The model's own object, unlike the list, is also found under an alias.
        model = quote(self._target.model or "", safe="")
        own = window_of(await self._ask(self._base, f"/models/{model}")) if model else None
        return own or await super()._find_window()

    def _base_of(self, url: httpx.URL) -> httpx.URL:
        base = super()._base_of(url)
        # Anthropic's own SDK takes the base without its version, so users write it both ways.
        is_whole = url.path.rstrip("/").endswith(self.route)
        return base if is_whole else beneath(base, "/v1", without="/v1")

    def _headers(self) -> dict[str, str]:
        key = find_key(self._target, self._url, self._secrets, self.key_variable)
        return {"anthropic-version": _VERSION} | ({"x-api-key": key} if key else {})

    def _settings(self) -> dict[str, Any]:
        cap = {self._target.cap_field or "max_tokens": self._target.max_reply_tokens or _USUAL_CAP}
        return super()._settings() | self._sampling("max_tokens") | cap

    def _structured(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        return {"output_config": {"format": {"type": "json_schema", "schema": schema}}}

    def _conversation(self, request: Request) -> dict[str, Any]:
        return {
            "system": request.system or None,
            "messages": messages(request, _round, system=False, write_reply=_assistant_turn),
            "tools": [declaration(tool, "input_schema") for tool in request.tools] or None,
        }

    def _read_whole(self, whole: Loose, completion: Completion) -> None:
        # Ollama writes an empty reply's content as null.
        is_empty = whole["content"].value is None and whole["stop_reason"].label
        for block in () if is_empty else whole["content"].require(list):
            _read_block(block, completion)
            if block["type"].label == "tool_use":
                completion.call(None, block["name"].label, block["input"])
        completion.note(whole["model"], whole["usage"])
        completion.finish_reason = whole["stop_reason"].label

    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        place, block, delta = piece.require(dict)["index"].count, piece["content_block"], piece["delta"]
        match piece["type"].label:
            case "message_start":
                completion.note(piece["message"]["model"], piece["message"]["usage"])
            case "content_block_start" if block["type"].label == "tool_use":
                completion.call(place, block["name"].label, Loose())
            case "content_block_start":
                _read_block(block, completion)
            case "content_block_delta" if delta["type"].label == "input_json_delta":
                completion.call(place, "", delta["partial_json"])
            case "content_block_delta":
                _read_block(delta, completion)
            case "message_delta":
                completion.note(Loose(), piece["usage"])
                completion.finish_reason = delta["stop_reason"].label or completion.finish_reason
        return piece["type"].label == "message_stop"


def _assistant_turn(said: Message) -> list[Item]:
    """Blank content is refused, while two user turns in a row are taken."""
    return plain_turn(said) if said.content.strip() else []


def _round(made: Round, calls: Calls) -> list[Item]:
    blocks: list[Item] = list((made.echo or {}).get("thoughts", ()))
    if made.text.strip():
        blocks.append({"type": "text", "text": made.text})
    for key, call in calls.items():
        arguments = arguments_of(call.arguments) or {}
        blocks.append({"type": "tool_use", "id": key, "name": call.name, "input": arguments})
    results = [{"type": "tool_result", "tool_use_id": key, "content": c.result} for key, c in calls.items()]
    return [{"role": "assistant", "content": blocks}, {"role": "user", "content": results}]


def _keep_thought(block: Loose, completion: Completion) -> None:
    """Signed thinking must go back unchanged with the calls that it led to."""
    kind, thoughts = block["type"].label, completion.echo.get("thoughts", [])
    if kind in ("thinking", "redacted_thinking"):
        completion.echo["thoughts"] = [*thoughts, dict(block.value)]
    elif kind in ("thinking_delta", "signature_delta") and thoughts:
        part = kind.removesuffix("_delta")
        thoughts[-1][part] = Loose(thoughts[-1])[part].label + block[part].label


def _read_block(block: Loose, completion: Completion) -> None:
    _keep_thought(block, completion)
    match block.require(dict)["type"].label.removesuffix("_delta"):
        case "text":
            completion.say(block["text"].text)
        case "thinking":
            completion.think(block["thinking"].label)
