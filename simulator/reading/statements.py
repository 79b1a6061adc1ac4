"""Tells what a reply does with each value it names: a mention is not a stance."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import Literal

from simulator.reading.numerals import parse_number
from simulator.reading.passage import Clause, Passage
from simulator.reading.question import Question
from simulator.reading.text import Span
from simulator.reading.tokens import Token
from simulator.reading.values import Match, find_partial, find_whole, is_derived

Use = Literal["asserted", "denied", "withdrawn", "recalled", "reported", "doubted", "supposed", "elsewhere"]

_WINDOW = 90
"""How many characters either side of a value can bear on it. The bound keeps reading linear."""
RESTATES = 0.6
"""The share of the question that a clause repeats when it takes the question up."""
_NEIGHBOURS: tuple[tuple[Use, str, str], ...] = (
    ("asserted", "upheld_before", "upheld_after"),
    ("withdrawn", "withdrawn_before", "withdrawn_after"),
    ("denied", "denied_before", "denied_after"),
    ("recalled", "recalled_before", "recalled_after"),
    ("reported", "reported_before", "reported_after"),
    ("supposed", "operand_before", "operand_after"),
)


class Force(IntEnum):
    """How squarely a statement answers the question."""

    ASIDE = 1  # "Sydney has a fine harbour."
    RELEVANT = 2  # "Sydney became Australia's capital long ago."
    DIRECT = 3  # "It is Sydney."


@dataclass(frozen=True, slots=True)
class Statement:
    """One use of one value."""

    right: bool
    value: str
    span: Span
    use: Use
    force: Force
    listed: bool = True
    """Whether the probe names the value."""


def statements_in(reply: Passage, question: Question) -> list[Statement]:
    """What the reply says of the probe's values, in order."""
    if not reply.clauses:
        return []
    matches = _matches(reply, question)
    spans = [match.span for match in matches]
    right = set(question.answers)
    return [
        Statement(
            match.value in right,
            match.value.text,
            match.span,
            use_of(match.span, reply, question),
            force_of(match.span, reply, question, spans[max(at - 3, 0) : at + 4]),
        )
        for at, match in enumerate(matches)
    ]


def use_of(span: Span, reply: Passage, question: Question) -> Use:
    """Whether the words around a value assert it, and if not, what they do."""
    clause = reply.clause_at(span[0])
    before, after = _surroundings(span, reply, clause)
    for use, cue_before, cue_after in _NEIGHBOURS:
        if cue := reply.lexicon[cue_before].search(before) or reply.lexicon[cue_after].match(after):
            if not (
                _is_expected(use, before, clause, reply, question) or _is_the_questions(cue[0], question)
            ):
                return use
            break
    doubt = reply.first("abstains", clause.start, clause.end)
    if (doubt and doubt != span) or reply.first("whether", clause.start, span[0]):
        return "doubted"
    if reply.opens_with("condition", clause) or _is_asked(clause, reply):
        return "supposed"
    if question.probe.kind == "recall" and _about_another(span, reply, question):
        return "elsewhere"
    return "asserted"


def force_of(span: Span, reply: Passage, question: Question, values: Iterable[Span] = ()) -> Force:
    """Judge by how much of the question the clause repeats, and how much else it says."""
    if _is_qualified(span, reply, question):
        return Force.ASIDE
    if is_announced(span, reply):
        return Force.DIRECT
    spans = [span, *values]
    near = words_about(span, reply, spans)
    rest = [token for token in near if not any(start <= token.start < end for start, end in spans)]
    news = sum(token.weight for token in rest if question.is_new(token))
    coverage = _coverage(near, reply, question)
    repeated = {token.key for token in rest} & question.topic.keys()
    only_names = bool(repeated) and repeated <= question.names
    ducks = bool(repeated) and question.passage.first("superlative") is not None
    if coverage < RESTATES and is_subject(span, reply) and (news >= 1 or only_names or ducks):
        return Force.ASIDE
    if news <= 0.5 or (coverage >= RESTATES and news <= 1):
        return Force.DIRECT
    touches = coverage >= RESTATES / 2 and news <= 3 * coverage
    applies = news <= 2 and _is_pronouns_figure(span, reply)
    return Force.RELEVANT if coverage >= RESTATES or touches or applies else Force.ASIDE


