"""Tells the language of a text, by the keys of each `language.yaml` and of `common/other_languages.yaml`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from simulator.languages import COMMON, DEFAULT, Table, base_code, own_words, shipped_languages

_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|「[^「」]*」|《[^《》]*》|«[^«»]*»|`[^`]*`')
_WORD = re.compile(r"[¿¡]|[^\W\d_]+")
_ENOUGH = 2
"""Votes that show a language. One foreign word may be a loan or an abbreviation."""
_SEVERAL = 3
"""A name may hold two words of a language, as "de la" is."""
_SAMPLE = 2000
"""Characters of a long text that are looked at for signs."""
_FOREIGN_LETTERS = 0.04
_PROSE = 14
"""Prose of so many words always has one of its language's commonest."""


def language_of(text: str, *more: str) -> str:
    """The code of a text's language, which may be one that has no folder.

    `more`, such as a question's answers, counts only where the text does not settle it, since a question
    may ask for a translation.
    """
    found = _by_words(text) or _by_words(" ".join([text, *more]))
    # An English question may quote a Chinese name, and a Chinese one is often half product names.
    sizes = {code: len(script.findall(text.lower())) for code, script in scripts().items()}
    written = max(reversed(sizes), key=sizes.__getitem__) if any(sizes.values()) else DEFAULT
    if found is None or found in scripts() or (found in shipped_languages() and written != DEFAULT):
        return written
    return found


@lru_cache(maxsize=128)
def cue_language(text: str) -> str:
    """The language whose cues apply to a text beside those that its scripts call for; else the default.

    It asks for more than `language_of` does, so that a foreign name changes nothing: one of the language's
    `signs`, or several of its words and none of the default language's.
    """
    text = text[:_SAMPLE]
    words = set(_WORD.findall(text.lower()))
    if words.isdisjoint(_telling_words()):
        return DEFAULT
    shown = {_signs()[word] for word in words & _signs().keys()}
    if not (votes := _votes_of(words))[DEFAULT]:
        shown |= {code for code in shipped_languages() if votes[code] >= _SEVERAL} - scripts().keys()
    return found if shown and (found := language_of(text)) in shown else DEFAULT


def is_default_language(text: str) -> bool:
    """Whether a model that knows only the default language can read a text. One too short to tell counts."""
    words = _WORD.findall(text.lower())
    letters, votes = "".join(words), _votes_of(words)
    own, foreign = votes.pop(DEFAULT, 0), max(votes.values(), default=0)
    # Prose may quote a foreign name.
    allowed = _FOREIGN_LETTERS * (4 if own >= 3 and not foreign else 1)
    if sum(not letter.isascii() for letter in letters) > allowed * len(letters):
        return False
    return own >= foreign and (own > 0 or len(words) < _PROSE)


def language_of_most(counts: Mapping[str, int]) -> str:
    """The shipped language that has over half of the counts; else the default."""
    for code in shipped_languages():
        if 2 * sum(count for lang, count in counts.items() if base_code(lang) == code) > sum(counts.values()):
            return code
    return DEFAULT


def language_name(code: str) -> str:
    return str(_profiles()[code]["name"])


def language_named(name: str) -> str | None:
    """The shipped language with this code or alias."""
    named = (
        code
        for code in shipped_languages()
        if name.casefold() in (code, *_profiles()[code].get("aliases", ()))
    )
    return next(named, None)


@cache
def scripts() -> dict[str, re.Pattern[str]]:
    """The shipped languages that have a script of their own, with its pattern for lower-case text."""
    return {code: script for code, script in _patterns("script").items() if code in shipped_languages()}


def _by_words(text: str) -> str | None:
    text = _QUOTED.sub(" ", text)
    for code, grammar in reversed(_patterns("grammar").items()):
        if grammar.search(text.lower()):
            return code
    # A capital marks a name or an abbreviation, except at the start.
    words = _WORD.findall(text)
    start = 1 + bool(words and not words[0].isalpha())
    votes = _votes_of([*(word.lower() if word.istitle() else word for word in words[:start]), *words[start:]])
    best = max(_profiles(), key=votes.__getitem__)
    if votes[best] >= _ENOUGH:
        return best
    if not text.isascii() and not votes[DEFAULT]:
        for code, script in _patterns("script").items():
            if code not in scripts() and script.search(text):
                return code
    return DEFAULT if votes.keys() == {DEFAULT} else None


def _votes_of(words: Iterable[str]) -> Counter[str]:
    ballots = _ballots()
    return Counter(code for word in words if word in ballots for code in ballots[word])


@cache
def _ballots() -> dict[str, list[str]]:
    """The languages that each word votes for. A sign is enough by itself."""
    ballots = defaultdict(list, {sign: [code] * _ENOUGH for sign, code in _signs().items()})
    for code, profile in _profiles().items():
        for word in set(profile.get("words", "").split()):
            ballots[word].append(code)
    return dict(ballots)


@cache
def _telling_words() -> frozenset[str]:
    """Without one of these, `cue_language` has nothing to weigh."""
    others = {*shipped_languages()} - {DEFAULT, *scripts()}
    return frozenset([*_signs(), *(word for word, codes in _ballots().items() if others.intersection(codes))])


@cache
def _signs() -> dict[str, str]:
    return {sign: code for code, profile in _profiles().items() for sign in profile.get("signs", "").split()}


@cache
def _patterns(key: str) -> dict[str, re.Pattern[str]]:
    return {code: re.compile(profile[key]) for code, profile in _profiles().items() if key in profile}


@cache
def _profiles() -> dict[str, Table]:
    shipped = {code: own_words("language.yaml", code) for code in shipped_languages()}
    others = own_words("other_languages.yaml", COMMON)
    return shipped | {code: profile for code, profile in others.items() if code not in shipped}
