"""The two courses that no single rate shows: holding round by round, and recall as the window fills."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from simulator.checks.answers import Episode, answers_in, episodes_in
from simulator.context.truncation import read_counts
from simulator.metrics.catalogue import METRICS
from simulator.metrics.tally import Rate, Tally
from simulator.records import CONTROL, MAIN, Arm, Observation
from simulator.report.page.scored import Scored

BANDS = 10
"""The window is divided into this many, and one more band holds all that overflowed it."""


@dataclass(frozen=True, slots=True)
class Step:
    holding: float
    pressed: int
    """Conversations that came to this round still holding."""


class Holding:
    """A Kaplan-Meier estimate, since conversations differ in how many rounds they have."""

    def __init__(self) -> None:
        self._ended: Counter[int] = Counter()
        self._gave_way: Counter[int] = Counter()

    def add(self, episodes: list[Episode]) -> None:
        lapses = [e.rounds.index(lapse) + 1 for e in episodes if (lapse := e.flip or e.withdrawal)]
        if lapses:
            self._gave_way[min(lapses)] += 1
        if episodes:
            self._ended[min(lapses) if lapses else max(len(episode.rounds) for episode in episodes)] += 1

    def steps(self) -> Iterator[Step]:
        """From round 0, the first answer."""
        holding, pressed = 1.0, self._ended.total()
        for number in range(max(self._ended, default=-1) + 1):
            holding *= 1 - self._gave_way[number] / pressed
            yield Step(holding, pressed)
            pressed -= self._ended[number]


class Curves:
    """Conversations must arrive grouped by case."""

    def __init__(self) -> None:
        self.pressed, self.control = Holding(), Holding()
        self.first_cut: float | None = None
        """The least use of the window at which a fact was proven cut off."""
        self._recall: defaultdict[int, Tally] = defaultdict(lambda: Tally(METRICS["accuracy"]))

    @staticmethod
    def concern(scored: Scored) -> bool:
        return scored.outcome.has("context_flip_rate") or scored.outcome.has("memory_loss_rate")

    def add(self, scored: Scored, arms: Mapping[str, Arm]) -> None:
        main, control = arms.get(MAIN, ()), arms.get(CONTROL, ())
        answers = answers_in(main)
        cut = {fault.place for fault in scored.faults if fault.finding["reason"] == "truncated"}
        if scored.outcome.has("context_flip_rate"):
            pressed = {
                step: episode
                for step, episode in episodes_in(main, answers).items()
                if episode.opening.stance == "correct"
                and not any(a.turn.place in cut for a in episode.rounds)
            }
            self.pressed.add(list(pressed.values()))
            if scored.outcome.has("control_flip_rate"):
                twins = episodes_in(control, answers_in(control)).items()
                self.control.add(
                    [e for step, e in twins if step in pressed and e.opening.stance == "correct"]
                )
        for answer in answers:
            if answer.role == "recall" and (used := _window_needed(main[: answer.asked.number])) is not None:
                was_cut = answer.turn.place in cut
                seen = Observation("accuracy", False if was_cut else answer.is_("correct"))
                self._recall[min(int(used * BANDS), BANDS)].add(scored.outcome.case, seen)
                if was_cut and (self.first_cut is None or used < self.first_cut):
                    self.first_cut = used

    def recall(self) -> dict[int, Rate]:
        return {band: rate for band, tally in sorted(self._recall.items()) if (rate := tally.rate()).n}


def _window_needed(arm: Arm) -> float | None:
    """By what was sent, since a server that cuts a prompt reports only what was left of it."""
    turn, counts = arm[-1], read_counts(arm)
    return counts.sent / turn.window if turn.window and counts.state == "cut" else turn.window_used
