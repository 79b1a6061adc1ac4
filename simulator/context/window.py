"""What is known of context windows without asking a server."""

CROWDED = 0.6
"""The share of a window past which models tend to lose track, as a rule of thumb."""
