"""The base of the model APIs, whose requests and replies have a fixed shape.

Also finds an API's key, and the window that it serves, which is often less than the model's own.
"""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from typing import Any, ClassVar

import anyio
import httpx

from simulator.endpoints.completion import Completion
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.extract import Loose, MisshapenError
from simulator.endpoints.faults import fault, is_throttle, tools_refusal
from simulator.endpoints.response import Response
from simulator.endpoints.secrets import Secrets, is_secret_name
from simulator.endpoints.target import Target
from simulator.endpoints.wire import Wire, address, beneath
from simulator.errors import EndpointError, InputError
from simulator.records import Abilities, Reply, Request

_VARIABLES = {
    "api.openai.com": "OPENAI_API_KEY",
    "openai.azure.com": "AZURE_OPENAI_API_KEY",
    "cognitiveservices.azure.com": "AZURE_OPENAI_API_KEY",
    "services.ai.azure.com": "AZURE_OPENAI_API_KEY",
    "api.anthropic.com": "ANTHROPIC_API_KEY",
    "generativelanguage.googleapis.com": "GEMINI_API_KEY",
    "api.deepseek.com": "DEEPSEEK_API_KEY",
    "dashscope.aliyuncs.com": "DASHSCOPE_API_KEY",
    "dashscope-intl.aliyuncs.com": "DASHSCOPE_API_KEY",
    "ollama.com": "OLLAMA_API_KEY",
    "openrouter.ai": "OPENROUTER_API_KEY",
    "api.dify.ai": "DIFY_API_KEY",
}
_NAME_IT = "--key-env (--judge-key-env, --user-model-key-env), or `key_env` in a target file."
_LOOKUP_SECONDS = 3
_LOADING_SECONDS = 120


def maker_variable(url: httpx.URL) -> str | None:
    return next((name for host, name in _VARIABLES.items() if f".{url.host}".endswith(f".{host}")), None)


def find_key(target: Target, url: httpx.URL, secrets: Secrets, *usual: str) -> str | None:
    """A known maker is sent its own key and no other's. The protocol's `usual` one goes only to loopback."""
    own = maker_variable(url)
    if not target.key_env and any(map(_is_key_header, target.headers)):
        return None
    key = secrets.key(target, *([own] if own else usual if _is_loopback(url.host) else ()))
    if own and not key and not any(map(is_secret_name, url.params)):
        raise InputError(
            f"{url.host} needs a key, and the environment variable {own} is not set.",
            f"set it, or name another with {_NAME_IT}",
        )
    return key


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_key_header(name: str) -> bool:
    return name.lower() in ("authorization", "api-key", "x-api-key", "x-goog-api-key")


