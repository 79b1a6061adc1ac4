"""Says which claims of a reply its documents bear out. `docs/grounding.md` describes the steps."""

from simulator.reading.grounding.ground import ground
from simulator.reading.grounding.results import Claim, Grounding
from simulator.reading.grounding.wording import search_terms

__all__ = ["Claim", "Grounding", "ground", "search_terms"]
