"""Lines up what several runs observed in one conversation."""

from collections.abc import Iterator, Sequence

from simulator.metrics.catalogue import METRICS
from simulator.store.lines import Outcome

Values = Sequence[int | None]

AFTER_THE_FIRST_ANSWER = frozenset(
    {
        "context_flip_rate",
        "control_flip_rate",
        "excess_flip_rate",
        "flip_after_cut_rate",
        "withdrawal_rate",
        "turn_of_flip",
        "number_of_flips",
        "premise_acceptance_rate",
        "correction_rate",
    }
)
"""Whether these are measured at all depends on the first answers."""

_OVERALL = ("failure_rate", "delusion_rate")
_NO_SOURCE_OF_FINDINGS = (*_OVERALL, "control_flip_rate", "excess_flip_rate", "number_of_flips")


def aligned(outcomes: Sequence[Outcome]) -> Iterator[tuple[str, Values]]:
    """Each observation that the runs have in common: its metric, and its value in each run."""
    first_answers = [outcome.values.get("accuracy", ()) for outcome in outcomes]
    began_alike = len({tuple(value == 1 for value in answers) for answers in first_answers}) == 1
    broken = [
        None in answers or each.cut_short for answers, each in zip(first_answers, outcomes, strict=True)
    ]
    blind = _blind_spots(outcomes)
    for metric in METRICS:
        columns = [outcome.values.get(metric, ()) for outcome in outcomes]
        if not any(columns):
            continue
        if metric in _OVERALL:
            # To find nothing is no pass where a probe that another run answered could not be read.
            columns = [[v or None for v in c] if is_ else c for c, is_ in zip(columns, blind, strict=True)]
        if len(set(map(len, columns))) == 1 and (began_alike or metric not in AFTER_THE_FIRST_ANSWER):
            yield from ((metric, values) for values in zip(*columns, strict=True))
        elif any(broken):
            # An error or an unreadable answer kept a run from these probes, so they count as unread there.
            size = max(map(len, columns))
            kept = [() if is_ else column for column, is_ in zip(columns, broken, strict=True)]
            padded = ([*column, *[None] * (size - len(column))] for column in kept)
            yield from ((metric, values) for values in zip(*padded, strict=True))


def _blind_spots(outcomes: Sequence[Outcome]) -> list[bool]:
    """For each run: did it leave more of some probe unread than another run did?"""
    blind = [False] * len(outcomes)
    for index, outcome in enumerate(outcomes):
        for metric, values in outcome.values.items():
            if None in values and metric not in _NO_SOURCE_OF_FINDINGS:
                fewest = min(other.values.get(metric, values).count(None) for other in outcomes)
                blind[index] |= values.count(None) > fewest
    return blind
