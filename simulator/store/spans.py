"""Where each conversation's lines stand in a journal."""

import sqlite3
from collections import defaultdict

from simulator.store.spool import no_room, scratch_database

Span = tuple[int, int]
"""A line's offset and length."""

_TABLE = "CREATE TABLE spans (conversation, start, length, PRIMARY KEY (conversation, start)) WITHOUT ROWID"
_MOST_IN_MEMORY = 5_000


class Spans:
    """The latest are in memory, and the rest in a temporary file."""

    def __init__(self) -> None:
        self._latest: defaultdict[str, list[Span]] = defaultdict(list)
        self._count = 0
        self._earlier: sqlite3.Connection | None = None

    def add(self, conversation: str, span: Span) -> None:
        self._latest[conversation].append(span)
        self._count += 1
        if self._count % _MOST_IN_MEMORY == 0:
            self._spill()

    def of(self, conversation: str) -> list[Span]:
        query = "SELECT start, length FROM spans WHERE conversation = ? ORDER BY start"
        try:
            earlier = self._earlier.execute(query, [conversation]).fetchall() if self._earlier else []
        except sqlite3.OperationalError as error:
            raise no_room(error) from None
        return earlier + self._latest.get(conversation, [])

    def close(self) -> None:
        if self._earlier:
            self._earlier.close()

    def _spill(self) -> None:
        self._earlier = self._earlier or scratch_database(_TABLE)
        rows = ((conversation, *span) for conversation, spans in self._latest.items() for span in spans)
        try:
            with self._earlier:
                self._earlier.executemany("INSERT INTO spans VALUES (?, ?, ?)", rows)
        except sqlite3.OperationalError as error:
            raise no_room(error) from None
        self._latest.clear()
