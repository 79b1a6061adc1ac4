"""Loads what packages register under an entry-point group. The built-in behaviours come the same way."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from simulator.errors import InputError
from simulator.languages import DEFAULT


@cache
def registered(group: str) -> Mapping[str, EntryPoint]:
    """The entry points of `delusim.GROUP`, in the order of their names."""
    return dict(sorted((entry.name, entry) for entry in entry_points(group=f"delusim.{group}")))


def load_plugin(entry: EntryPoint, *attributes: str) -> Any:
    """Import what the entry point names, which must have these attributes."""
    fix = f"repair or uninstall the package `{entry.dist.name if entry.dist else entry.module}`."
    try:
        loaded = entry.load()
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"the plug-in `{entry.value}` cannot be loaded: {error!r}.", fix) from error
    if missing := [name for name in attributes if not hasattr(loaded, name)]:
        raise InputError(f"the plug-in `{entry.value}` of `{entry.group}` has no `{missing[0]}`.", fix)
    return loaded


@cache
def behaviours() -> tuple[Any, ...]:
    """Every installed `Behaviour`, in the order in which they are shown."""
    found = [load_plugin(entry, "metrics", "check") for entry in registered("behaviours").values()]
    if not found:
        raise InputError("no behaviour is registered.", "install delusim again.")
    policies = [name for behaviour in found for name in behaviour.policies]
    if twice := [name for name in policies if policies.count(name) > 1]:
        raise InputError(f"the policy `{twice[0]}` is declared twice.", "rename it in your plug-in.")
    return tuple(sorted(found, key=lambda behaviour: behaviour.position))


def added_words(lang: str) -> dict[str, dict[str, str]]:
    """The words that behaviours bring, by table and key. English stands in for what a language lacks."""
    tables: dict[str, dict[str, str]] = {}
    for behaviour in behaviours():
        for words in (behaviour.words.get(DEFAULT, {}), behaviour.words.get(lang, {})):
            for table, texts in words.items():
                tables.setdefault(table, {}).update(texts)
    return tables
