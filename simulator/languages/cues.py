"""Compiles the cues of some languages into patterns. `en/cues/reading.yaml` explains the format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from simulator.languages import COMMON, DEFAULT, Table, own_words, shipped_languages
from simulator.languages.detect import scripts

_NOTHING = "(?!)"
_WORD_EDGE = "(?!(?<=[a-z0-9])[a-z0-9])"


class Cues:
    """Some files of `cues/` in some languages. Patterns compile on first use."""

    def __init__(self, names: Sequence[str], languages: Sequence[str], flags: re.RegexFlag) -> None:
        self._files = [_file(name, code) for code in (COMMON, *languages) for name in names]
        self._flags = flags
        self._sources: dict[str, str] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._tables: dict[str, list[tuple[str, re.Pattern[str]]]] = {}

    def __getitem__(self, cue: str) -> re.Pattern[str]:
        """The pattern that matches a cue in any of the languages."""
        if cue not in self._patterns:
            self._patterns[cue] = re.compile(self.source(cue), self._flags)
        return self._patterns[cue]

    def source(self, cue: str) -> str:
        """A cue's pattern as text, to build a larger one from. The last language is tried first."""
        if cue not in self._sources:
            files = (file for file in reversed(self._files) if cue in file.get("cues", ()))
            self._sources[cue] = "|".join(_source(file["cues"][cue], file) for file in files) or _NOTHING
        return self._sources[cue]

    def has(self, cue: str, text: str) -> bool:
        return self[cue].search(text) is not None

    def spans(self, cue: str, text: str) -> list[tuple[int, int]]:
        """Every place where a cue stands."""
        pattern = self._patterns.get(cue) or self[cue]
        # Most cues are nowhere in a reply, which one search shows at less cost.
        if pattern.pattern == _NOTHING or not (first := pattern.search(text)):
            return []
        return [match.span() for match in pattern.finditer(text, first.start())]

    def patterns(self, key: str) -> list[tuple[str, re.Pattern[str]]]:
        """A table of meanings, each with the pattern for it."""
        if key not in self._tables:
            self._tables[key] = [
                (meaning, re.compile(_source(lines, file), self._flags))
                for file in self._files
                for meaning, lines in file.get(key, {}).items()
            ]
        return self._tables[key]

    def table(self, key: str) -> Iterator[tuple[str, Any]]:
        """The entries under a key, language by language."""
        return (entry for file in self._files for entry in file.get(key, {}).items())

    def text(self, key: str) -> str:
        """The text under a key, language by language."""
        return "\n".join(file[key].strip() for file in self._files if key in file)

    def rewrite(self, key: str, text: str) -> str:
        """Apply a table of patterns and their replacements, in order."""
        for pattern, replacement in self.table(key):
            text = re.sub(pattern, replacement, text)
        return text


@cache
def cues(name: str, language: str = DEFAULT, flags: re.RegexFlag = re.IGNORECASE) -> Cues:
    """One file of `cues/` in every language that has a script of its own, and in a text's `cue_language`."""
    return Cues([name], list(dict.fromkeys([*scripts(), language])), flags)


@cache
def all_cues(name: str, flags: re.RegexFlag = re.IGNORECASE) -> Cues:
    """One file of `cues/` in every language, for pieces of text that are too short to show theirs."""
    return Cues([name], shipped_languages(), flags)


def any_of(words: Iterable[str]) -> str:
    """A pattern for these exact words, longest first."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or _NOTHING


def as_words(pattern: str) -> re.Pattern[str]:
    """The pattern for whole words of lower-case text. Only Latin neighbours join a word."""
    return re.compile(f"{_WORD_EDGE}(?:{pattern}){_WORD_EDGE}")


def expand(lines: str, file: Table) -> str:
    """One pattern for several lines, with each `<name>` replaced by the file's part of that name."""
    return re.sub(
        r"(?<!\?P)<(\w+)>",
        lambda part: f"(?:{expand(file['parts'][part[1]], file)})",
        "|".join(lines.splitlines()),
    )


def _file(name: str, language: str) -> Table:
    """A file of cues, which may also use the parts of its language's `reading.yaml`."""
    shared, own = (own_words(f"cues/{each}.yaml", language) for each in ("reading", name))
    return {**own, "parts": shared.get("parts", {}) | own.get("parts", {})}


def _source(lines: str, file: Table) -> str:
    return rf"(?<![a-z])(?:{expand(lines, file)})(?![a-z])" if file.get("spaced") else expand(lines, file)
