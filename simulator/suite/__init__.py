"""Scenarios, personas and cases, from the files that users write."""
