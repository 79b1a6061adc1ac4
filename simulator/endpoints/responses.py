"""OpenAI's Responses API."""

from typing import Any

from simulator.endpoints.completion import Completion
from simulator.endpoints.faults import fault
from simulator.endpoints.loose import Loose
from simulator.endpoints.model_api import ModelAPI, checked
from simulator.endpoints.openai import openai_headers
from simulator.endpoints.tool_use import Calls, Item, arguments_text, declaration, messages
from simulator.records import Request, Round


class OpenAIResponses(ModelAPI):
    route = "/responses"
    reply_name = "a response of the Responses API"
    prompt_fields = ("input_tokens",)
    completion_field = "output_tokens"

    @property
    def _cap_field(self) -> str:
        return self._target.cap_field or "max_output_tokens"

    def _headers(self) -> dict[str, str]:
        return openai_headers(self._target, self._url, self._secrets)

    def _settings(self) -> dict[str, Any]:
        target = self._target
        return {
            self._cap_field: target.max_reply_tokens,
            "temperature": target.temperature,
            "top_p": target.top_p,
            "include": ["message.output_text.logprobs"] if target.logprobs else None,
        }

    def _conversation(self, request: Request) -> dict[str, Any]:
        # llama.cpp refuses an assistant's turn that has no type.
        items = [{"type": "message", **message} for message in messages(request, _round, system=False)]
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
            case "response.output_text.delta" | "response.refusal.delta":
                completion.say(piece["delta"].text)
            case "response.reasoning_text.delta" | "response.reasoning_summary_text.delta":
                completion.think(piece["delta"].label)
            case "response.completed" | "response.incomplete" | "response.failed" as name:
                ending = {"status": name.removeprefix("response."), "output": []}
                whole = checked(completion.answer, ending | piece["response"].require(dict).value)
                if whole["output"]:
                    completion.clear()
                self._read_whole(whole, completion)
                return True
        return False

    def _finish_reason(self, whole: Loose) -> str:
        status = whole["status"].label
        if status == "incomplete":
            reason = whole["incomplete_details"]["reason"].label or status
            return reason if reason == "content_filter" else f"length: {reason}"
        if status not in ("completed", ""):
            raise fault("bad_reply", f"the response was not completed: its status is `{status}`.")
        # Ollama, llama.cpp and transformers call a capped reply completed.
        cap = Loose(self._fields)[self._cap_field].count or whole["max_output_tokens"].count
        return "length" if cap and (whole["usage"]["output_tokens"].count or 0) >= cap else status


def _round(made: Round, calls: Calls) -> list[Item]:
    items: list[Item] = [{"role": "assistant", "content": made.text}] if made.text else []
    for key, call in calls.items():
        arguments = arguments_text(call)
        items.append({"type": "function_call", "call_id": key, "name": call.name, "arguments": arguments})
    for key, call in calls.items():
        items.append({"type": "function_call_output", "call_id": key, "output": call.result})
    return items


def _read_item(item: Loose, completion: Completion) -> None:
    match item["type"].label:
        case "message":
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
