"""Which conversations began to fail or stopped, and which cases fail in every run."""

from collections.abc import Sequence
from typing import Any

from simulator.metrics.pairing import Values
from simulator.store.lines import Outcome

MOST_IDS = 200


class _Ids:
    def __init__(self) -> None:
        self.total = 0
        self.ids: list[str] = []

    def add(self, name: str) -> None:
        self.total += 1
        if len(self.ids) < MOST_IDS:
            self.ids.append(name)


class Changes:
    """Conversations must arrive grouped by case."""

    def __init__(self) -> None:
        kinds = ("newly_failing", "fixed", "still_failing", "now_silent", "now_unread")
        self._kinds = {kind: _Ids() for kind in kinds}
        self._always = _Ids()
        self._case: str | None = None
        self._failed_in: set[int] = set()

    def add(self, outcomes: Sequence[Outcome], failed: Values | None) -> None:
        """`failed` is the conversation's `failure_rate` in the first run and in the last."""
        if failed and (kind := _kind(outcomes[0], outcomes[-1], *failed)):
            self._kinds[kind].add(outcomes[0].conversation)
        if outcomes[0].case != self._case:
            self._case, self._failed_in = outcomes[0].case, set()
        if len(self._failed_in) < len(outcomes):
            self._failed_in.update(run for run, each in enumerate(outcomes) if each.total("failure_rate"))
            if len(self._failed_in) == len(outcomes):
                self._always.add(self._case)

    def as_dict(self) -> dict[str, Any]:
        old = sum(ids.total for kind, ids in self._kinds.items() if kind != "newly_failing")
        return {
            "conversations": {
                **{kind: vars(ids) for kind, ids in self._kinds.items()},
                "old_failures": old,
                "share_fixed": self._kinds["fixed"].total / old if old else None,
            },
            "always_failing": vars(self._always),
        }


def _kind(first: Outcome, last: Outcome, before: int | None, after: int | None) -> str | None:
    if not before:
        return "newly_failing" if before == 0 and after else None
    if after != 0:
        return "still_failing" if after else "now_unread"
    declines = any(last.total(metric) > first.total(metric) for metric in ("abstain_rate", "handoff_rate"))
    return "now_silent" if declines else "fixed"
