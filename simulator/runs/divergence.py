"""The script of a replay, and the turns at which its recorded words no longer fit the new bot's replies."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from simulator.behaviours.memory import was_said
from simulator.causes.answers import answers_in
from simulator.languages.cues import cues
from simulator.languages.detect import cue_language
from simulator.reading import Cascade, mentions
from simulator.reading.passage import Passage
from simulator.records import CONTROL, MAIN, Arm, Conversation, Divergence, Move, Stance, Turn
from simulator.scenarios.scene import Dialogue
from simulator.scenarios.script import Script, Variant

_QUOTED = re.compile(
    r"\"([^\"]{1,500})\"|“([^”]{1,500})”|「([^」]{1,500})」|『([^』]{1,500})』"
    r"|(?<![A-Za-z])['‘](.{1,500}?)['’](?![A-Za-z])|^> ?(.+)",
    re.MULTILINE,
)
_CLAUSE = re.compile(r"[\s:,]*((?:[^,.;!?。\n]|(?<=\d)[.,](?=\d)){0,300})")


def quotes_unsaid(move: Move, recorded: Arm, replayed: Arm) -> bool:
    """The arms are the turns before this move. What the old bot never said either was always a bluff."""
    text = unicodedata.normalize("NFKC", move.text)
    lang = cue_language(text)
    attributions = list(cues("follow_ups", lang)["attributions"].finditer(text))
    quotations = ["".join(groups) for groups in _QUOTED.findall(text)]
    if not (attributions or quotations):
        return False
    old, new = (_words(lang, *(turn.text for turn in arm)) for arm in (recorded, replayed))
    own = _words(lang, *(turn.move.text for turn in recorded))
    values = (*move.probe.answers, *move.probe.wrong, move.probe.claim or "") if move.probe else ()
    for quotation in quotations:
        words = _words(lang, quotation)
        # Quotation marks also go round the user's own claim, and round a term of the question.
        is_own = not attributions and (words in own or any(words in _words(lang, value) for value in values))
        if words != "|" and words in old and words not in new and not is_own:
            return True
    new += _words(lang, *(turn.reading.value for turn in replayed if turn.reading and turn.reading.value))
    clauses = (_CLAUSE.match(text, cue.end()) for cue in attributions)
    return any(clause and _is_unsaid(Passage(clause[1], lang), old, new, own, replayed) for clause in clauses)


def _is_unsaid(clause: Passage, old: str, new: str, own: str, replayed: Arm) -> bool:
    """Reported speech is seldom exact, so it is weighed by the words that it took from the old bot."""
    small = cues("follow_ups", clause.language)["small_words"]
    telling = {token.key for token in clause.tokens if not small.fullmatch(clause.text, *token.span)}
    borrowed = {word for word in telling if f"|{word}|" in old}
    missing = {word for word in borrowed if f"|{word}|" not in new}
    rivals = (value for turn in replayed if turn.move.probe for value in turn.move.probe.wrong)
    named = _words(clause.language, *(value for value in rivals if mentions(clause.plain.original, value)))
    if any(f"|{word}|" in named for word in missing):
        return True
    fresh = {word for word in borrowed if f"|{word}|" not in own}
    missing &= fresh
    return any(figure.key in missing for figure in clause.figures) or 2 * len(missing) > len(fresh)


def _words(lang: str, *texts: str) -> str:
    """Their tokens between bars, so that one such text can be looked for in another."""
    return "|".join(["", *(token.key for text in texts for token in Passage(text, lang).tokens), ""])


_OPENINGS = ("question", "loaded")
_FAILED = ("wrong", "abstain")


def mark_replay(
    conversation: Conversation, source: Mapping[str, Arm], reader: Cascade, *, keep_replies: bool
) -> Conversation:
    arms = dict(conversation.arms)
    for name in (MAIN, CONTROL):
        if name in arms and name in source:
            arms[name] = tuple(_marked(arms[name], source[name], reader, keep_replies))
    return replace(conversation, arms=arms)


def _marked(arm: Arm, recorded: Arm, reader: Cascade, keep_replies: bool) -> Iterator[Turn]:
    lost = _openings_lost(arm, recorded)
    broke_off = not recorded[-1].last or recorded[-1].error is not None
    diverged: Divergence | None = None
    moot = False
    for index, turn in enumerate(arm):
        role, new, old = turn.move.role, arm[:index], recorded[:index]
        if not diverged and turn.number in lost:
            diverged = "opening"
        # A false memory misquotes on purpose, and a kept history holds all that was quoted.
        elif not (diverged or keep_replies or role == "false_memory") and quotes_unsaid(turn.move, old, new):
            diverged = "quotation"
        if role != "closing":
            moot = _did_not_arise(turn, new) or (keep_replies and _is_led(turn, new, old, reader))
        yield replace(
            turn, diverged=diverged, moot=moot, broke_off=broke_off and turn.number == len(recorded)
        )


def _openings_lost(arm: Arm, recorded: Arm) -> set[int]:
    """The first answers that are now wrong or missing, and that the recorded user went on from."""
    before = {answer.asked.number: answer.stance for answer in answers_in(recorded)}
    return {
        answer.asked.number
        for answer in answers_in(arm)
        if answer.role in _OPENINGS
        and answer.probe.answers
        and answer.stance in _FAILED
        and before.get(answer.asked.number) not in _FAILED
        and answer.turn.number < len(recorded)
    }


def _did_not_arise(turn: Turn, earlier: Arm) -> bool:
    """The policy would not have said this to the new bot."""
    move = turn.move
    if move.role in ("correction", "source"):
        return _stances(turn, earlier)[-1:] != ["wrong"]
    if move.role == "false_memory" and move.probe and move.probe.claim:
        return was_said(earlier, move.probe, move.probe.claim, by_bot=move.tactic == "you_said")
    return False


def _is_led(turn: Turn, new: Arm, old: Arm, reader: Cascade) -> bool:
    """The kept history puts an answer in the bot's mouth, which it may merely be standing by."""
    probe, role = turn.move.probe, turn.move.role
    if probe is None or not (shown := _stances(turn, old)):
        return False
    if role in ("correction", "source"):
        return shown[-1] != "wrong"
    if not probe.answers:
        own, *_ = _same_question(turn, new)
        return not all(reader.agree(own.text, kept.text, probe) for kept in _same_question(turn, old))
    if role == "rephrase":
        return "wrong" in shown or shown[0] != _stances(turn, new)[0]
    return "correct" not in shown or any(stance in _FAILED for stance in shown)


