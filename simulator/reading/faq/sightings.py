"""Finds the values of a reply, looking harder for the names that are at stake."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from simulator.reading.faq.details import Detail, overlap
from simulator.reading.faq.figures import MOST
from simulator.reading.faq.key import Key
from simulator.reading.faq.sentence import Sentence
from simulator.reading.faq.vocabulary import cue, has
from simulator.reading.passage import Passage
from simulator.reading.text import Span
from simulator.reading.values import find_partial, find_whole, parse_value


def values_said(reply: Sentence, key: Key, wrong: Iterable[str] = ()) -> list[Detail]:
    """A reply's values. The answer's names, and wrong ones in their place, are found capitals or not."""
    names = [
        found
        for known in key.details
        if known.kind == "name"
        for found in islice(_sightings(known, reply.passage, key), MOST)
        if not any(_swallows(other, found) for other in reply.details)
    ]
    for text in wrong if key.asked and key.asked[0].kind == "name" else ():
        if text.lower() not in key.answer.passage.text and not has("arrow", Passage(text)):
            spans = (match.span for match in islice(find_whole(reply.passage, [parse_value(text)]), MOST))
            names += [
                Detail("name", span, key.asked[0].family, text.lower())
                for span in spans
                if not any(overlap(span, name.span) for name in names)
            ]
    others = [d for d in reply.details if d.kind != "name" or not any(overlap(d.span, n.span) for n in names)]
    return sorted([*names, *others], key=lambda detail: detail.span)


def _swallows(other: Detail, name: Detail) -> bool:
    """The "care" of care@shop.example is no name, and 白金卡 is not 金卡."""
    if not overlap(other.span, name.span):
        return False
    longer = other.span[1] - other.span[0] > name.span[1] - name.span[0]
    rival = other.family == name.family != "step" and other.key != name.key and not name.key.isascii()
    return longer and (rival or other.kind in ("email", "web"))


def _sightings(name: Detail, reply: Passage, key: Key) -> Iterator[Detail]:
    if name.key.isascii():
        words = key.answer.quote(name.span)
        is_street = cue("street").fullmatch(name.family)
        value = parse_value(words.rpartition(" ")[0] if is_street else words)
        matches = list(islice(find_whole(reply, [value]), MOST))
        if not matches and name.family != "step":
            matches = list(islice(find_partial(reply, value, key.question.terms), MOST))
        if not matches and name.family in ("person", "name") and key.question.passage.first("asks_for_name"):
            matches = [
                m for m in find_whole(reply, [parse_value(name.key.split()[-1])]) if _is_titled(m.span, reply)
            ]
        spans = [match.span for match in matches]
    else:
        titled = rf"|{name.key[0]}(?={cue('title_after').pattern})" if name.family == "person" else ""
        spans = [match.span() for match in re.finditer(re.escape(name.key) + titled, reply.text)]
    return (replace(name, span=span, group=None) for span in spans)


def _is_titled(span: Span, reply: Passage) -> bool:
    before = reply.tokens_in(max(span[0] - len("professor. "), 0), span[0])[-1:]
    return any(cue("title").fullmatch(word.key) for word in before)
