"""Finds conversations by what a person types for them: an id, or a part of one."""

from collections.abc import Iterable

from simulator.errors import InputError, nearest
from simulator.store.folder import RunFolder, command

_MATCHES_NAMED = 5
_MOST_COMPARED = 5_000


def all_named(part: str, ids: Iterable[str], folder: RunFolder) -> list[str]:
    """The one with this id, or else all whose id holds it. There is at least one."""
    known = list(ids)
    if matches := [part] if part in known else [name for name in known if part in name]:
        return matches
    near = nearest(part, known[:_MOST_COMPARED])
    fix = f"did you mean `{near}`?" if near else f"`{command('show', folder.path)}` lists those that failed."
    raise InputError(f"there is no conversation `{part}`.", fix)


def one_named(part: str, ids: Iterable[str], folder: RunFolder) -> str:
    first, *others = matches = all_named(part, ids, folder)
    if others:
        some = ", ".join(matches[:_MATCHES_NAMED])
        raise InputError(f"`{part}` is in {len(matches):,} conversations.", f"name one, such as: {some}")
    return first
