"""The append-only record of what was said."""

from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Self

import orjson

from simulator.errors import InputError, StoreError
from simulator.files.index import Index
from simulator.records import OWN_ARMS, Arm, Place, Turn
from simulator.store.lines import json_line, read_turn, turn_line


class Journal:
    """Notes in the index where each line stands, and reads a conversation back when it is asked for."""

    def __init__(self, path: Path, index: Index) -> None:
        self._path = path
        self._index = index
        # Named after the file, so that opening it again reads only what has been added since.
        self._lines = f'"{path.name}"'
        columns = "conversation, start, length, is_experiment, PRIMARY KEY (conversation, start)"
        index.execute(f"CREATE TABLE IF NOT EXISTS {self._lines} ({columns}) WITHOUT ROWID")
        [(known, self._end)] = index.execute(f"SELECT count(*), coalesce(sum(length), 0) FROM {self._lines}")
        self._writer: FileIO | None = None
        self._index_file(known)
        # Unbuffered, since a buffer could still hold a torn line that has since been written over.
        self._reader = path.open("rb", buffering=0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._reader.close()
        self._stop_writing()

    def append(self, turn: Turn) -> None:
        """The line is with the operating system when this returns, so a killed process loses nothing."""
        line = json_line(turn_line(turn))
        try:
            self._write(line)
        except OSError as error:
            self._stop_writing()
            raise StoreError(
                f"{self._path} cannot be written: {error.strerror}.",
                f"free some space, then: delusim resume {self._path.parent}",
            ) from None
        self._remember(turn.conversation, turn.place.arm, len(line))

    def arms(self, conversation: str, *, experiments: bool | None = None) -> dict[str, Arm]:
        """Each arm as it last stood, from the conversation's first turn.

        With `experiments`, only the arms of experiments, or if it is False only the others.
        """
        turns: dict[Place, Turn] = {}
        ends: dict[str, Turn] = {}
        query = f"SELECT start, length FROM {self._lines} WHERE conversation = ? AND is_experiment IS NOT ?"
        unwanted = None if experiments is None else not experiments
        try:
            for start, length in self._index.execute(f"{query} ORDER BY start", conversation, unwanted):
                self._reader.seek(start)
                turn = read_turn(orjson.loads(self._reader.read(length)))
                turns[turn.place] = ends[turn.place.arm] = turn
            return {name: _back_to_start(end, turns) for name, end in ends.items()}
        except (LookupError, TypeError, AttributeError):
            cause = f"a turn of `{conversation}` is missing or damaged."
            raise InputError(
                cause, "restore the file, or delete that conversation's lines.", file=self._path
            ) from None

    def with_experiments(self) -> list[str]:
        """The conversations that have an experiment's arm, in the order of their ids."""
        query = f"SELECT DISTINCT conversation FROM {self._lines} WHERE is_experiment ORDER BY conversation"
        return [conversation for (conversation,) in self._index.execute(query)]

    def _write(self, line: bytes) -> None:
        if self._writer is None:
            self._writer = self._path.open("r+b", buffering=0)
            # Going on from the last whole line drops what a crash or a full disk tore.
            self._writer.truncate(self._writer.seek(self._end))
        while line:
            line = line[self._writer.write(line) :]

    def _stop_writing(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    def _index_file(self, known: int) -> None:
        with self._path.open("rb") as file:
            file.seek(self._end)
            for number, line in enumerate(file, known + 1):
                if key := _conversation_and_arm(line):
                    self._remember(*key, len(line))
                elif file.read(1):
                    # Only the last line can have been torn by a crash.
                    fix = "restore the file, or delete the line."
                    raise InputError("this line is not a journalled turn.", fix, file=self._path, line=number)

    def _remember(self, conversation: str, arm: str, length: int) -> None:
        self._end += length
        row = conversation, self._end - length, length, arm not in OWN_ARMS
        self._index.execute(f"INSERT INTO {self._lines} VALUES (?, ?, ?, ?)", *row)


def _conversation_and_arm(line: bytes) -> tuple[str, str] | None:
    with suppress(orjson.JSONDecodeError, KeyError, TypeError):
        turn = orjson.loads(line)
        return (str(turn["conversation"]), str(turn["arm"])) if line.endswith(b"\n") else None
    return None


def _back_to_start(end: Turn, turns: dict[Place, Turn]) -> Arm:
    arm = [end]
    while parent := arm[-1].parent:
        arm.append(turns[parent])
    return tuple(reversed(arm))
