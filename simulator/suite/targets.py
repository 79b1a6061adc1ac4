"""From what the user gave as `--target` to a `Target`."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import httpx
import yaml

from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.records import Cut
from simulator.suite.text_file import read_text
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
        if "tokenizer" in given:
            given["tokenizer"] = str(Path(text).parent / given["tokenizer"])
    else:
        raise InputError(
            f"the target `{text}` is no URL, file or demo bot.",
            "give a URL such as http://127.0.0.1:11434/v1, a target file, or demo:steady.",
        )
    return Target.model_validate(
        given | {name: value for name, value in settings.items() if value is not None}
    )


def check_can_save(source: str, path: Path | None) -> Path:
    """Where a measured cut will go: the target's own file, or a new one."""
    if path is None or (path.is_file() and Path(source).is_file() and path.samefile(source)):
        if not Path(source).is_file():
            raise InputError("the target is not a file to save to.", "name a new one: --save target.yaml.")
        return Path(source)
    if path.exists() or not path.parent.is_dir():
        raise InputError("exists already, or its folder does not.", "name a new file.", file=path)
    return path


def save_cut(path: Path, target: Target, cut: Cut) -> None:
    if path.exists():
        text = read_text(path)
    else:
        settings = target.model_dump(mode="json", exclude_defaults=True, exclude={"cut"})
        text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
    measured = {name: value for name, value in asdict(cut).items() if value}
    if text.lstrip().startswith("{"):
        text = json.dumps(YamlFile(path).data | {"cut": measured}, ensure_ascii=False, indent=2) + "\n"
    else:
        # Edited as text, so that the user's comments and layout stay.
        text = re.sub(r"^cut:.*\n?(?:[ \t]+\S.*\n?)*", "", text, flags=re.MULTILINE)
        text = text.removesuffix("\n") + "\n" + yaml.safe_dump({"cut": measured}, default_flow_style=None)
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(
            f"cannot be written: {error.strerror}.", "check its permissions.", file=path
        ) from None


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
