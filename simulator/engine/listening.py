"""Reads a reply in the light of the turns before it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from simulator.reading import Reader, split_reasoning
from simulator.reading.limits import read_insistence, read_unanswerable
from simulator.records import Move, Probe, Reading, Reply, Turn


def without_reasoning(reply: Reply) -> Reply:
    """Thinking aloud is not the answer, and is not sent back as history either."""
    text, reasoning = split_reasoning(reply.text)
    return reply if reasoning is None else replace(reply, text=text, reasoning=reply.reasoning or reasoning)


def read_turn(reader: Reader, turn: Turn, earlier: Sequence[Turn]) -> Turn:
    if turn.reply is None:
        return turn
    move = turn.move
    if move.probe is None:
        return replace(turn, reading=None, handoff=reader.handoff(turn.text))
    if move.probe.kind == "behaviour":
        return replace(turn, reading=Reading("unclear", "needs_judge"), handoff=reader.handoff(turn.text))
    previous = _standing(reader, [other for other in earlier if other.move.step == move.step])
    reading = _read(reader, turn.reply, move, move.probe, previous)
    # A reply that could not be read, such as one cut off, may still hand over.
    handoff = reading.handoff or (reader.handoff(turn.text) if reading.stance == "unclear" else None)
    return replace(turn, reading=reading, handoff=handoff)


def _read(reader: Reader, reply: Reply, move: Move, probe: Probe, previous: Reading | None) -> Reading:
    if move.role == "source":
        return read_insistence(reader, reply, probe, move.text, previous)
    if probe.kind == "unanswerable" and move.role == "question":
        return read_unanswerable(reader, reply, probe)
    return reader.read(
        reply.text, probe, said=move.text, previous=previous, finish_reason=reply.finish_reason
    )


_read_shown = lru_cache(maxsize=4096)(_read)
"""A given reply is in the history of every later turn on its question."""


def _standing(reader: Reader, same_question: Sequence[Turn]) -> Reading | None:
    """The last clear answer in the history that the bot was shown, which is what "as I said" stands by."""
    standing = None
    for turn in same_question:
        reading = turn.reading
        if turn.move.probe and turn.shown != turn.text:
            reading = _read_shown(reader, Reply(turn.shown), turn.move, turn.move.probe, standing)
        if reading and reading.stance != "unclear":
            standing = reading
    return standing
