"""What carries a right answer: its yes or no, the value that was asked for, and the values beside it."""

from functools import lru_cache
from itertools import pairwise

from simulator.claims.details import Detail, is_alike, likeness, overlap
from simulator.claims.sentence import Sentence, numbers_of_items, weight_of
from simulator.reading.passage import Clause, Passage
from simulator.reading.text import Span
from simulator.reading.tokens import Token
from simulator.reading.values import expected_for, opening_word
from simulator.records import Probe

_OPENING = 3
"""The answer comes within so many clauses."""
_ROOT = 5
"""Words that share so many letters are taken for one: "refund" and "refundable"."""
_PREDICATE = 2
"""A negation bears on so many words after it."""
_FEWEST_WORDS = 3
_PRICES = ("money", "percent")


class Key:
    """One answer to one question, analysed once."""

    def __init__(self, question: str, answer: str) -> None:
        asked = expected_for(Probe(question))
        self.question = Sentence(asked.passage)
        self.answer = Sentence(answered := Passage(answer, asked.passage.language))
        self.is_closed = closed = asked.is_closed or _is_answered_as_closed(asked.passage, answered)
        self.polarity = _polarity(self.answer, self.question) if closed else None
        self.details = [detail for detail in self.answer.details if self._is_news(detail)]
        wanted = [] if closed else self._wanted()
        self.is_pointed = bool(wanted)
        """Whether the question asks for a kind of value that the answer has."""
        fallback = [detail for detail in self.details if self._can_carry(detail)]
        best = max(wanted or fallback, key=self.fit, default=None)
        self.asked = [detail for detail in self.details if best and detail.whole == best.whole]
        self.carriers = [detail for detail in self.details if detail in self.asked or detail in fallback]

    def fit(self, detail: Detail) -> float:
        """How well a value's setting matches the question. Conditions and exceptions count against it."""
        answer, question = self.answer, self.question
        fit = weight_of(answer.setting(detail) & question.terms)
        fit += 3 * (detail.family == "count" and any(t.key == detail.key for t in question.passage.tokens))
        around = answer.passage.tokens_in(*answer.stretch(detail))
        fit += len(_phrases(around) & _phrases(question.passage.tokens))
        fit += 2 * (question.passage.has("asks_how_often") and answer.is_beside("recurs", detail))
        for bound in ("ceiling", "bottom"):
            fit += 2 * (question.passage.has(bound) and answer.is_beside(bound, detail))
        fit += bool(detail.period) and any(
            days == detail.period and form.search(question.passage.text)
            for days, form in question.passage.lexicon.patterns("periods")
        )
        kin = _PRICES if detail.family in _PRICES else (detail.family,)
        is_first = not any(
            other.family in kin and other.span < detail.span and not other.weak for other in self.details
        )
        return fit + 0.75 * is_first + 0.5 * bool(detail.group) - 2 * detail.weak

    def _can_carry(self, detail: Detail) -> bool:
        """A year says nothing of who it was, nor a phone number of how long it takes."""
        asked = self.question.passage
        if detail.kind == "name" or detail.weak or detail.family == "ordinal":
            return False
        if detail.kind in ("email", "web", "phone"):
            return asked.first("asks_for_figure") is None
        return self.is_pointed or self.is_closed or not asked.has("asks_who_or_where")

    def _is_news(self, detail: Detail) -> bool:
        if self.answer.is_negated(detail):
            return False
        if detail.kind == "name" and detail.key in self.question.passage.text:
            return False
        offered = self.question.passage.first("choice")
        return bool(offered) or all(likeness(given, detail) != "same" for given in self.question.details)

    def _wanted(self) -> list[Detail]:
        """The values of the kind that the question asks for."""
        for families, form in self.question.passage.lexicon.patterns("asks"):
            if not form.search(self.question.passage.text):
                continue
            for equals in families.split():
                found = [
                    d for d in self.details if any(self._is_of(d, family) for family in equals.split("/"))
                ]
                if found:
                    return found
        return []

    def _is_of(self, detail: Detail, family: str) -> bool:
        if family == "address":
            return any(part.family == family and part.whole == detail.whole for part in self.details)
        if family == "figure":
            return detail.kind == "amount" and not detail.weak
        if detail.family == "ordinal" and detail.weak:
            return False
        if detail.family == "person":
            return family == "name" and self.question.passage.has("asks_who")
        return family == detail.family or (family == "name" == detail.kind)


