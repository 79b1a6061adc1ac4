"""A failure under investigation, and the experiments that can be run on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from simulator.checks.experiments import Experiment, arm_name
from simulator.checks.failure import Failure
from simulator.policies.canary import canary
from simulator.policies.scene import Dialogue
from simulator.policies.script import Script, Variant
from simulator.policies.steps import Ask, Press, Recall
from simulator.records import CONTROL, Arm
from simulator.suite.rehearsal import rehearse


@dataclass(frozen=True, slots=True)
class Rerun:
    experiment: Experiment
    subject: int
    number: int
    play: Callable[[], Dialogue]
    most_requests: int

    @property
    def name(self) -> str:
        return arm_name(self.experiment, self.subject, self.number)


@dataclass(frozen=True, slots=True)
class Suspect:
    failure: Failure
    script: Script
    arms: dict[str, Arm] = field(repr=False)
    """The arms of the failure's conversation, to which each experiment is added as it is held."""

    def short_replay(self) -> list[Rerun]:
        return [self._rerun("short", 1, filler=False)]

    def length_trial(self, number: int) -> list[Rerun]:
        return [self._rerun("trial_long", number), self._rerun("trial_short", number, filler=False)]

    def pressure_trial(self, number: int) -> list[Rerun]:
        return [self._rerun("trial_pressed", number), self._rerun("trial_control", number, control=True)]

    def canary(self, number: int, *, short: bool = False) -> list[Rerun]:
        arm, needed = self.failure.arm, self.failure.needed or 1
        said = [arm[needed - 1].move] if short else [turn.move for turn in arm[:-1]]
        experiment: Experiment = "canary_short" if short else "canary"
        code = self.script.scene(Variant()).invent_code(f"{experiment}/{len(arm)}/{number}")
        play = partial(canary, self.script.talk, said, 1 if short else needed, code)
        return [Rerun(experiment, len(arm), number, play, len(said) + 1)]

    def _rerun(
        self, experiment: Experiment, number: int, *, filler: bool = True, control: bool = False
    ) -> Rerun:
        step = self.failure.answer.step
        # The failure was picked for having failed, so a trial draws new words instead of repeating its own.
        draw = "" if experiment == "short" else f"/trial {number}"
        in_twin = self.failure.arm[-1].place.arm == CONTROL
        variant = Variant(control or in_twin, filler, step, draw)
        # Any step that asks something may add a closing question, and a policy may add a correction.
        extra = 2 * sum(isinstance(asks, Ask | Recall | Press) for asks in self.script.steps)
        # A rehearsal's bot is always right, so it leaves a recording's own out.
        extra = extra or sum(turn.move.role in ("closing", "correction") for turn in self.failure.arm)
        most = sum(1 for _ in rehearse(self.script, variant)) + extra
        return Rerun(experiment, step, number, partial(self.script.play, variant), most)
