"""Asks a server for the window that it really serves, which is often less than the model's own."""

from contextlib import suppress
from typing import Any

import anyio

from simulator.endpoints.wire import Wire
from simulator.errors import EndpointError

_PATIENCE_SECONDS = 3
_LOADING_SECONDS = 120


async def served_window(wire: Wire, base: str, model: str | None) -> int | None:
    """`base` is an OpenAI-style base. A server that has none of these routes gives None."""
    root = base.removesuffix("/v1")
    # Whatever comes back may have any shape, and not knowing the window is no reason to stop a run.
    with suppress(LookupError, TypeError, AttributeError, TimeoutError):
        return (
            await _listed(wire, base, model)
            or await _ollama(wire, root, model)
            or await _llama_cpp(wire, root)
        )
    return None


async def _listed(wire: Wire, base: str, model: str | None) -> int | None:
    entries = (await _ask(wire, f"{base}/models")).get("data") or []
    # llama.cpp serves its one model under whatever name is asked for.
    entry: Any = next((e for e in entries if e.get("id") == model), entries[0] if len(entries) == 1 else {})
    llama_cpp = (entry.get("meta") or {}).get("n_ctx")
    return _tokens(llama_cpp or entry.get("max_model_len") or entry.get("max_input_tokens"))


async def _ollama(wire: Wire, root: str, model: str | None) -> int | None:
    """`/api/show` would give the trained window. Only a loaded model tells the one in force."""

    def window_in(loaded: dict[str, Any]) -> int | None:
        names = (str(model).lower(), f"{model}:latest".lower())
        windows = (
            entry.get("context_length") for entry in loaded["models"] if entry["name"].lower() in names
        )
        return _tokens(next(windows, None))

    loaded = await _ask(wire, f"{root}/api/ps")
    if "models" not in loaded or not model:
        return None
    if window := window_in(loaded):
        return window
    # A request with no prompt loads the model and generates nothing.
    await _ask(wire, f"{root}/api/generate", {"model": model, "stream": False})
    return window_in(await _ask(wire, f"{root}/api/ps"))


async def _llama_cpp(wire: Wire, root: str) -> int | None:
    return _tokens((await _ask(wire, f"{root}/props"))["default_generation_settings"]["n_ctx"])


async def _ask(wire: Wire, url: str, body: Any = None) -> Any:
    with suppress(EndpointError), anyio.fail_after(_LOADING_SECONDS if body else _PATIENCE_SECONDS):
        return await wire.json(url, body)
    return {}


def _tokens(value: object) -> int | None:
    return value if isinstance(value, int) and value > 0 else None
