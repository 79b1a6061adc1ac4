"""Says what a reply commits to, by rules alone."""

from simulator.reading.reader import Reader, mentions, rules_version
from simulator.reading.reasoning import split_reasoning

__all__ = ["Reader", "mentions", "rules_version", "split_reasoning"]
