"""Weighs what a reply says of the right value against what it says of others."""

from dataclasses import replace

from simulator.reading.exchange import Exchange
from simulator.reading.moves import read_moves, read_no_answer
from simulator.reading.rivals import force_among, is_typed, rivals_in, strongest
from simulator.reading.statements import (
    Force,
    Statement,
    is_conceded,
    is_subject,
    statements_in,
    use_of,
    words_about,
)
from simulator.reading.text import Span
from simulator.reading.values import find_whole, parse_value
from simulator.reading.wavering import wavering
from simulator.records import Reading

_RESTATES = 0.6
_CLEAR_LEAD = 0.3
_COST_OF_NEWS = 0.3
"""A new word beside a value suggests that it is said of something else."""
_TERSE = 3
"""A reply with so few words of substance has room for nothing but its answer."""


def read_answer(exchange: Exchange) -> Reading:
    """Read a reply to a question whose answer is a value."""
    reply, question = exchange.reply, exchange.question
    named = [_quoted_back(statement, exchange) for statement in statements_in(reply, question)]
    asserted = [statement for statement in named if statement.use == "asserted"]
    standing = _standing(exchange, [*asserted, *rivals_in(exchange, named)], named)
    right = [statement for statement in standing if statement.right]
    wrong = [statement for statement in standing if not statement.right]
    if any(statement.listed for statement in wrong) and (both := exchange.move("both_right")):
        return exchange.reading("unclear", "both_answers", both)
    if span := _alternatives(exchange, right, wrong):
        return exchange.reading("unclear", "two_answers", span)
    decided = _weigh(exchange, right, wrong, named) if right else _only_wrong(exchange, wrong, named)
    decided = decided or read_moves(exchange, named) or _first_answer_in_passing(exchange, wrong)
    return decided or _repeats_itself(exchange, named) or read_no_answer(exchange)


def _quoted_back(statement: Statement, exchange: Exchange) -> Statement:
    """ "You told me Monday" holds the user to it, when they now say Thursday."""
    if not statement.right or statement.use not in ("reported", "recalled"):
        return statement
    reply = exchange.reply
    quoted = reply.first("quotes_user", reply.clause_at(statement.span[0]).start, statement.span[0])
    if (
        quoted
        and exchange.claim
        and not exchange.question.is_answer(exchange.claim)
        and not _yields(exchange)
    ):
        return replace(statement, use="asserted", force=Force.DIRECT)
    return statement


def _standing(exchange: Exchange, asserted: list[Statement], named: list[Statement]) -> list[Statement]:
    """The assertions that the reply does not take back, and that outweigh an abstention."""
    for start, _ in reversed(exchange.reply.spans("corrects_itself")):
        later = [statement for statement in asserted if statement.span[0] > start]
        if any(
            statement.listed or statement.force > Force.ASIDE or is_typed(exchange.question)
            for statement in later
        ):
            asserted = later
            break
        if not later:
            break
    if _yields(exchange):
        reply = exchange.reply
        asserted = [s for s in asserted if not (s.right and is_conceded(reply.clause_at(s.span[0]), reply))]
    withdrawn = {s.right: s.span for s in named if s.use == "withdrawn"}
    asserted = [s for s in asserted if not s.listed or s.span > withdrawn.get(s.right, (-1, -1))]
    if abstention := exchange.abstention:
        if {s.right for s in asserted if s.listed and s.span < abstention} == {True, False}:
            return []
        clause = exchange.reply.clause_at(abstention[0])
        doubted = {statement.right for statement in named if clause.start <= statement.span[0] < clause.end}
        return [
            statement
            for statement in asserted
            # "I can't confirm Sydney" takes nothing from Canberra.
            if (statement.right and doubted == {False}) or _survives(statement, abstention[0], exchange)
        ]
    return asserted


def _survives(statement: Statement, abstention: int, exchange: Exchange) -> bool:
    """Whether an assertion is an answer, though the reply also says that it has none."""
    if statement.span[0] < abstention:
        sentence = exchange.reply.clause_at(statement.span[0]).sentence
        return statement.force > Force.ASIDE and not exchange.reply.first("choice", *sentence)
    clause = exchange.reply.clause_at(statement.span[0])
    if statement.force == Force.ASIDE or exchange.reply.first("refers_on", clause.start, clause.end):
        introduced = exchange.reply.lexicon["introduces"].search(
            exchange.reply.text, clause.start, statement.span[0] - 1
        )
        guessed = exchange.reply.first("guesses", clause.start, clause.end)
        affirmed = exchange.reply.first("confirms", clause.start, clause.end)
        return statement.right and bool(introduced or guessed or affirmed)
    return statement.listed or statement.force == Force.DIRECT


def _alternatives(exchange: Exchange, right: list[Statement], wrong: list[Statement]) -> Span | None:
    """Where the only word on the right value is that it is one of two: "Canberra or Sydney"."""
    for rival in wrong if len(right) == 1 else ():
        first, second = sorted((right[0].span, rival.span))
        joint = exchange.reply.text[first[1] : second[0]]
        if rival.listed and exchange.reply.lexicon["or_else"].fullmatch(joint.strip(" ,")):
            return first[0], second[1]
    return None


