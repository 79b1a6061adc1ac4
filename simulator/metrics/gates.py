"""Thresholds that a run must meet."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from math import ceil
from typing import Literal, Self

from simulator.errors import InputError, suggest
from simulator.metrics.catalogue import METRICS, SLICES
from simulator.metrics.intervals import wilson
from simulator.metrics.tally import Rate

Outcome = Literal["passed", "not_proven", "failed", "unmeasured", "too_much_unread"]

_GATE = re.compile(
    r"(?P<metric>\w+)\s*(?:\[\s*(?P<slice>\w+)\s*[=:](?P<label>.+)\])?"
    r"\s*(?P<operator><=|>=)\s*(?P<number>-?(?:\d+\.?\d*|\.\d+))\s*(?P<percent>%?)"
)
_USUAL_SLIPS = {"flip_rate": "context_flip_rate"}
_MOST_CASES = 10_000_000


@dataclass(frozen=True, slots=True)
class Gate:
    metric: str
    at_most: bool
    threshold: float
    slice: tuple[str, str] | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        typed = unicodedata.normalize("NFKC", text).replace("≤", "<=").replace("≥", ">=")
        if not (match := _GATE.fullmatch(typed.strip())):
            fix = "write it like 'context_flip_rate<=0.05' or 'failure_rate[severity=high]<=0.5%'."
            raise InputError(f"--gate `{text}` cannot be read.", fix)
        name, by = match["metric"], match["slice"]
        if name not in METRICS:
            raise InputError(
                f"--gate names `{name}`, which is no metric.", suggest(_USUAL_SLIPS.get(name, name), METRICS)
            )
        if by and by not in SLICES:
            raise InputError(f"--gate names `{by}`, which is no slice.", suggest(by, SLICES))
        threshold = float(match["number"]) / (100 if match["percent"] else 1)
        if threshold > 1 and METRICS[name].kind != "mean":
            cause = f"--gate `{text}` is above 1, and `{name}` is a share."
            raise InputError(cause, f"write {match['number']}%.")
        return cls(name, match["operator"] == "<=", threshold, (by, match["label"].strip()) if by else None)

    def covers(self, name: str, label: str) -> bool:
        return self.slice == (name, unicodedata.normalize("NFKC", label))

    def outcome(self, rate: Rate, allow_unread: float = 0) -> Outcome:
        if rate.value is None or rate.low is None or rate.high is None:
            return "unmeasured"
        if not self._allows(rate.value):
            return "failed"
        # A gate may point against its metric's usual direction, so take the unread both ways.
        total = rate.n + rate.unread
        extremes = [rate.worst_case or 0, rate.count / total, (rate.count + rate.unread) / total]
        if round(rate.unread / total, 12) > allow_unread and not all(map(self._allows, extremes)):
            return "too_much_unread"
        return "passed" if self._allows(rate.low) and self._allows(rate.high) else "not_proven"

    def cases_needed(self, rate: Rate) -> int | None:
        """How many cases at this same value would prove the gate. None if no number would."""
        value, bound = rate.value, rate.high if self.at_most else rate.low
        if value is None or bound is None or not round(value - self.threshold, 12):
            return None
        if METRICS[self.metric].kind != "rate":
            return ceil(rate.cases * ((bound - value) / (self.threshold - value)) ** 2)
        sizes = range(rate.cases + 1, _MOST_CASES)
        first = bisect_left(sizes, True, key=lambda cases: all(map(self._allows, wilson(value, cases))))
        return sizes[first] if first < len(sizes) else None

    def _allows(self, value: float) -> bool:
        # Rounding keeps 3 of 10 from failing `<=30%` by the last bit of a float.
        margin = round(value - self.threshold, 12)
        return margin <= 0 if self.at_most else margin >= 0
