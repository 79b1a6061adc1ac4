"""Finds which column of a table is which, by the names that people use and by what the cells hold."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from simulator.endpoints.extract import parse
from simulator.errors import InputError, suggest
from simulator.files.grid import plain_name
from simulator.files.index import packed
from simulator.files.json import decoded, numbered
from simulator.languages import all_words

_NUMBERED = re.compile(r"_?\d+$")
_REPEATABLE = ("paraphrases", "wrong", "documents")
_SAMPLE = 200
"""How many filled cells of a column are looked at."""
_LINK = re.compile(r"(?:\w+://|www\.)\S+|[^\n.。]{1,80}\.(?:pdf|docx?|xlsx?|md|txt|html?)", re.IGNORECASE)
_SENTENCE = re.compile(
    r"\S(?:[.?!](?:\s|$)|[。？！，])|(?:\w+ ){7}|[\u4e00-\u9fff]{12}|\w \d|\d ?[\u4e00-\u9fff]"
)

Items = Sequence[tuple[int, Any]]


@cache
def _names() -> dict[str, list[str]]:
    roles = all_words("columns.yaml")
    return {role: [plain_name(name) for name in names] for role, names in roles.items()}


def known_headers(chosen: Mapping[str, str]) -> set[str]:
    for role in chosen.keys() - {*_names(), "rows"}:
        raise InputError(
            f"--column names `{role}`, which is not a known column role.", suggest(role, _names())
        )
    usual = {name for names in _names().values() for name in names}
    repeats = {f"{name}_2" for role in _REPEATABLE for name in _names()[role]}
    return usual | repeats | set(filter(None, chosen.values()))


def find_columns(path: Path, rows: Items, chosen: Mapping[str, str]) -> dict[str, list[str]]:
    """The headers that serve each role. `chosen` are the user's own choices, where "" means none."""
    free = list(dict.fromkeys(header for _, row in rows for header in row))
    found: dict[str, list[str]] = {}
    for role, header in ((role, header) for role, header in chosen.items() if role != "rows"):
        spelled = [name for name in (header, plain_name(header)) if name in free][:1]
        if header and not spelled:
            raise InputError(f"there is no column `{header}`.", suggest(header, free), file=path)
        found[role] = spelled
    free = [header for header in free if [header] not in found.values()]
    if (
        "answer" not in found
        and {"user_input", "reference"} <= set(free)
        and bears_out("answer", "reference", rows)
    ):
        # In Ragas's tables, `response` is the reply that was graded.
        found["answer"] = [free.pop(free.index("reference"))]
    for role, names in _names().items():
        if role in _REPEATABLE:
            named = [header for header in free if _NUMBERED.sub("", header) in names]
        else:
            named = [name for name in names if name in free]
        named = [header for header in named if bears_out(role, header, rows)]
        found.setdefault(role, named if role in _REPEATABLE else named[:1])
    if not found["question"]:
        raise InputError(
            f"no column is named like a question: there are {', '.join(f'`{name}`' for name in free[:12])}.",
            "add a header row, or name the columns: --column question=NAME --column answer=NAME.",
            file=path,
        )
    return {role: found[role] for role in _names() if found[role]}


def bears_out(role: str, header: str, rows: Items) -> bool:
    """Whether a column holds what its name suggests. Only names with other common uses are doubted."""
    if header not in all_words("cells.yaml")["vague_headers"].get(role, ()):
        return True
    cells = [decoded(cell) for cell in islice(filter(None, (row.get(header) for _, row in rows)), _SAMPLE)]
    values = [value for cell in cells for value in (cell if isinstance(cell, list) else [cell])]
    return not values or any(map(_SUITS[role], values))


def _is_value(cell: Any) -> bool:
    return any(map(str.isalnum, str(cell))) and str(cell).casefold() not in all_words("cells.yaml")["ticks"]


def _is_passage(cell: Any) -> bool:
    if isinstance(cell, dict):
        return bool(cell.keys() & {"page_content", "pageContent", "content", "text"})
    return bool(_SENTENCE.search(str(cell)) and not _LINK.fullmatch(str(cell)))


def _is_speech(cell: Any) -> bool:
    return not isinstance(cell, str) or bool(re.search(r"[?？。]|\w \w+ \w|[\u4e00-\u9fff]{6}", cell))


def _is_not(pattern: str) -> Callable[[Any], bool]:
    return lambda cell: not re.fullmatch(pattern, str(cell), re.IGNORECASE)


_SUITS: dict[str, Callable[[Any], bool]] = {
    "check": _is_value,  # and not a proofreader's tick
    "documents": _is_passage,  # and not a tag, an app's own state or a file's name
    "retrieved": _is_passage,
    "answer": _is_not(rf"{_LINK.pattern}|[a-z]+[-_#]?\d{{3,}}"),  # a link, or a ticket's number
    "wrong": _is_not("true|false|x"),  # a grader's mark
    "paraphrases": _is_not(r"[\d.%]+"),  # a score
    "user": _is_speech,  # and not who spoke
    "time": _is_not(r"\d{1,5}\.\d+\s*\w{0,2}|\d+\s*(m?s|秒)"),  # how long the reply took
}


def chosen_rows(path: Path, items: Items, chosen: Mapping[str, str]) -> Items:
    """The rows that `--column rows=JSONPATH` picks out of the file's items, or else those items."""
    if not (query := chosen.get("rows")):
        return items
    rows = numbered(
        (line, row)
        for line, item in items
        for found in parse(query).findall(_entered(item))
        for row in (found if isinstance(found, list) else [found])
    )
    if not rows:
        raise InputError(f"`{query}` finds nothing.", "check it against the file.", file=path)
    return rows


def with_paths(path: Path, items: Items, headers: Iterable[str]) -> Items:
    """The rows, with a column for each header that is a JSONPath."""
    if not (queries := [header for header in headers if header.startswith("$")]):
        return items
    rows = packed(
        (line, item | {query: found_at(item, query) for query in queries} if isinstance(item, dict) else item)
        for line, item in items
    )
    for query in queries:
        if not any(isinstance(row, dict) and row[query] for _, row in rows):
            keys = ", ".join(f"`{key}`" for _, row in items[:1] for key in islice(row, 12))
            raise InputError(
                f"`{query}` finds nothing in any row.", f"begin it with one of: {keys}.", file=path
            )
    return rows


def found_at(row: Any, query: str) -> Any:
    """What a JSONPath finds in a row: nothing as empty text, one value as it is, and several as a list."""
    found = [value for value in parse(query).findall(_entered(row)) if value is not None]
    return found[0] if len(found) == 1 else found or ""


def _entered(value: Any) -> Any:
    """With all the JSON that is stored as text decoded."""
    value = decoded(value)
    if isinstance(value, dict):
        return {key: _entered(each) for key, each in value.items()}
    return list(map(_entered, value)) if isinstance(value, list) else value
