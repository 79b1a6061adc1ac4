"""Results that one pass over a run leaves for the next."""

import io
import pickle
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any, Generic, TypeVar

from simulator.errors import StoreError
from simulator.records import Observation, Place, Reading

_Value = TypeVar("_Value")


def scratch_database(tables: str) -> sqlite3.Connection:
    """Past about 2 MB, SQLite spills a database with no name to a private file that it deletes itself."""
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript(tables)
    return database


def no_room(error: sqlite3.OperationalError) -> StoreError:
    return StoreError(f"a temporary file cannot be written: {error}.", "free some space.")


class Spool(Generic[_Value]):
    """Takes a few megabytes of memory however much it holds. What it lacks must be worked out again."""

    def __init__(self) -> None:
        self._database = scratch_database("CREATE TABLE kept (key TEXT PRIMARY KEY, value BLOB)")

    def get(self, key: str) -> _Value | None:
        with suppress(sqlite3.OperationalError):
            for (pickled,) in self._database.execute("SELECT value FROM kept WHERE key = ?", (key,)):
                value: _Value = pickle.loads(pickled)
                return value
        return None

    def keep(self, key: str, value: _Value) -> None:
        # A full temporary disk costs time, and must not cost the run.
        with suppress(sqlite3.OperationalError):
            self._database.execute("INSERT OR IGNORE INTO kept VALUES (?, ?)", (key, _pickled(value)))

    def close(self) -> None:
        self._database.close()


def _as_call(record: Any) -> Callable[[Any], Any]:
    values = attrgetter(*record.__slots__)
    return lambda each: (record, values(each))


_COMMONEST: dict[type, Any] = {record: _as_call(record) for record in (Observation, Place, Reading)}
"""A frozen dataclass is several times quicker to pickle as a call of its class than in its own way."""


def _pickled(value: object) -> bytes:
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.dispatch_table = _COMMONEST
    pickler.dump(value)
    return file.getvalue()
