"""OpenAI's chat completions, which Azure, Gemini, DeepSeek, DashScope, vLLM and others speak too."""

import re
from collections.abc import Mapping
from typing import Any

from simulator.endpoints.completion import Completion, Item, chat_round, functions, messages, plain_turn
from simulator.endpoints.extract import Loose, MisshapenError
from simulator.endpoints.model_api import ModelAPI, checked, find_key, maker_variable
from simulator.errors import EndpointError
from simulator.records import Message, Request

_CAP_FIELDS = ("max_tokens", "max_completion_tokens")
_UNKNOWN_CAP = re.compile(
    r"(?:unsupported parameter|unrecognized request argument supplied): \W?(max_(?:completion_)?tokens)",
    re.IGNORECASE,
)
_WANTS_REASONING = re.compile(
    r"missing \W?reasoning_content|reasoning_content.{,40}must be passed", re.IGNORECASE
)


class OpenAIStyle(ModelAPI):
    """Either of OpenAI's APIs, for which Azure takes the key in a header of its own."""

    key_variable = "OPENAI_API_KEY"

    def _headers(self) -> dict[str, str]:
        url = self._url
        if (
            url.host.endswith(".azure.com")
            or "/openai/deployments/" in url.path
            or "api-version" in url.params
        ):
            key = find_key(self._target, url, self._secrets, "AZURE_OPENAI_API_KEY", self.key_variable)
            return {"api-key": key} if key else {}
        return super()._headers()


class OpenAIChat(OpenAIStyle):
    route = "/chat/completions"
    reply_name = "a chat completion"
    prompt_fields = ("prompt_tokens",)
    completion_field = "completion_tokens"
    ends_with_done = True
    _cap_renamed = False
    _wants_reasoning = False

    def _settings(self) -> dict[str, Any]:
        target = self._target
        # OpenAI's newer models refuse the old name, and Ollama silently ignores the new one.
        usual_cap = _CAP_FIELDS[maker_variable(self._url) in ("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY")]
        return {
            **super()._settings(),
            **self._sampling(usual_cap),
            "logprobs": target.logprobs or None,
            "stream_options": {"include_usage": True} if target.stream else None,
        }

    def _adapts(self, error: EndpointError, sent: dict[str, Any]) -> bool:
        # Azure's older versions know only the old name of the cap, and a gateway may hide any maker.
        found = _UNKNOWN_CAP.search(error.cause)
        if found and found[1] in sent and not (self._target.cap_field or self._cap_renamed):
            other = _CAP_FIELDS[found[1] == "max_tokens"]
            self._fields = {other if name == found[1] else name: value for name, value in sent.items()}
            self._cap_renamed = True
        elif _WANTS_REASONING.search(error.cause) and not self._wants_reasoning:
            self._fields, self._wants_reasoning = dict(self._fields), True
        return error.kind in ("bad_request", "bad_setting") and sent is not self._fields

    def _structured(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        return {"response_format": {"type": "json_schema", "json_schema": named_schema(schema)}}

    def _conversation(self, request: Request) -> dict[str, Any]:
        items = messages(request, chat_round, system=True, write_reply=_assistant_turn)
        if self._wants_reasoning or any("reasoning_content" in item for item in items):
            # With tools, DeepSeek wants it on every turn of its own, even on one that was scripted.
            items = [
                {"reasoning_content": " "} | item if item["role"] == "assistant" else item for item in items
            ]
        return {"messages": items, "tools": functions(request)}

    def _read_whole(self, whole: Loose, completion: Completion) -> None:
        choice = next(iter(whole["choices"]), Loose())
        completion.note(whole["model"], whole["usage"])
        _read_choice(choice, choice["message"], completion)
        # A filtered reply may have no message at all.
        if not choice["message"] and not completion.finish_reason.startswith("content_filter"):
            raise MisshapenError

    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        completion.note(piece.require(dict)["model"], piece["usage"])
        for choice in piece["choices"]:
            if not choice["index"].count:
                _read_choice(choice, choice["delta"], completion)
        return False


def named_schema(schema: Mapping[str, Any]) -> dict[str, Any]:
    # Only strict mode enforces a schema, and it refuses one that allows other properties.
    return {"name": "reply", "schema": schema, "strict": schema.get("additionalProperties") is False}


def _assistant_turn(said: Message) -> list[Item]:
    thought = (said.echo or {}).get("reasoning_content")
    return [item | ({"reasoning_content": thought} if thought else {}) for item in plain_turn(said)]


def _read_choice(choice: Loose, message: Loose, completion: Completion) -> None:
    checked(completion.response, choice.value)
    if message:
        message.require(dict)
    completion.think(message["reasoning"].label or message["reasoning_content"].label)
    if thought := message["reasoning_content"].label:
        completion.echo["reasoning_content"] = completion.echo.get("reasoning_content", "") + thought
    if isinstance(message["content"].value, list):
        for part in message["content"]:
            completion.say(part.require(dict)["text"].text if part["type"].label in ("text", "") else "")
    else:
        completion.say(message["content"].text or message["refusal"].label)
    for call in message["tool_calls"]:
        function = call["function"]
        completion.call(call["index"].count, function["name"].label, function["arguments"], call["id"].label)
        if call["extra_content"]:
            completion.echo.setdefault("extra_content", call["extra_content"].value)
    completion.weigh(choice["logprobs"]["content"])
    completion.finish_reason = choice["finish_reason"].label or completion.finish_reason
