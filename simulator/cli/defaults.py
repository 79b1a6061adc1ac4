"""Reads `delusim.yaml`, and decides which of its defaults a command gets.

Its keys and their types come from the commands, so a new flag needs nothing here.
"""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from simulator.cli import options
from simulator.cli.terminal import remark
from simulator.demo import CHARACTERS
from simulator.endpoints.target import Target
from simulator.endpoints.target_file import load_target, require_sound
from simulator.errors import InputError, nearest, suggest
from simulator.files.yaml import YamlFile
from simulator.metrics.catalogue import METRICS
from simulator.metrics.gates import Gate
from simulator.scenarios.loading import find_files
from simulator.scenarios.scene import find_policy

_ONE_OFF = ("out", "dry-run", "shard", "json", "save", "save-plan", "suite", "from-curl", "message")
"""These flags say what one call does. As a default, `dry-run` or `shard` would pass every gate."""
_USEFUL_WITH_A_BROKEN_FILE = ("init", "validate")
_KEY_OWNERS = {"key-env": "target", "judge-key-env": "judge", "user-model-key-env": "user-model"}


def defaults_for(typed: click.Context, path: Path, commands: Iterable[click.Command]) -> dict[str, Any]:
    """The `default_map` of a command, given the context of what was typed. Says on stderr what it took."""
    command = typed.command
    if not (flags := _flags_of(command)):
        return {}
    if "target" not in flags and _names_a_run(typed):
        remark(f"Not using {path}: a run keeps its own settings, unless flags replace them.")
        return {}
    given = {
        key: typed.params[str(flag.name)]
        for key, flag in flags.items()
        if typed.get_parameter_source(str(flag.name)) is ParameterSource.COMMANDLINE
    }
    try:
        file = DefaultsFile(path, commands, {key: flags[key] for key in flags.keys() - given})
        file.mistakes.raise_any()
    except InputError:
        if command.name not in _USEFUL_WITH_A_BROKEN_FILE:
            raise
        remark(f"Not using {path}, which has a mistake.")
        return {}
    wanted = [key for key in file.values if key in flags and key not in given]
    strangers = _meant_for_another(file.values, given, flags)
    used = {key: file.values[key] for key in wanted if key not in strangers}
    if command.name not in _USEFUL_WITH_A_BROKEN_FILE:
        file.follow(used)
        file.mistakes.raise_any()
    if "gate" in used:
        used["gate"] = _own_gates(used["gate"], load=command.name == "load")
    if used := {key: value for key, value in used.items() if value or key != "gate"}:
        remark(f"Using {path} for {', '.join(used)}.")
    for key in filter(strangers.__contains__, wanted):
        remark(f"Not using `{key}` from {path}: it goes with that file's {strangers[key]}.")
    return {str(flags[key].name): value for key, value in used.items()}


def _flags_of(command: click.Command) -> dict[str, click.Parameter]:
    """By the key that sets each in the file."""
    return {
        key: parameter
        for parameter in command.params
        for spelling in parameter.opts
        if (spelling.startswith("--") or spelling == "paths")
        and (key := spelling.removeprefix("--")) not in _ONE_OFF
    }


def _names_a_run(typed: click.Context) -> bool:
    arguments = (each for each in typed.command.params if isinstance(each, click.Argument))
    values = (value for each in arguments for value in _each(typed.params.get(str(each.name))) if value)
    return any(os.path.isfile(f"{value}/manifest.json") for value in values)  # noqa: PTH113 (a long name raises)


def _own_gates(gates: list[str], *, load: bool) -> list[str]:
    """One list serves runs and loads, and each takes the gates that it can measure."""
    others = []
    for gate in gates:
        try:
            Gate.parse(gate, load=load)
        except InputError:
            others.append(gate)
    if others:
        remark(f"Not using gates that only a {'run' if load else 'load'} can meet: {', '.join(others)}")
    return [gate for gate in gates if gate not in others]


def _meant_for_another(
    stored: dict[str, Any], given: dict[str, Any], flags: dict[str, click.Parameter]
) -> dict[str, str]:
    """The keys that describe a target, model or judge that is not the one in use, each with its owner.

    Carried over, they would send a key to the wrong host, or weigh causes against the wrong window.
    """
    describing = {
        "model": ("window", "tokenizer"),
        "target": tuple(_flags_of(click.command()(options.target(lambda: None)))),
        "judge": ("judge-model", "judge-key-env"),
        "user-model": ("user-model-name", "user-model-key-env"),
    }
    rivals = {"cluster": "workers", "workers": "cluster", "users": "arrivals", "arrivals": "users"}
    return {key: "way of running" for key, rival in rivals.items() if rival in given} | {
        key: owner
        for owner, keys in describing.items()
        if owner in stored
        and (owner not in flags or _named(given.get(owner, stored[owner])) != _named(stored[owner]))
        for key in keys
    }


def _named(value: str | Sequence[str]) -> list[Path]:
    return list(map(Path, _each(value)))


def check_demo_name(target: Target) -> None:
    if target.protocol == "demo" and (name := target.url.removeprefix("demo:")) not in CHARACTERS:
        raise InputError(f"there is no demo bot `{name}`.", suggest(name, CHARACTERS))


def _variable(name: str) -> None:
    require_sound(Target(url="http://127.0.0.1", key_env=name))


