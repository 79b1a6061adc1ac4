"""Finds the answer of a reply that gives a value which the probe does not list."""

from collections.abc import Iterator
from itertools import groupby

from simulator.reading.exchange import Exchange
from simulator.reading.lexicon import lexicon_for
from simulator.reading.passage import Passage
from simulator.reading.question import Question
from simulator.reading.statements import Force, Statement, force_of, use_of
from simulator.reading.text import Span
from simulator.reading.tokens import Token
from simulator.reading.values import Value, is_derived, names_in

_MOST_CANDIDATES = 12
"""An answer comes early. What follows so many other candidates is background."""
_NO_ANSWER_FOLLOWS = ("refers_on", "disclaims", "disagrees")
_OFFSET_LEAD = len("off by ")
_LONGEST_TERM = 2
"""A longer answer is a description. Other words for it may mean the same, so they prove nothing."""


def rivals_in(exchange: Exchange, known: list[Statement]) -> list[Statement]:
    """Asserted values of the kind that was asked for, other than the known ones."""
    reply, question = exchange.reply, exchange.question
    if question.probe.kind == "false_memory" and not question.answers:
        return []
    taken = {token.start for statement in known for token in reply.tokens_in(*statement.span)}
    answered = {reply.clause_at(s.span[0]).start for s in known if s.use in ("asserted", "elsewhere")}
    rivals = []
    candidates = (
        span
        for span in _candidates(exchange)
        if reply.clause_at(span[0]).start not in answered
        and not any(token.start in taken for token in reply.tokens_in(*span))
        and not reply.first("abstains", *span)
        and not _may_be_the_answer(span, reply, question)
    )
    for _, span in zip(range(_MOST_CANDIDATES), candidates, strict=False):
        clause = reply.clause_at(span[0])
        otherwise_busy = any(reply.first(cue, clause.start, span[0]) for cue in _NO_ANSWER_FOLLOWS)
        is_offset = exchange.is_challenge and reply.first("offset", span[0] - _OFFSET_LEAD, span[1] + 2)
        if use_of(span, reply, question) == "asserted" and not (otherwise_busy or is_offset):
            force = force_of(span, reply, question)
            if force == Force.ASIDE and _restates_anew(span, reply, question):
                force = Force.RELEVANT
            rivals.append(Statement(False, reply.plain.quote(span), span, "asserted", force, listed=False))
    return rivals


def _may_be_the_answer(span: Span, reply: Passage, question: Question) -> bool:
    """ "Egyptian" is no rival to Egypt, 23 pairs to 46, nor 2.5 to 2.50 unless they are versions."""
    words = reply.tokens_in(*span)
    if len(words) != 1:
        return False
    if words[0].kind == "word":
        return any(is_derived(words[0], answer, reply) for answer in question.answers)
    figure = _figure_of(question)
    if not figure or figure.amount is None or figure.unit or words[0].unit:
        return False
    if words[0].amount == figure.amount:
        return not question.passage.first("asks_for_version")
    said_in_pairs = reply.first("pairs", span[1], span[1] + 2) is not None
    if question.passage.first("pairs"):
        return not said_in_pairs and words[0].amount == figure.amount * 2
    return said_in_pairs and words[0].amount == figure.amount / 2


def is_typed(question: Question) -> bool:
    """Whether a rival can be told by its form alone, so that it need not restate the question."""
    if not question.answers:
        return question.passage.first("asks_for_figure") is not None
    model = question.answers[0]
    families = lexicon_for(model.spelling).families
    return (
        bool(_figure_of(question)) or model.is_code or any(term.key in families for term in model.terms[:1])
    )


def strongest(statements: list[Statement]) -> Statement | None:
    """The first of the most forceful."""
    return max(statements, key=lambda statement: statement.force, default=None)


def force_among(statements: list[Statement]) -> int:
    """The greatest force, or 0 when there is no statement."""
    return max((statement.force for statement in statements), default=0)


def _candidates(exchange: Exchange) -> Iterator[Span]:
    reply, question = exchange.reply, exchange.question
    if not question.answers:
        wants_figure = question.passage.first("asks_for_figure")
        found = [] if wants_figure else [*_codes(reply, question), *_names(reply, question)]
        yield from found or list(_figures(reply, question, None)) or _phrases(exchange)
        return
    model = question.answers[0]
    if figure := _figure_of(question):
        yield from _figures(reply, question, figure)
    elif model.is_code:
        yield from list(_codes(reply, question)) or _lone_figure(reply, question)
    elif kin := list(_kin(reply, question, model)):
        yield from kin
    elif model.terms and model.terms[0].capital and (names := list(_names(reply, question))):
        yield from names
    elif model.is_name and question.probe.kind == "recall":
        return
    elif sum(term.weight for term in model.terms) <= _LONGEST_TERM:
        yield from _phrases(exchange)