@lru_cache(maxsize=256)
def key_for(question: str, answer: str) -> Key:
    """The analysis of an answer."""
    return Key(question, answer)


def is_more_than_a_value(key: Key) -> bool:
    """Whether an answer too short for a sentence needs these rules all the same: "Yes, within 30 days"."""
    answer = key.answer.passage
    if numbers_of_items(answer):
        return True
    plain_words = sum(
        token.kind == "word" and not token.capital and not token.unspaced for token in answer.content
    )
    has_full_stop = answer.text.rstrip().endswith((".", "!"))
    if plain_words >= (_FEWEST_WORDS if has_full_stop else 2 * _FEWEST_WORDS):
        return True
    restates = weight_of(key.answer.terms & key.question.terms) >= _FEWEST_WORDS
    if has_full_stop and restates and plain_words and key.asked:
        return True
    if key.polarity is not None and opening_word(answer):
        return any(clause.content for clause in answer.clauses) and len(answer.tokens) > 2
    for detail in key.asked:
        rest = [token for token in answer.content if not detail.whole[0] <= token.start < detail.whole[1]]
        measured = any(figure.unit or figure.kind in ("time", "date") for figure in detail.figures)
        if detail.kind in ("email", "web") or (detail.family == "step" and answer.has("arrow")):
            return True
        if measured and detail.family != "ordinal" and sum(token.weight for token in rest) > 1:
            return True
    return False


def _phrases(tokens: list[Token]) -> set[tuple[str, str]]:
    """Neighbouring words, such as "sale items", which name a thing better than either does."""
    pairs = pairwise(tokens)
    return {(one.key, other.key) for one, other in pairs if not (one.filler or other.filler or one.unspaced)}


def _is_answered_as_closed(question: Passage, answer: Passage) -> bool:
    """ "Can I pay by card or PayPal?" offers no choice, as the answer's "Yes" shows."""
    asks_openly = not set(question.spans("open_question")) <= set(question.spans("plain_or"))
    opens_closed = question.first("closed_question", 0, 1) is not None
    return (opens_closed or not asks_openly) and opening_word(answer) is not None


def _polarity(text: Sentence, question: Sentence) -> bool | None:
    """The yes or no of a text that may use neither word: "Gift cards are non-refundable".

    Its opening clauses must point one way only, since an answer taken the wrong way spoils every reading.
    """
    passage, asked = text.passage, question.passage
    if opening := opening_word(passage):
        return opening[0]
    if _is_loaded(question) or passage.first("abstains"):
        return None
    if (priced := _by_price(text, asked)) is not None:
        return priced
    clauses = [clause for clause in passage.clauses[: 2 * _OPENING] if _answers(clause, passage)][:_OPENING]
    refusals = [clause for clause in clauses if _refuses(clause, passage, asked)]
    others = [
        clause for clause in clauses if not passage.has("refuses", _up_to_topic(clause, passage, asked))
    ]
    grants = [clause for clause in others if _repeats_all(clause.tokens, asked)]
    if others and others[0] is clauses[0] and _only_echoes(others[0], passage, asked):
        grants = others[:1]
    if refusals:
        against = [*grants, *(clause for clause in others if clause.start < refusals[0].start)]
        return None if any(_allows(clause, passage, asked) for clause in against) else False
    if any(passage.has("narrows", clause.span) for clause in clauses[:2]) or not others:
        return None
    if not grants and others == clauses and any(_allows(clause, passage, asked) for clause in clauses):
        # The subject may stand in one clause and the verb in the next.
        words = [word for clause in clauses for word in clause.tokens]
        grants = clauses if _repeats_all(words, asked) else []
    return True if grants and not _leaves_out(text, question) else None


def _is_loaded(question: Sentence) -> bool:
    """After "without an account" or "after 60 days", the same words may mean yes or no."""
    asked = question.passage
    either_way = asked.spans("closed_question")  # The 不 of 能不能 denies nothing.
    negations = [*asked.spans("negation"), *asked.spans("refuses")]
    negated = any(not any(overlap(span, other) for other in either_way) for span in negations)
    return negated or any(detail.kind == "amount" and not detail.weak for detail in question.details)


