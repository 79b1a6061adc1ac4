"""Finds the questions that a sheet asks more than once."""

import re
import sys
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
    frequency: Counter[str] = Counter()
    # Questions that differ in a number or in their documents are never the same.
    rivals: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        frequency.update(_pieces(entry))
        rivals[*re.findall(r"\d+", _plain(entry.question)), entry.documents].append(index)
    pairs = (pair for some in rivals.values() if some[1:] for pair in _near_among(some, entries, frequency))
    return ([entries[earlier], entries[later]] for later, earlier in sorted(pairs))


def _near_among(
    indices: list[int], entries: list[Entry], frequency: Counter[str]
) -> Iterator[tuple[int, int]]:
    """Each question that is nearly an earlier one, with that one."""
    pieces: dict[int, tuple[str, ...]] = {}
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for index in indices:
        own = _pieces(entries[index])
        pieces[index] = tuple(sorted(map(sys.intern, own), key=lambda piece: (frequency[piece], piece)))
        # Two sets that overlap this much must share one of their rarest pieces.
        rarest = pieces[index][: int(len(own) * (1 - _LEAST_OVERLAP)) + 1]
        for other in sorted({other for piece in rarest for other in holders[piece][-_MOST_COMPARED:]}):
            shared = len(own.intersection(pieces[other]))
            if shared >= _LEAST_OVERLAP * (len(own) + len(pieces[other]) - shared):
                yield index, other
                break
        for piece in rarest:
            holders[piece].append(index)


def _pieces(entry: Entry) -> set[str]:
    text, size = _plain(entry.question), 2 if entry.lang == "zh" else 3
    return {text[start : start + size] for start in range(max(len(text) - size, 0) + 1)}
