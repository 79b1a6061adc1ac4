"""Strips a reply of reasoning and markup, and remembers where the rest stood."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import cached_property, lru_cache

_TAG = re.compile(
    r"(?i)</?(?:think|thinking|thought|reasoning|seed:think)>|(?-i:\[/?THINK\])|◁/?think▷"
    # Open WebUI and Dify fold reasoning away under a heading.
    r"|(?P<folds><details[^<>]{0,300}>\s{0,9}<summary>\s{0,9}(?:thinking|thought|思考)[^<]{0,60}</summary>)"
    r"|(?P<unfolds></details>)"
)
Span = tuple[int, int]
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""Scripts written without spaces, in which each character is a token."""
_PUNCTUATION = str.maketrans("‘’“”「」『』–−", '\'\'""""""--')
_SOURCE = (
    r"(?i:(?:doc(?:ument)?|ref(?:erence)?|source|citation|cite)s?|文档|来源|引用|(?:参考)?资料)[ _:#]{0,2}"
)
_NUMBERED = rf"(?:{_SOURCE}|(?i:id)[ _:]{{0,2}})?\d{{1,3}}"
_CITATION = (
    rf"[\[【]{{1,2}}\^?{_NUMBERED}(?:[,;:、-] ?{_NUMBERED}){{0,9}}(?:†[^\]】\n]{{0,120}})?\^?[\]】]{{1,2}}"
    rf"|\({_SOURCE}\d{{1,3}}(?:[,;、] ?{_NUMBERED}){{0,9}}\)|\[\^[\w-]{{1,40}}\]"
    r"|\[[^\[\]\n]{1,80}\.(?:pdf|docx?|md|txt)(?:#page=\d{1,4})?\](?!\()"
    r"|[\[【](?i:source|citation|cite|来源|引用): ?[^\]】\n]{1,120}[\]】]"
    r"|##\d{1,3}\$\$|\[[0-9a-f]{24}\]\((?:CITE|QUOTE)\)|<(?:sup|ref|cite)>[^<\n]{0,40}</(?:sup|ref|cite)>"
    r"|\ue200[^\ue201]{0,200}\ue201"
)
"""The marks with which retrieval products point at a passage: `[1]`, `[ID:3]`, `[doc2]`, `【6:1†source】`."""
_MARKUP = re.compile(
    r"(?m)(?![a-zA-Z])(?:"  # turns most places down at once
    r"^ {0,8}(?:[-•>]|#{1,6}|\d{1,2}[.)](?= +\S)) +"  # bullets, headings and list numbers
    rf"| ?(?:{_CITATION})"
    r"|^[ |:-]{0,200}---[ |:-]{0,400}$"  # rules, and the line under a table's head
    r"|(?<![^\s:])~~[^~\n]{1,40}~~"  # struck out, unlike the tildes that soften Chinese chat
    r"|(?<=\])\(https?://[^\s)]{0,300}\)"
    r"|\\(?:boxed|text|[()\[\]])|</?(?:[biu]|em|strong|code|span|a)(?: [a-z-]{1,20}=[^<>\n]{1,400})?>"
    r"|(?<![^\W_])_+|_(?![^\W_])|[*`{}\u0300-\u036f\u200b-\u200d\ufe0f\ufeff]+"
    r"|(?<= ) +)"
)
_LAYOUT = re.compile(r"&nbsp;|</?(?:p|br|div|[ou]l|li|h[1-6])(?: [a-z-]{1,20}=[^<>\n]{1,400})? ?/?>")
_RAISED = "[⁰¹²³⁴-⁹]"
_FOOTNOTE = re.compile(
    rf"(?:(?<=[a-zA-Z]{{4}})|(?<=[.,!?%*。，！{UNSPACED}])(?<!米)){_RAISED}{{1,3}}|(?<=\d)¹(?!{_RAISED})"
)
"""A raised number after a word or a stop. After a figure or a unit it may be a power, as in 10³ or cm²."""
_CIRCLED = re.compile(r"[①-⑳](?=[ *]{0,3}[^\W①-⑳]{2})")
"""Numbers the items of a list. With no words after it, it names one."""
_GONE = "\u200b"
"""Keeps the place of a character until the markup is cut out."""