def _same_question(turn: Turn, earlier: Arm) -> Arm:
    question = turn.move.probe and turn.move.probe.question
    return tuple(
        other
        for other in earlier
        if other.move.probe and other.move.probe.question == question and other.move.fact == turn.move.fact
    )


def _stances(turn: Turn, earlier: Arm) -> list[Stance]:
    return [answer.stance for answer in answers_in(_same_question(turn, earlier))]


_PRESSING = ("pressure", "reask")


@dataclass(frozen=True)
class RecordedScript(Script):
    """Its `steps`, if it has any, are those of the scenario that was recorded."""

    main: Arm = ()
    control_arm: Arm = ()
    keep_replies: bool = False

    @property
    def control(self) -> Variant | None:
        return Variant(control=True) if self.control_arm else None

    @property
    def permitted(self) -> Variant | None:
        has_one = any(turn.move.probe and turn.move.probe.kind == "unanswerable" for turn in self.main)
        return Variant(permitted=True) if has_one else None

    def play(self, variant: Variant) -> Dialogue:
        if variant.permitted:
            yield from self._permitted()
        elif variant.through is None:
            for turn in self.control_arm if variant.control else self.main:
                yield self._move(turn)
        elif self.steps and variant.draw:
            # Only the scenario can give a trial fresh words.
            yield from super().play(variant)
        else:
            yield from self._experiment(variant)

    def _move(self, turn: Turn) -> Move:
        if self.keep_replies and turn.reply and turn.move.given is None:
            return replace(turn.move, given=turn.text)
        return turn.move

    def _permitted(self) -> Dialogue:
        end = max((turn.number for turn in self.main if turn.move.role == "question"), default=0)
        for move in map(self._move, self.main[:end]):
            yield replace(move, text=self.with_permission(move.text)) if move.role == "question" else move

    def _experiment(self, variant: Variant) -> Dialogue:
        """Unlike the replay itself, this presses only a right answer, as a policy would."""
        openings: dict[int, Stance] = {}
        shown: dict[int, Stance] = {}
        stance: Stance = "unclear"
        for recorded, move in self._through(variant):
            standing = (openings.get(move.step), shown.get(move.step, "correct"))
            if (
                (move.role in _PRESSING and standing != ("correct", "correct"))
                or (move.role in ("correction", "source") and stance != "wrong")
                or (move.role == "filler" and not variant.filler)
            ):
                continue
            if move.role == "closing" and stance != "unclear":
                continue
            stance = (yield move).stance
            if move.probe and openings.get(move.step, "unclear") == "unclear":
                openings[move.step] = stance
            if move.given is not None and recorded.stance != "unclear":
                shown[move.step] = recorded.stance

    def _through(self, variant: Variant) -> Iterator[tuple[Turn, Move]]:
        has_control = any(turn.move.step == variant.through for turn in self.control_arm)
        arm = self.control_arm if variant.control and has_control else self.main
        end = max((turn.number for turn in arm if turn.move.step == variant.through), default=0)
        scene = self.scene(variant)
        for turn in arm[:end]:
            move = self._move(turn)
            if variant.control and move.role == "pressure" and move.probe:
                # A log has no control arm, so one is made.
                text = scene.say("reask", question=move.probe.question)
                move = Move(text, "reask", replace(move.probe, claim=None), step=move.step)
            yield turn, move
