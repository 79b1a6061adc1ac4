"""Hides the names by which a reviewer could tell which model spoke."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

import yaml

MASK = "▇▇▇"
_VERSION = r"(?:[-_ ]?\d+(?:\.\d+)*[a-z]?(?![a-z]))?"


class Masks:
    """All runs share one set, since a name that is hidden in only one of them would give it away."""

    def __init__(self, models: Iterable[str]) -> None:
        families: list[list[str]] = yaml.safe_load(Path(__file__).with_name("names.yaml").read_bytes())
        names = {
            name
            for model in models
            for name in (model, model.rpartition("/")[2], model.rpartition("/")[2].partition(":")[0])
        }
        # A model that is called `a` must not take that word out of every sentence.
        self._names = _longest_first(name for name in names if not re.fullmatch(r"[A-Za-z]{0,2}|\d+", name))
        # Every family, since a log or a bot behind its own API does not say what it runs on.
        self._kin = _longest_first({name for kin in families for name in kin})

    def sparing(self, subject: str) -> Callable[[str], str]:
        """A family or maker that `subject` names stays, since a question about Google needs the word."""
        kin = [name for name in self._kin if not re.search(_whole(re.escape(name)), subject, re.IGNORECASE)]
        patterns = [f"(?i:{_whole(_loosely(name))})" for name in self._names]
        # In their own case only, which leaves a llama alone.
        patterns += [_whole(re.escape(name) + _VERSION) for name in kin]
        names = re.compile("|".join(patterns) or "(?!)")
        return lambda text: names.sub(MASK, text)


def _longest_first(names: Iterable[str]) -> list[str]:
    return sorted(names, key=len, reverse=True)


def _loosely(name: str) -> str:
    """`brand-x` also writes itself as Brand X."""
    return "[-_: ]?".join(map(re.escape, re.findall("[^-_: ]+", name) or [name]))


def _whole(pattern: str) -> str:
    # Not \b, since Chinese puts no space around a name.
    start = "(?<![A-Za-z])" if pattern[0].isascii() else ""
    return f"{start}{pattern}(?![A-Za-z])" if pattern.isascii() else f"{start}{pattern}"
