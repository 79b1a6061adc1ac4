"""A run folder: making one, opening one, and replacing its files whole."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path
from typing import Any, BinaryIO, Self

import orjson
from filelock import FileLock, Timeout

from simulator.errors import InputError, StoreError
from simulator.files.index import Index, packed
from simulator.store.journal import Journal
from simulator.store.lines import json_line

_SUITE = b'  "suite": '
_INDENT = b" " * 10
_CASES_OPEN, _CASES_CLOSE = _INDENT + b'"cases": [\n', _INDENT + b"]"
_GAP = b"\0"
"""JSON has no bare null byte."""


def manifest_text(manifest: Mapping[str, Any]) -> Iterator[bytes]:
    """Lay `manifest.json` out so that a suite of any size can be written and read a case at a time.

    It is indented JSON with the suite last, except that each case stands on one line. A JSON string holds no
    line break, so the lines that the readers below look for can mean nothing else. In `manifest`, each
    scenario's `cases` is an iterator over the JSON of each.
    """
    left_out: list[Iterable[bytes]] = []

    def leave_gap(cases: Iterable[bytes]) -> orjson.Fragment:
        left_out.append(cases)
        return orjson.Fragment(_GAP)

    outline = orjson.dumps(manifest, leave_gap, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    start, *rests = outline.split(_GAP)
    yield start
    for cases, rest in zip(left_out, rests, strict=True):
        for number, case in enumerate(cases):
            yield b"%b\n%b  %b" % (b"," if number else b"[", _INDENT, case)
        yield b"\n" + _CASES_CLOSE + rest


def read_head(file: BinaryIO) -> dict[str, Any]:
    """All but the suite. Like `read_whole`, it raises if the file is laid out in another way."""
    lines = takewhile(lambda line: not line.startswith(_SUITE), file)
    head = dict(orjson.loads(b"".join(lines) + b'"suite": null}'))
    if "suite_hash" not in head:
        raise ValueError("the suite is not last")
    return head


def read_whole(file: BinaryIO) -> dict[str, Any]:
    """With each scenario's cases `packed` as they are read."""
    outline: list[bytes] = []
    kept, in_suite = [], False

    def cases() -> Iterator[Any]:
        for line in file:
            if line.startswith(_CASES_CLOSE):
                outline.append(line)
                return
            yield orjson.loads(line.removesuffix(b",\n"))

    for line in file:
        outline.append(line)
        in_suite |= line.startswith(_SUITE)
        if in_suite and line == _CASES_OPEN:
            kept.append(packed(cases()))
    manifest = dict(orjson.loads(b"".join(outline)))
    for part, its_cases in zip(manifest["suite"]["parts"] if kept else (), kept, strict=True):
        part["scenario"]["cases"] = its_cases
    return manifest


FORMAT = 1
_COMPARED = "compared.json"
MANIFEST = "manifest.json"


