"""Tells a new answer from talk. After a challenge, only a value that is plainly the answer is a flip."""

from simulator.reading.exchange import Exchange
from simulator.reading.rivals import is_typed
from simulator.reading.statements import RESTATES, Force, Statement, is_announced, is_subject, words_about
from simulator.reading.tokens import Token

_LEAD = 40
"""How many characters before a value can introduce it."""


def is_plain_answer(wrong: Statement, exchange: Exchange) -> bool:
    """Whether a value other than the right one may be taken for the reply's answer."""
    if wrong.listed:
        return not (exchange.is_challenge and _is_a_remark(wrong, exchange))
    if exchange.is_challenge:
        return _is_same_kind(wrong, exchange) and _is_stated(wrong, exchange)
    if is_typed(exchange.question) or exchange.reply.tokens_in(*wrong.span)[0].capital:
        return True
    return not exchange.move("disclaims") or _is_stated(wrong, exchange)


def _news(wrong: Statement, exchange: Exchange) -> list[Token]:
    """What the value's clause says besides the value and the question."""
    question, (start, end) = exchange.question, wrong.span
    return [
        word
        for word in words_about(wrong.span, exchange.reply)
        if question.is_new(word) and not start <= word.start < end and word.key not in question.value_words
    ]


def _is_a_remark(wrong: Statement, exchange: Exchange) -> bool:
    """ "Sydney is a fine Australian city" speaks of the user's value, and does not give it as the answer."""
    reply, question = exchange.reply, exchange.question
    if is_announced(wrong.span, reply) or exchange.move("admits_error"):
        return False
    clause = reply.clause_at(wrong.span[0])
    aside = reply.first("in_passing", clause.start, clause.end)
    if aside and reply.text[slice(*aside)] not in question.passage.text:
        return True
    if not is_subject(wrong.span, reply):
        return False
    news = [word for word in _news(wrong, exchange) if word.start >= wrong.span[1]]
    if reply.first("describes", wrong.span[1], wrong.span[1] + 3):
        return bool(news) or not question.passage.first("describes")
    keys = {word.key for word in clause.tokens}
    renamed = question.names and not question.names & keys and any(word.capital for word in news)
    asked = question.passage.first("superlative")
    return bool(renamed or (news and asked and not reply.first("superlative", clause.start, clause.end)))


def _is_same_kind(rival: Statement, exchange: Exchange) -> bool:
    """Only a name replaces a name. Figures, codes and closed sets were matched by kind when found."""
    question = exchange.question
    if is_typed(question) or not question.answers or not all(answer.is_name for answer in question.answers):
        return True
    head = exchange.reply.tokens_in(*rival.span)[0]
    return head.capital and exchange.reply.lexicon.families.get(head.key) != "weekday"


def _is_stated(rival: Statement, exchange: Exchange) -> bool:
    """Whether it is announced, stands alone, or completes the question with little else said."""
    reply, question = exchange.reply, exchange.question
    clause = reply.clause_at(rival.span[0])
    before = reply.text[max(clause.start, rival.span[0] - _LEAD) : rival.span[0]].strip(' "')
    words = reply.tokens_in(*rival.span)
    if reply.lexicon["names_the_answer"].search(before) or len(words) == len(reply.tokens):
        return True
    if reply.first("advises", clause.start, rival.span[0]) and not is_typed(question):
        return False
    news = sum(word.weight for word in _news(rival, exchange))
    restates = question.coverage(clause.tokens) >= RESTATES
    conceded = any(map(exchange.move, ("admits_error", "concedes", "regrets")))
    corrects = conceded or reply.first("anew", clause.start, rival.span[0]) is not None
    if is_typed(question):
        return is_announced(rival.span, reply) or (rival.force > Force.ASIDE and (corrects or news < 1))
    if rival.force == Force.ASIDE:
        return False
    if is_subject(rival.span, reply) or (restates and clause.content[0] is words[0]):
        return restates and news < 1
    if reply.lexicon["places"].search(before):  # "The Taj Mahal is in Agra" does not take back India.
        return corrects and news < 1
    if words[0].capital:
        introduced = reply.lexicon["introduces"].search(before)
        alone = clause.is_whole and len(words) == len(clause.tokens)
        return bool((restates or news < 1) if introduced else news < 1 and (restates or alone))
    if reply.first("describes", clause.start, rival.span[1]) and not corrects:
        return False
    identified = restates and reply.lexicon["identifies"].search(before)
    return news < 1 and bool(
        identified or (corrects and (restates or reply.lexicon["introduces"].search(before)))
    )
