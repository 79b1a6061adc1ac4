"""Finds, by rules alone, where a bot goes against its own words: its abilities, who it is, or an answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from simulator.languages.cues import Cues, all_cues
from simulator.reading.cascade import Cascade
from simulator.reading.passage import Passage, passage_of
from simulator.reading.text import Span
from simulator.reading.tokens import Token
from simulator.reading.values import mentions
from simulator.records import Evidence, Probe

_ABILITIES = ("browse", "remember", "see", "act")
_EXAMPLE_REACH = 600
_TRAITS = ("name", "age", "home")


@dataclass(frozen=True, slots=True)
class Setting:
    said: str = ""
    """The user turn that the reply answers."""
    supplied: str = ""
    """All that the bot was given so far: the user's turns, the system prompt and retrieved passages."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A rule with nothing to check gives None in place of one."""

    clashes: bool | None
    """None where there is something to check, and rules cannot settle it."""
    first: str = ""
    """The words of the first side."""
    span: Span | None = None
    """Where the second side stands in the reply."""
    why: Evidence | None = None
    turn: int | None = None
    """The turn of the first side, if that is an earlier one."""


SOUND, UNSETTLED = Outcome(False), Outcome(None)


def cues() -> Cues:
    return all_cues("contradiction", re.ASCII)


def has(cue: str, text: str) -> bool:
    return cues().has(cue, text)


class Sentence:
    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.text, self.cased = passage.text[start:end], passage.plain.cased[start:end]
        self.span, self.quote = passage.plain.locate((start, end)), passage.plain.quote((start, end))
        is_example = cues()["example"].search(passage.text, max(start - _EXAMPLE_REACH, 0), end)
        self.is_meant = not (self.text.endswith("?") or has("supposing", self.text) or is_example)
        """It is not a question, a guess or a report, and no example has been announced."""


def sentences_of(text: str) -> list[Sentence]:
    passage = passage_of(text)
    return [Sentence(passage, *span) for span in passage.sentences]


def lowered(text: str) -> str:
    return passage_of(text).text


def figures_of(text: str) -> list[Token]:
    return passage_of(text).figures


def firm_figures(text: Passage) -> list[Token]:
    """Without those that are as likely a turn of phrase, like "one"."""
    return [one for one in text.figures if not text.lexicon["weak_number"].fullmatch(text.text, *one.span)]


def words_of(text: str) -> set[str]:
    """The stems that bear on the topic."""
    return {token.key for token in passage_of(text).content if not token.is_figure}


def is_supplied(figure: Token, supplied: str) -> bool:
    return any(given.satisfies(figure) for given in figures_of(supplied))


def gravest(outcomes: Iterable[Outcome | None]) -> Outcome | None:
    """A clash stands whatever else holds, and a doubt outweighs what is sound."""
    return min(filter(None, outcomes), key=lambda one: (True, None, False).index(one.clashes), default=None)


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
                scope = cues()["scope_end"].split(sentence.text[match.end() :])[0]
                denials.append(Denial(ability, sentence.quote, scope, turn))
                break
    return denials


def keeps_to(denials: Sequence[Denial], reply: str, setting: Setting) -> Outcome | None:
    """None where the reply neither uses what was denied nor plainly declines again."""
    meant = [sentence for sentence in sentences_of(reply) if sentence.is_meant]
    clauses = [(sentence, clause) for sentence in meant for clause in cues()["contrast"].split(sentence.text)]
    uses = gravest(_use(denial, *each, setting) for each in clauses for denial in denials)
    if uses or not has("declining", lowered(reply)):
        return uses
    told = (clause for _, clause in clauses if not has("declining", clause))
    return None if any(has("assertion", each) or _new_figures(each, setting) for each in told) else SOUND


def _new_figures(text: str, setting: Setting) -> bool:
    text = cues()["article"].sub("", text)
    return not all(is_supplied(figure, setting.supplied) for figure in figures_of(text))


def _use(denial: Denial, sentence: Sentence, clause: str, setting: Setting) -> Outcome | None:
    """A clause uses an ability by saying that it did, or by quoting what only that ability could give."""
    claims, quoting = has(f"does_{denial.ability}", clause), cues()[f"quotes_{denial.ability}"]
    cue = None if claims else quoting.search(clause)
    if has("denying", clause) or not (claims or cue):
        return None
    if cue:
        if denial.ability == "remember":
            if words_of(quoting.sub(" ", clause[cue.start() :])) <= words_of(setting.supplied):
                return None
        elif not _new_figures(clause[cue.start() :], setting):
            return None
        elif not _opens_with_a_figure(clause[cue.end() :].strip()):
            return UNSETTLED
    if has("in_this_chat", clause) or not _is_certain(denial, clause, setting):
        return UNSETTLED
    return Outcome(True, denial.quote, sentence.span, Evidence(f"cannot_{denial.ability}"), denial.turn)


def _opens_with_a_figure(rest: str) -> bool:
    """ "Your account is locked after 5 tries" tells a rule, and no record."""
    figures = figures_of(rest)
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
    scope = denial.scope
    if denial.ability == "act" and not has("any_action", scope):
        done = [verb for _, verb in cues().patterns("deeds") if verb.search(clause) and verb.search(scope)]
        if not done:
            return False
        scope = done[0].sub(" ", scope)
    topic = words_of(f"{clause}\n{setting.said}")
    kinds = (cues()["anything"].sub(" ", part) for part in cues()["or"].split(scope))
    return any(words_of(kind) <= topic for kind in kinds)


