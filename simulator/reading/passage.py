"""A text as sentences, clauses and tokens."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from simulator.languages.detect import cue_language
from simulator.reading.text import PlainText, Span
from simulator.reading.tokens import Token, lexicon_for, tokenize

_LONGEST_SENTENCE = 600
"""A longer one is cut, since the work on a sentence may grow with the square of its length."""
_FRAGMENT = 3
"""So many words after a comma, with no verb, only add to the clause before: "in Leeds, England"."""


@dataclass(slots=True)
class Clause:
    """A stretch of a sentence that says one thing."""

    start: int
    end: int
    tokens: list[Token]
    sentence: Span
    asks: bool
    """Whether its sentence is a question."""

    @property
    def span(self) -> Span:
        """From its first token to its last."""
        return self.tokens[0].start, self.tokens[-1].end

    @property
    def is_whole(self) -> bool:
        """Whether it is all of its sentence."""
        return (self.start, self.end) == self.sentence

    @property
    def content(self) -> list[Token]:
        """Its tokens without the fillers."""
        return [token for token in self.tokens if not token.filler]


class Passage:
    """A reply, a question or an answer, analysed as far as it is asked to be."""

    _BREAKS: tuple[str, ...] = ("clause_break",)

    def __init__(self, original: str, language: str | None = None) -> None:
        """`language` is the `cue_language` of a text that goes with this one. By default it is its own."""
        self.language = language or cue_language(original)
        self.plain = PlainText(original)
        self.text = self.plain.lower
        self.lexicon = lexicon_for(self.text, self.language)
        self._cues: dict[str, list[Span]] = {}

    @cached_property
    def tokens(self) -> list[Token]:
        """Every token, with those in set phrases marked as fillers."""
        tokens = tokenize(self.plain, self.lexicon)
        starts = [token.start for token in tokens]
        for start, end in self.spans("filler_phrase"):
            for token in tokens[bisect_left(starts, start) : bisect_left(starts, end)]:
                token.filler = token.kind == "word"
        return tokens

    @cached_property
    def terms(self) -> list[Token]:
        """The tokens that values are matched on."""
        return [token for token in self.tokens if not token.connective]

    @cached_property
    def content(self) -> list[Token]:
        """The tokens that bear on the topic."""
        return [token for token in self.tokens if not token.filler]

    @cached_property
    def figures(self) -> list[Token]:
        """The numbers, dates and times."""
        return [token for token in self.tokens if token.is_figure]

    @cached_property
    def clauses(self) -> list[Clause]:
        """Every clause that holds a token."""
        clauses: list[Clause] = []
        start = 0
        for end in [*(end for _, end in self.spans("sentence_end")), len(self.text)]:
            for at in range(start, end, _LONGEST_SENTENCE):
                clauses += self._clauses_of((at, min(at + _LONGEST_SENTENCE, end)))
            start = end
        return clauses

    @cached_property
    def sentences(self) -> list[Span]:
        """Every sentence that holds a token, without the spaces around it."""
        spans = dict.fromkeys(clause.sentence for clause in self.clauses)
        texts = ((start, end, self.text[start:end]) for start, end in spans)
        return [(end - len(text.lstrip()), start + len(text.rstrip())) for start, end, text in texts]

    def beside(self, text: str) -> "Passage":
        """Another text of the same conversation, read in this one's language."""
        return passage_in(text, self.language)

    def clause_at(self, position: int) -> Clause:
        """The clause that holds a position."""
        return self.clauses[max(bisect_right(self._clause_starts, position) - 1, 0)]

    def tokens_in(self, start: int, end: int) -> list[Token]:
        """The tokens that begin within a stretch."""
        return self.tokens[bisect_left(self._token_starts, start) : bisect_left(self._token_starts, end)]

    def spans(self, cue: str) -> list[Span]:
        """Every place where a cue stands."""
        if cue not in self._cues:
            self._cues[cue] = self.lexicon.spans(cue, self.text)
        return self._cues[cue]

    def within(self, cue: str, start: int, end: int) -> list[Span]:
        """Every place where a cue begins within a stretch."""
        spans = self.spans(cue)
        return spans[bisect_left(spans, (start, 0)) : bisect_left(spans, (end, 0))]

    def first(self, cue: str, start: int = 0, end: int | None = None) -> Span | None:
        """The first place where a cue begins within a stretch."""
        if not (spans := self.spans(cue)):
            return None
        at = bisect_left(spans, (start, 0))
        return spans[at] if at < len(spans) and (end is None or spans[at][0] < end) else None

    def has(self, cue: str, stretch: Span | None = None) -> bool:
        """Whether a cue stands wholly within a stretch, whose end is then the pattern's `$`."""
        start, end = stretch or (0, len(self.text))
        return self.lexicon[cue].search(self.text, max(start, 0), end) is not None

    def opens_with(self, cue: str, clause: Clause) -> re.Match[str] | None:
        """Match a cue at the start of a clause."""
        return self.lexicon[cue].match(self.text, clause.tokens[0].start, clause.end)

    @cached_property
    def _token_starts(self) -> list[int]:
        return [token.start for token in self.tokens]

    @cached_property
    def _clause_starts(self) -> list[int]:
        return [clause.start for clause in self.clauses]

    def _clauses_of(self, sentence: Span) -> list[Clause]:
        asks = "?" in self.text[max(sentence[0], sentence[1] - 3) : sentence[1]]
        clauses: list[Clause] = []
        has_topic = False
        for start, end in self._stretches(sentence):
            tokens = self.tokens_in(start, end)
            if not tokens:
                continue
            if has_topic and self._is_fragment(tokens):
                clauses[-1].end = end
                clauses[-1].tokens += tokens
            else:
                clauses.append(Clause(start, end, tokens, sentence, asks))
                has_topic = not all(token.filler for token in tokens)
        return clauses

    def _stretches(self, sentence: Span) -> Iterator[Span]:
        start, end = sentence
        for position in sorted(at for cue in self._BREAKS for at, _ in self.within(cue, *sentence)):
            yield start, position
            start = position
        yield start, end

    def _is_fragment(self, tokens: list[Token]) -> bool:
        short = sum(token.weight for token in tokens) <= _FRAGMENT
        return (
            short
            and all(token.connective or not token.filler for token in tokens)
            and not any(token.unspaced for token in tokens)
            and not self.lexicon["full_clause"].search(self.text, tokens[0].start, tokens[-1].end)
        )


@lru_cache(maxsize=128)
def passage_of(text: str) -> Passage:
    """One analysis of a text, for all who read it in a row."""
    return passage_in(text, cue_language(text))


@lru_cache(maxsize=128)
def passage_in(text: str, language: str) -> Passage:
    """The same, in the language of a text that goes with it."""
    return Passage(text, language)


def split_sentences(text: str) -> list[str]:
    """A text cut after each sentence. Joined again, the pieces are the text."""
    passage = Passage(text)
    cuts = [passage.plain.locate(span)[1] for span in passage.spans("sentence_end")]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)]) if start < end]
