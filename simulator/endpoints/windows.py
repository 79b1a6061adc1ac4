"""Asks a server for the window that it really serves, which is often less than the model's own."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

import anyio
import httpx

from simulator.endpoints.loose import Loose
from simulator.endpoints.network import beneath
from simulator.endpoints.wire import Wire
from simulator.errors import EndpointError

_PATIENCE_SECONDS = 3
_LOADING_SECONDS = 120


async def served_window(wire: Wire, base: httpx.URL, model: str | None) -> int | None:
    """`base` is an OpenAI-style base. A server that has none of these routes gives None."""
    root = beneath(base, without="/v1")
    # A server that lets one question time out would keep us waiting over each of the others.
    with suppress(TimeoutError):
        return (
            await _listed(wire, base, model)
            or await _ollama(wire, root, model)
            or await _llama_cpp(wire, root)
        )
    return None


async def described_window(wire: Wire, base: httpx.URL, model: str | None) -> int | None:
    """From the model's own object, which unlike the list is also found under an alias."""
    with suppress(TimeoutError):
        return _window_of(await _ask(wire, base, f"/models/{quote(model, safe='')}")) if model else None
    return None


async def loaded_window(wire: Wire, root: httpx.URL, model: str | None, options: Any) -> int | None:
    """Ollama's window for the model when it is loaded with these options."""
    with suppress(TimeoutError):
        return await _ollama(wire, root, model, options)
    return None


async def _listed(wire: Wire, base: httpx.URL, model: str | None) -> int | None:
    entries = list((await _ask(wire, base, "/models"))["data"])
    # llama.cpp serves its one model under whatever name is asked for.
    only = entries[0] if len(entries) == 1 else Loose()
    return _window_of(next((entry for entry in entries if entry["id"].label == model), only))


def _window_of(model: Loose) -> int | None:
    return (
        model["meta"]["n_ctx"].count
        or model["max_model_len"].count
        or model["max_input_tokens"].count
        or None
    )


async def _ollama(wire: Wire, root: httpx.URL, model: str | None, options: Any = None) -> int | None:
    """`/api/show` would give the trained window. Only a loaded model tells the one in force."""

    def window_in(loaded: Loose) -> int | None:
        names = (str(model).lower(), f"{model}:latest".lower())
        ours = (entry for entry in loaded["models"] if entry["name"].label.lower() in names)
        return next(ours, Loose())["context_length"].count or None

    loaded = await _ask(wire, root, "/api/ps")
    if loaded["models"].value is None or not model:
        return None
    if (window := window_in(loaded)) and not options:
        return window
    # A request with no prompt loads the model and generates nothing.
    await _ask(wire, root, "/api/generate", {"model": model, "stream": False, "options": options})
    return window_in(await _ask(wire, root, "/api/ps"))


async def _llama_cpp(wire: Wire, root: httpx.URL) -> int | None:
    return (await _ask(wire, root, "/props"))["default_generation_settings"]["n_ctx"].count or None


async def _ask(wire: Wire, base: httpx.URL, route: str, body: Any = None) -> Loose:
    """Not knowing the window is no reason to stop a run."""
    with suppress(EndpointError), anyio.fail_after(_LOADING_SECONDS if body else _PATIENCE_SECONDS):
        return Loose(await wire.json(beneath(base, route), body))
    return Loose()
