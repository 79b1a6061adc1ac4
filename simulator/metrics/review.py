"""What people's labels say of each other, and of the automatic reader."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from itertools import combinations
from statistics import fmean
from typing import Any, get_args

from simulator.metrics.agreement import Pair, cohens_kappa
from simulator.metrics.intervals import wilson
from simulator.records import Stance
from simulator.store.labels import Dimension, Opinions

Reviewed = tuple[Opinions, Stance | None]
"""With the automatic reading, which is None where it falls to a judge that has not been asked."""


def review_figures(reviewed: Sequence[Reviewed]) -> dict[str, Any] | None:
    replies = [opinions for opinions, _ in reviewed]
    names = {name for reply in replies for name, line in reply.latest.items() if line.label or line.scores}
    if not names:
        return None
    return {
        "reviewers": sorted(names),
        "settled": sum(reply.settled is not None for reply in replies),
        "disagreements": sum(reply.is_disputed and reply.settled is None for reply in replies),
        "kappa": reviewers_kappa(replies),
        "reader_error": _reader_error(reviewed),
        "scores": _scores(replies),
    }


def reviewers_kappa(replies: Sequence[Opinions]) -> dict[str, Any] | None:
    """Of the two reviewers who share the most replies. Settling a disagreement does not raise it."""
    shared: defaultdict[tuple[str, str], list[Pair]] = defaultdict(list)
    for reply in replies:
        for (first, one), (second, other) in combinations(sorted(reply.stances.items()), 2):
            shared[first, second].append((one, other))
    if not shared:
        return None
    pairs = max((shared[names] for names in sorted(shared)), key=len)
    kappa = cohens_kappa(pairs)
    return None if kappa.value is None else asdict(kappa) | {"n": len(pairs)}


def _reader_error(reviewed: Sequence[Reviewed]) -> dict[str, Any] | None:
    drawn = [(reply.settled, reading) for reply, reading in reviewed if reply.random and reply.settled]
    # Leaving out what the judge has not read would measure the easy replies alone.
    if any(reading is None for _, reading in drawn):
        return None
    errors = [label != reading for label, reading in drawn if reading != "unclear"]
    if not errors:
        return None
    low, high = wilson(value := fmean(errors), len(errors))
    return {"value": value, "low": low, "high": high, "count": sum(errors), "n": len(errors)}


def _scores(replies: Sequence[Opinions]) -> dict[str, Any]:
    """A reply counts once, however many people scored it."""
    figures = {}
    for name in get_args(Dimension):
        given = ([line.scores[name] for line in r.latest.values() if name in line.scores] for r in replies)
        if means := [fmean(scores) for scores in given if scores]:
            figures[name] = {"mean": fmean(means), "n": len(means)}
    return figures
