"""Finds the values that carry a sentence, and compares them. `docs/reading.md` describes the steps."""
