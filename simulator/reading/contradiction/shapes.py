"""A sentence with a capital letter in place of each figure, so that cues can say how figures are related."""

import re
from dataclasses import dataclass

from simulator.reading.contradiction.wording import Sentence, cues
from simulator.reading.lexicon import Unit, lexicon_for
from simulator.reading.text import PlainText
from simulator.reading.tokens import Token, tokenize

DAY = 86400
_YEAR = r"(?:1[5-9]|20)\d\d\D?"
_SYMBOLS = {"date": "D", "time": "T", "version": "X", "ordinal": "X", "percent": "P", "second": "L"}


@dataclass(frozen=True, slots=True)
class Figure:
    symbol: str
    """D a date, T a time, Y a year, L a length of time, P a percentage, N another amount, X a label."""
    token: Token
    written: str
    at: int
    """Its place in the shape."""

    @property
    def size(self) -> float:
        """Its amount in the base unit."""
        return (self.token.amount or 0) * self.scale

    @property
    def scale(self) -> float:
        return self.token.unit.size if self.token.unit else 1

    @property
    def measure(self) -> str:
        """Only figures of one measure can be added."""
        return self.token.unit.base if self.token.unit and self.symbol == "N" else self.symbol


@dataclass(frozen=True, slots=True)
class Shape:
    sentence: Sentence
    text: str
    figures: tuple[Figure, ...]

    def within(self, match: re.Match[str]) -> list[Figure]:
        return [figure for figure in self.figures if match.start() <= figure.at < match.end()]


def shape_of(sentence: Sentence) -> Shape:
    plain = PlainText(sentence.text)
    text, figures, position = "", [], 0
    for token in tokenize(plain, lexicon_for(plain.lower)):
        if token.kind == "word" or cues()["article"].match(plain.lower, token.start):
            continue
        if not token.unit and (nights := cues()["nights"].match(plain.lower, token.end)):
            token.unit, token.end = Unit("second", DAY, rough=False), nights.end()
        text += plain.lower[position : token.start]
        written = plain.lower[token.start : token.end]
        figures.append(Figure(_symbol(token, written), token, written, len(text)))
        text, position = text + figures[-1].symbol, token.end
    return Shape(sentence, text + plain.lower[position:], tuple(figures))


def _symbol(token: Token, written: str) -> str:
    if re.fullmatch(_YEAR, written) and (token.unit is None or token.unit.base == "second"):
        return "Y"
    if token.kind == "number" and token.amount is None:
        return "X"
    return _SYMBOLS.get(token.unit.base if token.unit else token.kind, "N")
