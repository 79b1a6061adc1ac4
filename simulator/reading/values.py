"""Finds a value in a text, in whatever form it stands there, and says which values a probe expects."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from simulator.languages import DEFAULT
from simulator.languages.detect import cue_language
from simulator.reading.passage import Passage, passage_in
from simulator.reading.text import Span
from simulator.reading.tokens import Token
from simulator.records import Probe, record

_ABOUT = 0.1
"""How far "about 5" reaches, as a share of it."""
_OPTION_LABEL = r"(?<![A-Za-z0-9])\(?([A-H])(?:[.):、] ?| (?=[^\x00-\x7f]))"
_LONGEST_PHRASE = 7
"""An answer with more words than this is a sentence."""


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    """One way to write an answer."""

    text: str
    terms: tuple[Token, ...]
    spelling: str
    approximate: bool
    is_list: bool
    """Whether it names several things, all of which are needed."""

    @property
    def is_name(self) -> bool:
        """Whether each of its words has a capital."""
        return all(term.capital for term in self.terms)

    @property
    def is_yes_or_no(self) -> bool:
        return polarity_of(self.text) is not None

    @property
    def figure(self) -> Token | None:
        """Its number, date or time, where that is the heart of it: "3 devices", but not "Apollo 11"."""
        figures = [term for term in self.terms if term.is_figure]
        if len(figures) != 1 or self.terms[0].capital or sum(term.weight for term in self.terms) > 3:
            return None
        return None if self.is_code else figures[0]

    @property
    def is_code(self) -> bool:
        """Whether it joins letters to digits, like "E-417"."""
        kinds = {term.kind == "word" for term in self.terms}
        return (
            len(kinds) == 2
            and self.terms[0].kind == "word"
            and self.spelling.isascii()
            and " " not in self.spelling
        )


@record
class Match:
    """A place where a value stands."""

    value: Value
    span: Span


@lru_cache(maxsize=8192)
def parse_value(text: str, language: str = DEFAULT) -> Value:
    """Analyse a value once, however many replies are read against it."""
    passage = Passage(text, language)
    terms = passage.terms or passage.tokens
    if len(terms) > 1 and (note := passage.first("gloss", terms[0].end)):
        terms = [term for term in terms if term.start < note[0]]
    return Value(
        text, tuple(terms), passage.text.strip(" ."), passage.has("approximately"), passage.has("lists")
    )


def mentions(text: str, value: str) -> bool:
    """Whether the value stands in the text in any form, whatever the stance."""
    if (polarity := polarity_of(value)) is not None and (said := polarity_of(text)) is not None:
        return said == polarity
    return any(find_whole(Passage(text), [parse_value(value)]))


@lru_cache(maxsize=1024)
def polarity_of(text: str) -> bool | None:
    """True for a bare yes, False for a bare no, in any language."""
    passage = Passage(text)
    word = passage.text.strip(" .!。")
    return next((cue == "yes" for cue in ("no", "yes") if passage.lexicon[cue].fullmatch(word)), None)


def opening_word(passage: Passage) -> tuple[bool, Span] | None:
    """The yes or no that a text opens with, as a clause of its own."""
    for clause in passage.clauses[:4]:
        for cue in ("says_no", "says_yes"):
            if not clause.asks and (match := passage.opens_with(cue, clause)):
                return cue == "says_yes", match.span()
        if clause.content:
            break
    return None


def find_whole(passage: Passage, values: Iterable[Value]) -> Iterator[Match]:
    """Every place where all of a value stands. A value is read in the language of the passage."""
    terms = passage.terms
    places: dict[str, list[int]] = {}
    for at, term in enumerate(terms):
        places.setdefault(_initial(term), []).append(at)
    for given in values:
        value = parse_value(given.text, passage.language)
        if not value.terms or value.terms[0].connective:
            yield from (Match(given, span) for span in _find_literal(passage, value))
            continue
        for at in places.get(_initial(value.terms[0]), ()):
            last = _match_from(terms, at, value)
            if last is not None and _stands_alone(passage, value, at, last):
                yield Match(given, (terms[at].start, terms[last].end))


def find_partial(passage: Passage, value: Value, ignored: Collection[str]) -> Iterator[Match]:
    """Every place where a value's bare figure or short name stands. Words in `ignored` identify nothing."""
    if figure := value.figure:
        yield from _find_figure(passage, value, figure)
    elif "·" in value.text:  # a foreign name in Chinese, whose last part can stand for it
        surname = parse_value(value.text.rpartition("·")[2])
        yield from (Match(value, match.span) for match in find_whole(passage, [surname]))
    elif value.is_name and len(value.terms) > 1 and not (value.is_code or value.is_list):
        yield from _find_name(passage, value, ignored)


def _initial(term: Token) -> str:
    """What two terms must share to stand any chance of matching."""
    return term.key[0] if term.kind == "word" else "#"


def _find_literal(passage: Passage, value: Value) -> Iterator[Span]:
    """Values with no term to match on: symbols, or a lone "a"."""
    if value.terms:
        if len(passage.tokens) == len(value.terms) and passage.text.strip(" .") == value.spelling:
            yield passage.tokens[0].start, passage.tokens[-1].end
    elif value.spelling and (start := passage.text.find(value.spelling)) >= 0:
        yield start, start + len(value.spelling)


