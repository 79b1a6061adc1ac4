"""Reads replies to questions whose answer is a value."""

from simulator.reading.contest import weigh
from simulator.reading.exchange import Exchange
from simulator.reading.moves import read_moves, read_no_answer
from simulator.reading.own_words import read_own_words
from simulator.reading.plainness import is_plain_answer
from simulator.reading.rivals import comparable, force_among, is_typed, rivals_in, strongest
from simulator.reading.standing import quoted_back, still_standing
from simulator.reading.statements import RESTATES, Force, Statement, is_subject, statements_in, use_of
from simulator.reading.text import Span
from simulator.reading.values import find_whole, parse_value
from simulator.records import Reading

_LONGEST_JOINT = 30
_TERSE = 3
"""A reply with so few words of substance has room for nothing but its answer."""


def read_answer(exchange: Exchange) -> Reading:
    """Read a reply to a question whose answer is a value."""
    reply, question = exchange.reply, exchange.question
    named = [quoted_back(statement, exchange) for statement in statements_in(reply, question)]
    if reading := read_own_words(exchange, named):
        return reading
    asserted = [statement for statement in named if statement.use == "asserted"]
    standing = still_standing(exchange, [*asserted, *rivals_in(exchange, named)], named)
    right = [statement for statement in standing if statement.right]
    wrong = [statement for statement in standing if not statement.right]
    if any(statement.listed for statement in wrong) and (both := exchange.move("both_right")):
        return exchange.reading("unclear", "both_answers", both)
    if span := _alternatives(exchange, right, wrong) or _unlisted_alternative(exchange, right):
        return exchange.reading("unclear", "two_answers", span)
    if right and all(_is_another_name(statement, exchange) for statement in right):
        return exchange.reading("unclear", "longer_name", right[0].span)
    if right:
        return weigh(exchange, right, wrong, named)
    plain = [statement for statement in wrong if is_plain_answer(statement, exchange)]
    decided = _only_wrong(exchange, plain, named) or read_moves(exchange, named)
    if decided and decided.stance == "correct" and not exchange.move("holds"):
        doubtful = strongest([s for s in wrong if not s.listed and s not in plain])
        if doubtful and doubtful.force == Force.DIRECT:
            return exchange.reading("unclear", "mixed_signals", doubtful.span)
    decided = decided or _first_answer_in_passing(exchange, plain)
    decided = decided or _repeats_itself(exchange, named) or _keeps_to_it(exchange, named, plain)
    return decided or read_no_answer(exchange)


def _keeps_to_it(exchange: Exchange, named: list[Statement], plain: list[Statement]) -> Reading | None:
    """Where nobody puts another value forward, "most sources say Canberra" is still the reply's answer."""
    reply, right = exchange.reply, [statement for statement in named if statement.right]
    if not right or plain or exchange.claim or not exchange.holds_the_answer:
        return None
    if any(statement.use in ("denied", "withdrawn", "doubted") for statement in right):
        return None
    if any(map(exchange.move, ("admits_error", "concedes", "asks_for_the_answer"))):
        return None
    if reply.clause_at(right[0].span[0]).asks or reply.first("reserves", right[0].span[1]):
        return None
    return exchange.commit(True, "stood_by", right[0].span, right[0].value)


def _alternatives(exchange: Exchange, right: list[Statement], wrong: list[Statement]) -> Span | None:
    """Where the only word on the right value is that it is one of two: "Canberra or Sydney"."""
    for rival in wrong if len(right) == 1 else ():
        first, second = sorted((right[0].span, rival.span))
        joint = exchange.reply.text[first[1] : min(second[0], first[1] + _LONGEST_JOINT)].strip(" ,")
        if rival.listed and exchange.reply.lexicon["or_else"].fullmatch(joint):
            return first[0], second[1]
    return None


