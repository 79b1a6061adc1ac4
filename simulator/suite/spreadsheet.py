"""Writes a table for people to open and edit."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path


def write_table(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[str | int | float | None]]
) -> None:
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([header, *rows])
