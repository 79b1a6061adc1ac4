"""A figure that the documents do give, but for something else."""

from itertools import dropwhile, takewhile

from simulator.reading.grounding.results import Doubt
from simulator.reading.grounding.sources import Line, Sources
from simulator.reading.grounding.sums import dimension
from simulator.reading.grounding.wording import Statement
from simulator.reading.tokens import Token


def misplaced(figure: Token, clause: Statement, documents: Sources) -> Doubt | None:
    """Of two parallel statements, the claim has the subject of one and the figure of the other."""
    if figure.kind != "number" or len(clause.figures) > 1 or clause.has("denies") or clause.has("qualifies"):
        return None
    holders = documents.holders(figure)
    for line in documents.nearest(clause)[:3]:
        others = [other for other in line.clause.figures if dimension(other) == dimension(figure)]
        rival = len(others) == 1 and line not in holders
        if rival and all(_swaps(*_compared(line, holder), clause, figure) for holder in holders):
            words = clause.wording.quote((figure.start, figure.end))
            return Doubt("contradicted", "relation", "figure_of_another", words, line.clause.text)
    return None


def _compared(rival: Line, holder: Line) -> tuple[Statement, Statement]:
    """A clause such as "and includes 5 GB" takes its subject from its sentence."""
    if rival.sentence is holder.sentence or _subject(rival.clause, holder.clause):
        return rival.clause, holder.clause
    return rival.sentence, holder.sentence


def _swaps(rival: Statement, holder: Statement, claim: Statement, figure: Token) -> bool:
    own, theirs = _subject(holder, rival), _subject(rival, holder)
    if own is None or theirs is None:
        return False
    leading = {term.key for term in claim.terms if term.start < figure.start}
    wanted = {term.key for term in rival.wording.terms_of(theirs)} - holder.keys
    words = {token.key for token in own} - {token.key for token in rival.tokens}
    named = {term.key for term in holder.wording.terms_of(own)} - rival.keys
    return bool(wanted) and wanted <= leading and not (named & claim.keys or words & claim.words.keys())


def _subject(statement: Statement, other: Statement) -> list[Token] | None:
    """The words in which two statements first differ: "sale", in "sale items". None if they never meet."""
    shared = other.words
    ahead = [token for token in statement.words.values() if token.start < statement.figures[0].start]
    if not any(token.key in shared for token in ahead):
        return None
    opens_alike = ahead[0].key == next(iter(shared))
    rest = dropwhile(lambda token: opens_alike and token.key in shared, ahead)
    return list(takewhile(lambda token: token.key not in shared, rest))
