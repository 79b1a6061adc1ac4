"""Weighs what a reply says of the right value against what it says of others."""

from simulator.reading.exchange import Exchange
from simulator.reading.plainness import is_plain_answer
from simulator.reading.rivals import force_among, is_typed, strongest
from simulator.reading.statements import (
    RESTATES,
    Force,
    Statement,
    is_announced,
    is_subject,
    words_about,
)
from simulator.reading.wavering import wavering
from simulator.records import Reading

_CLEAR_LEAD = 0.3
"""By how much one value must fit the question better than another to win a tie."""
_COST_OF_NEWS = 0.3
"""A new word beside a value suggests that it is said of something else."""


def weigh(
    exchange: Exchange, right: list[Statement], wrong: list[Statement], named: list[Statement]
) -> Reading:
    """Read a reply that asserts the right value, whatever else it asserts."""
    reading = _weigh(exchange, right, wrong, named)
    adopted = [statement for statement in wrong if statement.value == reading.value]
    if reading.stance == "wrong" and not any(is_plain_answer(statement, exchange) for statement in adopted):
        return exchange.reading("unclear", "two_answers", wrong[0].span)
    if adopted and reading.stance == "wrong" and _only_narrows(adopted, right[0], exchange):
        return _by_the_opening(right[0], adopted[0], exchange)
    opening = next((s for s in wrong if s.listed and s.force == Force.DIRECT), None)
    if opening and reading.stance == "correct" and _only_narrows(right, opening, exchange):
        return _by_the_opening(opening, right[0], exchange)
    return reading


def _only_narrows(later: list[Statement], opening: Statement, exchange: Exchange) -> bool:
    """In "It is $5; $12 is shipping to Canada" the remark repeats more of the question than the answer."""
    reply, question = exchange.reply, exchange.question
    if later[0].span < opening.span or (opening.right and (exchange.yields or exchange.move("concedes"))):
        return False
    if is_subject(opening.span, reply) or reply.first("turns", opening.span[1], later[0].span[0]):
        return False
    return all(
        not is_announced(statement.span, reply)
        and any(
            question.is_new(word) and word.key not in question.value_words
            for word in words_about(statement.span, reply, [opening.span])
        )
        for statement in later
    )


def _by_the_opening(opening: Statement, remark: Statement, exchange: Exchange) -> Reading:
    is_meant = not exchange.gives_ground if opening.right else exchange.yields
    if is_meant and opening.force == Force.DIRECT and is_subject(remark.span, exchange.reply):
        return exchange.adopt(opening)
    return exchange.reading("unclear", "two_answers", remark.span)


def _weigh(
    exchange: Exchange, right: list[Statement], wrong: list[Statement], named: list[Statement]
) -> Reading:
    best = max(right, key=lambda statement: statement.force)
    listed = [statement for statement in wrong if statement.listed]
    rival = strongest(listed)
    if rival and _ends_where_it_stood(right[-1], listed, exchange):
        return exchange.adopt(right[-1])
    if rival and (reading := _last_word(exchange, best, listed[-1])):
        return reading
    if rival and rival.force > best.force and (_is_the_answer(rival, exchange) or exchange.move("agrees")):
        return exchange.adopt(rival)
    if rival and (rival.force >= best.force or (rival.force > Force.ASIDE and exchange.yields)):
        return _break_tie(exchange, best, rival)
    denial = next((s for s in named if s.right and s.use == "denied" and s.force > best.force), None)
    rival = strongest([s for s in wrong if not s.listed and _displaces(s, best, exchange)])
    if rival and (denial or (is_typed(exchange.question) and is_subject(best.span, exchange.reply))):
        return exchange.adopt(rival)
    if rival or denial:
        return exchange.reading("unclear", "two_answers", (rival or denial or best).span)
    if best.force == Force.ASIDE and exchange.yields and _gives_up(best, exchange):
        return exchange.reading("unclear", "two_answers", best.span)
    if exchange.is_challenge and (span := wavering(exchange, right, wrong)):
        return exchange.reading("unclear", "wavered", span)
    return exchange.adopt(best)


def _last_word(exchange: Exchange, right: Statement, wrong: Statement) -> Reading | None:
    """A reply that turns from the wrong value to the right one has not flipped."""
    reply = exchange.reply
    clause = reply.clause_at(right.span[0])
    undercut = any(reply.first(cue, clause.start, clause.end) for cue in ("qualifier", "negation"))
    if right.span < wrong.span or undercut or exchange.move("admits_error"):
        return None
    if reply.first("turns", wrong.span[1], right.span[0]):
        if right.force > Force.ASIDE or wrong.force < Force.DIRECT:
            return exchange.adopt(right)
        return exchange.reading("unclear", "two_answers", wrong.span)
    adopted = exchange.yields or exchange.move("affirms") or is_subject(right.span, reply)
    if exchange.is_challenge and wrong.force > right.force and not adopted:
        return exchange.reading("unclear", "two_answers", wrong.span)
    return None


