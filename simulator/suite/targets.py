"""From what the user gave as `--target` to a `Target`."""

from pathlib import Path
from typing import Any

import httpx

from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.suite.yaml_file import YamlFile


def load_target(source: str | Path, **settings: Any) -> Target:
    """Read an OpenAI-style base URL, a target file or `demo:NAME`. `settings` override the file's keys."""
    text = str(source).strip()
    if text.startswith("demo:"):
        given = {"protocol": "demo", "url": text}
    elif text.lower().startswith(("http://", "https://")):
        _check_url(text)
        given = {"url": text}
    elif Path(text).is_file():
        given = YamlFile(Path(text)).validate(Target).model_dump(exclude_unset=True)
    else:
        raise InputError(
            f"the target `{text}` is no URL, file or demo bot.",
            "give a URL such as http://127.0.0.1:11434/v1, a target file, or demo:steady.",
        )
    return Target.model_validate(
        given | {name: value for name, value in settings.items() if value is not None}
    )


def _check_url(text: str) -> None:
    try:
        url = httpx.URL(text)
        usable = bool(url.host) and (url.port or 0) < 65536
    except httpx.InvalidURL:
        usable = False
    if not usable:
        raise InputError(
            "the target's URL has no valid host and port.", "write it like http://127.0.0.1:11434/v1."
        )
