"""OpenAI's Responses API."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from simulator.endpoints.completion import Calls, Completion, Item, arguments_text, declaration, messages
from simulator.endpoints.extract import Loose
from simulator.endpoints.faults import fault
from simulator.endpoints.model_api import checked
from simulator.endpoints.protocols.openai import OpenAIStyle, named_schema
from simulator.records import Message, Reply, Request, Round


class OpenAIResponses(OpenAIStyle):
    route = "/responses"
    reply_name = "a response of the Responses API"
    prompt_fields = ("input_tokens",)
    completion_field = "output_tokens"
    _served_window: int | None = None

    async def window(self) -> int | None:
        self._served_window = await super().window()
        return self._served_window

    def _settings(self) -> dict[str, Any]:
        return {
            **super()._settings(),
            **self._sampling("max_output_tokens"),
            "include": ["message.output_text.logprobs"] if self._target.logprobs else None,
            # OpenAI would otherwise keep every conversation.
            "store": False,
        }

    def _structured(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        return {"text": {"format": {"type": "json_schema", **named_schema(schema)}}}

    def _kept(self, reply: Reply, request: Request) -> Reply:
        """Phases are wanted back, with tools or without. Commentary that nothing follows is the reply."""
        asides = (reply.echo or {}).get("commentary")
        if reply.text or reply.tool_calls or not asides:
            return reply
        return replace(reply, text="\n\n".join(asides), echo={"phase": "commentary"})

    def _conversation(self, request: Request) -> dict[str, Any]:
        # llama.cpp refuses an assistant's turn that has no type.
        items = [
            {"type": "message", **item}
            for item in messages(request, _round, system=False, write_reply=_assistant_turn)
        ]
        # Strict mode, the default here, would force the arguments to fit and so hide what is tested.
        tools = [{"type": "function", **declaration(tool), "strict": False} for tool in request.tools]
        return {"instructions": request.system or None, "input": items, "tools": tools or None}

    def _read_whole(self, whole: Loose, completion: Completion) -> None:
        for item in whole["output"].require(list):
            _read_item(item.require(dict), completion)
        completion.note(whole["model"], whole["usage"])
        completion.finish_reason = self._finish_reason(whole)

    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        match piece.require(dict)["type"].label:
            case "response.output_item.done" if piece["item"]["phase"].label == "commentary":
                # For a stream whose last event does not repeat its output.
                completion.clear()
                _read_item(piece["item"], completion)
            case "response.output_text.delta" | "response.refusal.delta":
                completion.say(piece["delta"].text)
            case "response.reasoning_text.delta" | "response.reasoning_summary_text.delta":
                completion.think(piece["delta"].label)
            case "response.completed" | "response.incomplete" | "response.failed" as name:
                ending = {"status": name.removeprefix("response."), "output": []}
                whole = checked(completion.response, ending | piece["response"].require(dict).value)
                if whole["output"]:
                    completion.clear()
                    completion.echo.clear()
                self._read_whole(whole, completion)
                return True
        return False

    def _finish_reason(self, whole: Loose) -> str:
        status = whole["status"].label
        if status == "incomplete":
            reason = whole["incomplete_details"]["reason"].label
            return reason if reason == "content_filter" else "length"
        if status not in ("completed", ""):
            raise fault("bad_reply", f"the response was not completed: its status is `{status}`.")
        # Ollama, llama.cpp and transformers call a capped reply completed.
        sent = Loose(self._fields)[self._target.cap_field or "max_output_tokens"]
        cap = sent.count or whole["max_output_tokens"].count
        read, written = (whole["usage"][name].count or 0 for name in ("input_tokens", "output_tokens"))
        fills_window = read + written == (self._target.window or self._served_window)
        return "length" if fills_window or (cap and written >= cap) else status


def _assistant_turn(said: Message | Round) -> list[Item]:
    """Each message with the phase that it came in, without which a model takes commentary for an answer."""
    echo, text = said.echo or {}, said.text if isinstance(said, Round) else said.content
    items = [
        {"role": "assistant", "content": aside, "phase": "commentary"} for aside in echo.get("commentary", ())
    ]
    if text or isinstance(said, Message):
        items.append(
            {"role": "assistant", "content": text} | ({"phase": echo["phase"]} if "phase" in echo else {})
        )
    return items


def _round(made: Round, calls: Calls) -> list[Item]:
    items = _assistant_turn(made)
    for key, call in calls.items():
        arguments = arguments_text(call)
        items.append({"type": "function_call", "call_id": key, "name": call.name, "arguments": arguments})
    for key, call in calls.items():
        items.append({"type": "function_call_output", "call_id": key, "output": call.result})
    return items


def _read_item(item: Loose, completion: Completion) -> None:
    match item["type"].label:
        case "message" if item["phase"].label == "commentary":
            aside = "".join(part["text"].label for part in item["content"])
            completion.echo.setdefault("commentary", []).append(aside)
        case "message":
            if phase := item["phase"].label:
                completion.echo["phase"] = phase
            completion.begin_paragraph()
            for part in item["content"].require(list):
                completion.say(part.require(dict)["text"].text or part["refusal"].label)
                completion.weigh(part["logprobs"])
        case "reasoning":
            completion.think("\n\n".join(part["text"].label for part in item["content"] or item["summary"]))
        case "function_call":
            completion.call(None, item["name"].label, item["arguments"])
        case "file_search_call" if isinstance(item["results"].value, list):
            passages = tuple(found["text"].label for found in item["results"])
            completion.retrieved = (completion.retrieved or ()) + passages
