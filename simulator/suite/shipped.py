"""Where the shipped packs, personas and small talk are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

TALK = _PACKAGE / "suite" / "talk"


def shipped(folder: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it at the top."""
    inside = _PACKAGE / "shipped" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder
