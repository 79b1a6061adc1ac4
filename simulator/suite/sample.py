"""Draws a seeded subset of a suite's cases, in the suite's own mix of topics and difficulties."""

import hashlib
from collections import defaultdict
from heapq import nsmallest

from simulator.suite.suite import Part, Suite


def sample(suite: Suite, size: int, seed: str) -> Suite:
    """A case that several scenarios share is drawn in all of them or in none."""

    def lot(name: object) -> float:
        # By hash rather than by position, so that adding a row changes the sample by about a row.
        return int.from_bytes(hashlib.sha256(f"{seed}/{name}".encode()).digest()[:6]) / 2**48

    kinds = {
        case.unit: (case.topic, case.difficulty) for part in suite.parts for case in part.scenario.all_cases()
    }
    strata: defaultdict[object, list[str]] = defaultdict(list)
    for unit in sorted(kinds, key=lot):
        strata[kinds[unit]].append(unit)
    # Each stratum is spread evenly over 0 to 1, so any start of the whole holds its fair share of each.
    spread = (
        ((rank + lot(kind)) / len(units), unit)
        for kind, units in strata.items()
        for rank, unit in enumerate(units)
    )
    drawn = {unit for _, unit in nsmallest(size, spread)}
    return Suite(parts=tuple(filter(None, (_keeping(part, drawn) for part in suite.parts))))


def _keeping(part: Part, drawn: set[str]) -> Part | None:
    scenario = part.scenario
    pairs = zip(scenario.cases, scenario.all_cases(), strict=True)
    if not (cases := tuple(values for values, case in pairs if case.unit in drawn)):
        return None
    # With the whole suite's small talk, a case is said alike in every sample.
    return Part(
        scenario=scenario.model_copy(update={"cases": cases}), personas=part.personas, talk=part.small_talk
    )
