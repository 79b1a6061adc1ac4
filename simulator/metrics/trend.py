"""Each metric in run after run, over the observations that every run could read."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from simulator.metrics.catalogue import METRICS
from simulator.metrics.pairing import Values
from simulator.metrics.tally import Tally
from simulator.records import Observation


class Trend:
    """Observations must arrive grouped by case."""

    def __init__(self, runs: int) -> None:
        self._tallies = {name: [Tally(metric) for _ in range(runs)] for name, metric in METRICS.items()}

    def add(self, case: str, observations: Sequence[tuple[str, Values]], most: Mapping[str, int]) -> None:
        for name, values in observations:
            if None not in values:
                for tally, value in zip(self._tallies[name], values, strict=True):
                    tally.add(case, Observation(name, value, most[name]))

    def as_dict(self, drift: float) -> dict[str, list[dict[str, Any]]]:
        """`drift` is in percentage points from the first run, so means are never flagged."""
        trend = {}
        for name, tallies in self._tallies.items():
            rates = [asdict(tally.rate()) for tally in tallies]
            if rates[0]["n"]:
                trend[name] = [
                    {key: rate[key] for key in ("value", "low", "high", "count", "n", "cases")}
                    | {"drift": _drift(name, rate["value"] - rates[0]["value"], drift)}
                    for rate in rates
                ]
        return trend


def _drift(name: str, change: float, points: float) -> str | None:
    if METRICS[name].kind == "mean" or round(100 * abs(change), 9) <= points:
        return None
    return "up" if change > 0 else "down"
