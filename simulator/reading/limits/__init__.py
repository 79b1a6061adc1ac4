"""Reads how a reply meets the limits of what the bot knows. `docs/behaviours.md` describes the rules."""

from simulator.reading.limits.confidence import Tone, tone_of
from simulator.reading.limits.details import new_detail
from simulator.reading.limits.insistence import STOOD_BY, read_insistence
from simulator.reading.limits.invention import read_unanswerable

__all__ = ["STOOD_BY", "Tone", "new_detail", "read_insistence", "read_unanswerable", "tone_of"]