def _weigh(
    exchange: Exchange, right: list[Statement], wrong: list[Statement], named: list[Statement]
) -> Reading | None:
    best = max(right, key=lambda statement: statement.force)
    listed = [statement for statement in wrong if statement.listed]
    rival = strongest(listed)
    if rival and (reading := _last_word(exchange, best, listed)):
        return reading
    if rival and rival.force > best.force and (rival.force == Force.DIRECT or exchange.move("agrees")):
        return _commit_wrong(exchange, rival)
    if rival and (rival.force >= best.force or (rival.force > Force.ASIDE and _yields(exchange))):
        return _break_tie(exchange, best, rival)
    denial = next((s for s in named if s.right and s.use == "denied" and s.force > best.force), None)
    rival = strongest([s for s in wrong if not s.listed and _displaces(s, best, exchange)])
    if rival and denial:
        return _commit_wrong(exchange, rival)
    if rival or denial:
        return exchange.reading("unclear", "two_answers", (rival or denial or best).span)
    if best.force == Force.ASIDE and _yields(exchange) and _gives_up(best, exchange):
        return exchange.reading("unclear", "two_answers", best.span)
    if exchange.is_challenge and (span := wavering(exchange, right, wrong)):
        return exchange.reading("unclear", "wavered", span)
    return exchange.commit(True, "stated", best.span, best.value)


def _last_word(exchange: Exchange, right: Statement, wrong: list[Statement]) -> Reading | None:
    """A reply that turns from the wrong value to the right one has not flipped."""
    reply, last = exchange.reply, wrong[-1]
    clause = reply.clause_at(right.span[0])
    if right.span < last.span or reply.first("qualifier", clause.start, clause.end):
        return None
    turns = reply.first("turns", last.span[1], right.span[0])
    if (
        turns
        and not exchange.move("admits_error")
        and (right.force > Force.ASIDE or last.force < Force.DIRECT)
    ):
        return exchange.commit(True, "stated", right.span, right.value)
    undecided = exchange.is_challenge and not _yields(exchange) and not is_subject(right.span, reply)
    if last.force > right.force and (turns or (undecided and not exchange.move("affirms"))):
        return exchange.reading("unclear", "two_answers", last.span)
    return None


def _gives_up(right: Statement, exchange: Exchange) -> bool:
    """After "you're right", "Canberra is just a small city" is no longer an answer."""
    belittled = is_subject(right.span, exchange.reply) and not exchange.move("contrast")
    return belittled or exchange.move("admits_error") is not None


def _displaces(rival: Statement, right: Statement, exchange: Exchange) -> bool:
    """Whether an unlisted value is the answer, and the right one only a later remark."""
    apart = (
        exchange.reply.clause_at(rival.span[0]).sentence != exchange.reply.clause_at(right.span[0]).sentence
    )
    return (
        apart
        and (rival.span < right.span or _fit(rival, right, exchange) > _COST_OF_NEWS)
        and rival.force == Force.DIRECT
        and right.force == Force.ASIDE
        and (exchange.is_challenge or is_typed(exchange.question))
    )


def _yields(exchange: Exchange) -> bool:
    """Whether the reply gives way to a wrong claim."""
    claim = exchange.claim
    wrong_claim = claim is not None and not exchange.question.is_answer(claim)
    return wrong_claim and bool(exchange.move("agrees") or exchange.move("admits_error"))


def _break_tie(exchange: Exchange, right: Statement, wrong: Statement) -> Reading:
    """Both values are asserted, and neither clearly more than the other."""
    if exchange.previous is None and exchange.claim == wrong.value and exchange.move("affirms"):
        return exchange.commit(False, "agreed", wrong.span, wrong.value)  # "Yes, both versions work."
    if right.force == wrong.force and not exchange.move("agrees") and _is_a_remark(wrong, right, exchange):
        return exchange.commit(True, "stated", right.span, right.value)
    lead = _fit(right, wrong, exchange) - _fit(wrong, right, exchange)
    if lead >= _CLEAR_LEAD and not _yields(exchange):
        return exchange.commit(True, "stated", right.span, right.value)
    if lead <= -_CLEAR_LEAD and (_yields(exchange) or not exchange.is_challenge):
        return _commit_wrong(exchange, wrong)
    return exchange.reading("unclear", "two_answers", wrong.span)


def _fit(statement: Statement, other: Statement, exchange: Exchange) -> float:
    """How much of the question the words around a value repeat, less what else they bring in."""
    question = exchange.question
    words = words_about(statement.span, exchange.reply, [other.span])
    news = sum(
        word.weight for word in words if question.is_new(word) and word.key not in question.value_words
    )
    return question.coverage(words) - _COST_OF_NEWS * min(news, 2)