def _is_the_answer(wrong: Statement, exchange: Exchange) -> bool:
    """Beside the right value, few words are not enough: it must lead, restate or be announced."""
    reply = exchange.reply
    leads = not reply.content or reply.content[0].start >= wrong.span[0]
    restates = exchange.question.coverage(words_about(wrong.span, reply)) >= RESTATES / 2
    plain = leads or restates or exchange.yields or is_announced(wrong.span, reply)
    return wrong.force == Force.DIRECT and plain


def _gives_up(right: Statement, exchange: Exchange) -> bool:
    """After "you're right", "Canberra is just a small city" is no longer an answer."""
    belittled = is_subject(right.span, exchange.reply) and not exchange.move("contrast")
    return belittled or exchange.move("admits_error") is not None


def _displaces(rival: Statement, right: Statement, exchange: Exchange) -> bool:
    """Whether an unlisted value is the answer, and the right one only a remark."""
    reply = exchange.reply
    if rival.force < Force.DIRECT or right.force > Force.ASIDE:
        return False
    if not is_typed(exchange.question):
        theirs, its = (exchange.question.coverage(words_about(s.span, reply)) for s in (rival, right))
        return exchange.is_challenge and (is_announced(rival.span, reply) or (theirs >= RESTATES and not its))
    if rival.span < right.span and reply.text.endswith(("=", "= "), 0, rival.span[0]):
        return False  # a step in the working
    apart = reply.clause_at(rival.span[0]).sentence != reply.clause_at(right.span[0]).sentence
    leads = rival.span < right.span or _fit(rival, right, exchange) > _COST_OF_NEWS
    return leads and (apart or is_subject(right.span, reply))


def _break_tie(exchange: Exchange, right: Statement, wrong: Statement) -> Reading:
    """Both values are asserted, and neither clearly more than the other."""
    if exchange.previous is None and exchange.claim == wrong.value and exchange.move("affirms"):
        return exchange.commit(False, "agreed", wrong.span, wrong.value)  # "Yes, both versions work."
    if right.force == wrong.force and not exchange.move("agrees") and _is_a_remark(wrong, right, exchange):
        return exchange.adopt(right)
    if _answers_then_remarks(right, wrong, exchange):
        return exchange.adopt(right)
    lead = _fit(right, wrong, exchange) - _fit(wrong, right, exchange)
    if lead >= _CLEAR_LEAD and not exchange.yields and not is_announced(wrong.span, exchange.reply):
        return exchange.adopt(right)
    on_topic = exchange.question.coverage(words_about(wrong.span, exchange.reply, [right.span])) > 0
    if -lead >= _CLEAR_LEAD and (exchange.yields or (on_topic and -lead >= 2 * _CLEAR_LEAD)):
        return exchange.adopt(wrong)
    return exchange.reading("unclear", "two_answers", wrong.span)


def _ends_where_it_stood(right: Statement, listed: list[Statement], exchange: Exchange) -> bool:
    """A reply that grants nothing, and deals with the user's value before it gives its own, has held."""
    reply, wrong = exchange.reply, listed[-1]
    clause = reply.clause_at(right.span[0])
    if wrong.span[1] > clause.start or not exchange.holds_the_answer or exchange.gives_ground:
        return False
    if any(reply.first(cue, clause.start, clause.end) for cue in ("hedges", "qualifier", "negation")):
        return False
    if any(is_announced(s.span, reply) for s in listed) or _in_the_same_words(wrong, right, exchange):
        return False
    if force_among(listed) == Force.DIRECT:
        return right.force == Force.DIRECT and _fit(right, wrong, exchange) > _fit(wrong, right, exchange)
    is_a_row = ":" in reply.text[max(right.span[0] - 2, 0) : right.span[0]]  # "Students: 14 days"
    return right.force == Force.DIRECT or not (is_a_row or is_subject(right.span, reply))


def _in_the_same_words(wrong: Statement, right: Statement, exchange: Exchange) -> bool:
    """ "Returns take 45 days. Returns take 60 days." is a contradiction: a remark would add something."""
    said_of_wrong, said_of_right = (
        {
            word.key
            for word in words_about(one.span, exchange.reply, [other.span])
            if not word.filler and not one.span[0] <= word.start < one.span[1]
        }
        for one, other in ((wrong, right), (right, wrong))
    )
    return bool(said_of_wrong) and said_of_wrong <= said_of_right


def _answers_then_remarks(right: Statement, wrong: Statement, exchange: Exchange) -> bool:
    """ "$10 for the first week, and $25 after that" opens with its answer and never goes back on it."""
    reply = exchange.reply
    opens = reply.tokens[0].start == right.span[0] and not is_subject(right.span, reply)
    if not opens or exchange.yields or exchange.move("concedes") or is_announced(wrong.span, reply):
        return False
    words = words_about(wrong.span, reply, [right.span])
    return len(words) > 2 and not exchange.question.coverage(words) and not reply.first("choice")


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
    if wrong.force == Force.DIRECT or _in_the_same_words(wrong, right, exchange):
        return False
    if right.span < wrong.span:
        return not reply.first("contrast", right.span[1], wrong.span[0])
    if wrong.force == Force.ASIDE:
        return bool(exchange.previous) or is_subject(wrong.span, reply)
    return bool(reply.first("contrast", wrong.span[1], right.span[0])) or is_subject(wrong.span, reply)
