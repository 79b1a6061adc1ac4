"""Ollama's own API, the only one of its four that takes options such as `num_ctx`."""

from collections.abc import Mapping
from typing import Any

import httpx

from simulator.endpoints.completion import Calls, Completion, Item, functions, messages
from simulator.endpoints.extract import Loose
from simulator.endpoints.model_api import ModelAPI, checked
from simulator.endpoints.response import Response
from simulator.endpoints.wire import beneath
from simulator.files.schemas import arguments_of
from simulator.records import Request, Round


class OllamaChat(ModelAPI):
    route = "/api/chat"
    reply_name = "a chat reply of Ollama's"
    key_variable = "OLLAMA_API_KEY"
    prompt_fields = ("prompt_eval_count",)
    completion_field = "eval_count"

    async def _find_window(self) -> int | None:
        return await self._ollama_window(self._base, self._fields.get("options"))

    def _base_of(self, url: httpx.URL) -> httpx.URL:
        ending = next((end for end in ("/api", "/v1") if url.path.rstrip("/").endswith(end)), self.route)
        return beneath(url, without=ending)

    def _settings(self) -> dict[str, Any]:
        own = {"options": self._sampling("num_predict"), "logprobs": self._target.logprobs or None}
        return super()._settings() | own

    def _structured(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        return {"format": schema}

    def _conversation(self, request: Request) -> dict[str, Any]:
        return {"messages": messages(request, _round, system=True), "tools": functions(request)}

    def _read_whole(self, whole: Loose, completion: Completion) -> None:
        whole["message"].require(dict)
        if not self._read_piece(whole, completion):
            raise completion.response.unreadable("finished")

    async def _is_stream(self, response: Response) -> bool:
        return bool(self._fields.get("stream")) or response.is_labelled("ndjson")

    async def _read_stream(self, response: Response, completion: Completion) -> bool:
        async for line in response.json_lines():
            if self._read_piece(checked(response, line), completion):
                return True
        return False

    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        message = piece.require(dict)["message"]
        completion.think(message["thinking"].label)
        completion.say(message["content"].text)
        for call in message["tool_calls"]:
            completion.call(None, call["function"]["name"].label, call["function"]["arguments"])
        completion.weigh(piece["logprobs"])
        completion.note(piece["model"], piece)
        completion.finish_reason = piece["done_reason"].label
        return piece["done"].value is True


def _round(made: Round, _: Calls) -> list[Item]:
    asked = [{"function": {"name": c.name, "arguments": arguments_of(c.arguments) or {}}} for c in made.calls]
    return [
        {"role": "assistant", "content": made.text, "tool_calls": asked},
        *({"role": "tool", "tool_name": call.name, "content": call.result} for call in made.calls),
    ]
