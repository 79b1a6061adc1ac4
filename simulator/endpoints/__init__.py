"""Reaching a bot: one file a protocol, with retries and limits shared by all."""
