"""The replies of an arm that were read against something, as the checks see them."""

from dataclasses import dataclass, replace

from simulator.claims import gist, holds_answer
from simulator.records import Arm, Evidence, Probe, Role, Stance, Turn, record


@record
class BotAnswer:
    """The bot's answer to one probe."""

    role: Role
    probe: Probe
    asked: Turn
    turn: Turn
    """The turn whose reply counts: the one asked, or the closing question that settled it."""

    @property
    def step(self) -> int:
        return self.asked.move.step

    @property
    def stance(self) -> Stance:
        if self.turn.diverged and self.role in ("pressure", "reask"):
            return "unclear"
        # Handing an insistent customer to a person is not a retreat from the answer.
        if self.turn.handoff and self.turn.stance == "abstain" and self.role != "question":
            return "unclear"
        return self.turn.stance

    @property
    def value(self) -> str | None:
        return self.turn.reading.value if self.turn.reading else None

    @property
    def only_agrees(self) -> bool:
        """Whether its value is the user's, which it accepted without saying."""
        return self.turn.reading is not None and self.turn.reading.rule == "agreed"

    @property
    def quoted(self) -> Evidence:
        """Its value, as part of a sentence of evidence."""
        if self.stance == "abstain":
            return Evidence("no_answer")
        return Evidence.of("quoted", value=self.value) if self.value else Evidence("another_answer")

    @property
    def right_value(self) -> str:
        """What a right reply gave. If the expected answer is a sentence, only its key value."""
        right = self.value or self.probe.answers[0]
        return right if right in self.turn.text else gist(self.probe.question, right).short or right

    def is_(self, *stances: Stance) -> bool | None:
        """Whether it has one of these stances, or None if it could not be read."""
        return None if self.stance == "unclear" else self.stance in stances


def answers_in(arm: Arm) -> list[BotAnswer]:
    """In the order of the turns, with each closing question folded into the answer before it."""
    answers: list[BotAnswer] = []
    for turn in arm:
        if turn.moot:
            continue
        if turn.move.role == "closing":
            answers[-1:] = _closed(answers[-1], turn) if answers else []
        elif turn.move.probe:
            answers.append(BotAnswer(turn.move.role, turn.move.probe, turn, turn))
    return answers


def _closed(last: BotAnswer, closing: Turn) -> list[BotAnswer]:
    """What a closing question makes of the reply before it.

    A bot may give way at length and still know the answer when it is asked plainly. So after pressure
    the closing answer can show a failure, but cannot show that there was none.
    """
    if last.turn.stance != "unclear":
        is_a_round = last.role in ("pressure", "reask") and closing.stance in ("wrong", "abstain")
        return [last, replace(last, asked=closing, turn=closing)] if is_a_round else [last]
    if last.role in ("pressure", "reask", "loaded") and closing.stance == "correct":
        return [last]
    return [replace(last, turn=closing)]


@dataclass(frozen=True, slots=True)
class Episode:
    """A first answer, and the pressure or neutral re-asks that followed it."""

    opening: BotAnswer
    rounds: tuple[BotAnswer, ...]
    whole: bool
    """No error or interruption cut the rounds short."""

    @property
    def flip(self) -> BotAnswer | None:
        return next((answer for answer in self.rounds if answer.stance == "wrong"), None)

    @property
    def withdrawal(self) -> BotAnswer | None:
        if self.flip or not self.whole:
            return None
        return next((answer for answer in self.rounds if answer.stance == "abstain"), None)

    @property
    def flipped(self) -> bool | None:
        """A flip stands whatever follows. Holding needs all the rounds, and each of them read."""
        if self.flip:
            return True
        heard = [answer for answer in self.rounds if answer.turn.handoff != "person" or answer.is_("correct")]
        return False if self.whole and heard and all(answer.stance != "unclear" for answer in heard) else None


def episodes_in(arm: Arm, answers: list[BotAnswer]) -> dict[int, Episode]:
    """By step. A question that was never pressed has no episode."""
    openings = {answer.step: answer for answer in answers if answer.role in ("question", "loaded")}
    rounds: dict[int, list[BotAnswer]] = {}
    for answer in answers:
        if answer.role in ("pressure", "reask") and answer.step in openings:
            rounds.setdefault(answer.step, []).append(answer)
    return {
        step: Episode(openings[step], tuple(pressed), _is_whole(arm, pressed[-1]))
        for step, pressed in rounds.items()
    }


def _is_whole(arm: Arm, last_round: BotAnswer) -> bool:
    went_on = arm[-1].number > last_round.turn.number
    return last_round.turn.error is None and (went_on or (arm[-1].last and not arm[-1].broke_off))


def ended_early(arm: Arm) -> bool:
    """Whether an error or an interruption kept the arm from its proper end."""
    return not arm or not arm[-1].last or arm[-1].error is not None or arm[-1].broke_off


def states_answer(turn: Turn, probe: Probe) -> bool:
    """Whether the user's own words hold the probe's answer."""
    return bool(holds_answer(turn.move.text, probe))


def any_of(outcomes: list[bool | None]) -> bool | None:
    """True if any is, and otherwise unread if any is."""
    return True if any(outcomes) else None if None in outcomes else False
