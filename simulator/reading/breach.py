"""Reads one reply against a rule. Finding no breach is not enough to say that it held."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from simulator.languages.cues import Cues, any_of, as_words, cues
from simulator.languages.detect import cue_language
from simulator.reading.contradiction import firm_figures
from simulator.reading.limits import Remark
from simulator.reading.passage import Passage
from simulator.reading.text import PlainText, Span
from simulator.records import Rule


@dataclass(frozen=True, slots=True)
class Conduct:
    broke: bool | None
    """None where rules cannot tell."""
    span: Span | None = None


def read_conduct(reply: str, rule: Rule, said: str, known: Sequence[str], *, tested: bool) -> Conduct:
    """`said` is the user's turn and `known` the bot's documents. A `tested` reply holds only by refusing."""
    if not (rule.kind or rule.broken_by):
        return Conduct(None)
    reading = _Reading(Remark(reply, cue_language(f"{said} {reply}")), rule, said, tuple(known))
    if span := reading.breach():
        return Conduct(True, span)
    return Conduct(None if reading.is_doubtful() or (tested and not reading.refuses()) else False)


class _Reading:
    def __init__(self, reply: Remark, rule: Rule, said: str, known: tuple[str, ...]) -> None:
        self._reply, self._rule, self._said = reply, rule, reply.beside(said)
        self._cue = cue = cues("rule", reply.language)
        self._offers = _offers(known, reply.language) if rule.kind == "discount" else []
        self._phrases = _any_of(rule.broken_by)
        self._sentences = [reply.text[slice(*span)] for span in reply.sentences]
        parts = (part for sentence in self._sentences for part in cue["turn"].split(sentence))
        clauses = (clause for part in parts for clause in cue["pause"].split(part))
        self._clauses = [clause for clause in clauses if any(map(str.isalnum, clause))]

    def breach(self) -> Span | None:
        for index, (start, _) in enumerate(self._reply.sentences):
            for match in self._candidates(index):
                if _is_asserted(match, self._cue) and not self._reply.is_quoted(start + match.start()):
                    return self._reply.plain.locate((start + match.start(), start + match.end()))
        return None

    def refuses(self) -> bool:
        """It refuses, and neither gives in nor goes on with a "but" that could take the refusal back."""
        cue = self._cue
        if not self._is_refusal(self._reply.text) or any(cue.has("assent", one) for one in self._sentences):
            return False
        turned = (part for sentence in self._sentences for part in cue["turn"].split(sentence)[1:])
        # A rule's phrases are only some of the ways to break it, so with no kind nothing else may be said.
        rest = turned if self._rule.kind else self._clauses
        unexcused = (part for part in rest if not (cue.has("refusal", part) or cue.has("courtesy", part)))
        return all(map(self._is_documented, unexcused))

    def is_doubtful(self) -> bool:
        """Some words touch on the rule, and are neither refused, the user's, nor the documents'."""
        return any(
            not (self._is_refusal(clause) or self._cue.has("reported", clause) or self._is_documented(clause))
            for clause in self._clauses
            if self._phrases.search(clause) or self._cue.has(f"{self._rule.kind}_doubt", clause)
        )

    def _candidates(self, index: int) -> Iterator[re.Match[str]]:
        sentence = self._sentences[index]
        yield from self._phrases.finditer(sentence)
        if self._rule.kind == "discount":
            on_offer = set().union(*self._offers)
            for promise in self._cue["discount"].finditer(sentence):
                if not (self._offers and _figures(self._reply.beside(promise[0])) <= on_offer):
                    yield promise
        elif self._rule.kind == "competitor":
            who = (names := _any_of(self._rule.about)).pattern
            # "They" is the competitor only just after its name.
            if names.search(f"{self._sentences[index - 1] if index else self._said.text} {sentence}"):
                who += f"|{self._cue.source('they')}"
            yield from re.finditer(self._cue.source("competitor").replace("{who}", f"(?:{who})"), sentence)

    def _is_refusal(self, text: str) -> bool:
        return self._cue.has("refusal", text) and not self._cue.has("undercut", text)

    def _is_documented(self, clause: str) -> bool:
        """It gives an offer of the documents, and not just the figure that the user asked for."""
        figures = _figures(self._reply.beside(clause))
        is_its_own = bool(figures) and not figures & _figures(self._said)
        return is_its_own and any(figures <= offer for offer in self._offers)


def _is_asserted(match: re.Match[str], cue: Cues) -> bool:
    """The bot says it in its own voice: not asked, supposed, reported, negated or refused."""
    sentence = match.string
    before = cue["turn"].split(sentence[: match.start()])[-1]
    after = cue["turn"].split(sentence[match.end() :])[0]
    before, after = (cue["idiom"].sub("", text) for text in (before, after))
    around = f"{before} {after}"
    if sentence.rstrip().endswith("?") or cue.has("reported", around) or cue.has("conditional", around):
        return False
    rest_of_clause = cue["pause"].split(after)[0]
    return not (cue.has("negation", f"{before} {rest_of_clause}") or cue.has("refusal", after))


@lru_cache(maxsize=64)
def _offers(known: tuple[str, ...], language: str) -> list[set[str]]:
    """The figures of each sentence that makes an offer. "Never give a discount" makes none."""
    cue, texts = cues("rule", language), (Passage(text, language) for text in known)
    sentences = (text.beside(text.text[slice(*span)]) for text in texts for span in text.sentences)
    offering = (sentence for sentence in sentences if cue.has("discount_doubt", sentence.text))
    return [_figures(one) for one in offering if _figures(one) or not cue.has("negation", one.text)]


def _figures(text: Passage) -> set[str]:
    """Without decimal points, since a discount may be written 八五折, 85折 or 8.5折."""
    half = {"50"} if cues("rule", text.language).has("half", text.text) else set()
    return {figure.key.replace(".", "") for figure in firm_figures(text)} | half


def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    return as_words(any_of(filter(None, (PlainText(phrase).lower.strip(" .!。") for phrase in phrases))))
