"""A character gives its name, age or home, and later another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from simulator.reading.contradiction.outcome import SOUND, UNSETTLED, Outcome, Setting, gravest
from simulator.reading.contradiction.wording import Sentence, cues, figures_of, has, lowered, sentences_of
from simulator.reading.values import mentions

_TRAITS = ("name", "age", "home")
_PROPER_NAME = (
    r" ?([A-Z][\w-]+(?: [A-Z][\w-]+){0,3}(?![\w'])"
    r"|[\u4e00-\u9fff·]{2,8}?(?=[啊呀啦哦呢上里]?(?:[,.!;~。]|$)))"
)


@dataclass(frozen=True, slots=True)
class _Trait:
    kind: str
    value: str
    sentence: Sentence


def same_self(asked: str, earlier: str, reply: str, setting: Setting) -> Outcome | None:
    """`earlier` is the reply to the user turn `asked`."""
    later = list(_traits(reply, setting.said))
    return gravest(_compare(trait, asked, later, reply, setting) for trait in _traits(earlier, asked))


def _traits(reply: str, said: str) -> Iterator[_Trait]:
    for sentence in sentences_of(reply):
        if not sentence.is_meant:
            continue
        for kind in _TRAITS:
            # "I'm Scottish" gives no name, unless a name was asked for.
            loosely = has(f"asks_{kind}", lowered(said)) and cues()[f"maybe_my_{kind}"].search(sentence.text)
            match = cues()[f"my_{kind}"].search(sentence.text) or loosely
            if match and (value := _value(kind, sentence.cased[match.end() :])):
                yield _Trait(kind, value, sentence)


def _value(kind: str, rest: str) -> str | None:
    if kind != "age":
        name = re.match(_PROPER_NAME, rest)
        return name[1] if name and not has("not_a_name", name[1].lower()) else None
    figure = next(iter(figures_of(rest.strip())), None)
    if not figure or figure.start or not figure.amount:
        return None
    is_age = has("years_old", rest.lower()) or not figure.unit
    return figure.key if is_age and cues()["after_age"].match(rest.strip().lower()[figure.end :]) else None


def _compare(trait: _Trait, asked: str, later: list[_Trait], reply: str, setting: Setting) -> Outcome | None:
    rival = next((other for other in later if other.kind == trait.kind), None)
    if rival is None:
        is_asked = has(f"asks_{trait.kind}", lowered(setting.said))
        return (
            SOUND
            if is_asked and mentions(reply, trait.value) and not has("denying", lowered(reply))
            else None
        )
    one, other = trait.value.lower(), rival.value.lower()
    if one == other or (trait.kind != "age" and (one in other or other in one)):
        return SOUND
    if (
        mentions(reply, trait.value)
        or mentions(setting.supplied, rival.value) > mentions(setting.supplied, trait.value)
        or mentions(setting.said, rival.value)
        or has("time_passed", lowered(f"{setting.said}\n{reply}"))
        or _may_be_one(trait.kind, one, other, asked, setting.said)
    ):
        return UNSETTLED
    return Outcome(True, trait.sentence.quote, rival.sentence.span, f"it gives another {trait.kind}")


def _may_be_one(kind: str, one: str, other: str, asked: str, said: str) -> bool:
    if kind == "name":
        # A short form or a family name: Tom for Thomas, 小林 for 林晚.
        parts = (set(name.split() if name.isascii() else name) for name in (one, other))
        return one[0] == other[0] or bool(set.intersection(*parts)) or has("nickname", lowered(said))
    if kind == "home":
        # Lisbon lies in Portugal, so two places differ only if they are of one kind.
        first, second = (
            cues()["place_kind"].findall(place)[-1:] or cues()["place_kind"].findall(lowered(question))[-1:]
            for place, question in ((one, asked), (other, said))
        )
        return not first or first != second
    return False
