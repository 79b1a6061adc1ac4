"""Reads a user's file as text."""

from pathlib import Path

from simulator.errors import InputError

MOST_BYTES = 50_000_000


def read_text(path: Path, encoding: str | None = None) -> str:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"the file is over {MOST_BYTES // 10**6} MB.", "split it up.", file=path)
        return path.read_text(encoding=encoding or "utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", "check the path.", file=path) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("the file is not UTF-8 text.", "save it as UTF-8.", file=path, line=line) from None
