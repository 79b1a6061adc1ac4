"""What is known of context windows without asking a server."""

import re

CROWDED = 0.6
"""The share of a window past which models tend to lose track, as a rule of thumb."""

# The most input that each hosted model takes, as of December 2026. Open models are left out on purpose:
# their window is whatever the server was started with.
_HOSTED = {
    "gpt-3.5-turbo": 16_385,
    "gpt-4-turbo": 128_000,
    "gpt-4o": 128_000,
    "gpt-4o-mini": 128_000,
    "gpt-4.1": 1_047_576,
    "gpt-4.1-mini": 1_047_576,
    "gpt-4.1-nano": 1_047_576,
    "gpt-5": 272_000,
    "gpt-5-mini": 272_000,
    "gpt-5-nano": 272_000,
    "o3": 200_000,
    "o4-mini": 200_000,
    "claude-haiku-4-5": 200_000,
    "claude-opus-4-5": 200_000,
    "gemini-2.5-flash": 1_048_576,
    "gemini-2.5-pro": 1_048_576,
}


def listed_window(model: str | None) -> int | None:
    undated = re.sub(r"-\d{4}-?\d\d-?\d\d$", "", (model or "").lower())
    return _HOSTED.get(undated)
