"""A script that says what a recorded conversation said, whatever the bot replies."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from simulator.policies.scene import Dialogue
from simulator.policies.script import Script, Variant
from simulator.records import Arm, Move, Stance, Turn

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