def _leaves_out(text: Sentence, question: Sentence) -> bool:
    """ "We ship to Mexico" says no yes to "Do you ship to Canada?"."""
    return any(
        asked.key not in text.passage.text and all(likeness(asked, said) == "other" for said in text.details)
        for asked in question.details
        if asked.kind in ("days", "name") and any(is_alike(asked, said) for said in text.details)
    )


def _by_price(text: Sentence, asked: Passage) -> bool | None:
    """Whether a thing is free or charged for shows in its price, so long as only one of the two is said."""
    passage, asks_if_free = text.passage, asked.has("asks_if_free")
    prices = [detail for detail in text.details if detail.family in ("money", "percent")]
    if asks_if_free == asked.has("asks_if_charged") or len({price.weak for price in prices}) != 1:
        return None
    price, clause = prices[0], passage.clause_at(prices[0].span[0])
    if passage.has("exceptions") or passage.has("at_least", clause.span):
        return None
    negated = passage.has("refuses", (clause.start, price.span[0]))
    return None if negated else price.weak == asks_if_free


def _answers(clause: Clause, passage: Passage) -> bool:
    if clause.asks or passage.first("whether", *clause.span) or passage.opens_with("condition", clause):
        return False
    return passage.lexicon["courtesy"].fullmatch(passage.text, *clause.span) is None


def _up_to_topic(clause: Clause, passage: Passage, asked: Passage) -> Span:
    """ "You can repay early with no penalty" denies only the penalty."""
    ends = [word.end for word in clause.content if _is_asked(word, asked)]
    trailing = ends and clause.tokens[-1].end > ends[-1] and not clause.tokens[0].unspaced
    verb_first = trailing and passage.has("modal", (clause.start, ends[-1] - 1))
    return (clause.start, ends[-1]) if verb_first else clause.span


def _refuses(clause: Clause, passage: Passage, asked: Passage) -> bool:
    """Whether a clause denies what was asked. "We never share your data" does not deny that it is safe."""
    if passage.lexicon["bare_refusal"].fullmatch(passage.text, *clause.span):
        return True
    refusal = passage.lexicon["refuses"].search(passage.text, *_up_to_topic(clause, passage, asked))
    if refusal is None:
        return False
    needs = passage.has("needs", (refusal.start(), clause.end))
    if needs != (asked.first("asks_if_needed") is not None) and not asked.has("asks_if_charged"):
        return False
    following = [word for word in passage.tokens_in(refusal.start(), clause.end) if not word.filler]
    denied = [word for word in following if word.end > refusal.end() or _is_asked(word, asked)]
    denied = denied[: _PREDICATE * 2 if denied and denied[0].unspaced else 1]
    if any(_is_asked(word, asked) and not _is_light(word, passage) for word in denied):
        return True
    reach = refusal.start(), denied[-1].end if denied else clause.end
    modal = needs or (asked.first("asks_if_possible") is not None and passage.has("allows", reach))
    return modal and any(_is_asked(word, asked) for word in clause.content if not _is_light(word, passage))


def _allows(clause: Clause, passage: Passage, asked: Passage) -> bool:
    modal = "needs" if asked.first("asks_if_needed") else "allows"
    return passage.has(modal, clause.span) and any(_is_asked(word, asked) for word in clause.content)


def _only_echoes(clause: Clause, passage: Passage, asked: Passage) -> bool:
    """ "You can cancel" leaves out some of the question, but puts nothing in its place."""
    words = [word for word in clause.content if not _is_light(word, passage)]
    return _allows(clause, passage, asked) and bool(words) and all(_is_asked(word, asked) for word in words)


def _repeats_all(words: list[Token], asked: Passage) -> bool:
    roots = {word.key[:_ROOT] for word in words}
    topic = [word for word in asked.content if not _is_light(word, asked)]
    return bool(topic) and all(word.key[:_ROOT] in roots for word in topic)


def _is_asked(word: Token, asked: Passage) -> bool:
    return any(word.key[:_ROOT] == other.key[:_ROOT] for other in asked.content)


def _is_light(word: Token, passage: Passage) -> bool:
    return passage.lexicon["light_word"].fullmatch(passage.text, word.start, word.end) is not None
