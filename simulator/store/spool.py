"""Results that one pass over a run leaves for the next."""

import pickle
import sqlite3
from contextlib import suppress
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Spool(Generic[_Value]):
    """Takes a few megabytes of memory however much it holds. What it lacks must be worked out again."""

    def __init__(self) -> None:
        # With no name, SQLite spills to a private file that it deletes itself.
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE kept (key TEXT PRIMARY KEY, value BLOB)")

    def get(self, key: str) -> _Value | None:
        with suppress(sqlite3.OperationalError):
            for (pickled,) in self._database.execute("SELECT value FROM kept WHERE key = ?", (key,)):
                value: _Value = pickle.loads(pickled)
                return value
        return None

    def keep(self, key: str, value: _Value) -> None:
        # A full temporary disk costs time, and must not cost the run.
        with suppress(sqlite3.OperationalError):
            self._database.execute("INSERT OR IGNORE INTO kept VALUES (?, ?)", (key, pickle.dumps(value)))

    def close(self) -> None:
        self._database.close()
