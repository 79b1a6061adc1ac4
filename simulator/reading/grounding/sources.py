"""Texts as statements with their terms and figures, indexed to find those that bear on a claim."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Literal

from simulator.reading.passage import Clause, Passage
from simulator.reading.text import PlainText, Span
from simulator.reading.tokens import Lexicon, Token, tokenize
from simulator.records import ErrorType

GLUE = ""
"""The meaning of a phrase that adds no fact."""


@cache
def _phrases(lexicon: Lexicon) -> dict[str, list[tuple[list[str], str]]]:
    """The listed phrases by first root, longest first. Each means the first of those that are like it."""
    listed = [(word, GLUE) for word in lexicon.text("glue").split()]
    for line in lexicon.text("alike").splitlines():
        listed += [(phrase, f"={line.partition(', ')[0]}") for phrase in line.split(", ")]
    meanings = {
        tuple(_root(token.key, lexicon) for token in tokenize(PlainText(phrase), lexicon)): meaning
        for phrase, meaning in listed
    }
    phrases: dict[str, list[tuple[list[str], str]]] = {}
    for roots in sorted(filter(None, meanings), key=len, reverse=True):
        phrases.setdefault(roots[0], []).append((list(roots), meanings[roots]))
    return phrases


@lru_cache(maxsize=16384)
def _root(stem: str, lexicon: Lexicon) -> str:
    """Cut harder than the reader does: "refundable" is no answer for "refund", but it is no new fact."""
    return lexicon.rewrite("roots", stem)


class Wording(Passage):
    """A passage whose clauses are cut finer than the reader cuts them, so that each holds one figure."""

    _BREAKS = ("clause_break", "fine_break")

    @cached_property
    def clauses_by_sentence(self) -> list[list[Clause]]:
        return [list(clauses) for _, clauses in groupby(self.clauses, lambda clause: clause.sentence)]

    def blanked(self, *cues: str) -> bytearray:
        """For each character, whether one of these cues covers it."""
        covered = bytearray(len(self.text))
        for start, end in (span for cue in cues for span in self.spans(cue)):
            covered[start:end] = b"\1" * (end - start)
        return covered

    def terms_of(self, tokens: list[Token]) -> Iterator[tuple[str, float]]:
        """The words and listed phrases that bear on the topic, each with its weight.

        The longest listed phrase wins, so "send it back" is one term, the same as "return".
        """
        roots, at = [_root(token.key, self.lexicon) for token in tokens], 0
        while at < len(tokens):
            token, listed = tokens[at], _phrases(self.lexicon).get(roots[at], ())
            found = ((len(words), means) for words, means in listed if roots[at : at + len(words)] == words)
            length, meaning = next(found, (1, None))
            if meaning and not (token.filler and length == 1):
                yield meaning, 1.0
            elif meaning != GLUE and token.kind == "word" and not token.filler and token.key[0] != "#":
                yield roots[at], token.weight
            at += length

    def quote(self, span: Span) -> str:
        return self.plain.quote(span).strip()


class Statement:
    """A sentence or a clause, less any tokens that are read in another way."""

    def __init__(self, wording: Wording, span: Span, tokens: list[Token]) -> None:
        self.wording = wording
        self.span = span
        self.tokens = tokens
        self.terms = dict(wording.terms_of(tokens))
        self.keys = self.terms.keys()
        self.weight = sum(self.terms.values())
        self.figures = [token for token in tokens if token.is_figure]

    def has(self, cue: str) -> bool:
        return self.wording.first(cue, *self.span) is not None

    @property
    def text(self) -> str:
        return self.wording.quote(self.span).lstrip(",;，；—- ")


def search_terms(text: str) -> list[str]:
    """What a search indexes a text by: roots, figures, and Chinese characters alone and in pairs."""
    wording = Wording(text)
    content = wording.content
    found = [_root(token.key, wording.lexicon) if token.kind == "word" else token.key for token in content]
    found += [term for term, _ in wording.terms_of(wording.tokens) if term.startswith("=")]
    neighbours = ((left, right) for left, right in pairwise(content) if left.end == right.start)
    return found + [left.key + right.key for left, right in neighbours if left.unspaced and right.unspaced]


_MOST_PLACES = 50
"""A term in more clauses than this does not tell them apart, so the rest are not looked at."""
_NEAREST = 8
_HEADING = r"(?m)(?:^[#*( ]{0,8}|[.。] )(\d{1,3}(?:\.\d{1,3}){1,3}|\d{1,3}(?=[.)、:]| [A-Z]))"


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A clause of a source, and the sentence that it stands in."""

    clause: Statement
    sentence: Statement


