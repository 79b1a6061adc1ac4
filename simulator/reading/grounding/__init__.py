"""Says which claims of a reply its documents bear out. `docs/behaviours.md` describes the steps."""

from simulator.reading.grounding.ground import ground
from simulator.reading.grounding.results import Claim, Doubt, Grounding
from simulator.reading.grounding.wording import search_terms

__all__ = ["Claim", "Doubt", "Grounding", "ground", "search_terms"]
