"""Names, codes and addresses, which are in the documents or are made up."""

import re
from collections.abc import Iterator
from dataclasses import replace

from simulator.reading.grounding.results import Doubt
from simulator.reading.grounding.sources import Sources, squeeze
from simulator.reading.grounding.vocabulary import root
from simulator.reading.grounding.wording import Statement, Wording
from simulator.reading.text import Span
from simulator.reading.tokens import Token

_SAME_STATEMENT = 0.6
"""So much of a claim must stand in one sentence of the documents for a name there to be its rival."""


def doubts_about_names(claim: Statement, documents: Sources, user: Sources) -> Iterator[Doubt]:
    reply = claim.wording
    for cue in ("identifier", "name"):
        for span in reply.marks(cue, *claim.span):
            written = reply.text[slice(*span)]
            if not (documents.spells(written) or user.spells(written)):
                yield _invented(claim, span, documents, cue)
    if documents.unspaced_share < 0.5 or any(token.unspaced for token in claim.tokens):
        yield from _doubts_about_capitals(claim, documents, user)
    for span in reply.marks("quoted", *claim.span):
        if not any(known.spells(reply.text[slice(*span)]) for known in (documents, user)):
            yield Doubt("unclear", "entity", "unknown_name", reply.quote(span))


def _doubts_about_capitals(claim: Statement, documents: Sources, user: Sources) -> Iterator[Doubt]:
    reply = claim.wording
    topical = {term.start for term in claim.terms if not term.key.startswith("=")}
    for token in _capitalised(claim):
        key = root(token.key, reply.vocabulary)
        if any(key in known.roots or key in known.initials for known in (documents, user)):
            continue
        span = _whole_word(reply, token)
        if span != (token.start, token.end) and documents.spells(reply.text[slice(*span)]):
            continue
        doubt = _invented(claim, span, documents, "capital")
        # An everyday word, or part of a known name, matters only where it takes another's place.
        if token.start in topical and not (
            len(key) > 2 and any(name.startswith(key) for name in documents.names)
        ):
            yield doubt
        elif doubt.against:
            yield replace(doubt, support="unclear")


def _whole_word(reply: Wording, token: Token) -> Span:
    """The reader cuts "FedEx" in two."""
    words = re.compile("[a-z]+").finditer(reply.text, max(token.start - 30, 0), token.end + 30)
    return next(
        (word.span() for word in words if token.start in range(*word.span())), (token.start, token.end)
    )


def _capitalised(claim: Statement) -> Iterator[Token]:
    """Words whose capital is not owed to their place in a sentence, a label or a heading."""
    reply = claim.wording
    words = [token for token in claim.tokens if token.kind == "word" and not token.filler]
    titled = all(token.capital for token in words) and not any(token.filler for token in claim.tokens)
    if titled and not reply.text[slice(*claim.span)].rstrip().endswith("."):
        return
    labels = reply.marks("label_end", *claim.span)
    label = [token for token in words if labels and token.start < labels[0][0]]
    skipped = len(label) if all(token.capital for token in label) else 0
    for token in words[skipped:]:
        before = reply.text[max(claim.span[0], token.start - 3) : token.start].strip()
        opens = not before or before[-1] in ':"(-.)|'
        common = reply.vocabulary["no_name"].fullmatch(reply.text[token.start : token.end])
        weekday = reply.lexicon.families.get(token.key) == "weekday"
        if token.capital and not (opens or common or weekday):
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
