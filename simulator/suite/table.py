"""Reads a table of cases: CSV, TSV or JSON Lines."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from simulator.errors import InputError
from simulator.suite.text_file import read_text

Row = dict[str, Any]

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".json")


def read_table(path: Path, wanted: set[str], encoding: str | None = None) -> list[tuple[int, Row]]:
    """Each row with the line it starts on. The names that the script uses mark the header."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".tsv", ".jsonl"):
        raise InputError("this is no kind of table we read.", "save it as .csv, .tsv or .jsonl.", file=path)
    text = read_text(path, encoding)
    rows = json_rows(path, text) if suffix == ".jsonl" else _delimited_rows(path, text, wanted)
    spelling = {plain_name(name): name for name in wanted}
    table = [
        (line, {spelling.get(plain_name(name), plain_name(name)): value for name, value in row.items()})
        for line, row in rows
    ]
    if not table:
        raise InputError("the table has no cases.", "add a row for each case.", file=path)
    return table


def plain_name(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())


def json_rows(path: Path, text: str) -> Iterator[tuple[int, Row]]:
    for line, typed in enumerate(text.split("\n"), 1):
        if not typed.strip():
            continue
        try:
            # Numbers stay as typed, so that version 1.10 does not become 1.1.
            row = json.loads(typed, parse_int=str, parse_float=str)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise InputError("this is not a JSON object.", "write one object a line.", file=path, line=line)
        if "\\ud" in typed.lower():
            row = _without_lone_surrogates(row)
        yield line, {name: _as_text(value) for name, value in row.items()}


def _without_lone_surrogates(row: Row) -> Row:
    """Half an emoji, as a truncated export leaves it, cannot be written as UTF-8."""
    return dict(json.loads(json.dumps(row, ensure_ascii=False).encode(errors="replace")))


def _as_text(value: Any) -> Any:
    return "" if value is None else json.dumps(value) if isinstance(value, bool) else value


def _delimited_rows(path: Path, text: str, wanted: set[str]) -> Iterator[tuple[int, Row]]:
    plain_names = {plain_name(name) for name in wanted}

    def names_in(cells: list[str]) -> int:
        return len(plain_names & {plain_name(cell) for cell in cells})

    # The header is the line that names the most variables, which also settles the delimiter.
    lines = text.split("\n")
    start, delimiter = max(
        ((start, delimiter) for start in range(min(len(lines), 20)) for delimiter in ",\t;|"),
        key=lambda way: names_in([cell.strip('" ') for cell in lines[way[0]].split(way[1])]),
    )
    records = _records(path, "\n".join(lines[start:]), delimiter, start)
    header_line, header = next(records, (1, []))
    named = [plain_name(name) for name in header if name]
    if len(set(named)) < len(named):
        raise InputError("two columns have the same name.", "rename one.", file=path, line=header_line)
    for line, cells in records:
        if len(cells) == 1 < len(header):
            cause, fix = (
                "this line is a note, not a row of the table.",
                "remove it, or give it all its cells.",
            )
            raise InputError(cause, fix, file=path, line=line)
        if any(cells[len(header) :]):
            raise InputError(
                f"this row has {len(cells)} cells, and the header has {len(header)}.",
                f"put a cell that holds `{delimiter}` in double quotes.",
                file=path,
                line=line,
            )
        if cells != header:
            padded = cells + [""] * len(header)
            yield line, {name: cell for name, cell in zip(header, padded, strict=False) if name}


def _records(path: Path, text: str, delimiter: str, lines_above: int) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = lines_above + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, [cell.strip() for cell in cells]
            line = lines_above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"this row is broken: {error}.", "check its quotes.", file=path, line=line) from None
