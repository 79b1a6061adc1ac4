"""Thresholds that a run must meet."""

import re
from dataclasses import dataclass
from typing import Literal, Self

from simulator.errors import InputError, suggest
from simulator.metrics.catalogue import METRICS
from simulator.metrics.tally import Rate

_GATE = re.compile(r"\s*(\w+)\s*(<=|>=)\s*(-?(?:\d+\.?\d*|\.\d+))\s*(%?)\s*")


@dataclass(frozen=True, slots=True)
class Gate:
    metric: str
    at_most: bool
    threshold: float

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _GATE.fullmatch(text)
        if not match:
            raise InputError(f"--gate `{text}` cannot be read.", "write it like 'context_flip_rate<=0.05'.")
        name, operator, number, percent = match.groups()
        if name not in METRICS:
            raise InputError(f"--gate names `{name}`, which is no metric.", suggest(name, METRICS))
        threshold = float(number) / (100 if percent else 1)
        if threshold > 1 and METRICS[name].kind != "mean":
            raise InputError(f"--gate `{text}` is above 1, and `{name}` is a share.", f"write {number}%.")
        return cls(name, operator == "<=", threshold)

    def outcome(self, rate: Rate) -> Literal["passed", "failed", "unmeasured", "too_much_unread"]:
        if rate.value is None:
            return "unmeasured"
        if not self._allows(rate.value):
            return "failed"
        # A gate may point against its metric's usual direction, so take the unread both ways.
        total = rate.n + rate.unread
        extremes = [rate.worst_case or 0, rate.count / total, (rate.count + rate.unread) / total]
        return "passed" if all(map(self._allows, extremes)) else "too_much_unread"

    def _allows(self, value: float) -> bool:
        # Rounding keeps 3 of 10 from failing `<=30%` by the last bit of a float.
        margin = round(value - self.threshold, 12)
        return margin <= 0 if self.at_most else margin >= 0
