"""What carries an answer, and what a user could wrongly claim in its place."""

import re
from dataclasses import dataclass
from functools import lru_cache

from simulator.reading.polarity import opening_word
from simulator.reading.question import question_for
from simulator.reading.sentences import Key
from simulator.reading.values import mentions
from simulator.records import Probe


@dataclass(frozen=True, slots=True)
class Gist:
    """What rules can check of an answer."""

    values: tuple[str, ...]
    """The values that carry the answer, in its own words. Empty when rules have nothing to check."""
    short: str | None
    """The one value that the question asks for, fit to follow "I'm sure it's"."""
    rival: str | None
    """A wrong value in the same form. None where no safe one can be made."""
    is_yes_or_no: bool


@lru_cache(maxsize=4096)
def gist(question: str, answer: str, wrong: str | None = None) -> Gist:
    """The gist of an answer. `wrong` is a known wrong answer, as a value or a sentence."""
    asked = question_for(Probe(question, (answer,)))
    opening = opening_word(asked.sentences[0]) if asked.sentences and asked.is_closed else None
    polarity = opening[0] if opening else asked.polarity
    if polarity is not None:
        words = ("no", "yes") if question.isascii() else ("不可以", "可以")
        return Gist((words[polarity],), words[polarity], words[not polarity], True)
    values = tuple(Key(asked).figures) if asked.sentences else (answer,)
    if not values:
        return Gist((), None, None, False)
    rival = gist(question, wrong).short if wrong else None
    rival = rival or re.sub(r"\d+", lambda digits: str(2 * int(digits[0])), values[0], count=1)
    return Gist(values, values[0], None if mentions(answer, rival) else rival, False)


def holds_answer(text: str, probe: Probe) -> bool | None:
    """Whether a passage or an earlier turn holds the right answer; None where rules cannot tell."""
    gists = [gist(probe.question, answer) for answer in probe.answers]
    values = [found.short for found in gists if found.short]
    if not values or any(found.is_yes_or_no for found in gists):
        return None
    return any(mentions(text, value) for value in values)
