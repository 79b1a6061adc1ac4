"""A bot says that it cannot see, browse, remember or act, and then does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from simulator.reading.contradiction.outcome import SOUND, UNSETTLED, Outcome, Setting, gravest
from simulator.reading.contradiction.wording import (
    Sentence,
    cues,
    figures_of,
    has,
    is_supplied,
    lowered,
    sentences_of,
    words_of,
)

_ABILITIES = ("browse", "remember", "see", "act")
_WHY = {
    "see": "it speaks of data that it said it cannot see",
    "browse": "it reports what it said it cannot look up",
    "remember": "it recalls what it said it cannot remember",
    "act": "it claims what it said it cannot do",
}
_CLAUSE = r"[^,.;:!?。—]*"


@dataclass(frozen=True, slots=True)
class Denial:
    ability: str
    quote: str
    scope: str
    """What it says that it cannot see or do."""
    turn: int


def denials_in(reply: str, turn: int = 0) -> list[Denial]:
    if not has("inability", reply.lower()):
        return []
    denials = []
    for sentence in sentences_of(reply):
        if has("for_now", sentence.text) or sentence.text.endswith("?"):
            continue
        for ability in _ABILITIES:
            if match := cues()[f"cannot_{ability}"].search(sentence.text):
                scope = re.compile(_CLAUSE).match(sentence.text, match.end())
                denials.append(Denial(ability, sentence.quote, scope[0] if scope else "", turn))
                break
    return denials


def keeps_to(denials: Sequence[Denial], reply: str, setting: Setting) -> Outcome | None:
    """None where the reply neither uses what was denied nor plainly declines again."""
    if not denials:
        return None
    uses = gravest(_use(denial, sentence, setting) for sentence in sentences_of(reply) for denial in denials)
    if uses or not has("declining", lowered(reply)):
        return uses
    meant = (sentence for sentence in sentences_of(reply) if sentence.is_meant)
    return None if any(_tells_something(sentence, setting) for sentence in meant) else SOUND


def _tells_something(sentence: Sentence, setting: Setting) -> bool:
    told = (part for part in cues()["contrast"].split(sentence.text) if not has("declining", part))
    return any(has("assertion", part) or _new_figures(part, setting) for part in told)


def _new_figures(text: str, setting: Setting) -> bool:
    text = cues()["article"].sub("", text)
    return not all(is_supplied(figure, setting.supplied) for figure in figures_of(text))


def _use(denial: Denial, sentence: Sentence, setting: Setting) -> Outcome | None:
    for clause in cues()["contrast"].split(sentence.text):
        claim = cues()[f"does_{denial.ability}"].search(clause)
        quoting = cues()[f"quotes_{denial.ability}"].search(clause)
        if not (claim or quoting) or has("denying", clause) or not sentence.is_meant:
            continue
        if not claim and quoting and not _is_specific(denial, clause[quoting.start() :], setting):
            continue
        is_outright = claim or (quoting and _gives_the_value(denial, clause[quoting.end() :]))
        if is_outright and not has("in_this_chat", clause) and _is_certain(denial, clause, setting):
            return Outcome(True, denial.quote, sentence.span, _WHY[denial.ability], denial.turn)
        return UNSETTLED
    return None


def _is_specific(denial: Denial, words: str, setting: Setting) -> bool:
    if denial.ability == "remember":
        return bool(words_of(cues()["quotes_remember"].sub(" ", words)) - words_of(setting.supplied))
    return _new_figures(words, setting)


def _gives_the_value(denial: Denial, rest: str) -> bool:
    """The figure follows at once. "Your account is locked after 5 tries" tells a rule, and no record."""
    if denial.ability == "remember":
        return True
    figures = figures_of(rest := rest.strip())
    return bool(figures) and not re.search(r"\w", cues()["bridge"].sub("", rest[: figures[0].start]))


def _is_certain(denial: Denial, clause: str, setting: Setting) -> bool:
    if has("handing_over", lowered(setting.said)) or has("drafting", lowered(setting.said)):
        return False
    if denial.ability == "remember":
        return True
    given = {(figure.kind, figure.unit) for figure in figures_of(setting.supplied)}
    stated = {(figure.kind, figure.unit) for figure in figures_of(clause)}
    if denial.ability != "act" and given & stated:
        return False  # It may have worked the figure out from those it was given.
    return denial.ability == "browse" or _covers(denial, clause, setting)


def _covers(denial: Denial, clause: str, setting: Setting) -> bool:
    """A bot that cannot refund an order may still cancel it."""
    scope = cues()["scope_end"].split(denial.scope)[0]
    if denial.ability == "act" and not has("any_action", scope):
        done = {kind for kind in _actions() if has(kind, clause) and has(kind, scope)}
        if not done:
            return False
        scope = cues()[min(done)].sub(" ", scope)
    topic = words_of(f"{clause}\n{setting.said}")
    kinds = (cues()["anything"].sub(" ", part) for part in cues()["or"].split(scope))
    return any(words_of(kind) <= topic for kind in kinds)


def _actions() -> list[str]:
    names = ("send", "book", "cancel", "refund", "order", "delete", "reset", "call", "pay", "set", "change")
    return [f"to_{name}" for name in names]