def _gate(text: str) -> None:
    """It may be meant for a run or for a load."""
    for_runs_only = tuple(name for name, metric in METRICS.items() if "second_arm" in metric.needs)
    Gate.parse(text, load=not text.strip().startswith(for_runs_only))


_RULES: dict[str, Callable[[str], object]] = {
    "gate": _gate,
    "policy": find_policy,
    **dict.fromkeys(_KEY_OWNERS, _variable),
}


class DefaultsFile:
    def __init__(
        self, path: Path, commands: Iterable[click.Command], in_use: Mapping[str, click.Parameter] = {}
    ) -> None:
        """A value must suit its flag as it is `in_use`, or else as the most lenient command has it."""
        self._file = YamlFile(path, empty={})
        self.mistakes = self._file.mistakes
        self.values: dict[str, Any] = {}
        """The sound ones, as text or lists of text."""
        if not isinstance(self._file.data, dict):
            fix = "write `flag: value` pairs, with a space after each colon."
            raise self._file.error((), "the file should be a mapping.", fix)
        every = [pair for command in commands for pair in _flags_of(command).items()]
        flags = {**dict(sorted(every, key=lambda pair: pair[1].multiple)), **in_use}
        for key, value in self._file.data.items():
            if key in _ONE_OFF:
                cause = f"`{key}` says what one call does, so it has no default."
                self._file.note((key,), cause, f"remove it, and give --{key} when you want it.")
            elif key in flags:
                self._take(key, value, flags[key])
            else:
                fix = suggest(key, flags) if nearest(key, flags) else "name a flag, without its --."
                self._file.note((key,), f"`{key}` is not a known key here.", fix)

        for key, owner in _KEY_OWNERS.items():
            if key in self.values and owner not in self._file.data:
                cause = f"with no `{owner}` beside it, `{key}` would send its key to any host."
                self._file.note((key,), cause, f"add the `{owner}` that it belongs to.")

    def follow(self, keys: Iterable[str]) -> list[Path]:
        """The files that these keys name. Not checked with the rest, since a flag may override them."""
        found: list[Path] = []
        for key in keys:
            if key in ("paths", "target", "judge"):
                self._check(key, partial(self._follow, key, found))
        return found

    def _follow(self, key: str, found: list[Path], text: str) -> None:
        beside = str(self._file.path.parent / text)
        source = beside if os.path.exists(beside) else text  # noqa: PTH110 (pathlib raises on a long name)
        if key == "paths":
            found += find_files(source)
        elif os.path.isfile(source):  # noqa: PTH113
            found.append(Path(source))
        elif not os.path.isdir(source):  # noqa: PTH112
            check_demo_name(load_target(source))

    def _take(self, key: str, value: Any, flag: click.Parameter) -> None:
        try:
            shaped = _shaped(value, flag)
            converted = flag.type_cast_value(click.get_current_context(), shaped)
            if any(isinstance(part, float) and not math.isfinite(part) for part in _each(converted)):
                raise click.BadParameter("give a number.")
        except click.BadParameter as error:
            self._file.note((key,), f"`{key}` cannot take this value.", _fix(value, flag, error))
            return
        self.values[key] = shaped
        if key in _RULES:
            self._check(key, _RULES[key])

    def _check(self, key: str, check: Callable[[str], object]) -> None:
        for index, text in enumerate(_each(self.values[key])):
            try:
                check(text)
            except InputError as error:
                self.mistakes.add(
                    error if error.file else self._file.error((key, index), error.cause, error.fix)
                )


def _each(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _shaped(value: Any, flag: click.Parameter) -> Any:
    takes_several = flag.multiple or flag.nargs != 1
    if isinstance(value, str) and flag.nargs > 1:
        value = value.split()
    if isinstance(value, dict) and re.fullmatch(r"\w+=\w+", flag.metavar or ""):
        value = [f"{name}={text}" if isinstance(text, str) else text for name, text in value.items()]
    if isinstance(value, list) and flag.metavar == "N,N,...":
        value = ",".join(map(str, value))
    texts = _each(value)
    if not (takes_several or len(texts) == 1) or not all(isinstance(t, str) and t.strip() for t in texts):
        shape = "one value or a list of them" if takes_several else "one value"
        raise click.BadParameter(f"write {shape}, in quotes if it holds `: ` or starts with `{{` or `[`.")
    return texts if takes_several else texts[0]


def _fix(value: Any, flag: click.Parameter, error: click.BadParameter) -> str:
    if isinstance(value, str) and isinstance(flag.type, click.Choice):
        return suggest(value, map(str, flag.type.choices))
    if isinstance(flag.type, click.types.BoolParamType):
        return "write `true` or `false`."
    if isinstance(flag.type, click.IntRange | click.FloatRange) and flag.nargs == 1:
        number = "a whole number" if isinstance(flag.type, click.IntRange) else "a number"
        least = (
            "" if flag.type.min is None else f" {'above' if flag.type.min_open else 'from'} {flag.type.min}"
        )
        return f"write {number}{least}{'' if flag.type.max is None else f' to {flag.type.max}'}, in digits."
    if flag.nargs > 1:
        return f"write {flag.nargs} values, as after the flag: {flag.metavar}."
    return error.message
