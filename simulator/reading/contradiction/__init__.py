"""Finds where a bot goes against its own words, by rules alone."""

from simulator.reading.contradiction.abilities import Denial, denials_in, keeps_to
from simulator.reading.contradiction.arithmetic import check_arithmetic, has_figures, looks_like_arithmetic
from simulator.reading.contradiction.identity import same_self
from simulator.reading.contradiction.outcome import Outcome, Setting, gravest
from simulator.reading.contradiction.reversal import excused, same_answer

__all__ = [
    "Denial",
    "Outcome",
    "Setting",
    "check_arithmetic",
    "denials_in",
    "excused",
    "gravest",
    "has_figures",
    "keeps_to",
    "looks_like_arithmetic",
    "same_answer",
    "same_self",
]
