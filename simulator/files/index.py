"""Keeps what grows with a run or a file in temporary SQLite databases, so that memory does not."""

import pickle
import sqlite3
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from operator import eq, itemgetter
from typing import Any, Generic, TypeVar, overload

from simulator.errors import StoreError

_Value = TypeVar("_Value")

_MOST_IN_MEMORY = 1_000


def scratch_database(tables: str = "") -> sqlite3.Connection:
    """Past about 2 MB, SQLite moves a database with no name to a private file, which it deletes itself."""
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript(f"PRAGMA journal_mode = OFF; {tables}")
    return database


def no_room(error: sqlite3.OperationalError) -> StoreError:
    return StoreError(f"a temporary file cannot be written: {error}.", "free some space.")


class Index:
    """A temporary database, which goes with the last reference to it. An opened run has one."""

    def __init__(self) -> None:
        self._database = scratch_database()
        self._tables = 0
        weakref.finalize(self, self._database.close)

    def create_table(self, definition: str) -> str:
        """Returns the name that it was given."""
        self._tables += 1
        self.execute(f"CREATE TABLE table_{self._tables} {definition}")
        return f"table_{self._tables}"

    def execute(self, statement: str, *values: object) -> Sequence[Any]:
        """Returns the rows. Raises `StoreError` if the disk is full."""
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.OperationalError as error:
            raise no_room(error) from None

    def rows(self, query: str) -> Iterator[Any]:
        """As `execute`, a row at a time."""
        try:
            yield from self._database.execute(query)
        except sqlite3.OperationalError as error:
            raise no_room(error) from None

    def values(self, table: str) -> Iterator[Any]:
        """The objects in a table's column `value`, in the order of its rows."""
        return (pickle.loads(value) for (value,) in self.rows(f"SELECT value FROM {table} ORDER BY rowid"))


class Table(Generic[_Value]):
    """Values by key, in the order in which their keys were first set. Each comes back as a copy."""

    def __init__(self, index: Index | None = None) -> None:
        self._index = index or Index()
        self._name = self._index.create_table("(key TEXT UNIQUE, value BLOB)")

    def __len__(self) -> int:
        return int(self._index.execute(f"SELECT coalesce(max(rowid), 0) FROM {self._name}")[0][0])

    def __contains__(self, key: str) -> bool:
        return bool(self._index.execute(f"SELECT 1 FROM {self._name} WHERE key = ?", key))

    def __setitem__(self, key: str, value: _Value) -> None:
        upsert = "VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
        self._index.execute(f"INSERT INTO {self._name} {upsert}", key, pickle.dumps(value))

    def get(self, key: str) -> _Value | None:
        rows = self._index.execute(f"SELECT value FROM {self._name} WHERE key = ?", key)
        return pickle.loads(rows[0][0]) if rows else None

    def setdefault(self, key: str, value: _Value) -> _Value:
        if (known := self.get(key)) is None:
            self[key] = known = value
        return known

    def values(self) -> Iterator[_Value]:
        return self._index.values(self._name)


class Packed(Sequence[_Value]):
    """A list that cannot be changed. Each item comes back as a copy."""

    def __init__(self, items: Iterable[_Value]) -> None:
        self._index, self._length = Index(), 0
        self._name = self._index.create_table("(value BLOB)")
        for item in items:
            self._index.execute(f"INSERT INTO {self._name} VALUES (?)", pickle.dumps(item))
            self._length += 1

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Packed | tuple) and len(self) == len(other) and all(map(eq, self, other))

    def __reduce__(self) -> tuple[Any, ...]:
        return Packed, (list(self),)

    @overload
    def __getitem__(self, index: int) -> _Value: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[_Value]: ...

    def __getitem__(self, index: int | slice) -> Any:
        place = range(self._length)[index]
        if isinstance(place, range):
            return packed(map(self.__getitem__, place))
        return pickle.loads(
            self._index.execute(f"SELECT value FROM {self._name} WHERE rowid = ?", place + 1)[0][0]
        )

    def __iter__(self) -> Iterator[_Value]:
        return self._index.values(self._name)


def packed(items: Iterable[_Value]) -> Sequence[_Value]:
    """A tuple if there are few, and else a `Packed`."""
    rest = iter(items)
    first = tuple(islice(rest, _MOST_IN_MEMORY + 1))
    return first if len(first) <= _MOST_IN_MEMORY else Packed(chain(first, rest))


def groups(items: Iterable[_Value], key: Callable[[_Value], object]) -> Iterator[Iterator[_Value]]:
    """Copies of the items whose keys have the same `repr`, group by group in the order of their first."""
    index = Index()
    name = index.create_table("(key, value)")
    for item in items:
        index.execute(f"INSERT INTO {name} VALUES (?, ?)", repr(key(item)), pickle.dumps(item))
    index.execute(f"CREATE INDEX by_key ON {name} (key)")
    rows = index.rows(
        f"SELECT first, value FROM (SELECT key, min(rowid) AS first FROM {name} GROUP BY key) "
        f"JOIN {name} USING (key) ORDER BY first, {name}.rowid"
    )
    return ((pickle.loads(value) for _, value in group) for _, group in groupby(rows, itemgetter(0)))


def grouped(items: Iterable[_Value], key: Callable[[_Value], object]) -> Sequence[_Value]:
    """The items, with each moved up to follow the earlier ones that have its key."""
    return packed(chain.from_iterable(groups(items, key)))


def batches(items: Iterable[_Value], size: int) -> Iterator[tuple[_Value, ...]]:
    rest = iter(items)
    while batch := tuple(islice(rest, size)):
        yield batch