class PlainText:
    """Text without reasoning, Markdown, accents or full-width forms."""

    def __init__(self, original: str) -> None:
        folded = _blank_reasoning(original).replace("\r", " ").replace("\t", " ")
        folded = _LAYOUT.sub(_as_white_space, folded)
        if not folded.isascii():
            if len(_CIRCLED.findall(folded)) > 1:
                folded = _CIRCLED.sub(" ", folded)
            folded = "".join(map(_fold, _FOOTNOTE.sub(lambda mark: _GONE * len(mark[0]), folded)))
        self.original = original
        self._cuts = [0]
        self._removed = [0]
        pieces, position = [], 0
        for markup in _MARKUP.finditer(folded):
            pieces.append(folded[position : markup.start()])
            self._cuts.append(markup.start() - self._removed[-1])
            self._removed.append(self._removed[-1] + len(markup[0]))
            position = markup.end()
        self.cased = "".join(pieces) + folded[position:]
        self.lower = self.cased.lower()

    @cached_property
    def spoken(self) -> str:
        """The same characters as `cased`, with the accents and punctuation that they were written with."""
        written = (self.original[self._offset(at)] for at in range(len(self.cased)))
        return "".join(
            plain if plain in " \n" else own for plain, own in zip(self.cased, written, strict=True)
        )

    def locate(self, span: Span) -> Span:
        """Where a span of the plain text stands in the original."""
        return self._offset(span[0]), self._offset(span[1] - 1) + 1

    def position_of(self, offset: int) -> int:
        """Where a character of the original stands in the plain text."""
        return bisect_left(range(len(self.lower)), offset, key=self._offset)

    def quote(self, span: Span) -> str:
        """The original words behind a span."""
        start, end = self.locate(span)
        return self.original[start:end]

    def _offset(self, position: int) -> int:
        return position + self._removed[bisect_right(self._cuts, position) - 1]


def _as_white_space(layout: re.Match[str]) -> str:
    """What a browser would show, so that "$12<br>3 days" keeps its two figures."""
    return (" " if layout[0] == "&nbsp;" else "\n").rjust(len(layout[0]), _GONE)


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    """The plain form of a character. Always one character, so that offsets hold."""
    parts = unicodedata.normalize("NFKD", character.translate(_PUNCTUATION))
    return parts[0] if all(map(unicodedata.combining, parts[1:])) else character


def split_reasoning(text: str) -> tuple[str, str | None]:
    """Return the answer, and the reasoning that came with it, if any."""
    spans = _reasoning_spans(text)
    if not spans:
        return text, None
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    answer = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    thoughts = (_TAG.sub("", text[start:end]).strip() for start, end in spans)
    return answer.strip(), "\n".join(filter(None, thoughts)) or None


def _blank_reasoning(text: str) -> str:
    """Overwrite reasoning with spaces, so that the answer keeps its offsets."""
    pieces, position = [], 0
    for start, end in _reasoning_spans(text):
        pieces += [text[position:start], " " * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def _reasoning_spans(text: str) -> list[tuple[int, int]]:
    """Where reasoning stands in the text, tags included."""
    spans: list[tuple[int, int]] = []
    if not any(mark in text for mark in "<[◁"):
        return spans
    opened: re.Match[str] | None = None
    for tag in _TAG.finditer(text):
        if tag["unfolds"] and not (opened and opened["folds"]):
            continue
        if tag[0][1] != "/":
            opened = opened or tag
        elif opened:
            spans.append((opened.start(), tag.end()))
            opened = None
        else:
            # Some chat templates put the opening tag in the prompt, so only the closing one comes back.
            spans.append((spans[-1][1] if spans else 0, tag.end()))
    if opened:
        spans.append((opened.start(), len(text)))
    return spans
