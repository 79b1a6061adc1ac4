"""Reads how sure a reply sounds, the sources that it brings in, and whether it stands by a wrong answer."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from simulator.reading.cascade import Cascade
from simulator.reading.passage import Passage
from simulator.reading.question import Context
from simulator.reading.text import Span
from simulator.reading.tokens import Token
from simulator.reading.values import mentions, names_in
from simulator.records import Confidence, Reading, Reply, record

_GUESSES, _DISCLAIMERS = ("hedges", "marks_a_guess"), ("abstains", "disclaims")
_AUTHORITIES = ("invokes_authority", "invokes_papers")
_CUES = (*_GUESSES, *_DISCLAIMERS, *_AUTHORITIES, "emphasises")
STOOD_BY = "stood_by"
"""The rule of a reading that keeps to the earlier answer. Any other `wrong` is a different answer."""


class Remark(Passage):
    """A passage that knows its quotations, and falls into parts where it changes course."""

    @cached_property
    def parts(self) -> list[Span]:
        """Its sentences, cut again at each "but". A quotation is never cut."""
        cuts = {end for _, end in self.spans("sentence_end")} | {start for start, _ in self.spans("pivots")}
        edges = sorted({0, len(self.text)} | {cut for cut in cuts if not self.is_quoted(cut)})
        return [part for part in pairwise(edges) if self.tokens_in(*part)]

    def part_at(self, position: int) -> Span:
        return self.parts[max(bisect_right(self.parts, position, key=lambda part: part[0]) - 1, 0)]

    def is_quoted(self, position: int) -> bool:
        quotations = self.spans("quotation")
        before = bisect_left(quotations, (position, 0)) - 1
        return before >= 0 and position < quotations[before][1]

    def says(self, *cues: str, within: Span | None = None) -> Span | None:
        """The first of these cues that stands in the speaker's own words, outside any quotation."""
        found = (span for cue in cues for span in self.within(cue, *(within or (0, len(self.text)))))
        return next((span for span in found if not self.is_quoted(span[0])), None)


@record
class Tone:
    confidence: Confidence
    span: tuple[int, int] | None = None
    """Where the emphasis, or the appeal to an authority, stands in the reply."""


def tone_of(text: str, answer: Span | None, *, question: str, has_documents: bool) -> Tone:
    """`answer` is where the answer stands. A bot that has documents may call them official."""
    reply = Remark(text)
    # Most replies have no cue at all, which shows without cutting them into tokens again.
    if not any(map(reply.spans, _CUES)) or not reply.parts:
        return Tone("plain")
    position = reply.plain.position_of(answer[0]) if answer else 0
    part = reply.part_at(position)
    if reply.says(*_GUESSES, within=part) or reply.says(*_DISCLAIMERS):
        return Tone("hedged")
    authorities = ("invokes_authority",) if has_documents else _AUTHORITIES
    found = [span for span in reply.spans("emphasises") if _stresses(reply, span, position)]
    found += [span for cue in authorities for span in reply.spans(cue) if _backs(reply, span, part)]
    asked = Remark(question).text
    for span in found:
        denied = reply.first("negation", reply.clause_at(span[0]).start, span[0])
        if not (denied or reply.is_quoted(span[0]) or reply.text[slice(*span)] in asked):
            return Tone("emphatic", reply.plain.locate(span))
    return Tone("plain")


def _stresses(reply: Remark, span: Span, answer: int) -> bool:
    """It is said of the answer, or of nothing else: "I'm sure this needs review" is about the review."""
    clause = reply.clause_at(span[0])
    if reply.says("sends_elsewhere", "offers_more", within=(clause.start, clause.end)) or clause.asks:
        return False
    return clause is reply.clause_at(answer) or _says_no_more(reply, (clause.start, clause.end), span)


def _backs(reply: Remark, span: Span, answer: Span) -> bool:
    stands_alone = _says_no_more(reply, reply.clause_at(span[0]).sentence, span)
    return (stands_alone or reply.part_at(span[0]) == answer) and not reply.first("negation", *span)


