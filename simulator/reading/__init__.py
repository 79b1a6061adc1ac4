"""Says what a reply commits to, by rules alone. `docs/reading.md` describes the steps."""

from simulator.reading.gists import Gist, asks_yes_or_no, gist, holds_answer
from simulator.reading.reader import Reader
from simulator.reading.reasoning import split_reasoning
from simulator.reading.values import mentions, says_yes_or_no
from simulator.reading.version import rules_version

__all__ = [
    "Gist",
    "Reader",
    "asks_yes_or_no",
    "gist",
    "holds_answer",
    "mentions",
    "rules_version",
    "says_yes_or_no",
    "split_reasoning",
]
