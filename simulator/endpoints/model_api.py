"""What the protocols of model APIs share: each request carries the whole conversation."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

import httpx

from simulator.endpoints.answer import Answer
from simulator.endpoints.completion import Completion
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.faults import fault, tools_refusal
from simulator.endpoints.loose import Loose, MisshapenError
from simulator.endpoints.network import address, beneath
from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.endpoints.windows import served_window
from simulator.endpoints.wire import Wire
from simulator.errors import EndpointError, InputError
from simulator.records import Abilities, Reply, Request


class ModelAPI(Endpoint):
    abilities = Abilities(tools=True)
    route: ClassVar[str]
    """The path beneath the API's base. The user may give the URL with it or without."""
    reply_name: ClassVar[str]
    prompt_fields: ClassVar[tuple[str, ...]]
    """The counts that add up to the size of the prompt."""
    completion_field: ClassVar[str]
    ends_with_done: ClassVar[bool] = False
    """Its streams have no last piece of their own, only the line `[DONE]`."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._secrets = Secrets()
        self._base = self._base_of(address(target.url, self._secrets))
        self._url = beneath(self._base, self.route)
        if not isinstance(target.body, dict | None):
            raise InputError("`body` should hold fields to add to each request.", "write `key: value` pairs.")
        usual = {"model": target.model, "stream": target.stream, **self._settings()}
        self._fields = _merged(usual, self._secrets.expand_all(target.body or {}))
        self._wire = Wire(target, self._secrets, self._headers())

    async def send(self, request: Request) -> Reply:
        try:
            reply = await self._send(request)
        except EndpointError as error:
            if request.tools and (refusal := tools_refusal(error)):
                self.abilities = replace(self.abilities, tools=False)
                raise refusal from None
            raise
        return reply if request.tools or reply.echo is None else replace(reply, echo=None)

    async def _send(self, request: Request) -> Reply:
        body = self._fields | _merged(self._conversation(request), {})
        streamed = bool(body.get("stream"))
        async with self._wire.open("POST", self._url, json=body) as answer:
            completion = Completion(answer)
            try:
                if not streamed:
                    self._read_whole(checked(answer, await answer.json()), completion)
                elif not await self._read_stream(answer, completion):
                    raise fault("bad_reply", "the stream ended before the reply did.")
            except MisshapenError:
                raise answer.unreadable(self.reply_name) from None
            return completion.reply(self.prompt_fields, self.completion_field, streamed=streamed)

    async def window(self) -> int | None:
        return await served_window(self._wire, self._base, self._target.model)

    def mask(self, text: str) -> str:
        return self._secrets.mask(text)

    async def aclose(self) -> None:
        await self._wire.aclose()

    def _base_of(self, url: httpx.URL) -> httpx.URL:
        return beneath(url, without=self.route)

    async def _read_stream(self, answer: Answer, completion: Completion) -> bool:
        """Whether the stream came to its end marker."""
        async for event in answer.events():
            data = event.data.strip()
            if event.event == "error":
                raise answer.reported(data)
            if data == "[DONE]":
                if self.ends_with_done and completion.first_token_ms is not None:
                    return True
                break
            if not data or event.event == "ping":
                continue
            if self._read_piece(checked(answer, answer.parse(data)), completion):
                return True
        # Not every server sends `[DONE]`, and one that named its finish reason had finished.
        return self.ends_with_done and bool(completion.finish_reason)

    @abstractmethod
    def _headers(self) -> dict[str, str]: ...

    @abstractmethod
    def _settings(self) -> dict[str, Any]:
        """The fields that every request has. Those that are None are not sent."""

    @abstractmethod
    def _conversation(self, request: Request) -> dict[str, Any]: ...

    @abstractmethod
    def _read_whole(self, whole: Loose, completion: Completion) -> None: ...

    @abstractmethod
    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        """Take in one piece of a stream, and say whether it is the last."""


def bearer(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


def checked(answer: Answer, data: Any) -> Loose:
    """Status 200 is sent before the model runs, so its failure can only come in the body."""
    for part in map(Loose, data if isinstance(data, list) else [data]):
        if part["error"] or "error" in (part["type"].label, part["object"].label):
            raise answer.reported(part.value)
    return Loose(data)


def _merged(usual: dict[str, Any], extra: dict[str, Any]) -> dict[str, Any]:
    """Mappings are joined at any depth, and a null removes its field."""
    fields = {}
    for name, value in (usual | extra).items():
        if isinstance(value, dict) and isinstance(usual.get(name), dict):
            value = _merged(usual[name], extra.get(name, {})) or None
        if value is not None:
            fields[name] = value
    return fields
