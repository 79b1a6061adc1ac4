"""Finds the questions that a sheet asks more than once."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from simulator.suite.sheet import Entry, rows_named

_LEAST_OVERLAP = 0.7
_MOST_COMPARED = 30
"""For each rare piece of a question, which keeps a sheet made from one template quick to check."""


def without_repeats(entries: list[Entry]) -> tuple[list[Entry], list[str]]:
    """Each question once, and notes for the user. One with two answers goes, since either may be stale."""
    groups: defaultdict[tuple[object, ...], list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[_plain(entry.question), entry.documents].append(entry)
    kept, notes = [], []
    for group in groups.values():
        if len({tuple(map(_plain, entry.answer)) for entry in group}) > 1:
            notes.append(f"{_places(group)}: the same question with different answers, so left out.")
            continue
        if len(group) > 1:
            notes.append(f"{_places(group)}: the same question, so asked once.")
        paraphrases = dict.fromkeys(text for entry in group for text in entry.paraphrases)
        kept.append(replace(group[0], paraphrases=tuple(paraphrases)))
    notes += [f"{_places(pair)}: nearly the same question. Both are asked." for pair in _near_pairs(kept)]
    return kept, notes


def _plain(text: str) -> str:
    """Signs that change a meaning, as in 1.5, -5 and C++, stay."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"[\s?!;\"'‘’“”。、]|[.,:](?!\d)", "", folded)


def _places(entries: list[Entry]) -> str:
    files = dict.fromkeys(entry.file for entry in entries)
    return "; ".join(f"{file}: {rows_named(e.row for e in entries if e.file == file)}" for file in files)


def _near_pairs(entries: list[Entry]) -> Iterator[list[Entry]]:
    texts = [_plain(entry.question) for entry in entries]
    pieces = [
        _pieces(text, 2 if entry.lang == "zh" else 3) for text, entry in zip(texts, entries, strict=True)
    ]
    frequency = Counter(piece for own in pieces for piece in own)
    holders: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    for index, own in enumerate(pieces):
        # Two sets that overlap this much must share one of their rarest pieces.
        rarest = sorted(own, key=lambda piece: (frequency[piece], piece))
        numbers = tuple(re.findall(r"\d+", texts[index]))
        keys = [
            (piece, numbers, entries[index].documents)
            for piece in rarest[: int(len(own) * (1 - _LEAST_OVERLAP)) + 1]
        ]
        for other in sorted({other for key in keys for other in holders[key][-_MOST_COMPARED:]}):
            if len(own & pieces[other]) >= _LEAST_OVERLAP * len(own | pieces[other]):
                yield [entries[other], entries[index]]
                break
        for key in keys:
            holders[key].append(index)


def _pieces(text: str, size: int) -> set[str]:
    return {text[start : start + size] for start in range(max(len(text) - size, 0) + 1)}