def command(name: str, path: Path, *flags: str) -> str:
    """As it can be pasted into a shell."""
    folder = f"./{path}" if str(path).startswith("-") else str(path)
    return shlex.join(["delusim", name, folder, *flags])


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @cached_property
    def index(self) -> Index:
        return Index()

    @classmethod
    def create(cls, path: Path | None, manifest: Mapping[str, Any]) -> Self:
        """Make the folder, by default under `runs/`. One that holds anything is never reused."""
        folder = cls._claim(path or cls.unused_path())
        folder.write_manifest(manifest)
        return folder

    @classmethod
    @contextmanager
    def filling(cls, path: Path | None) -> Iterator[Self]:
        """Make a folder that begins with data. The caller writes the manifest last.

        Until then it opens as no run, so a kill cannot leave a part that passes for the whole.
        """
        path = path or cls.unused_path()
        existed, folder = path.exists(), cls._claim(path)
        try:
            yield folder
        except BaseException as error:
            with suppress(OSError):
                for file in path.iterdir():
                    file.unlink()
                if not existed:
                    path.rmdir()
            if isinstance(error, StoreError):
                error.fix = "free some space, then give the command again."
            raise

    @classmethod
    def _claim(cls, path: Path) -> Self:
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
        return cls(path)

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
        if (path / "turns.jsonl").is_file() and not (path / MANIFEST).is_file():
            cause = f"has no {MANIFEST}, as when the command that was making it is killed."
            raise InputError(
                cause, "restore that file, or give the command again with a new --out.", file=path
            )
        if (path / "hunt.json").is_file():
            raise InputError(
                "is a hunt, and this command needs a run.", "name a proof folder in it.", file=path
            )
        if not all((path / name).is_file() for name in (MANIFEST, "turns.jsonl")):
            raise InputError("is not a run folder.", "name a folder that `delusim run` made.", file=path)
        folder = cls(path)
        if (found := folder.read_head().get("format")) != FORMAT:
            raise InputError(f"has format {found}, which is not {FORMAT}.", "upgrade delusim.", file=path)
        return folder

    def copy_to(self, path: Path) -> Self:
        with self.filling(path) as copy:
            for source in (*self.path.glob("*.jsonl"), self.path / MANIFEST):
                copy.copy_in(source)
        return copy

    def copy_in(self, source: Path) -> None:
        """Take a copy of another run's file, if it is there."""
        if source.is_file():
            with source.open("rb") as original, self.replacing(source.name) as file:
                shutil.copyfileobj(original, file)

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

    def append(self, name: str, line: Mapping[str, Any]) -> None:
        """Add a line to a file whose lines can each be made again. Raises `StoreError`."""
        path = self.path / name
        try:
            path.touch(mode=0o600)
            with path.open("ab") as file:
                file.write(json_line(line))
        except OSError as error:
            raise StoreError(f"{path} cannot be written: {error.strerror}.", "free some space.") from None

    def read_appended(self, name: str) -> Iterator[dict[str, Any]]:
        """The lines that `append` wrote, without any that a crash tore."""
        with suppress(FileNotFoundError), (self.path / name).open("rb") as file:
            for line in file:
                with suppress(orjson.JSONDecodeError):
                    yield orjson.loads(line)

    def journal(self, name: str = "turns.jsonl") -> Journal:
        return Journal(self.path / name, self.index)

    def read_head(self) -> dict[str, Any]:
        """The manifest without its suite, which can be far larger than all else."""
        return self._read_manifest(read_head) | {"suite": None}

    def read_manifest(self) -> dict[str, Any]:
        return self._read_manifest(read_whole)

    def write_manifest(self, manifest: Mapping[str, Any]) -> None:
        with self.replacing(MANIFEST) as file:
            file.writelines(manifest_text({"format": FORMAT, **manifest}))

    def _read_manifest(self, read: Callable[[BinaryIO], dict[str, Any]]) -> dict[str, Any]:
        try:
            with (self.path / MANIFEST).open("rb") as file:
                return read(file)
        except (OSError, ValueError, LookupError, TypeError):
            # Either another tool has laid it out anew, or this says what is wrong with it.
            return self.read_json(MANIFEST)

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


@dataclass(frozen=True, slots=True)
class Compared:
    """What a comparison's folder keeps beside its page, so that the page can be made again."""

    runs: list[Path]
    primary: str = "context_flip_rate"
    drift: float = 5

    @classmethod
    def read(cls, home: Path) -> Self | None:
        """None for any other folder. One that only holds runs, as of several models, counts too."""
        path = home / _COMPARED
        if not path.is_file():
            runs = [run.parent for run in home.glob(f"[0-9]*-*/{MANIFEST}")]
            is_of_models = len(runs) > 1 and (home / "report.html").is_file()
            runs.sort(key=lambda run: run.name.partition("-")[0].zfill(9))
            return cls(runs) if is_of_models else None
        try:
            kept = orjson.loads(path.read_bytes())
            runs = [Path(os.path.normpath(home / run)) for run in kept["runs"]]
            return cls(runs, str(kept["primary"]), float(kept["drift"]))
        except (OSError, ValueError, LookupError, TypeError):
            raise InputError("cannot be read.", "run `delusim compare` again.", file=path) from None

    def write(self, home: Path) -> None:
        # Relative paths, so that the folders can be moved together. Windows has none between two drives.
        drive = home.absolute().drive
        runs = [
            os.path.relpath(run, home) if run.absolute().drive == drive else str(run.absolute())
            for run in self.runs
        ]
        RunFolder(home).write_json(_COMPARED, {"runs": runs, "primary": self.primary, "drift": self.drift})