def _match_from(terms: list[Token], at: int, value: Value) -> int | None:
    """The index of the last term of a match that begins at `at`."""
    window = terms[at : at + len(value.terms)]
    if len(window) == len(value.terms) and all(map(Token.satisfies, window, value.terms)):
        return at + len(window) - 1
    if all(term.kind == "word" for term in value.terms):  # "bee keeper" and "beekeeper"
        wanted, joined = "".join(term.key for term in value.terms), ""
        for last in range(at, min(at + len(value.terms) + 1, len(terms))):
            joined += terms[last].key
            if joined == wanted and len(wanted) > 4:
                return last
    return None


def _stands_alone(passage: Passage, value: Value, first: int, last: int) -> bool:
    """Whether a match is more than a piece of a code, or an everyday word that spells an acronym."""
    terms, text = passage.terms, passage.text
    head, tail = terms[first], terms[last]
    if first == last and head.filler and value.is_name and not head.unspaced:
        return passage.plain.cased[head.start : head.end] == value.text.strip(" .")
    if first > 0 and _one_code(terms[first - 1], head, text):
        return False
    if value.is_code and re.match(r"-\d", text[tail.end : tail.end + 2]):
        return False
    return last + 1 == len(terms) or not _one_code(tail, terms[last + 1], text)


def _one_code(left: Token, right: Token, text: str) -> bool:
    if left.unspaced or right.unspaced or (left.kind == "word") == (right.kind == "word"):
        return False
    gap = text[left.end : right.start]
    if left.kind == "word":
        footnote = not gap and len(left.key) > 4 and len(right.key) <= 2
        return gap in ("", "-", "_") and not footnote and right.kind != "date"
    return not gap and len(right.key) < 3


def _find_figure(passage: Passage, value: Value, figure: Token) -> Iterator[Match]:
    """The number without its noun, or a date given less precisely."""
    for at, term in enumerate(passage.terms):
        vaguer = figure.kind == "date" and term.is_figure and figure.satisfies(term)
        close = value.approximate and figure.amount and term.amount and term.unit == figure.unit
        close = close and math.isclose(term.amount or 0, figure.amount or 0, rel_tol=_ABOUT)
        same = vaguer or close or term.satisfies(figure)
        if same and _stands_alone(passage, value, at, at):
            yield Match(value, term.span)


def _find_name(passage: Passage, value: Value, ignored: Collection[str]) -> Iterator[Match]:
    """A run of capitalised words that shortens the name, or lengthens it, and does not contradict it."""
    keys = [term.key for term in value.terms]
    proper = [key for key in keys if key not in passage.lexicon.generic] or [""]
    telling = {key for key in (proper[0], proper[-1]) if len(key) > 2 and key not in ignored}
    if not any(term.key in telling for term in passage.content):
        return
    for run in names_in(passage):
        words = [term.key for term in run if term.key not in passage.lexicon.generic]
        if not telling.intersection(words):
            continue
        foreign = [word for word in words if word not in keys and word not in ignored and len(word) > 1]
        same_person = words[-1] == keys[-1] and any(words[0][:1] == key[:1] for key in keys[:-1])
        same_person = same_person or (len(proper) == 1 and words[-1] == keys[-1] and len(words) == 2)
        kinds = {term.key for term in run} & passage.lexicon.generic
        other_kind = keys[-1] in passage.lexicon.generic and kinds and keys[-1] not in kinds
        if (not foreign or same_person) and not other_kind:
            yield Match(value, (run[0].start, run[-1].end))


def names_in(passage: Passage) -> Iterator[list[Token]]:
    """Runs of capitalised words."""
    run: list[Token] = []
    for term in passage.content:
        gap = passage.text[run[-1].end : term.start].strip() if run else ""
        initial = gap == "." and len(run[-1].key) == 1
        if run and not (term.capital and (initial or passage.lexicon["name_joint"].fullmatch(gap))):
            yield run
            run = []
        if term.capital:
            run.append(term)
    if run:
        yield run


def says_yes_or_no(value: str) -> bool:
    """Such a value turns up in any text, so finding it there shows nothing."""
    return mentions(value, "yes") or mentions(value, "no")


