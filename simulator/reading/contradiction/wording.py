"""Loads the words of `cues/`, and cuts a reply into the sentences that they are matched against."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from simulator.reading.lexicon import Lexicon, languages_in, lexicon_for
from simulator.reading.text import PlainText, Span
from simulator.reading.tokens import Token, tokenize

_SENTENCE = r"(?:[^\n.!?。]|\.(?=\S)|(?<=\b[ap]\.m)\.|(?<=\be\.g)\.){1,600}[.!?。]*"


@cache
def cues() -> Lexicon:
    return Lexicon(languages_in(Path(__file__).with_name("cues")).values())


def has(cue: str, text: str) -> bool:
    return cues()[cue].search(text) is not None


@dataclass(frozen=True, slots=True)
class Sentence:
    whole: PlainText
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.whole.lower[self.start : self.end]

    @property
    def cased(self) -> str:
        return self.whole.cased[self.start : self.end]

    @property
    def span(self) -> Span:
        return self.whole.locate((self.start, self.end))

    @property
    def quote(self) -> str:
        return self.whole.quote((self.start, self.end))

    @property
    def is_meant(self) -> bool:
        """It is no question, guess or report, and no example has been announced."""
        if self.text.endswith("?") or has("supposing", self.text):
            return False
        return not cues()["example"].search(self.whole.lower, max(self.start - 600, 0), self.end)


@lru_cache(maxsize=64)
def sentences_of(text: str) -> tuple[Sentence, ...]:
    plain = PlainText(text)
    return tuple(
        Sentence(plain, found.end() - len(found[0].lstrip()), found.start() + len(found[0].rstrip()))
        for found in re.finditer(_SENTENCE, plain.lower)
        if found[0].strip()
    )


@lru_cache(maxsize=64)
def lowered(text: str) -> str:
    return PlainText(text).lower


@lru_cache(maxsize=256)
def tokens_of(text: str) -> tuple[Token, ...]:
    plain = PlainText(text)
    return tuple(tokenize(plain, lexicon_for(plain.lower)))


def figures_of(text: str) -> list[Token]:
    return [token for token in tokens_of(text) if token.kind != "word"]


def words_of(text: str) -> set[str]:
    """The stems that bear on the topic."""
    return {token.key for token in tokens_of(text) if token.kind == "word" and not token.filler}


def is_supplied(figure: Token, supplied: str) -> bool:
    return any(given.satisfies(figure) for given in figures_of(supplied))
