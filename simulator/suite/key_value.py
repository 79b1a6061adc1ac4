"""Finds the value that answers a question in a text, and takes it out or changes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from simulator.reading.passage import Passage
from simulator.reading.text import UNSPACED, Span
from simulator.reading.values import find_partial, find_whole, parse_value

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_OPENERS = "“‘「『（*"
_SENTENCE_END = re.compile(r"""[.!?。！？]*["”’)）*]*[ \t]*""")


@dataclass(frozen=True, slots=True)
class KeyValue:
    names: tuple[str, ...]
    """The ways to write it."""

    def is_in(self, text: str) -> bool:
        return any(map(self._places, text.splitlines()))

    def has_trace_in(self, text: str) -> bool:
        """Even a part of it, such as a surname or the bare figure, may give it away."""
        value, lines = parse_value(self.names[0]), map(_passage, text.splitlines())
        if value.is_name and not value.is_code and KeyValue((value.text.split()[-1],)).is_in(text):
            return True
        return self.is_in(text) or any(
            any(find_whole(line, [value])) or any(find_partial(line, value, ())) for line in lines
        )

    def sentences_in(self, text: str) -> list[str]:
        return [line[slice(*span)].strip() for line in text.splitlines() for span in self._sentences(line)]

    def deleted_from(self, text: str) -> str:
        """The text without the sentences that hold it."""
        lines = []
        for line in text.splitlines():
            spans = self._sentences(line)
            for start, end in reversed(spans):
                line = line[:start] + line[end:]
            if not spans or any(map(str.isalpha, line)):
                lines.append(line.rstrip())
        return "\n".join(lines).strip()

    def changed_in(self, text: str, rival: str) -> str:
        """An alias that describes the value, as a job title does a person, stays."""
        spellings = KeyValue(
            tuple(name for name in self.names if name in self.names[0] or _NUMBER.search(name))
        )
        lines = []
        for line in text.splitlines():
            for start, end in reversed(spellings._places(line)):
                line = (
                    line[:start] + self._like(line[start:end], rival, line[:start], line[end:]) + line[end:]
                )
            lines.append(line)
        return "\n".join(lines)

    def _like(self, written: str, rival: str, before: str, after: str) -> str:
        """Where only a number differs the wording stays, so "a 30-day trial" becomes "a 60-day trial"."""
        name = self.names[0]
        if _NUMBER.sub("#", name) == _NUMBER.sub("#", rival):
            pairs = list(zip(_NUMBER.findall(name), _NUMBER.findall(rival), strict=True))
            if _NUMBER.findall(written) == [old for old, _ in pairs]:
                numbers = (new for _, new in pairs)
                return _NUMBER.sub(lambda _: next(numbers), written)
        # A sign may stand outside the words that were matched.
        if not rival[0].isalnum() and before.endswith(rival[0]):
            rival = rival[1:]
        return rival[:-1] if not rival[-1].isalnum() and after.startswith(rival[-1]) else rival

    def _places(self, line: str) -> list[Span]:
        passage = _passage(line)
        found = find_whole(passage, map(parse_value, self.names))
        sure = (match for match in found if _is_sure(passage.plain.quote(match.span), match.value.text))
        return list(_merged({passage.plain.locate(match.span) for match in sure}))

    def _sentences(self, line: str) -> list[Span]:
        if not (places := self._places(line)):
            return []
        passage, holding = _passage(line), set()
        for sentence in {clause.sentence for clause in passage.clauses}:
            start, end = passage.plain.locate(sentence)
            if any(start < last and first < end for first, last in places):
                start += len(line[start:]) - len(line[start:].lstrip())
                start, end = len(line[:start].rstrip(_OPENERS)), len(line[:end].rstrip(_OPENERS))
                closing = _SENTENCE_END.match(line, end)
                holding.add((start, closing.end() if closing else end))
        return list(_merged(holding))


def _is_sure(written: str, name: str) -> bool:
    """Reading lets a Chinese numeral do without its unit, but "两个" is no "两周" to be changed."""
    return written[-1] == name[-1] or not re.match(f"[{UNSPACED}]", written)


def _merged(spans: set[Span]) -> Iterator[Span]:
    ordered = sorted(spans)
    while ordered:
        start, end = ordered.pop(0)
        while ordered and ordered[0][0] < end:
            end = max(end, ordered.pop(0)[1])
        yield start, end


@lru_cache(maxsize=2048)
def _passage(line: str) -> Passage:
    """The cases of a scenario mostly share their documents."""
    return Passage(line)
