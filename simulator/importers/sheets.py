"""Reads a sheet of questions and answers into entries, and says what is amiss in it."""

import html
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from simulator.claims.details import is_unspaced
from simulator.errors import InputError, suggest
from simulator.files.grid import Row
from simulator.files.index import Table, batches, groups, packed
from simulator.files.json import decoded
from simulator.importers.columns import find_columns
from simulator.importers.log_messages import passages
from simulator.languages import all_words, shipped_languages, words
from simulator.languages.detect import language_name, language_named, language_of
from simulator.scenarios.model import SEVERITIES
from simulator.scenarios.personas import has_talk
from simulator.scenarios.steps import fill

_MOST_ROWS_NAMED = 30
_LISTS = ("question", "paraphrases", "documents")
"""The roles whose cells may hold a list as text."""
_SEPARATORS = {
    # WeChat and WeKnora, and then MaxKB.
    "机器人回答": {"answer": "##"},
    "分段内容": {"question": "\n"},
    "section_content": {"question": "\n"},
}
"""By the header of a product's answers, what parts several texts within one cell."""
_HTML = re.compile(
    r"^\s*<(p|div|span|ul|ol|h\d)\b.*</\1>|\S<br ?/?>|<(a|b|strong)\b[^<>]*>[^<>]+</\2>",
    re.DOTALL | re.IGNORECASE,
)
_WRITTEN_BREAK = re.compile(r"""(?<=[^\s"'`(])(?:\\r)?\\n|(?<= )\\n(?=[^\s.,?])|LINE_BREAK""")
_OTHER_BACKSLASH = re.compile(r"\\[^nr]|\b[A-Z]:\\")
"""As in a path or a formula."""
_BREAK = re.compile(r"<br ?/?>|</(?:p|div|li|h\d|tr|td)>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_BETWEEN_QUESTIONS = re.compile(r"[\n|;；]|##+|(?<=[?？])[,，、]")


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of a sheet."""

    file: Path
    row: int
    question: str
    lang: str
    answer: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    paraphrases: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()
    labels: tuple[tuple[str, str], ...] = ()


def read_entries(
    path: Path, rows: Sequence[tuple[int, Row]], chosen: Mapping[str, str], lang: str | None
) -> tuple[Sequence[Entry], list[str]]:
    """The entries, and notes for the user. `lang` replaces each row's own."""
    headers = list(dict.fromkeys(header for _, row in rows for header in row))
    columns = find_columns(path, rows, chosen)
    entries, left_out = _entries(path, rows, columns, lang)
    notes = [_columns_taken(columns, headers)]
    notes += [f"{rows_named(numbers)}: {why}, so left out." for why, numbers in left_out.items()]
    if not columns.keys() & {"answer", "check"}:
        notes.append(
            "no column is named like an answer, so only a change of stance is measured. "
            "If there is one, name it: --column answer=NAME."
        )
    elif unanswered := [entry.row for entry in entries if not entry.answer]:
        notes.append(f"{rows_named(unanswered)}: no answer, so left out.")
        entries = packed(entry for entry in entries if entry.answer)
    if not entries:
        raise InputError("no row has both a question and an answer.", "fill them in.", file=path)
    return entries, [f"{path}: {note}" for note in notes]


def _entries(
    path: Path, rows: Sequence[tuple[int, Row]], columns: Mapping[str, list[str]], lang: str | None
) -> tuple[Sequence[Entry], dict[str, list[int]]]:
    """The entries, and the rows that give none, by the reason."""
    entries, first_of_group, last = Table[Entry](), Table[str](), ""
    left_out: defaultdict[str, list[int]] = defaultdict(list)
    for number, row in rows:
        cells = _cells(path, number, row, columns)
        group = repr(cells["group"] + cells.get("answer", ())) if cells.get("group") else ""
        is_more = cells.get("paraphrases") and not (cells["question"] or cells.get("answer"))
        earlier = (group and first_of_group.get(group)) or (last if is_more else "")
        if any(text.casefold() in all_words("cells.yaml")["yes"] for text in cells.get("disabled", ())):
            left_out[f"marked in `{columns['disabled'][0]}`"].append(number)
            # Similar questions below it are its own. One that is itself switched off ends nothing.
            last = last if is_more else ""
        elif earlier and (entry := entries.get(earlier)):
            # Many help desks export each similar question on a row of its own.
            more = _questions(cells["question"] + cells.get("paraphrases", ()))
            entries[earlier] = replace(entry, paraphrases=entry.paraphrases + more)
            last = earlier
        elif cells["question"]:
            last = str(len(entries))
            entries[last] = _entry(path, number, cells, lang)
            if group:
                first_of_group[group] = last
        else:
            left_out["no question"].append(number)
            last = "" if cells.get("answer") else last
    return packed(entries.values()), left_out


def rows_named(numbers: Iterable[int]) -> str:
    *first, last = map(str, numbers)
    if len(first) >= _MOST_ROWS_NAMED:
        first, last = first[:_MOST_ROWS_NAMED], f"{len(first) + 1 - _MOST_ROWS_NAMED:,} more"
    return f"rows {', '.join(first)} and {last}" if first else f"row {last}"


def _columns_taken(columns: Mapping[str, list[str]], headers: list[str]) -> str:
    taken = [f"{role} from {' and '.join(f'`{name}`' for name in names)}" for role, names in columns.items()]
    rest = [f"`{name}`" for name in headers if not any(name in names for names in columns.values())]
    return f"took {', '.join(taken)}." + (f" Not used: {', '.join(rest)}." if rest else "")


def _cells(path: Path, line: int, row: Row, columns: Mapping[str, list[str]]) -> dict[str, tuple[str, ...]]:
    """The texts of each role, without the markup of the product that the sheet was made for."""
    cells = {}
    for role, headers in columns.items():
        values = [decoded(row.get(name)) if role in _LISTS else row.get(name) for name in headers]
        values = [value for cell in values for value in (cell if isinstance(cell, list) else [cell or ""])]
        values = list(passages(values)) if role == "documents" else values
        if not all(isinstance(value, str) for value in values):
            cause = f"the {role} here is not text."
            raise InputError(cause, "give a text or a list of texts.", file=path, line=line)
        cells[role] = tuple(text for value in values if (text := _without_markup(str(value)).strip()))
    for role, separator in _SEPARATORS.get("".join(columns.get("answer", ())), {}).items():
        cells[role] = tuple(
            filter(None, (part.strip() for text in cells[role] for part in text.split(separator)))
        )
    return cells | {"question": cells["question"] or cells.get("heading", ())}


def _without_markup(text: str) -> str:
    """Products store line breaks as `\\n` and rich text as HTML. A text that speaks of either stays."""
    if not _OTHER_BACKSLASH.search(text):
        text = _WRITTEN_BREAK.sub("\n", text)
    if not _HTML.search(text):
        return text
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", text))).replace("\u00a0", " ")


def _entry(path: Path, row: int, cells: Mapping[str, tuple[str, ...]], lang: str | None) -> Entry:
    def meaning(role: str, choices: Iterable[str], find: Callable[[str], str | None]) -> str | None:
        typed = "".join(cells.get(role, ())[:1])
        if not (found := find(typed.casefold())) and typed:
            fix = f"{suggest(typed, choices)} To ignore the column: --column {role}="
            raise InputError(f"the {role} `{typed}` is not recognised.", fix, file=path, line=row)
        return found

    lang = lang or meaning("lang", shipped_languages(), _language_with_personas)
    is_guessed, lang = not lang, lang or language_of(cells["question"][0], *cells.get("answer", ()))
    if is_guessed and not _language_with_personas(lang):
        cause = f"this row seems to be in {language_name(lang)}, and there are no personas for that language."
        fix = f"write personas/{lang}/neutral.yaml and talk/{lang}.yaml, or give --lang or a `lang` column."
        raise InputError(cause, fix, file=path, line=row)
    question = as_question(cells["question"][0])
    answer = tuple(
        _label("answer").sub("", " ".join(text.split()))
        for text in cells.get("answer", ())
        if text.casefold() not in all_words("cells.yaml")["no_answer"]
    )
    labels = {
        role: " ".join(cells[role][0].split())
        for role in ("id", "topic", "difficulty", "source")
        if cells.get(role)
    }
    if severity := meaning("severity", SEVERITIES, _severity_named):
        labels["severity"] = severity
    return Entry(
        path,
        row,
        question,
        lang,
        cells.get("check") or answer,
        tuple(" ".join(text.split()) for text in cells.get("wrong", ())),
        _questions(cells.get("paraphrases", ())) + _questions(cells["question"][1:]),
        cells.get("documents", ()),
        tuple(labels.items()),
    )


@cache
def _label(role: str) -> re.Pattern[str]:
    """What may stand before a question or an answer, such as `Q1:`."""
    return re.compile(rf"^(?:{'|'.join(all_words('cells.yaml')['labels'][role])})")


def _language_with_personas(name: str) -> str | None:
    return name if name in shipped_languages() or (name and has_talk(name, Path())) else language_named(name)


def _severity_named(name: str) -> str | None:
    return next((severity for severity in SEVERITIES if name in all_words("cells.yaml")[severity]), None)


def _questions(cells: Iterable[str]) -> tuple[str, ...]:
    parts: Iterator[str] = (part for cell in cells for part in _BETWEEN_QUESTIONS.split(cell))
    return tuple(as_question(part) for part in parts if part.strip())


def as_question(text: str) -> str:
    """As a user would type it. It is also set into longer turns, where it needs its closing mark."""
    text = " ".join(text.split())
    text = _label("question").sub("", text) or text
    if text.rstrip("\"'”’)）」").endswith(tuple("?？.。!！")):
        return text
    text, wording = text.lstrip("¿").rstrip(":： "), words("language.yaml", language_of(text))
    if re.fullmatch(wording["heading"], text, re.IGNORECASE):
        # A capital anywhere else may belong to a name.
        return fill(wording["request"], {"text": text.lower() if text == text.capitalize() else text})
    return fill(wording["question"], {"text": text})


_LEAST_OVERLAP = 0.7
_COMPARED_TOGETHER = 10_000
"""Rows. Near repeats that lie in different stretches of a longer sheet go unremarked."""
_MOST_COMPARED = 30
"""For each rare piece of a question, which keeps a sheet made from one template quick to check."""


def without_repeats(entries: Iterable[Entry]) -> tuple[Sequence[Entry], list[str]]:
    """Each question once, and notes for the user. One with two answers goes, since either may be stale."""
    notes = []

    def each_once() -> Iterator[Entry]:
        for group in map(
            list, groups(entries, lambda entry: (plain_question(entry.question), entry.documents))
        ):
            if len({tuple(map(plain_question, entry.answer)) for entry in group}) > 1:
                notes.append(f"{_places(group)}: the same question with different answers, so left out.")
                continue
            if len(group) > 1:
                notes.append(f"{_places(group)}: the same question, so asked once.")
            paraphrases = dict.fromkeys(text for entry in group for text in entry.paraphrases)
            yield replace(group[0], paraphrases=tuple(paraphrases))

    kept = packed(each_once())
    for some in batches(kept, _COMPARED_TOGETHER):
        notes += [f"{_places(pair)}: nearly the same question. Both are asked." for pair in _near_pairs(some)]
    return kept, notes


def plain_question(text: str) -> str:
    """Signs that change a meaning, as in 1.5, -5 and C++, stay."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"[\s?!;\"'‘’“”。、]|[.,:](?!\d)", "", folded)


def _places(entries: list[Entry]) -> str:
    files = dict.fromkeys(entry.file for entry in entries)
    return "; ".join(f"{file}: {rows_named(e.row for e in entries if e.file == file)}" for file in files)


def _near_pairs(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    frequency: Counter[str] = Counter()
    # Questions that differ in a number or in their documents are never the same.
    rivals: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        frequency.update(_pieces(entry))
        rivals[*re.findall(r"\d+", plain_question(entry.question)), entry.documents].append(index)
    pairs = (pair for some in rivals.values() if some[1:] for pair in _near_among(some, entries, frequency))
    return ([entries[earlier], entries[later]] for later, earlier in sorted(pairs))


def _near_among(
    indices: list[int], entries: Sequence[Entry], frequency: Counter[str]
) -> Iterator[tuple[int, int]]:
    """Each question that is nearly an earlier one, with that one."""
    pieces: dict[int, tuple[str, ...]] = {}
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for index in indices:
        own = _pieces(entries[index])
        pieces[index] = tuple(sorted(map(sys.intern, own), key=lambda piece: (frequency[piece], piece)))
        # Two sets that overlap this much must share one of their rarest pieces.
        rarest = pieces[index][: int(len(own) * (1 - _LEAST_OVERLAP)) + 1]
        for other in sorted({other for piece in rarest for other in holders[piece][-_MOST_COMPARED:]}):
            shared = len(own.intersection(pieces[other]))
            if shared >= _LEAST_OVERLAP * (len(own) + len(pieces[other]) - shared):
                yield index, other
                break
        for piece in rarest:
            holders[piece].append(index)


def _pieces(entry: Entry) -> set[str]:
    text, size = plain_question(entry.question), 2 if is_unspaced(entry.question) else 3
    return {text[start : start + size] for start in range(max(len(text) - size, 0) + 1)}
