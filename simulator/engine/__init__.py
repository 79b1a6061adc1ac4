"""Schedules conversations and experiments, and scores what they recorded."""