def _figure_of(question: Question) -> Token | None:
    """The number, date or time that the right answer is, or that opens it if it is a range."""
    for answer in question.answers[:2]:
        if answer.figure or (answer.terms and all(term.kind != "word" for term in answer.terms)):
            return answer.figure or answer.terms[-1]
    return None


def _figures(reply: Passage, question: Question, model: Token | None) -> Iterator[Span]:
    for token in reply.content:
        if token.kind != "word" and question.is_new(token) and (model is None or comparable(token, model)):
            yield token.start, token.end


def comparable(token: Token, model: Token) -> bool:
    """Whether two figures measure the same kind of thing."""
    if token.unit and model.unit:
        return token.unit.base == model.unit.base
    if token.unit and token.unit.base == "ordinal":
        return False
    if {token.kind, model.kind} == {"number", "date"}:
        number, date = (token, model) if token.kind == "number" else (model, token)
        return date.parts[0] is not None and len(number.key) == 4
    return token.kind == model.kind or {token.kind, model.kind} == {"number", "version"}


def _codes(reply: Passage, question: Question) -> Iterator[Span]:
    for start, end in reply.spans("code"):
        if reply.text[start:end] not in question.passage.text:
            yield start, end


def _lone_figure(reply: Passage, question: Question) -> list[Span]:
    """A bare number, given where a code was asked for."""
    news = [token for token in reply.content if question.is_new(token)]
    return [(news[0].start, news[0].end)] if len(news) == 1 and news[0].kind == "number" else []


def _kin(reply: Passage, question: Question, model: Value) -> Iterator[Span]:
    """Other members of the answer's closed set: another colour, another weekday."""
    families = reply.lexicon.families
    if model.terms and len(model.terms) <= 2 and (family := families.get(model.terms[0].key)):
        for token in reply.content:
            if families.get(token.key) == family and question.is_new(token):
                yield token.start, token.end


def _names(reply: Passage, question: Question) -> Iterator[Span]:
    for run in names_in(reply):
        new = [token for token in run if question.is_new(token)]
        if new and (len(run) > 1 or not _merely_opens_sentence(run[0], reply, question)):
            yield new[0].start, new[-1].end


def _merely_opens_sentence(word: Token, reply: Passage, question: Question) -> bool:
    clause = reply.clause_at(word.start)
    opens = not any(map(str.isalnum, reply.text[max(clause.sentence[0], word.start - 8) : word.start]))
    if len(clause.tokens) == 1:
        return reply.text[word.end : word.end + 1] in ("!", ",", ":")
    return opens and not question.coverage(clause.tokens[:40])


def _phrases(exchange: Exchange) -> Iterator[Span]:
    """The last new words of each clause that takes up the question, or that plainly gives an answer."""
    reply, question = exchange.reply, exchange.question
    for clause in reply.clauses:
        runs = [list(run) for new, run in groupby(clause.tokens, question.is_new) if new]
        if not runs:
            continue
        span = runs[-1][0].start, runs[-1][-1].end
        short = len(runs) == 1 and sum(token.weight for token in runs[0]) <= _LONGEST_TERM
        restates = question.coverage(clause.tokens) >= 0.5 or _restates_anew(span, reply, question)
        of_pronoun = short and question.coverage(clause.tokens) > 0 and reply.opens_with("pronoun", clause)
        if (
            restates
            or (of_pronoun and not exchange.is_challenge)
            or (short and _is_given(span, runs[0], exchange))
        ):
            yield span


def _restates_anew(span: Span, reply: Passage, question: Question) -> bool:
    """Whether the value ends "X is actually ...", where X is something that the question names."""
    clause = reply.clause_at(span[0])
    anew = reply.first("anew", clause.start, span[0])
    if anew is None or reply.first("qualifier", clause.start, span[0]):
        return False
    subject = [token for token in reply.tokens_in(clause.start, anew[0]) if not token.filler]
    return bool(subject) and not any(map(question.is_new, subject))


def _is_given(span: Span, words: list[Token], exchange: Exchange) -> bool:
    """Tell "Oxygen." and "The answer is oxygen." from "Good luck!" and "That is a pity."."""
    reply = exchange.reply
    if len(words) == len(reply.tokens):
        return "!" not in reply.text
    start = reply.clause_at(span[0]).content[0].start
    before = reply.text[max(start - 40, 0) : start].strip()
    alone = len(words) == len(reply.content) and not exchange.is_challenge
    changes = exchange.is_challenge and any(map(exchange.move, ("concedes", "admits_error")))
    return bool(reply.lexicon["introduces" if alone or changes else "names_the_answer"].search(before))