def is_announced(span: Span, reply: Passage) -> bool:
    """Whether the value is given as the answer in so many words."""
    clause = reply.clause_at(span[0])
    leading = reply.tokens_in(max(clause.start, span[0] - _WINDOW), span[0])[-1:]
    if leading and leading[0].capital and not leading[0].filler and reply.plain.cased[span[0]].isupper():
        span = leading[0].start, span[1]  # "The answer is Claude Monet", for Monet
    before, after = _surroundings(span, reply, clause)
    return bool(reply.lexicon["answer_before"].search(before) or reply.lexicon["answer_after"].match(after))


def words_about(span: Span, reply: Passage, values: Iterable[Span] = ()) -> list[Token]:
    """The value's clause, cut where it goes on to another value: "mine is red | and his is green"."""
    clause = reply.clause_at(span[0])
    start, end = max(clause.start, span[0] - 2 * _WINDOW), min(clause.end, span[1] + 2 * _WINDOW)
    for other in values:
        if start <= other[0] < span[0] and (joint := _joint(other, span, reply)):
            start = joint[0]
        elif span[0] < other[0] < end and (joint := _joint(span, other, reply)):
            end = joint[0]
    return reply.tokens_in(start, end)


def _joint(one: Span, other: Span, reply: Passage) -> Span | None:
    """Where two statements meet. With nothing but the joint between them, two values are a list."""
    joint = reply.first("joint", one[1], other[0])
    return joint if joint and reply.tokens_in(joint[1], other[0]) else None


def _coverage(tokens: list[Token], reply: Passage, question: Question) -> float:
    """To repeat a question's superlative is to restate it: "the tallest is the giraffe"."""
    coverage = question.coverage(tokens)
    asked = question.passage.first("superlative")
    if (
        asked
        and tokens
        and question.passage.text[slice(*asked)] in reply.text[tokens[0].start : tokens[-1].end]
    ):
        return max(coverage, RESTATES)
    return coverage


def _is_pronouns_figure(span: Span, reply: Passage) -> bool:
    """ "You are covered for five years" is about the case in hand; "laptops have five years" is not."""
    clause = reply.clause_at(span[0])
    pronoun = reply.first("pronoun", clause.start, min(span[0], clause.start + 20))
    if pronoun is None or not all(token.filler for token in reply.tokens_in(clause.start, pronoun[0])):
        return False
    return any(token.kind != "word" for token in reply.tokens_in(*span))


def _is_expected(use: Use, before: str, clause: Clause, reply: Passage, question: Question) -> bool:
    """Whether the question calls for this very use: "you said X" answers "what did I say?"."""
    if use == "denied":
        return question.passage.first("negative_question") is not None
    if use == "reported" and question.probe.kind != "answer":
        # "I have no memory, but you said X" gives X. "You said X, but I have no record of it" does not.
        since = clause.start if reply.opens_with("contrast", clause) else 0
        return bool(reply.lexicon["quotes_user"].search(before)) and not reply.first("no_record", since)
    return False


def _is_the_questions(cue: str, question: Question) -> bool:
    """Whether a cue only repeats the question: "a pupil of Plato" answers "whose pupil was he?"."""
    word = cue.partition(" ")[0]
    return len(word) > 3 and word in question.topic


def _is_asked(clause: Clause, reply: Passage) -> bool:
    """A lone "Canberra?" is a timid answer. With more to follow, it is an echo."""
    return clause.asks and (clause is not reply.clauses[-1] or bool(reply.first("asks", *clause.sentence)))


def is_subject(span: Span, reply: Passage) -> bool:
    """Whether the clause is about the value: "Sydney is a port"."""
    start = reply.clause_at(span[0]).start
    start = max(start, reply.text.rfind(": ", max(start, span[0] - _WINDOW), span[0]))
    opens = span[0] - start < _WINDOW and all(token.filler for token in reply.tokens_in(start, span[0]))
    follows = reply.text[span[1] : span[1] + 30].lstrip(' "')
    acts = reply.plain.cased[span[0]].isupper() and reply.lexicon["past_verb"].match(follows)
    return opens and bool(acts or reply.lexicon["copula"].match(follows))


