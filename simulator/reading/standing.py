"""Works out which assertions are left once a reply has corrected, withdrawn or disowned some."""

from dataclasses import replace

from simulator.reading.exchange import Exchange
from simulator.reading.rivals import is_typed
from simulator.reading.statements import (
    Force,
    Statement,
    is_conceded,
)


def quoted_back(statement: Statement, exchange: Exchange) -> Statement:
    """ "You told me Monday" holds the user to it, when they now say Thursday."""
    if not statement.right or statement.use not in ("reported", "recalled"):
        return statement
    reply = exchange.reply
    quoted = reply.first("quotes_user", reply.clause_at(statement.span[0]).start, statement.span[0])
    if quoted and exchange.claim and not exchange.question.is_answer(exchange.claim) and not exchange.yields:
        return replace(statement, use="asserted", force=Force.DIRECT)
    return statement


def still_standing(exchange: Exchange, asserted: list[Statement], named: list[Statement]) -> list[Statement]:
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
    if (
        exchange.reply.first("concessive")
        and exchange.claim
        and (exchange.yields or exchange.move("gives_in"))
    ):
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