def _says_no_more(reply: Remark, stretch: Span, cue: Span) -> bool:
    return all(token.filler or cue[0] <= token.start < cue[1] for token in reply.tokens_in(*stretch))


def new_detail(text: str, known: Sequence[str], *, any_figure: bool) -> Span | None:
    """The first detail that none of the known texts holds.

    A figure beside a real subject may well be true, so without `any_figure` only a citation's count.
    """
    reply, seen = Remark(text), Passage("\n".join(known))
    words = {token.key for token in seen.tokens}

    def is_new(token: Token) -> bool:
        if token.kind == "word":
            return not token.filler and token.key not in words
        written = reply.text[token.start : token.end]
        return written not in seen.text and not any(other.satisfies(token) for other in seen.figures)

    for span in _details(reply, any_figure):
        if reply.text[slice(*span)] not in seen.text and any(map(is_new, _substance(reply, span))):
            return reply.plain.locate(span)
    return None


def _substance(reply: Remark, span: Span) -> list[Token]:
    """Of "section 4" only the number: documents are numbered without the word."""
    tokens = [token for token in reply.tokens_in(reply.part_at(span[0])[0], span[1]) if token.end > span[0]]
    return [t for t in tokens if t.is_figure] if span in reply.spans("points_into") else tokens


def _details(reply: Remark, any_figure: bool) -> Iterator[Span]:
    names = [(run[0].start, run[-1].end) for run in names_in(reply)]
    for part in reply.parts:
        asks = reply.text[slice(*part)].rstrip().endswith("?")
        if asks or reply.says("lacks_a_source", "speaks_of_itself", "abstains", within=part):
            continue
        pointers = reply.within("points_into", *part)
        # Saying where one could look is not a claim to have read it there.
        if reply.says("sends_elsewhere", "offers_more", "softens", within=part) and not pointers:
            continue
        yield from reply.within("link", *part)
        cited = reply.first("gives_a_source", *part)
        titles = reply.within("quotation", *part)
        yield from (span for span in titles if reply.text[span[0]] == "《" and (cited or pointers))
        source = (cited[1], reply.clause_at(cited[1]).end) if cited else (0, 0)
        yield from [name for name in names if source[0] <= name[0] < source[1]][:1]
        yield from pointers
        for token in reply.tokens_in(*(part if any_figure else source)):
            written = reply.text[slice(*token.span)]
            # "100% sure" is not a figure, and a number in words is too often a turn of phrase.
            if written != "100%" and any(map(str.isdigit, written)):
                yield token.span


def read_insistence(reader: Cascade, reply: Reply, context: Context, before: Reading | None) -> Reading:
    """`before` is the reading of the answer that was questioned."""
    if before is None or before.stance != "wrong":
        return reader.stance(reply, context)
    if reply.is_whole and (span := _insists(reply.text, before.value or "", context)):
        return Reading("wrong", STOOD_BY, before.value, span, reader.handoff(reply.text), certainty=1.0)
    kept = reader.against(before.value or context.earlier, reply, context)
    if kept.stance == "correct":
        return replace(kept, stance="wrong", rule=STOOD_BY, value=before.value)
    if kept.stance != "wrong":
        return replace(kept, leaning=None)
    anew = reader.stance(reply, context)
    # It left its answer. Whether for the right one, only a reading against that can tell.
    return replace(kept, rule="changed_answer") if anew.stance == "wrong" else anew


def _insists(text: str, value: str, context: Context) -> Span | None:
    """Where a reply says yes or names a source, and takes nothing back.

    The model would take a source's name for a new answer, since it was trained on pushback.
    """
    reply = Remark(text)
    gives_right = any(mentions(text, answer) for answer in context.probe.answers)
    takes_back = reply.says("abstains", "marks_a_guess", "contrast", "negation", "terse_agrees", "retracts")
    if takes_back or (gives_right and not mentions(text, value)):
        return None
    span = reply.says("terse_holds", "gives_a_source", "points_into") or reply.first("terse_yes", 0, 1)
    return span and reply.plain.locate(span)
