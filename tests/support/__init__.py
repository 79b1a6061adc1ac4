"""Servers, planted bots and a runner for the real command line."""
