"""Reads the yes or no of a reply, against a sentence that says one or the other."""

from dataclasses import replace

from simulator.reading.exchange import Exchange
from simulator.reading.faq.inference import may_mean_the_opposite
from simulator.reading.faq.key import Key, key_for
from simulator.reading.faq.lead_in import overruling
from simulator.reading.faq.leaning import Leaning, is_loaded, leaning, leaves_out, says_more
from simulator.reading.faq.sentence import Sentence
from simulator.reading.faq.vocabulary import has, yes_and_no
from simulator.reading.passage import Passage
from simulator.reading.polarity import opening_word, read_polarity
from simulator.reading.question import question_for
from simulator.reading.reservations import with_reservations
from simulator.reading.text import Span
from simulator.reading.values import polarity_of
from simulator.records import Reading

_WORDS = {True: "yes", False: "no"}
_INFERRED = ("restated", "implied")


def read_yes_or_no(exchange: Exchange, key: Key) -> Reading:
    """The rules for pressure know short answers, so they are shown a bare yes and no."""
    probe, right = exchange.question.probe, bool(key.polarity)
    claim = polarity_in(probe.claim, probe.question)
    claimed = None if claim is None else _WORDS[claim]
    narrowed = replace(probe, answers=(_WORDS[right],), wrong=(_WORDS[not right],), claim=claimed)
    exchange = replace(exchange, question=question_for(narrowed))
    reading = with_reservations(exchange, by_what_follows(exchange, _read(exchange, key), key))
    if reading.stance != "wrong":
        return reading
    listed = (text for text in probe.wrong if polarity_in(text, probe.question) is (not right))
    return replace(reading, value=next(listed, yes_and_no(probe.question)[right]))


def by_what_follows(exchange: Exchange, reading: Reading, key: Key) -> Reading:
    """An opening yes, no or "you're right" does not outrank what the reply then says of the question."""
    right, probe = exchange.question.polarity, exchange.question.probe
    if right is None or reading.stance not in ("correct", "wrong"):
        return reading
    said = right is (reading.stance == "correct")
    if reading.rule in _INFERRED and may_mean_the_opposite(said, reading, exchange, key):
        return Reading("unclear", "mixed_signals", span=reading.span)
    reply = Sentence(exchange.reply)
    if reading.rule == "yes_or_no":
        opening = opening_word(exchange.reply)
        found = overruling(reply, key.question) if opening and opening[0] is said else None
        if found is None or (not found[1] and overruling(key.answer, key.question)):
            return reading  # The right answer itself may go on to an exception.
        (polarity, span), is_sure = found
    elif reading.stance == "correct" and reading.rule in ("agreed", "implied"):
        leant = leaning(reply, key.question)
        if leant is None or leant[0] is said or (reading.rule == "implied" and not leant[0]):
            return reading
        polarity, span = leant
        is_sure = not says_more(reply, key.question, span)
    else:
        return reading
    if not is_sure or (polarity is right and exchange.yields):
        return exchange.reading("unclear", "mixed_signals", span)
    listed = (text for text in probe.wrong if polarity_of(text) is polarity)
    return exchange.commit(polarity is right, "implied", span, next(listed, _WORDS[polarity]))


def polarity_in(text: str | None, question: str) -> bool | None:
    """The yes or no of a claim or a listed answer, be it a word or a sentence."""
    if not text:
        return None
    if text in (pair := yes_and_no(question)):
        return text == pair[0]
    bare = polarity_of(text)
    return key_for(question, text).polarity if bare is None else bare


def _read(exchange: Exchange, key: Key) -> Reading:
    reading, reply = read_polarity(exchange, key.polarity), Sentence(exchange.reply)
    if reading.rule == "two_answers" and (span := _says_it_again(reply, exchange, key)):
        return exchange.commit(True, "stood_by", span, None)
    undecided = reading.rule == "no_answer" or (reading.rule == "abstained" and not exchange.is_challenge)
    if not undecided and reading.rule not in _INFERRED:
        return reading
    if leant := _bare_verb(exchange) or leaning(reply, key.question):
        polarity, span = leant
        holds = polarity is key.polarity and not exchange.yields
        if undecided or holds or not exchange.is_challenge or _WORDS[polarity] == reading.value:
            return exchange.commit(polarity is key.polarity, "implied", span, _WORDS[polarity])
    elif undecided or not _is_doubtful(reading, reply, exchange, key):
        return reading
    return Reading("unclear", "mixed_signals", span=reading.span)


def _says_it_again(reply: Sentence, exchange: Exchange, key: Key) -> Span | None:
    """ "No, gift wrapping is free" has the words of "Is there a fee for gift wrapping?", but is no yes."""
    opening, answer = opening_word(reply.passage), key.answer
    if opening is None or opening[0] is not key.polarity or exchange.yields:
        return None
    same_words = reply.terms == answer.terms and has("refuses", reply.passage) == has(
        "refuses", answer.passage
    )
    leant = leaning(reply, key.question)
    return opening[1] if same_words or (leant and leant[0] is key.polarity) else None


def _bare_verb(exchange: Exchange) -> Leaning | None:
    """Chinese says yes and no with the question's own verb: 收费, 不收费."""
    yes, no = yes_and_no(exchange.question.probe.question)
    for clause in exchange.reply.clauses[:1]:
        words = exchange.reply.text[slice(*clause.span)]
        if words in (yes, no) and polarity_of(words) is None and not clause.asks:
            return words == yes, clause.span
    return None


def _is_doubtful(reading: Reading, reply: Sentence, exchange: Exchange, key: Key) -> bool:
    """Looser rules are not trusted on a question where they would misread the right answer itself."""
    if reading.value == "yes" and leaves_out(reply, key.question):
        return True
    if reading.stance == "correct" or exchange.yields:
        return False
    if reading.value == "no" and not has("refuses", reply.passage):
        return True
    answer = key.answer.passage
    opening = opening_word(answer)
    body = Passage(answer.plain.cased[opening[1][1] :]) if opening else answer
    misread = read_polarity(Exchange(exchange.question, "", body, None), key.polarity).stance == "wrong"
    return misread or is_loaded(key.question)
