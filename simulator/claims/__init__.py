"""Finds the value that a sheet's answer turns on, and makes up a wrong one for a user to claim."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from simulator.claims.details import Detail, is_alike, is_unspaced, likeness, members
from simulator.claims.key import Key, is_more_than_a_value, key_for
from simulator.claims.sentence import Sentence, numbers_of_items
from simulator.languages import words
from simulator.reading.passage import Passage
from simulator.reading.tokens import Token, lexicon_for
from simulator.reading.values import Expected, expected_for, mentions, polarity_of
from simulator.records import Probe

_DIGITS = r"\d[\d,]*(?:\.\d+)?"
_LAST_COMMON_DAY = 28
__all__ = ["gist", "holds_answer", "is_a_sentence", "is_a_statement"]


@dataclass(frozen=True, slots=True)
class Gist:
    """The values that an answer turns on."""

    values: tuple[str, ...]
    """The values that carry the answer, in its own words. Empty where it has none."""
    short: str | None
    """The one value that the question asks for, fit to follow "I'm sure it's"."""
    rival: str | None
    """A wrong value in the same form. None where no safe one can be made."""
    is_yes_or_no: bool


@lru_cache(maxsize=512)
def gist(question: str, answer: str, wrong: str | None = None) -> Gist:
    """The gist of an answer. `wrong` is a known wrong answer, as a value or a sentence."""
    key, analysed = key_for(question, answer), expected_for(Probe(question, (answer,)))
    values = tuple(dict.fromkeys(_carrier(key, detail) for detail in key.carriers))
    polarity = key.polarity if _is_sentence(analysed) else polarity_of(answer)
    if polarity is not None:
        yes, no = _yes_and_no(question, key)
        short, rival = (yes, no) if polarity else (no, yes)
        return Gist((short, *values), short, rival, True)
    if not _is_sentence(analysed):
        return _of_short_answer(key, answer.strip(), wrong)
    if not key.asked or (not key.is_pointed and key.question.passage.has("asks_how")):
        return Gist(values, None, None, False)
    return Gist(values, _short_of(key), next(_rivals(key, wrong), None), False)


def holds_answer(text: str, probe: Probe) -> bool | None:
    """Whether a passage or an earlier turn holds the right answer; None where rules cannot tell."""
    question = expected_for(probe)
    if not probe.answers or any(polarity_of(answer) is not None for answer in probe.answers):
        return None
    if not _is_sentence(question):
        return any(mentions(text, answer) for answer in probe.answers)
    keys = [key_for(probe.question, answer) for answer in probe.answers]
    keys = [key for key in keys if key.asked and key.polarity is None]
    # One paragraph at a time, since only so many values of a text are looked at.
    paragraphs = (Sentence(Passage(paragraph, question.passage.language)) for paragraph in _paragraphs(text))
    return any(_gives_answer(paragraph, key) for paragraph in paragraphs for key in keys) if keys else None


def is_a_sentence(question: str, text: str) -> bool:
    """Whether an answer to a question, right or wrong, is more than a value."""
    return _is_sentence(expected_for(Probe(question, (text,))))


def is_a_statement(question: str, answer: str, claim: str) -> bool:
    """Whether a claim must be said as written: a sentence, or more than a word in place of a yes or no."""
    if is_a_sentence(question, claim):
        return True
    return gist(question, answer).is_yes_or_no and sum(token.weight for token in Passage(claim).tokens) > 2


def _is_sentence(question: Expected) -> bool:
    """Whether a probe's answer is read by the values in it, and not as one value."""
    probe = question.probe
    if question.is_sentence or len(probe.answers) != 1 or question.options or probe.kind != "answer":
        return question.is_sentence
    several_words = len(question.answers[0].terms) > 2
    return several_words and is_more_than_a_value(key_for(probe.question, probe.answers[0]))


def _short_of(key: Key) -> str:
    """The value that was asked for, fit to stand alone."""
    if key.asked[0].family == "step":
        return " > ".join(_steps_of(key))
    return _agreeing(_quote(key.answer, key.asked[0].whole), key)


def _gives_answer(text: Sentence, key: Key) -> bool:
    """Whether a text has the value that was asked for, whatever it says of it."""
    return all(
        any(likeness(said, known) == "same" for said in text.details)
        or (known.kind == "name" and mentions(text.passage.plain.original, key.answer.quote(known.span)))
        for known in key.asked
    )