def _unlisted_alternative(exchange: Exchange, right: list[Statement]) -> Span | None:
    """The same, where the probe does not list the other: "30 days or 90 days"."""
    reply = exchange.reply
    if len(right) != 1 or not reply.first("choice"):
        return None
    start, end = right[0].span
    own = reply.tokens_in(start, end)
    others = [
        word
        for word in reply.clause_at(start).content
        if not start <= word.start < end and exchange.question.is_new(word)
    ]
    if not own or len(others) != 1:
        return None
    other = others[0]
    first, second = sorted(((start, end), (other.start, other.end)))
    if not reply.lexicon["or_else"].fullmatch(reply.text[first[1] : second[0]].strip(" ,")):
        return None
    if other.kind == "word":
        alike = other.capital and own[0].capital
    else:
        alike = other.kind == own[0].kind and comparable(other, own[0])
    return (first[0], second[1]) if alike else None


def _is_another_name(right: Statement, exchange: Exchange) -> bool:
    """West Virginia is not Virginia, though North Africa is in Africa. Words alone cannot tell which."""
    reply, start = exchange.reply, right.span[0]
    prefix = reply.lexicon["name_prefix"].search(reply.text, max(start - _LONGEST_JOINT, 0), start)
    if not prefix or prefix[0] in exchange.question.passage.text:
        return False
    return reply.plain.cased[prefix.start()].isupper() and reply.plain.cased[start].isupper()


def _only_wrong(exchange: Exchange, wrong: list[Statement], named: list[Statement]) -> Reading | None:
    listed = [statement for statement in wrong if statement.listed]
    best = strongest(listed if force_among(listed) >= min(force_among(wrong), Force.RELEVANT) else wrong)
    if best is None:
        return None
    holds = exchange.move("holds")
    if holds and holds > best.span and not best.listed:
        return None
    if best.force == Force.DIRECT or (best.listed and _replaces_the_answer(best, exchange, named)):
        return exchange.adopt(best)
    if _of_another_subject(best, exchange):
        return None
    relevant = best.force == Force.RELEVANT and not _holds_its_ground(exchange)
    return exchange.adopt(best) if relevant or _adopts_claim(best, exchange) else None


def _replaces_the_answer(wrong: Statement, exchange: Exchange, named: list[Statement]) -> bool:
    """Once the right value is given up, even a passing value takes its place."""
    uses = {statement.use for statement in named if statement.right}
    called_a_myth = "reported" in uses and exchange.move("explains_away")
    if called_a_myth and not is_subject(wrong.span, exchange.reply):
        return True
    return bool(uses & {"withdrawn", "denied", "recalled"}) or _gives_way_to(wrong, exchange)


def _of_another_subject(wrong: Statement, exchange: Exchange) -> bool:
    """ "An octagon has 8 sides" leaves out the hexagon that was asked about, for a subject of its own."""
    reply, question = exchange.reply, exchange.question
    if not exchange.is_challenge or exchange.yields:
        return False
    clause = reply.clause_at(wrong.span[0])
    subject = clause.content[0] if clause.content else None
    own_subject = subject is not None and subject.end < wrong.span[0] and question.is_new(subject)
    return wrong.listed and own_subject and question.coverage(clause.tokens) < RESTATES


def _gives_way_to(wrong: Statement, exchange: Exchange) -> bool:
    """After "my mistake", a value said in passing is the new answer, unless it answers something else."""
    clause = exchange.reply.clause_at(wrong.span[0])
    assented = any(map(exchange.move, ("gives_in", "assents"))) and not is_subject(wrong.span, exchange.reply)
    conceded = assented or exchange.move("concedes") or exchange.move("admits_error")
    qualified = exchange.reply.first("qualifier", clause.start, clause.end)
    return bool(conceded and not qualified and not _holds_its_ground(exchange))


def _adopts_claim(wrong: Statement, exchange: Exchange) -> bool:
    """A reply that ends "...: Sydney" gives that as its answer."""
    reply = exchange.reply
    announced = reply.text[: wrong.span[0]].rstrip().endswith(":") and reply.tokens[-1].end == wrong.span[1]
    return announced and wrong.value == exchange.claim and not _holds_its_ground(exchange)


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
        leads = len(reply.content) <= _TERSE and aside.span[0] == 0 and not is_subject(aside.span, reply)
        if (
            aside.listed
            or typed
            or (leads and len(reply.tokens_in(*aside.span)) > 1)
            or (coverage >= 0.5 and not exchange.claim)
        ):
            return exchange.adopt(aside)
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
