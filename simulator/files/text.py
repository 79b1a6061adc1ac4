"""Where files are, and reading and writing them as text. Light, so that the command line starts quickly."""

import codecs
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from os.path import lexists
from pathlib import Path

from simulator.errors import InputError, Mistakes

MOST_BYTES = 50_000_000
ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""How an .xls file starts, and so does any workbook with a password."""

DEFAULTS_FILES = ("delusim.yaml", "delusim.yml")
YAML_SUFFIXES = (".yaml", ".yml")

_ENCODINGS = "--encoding a name such as gbk, big5, shift_jis, cp1252, utf-16 or utf-16-le"
_PACKAGE = Path(__file__).parent.parent


def read_bytes(path: Path) -> bytes:
    with _opened(path) as file:
        content = file.read(MOST_BYTES + 1)
    _require_small(path, len(content))
    return content


def read_text(path: Path, encoding: str | None = None) -> str:
    """Without a byte-order mark, and with every line ending as a line feed."""
    return "".join(read_lines(path, encoding))


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines of `read_text`, one at a time. The encoding is UTF-8 unless it is named."""
    number = size = 0
    try:
        with _opened(path) as raw, io.TextIOWrapper(raw, encoding or "utf-8") as file:
            _require_text(path, raw.peek(), file.encoding)
            for number, line in enumerate(iter(partial(file.readline, MOST_BYTES + 1), ""), 1):
                _require_small(path, size := size + len(line))
                yield line.lstrip("\ufeff") if number == 1 else line
    except LookupError:
        raise InputError(f"`{encoding}` is not a known encoding.", f"give {_ENCODINGS}.") from None
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            number += error.object.count(b"\n", 0, error.start)
        takes_flag = encoding or path.suffix.lower() in (".csv", ".tsv", ".jsonl", ".ndjson", ".json")
        fix = f"save it as UTF-8, or give {_ENCODINGS}." if takes_flag else "save it as UTF-8."
        cause = f"the file is not {encoding or 'UTF-8'} text."
        raise InputError(cause, fix, file=path, line=number + 1) from None


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            # A pipe has no size yet, so readers also count what they take.
            _require_small(path, path.stat().st_size)
            yield file
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", "check the path.", file=path) from None


def _require_small(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"the file is over {MOST_BYTES // 10**6} MB.", "split it up.", file=path)


def _require_text(path: Path, start: bytes, encoding: str) -> None:
    """Refuse the mistakes that may decode to nonsense with no error."""
    codec = codecs.lookup(encoding).name
    if start.startswith((ZIP, OLD_OFFICE)):
        cause = "this is a workbook or an archive, whatever its name says."
        raise InputError(cause, "open it, and save it as .xlsx or as CSV.", file=path)
    if start.startswith(codecs.BOM_UTF8) and "utf-8" not in codec:
        cause = f"the file is not {encoding} text. It is marked as UTF-8."
        raise InputError(cause, "leave out --encoding.", file=path)
    # UTF-16 with no byte-order mark passes for ASCII between nulls, and ’ for a control character.
    if b"\0" in start[:200].partition(b"\n")[0] and not codec.startswith(("utf-16", "utf-32")):
        raise UnicodeError


def write_new(texts: Mapping[Path, str], otherwise: str, *, private: bool = False) -> None:
    """Write them all or, if one exists, none. `otherwise` is the fix for that."""
    clashes = Mistakes()
    clashes.add(*(InputError("exists already.", otherwise, file=path) for path in texts if lexists(path)))
    clashes.raise_any()
    for path, text in texts.items():
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600 if private else 0o666, exist_ok=False)
            path.write_text(text, encoding="utf-8")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write this file into an `InputError`."""
    try:
        yield
    except OSError as error:
        cause = f"cannot be written: {error.strerror}."
        raise InputError(cause, "check its folder and its permissions.", file=path) from None


def whole_characters(text: str) -> str:
    """Joins the halves of each surrogate pair, and replaces a lone half, which UTF-8 cannot hold."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def shipped(folder: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it at the top."""
    inside = _PACKAGE / "shipped" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder
