"""A run folder: making one, opening one, and replacing its files whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, Self

import orjson
from filelock import FileLock, Timeout

from simulator.errors import InputError, StoreError
from simulator.store.journal import Journal

FORMAT = 1


@dataclass(frozen=True, slots=True)
class RunFolder:
    path: Path

    @classmethod
    def create(cls, path: Path | None, manifest: dict[str, Any]) -> Self:
        """Make the folder, by default under `runs/`. One that holds anything is never reused."""
        path = path or cls.unused_path()
        cls.require_unused(path)
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Of two runs that race for one folder, only one can make this file.
            (path / "turns.jsonl").touch(mode=0o600, exist_ok=False)
            path.chmod(0o700)
        except OSError as error:
            raise InputError(
                f"cannot be made: {error.strerror}.", "choose another --out.", file=path
            ) from None
        folder = cls(path)
        folder.write_json("manifest.json", {"format": FORMAT, **manifest})
        return folder

    @staticmethod
    def unused_path(prefix: str = "") -> Path:
        stamp = f"{prefix}{datetime.now():%Y%m%d-%H%M%S}"
        paths = (Path("runs", stamp if number == 1 else f"{stamp}-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())

    @staticmethod
    def require_unused(path: Path | None) -> None:
        if path and path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise InputError("already exists, and is never overwritten.", "choose another --out.", file=path)

    @classmethod
    def open(cls, path: Path) -> Self:
        if not all((path / name).is_file() for name in ("manifest.json", "turns.jsonl")):
            raise InputError("is not a run folder.", "name a folder that `delusim run` made.", file=path)
        folder = cls(path)
        if (found := folder.read_json("manifest.json").get("format")) != FORMAT:
            raise InputError(f"has format {found}, which is not {FORMAT}.", "upgrade delusim.", file=path)
        return folder

    def copy_to(self, path: Path) -> Self:
        copy = self.create(path, self.read_json("manifest.json"))
        for source in self.path.glob("*.jsonl"):
            with source.open("rb") as original, copy.replacing(source.name) as file:
                shutil.copyfileobj(original, file)
        return copy

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The operating system holds the lock, so a killed process leaves none behind."""
        lock = FileLock(self.path / ".lock", mode=0o600, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(
                "is in use by another delusim.", "wait for it, or stop it.", file=self.path
            ) from None
        except OSError as error:
            raise InputError(
                f"cannot be written: {error.strerror}.", "use --out, or a copy.", file=self.path
            ) from None
        try:
            yield
        finally:
            lock.release()

    def journal(self) -> Journal:
        return Journal(self.path / "turns.jsonl")

    def read_json(self, name: str) -> dict[str, Any]:
        try:
            return dict(orjson.loads((self.path / name).read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"cannot be read: {error}.", "restore it.", file=self.path / name) from None

    def read_lines(self, name: str) -> Iterator[dict[str, Any]]:
        with (self.path / name).open("rb") as file:
            yield from map(orjson.loads, file)

    def write_json(self, name: str, data: Any) -> None:
        self.write_bytes(name, orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))

    def write_bytes(self, name: str, content: bytes) -> None:
        with self.replacing(name) as file:
            file.write(content)

    @contextmanager
    def replacing(self, name: str) -> Iterator[BinaryIO]:
        """Write beside the file and swap at the end, so that a crash leaves the old one whole."""
        draft = self.path / f".{name}.draft"
        try:
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                yield file
            draft.replace(self.path / name)
        except OSError as error:
            raise StoreError(
                f"{self.path / name} cannot be written: {error.strerror}.",
                f"free some space, then: delusim resume {self.path}",
            ) from None
        finally:
            draft.unlink(missing_ok=True)
