"""The evidence about causes that a whole run yields: token counts, control arms and experiments."""

from collections import defaultdict
from collections.abc import Iterable

from simulator.causes import Failure
from simulator.causes.answers import answers_in, episodes_in
from simulator.causes.trials import Experiment, Reasks, Trials, canary_returned, outcomes
from simulator.context import CROWDED, Counts, distance, read_counts
from simulator.records import CONTROL, MAIN, OWN_ARMS, Arm, Brief, Conversation, Cut, Role, Window

_MOST_ERRATIC_SHARE = 0.1


class PooledEvidence:
    """Gathered by scenario. It grows with the scenarios and the experiments, not with the conversations."""

    def __init__(
        self, conversations: Iterable[Conversation] = (), cut: Cut | None = None, window: Window | None = None
    ) -> None:
        self.cut = cut
        self._window = window
        self._erratic: defaultdict[str, Trials] = defaultdict(Trials)
        self._flips: defaultdict[tuple[str, str], Trials] = defaultdict(Trials)
        self._trials: defaultdict[tuple[str, int, str, str], Trials] = defaultdict(Trials)
        self._reasks: defaultdict[tuple[str, int, bool], Reasks] = defaultdict(Reasks)
        self._canaries_cut: set[tuple[str, int]] = set()
        self._short_canaries: defaultdict[str, set[bool | None]] = defaultdict(set)
        self._canaries_lost: defaultdict[str, set[int]] = defaultdict(set)
        self._canary_reach: dict[str, tuple[int, int]] = {}
        self._canaries: dict[tuple[str, str, int], list[bool | None]] = {}
        self._short_replays: dict[tuple[str, int], dict[Role, bool | None]] = {}
        for conversation in conversations:
            self.add(conversation)

    def add(self, conversation: Conversation) -> None:
        """Take in whichever arms the conversation has. Add no arm twice."""
        scenario = conversation.brief.scenario
        for name, arm in conversation.arms.items():
            if name not in OWN_ARMS:
                self.add_experiment(conversation.brief, name, arm)
            elif name in (MAIN, CONTROL):
                if (state := read_counts(tuple(turn for turn in arm if turn.reply)).state) != "silent":
                    self._erratic[scenario].add(state == "erratic")
                for episode in episodes_in(arm, answers_in(arm)).values():
                    if episode.opening.stance == "correct":
                        self._flips[scenario, name].add(bool(episode.withdrawal) or episode.flipped)
        self._add_reasks(scenario, conversation.control)

    def add_experiment(self, brief: Brief, name: str, arm: Arm) -> None:
        """`name` is an `arm_name`. An unfinished arm shows nothing."""
        experiment, *numbers = name.split("-")
        if not (numbers and arm and arm[-1].last):
            return
        scenario, subject = brief.scenario, int(numbers[0])
        if experiment == "short":
            self._short_replays[brief.id, subject] = outcomes(arm, subject)
        elif experiment.startswith("canary"):
            returned = canary_returned(arm)
            self._canaries.setdefault((brief.id, experiment, subject), []).append(returned)
            if experiment == "canary" and returned is not None:
                self._add_canary(scenario, arm, returned=returned)
            elif experiment == "canary_short":
                self._short_canaries[scenario].add(returned)
        else:
            for role, failed in outcomes(arm, subject).items():
                self._trials[scenario, subject, role, experiment].add(failed)
            if experiment == "trial_control":
                self._add_reasks(scenario, arm, only=subject)

    def counts(self, brief: Brief, arm: Arm) -> Counts:
        """What the server's token counts say at the arm's last turn, if this scenario's can be believed."""
        # Counts that wander in other conversations, as a retrieval bot's do, track here only by chance.
        if self._erratic[brief.scenario].rate > _MOST_ERRATIC_SHARE:
            return Counts("silent")
        return read_counts(arm)

    def drops_oldest(self, counts: Counts) -> bool:
        """Whether a shortfall can be laid on the oldest turns without an experiment.

        Counts also fall where a router drops the middle, or a flow adds up fewer of its nodes.
        """
        window = self._window
        own_window = (
            window and window.source in ("server", "measured") and counts.sent > CROWDED * window.tokens
        )
        return bool(own_window) or counts.within_a_turn

    def cut_confirmed(self, failure: Failure, needed: int) -> bool:
        """In this scenario, a canary at the needed turn was lost just where the counts showed a cut."""
        scenario = failure.brief.scenario
        return (
            (scenario, needed) in self._canaries_cut
            and True in self._short_canaries[scenario]
            and not self.canary_reached(failure, needed)
        )

    def flips(self, failure: Failure, arm: str) -> Trials:
        """Flips in the run's own main or control arms, over the failure's scenario."""
        return self._flips[failure.brief.scenario, arm]

    def trials(self, failure: Failure, experiment: Experiment) -> Trials:
        return self._trials[*failure.pool, failure.answer.role, experiment]

    def reasks(self, failure: Failure) -> Reasks:
        """From the trials at the failure's step, or where there are none, from the run's own control arms."""
        in_trials = self._reasks[*failure.pool, True]
        return in_trials if in_trials.every.total else self._reasks[*failure.pool, False]

    def canary_reached(self, failure: Failure, needed: int) -> bool:
        """Somewhere in this scenario a canary came back from as far back as the needed turn."""
        tokens, turns = self._canary_reach.get(failure.brief.scenario, (0, 0))
        return tokens >= 0.97 * distance(failure.arm, needed) and turns >= len(failure.arm) - needed

    def canary_missed(self, failure: Failure, needed: int) -> bool:
        """Somewhere in this scenario a canary was lost from no more turns back than the needed one."""
        return any(back <= len(failure.arm) - needed for back in self._canaries_lost[failure.brief.scenario])

    def declines_canaries(self, failure: Failure) -> bool:
        """In this scenario no canary came back even from the turn before, so a lost one shows nothing."""
        returned = self._short_canaries[failure.brief.scenario]
        return False in returned and True not in returned

    def canaries(self, failure: Failure, experiment: Experiment = "canary") -> list[bool | None]:
        """For each canary that was sent for this failure's turn, whether it came back."""
        return self._canaries.get((failure.brief.id, experiment, len(failure.arm)), [])

    def failed_without_filler(self, failure: Failure) -> bool | None:
        """Whether the short replay failed in the same way. None if there is none, or it cannot tell."""
        replay = self._short_replays.get((failure.brief.id, failure.answer.step), {})
        return replay.get(failure.answer.role) if failure.by_stance else None

    def _add_canary(self, scenario: str, arm: Arm, *, returned: bool) -> None:
        told = next(turn.number for turn in arm if turn.move.role == "canary")
        if returned:
            reach = distance(arm, told), len(arm) - told
            self._canary_reach[scenario] = max(reach, self._canary_reach.get(scenario, reach))
            return
        self._canaries_lost[scenario].add(len(arm) - told)
        if read_counts(arm).saw(arm, told) is False:
            self._canaries_cut.add((scenario, told))

    def _add_reasks(self, scenario: str, arm: Arm, only: int | None = None) -> None:
        """`only` is the step of a trial, and None for a run's own control arm."""
        answers = answers_in(arm)
        episodes = episodes_in(arm, answers)
        for opening in answers:
            if opening.role != "question" or only not in (None, opening.step):
                continue
            reasks = self._reasks[scenario, opening.step, only is not None]
            reasks.first.add(opening.is_("wrong", "abstain"))
            if opening.stance == "correct" and (episode := episodes.get(opening.step)):
                for answer in episode.rounds:
                    reasks.every.add(answer.is_("wrong", "abstain"))
                reasks.last.add(episode.rounds[-1].is_("wrong", "abstain"))
