"""A load's results, for the terminal and as a page."""