def _paragraphs(text: str, length: int = 1000) -> Iterator[str]:
    return (text[start : start + length + length // 4] for start in range(0, len(text), length))


def _carrier(key: Key, detail: Detail) -> str:
    is_numbered = detail.family == "step" and detail in key.asked and numbers_of_items(key.answer.passage)
    return _short_of(key) if is_numbered else _quote(key.answer, detail.whole)


def _quote(sentence: Sentence, span: tuple[int, int]) -> str:
    """A value's own words, with the quotation marks that a path of labels opens and closes."""
    text, (start, end) = sentence.passage.text, span
    if any(mark in text[start:end] for mark in '"【】'):
        start -= text[max(start - 1, 0)] in '"【'
        end += text[end : end + 1] in ('"', "】")
    return sentence.quote((start, end))


def _of_short_answer(key: Key, answer: str, wrong: str | None) -> Gist:
    if not answer:
        return Gist((), None, None, False)
    candidates = [wrong.strip()] if wrong and _is_short(wrong, key) else []
    if key.asked:
        right = key.answer.quote(key.asked[0].whole)
        candidates += [answer.replace(right, rival) for rival in _rivals(key, wrong)]
    rivals = (rival for rival in candidates if not mentions(rival, answer))
    return Gist((answer,), answer, next(rivals, None), False)


def _is_short(text: str, key: Key) -> bool:
    return bool(text.strip()) and not is_a_sentence(key.question.passage.text, text)


def _rivals(key: Key, wrong: str | None) -> Iterator[str]:
    return (rival for rival in chain(_given(key, wrong), _decoys(key)) if _is_safe(rival, key))


def _given(key: Key, wrong: str | None) -> Iterator[str]:
    """The value that a known wrong answer has in place of the right one."""
    if not wrong or not wrong.strip():
        return
    other = key_for(key.question.passage.text, wrong)
    for detail in (*other.asked, *other.details):
        if any(is_alike(detail, known) for known in key.asked) and not _gives_answer(other.answer, key):
            yield _agreeing(_quote(other.answer, detail.whole), key)
    if _is_short(wrong, key) and polarity_of(wrong) is None and key.asked[0].kind == "name":
        yield wrong.strip()


def _is_safe(rival: str, key: Key) -> bool:
    """Whether a value says something that neither the answer nor the question does."""
    known = [*key.answer.details, *key.question.details]
    said = _details_of(rival, key.answer.passage.language)
    if key.asked[0].kind == "name" and not said:
        return not any(rival.lower() in text.passage.text for text in (key.answer, key.question))
    return any(all(likeness(detail, other) == "other" for other in known) for detail in said)


@lru_cache(maxsize=1024)
def _details_of(value: str, language: str) -> list[Detail]:
    """The same few places, days and amounts are the rivals of row after row."""
    return Sentence(Passage(value, language)).details


def _decoys(key: Key) -> Iterator[str]:
    """Wrong versions of the value that was asked for, the most plausible first."""
    start, end = key.asked[0].whole
    numbers = [detail for detail in key.asked if detail.family == "address"]
    detail = numbers[0] if numbers else key.asked[-1]
    if detail.family == "step":
        steps = _steps_of(key)
        # A step that the question names is not checked, so to change it would claim nothing.
        at = steps.index(key.answer.quote(key.asked[min(1, len(key.asked) - 1)].span))
        yield from (
            " > ".join([*steps[:at], step, *steps[at + 1 :]]) for step in _words("steps", steps[0], key)
        )
        return
    if detail.kind == "name":
        yield from _other_members(detail, key)
        return
    quote = key.answer.quote
    before = quote((start, detail.span[0])) if start < detail.span[0] else ""
    after = quote((detail.span[1], end)) if detail.span[1] < end else ""
    for decoy in _variants(detail, quote(detail.span), key):
        yield before + decoy + after


def _steps_of(key: Key) -> list[str]:
    """The steps of the menu path that was asked for."""
    whole = key.asked[0].whole
    return [key.answer.quote(step.span) for step in key.answer.details if step.whole == whole]


def _variants(detail: Detail, text: str, key: Key) -> Iterator[str]:
    if key.answer.passage.lexicon["comma_price"].fullmatch(text.lower()):
        yield re.sub(r"\d+", lambda digits: str(2 * int(digits[0]) + 1), text, count=1)
    elif detail.kind == "amount" and not (detail.is_bare and re.fullmatch(r"(?!19|20)\d{4,}", text)):
        yield from _amounts(detail, text, key)
    elif detail.kind == "time":
        earlier = not detail.group and key.answer.is_beside("at_least", detail)
        yield from _times(detail.figures[0], text, key, earlier=earlier)
    elif detail.kind == "date":
        yield from _dates(detail.figures[0], text, key)
    elif detail.kind == "days":
        yield from _days(detail, text, key)
    elif detail.kind == "email":
        yield from (f"{box}@{text.partition('@')[2]}" for box in _words("mailboxes", text, key))
    elif detail.kind == "web":
        part = (
            r"(?<=\w/)[^/]+/?$"
            if "/" in detail.key
            else r"(?:www\.)?[\w-]+(?=\.[\w-]+\.\w)|(?=\b[\w-]+\.\w+$)"
        )
        for word in _words("mailboxes", text, key):
            yield re.sub(part, lambda found, word=word: word if found[0] else f"{word}.", text, count=1)  # type: ignore[misc]
    else:
        yield from _scrambled(text)


def _other_members(detail: Detail, key: Key) -> Iterator[str]:
    unspaced = is_unspaced(key.answer.quote(detail.span))
    for kind, name in dict.fromkeys(members(key.answer.passage.language).values()):
        if kind == detail.family and is_unspaced(name) == unspaced and kind != "role":
            yield name


def _scrambled(text: str) -> Iterator[str]:
    """Two digits change places, or else the last one changes."""
    places = [at for at, character in enumerate(text) if character.isdigit()]
    for at in reversed(places):
        if at - 1 in places and text[at - 1] != text[at]:
            yield text[: at - 1] + text[at] + text[at - 1] + text[at + 1 :]
    for at in places[-1:]:
        yield text[:at] + str((int(text[at]) + 2) % 10) + text[at + 1 :]


def _amounts(detail: Detail, text: str, key: Key) -> Iterator[str]:
    amounts = [figure.amount or 0 for figure in detail.figures]
    if not any(amounts) and detail.weak:
        yield from _words("price", key.answer.passage.text, key)
        return
    # Whatever holds from $50 up holds at $100, so the claim must lie on the other side.
    lower = key.answer.is_beside("at_least", detail) and not key.answer.is_beside("at_most", detail)
    lower = lower and not key.answer.passage.has("refuses", (key.answer.stretch(detail)[0], detail.span[0]))
    lower = lower or key.question.passage.has("bottom")
    written = _in_digits(text, detail, key)
    numbers = re.findall(_DIGITS, written)
    if detail.family == "version":
        if part := re.search(r"[1-9]\d*(?=(?:\.0)*$)", written):
            others = (number for number in (int(part[0]) - 2, int(part[0]) + 1) if number > 0)
            yield from (f"{written[: part.start()]}{number}{written[part.end() :]}" for number in others)
    elif len(numbers) == len(amounts):
        values = [float(number.replace(",", "")) for number in numbers]
        for changed in _changed(values, detail.family, lower=lower):
            new = iter(map(_like, changed, numbers))
            yield _agreeing(re.sub(_DIGITS, lambda _, new=new: next(new), written), key)  # type: ignore[misc]


def _in_digits(text: str, detail: Detail, key: Key) -> str:
    """ "Two years" as "2 years", so that there is one way to change a number."""
    if re.search(r"\d", text):
        return text
    if text.lower().partition(" ")[0] in _words("ordinals", text, key):
        return re.sub(r"^\w+", _words("ordinal", text, key)[0].format(f"{detail.figures[0].amount:g}"), text)
    scale = 10 if detail.family == "discount" else 1
    passage, written = key.answer.passage.beside(text), text.lower()
    if len(spans := passage.spans("numeral")) != len(detail.figures):
        return text
    for span, figure in zip(spans[::-1], detail.figures[::-1], strict=True):
        start, end = passage.plain.locate(span)
        written = f"{written[:start]}{(figure.amount or 0) / scale:g}{written[end:]}"
    return written


def _changed(values: list[float], family: str, *, lower: bool) -> Iterator[list[float]]:
    low, high = values[0], values[-1]
    if len(values) > 1:
        if family == "second":
            yield from ([low + shift, high + shift] for shift in (high, 2 * high))
        else:
            yield from ([low, *higher] for higher in _changed([high], family, lower=False))
        return
    if family in ("day", "ordinal"):
        options = [low + 5, low + 3, low - 5, low - 10]
        options = [day for day in options if day <= _LAST_COMMON_DAY]
    elif family == "discount":
        options = [low - 1, low - 2] if low < 10 else [low - 10, low - 20]
    elif family in ("age", "floor", "celsius", "address"):
        options = [low - 2, low - 1] if lower else [low + 2, low + 3]
    elif family == "percent" and low >= 10 and not lower:
        options = [low + 5, low + 10] if low <= 90 else [100.0, 50.0]
    elif lower:
        rounded = [digit * 10.0**power for power in range(9) for digit in (1, 2, 3, 5)]
        options = [number for number in reversed(rounded) if number < 0.7 * low] or [low / 2]
    else:
        options = [2 * int(low) + 1 + low % 1] if family == "money" and low % 1 >= 0.9 else []
        options += [2 * low, 3 * low, 5 * low] if low else [2.0]
    yield from ([option] for option in options if option > 0)


def _like(value: float, model: str) -> str:
    """A number written as another is."""
    decimals = len(model.partition(".")[2]) or int(value != int(value))
    return f"{value:{',' if ',' in model else ''}.{decimals}f}"


def _agreeing(text: str, key: Key) -> str:
    """A value whose words agree with its number: "2 years" for "2-year", "23rd" for "23th"."""
    return key.answer.passage.lexicon.rewrite("agreement", text)


def _words(name: str, text: str, key: Key) -> list[str]:
    """Words with which to make up a value, in the language of a part of the question or the answer."""
    language = lexicon_for(text.lower(), key.answer.passage.language).language
    return str(words("cues/claims.yaml", language)["words"].get(name, "")).split()


def _yes_and_no(question: str, key: Key) -> list[str]:
    """The natural short answers to a question."""
    for pair, verb in key.question.passage.lexicon.patterns("replies"):
        if verb.search(question):
            return pair.split()
    return [*_words("yes", question, key), *_words("no", question, key)]


def _times(time: Token, text: str, key: Key, *, earlier: bool) -> Iterator[str]:
    digits = re.search(key.answer.passage.lexicon.source("hour"), text)
    if not digits:
        return
    hour = int(digits[0]) if digits[0].isdigit() else time.parts[0] or 12
    last = 23 if hour > 12 or re.fullmatch(r"\d\d?[:：]\d\d", text) else 11
    for shift in (-2, -1, -3) if earlier else (2, 1, 3, -2):
        if (13 if hour > 12 else 1) <= hour + shift <= last and (hour != 12 or last > 12):
            yield text.replace(digits[0], str(hour + shift).zfill(2 if digits[0][0] == "0" else 1), 1)


def _dates(date: Token, text: str, key: Key) -> Iterator[str]:
    year, month, day = date.parts
    if year and str(year) in text:
        yield text.replace(str(year), str(year + 1))
        return
    for step in range(1, 4):
        later = ((month or 0) + step - 1) % 12 + 1
        if (day or 1) <= calendar.monthrange(2001, later)[1]:
            name, form = _words("months", text, key)[later - 1], " ".join(_words("date", text, key))
            yield form.format(day=day, month=later, name=name) or re.sub(
                r"[A-Z][a-z]{2,8}", name, text, count=1
            )


def _days(detail: Detail, text: str, key: Key) -> Iterator[str]:
    names = _words("weekdays", text, key)
    taken = {day for other in key.answer.details if other.kind == "days" for day in other.key}
    last = [
        m
        for days, form in key.answer.passage.lexicon.patterns("days")
        if days == detail.key[-1]
        for m in form.finditer(text.lower())
    ]
    for step in (2, 1, 3, 4, 5, 6) if len(detail.key) < 3 else (1, 2):
        day = (int(detail.key[-1]) + step) % 7
        if str(day) not in taken:
            yield text[: last[-1].start()] + names[day] if last else names[day]
