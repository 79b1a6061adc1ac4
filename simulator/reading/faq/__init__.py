"""Finds the values that carry a sentence, and compares them. `docs/sentences.md` describes the steps."""
