"""From the values of arguments and flags to the objects and folders that they stand for."""

import math
from collections.abc import Container, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

import simulator
from simulator.cli.terminal import remark, watch
from simulator.errors import InputError
from simulator.report.text import printable

if TYPE_CHECKING:
    from simulator import Log, Result, Settings, Suite, Target
    from simulator.runs.manifest import Invocation


_MOST_NOTES = 30
_KEYLESS = ("demo", "recorded", "python", "http", "websocket", "socketio", "chainlit", "browser")
_SECRET_PREFIXES = {"target": "DELUSIM_TARGET", "judge": "DELUSIM_JUDGE", "user_model": "DELUSIM_USER"}


def is_load(path: Path) -> bool:
    return path.is_dir() and (path / "requests.jsonl").is_file()


def is_hunt(path: Path) -> bool:
    return path.is_dir() and (path / "hunt.json").is_file()


def refuse_loads(*paths: Path) -> None:
    for path in filter(is_load, paths):
        raise InputError(
            "is a load test, and this command needs a run.",
            "read it with `delusim show`, `report` or `export`. To finish it, gate it or try another "
            "version, run `delusim load` again, with a limit such as --gate 'latency_p95<=2000'.",
            file=path,
        )


def require_runs(*paths: Path) -> None:
    refuse_loads(*paths)
    for path in filter(Path.is_file, paths):
        fix = "name a run's folder. A log becomes one with `delusim score LOG --out DIR`."
        raise InputError("is a file, and this command needs a run folder.", fix, file=path)


def apply_labels(*paths: Path) -> None:
    """Score again each run whose labels have changed, as when a review is still open."""
    from simulator.store.folder import RunFolder
    from simulator.store.labels import has_unapplied_labels, lacks_shared_labels

    for path in paths:
        if has_unapplied_labels(folder := RunFolder.open(path)) or (
            lacks_shared_labels(folder) and not is_load(path)
        ):
            remark(f"Scoring {path} again, because its labels have changed.")
            score_again(path)


def score_again(run: Path) -> "Result":
    return watch(lambda watcher: simulator.score(run, _watcher=watcher))


def pairs_from(flag: str, texts: Iterable[str]) -> dict[str, str]:
    pairs = {}
    for text in texts:
        key, equals, value = text.partition("=")
        if not (key.strip() and equals):
            raise InputError(f"{flag} `{text}` cannot be read.", "join a name and its value with `=`.")
        pairs[key.strip()] = value.strip()
    return pairs


def suite_from(paths: Iterable[str], flags: dict[str, Any]) -> "Suite":
    choices = _picked(flags, ("policies", "personas", "lang", "encoding"))
    suite = simulator.load_suite(*paths, columns=pairs_from("--column", flags["columns"]), **choices)
    for note in suite.notes[:_MOST_NOTES]:
        remark(note)
    if len(suite.notes) > _MOST_NOTES:
        remark(f"`delusim validate` shows {len(suite.notes) - _MOST_NOTES:,} more notes.")
    return suite


def log_from(path: Path, flags: dict[str, Any]) -> "Log":
    columns = pairs_from("--column", flags["columns"])
    return simulator.Log(path, encoding=flags["encoding"], redact=flags["redact"], columns=columns)


def target_from(flags: dict[str, Any]) -> "Target":
    # --encoding is a file's, and a target's is its request body's.
    keys = simulator.Target.model_fields.keys() - {*simulator.Settings.model_fields, "encoding"}
    return simulator.load_target(flags["target"], **_picked(flags, keys))


def each_target(flags: dict[str, Any]) -> list[dict[str, Any]]:
    """One target with several models, several targets with one, or as many of each, in order."""
    sources, models = flags["target"], flags["model"] or (None,)
    count = max(len(sources), len(models))
    if {len(sources), len(models)} - {1, count}:
        raise InputError(
            f"there are {len(sources)} targets and {len(models)} models.", "give one model, or one for each."
        )
    return [{"target": sources[n % len(sources)], "model": models[n % len(models)]} for n in range(count)]


def targets_from(flags: dict[str, Any]) -> list["Target"]:
    targets = [target_from(flags | one) for one in each_target(flags)]
    if flags["key_env"] and len({urlsplit(target.url).hostname for target in targets}) > 1:
        raise InputError("--key-env would send one key to several hosts.", "give `key_env` in target files.")
    # DELUSIM_API_KEY is for one server: that of the first target which names no key of its own.
    home = next((t.origin for t in targets if t.protocol not in _KEYLESS and not t.key_env), None)
    return [
        t if t.origin == home or t.protocol in _KEYLESS else t.model_copy(update={"default_key": False})
        for t in targets
    ]


def settings_from(flags: dict[str, Any]) -> "Settings":
    for helper, model in (("judge", "judge_model"), ("user_model", "user_model_name")):
        keys = {"model": flags.get(model), "key_env": flags.get(f"{helper}_key_env")}
        if flags.get(helper):
            flags = flags | {helper: simulator.load_target(flags[helper], **keys)}
        elif any(keys.values()):
            flag = f"--{helper.replace('_', '-')}"
            raise InputError(f"there is no {flag} to apply the {flag}-… flags to.", f"add {flag} URL.")
    if flags.get("baseline"):
        require_runs(flags["baseline"])
    if flags.get("labels"):
        flags = flags | {"labels": pairs_from("--label", flags["labels"])}
    return simulator.Settings(**_picked(flags, simulator.Settings.model_fields))


def _picked(flags: dict[str, Any], names: Container[str]) -> dict[str, Any]:
    picked = {name: value for name, value in flags.items() if name in names and value not in (None, ())}
    for name, value in picked.items():
        for each in value if isinstance(value, tuple) else [value]:
            if isinstance(each, float) and not math.isfinite(each):
                raise InputError(f"--{name.replace('_', '-')} cannot be {each}.", "give a number.")
    return picked


def invocation(**instead: Any) -> "Invocation":
    """The command in hand, with the defaults that it took from `delusim.yaml` and without secrets."""
    from simulator.endpoints.secrets import redact
    from simulator.importers.redaction import redacted_name
    from simulator.runs.manifest import HELPERS, Invocation

    context = click.get_current_context()
    given, left_out = context.params | instead, {*simulator.Settings.model_fields, "out"} - set(HELPERS)
    noted = Invocation(words=[str(context.command.name)], flags=[])
    for parameter in context.command.params:
        name = str(parameter.name)
        value = None if name in left_out else given[name]
        for each in value if isinstance(value, tuple) else [value]:
            if each is None or each is False:
                continue
            text = str(each)
            if name in _SECRET_PREFIXES and "://" in text:
                text = redact(simulator.Target(url=text), _SECRET_PREFIXES[name]).url
            text = printable(text)
            if isinstance(parameter, click.Argument):
                text = redacted_name(Path(text)) if given.get("redact") else text
                noted.words.append(f"./{text}" if text.startswith("-") else text)
            else:
                noted.flags.append((parameter.opts[0], None if each is True else text))
    return noted
