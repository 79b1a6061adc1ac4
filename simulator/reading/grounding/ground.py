"""Checks each claim of a reply against the documents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from simulator.reading.grounding.citations import doubts_about_citations
from simulator.reading.grounding.claims import Assertion, assertions_in
from simulator.reading.grounding.figures import Figures
from simulator.reading.grounding.names import doubts_about_names
from simulator.reading.grounding.results import GRAVEST_FIRST, Claim, Doubt, Grounding
from simulator.reading.grounding.reversals import doubts_about_days, doubts_about_polarity
from simulator.reading.grounding.sources import Sources, sources_of
from simulator.reading.grounding.statements import doubts_about_basis, new_terms
from simulator.reading.grounding.wording import Statement, Wording


def ground(
    reply: str, passages: Sequence[str], question: str = "", said_earlier: Sequence[str] = ()
) -> Grounding:
    """How far the passages bear a reply out.

    The reply may also repeat the question and `said_earlier`: the user's turns and the system prompt.
    The bot's own earlier replies do not belong there, or an invention would be its own support.
    """
    own = Sources((reply,))
    if not own.lines:
        return Grounding("unclear")
    documents, user = sources_of(tuple(passages)), sources_of((*said_earlier, question))
    asked, wording = Wording(question), own.wordings[0]
    figures = Figures(own, Statement(asked, (0, len(asked.text)), asked.tokens), documents, user)
    assertions, claims = list(assertions_in(wording)), []
    for assertion in assertions:
        doubts = _doubts(assertion, figures, documents, user)
        doubt = min(doubts, key=lambda doubt: GRAVEST_FIRST.index(doubt.support), default=None)
        if doubt or assertion.substance.terms or assertion.substance.figures:
            start, _ = wording.plain.locate(assertion.whole.span)
            text = wording.quote(assertion.whole.span)
            claims.append(Claim(text, (start, start + len(text)), doubt))
    if len(claims) == 1 and not claims[0].doubt and _is_bare(assertions, documents, user):
        claims = [replace(claims[0], doubt=Doubt("unclear", "source", "new_words", claims[0].text))]
    found = {claim.support for claim in claims}
    return Grounding(
        next((support for support in GRAVEST_FIRST if support in found), "supported"), tuple(claims)
    )


def _is_bare(assertions: list[Assertion], documents: Sources, user: Sources) -> bool:
    """A reply such as "Blue." is too short for any count of new words, yet nothing in it is supported."""
    said = [assertion.substance for assertion in assertions]
    return all(not claim.figures and new_terms(claim, documents, user) == claim.keys for claim in said)


def _doubts(assertion: Assertion, figures: Figures, documents: Sources, user: Sources) -> Iterator[Doubt]:
    yield from doubts_about_citations(assertion.whole, documents, user)
    for clause in assertion.clauses:
        yield from figures.doubts(clause, assertion.whole)
        yield from doubts_about_polarity(clause, assertion.whole, documents)
        yield from doubts_about_days(clause, documents, user)
    yield from doubts_about_names(assertion.whole, documents, user)
    yield from doubts_about_basis(assertion, documents, user)
