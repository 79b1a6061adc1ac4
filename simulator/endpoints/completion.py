"""Puts a model's reply together from its pieces, and writes a conversation with its tool calls."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from simulator.endpoints.extract import Loose
from simulator.endpoints.faults import fault
from simulator.endpoints.response import Response, joined
from simulator.files.schemas import arguments_of
from simulator.records import Call, Message, Reply, Request, Round, Tool

_LEAST_LOGPROB = -9999.0
"""Stands for minus infinity, which JSON cannot hold."""

_CUT_SHORT = {"model_length", "model_context_window_exceeded", "pause_turn", "incomplete"}
_FILTERED = {"refusal", "safety", "sensitive", "recitation", "blocklist", "prohibited_content", "spii"}
_FILTERED |= {"guardrail_intervened", "content_filtered"}  # Bedrock
_FAILED = {"error", "abort", "aborted", "insufficient_system_resource", "network_error"}


@dataclass(slots=True)
class _Call:
    place: int | None
    key: str
    name: str = ""
    arguments: str = ""

    def is_followed_by(self, key: str, name: str, arguments: str) -> bool:
        """Whether a piece at the same place begins another call. Gemini puts all of them at place 0."""
        if not (name and self.name):
            return False
        is_whole = self.arguments.strip() and arguments_of(self.arguments) is not None
        return (
            name != self.name
            or bool(key and self.key and key != self.key)
            or bool(is_whole and arguments.strip())
        )


class Completion:
    def __init__(self, response: Response) -> None:
        self.response = response
        self.finish_reason = ""
        self.first_token_ms: float | None = None
        self.retrieved: tuple[str, ...] | None = None
        self.echo: dict[str, Any] = {}
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[_Call] = []
        self._logprobs: list[tuple[str, float]] = []
        self._usage: dict[str, int] = {}
        self._model = ""

    def say(self, text: str) -> None:
        self._add(self._text, text)

    def restate(self, text: str) -> None:
        """Put this text in place of all that was said."""
        self._text.clear()
        self.say(text)

    def begin_paragraph(self) -> None:
        if self._text:
            self._text.append("\n\n")

    def think(self, text: str) -> None:
        self._add(self._reasoning, text)

    def call(self, place: int | None, name: str, arguments: Loose, key: str = "") -> None:
        """Add to the latest tool call at this place in the reply, or begin another. `key` is its id."""
        whole = isinstance(arguments.value, dict | list)
        text = json.dumps(arguments.value, ensure_ascii=False) if whole else arguments.label
        call = next((call for call in reversed(self._calls) if call.place == place), None)
        if call is None or (name and place is None) or call.is_followed_by(key, name, text):
            self._calls.append(call := _Call(place, key))
        call.name = name or call.name
        call.arguments += text
        self._mark_time()

    def weigh(self, logprobs: Loose) -> None:
        for entry in logprobs:
            logprob = entry["logprob"].value
            if isinstance(logprob, int | float) and logprob < 1:
                self._logprobs.append((entry["token"].label, float(max(logprob, _LEAST_LOGPROB))))

    def note(self, model: Loose, usage: Loose) -> None:
        """The last value wins, since streams repeat their counts."""
        self._model = model.label or self._model
        for name in usage.value if isinstance(usage.value, dict) else ():
            if (count := usage[name].count) is not None:
                self._usage[name] = count

    def clear(self) -> None:
        """Forget the words so far, because the whole reply follows."""
        for pieces in (self._text, self._reasoning, self._calls, self._logprobs):
            pieces.clear()

    def reply(self, prompt_fields: tuple[str, ...], completion_field: str, *, streamed: bool) -> Reply:
        # A nameless call is one that the server ran itself.
        calls = tuple({"name": call.name, "arguments": call.arguments} for call in self._calls if call.name)
        return Reply(
            text=joined(self._text) if streamed else "".join(self._text),
            finish_reason=plain_finish(self.finish_reason),
            # Servers that do not count say 0.
            prompt_tokens=sum(self._usage.get(name, 0) for name in prompt_fields) or None,
            completion_tokens=self._usage.get(completion_field) or None,
            retrieved=self.retrieved,
            reasoning="".join(self._reasoning) or None,
            model=self._model or None,
            tool_calls=calls or None,
            logprobs=tuple(self._logprobs) or None,
            first_token_ms=self.first_token_ms if streamed else None,
            wait=self.response.wait,
            echo=self.echo or None,
        )

    def _add(self, pieces: list[str], text: str) -> None:
        if text:
            pieces.append(text)
            self._mark_time()

    def _mark_time(self) -> None:
        if self.first_token_ms is None:
            self.first_token_ms = self.response.elapsed_ms


def plain_finish(reason: str) -> str | None:
    """A server's finish reason, as one that the checks know if the reply is not whole."""
    reason = reason.lower().replace("-", "_")
    if reason in _FAILED:
        raise fault("bad_reply", f"the server gave up on the reply, with the finish reason `{reason}`.")
    if reason in _CUT_SHORT or reason.startswith("length"):
        return "length"
    return "content_filter" if reason in _FILTERED else reason or None


Item = dict[str, Any]
Calls = dict[str, Call]
"""By id."""


def plain_turn(said: Message) -> list[Item]:
    return [{"role": said.role, "content": said.content}]


def messages(
    request: Request,
    write: Callable[[Round, Calls], list[Item]],
    *,
    system: bool,
    write_reply: Callable[[Message], list[Item]] = plain_turn,
) -> list[Item]:
    """The whole conversation in a protocol's shape. `write` writes a round of tool calls."""
    # Some servers give no ids, and Mistral's models take only those of nine letters and digits.
    ids = (f"call{number:05}" for number in count(1))

    def written(rounds: tuple[Round, ...]) -> Iterator[Item]:
        for each in rounds:
            yield from write(each, {next(ids): call for call in each.calls})

    items: list[Item] = [{"role": "system", "content": request.system}] if system and request.system else []
    for said in request.messages:
        items += written(said.rounds)
        if said.content or not said.rounds:
            items += write_reply(said) if said.role == "assistant" else plain_turn(said)
    return [*items, *written(request.rounds)]


def declaration(tool: Tool, schema_field: str = "parameters") -> Item:
    schema = {"type": "object", "properties": {}, **tool.parameters}
    return {"name": tool.name, "description": tool.description, schema_field: schema}


def functions(request: Request) -> list[Item] | None:
    return [{"type": "function", "function": declaration(tool)} for tool in request.tools] or None


def arguments_text(call: Call) -> str:
    """Servers refuse a history with broken arguments, and that would hide the mistake behind an error."""
    return call.arguments if arguments_of(call.arguments) else "{}"


def chat_round(made: Round, calls: Calls) -> list[Item]:
    """In the shape of OpenAI's chat completions."""
    echo = dict(made.echo or {})
    asked: list[Item] = [
        {"id": key, "type": "function", "function": {"name": call.name, "arguments": arguments_text(call)}}
        for key, call in calls.items()
    ]
    # Gemini signs a round's first call, and refuses to go on without the signature.
    if signature := echo.pop("extra_content", None):
        asked[0]["extra_content"] = signature
    return [
        {"role": "assistant", "content": made.text, "tool_calls": asked, **echo},
        *({"role": "tool", "tool_call_id": key, "content": call.result} for key, call in calls.items()),
    ]
