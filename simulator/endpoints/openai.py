"""OpenAI's chat completions, which Azure, Gemini, DeepSeek, DashScope, vLLM and others speak too."""

from typing import Any

import httpx

from simulator.endpoints.completion import Completion
from simulator.endpoints.loose import Loose, MisshapenError
from simulator.endpoints.makers import find_key
from simulator.endpoints.model_api import ModelAPI, bearer, checked
from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.endpoints.tool_use import chat_round, functions, messages
from simulator.records import Request


class OpenAIChat(ModelAPI):
    route = "/chat/completions"
    reply_name = "a chat completion"
    prompt_fields = ("prompt_tokens",)
    completion_field = "completion_tokens"
    ends_with_done = True

    def _headers(self) -> dict[str, str]:
        return openai_headers(self._target, self._url, self._secrets)

    def _settings(self) -> dict[str, Any]:
        target = self._target
        # OpenAI's newer models refuse the old name, and Ollama silently ignores the new one.
        usual_cap = "max_completion_tokens" if self._url.host == "api.openai.com" else "max_tokens"
        return {
            target.cap_field or usual_cap: target.max_reply_tokens,
            "temperature": target.temperature,
            "top_p": target.top_p,
            "logprobs": target.logprobs or None,
            "stream_options": {"include_usage": True} if target.stream else None,
        }

    def _conversation(self, request: Request) -> dict[str, Any]:
        return {"messages": messages(request, chat_round, system=True), "tools": functions(request)}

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


def openai_headers(target: Target, url: httpx.URL, secrets: Secrets) -> dict[str, str]:
    if url.host.endswith(".azure.com") or "/openai/deployments/" in url.path or "api-version" in url.params:
        key = find_key(target, url, secrets, "AZURE_OPENAI_API_KEY", "OPENAI_API_KEY")
        return {"api-key": key} if key else {}
    return bearer(find_key(target, url, secrets, "OPENAI_API_KEY"))


def _read_choice(choice: Loose, message: Loose, completion: Completion) -> None:
    checked(completion.answer, choice.value)
    if message:
        message.require(dict)
    completion.think(message["reasoning"].label or message["reasoning_content"].label)
    if thought := message["reasoning_content"].label:
        # DeepSeek wants it back with the calls that it led to.
        completion.echo["reasoning_content"] = completion.echo.get("reasoning_content", "") + thought
    if isinstance(message["content"].value, list):
        for part in message["content"]:
            completion.say(part.require(dict)["text"].text if part["type"].label in ("text", "") else "")
    else:
        completion.say(message["content"].text or message["refusal"].label)
    for call in message["tool_calls"]:
        completion.call(call["index"].count, call["function"]["name"].label, call["function"]["arguments"])
        if call["extra_content"]:
            completion.echo.setdefault("extra_content", call["extra_content"].value)
    completion.weigh(choice["logprobs"]["content"])
    completion.finish_reason = choice["finish_reason"].label or completion.finish_reason