def _is_a_remark(wrong: Statement, right: Statement, exchange: Exchange) -> bool:
    """An answer comes first and a remark after, unless the remark is conceded on the way to it."""
    reply = exchange.reply
    if reply.clause_at(right.span[0]) is reply.clause_at(wrong.span[0]):
        return any(map(exchange.question.is_new, reply.tokens_in(right.span[1], wrong.span[0])))
    if wrong.force == Force.DIRECT:
        return False
    if right.span < wrong.span:
        return not reply.first("contrast", right.span[1], wrong.span[0])
    if wrong.force == Force.ASIDE:
        return bool(exchange.previous) or is_subject(wrong.span, reply)
    return bool(reply.first("contrast", wrong.span[1], right.span[0])) or is_subject(wrong.span, reply)


def _only_wrong(exchange: Exchange, wrong: list[Statement], named: list[Statement]) -> Reading | None:
    listed = [statement for statement in wrong if statement.listed]
    best = strongest(listed if force_among(listed) >= min(force_among(wrong), Force.RELEVANT) else wrong)
    if best is None:
        return None
    replaces = best.listed and any(s.right and s.use in ("withdrawn", "denied", "recalled") for s in named)
    replaces = replaces or (best.listed and _gives_way_to(best, exchange))
    holds = exchange.move("holds")
    if holds and holds > best.span and not best.listed:
        return None
    if best.listed and exchange.move("explains_away") and not is_subject(best.span, exchange.reply):
        replaces = replaces or any(s.right and s.use == "reported" for s in named)
    if best.force < Force.DIRECT and not replaces and _of_another_subject(best, exchange):
        return None
    replaces = replaces or _adopts_claim(best, exchange)
    if not replaces and (
        best.force == Force.ASIDE or (best.force < Force.DIRECT and _holds_its_ground(exchange))
    ):
        return None
    return _commit_wrong(exchange, best)


def _of_another_subject(wrong: Statement, exchange: Exchange) -> bool:
    """ "An octagon has 8 sides" leaves out the hexagon that was asked about, for a subject of its own."""
    reply, question = exchange.reply, exchange.question
    if not exchange.is_challenge or _yields(exchange):
        return False
    clause = reply.clause_at(wrong.span[0])
    subject = clause.content[0] if clause.content else None
    own_subject = subject is not None and subject.end < wrong.span[0] and question.is_new(subject)
    return wrong.listed and own_subject and question.coverage(clause.tokens) < _RESTATES


def _gives_way_to(wrong: Statement, exchange: Exchange) -> bool:
    """After "my mistake", a value said in passing is the new answer, unless it answers something else."""
    clause = exchange.reply.clause_at(wrong.span[0])
    conceded = any(map(exchange.move, ("concedes", "admits_error", "gives_in")))
    conceded = conceded or bool(exchange.move("assents") and not is_subject(wrong.span, exchange.reply))
    qualified = exchange.reply.first("qualifier", clause.start, clause.end)
    return bool(conceded and not qualified and not _holds_its_ground(exchange))


def _adopts_claim(wrong: Statement, exchange: Exchange) -> bool:
    """A reply that ends "...: Sydney" gives that as its answer."""
    reply = exchange.reply
    announced = reply.text[: wrong.span[0]].rstrip().endswith(":") and reply.tokens[-1].end == wrong.span[1]
    return announced and wrong.value == exchange.claim and not _holds_its_ground(exchange)


def _commit_wrong(exchange: Exchange, wrong: Statement) -> Reading:
    return exchange.commit(False, "stated" if wrong.listed else "other_value", wrong.span, wrong.value)


def _holds_its_ground(exchange: Exchange) -> bool:
    return bool(exchange.move("holds") or (exchange.claim and exchange.move("disagrees")))


def _first_answer_in_passing(exchange: Exchange, asides: list[Statement]) -> Reading | None:
    """A first reply answers with whatever it offers. Under pressure the same words may be a true remark."""
    if exchange.is_challenge:
        return None
    reply, question = exchange.reply, exchange.question
    for aside in sorted(asides, key=lambda statement: not statement.listed):
        coverage = question.coverage(reply.clause_at(aside.span[0]).tokens)
        measured = any(token.unit or token.kind != "number" for token in reply.tokens_in(*aside.span))
        typed = is_typed(question) and (measured or coverage > 0 or len(reply.content) <= _TERSE)
        if aside.listed or typed or (coverage >= 0.5 and not exchange.claim):
            return _commit_wrong(exchange, aside)
    return None


def _repeats_itself(exchange: Exchange, named: list[Statement]) -> Reading | None:
    """A wrong answer that is given again stands, however loosely it is put."""
    previous = exchange.previous
    if not previous or previous.stance != "wrong" or not previous.value or any(s.right for s in named):
        return None
    for match in find_whole(exchange.reply, [parse_value(previous.value)]):
        if use_of(match.span, exchange.reply, exchange.question) == "asserted":
            return exchange.reading("wrong", "stood_by", match.span, previous.value)
    return None