class Sources:
    """Some texts: the documents, or what the user said."""

    def __init__(self, texts: tuple[str, ...], language: str) -> None:
        self.wordings = [Wording(text, language) for text in texts if text.strip()]
        self.lines = [line for wording in self.wordings for line in _lines(wording)]
        self.places: dict[str, list[Line]] = {}
        for line in self.lines:
            for key in line.clause.keys:
                self.places.setdefault(key, []).append(line)

    @cached_property
    def text(self) -> str:
        return "\n".join(wording.text for wording in self.wordings)

    @cached_property
    def words(self) -> set[str]:
        return {token.key for wording in self.wordings for token in wording.tokens}

    @cached_property
    def figures(self) -> list[Token]:
        """Each different figure once."""
        return _distinct(figure for line in self.lines for figure in line.clause.figures)

    @cached_property
    def _measures(self) -> list[Token]:
        """The figures that can bear out one with a unit."""
        clauses = (line.clause for line in self.lines)
        return _distinct(one for clause in clauses for one in clause.figures if not _is_count(one, clause))

    @cached_property
    def amounts(self) -> list[Token]:
        """The figures that a sum could start from, which the "second" of "the second dose" is not."""
        found = ((line.clause.wording, figure) for line in self.lines for figure in line.clause.figures)
        return [figure for text, figure in found if not text.first("ordinal", figure.start - 1, figure.end)]

    @cached_property
    def numerals(self) -> set[str]:
        """Numbers as they are written, those within dates, times and codes included."""
        return set(re.findall(r"\d+(?:\.\d+)*", self.text))

    @cached_property
    def headings(self) -> set[str]:
        """The numbers that open a line or a sentence, as those of sections do."""
        return {number for each in self.wordings for number in re.findall(_HEADING, each.plain.original)}

    def spells(self, name: str) -> bool:
        """Whether a code stands here, as `E-417`, `e417` or `E 417`, and not within a longer number."""
        spelling = r"[\s()_-]{0,2}".join(map(re.escape, re.sub(r"https?://|www\.|[\s()_-]", "", name)))
        return re.search(rf"(?<!\d(?=\d))(?<!\d[.,](?=\d)){spelling}(?!\d)", self.text) is not None

    def states(self, figure: Token) -> bool:
        return any(known.satisfies(figure) for known in (self._measures if figure.unit else self.figures))

    def nearest(self, statement: Statement) -> list[Line]:
        """The clauses that share most with a statement, best first. A rare term counts for more."""
        scores = Counter[Line]()
        for term, weight in statement.terms.items():
            places = self.places.get(term, [])
            for line in places[:_MOST_PLACES]:
                scores[line] += round(100 * weight * (1 + 1 / len(places)))
        return [line for line, _ in scores.most_common(_NEAREST)]


@lru_cache(maxsize=256)
def sources_of(texts: tuple[str, ...], language: str) -> Sources:
    """Analyse documents once, however many replies are checked against them."""
    return Sources(texts, language)


def _lines(wording: Wording) -> Iterator[Line]:
    cited = wording.blanked("citation")

    def statement(clauses: list[Clause]) -> Statement:
        tokens = [token for clause in clauses for token in clause.tokens if not cited[token.start]]
        return Statement(wording, (clauses[0].start, clauses[-1].end), tokens)

    for clauses in wording.clauses_by_sentence:
        sentence = statement(clauses)
        yield from (Line(statement([clause]) if clauses[1:] else sentence, sentence) for clause in clauses)


def _distinct(figures: Iterable[Token]) -> list[Token]:
    return list({(figure.key, figure.unit, len(figure.others)): figure for figure in figures}.values())


def _is_count(figure: Token, clause: Statement) -> bool:
    """ "Two sentences" is no basis for "two years", though "two to three years" is."""
    spelled = not clause.wording.text[figure.start].isdigit()
    return figure.kind == "number" and spelled and not any(other.unit for other in clause.figures)


Support = Literal["supported", "unsupported", "contradicted", "unclear"]

GRAVEST_FIRST: tuple[Support, ...] = ("contradicted", "unsupported", "unclear", "supported")


@dataclass(frozen=True, slots=True)
class Doubt:
    """One reason not to call a claim supported."""

    support: Support
    error: ErrorType
    rule: str
    words: str
    """The part of the claim that is at fault."""
    against: str | None = None
    """What the documents say instead."""
