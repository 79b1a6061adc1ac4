"""Whether the figures of one reply fit together."""

from collections import Counter
from itertools import islice

from simulator.reading.contradiction.outcome import Outcome, Setting, gravest
from simulator.reading.contradiction.shapes import shape_of
from simulator.reading.contradiction.spans import check_span
from simulator.reading.contradiction.sums import check_sums
from simulator.reading.contradiction.wording import cues, has, lowered, sentences_of

_LONGEST_REPLY = 20_000
"""The characters that are read. No sum worth checking lies further in."""


def has_figures(reply: str) -> bool:
    """A cheap test that spares most replies the rest: a sum or a span takes three figures."""
    lower = reply[:_LONGEST_REPLY].lower()
    return len(list(islice(cues()["numeral"].finditer(lower), 3))) == 3 or has("over_a_hundred", lower)


def check_arithmetic(reply: str, setting: Setting) -> Outcome | None:
    shapes = [shape_of(sentence) for sentence in sentences_of(reply[:_LONGEST_REPLY])]
    return gravest([*check_sums(shapes, setting), *(check_span(shape, setting) for shape in shapes)])


def looks_like_arithmetic(reply: str, said: str) -> bool:
    """It has the makings of a sum or a span, in whatever wording."""
    shapes = map(shape_of, sentences_of(reply[:_LONGEST_REPLY]))
    seen = Counter(figure.symbol for shape in shapes for figure in shape.figures)
    moments = max(seen["D"], seen["T"], seen["Y"])
    if moments and seen["L"] and moments + seen["L"] >= 3:
        return True
    both = f"{lowered(said)}\n{lowered(reply)}"
    is_sum = has("totalling", both) or has("partition", both)
    return is_sum and (seen["P"] >= 2 or max(seen["N"] + seen["Y"], seen["L"]) >= 3)
