"""Tokens, the context window, and the signs that history was cut."""
