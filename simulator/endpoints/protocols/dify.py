"""Dify's chat apps: Chatbot, Agent and Chatflow."""

from dataclasses import replace
from typing import Any
from uuid import uuid4

from simulator.endpoints.completion import Completion
from simulator.endpoints.extract import Loose, MisshapenError
from simulator.endpoints.faults import fault
from simulator.endpoints.model_api import ModelAPI
from simulator.records import Abilities, Reply, Request

_MISCONFIGURED = ("provider_not_initialize", "model_currently_not_support", "app_unavailable")


class Dify(ModelAPI):
    abilities = Abilities(system=False, history=False)
    route = "/chat-messages"
    reply_name = "a Dify chat message"
    key_variable = "DIFY_API_KEY"
    prompt_fields = ("prompt_tokens",)
    completion_field = "completion_tokens"

    async def window(self) -> None:
        """An app does not say which model it runs."""

    def _settings(self) -> dict[str, Any]:
        # Naming a conversation costs a model call.
        return {"auto_generate_name": False}

    def _conversation(self, request: Request) -> dict[str, Any]:
        return {
            "inputs": self._fields.get("inputs", {}),
            # A user for each conversation, since an app may remember things by user.
            "user": self._fields.get("user") or request.session.setdefault("user", f"delusim-{uuid4()}"),
            "query": request.messages[-1].content,
            "conversation_id": request.session.get("conversation", ""),
            # Only a stream tells when moderation has replaced a reply, and Agent apps offer nothing else.
            "response_mode": "streaming",
        }

    def _kept(self, reply: Reply, request: Request) -> Reply:
        request.session["conversation"] = (reply.echo or {})["conversation"]
        return replace(reply, echo=None)

    def _read_whole(self, whole: Loose, completion: Completion) -> None:
        if whole["code"] and not whole["answer"]:
            raise completion.response.reported(whole.value)
        completion.say(whole["answer"].require(str).text)
        self._read_piece(Loose(whole.value | {"event": "message_end"}), completion)

    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        echo = completion.echo
        echo["conversation"] = piece["conversation_id"].text or echo.get("conversation")
        match name := piece["event"].label:
            case "error" if piece["code"].label in _MISCONFIGURED:
                cause = completion.response.reported(piece.value).cause
                raise fault("bad_setting", cause, "correct the app's model in Dify.")
            case "error":
                raise completion.response.reported(piece.value)
            case "workflow_paused":
                cause, fix = "the app paused for a person's input.", "test a flow with no Human Input node."
                raise fault("bad_request", cause, fix)
            case "message_replace":
                completion.restate(piece["answer"].text)
                completion.finish_reason = "content_filter"
            case "message" if echo.get("by_agent"):
                # A New Agent app closes with the whole answer again.
                completion.restate(piece["answer"].text)
            case "message" | "agent_message":
                completion.say(piece["answer"].text)
                echo["by_agent"] = name == "agent_message"
            case "reasoning_chunk":
                # Held until the end, since the first token that a user sees is that of the answer.
                echo["reasoning"] = echo.get("reasoning", "") + piece["data"]["reasoning"].label
            case "message_end":
                _close(piece["metadata"], completion)
        return name == "message_end"


def _close(metadata: Loose, completion: Completion) -> None:
    if not completion.echo["conversation"]:
        raise MisshapenError
    completion.think(completion.echo.get("reasoning", ""))
    completion.note(Loose(), metadata["usage"])
    passages = (resource["content"].label for resource in metadata["retriever_resources"])
    # An app with citations off lists nothing either, so an empty list says nothing.
    completion.retrieved = tuple(filter(None, passages)) or None
