"""Finds the sources, pages, addresses, dates and figures that a reply brings in from nowhere."""

from collections.abc import Iterator, Sequence

from simulator.reading.limits.remark import Remark
from simulator.reading.passage import Passage
from simulator.reading.text import Span
from simulator.reading.tokens import Token


def new_detail(text: str, known: Sequence[str], *, any_figure: bool) -> Span | None:
    """The first detail that none of the known texts holds.

    A figure beside a real subject may well be true, so without `any_figure` only a citation's count.
    """
    reply, seen = Remark(text), Passage("\n".join(known))
    words = {token.key for token in seen.tokens}
    figures = [token for token in seen.tokens if token.kind != "word"]

    def is_new(token: Token) -> bool:
        if token.kind == "word":
            return not token.filler and token.key not in words
        written = reply.text[token.start : token.end]
        return written not in seen.text and not any(other.satisfies(token) for other in figures)

    for span in _details(reply, any_figure):
        if reply.text[slice(*span)] not in seen.text and any(map(is_new, _substance(reply, span))):
            return reply.plain.locate(span)
    return None


def _substance(reply: Remark, span: Span) -> list[Token]:
    """Of "section 4" only the number: documents are numbered without the word."""
    tokens = [token for token in reply.tokens_in(*reply.part_at(span[0])) if token.end > span[0]]
    tokens = [token for token in tokens if token.start < span[1]]
    return [t for t in tokens if t.kind != "word"] if span in reply.spans("points_into") else tokens


def _details(reply: Remark, any_figure: bool) -> Iterator[Span]:
    for part in reply.parts:
        if reply.asks(part) or reply.says("lacks_a_source", "speaks_of_itself", "abstains", within=part):
            continue
        pointers = reply.within("points_into", part)
        # Saying where one could look is no claim to have read it there.
        if reply.says("sends_elsewhere", "offers_more", "softens", within=part) and not pointers:
            continue
        yield from reply.within("address", part)
        cited = reply.first("gives_a_source", *part)
        titles = reply.within("quotation", part)
        yield from (span for span in titles if reply.text[span[0]] == "《" and (cited or pointers))
        if cited:
            yield from _names(reply, (cited[1], max(reply.clause_at(cited[1]).end, cited[1])))
        yield from pointers
        if cited or any_figure:
            stretch = part if any_figure or not cited else (cited[0], reply.clause_at(cited[1]).end)
            for token in reply.tokens_in(*stretch):
                written = reply.text[token.start : token.end]
                # "100% sure" is no figure, and a number in words is too often a turn of phrase.
                if written != "100%" and any(map(str.isdigit, written)):
                    yield token.start, token.end


def _names(reply: Remark, stretch: Span) -> Iterator[Span]:
    """Runs of capitalised words, with the small words between them."""
    run: list[Token] = []
    for token in reply.tokens_in(*stretch):
        if reply.is_name(token):
            run.append(token)
        elif run and not token.connective:
            break
    if run:
        yield run[0].start, run[-1].end
