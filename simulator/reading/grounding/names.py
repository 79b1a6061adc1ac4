"""Names, codes, addresses and citations, which are in the documents or are made up."""

import re
from collections.abc import Iterator

from simulator.reading.grounding.results import Doubt
from simulator.reading.grounding.sources import Sources, squeeze
from simulator.reading.grounding.vocabulary import root
from simulator.reading.grounding.wording import Statement, Wording
from simulator.reading.text import Span
from simulator.reading.tokens import Token

_SAME_STATEMENT = 0.6
"""So much of a claim must stand in one sentence of the documents for a name there to be its rival."""


def doubts_about_citations(claim: Statement, documents: Sources, user: Sources) -> Iterator[Doubt]:
    reply = claim.wording
    for span in reply.marks("citation", *claim.span):
        if not (_exists(reply, span, documents) or _exists(reply, span, user)):
            yield Doubt("unsupported", "source", "no_such_section", reply.quote(span))


def _exists(reply: Wording, span: Span, sources: Sources) -> bool:
    cited, place = reply.text[slice(*span)], _place(reply, span)
    if reply.vocabulary["by_position"].match(cited) and place.isdigit():
        return 0 < int(place) <= len(sources.wordings) or cited in sources.text
    named = (_place(wording, mark) for wording in sources.wordings for mark in wording.marks("citation"))
    if any(f"{other}.".startswith(f"{place}.") for other in named):
        return True
    # Plain text has lost the numbers of its headings, so they are looked for as they were written.
    return any(f"{number}.".startswith(f"{place}.") for number in sources.headings)


def _place(wording: Wording, span: Span) -> str:
    """The number or letter of a section, the same for "第五条" and "section 5"."""
    cited = wording.text[slice(*span)]
    if digits := re.search(r"\d+(?:\.\d+)*", cited):
        return digits[0]
    figures = (token.key for token in wording.tokens_in(*span) if token.kind != "word")
    return next(figures, cited[-1]).lstrip("#")


def doubts_about_names(claim: Statement, documents: Sources, user: Sources) -> Iterator[Doubt]:
    reply = claim.wording
    for cue in ("identifier", "name"):
        for span in reply.marks(cue, *claim.span):
            written = reply.text[slice(*span)]
            if not (documents.spells(written) or user.spells(written)):
                yield _invented(claim, span, documents, cue)
    if documents.unspaced_share < 0.5 or any(token.unspaced for token in claim.tokens):
        for token in _capitalised(claim):
            key = root(token.key, reply.vocabulary)
            if not any(key in known.roots or key in known.initials for known in (documents, user)):
                yield _invented(claim, (token.start, token.end), documents, "capital")


def _capitalised(claim: Statement) -> Iterator[Token]:
    """Words whose capital is not owed to their place in a sentence, a label or a heading."""
    reply = claim.wording
    words = [token for token in claim.tokens if token.kind == "word" and not token.filler]
    if all(token.capital for token in words) and not any(token.filler for token in claim.tokens):
        return
    labels = reply.marks("label_end", *claim.span)
    label = [token for token in words if labels and token.start < labels[0][0]]
    skipped = len(label) if all(token.capital for token in label) else 0
    topical = {term.start for term in claim.terms if not term.key.startswith("=")}
    for token in words[skipped:]:
        before = reply.text[max(claim.span[0], token.start - 3) : token.start].strip()
        opens = not before or before[-1] in ':"(-.)|'
        common = reply.vocabulary["no_name"].fullmatch(reply.text[token.start : token.end])
        weekday = reply.lexicon.families.get(token.key) == "weekday"
        if token.capital and token.start in topical and not (opens or common or weekday):
            yield token


def _invented(claim: Statement, span: Span, documents: Sources, cue: str) -> Doubt:
    """A name contradicts the documents where they say the same thing of another name."""
    words = claim.wording.quote(span)
    rest = {term.key for term in claim.terms if not span[0] <= term.start < span[1]}
    said = squeeze(claim.wording.text[slice(*claim.span)])
    for line in documents.nearest(claim)[:1]:
        source = line.sentence
        rivals = source.wording.marks(cue, *source.span) or [
            (token.start, token.end) for token in _capitalised(source) if cue == "capital"
        ]
        replaced = any(squeeze(source.wording.text[slice(*rival)]) not in said for rival in rivals)
        if replaced and claim.weight_of(rest & source.keys) >= max(
            1, _SAME_STATEMENT * claim.weight_of(rest)
        ):
            return Doubt("contradicted", "entity", "other_name", words, source.text)
    return Doubt("unsupported", "entity", "unknown_name", words)
