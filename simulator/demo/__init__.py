"""Simulated bots with planted faults."""