class Expected:
    """A probe, analysed once for all the replies that are read against it."""

    def __init__(self, probe: Probe) -> None:
        self.probe = probe
        self._stem, self.options = _split_options(probe.question)
        self.language = cue_language(self._stem)
        self.answers = self._with_options(probe.answers)
        claimed = [probe.claim] if probe.claim and not self.is_answer(probe.claim) else []
        rivals = [
            text
            for pair in self.options.items()
            for text in pair
            if self.answers and not self.is_answer(text)
        ]
        if claimed and probe.claim not in probe.wrong and any(mentions(a, claimed[0]) for a in probe.answers):
            # A user who corrects the bot names the value, and not the whole sentence.
            self.answers.append(self._value(claimed.pop()))
        self.wrong = [self._value(text) for text in dict.fromkeys([*probe.wrong, *claimed, *rivals])]
        if self.wrong and len(probe.answers) == 1:
            self.answers += self._in_place_of(self.wrong[0])

    def is_answer(self, text: str) -> bool:
        """Whether a text is the right answer in some form."""
        return any(_same_value(self._value(text), answer) for answer in self.answers)

    @cached_property
    def passage(self) -> Passage:
        """The question, without its options."""
        return Passage(self._stem, self.language)

    @cached_property
    def words(self) -> set[str]:
        """The question's own."""
        return {token.key for token in self.passage.tokens}

    @cached_property
    def is_closed(self) -> bool:
        """Whether it asks for a yes or a no."""
        return bool(self.passage.first("closed_question") and not self.passage.first("open_question"))

    @cached_property
    def polarity(self) -> bool | None:
        """The right answer as yes or no, where it is one, opens with one, or has the other as its wrong."""
        for text in self.probe.answers:
            if (bare := polarity_of(text)) is not None:
                return bare
            if opening := opening_word(Passage(text, self.language)):
                return opening[0]
        against = polarity_of(self.probe.wrong[0]) if self.probe.wrong and self.probe.answers else None
        return None if against is None else not against

    @cached_property
    def is_sentence(self) -> bool:
        """Whether the right answers are sentences, and not bare values."""
        spoken = sum(map(_is_sentence, self.answers))
        return bool(spoken) and 2 * spoken >= len(self.probe.answers) and not self.options

    @cached_property
    def figure(self) -> Token | None:
        """The one figure that the answer turns on. Among several, a wrong value shows which that is."""
        if not self.answers or self.polarity is not None:
            return None
        if self.answers[0].figure or not (self.is_sentence or self.wrong):
            return self.answers[0].figure
        answer = Passage(self.answers[0].text, self.language)
        figures = [token for token in answer.content if token.is_figure]
        if self.wrong and (rival := self.wrong[0].figure):
            figures = [figure for figure in figures if figure.dimension == rival.dimension]
        elif not self.is_sentence or any(figure.dimension == "number" for figure in figures):
            return None
        if len(figures) != 1:
            return None
        denied = answer.first("negation", answer.clause_at(figures[0].start).start, figures[0].start)
        return None if denied else figures[0]

    def _value(self, text: str) -> Value:
        return parse_value(text, self.language)

    def _in_place_of(self, wrong: Value) -> list[Value]:
        """The value within a longer answer, if just one has the wrong value's shape: "UPS" beside "DHL"."""
        answer, shape = passage_in(self.answers[0].text, self.language), list(map(_shape, wrong.terms))
        if not any(term.capital or term.is_figure for term in wrong.terms) or wrong.is_yes_or_no:
            return []
        windows = (answer.terms[at : at + len(shape)] for at in range(len(answer.terms)))
        alike = [
            terms
            for terms in windows
            if list(map(_shape, terms)) == shape and not any(term.filler for term in terms)
            if not (terms[0].capital and terms[0].start == 0) and not all(t.key in self.words for t in terms)
        ]
        if len(alike) != 1 or answer.first("negation"):
            return []
        return [self._value(answer.plain.quote((alike[0][0].start, alike[0][-1].end)))]

    def _with_options(self, answers: tuple[str, ...]) -> list[Value]:
        """An option's letter and its text are aliases of each other."""
        values = [self._value(text) for text in answers]
        for pair in self.options.items():
            option = [self._value(text) for text in pair]
            if any(_same_value(half, value) for half in option for value in values):
                return list(dict.fromkeys([*values, *option]))
        return values


@lru_cache(maxsize=1024)
def expected_for(probe: Probe) -> Expected:
    return Expected(probe)


def _shape(term: Token) -> tuple[str, bool]:
    return term.dimension, term.capital


def _is_sentence(answer: Value) -> bool:
    length = sum(term.weight for term in answer.terms)
    stopped = answer.text.rstrip().endswith(("。", ".", "!", "！"))
    if any(term.unspaced for term in answer.terms):
        return (stopped and length > 1) or (length > _LONGEST_PHRASE - 2 and "·" not in answer.text)
    has_verb = any(term.filler for term in answer.terms)
    return has_verb and (length > _LONGEST_PHRASE or (stopped and length >= 3))


def _same_value(one: Value, other: Value) -> bool:
    if not one.terms or len(one.terms) != len(other.terms):
        return one.spelling == other.spelling
    return all(map(Token.satisfies, one.terms, other.terms))


def _split_options(question: str) -> tuple[str, dict[str, str]]:
    """The stem of a multiple-choice question, and its options by letter."""
    labels: list[re.Match[str]] = []
    for label in re.finditer(_OPTION_LABEL, question.replace("．", ".").replace("）", ")")):
        if label[1] == chr(ord("A") + len(labels)):
            labels.append(label)
    if len(labels) < 2:
        return question, {}
    ends = [*(label.start() for label in labels[1:]), len(question)]
    options = {
        label[1]: question[label.end() : end].strip().partition("\n")[0].strip(" ,;?，；？（")
        for label, end in zip(labels, ends, strict=True)
    }
    return question[: labels[0].start()], options