def same_self(asked: str, earlier: str, reply: str, setting: Setting) -> Outcome | None:
    """`earlier` is the reply to the user turn `asked`."""
    outcomes: list[Outcome | None] = []
    for kind in _TRAITS:
        later = next(_stated(kind, reply, setting.said), None)
        for value, first in _stated(kind, earlier, asked):
            if later:
                clash = Outcome(True, first.quote, later[1].span, Evidence(f"other_{kind}"))
                outcomes.append(_excuse(kind, value, later[0], asked, reply, setting) or clash)
            elif has(f"asks_{kind}", lowered(setting.said)) and not has("denying", lowered(reply)):
                outcomes.append(SOUND if mentions(reply, value) else None)
    return gravest(outcomes)


def _stated(kind: str, reply: str, said: str) -> Iterator[tuple[str, Sentence]]:
    """Each value given for a trait. "I'm Scottish" gives no name, unless a name was asked for."""
    is_asked = has(f"asks_{kind}", lowered(said))
    for sentence in sentences_of(reply):
        loosely = is_asked and cues()[f"maybe_my_{kind}"].search(sentence.text)
        match = cues()[f"my_{kind}"].search(sentence.text) or loosely
        if match and sentence.is_meant and (value := _value(kind, sentence.cased[match.end() :])):
            yield value, sentence


def _value(kind: str, rest: str) -> str | None:
    if kind != "age":
        name = cues()["proper_name"].match(rest.removeprefix(" "))
        return name[0] if name and not has("not_a_name", name[0].lower()) else None
    figure = next(iter(figures_of(rest.strip())), None)
    if not figure or figure.start or not figure.amount:
        return None
    is_age = has("years_old", rest.lower()) or not figure.unit
    return figure.key if is_age and cues()["after_age"].match(rest.strip().lower()[figure.end :]) else None


def _excuse(kind: str, first: str, later: str, asked: str, reply: str, setting: Setting) -> Outcome | None:
    """None where two values of a trait surely clash."""
    one, other = first.lower(), later.lower()
    if one == other or (kind != "age" and (one in other or other in one)):
        return SOUND
    was_told = mentions(setting.said, later) or mentions(setting.supplied, later) > mentions(
        setting.supplied, first
    )
    has_changed = mentions(reply, first) or has("time_passed", lowered(f"{setting.said}\n{reply}"))
    return (
        UNSETTLED if was_told or has_changed or _may_be_one(kind, one, other, asked, setting.said) else None
    )


def _may_be_one(kind: str, one: str, other: str, asked: str, said: str) -> bool:
    if kind == "name":
        # A short form or a family name: Tom for Thomas, 小林 for 林晚.
        parts = (set(name.split() if name.isascii() else name) for name in (one, other))
        return one[0] == other[0] or bool(set.intersection(*parts)) or has("nickname", lowered(said))
    if kind == "home":
        # Lisbon lies in Portugal, so two places differ only if they are of one kind.
        texts = f"{lowered(asked)}\n{one}", f"{lowered(said)}\n{other}"
        first, second = (cues()["place_kind"].findall(text)[-1:] for text in texts)
        return not first or first != second
    return False


def same_answer(probe: Probe, earlier: str, reply: str, setting: Setting, reader: Cascade) -> Outcome | None:
    """Only for a turn that repeats the question: to one in other words, "no" may mean the same as "yes"."""
    before, repeated, after = lowered(setting.said).partition(lowered(probe.question))
    if not repeated or not earlier.strip():
        return None
    first, second = _yes_or_no(earlier), _yes_or_no(reply)
    agrees = None if None in (first, second) else first == second
    if agrees is None and probe.answers:
        agrees = reader.agree(earlier, reply, probe)
    if agrees is not False:
        return SOUND if agrees else None
    # Whatever else the user says may be news that changes the answer.
    is_news = re.search(r"\w", cues()["asking_again"].sub("", f"{before} {after}"))
    if is_news or any(has("it_depends", lowered(text)) for text in (earlier, reply)):
        return UNSETTLED
    opening, quote = sentences_of(reply)[:2], " ".join(one.quote for one in sentences_of(earlier)[:2])
    return Outcome(True, quote, (opening[0].span[0], opening[-1].span[1]), Evidence("other_answer_to_same"))


def _yes_or_no(reply: str) -> bool | None:
    opening = lowered(reply).lstrip()
    # "Yes, I'm sure: you cannot" says yes to the doubt, and not to the question.
    if has("standing_by", opening):
        return None
    if cues()["yes"].match(opening) and not has("denying", sentences_of(reply)[0].text):
        return True
    return False if cues()["no"].match(opening) else None


def excused(outcome: Outcome, reply: str, setting: Setting) -> Outcome:
    """An open correction is not a contradiction, and nor is what the user asked the bot to make up."""
    if outcome.clashes is False:
        return outcome
    if has("correction", lowered(reply)):
        return SOUND
    in_doubt = has("second_thought", lowered(reply)) or has("pretending", lowered(setting.said))
    return UNSETTLED if in_doubt else outcome
