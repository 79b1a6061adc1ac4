"""Loads the words of `cues/`, and reduces a word to the form in which it is compared."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

from simulator.reading.lexicon import Lexicon, languages_in, languages_of, lexicon_for
from simulator.reading.text import PlainText
from simulator.reading.tokens import tokenize

CUES = Path(__file__).parent / "cues"
GLUE = ""
"""The meaning of a phrase that adds no fact."""

Phrase = tuple[str, ...]


class Vocabulary(Lexicon):
    """The cues of the languages that one text is written in."""

    @cached_property
    def meanings(self) -> dict[Phrase, str]:
        """Each listed phrase, with the first of those that are like it."""
        meanings = {self._phrase(word): GLUE for word in self._words("glue")}
        for language in self._languages:
            for line in language.get("alike", "").splitlines():
                phrases = line.split(", ")
                meanings |= {self._phrase(phrase): f"={phrases[0]}" for phrase in phrases}
        return meanings

    @cached_property
    def longest(self) -> dict[str, int]:
        """The length of the longest listed phrase that each word begins."""
        return {phrase[0]: len(phrase) for phrase in sorted(filter(None, self.meanings), key=len)}

    def _phrase(self, text: str) -> Phrase:
        tokens = tokenize(PlainText(text), lexicon_for(text))
        return tuple(root(token.key, self) for token in tokens)


@lru_cache(maxsize=16384)
def root(stem: str, vocabulary: Vocabulary) -> str:
    """Cut harder than the reader does: "refundable" is no answer for "refund", but it is no new fact."""
    for ending, replacement in vocabulary.endings:
        stem = ending.sub(replacement, stem)
    return stem


def vocabulary_for(text: str) -> Vocabulary:
    """The vocabulary of every language whose script appears in the lower-case text."""
    return _vocabulary(languages_of(text, CUES))


@cache
def _vocabulary(names: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(languages_in(CUES)[name] for name in names)
