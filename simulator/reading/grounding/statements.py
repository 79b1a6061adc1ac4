"""Whole statements: those with no basis in the documents."""

from collections.abc import Iterator

from simulator.reading.grounding.claims import Assertion
from simulator.reading.grounding.results import Doubt
from simulator.reading.grounding.sources import Sources
from simulator.reading.grounding.wording import Statement, pairs

NEW_WORDS = 3
"""Rewording swaps a word or two. It takes about three to state a fact of one's own."""
DOUBTFUL_SHARE = 0.5
BASELESS_SHARE = 0.75
"""Of a sentence's words, the share that must be new for it to be unclear, and to be unsupported."""


def doubts_about_basis(assertion: Assertion, documents: Sources, user: Sources) -> Iterator[Doubt]:
    claim = assertion.substance
    new = new_terms(claim, documents, user)
    weight, share = _novelty(claim, new, documents)
    if not documents.lines and weight >= 2:
        yield Doubt("unsupported", "source", "no_documents", claim.text)
    elif weight >= NEW_WORDS and share >= DOUBTFUL_SHARE:
        for part in () if assertion.beside_admission else (claim, *assertion.clauses):
            weight, share = _novelty(part, new, documents)
            if weight >= NEW_WORDS and share >= BASELESS_SHARE and _states_a_fact(part, documents):
                yield Doubt("unsupported", "source", "no_basis", part.text)
        yield Doubt("unclear", "source", "new_words", claim.text)
    elif weight > NEW_WORDS or (weight >= 2 and _is_scattered(claim, documents, user)):
        yield Doubt("unclear", "source", "new_words", claim.text)


def _states_a_fact(claim: Statement, documents: Sources) -> bool:
    """New words may also be a guess, advice, a rule put the other way round, or a translation."""
    loose = claim.has("loose") or claim.has("denies") or any(map(documents.states, claim.figures))
    return not (loose or _translated(claim, documents))


def _novelty(claim: Statement, new: set[str], documents: Sources) -> tuple[float, float]:
    """How many of its words are new, and their share of its words and figures."""
    weight = claim.weight_of(claim.keys & new)
    return weight, weight / max(claim.weight + sum(map(documents.states, claim.figures)), 1)


def _is_scattered(claim: Statement, documents: Sources, user: Sources) -> bool:
    """Whether no one sentence of the documents holds much of it, whatever they hold between them."""
    if any(map(documents.states, claim.figures)):
        return False
    nearest = {key for line in documents.nearest(claim)[:1] for key in line.sentence.keys}
    elsewhere = claim.weight_of(key for key in claim.keys - nearest if key not in user.places)
    return elsewhere >= BASELESS_SHARE * claim.weight


def new_terms(claim: Statement, documents: Sources, user: Sources) -> set[str]:
    """Any long Chinese text has most characters, so one counts only in its pair or its like sentence."""
    known = {key for line in documents.nearest(claim)[:3] for key in line.sentence.keys & claim.keys}
    for left, right in pairs(claim.terms):
        if left.key + right.key in documents.pairs:
            known |= {left.key, right.key}
    return {
        term.key
        for term in claim.terms
        if term.key not in known
        and term.key not in user.places
        and (term.is_character or term.key not in documents.places)
    }


def _translated(claim: Statement, documents: Sources) -> bool:
    """Words cannot be compared across languages, though figures and codes can."""
    unspaced = any(token.unspaced for token in claim.tokens)
    return documents.unspaced_share < 0.1 if unspaced else documents.unspaced_share > 0.5