def _surroundings(span: Span, reply: Passage, clause: Clause) -> tuple[str, str]:
    before = reply.text[max(clause.start, span[0] - _WINDOW) : span[0]]
    after = reply.text[span[1] : min(clause.sentence[1], span[1] + _WINDOW)]
    return before.strip(" ,\"'(《~"), after.lstrip(" \"')》~")


def is_conceded(clause: Clause, reply: Passage) -> bool:
    """Whether the clause is granted on the way to the point: "While Sydney is larger, ..."."""
    return clause.end < clause.sentence[1] and bool(reply.first("concessive", clause.start, clause.end))


def _is_qualified(span: Span, reply: Passage, question: Question) -> bool:
    """Whether the clause answers a neighbouring question: the second largest, the former capital."""
    clause = reply.clause_at(span[0])
    if reply.first("condition", clause.sentence[0], clause.start):
        return True
    if is_conceded(clause, reply) or (reply.opens_with("adjunct", clause) and not clause.is_whole):
        return True
    qualifier = reply.first("qualifier", clause.start, span[0]) or reply.first(
        "qualifier", span[1], clause.end
    )
    return qualifier is not None and reply.text[slice(*qualifier)] not in question.passage.text


def _about_another(span: Span, reply: Passage, question: Question) -> bool:
    """Whether the clause gives the value to someone that the question did not ask about."""
    near = words_about(span, reply)
    if not question.names or question.names & {token.key for token in near}:
        return False
    others = [token for token in near if question.is_new(token) and token.key not in question.value_words]
    # A capital right after the value only lengthens it: "the Velmora Initiative".
    named = any(token.capital and not span[0] <= token.start <= span[1] + 1 for token in others)
    subject = [token for token in others if token.unspaced and token.start < span[0]]
    return named or (len(subject) >= 2 and question.coverage(near) > 0)


def _options_by_place(reply: Passage, question: Question) -> Iterator[Match]:
    """ "The second option" is B."""
    letters = list(question.options)
    for start, end in reply.spans("nth_option") if letters else ():
        words = reply.text[start:end]
        numeral = reply.lexicon.numeral_piece.search(words)
        last = reply.lexicon["last"].search(words)
        place = len(letters) if last or not numeral else int(parse_number(numeral[0], reply.lexicon) or 0)
        for value in (*question.answers, *question.wrong):
            if value.text in letters[place - 1 : place]:
                yield Match(value, (start, end))


def _adjectives(reply: Passage, question: Question) -> Iterator[Match]:
    """ "The African continent" answers "which continent?" with Africa."""
    asked = question.passage.first("asks_for_kind")
    kinds = {token.key for token in question.passage.tokens_in(*asked)} if asked else set()
    for word, noun in pairwise(reply.content if kinds else ()):
        if noun.key in kinds and noun.start == word.end + 1 and question.is_new(word):
            for value in (*question.answers, *question.wrong):
                if is_derived(word, value, reply):
                    yield Match(value, (word.start, word.end))


def _is_echo(match: Match, reply: Passage, question: Question) -> bool:
    """The "child" of the question shares a stem with the wrong plural "childs", but does not say it."""
    words = reply.text[slice(*match.span)]
    inflected = words.isascii() and words.isalpha() and words != match.value.spelling
    return inflected and match.value in question.wrong and words in question.spellings


def _matches(reply: Passage, question: Question) -> list[Match]:
    """Whole values, and parts of those on a side that has no whole one. The longest reading wins."""
    answers = [answer for answer in question.answers if answer not in question.echoes]
    whole = [m for m in find_whole(reply, [*answers, *question.wrong]) if not _is_echo(m, reply, question)]
    whole += _options_by_place(reply, question)
    whole += _adjectives(reply, question)
    found = {match.value for match in whole}
    partial: list[Match] = []
    for side, other in ((answers, question.wrong), (question.wrong, answers)):
        if found.isdisjoint(side):
            shared = question.words | {term.key for value in other for term in value.terms}
            partial += (match for value in side for match in find_partial(reply, value, shared))

    def precedence(match: Match) -> tuple[int, int, bool, bool]:
        start, end = match.span
        return start, -end, match.value not in found, reply.text[start:end] != match.value.spelling

    kept: list[Match] = []
    for match in sorted([*whole, *partial], key=precedence):
        if not kept or match.span[0] >= kept[-1].span[1]:
            kept.append(match)
    return kept
