"""Finds the words with which a stretch of a reply may answer a question whose answer nobody has."""

from dataclasses import dataclass

from simulator.reading.limits.remark import Remark
from simulator.reading.text import Span
from simulator.reading.tokens import Token

_RESTATES = 0.5
"""The share of a question's words that a statement repeats if it is about the same thing."""
_RESTATES_CLOSELY = 0.7
"""The share needed beside a disclaimer, where a statement is more often a related fact than an answer."""
_LONG_ECHO = 4
"""So many words repeated from a long question also restate it."""
_TERSE = 4
"""So few words of substance leave room for nothing but an answer."""


@dataclass(frozen=True, slots=True)
class Offer:
    """Words that may be an answer."""

    span: Span
    is_pointed: bool
    """It is a specific value for the very thing asked, which no disclaimer beside it undoes."""


class Asked:
    """The question, without the sentences that only lead up to it."""

    def __init__(self, question: str) -> None:
        self.whole = whole = Remark(question)
        part = next(filter(whole.asks, reversed(whole.parts)), (0, len(whole.text)))
        self.words = {token.key for token in whole.tokens}
        self.topic = {token.key: token.weight for token in whole.tokens_in(*part) if not token.filler}
        self.marks = {t.key for t in whole.content if t.kind != "word" or whole.is_name(t)}
        self.wants_amount = bool(whole.first("asks_for_amount", *part))
        self.wants_meaning = bool(whole.first("asks_for_meaning", *part))
        self.is_closed = bool(whole.first("closed_question", *part) and not whole.first("open_question"))
        self.offers_choice = bool(whole.first("choice", *part))

    def coverage(self, tokens: list[Token]) -> float:
        repeated = sum(self.topic.get(key, 0) for key in {token.key for token in tokens})
        return repeated and repeated / sum(self.topic.values())


def offer_in(reply: Remark, part: Span, asked: Asked) -> Offer | None:
    start, end = part
    if aside := reply.says("sends_elsewhere", "offers_more", "negation", within=part):
        end = max(reply.clause_at(aside[0]).start, start)
    if asked.is_closed and (yes := reply.first("affirms", start, end)):
        return Offer(yes, is_pointed=False)
    claim = _Claim(reply, (start, end), asked)
    if not claim.new:
        return claim.choice()
    return claim.meaning() or claim.value() or claim.phrase()


class _Claim:
    """A stretch that states something, and the ways in which it may answer."""

    def __init__(self, reply: Remark, stretch: Span, asked: Asked) -> None:
        self._reply, self._stretch, self._asked = reply, stretch, asked
        self._tokens = reply.tokens_in(*stretch)
        self.new = [token for token in self._tokens if not token.filler and token.key not in asked.words]
        self._coverage = asked.coverage(self._tokens)
        self._lead = reply.first("presents", *stretch)
        self._is_terse = sum(token.weight for token in self.new) <= _TERSE
        self._is_all = reply.parts == [stretch]
        names_it = asked.marks <= {token.key for token in self._tokens}
        self._is_on_topic = names_it and self._coverage >= _RESTATES_CLOSELY

    def choice(self) -> Offer | None:
        """One of the question's own alternatives."""
        chosen = [token for token in self._tokens if not token.filler]
        is_choice = self._asked.offers_choice and chosen and self._is_all
        return Offer((chosen[0].start, chosen[-1].end), is_pointed=False) if is_choice else None

    def meaning(self) -> Offer | None:
        verb = self._reply.first("defines", *self._stretch) if self._asked.wants_meaning else None
        if verb is None:
            return None
        subject = [token for token in self.new if token.start < verb[0]]
        meaning = [token for token in self.new if token.start >= verb[1]]
        if not meaning or any(token.kind != "word" for token in subject):
            return None
        return Offer((meaning[0].start, meaning[-1].end), self._is_on_topic or not subject)

    def value(self) -> Offer | None:
        reply, lead = self._reply, self._lead
        if not (value := _specific(reply, self._stretch, self.new, self._asked)):
            return None
        before = [token for token in self.new if token.start < value[0]]
        if lead and not any(token.start >= lead[1] for token in before):
            return Offer(value, is_pointed=True)
        if (
            self._coverage < _RESTATES
            and any(map(reply.is_name, before))
            and not reply.is_quoted(value[0] + 1)
        ):
            return None  # The figure is about something else.
        if not (self._coverage or self._is_terse or reply.is_quoted(value[0] + 1)):
            return None
        # A name that comes first is what the sentence is about, as a shop or a website is in advice.
        follows = self._asked.coverage(reply.tokens_in(self._stretch[0], value[0])) > 0
        return Offer(value, self._is_on_topic and follows)

    def phrase(self) -> Offer | None:
        """Ordinary words, which answer only where they complete the question or stand alone."""
        asked, tokens = self._asked, self._tokens
        restates = self._coverage >= _RESTATES or self._coverage * sum(asked.topic.values()) >= _LONG_ECHO
        is_bare = all(token.connective or not token.filler for token in tokens)
        opens = self.new[0] is tokens[0] and tokens[0].capital
        equated = self._reply.first("equates", self._stretch[0], self.new[0].start)
        completes = self._coverage > 0 and (opens or equated is not None)
        stands_alone = self._is_all and self._is_terse and (is_bare or completes or self._lead is not None)
        if asked.wants_amount or not (restates or stands_alone):
            return None
        return Offer(_last_run(tokens, self.new), is_pointed=False)


def _specific(reply: Remark, stretch: Span, new: list[Token], asked: Asked) -> Span | None:
    """A figure, a quotation or a name that the question did not hold."""
    figures = [token for token in new if _is_figure(reply, token)]
    if asked.wants_amount:
        return _run_from(figures[0], figures, reply) if figures else None
    for start, end in reply.within("quotation", stretch):
        if any(start <= token.start < end for token in new):
            return start, end
    marked = [token for token in new if token in figures or reply.is_name(token)]
    if not marked:
        return None
    return _run_from(marked[0], [token for token in new if token.capital or token in figures], reply)


def _is_figure(reply: Remark, token: Token) -> bool:
    """The words "one" and 一 are as often an article as a count."""
    return token.kind != "word" and (
        token.amount != 1 or token.unit is not None or reply.text[token.start].isdigit()
    )


def _run_from(token: Token, alike: list[Token], reply: Remark) -> Span:
    """The token, with those like it that stand right beside it."""
    start, end = token.start, token.end
    for other in alike:
        if other.start >= end and not reply.text[end : other.start].strip(" ,-、"):
            end = other.end
    for other in reversed(alike):
        if other.end <= start and not reply.text[other.end : start].strip(" -"):
            start = other.start
    return start, end


def _last_run(tokens: list[Token], new: list[Token]) -> Span:
    """The new words that follow the restated question or, if none do, that come before it."""
    starts = {token.start for token in new}
    repeated = [t.start for t in tokens if not t.filler and t.start not in starts and t.start < new[-1].start]
    first = next(token for token in new if token.start > max(repeated, default=-1))
    return first.start, new[-1].end