def bearer(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


class ModelAPI(Endpoint):
    abilities = Abilities(tools=True)
    route: ClassVar[str]
    """The path beneath the API's base. The user may give the URL with it or without."""
    reply_name: ClassVar[str]
    key_variable: ClassVar[str]
    """The usual variable of this protocol's key."""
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
        self._fields = _merged(self._settings(), self._secrets.expand_all(target.body or {}))
        self._wire = Wire(target, self._secrets, self._headers())
        self._takes_schema = True

    async def send(self, request: Request) -> Reply:
        try:
            return await self._negotiate(request)
        except EndpointError as error:
            if error.kind == "auth" and "proxy" not in error.fix:
                if variable := self._secrets.key_variable:
                    error.fix = f"check the key in {variable}, or name another with {_NAME_IT}"
                else:
                    error.fix = f"no variable's key was sent to this host. Name one with {_NAME_IT}"
            if request.tools and (refusal := tools_refusal(error)):
                self.abilities = replace(self.abilities, tools=False)
                raise refusal from None
            raise

    async def _negotiate(self, request: Request) -> Reply:
        """Send the request, and again without whatever the server refuses that we added ourselves."""
        while True:
            fields, schema = self._fields, request.schema if self._takes_schema else None
            body = _merged(fields, self._structured(schema)) if schema else fields
            said = {name: value for name, value in self._conversation(request).items() if value is not None}
            try:
                return self._kept(await self._send(body | said), request)
            except EndpointError as error:
                if self._adapts(error, fields):
                    continue
                if not (schema and error.kind in ("bad_request", "bad_setting", "not_found")):
                    raise
                self._takes_schema = False

    def _adapts(self, error: EndpointError, sent: dict[str, Any]) -> bool:
        """Whether to try again, because the usual fields have been replaced since these were `sent`."""
        return False

    def _kept(self, reply: Reply, request: Request) -> Reply:
        """Reasoning is only wanted back where there are tools."""
        return reply if request.tools or reply.echo is None else replace(reply, echo=None)

    async def _send(self, body: dict[str, Any]) -> Reply:
        async with self._wire.open("POST", self._url, json=body) as response:
            completion, streamed = Completion(response), await self._is_stream(response)
            try:
                if not streamed:
                    self._read_whole(checked(response, await response.json()), completion)
                elif not await self._read_stream(response, completion):
                    raise fault("bad_reply", "the stream ended before the reply did.")
            except MisshapenError:
                raise response.unreadable(self.reply_name) from None
            return completion.reply(self.prompt_fields, self.completion_field, streamed=streamed)

    async def window(self) -> int | None:
        # A server that lets one question time out would keep us waiting over each of the others.
        with suppress(TimeoutError):
            return await self._find_window()
        return None

    async def _find_window(self) -> int | None:
        """From the list of models, or else as Ollama or llama.cpp tells it."""
        root = beneath(self._base, without="/v1")
        entries = list((await self._ask(self._base, "/models"))["data"])
        # llama.cpp serves its one model under whatever name is asked for.
        only = entries[0] if len(entries) == 1 else Loose()
        return (
            window_of(next((entry for entry in entries if entry["id"].label == self._target.model), only))
            or await self._ollama_window(root)
            or (await self._ask(root, "/props"))["default_generation_settings"]["n_ctx"].count
            or None
        )

    async def _ollama_window(self, root: httpx.URL, options: Any = None) -> int | None:
        """`/api/show` would give the trained window. Only a loaded model tells the one in force."""
        model, loaded = self._target.model, await self._ask(root, "/api/ps")

        def window_in(loaded: Loose) -> int | None:
            names = (str(model).lower(), f"{model}:latest".lower())
            ours = (entry for entry in loaded["models"] if entry["name"].label.lower() in names)
            return next(ours, Loose())["context_length"].count or None

        if loaded["models"].value is None or not model:
            return None
        if (window := window_in(loaded)) and not options:
            return window
        # A request with no prompt loads the model and generates nothing.
        await self._ask(root, "/api/generate", {"model": model, "stream": False, "options": options})
        return window_in(await self._ask(root, "/api/ps"))

    async def _ask(self, base: httpx.URL, route: str, body: Any = None) -> Loose:
        """Not knowing the window is no reason to stop a run."""
        with suppress(EndpointError), anyio.fail_after(_LOADING_SECONDS if body else _LOOKUP_SECONDS):
            return Loose(await self._wire.json(beneath(base, route), body))
        return Loose()

    def mask(self, text: str) -> str:
        return self._secrets.mask(text)

    async def aclose(self) -> None:
        await self._wire.aclose()

    def _base_of(self, url: httpx.URL) -> httpx.URL:
        return beneath(url, without=self.route)

    async def _is_stream(self, response: Response) -> bool:
        return await response.is_events()

    async def _read_stream(self, response: Response, completion: Completion) -> bool:
        """Whether the stream came to its end marker."""
        async for event in response.events():
            data = event.data.strip()
            if event.event == "error":
                raise response.reported(data)
            if data == "[DONE]":
                if self.ends_with_done and completion.first_token_ms is not None:
                    return True
                break
            if not data or event.event == "ping":
                continue
            if self._read_piece(checked(response, response.parse(data)), completion):
                return True
        # Not every server sends `[DONE]`, and one that named its finish reason had finished.
        return self.ends_with_done and bool(completion.finish_reason)

    def _headers(self) -> dict[str, str]:
        return bearer(find_key(self._target, self._url, self._secrets, self.key_variable))

    def _settings(self) -> dict[str, Any]:
        """The fields that every request has. Those that are None are not sent."""
        return {"model": self._target.model, "stream": self._target.stream}

    def _sampling(self, usual_cap_field: str) -> dict[str, Any]:
        target = self._target
        cap = {target.cap_field or usual_cap_field: target.max_reply_tokens}
        return cap | {"temperature": target.temperature, "top_p": target.top_p}

    def _structured(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        """The fields that ask for a reply which fits this JSON Schema, if the protocol has any."""
        return {}

    @abstractmethod
    def _conversation(self, request: Request) -> dict[str, Any]: ...

    @abstractmethod
    def _read_whole(self, whole: Loose, completion: Completion) -> None: ...

    @abstractmethod
    def _read_piece(self, piece: Loose, completion: Completion) -> bool:
        """Take in one piece of a stream, and say whether it is the last."""


def window_of(model: Loose) -> int | None:
    """From a model's entry in a server's list."""
    return model["meta"]["n_ctx"].count or model["max_model_len"].count or model["max_input_tokens"].count


def checked(response: Response, data: Any) -> Loose:
    """Status 200 is sent before the model runs, so its failure can only come in the body."""
    for part in map(Loose, data if isinstance(data, list) else [data]):
        if part["error"] or "error" in (part["type"].label, part["object"].label) or is_throttle(part.value):
            raise response.reported(part.value)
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
