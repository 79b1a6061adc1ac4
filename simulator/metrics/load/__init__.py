"""From timed requests to each level's figures, and to the level at which they turn."""
