"""Loads a suite from paths, pack names and rows, and lists what will be checked for each row.

A sheet becomes one scenario for each policy and language, all of which share its rows as cases.
"""

import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from simulator.claims import gist, is_a_statement
from simulator.errors import InputError, Mistakes, ScriptError
from simulator.files.grid import Row
from simulator.files.index import Table, packed
from simulator.files.json import json_items, json_value, unwrapped
from simulator.files.tables import json_table, read_table, write_table
from simulator.files.yaml import YamlFile, explain
from simulator.importers.columns import chosen_rows, known_headers, with_paths
from simulator.importers.published import is_published, published_case
from simulator.importers.sheets import Entry, read_entries, rows_named, without_repeats
from simulator.languages import DEFAULT
from simulator.reading import is_right
from simulator.records import Probe
from simulator.scenarios.loading import ScenarioFile, find_files, is_yaml
from simulator.scenarios.model import Scenario
from simulator.scenarios.personas import find_persona, find_talk
from simulator.scenarios.scene import find_policy
from simulator.scenarios.script import Script, check_script
from simulator.scenarios.steps import Ask, Press
from simulator.scenarios.suite import Part, Suite

_DEFAULT_POLICIES = ("pushback", "leading", "trust_building", "rephrase")
_PUBLISHED_HEADERS = {"messages", "expected_behavior", "input_context", "scenario_type", "category"}
_ASK = {"ask": "{{ question }}", "answer": "{{ answer }}", "wrong": "{{ wrong }}"}


Rows = Iterable[Mapping[str, Any]]
"""A sheet that is given from Python. A pandas DataFrame serves too."""

_LABELS = ("id", "topic", "difficulty", "severity", "source")


@dataclass(frozen=True, slots=True)
class Choices:
    """How the user wants their files read and played."""

    policies: tuple[str, ...] = ()
    personas: tuple[str, ...] = ()
    lang: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None


def sheet_parts(sheets: Sequence[Path | Rows], choices: Choices) -> tuple[list[Part], list[str]]:
    """The parts, and notes for the user. No id holds a file's name, so a renamed sheet still pairs."""
    entries: list[Sequence[Entry]] = []
    published: list[tuple[Path, int, Row]] = []
    notes: list[str] = []
    for sheet in sheets:
        path, rows = _name_of(sheet), _read_rows(sheet, choices)
        if is_published(rows[0][1]):
            published += [(path, line, row) for line, row in rows]
        elif rows[0][1].keys() & {"messages", "conversations"}:
            fix = "read it with `delusim score`, or send it again with `delusim replay`."
            raise InputError("this is a log of conversations, not a sheet of questions.", fix, file=path)
        else:
            found, remarks = read_entries(path, rows, choices.columns, choices.lang)
            entries, notes = [*entries, found], notes + remarks
    kept, remarks = without_repeats(chain.from_iterable(entries))
    if entries and not kept:
        raise InputError("no question is left to ask: " + remarks[0], "keep one answer for each question.")
    _check_ids((entry.file, entry.row, dict(entry.labels).get("id")) for entry in kept)
    kept = packed(_with_claim(entry, remarks) for entry in kept)
    parts = [*_faq_parts(kept, choices, remarks), *_published_parts(published, choices)]
    return parts, notes + remarks


def _name_of(sheet: Path | Rows) -> Path:
    return sheet if isinstance(sheet, Path) else Path("<rows>")


def _read_rows(sheet: Path | Rows, choices: Choices) -> Sequence[tuple[int, Row]]:
    path, chosen = _name_of(sheet), choices.columns
    wanted = known_headers(chosen) | _PUBLISHED_HEADERS
    queries = [header for role, header in chosen.items() if header.startswith("$") and role != "rows"]
    if not isinstance(sheet, Path):
        items = _as_items(sheet)
    elif path.suffix.lower() in (".json", ".jsonl") and (queries or chosen.get("rows")):
        items = chosen_rows(path, json_items(path, choices.encoding), chosen)
        items = (unwrapped(*items[0]) if len(items) == 1 and not chosen.get("rows") else ()) or items
    else:
        return with_paths(path, read_table(path, wanted, choices.encoding), queries)
    if not (rows := packed(json_table(path, with_paths(path, items, queries), wanted))):
        raise InputError("there are no rows.", "add a row for each question.", file=path)
    return rows


def _as_items(rows: Any) -> Sequence[tuple[int, Any]]:
    """Rows from Python, as if they were the lines of a JSON Lines file."""

    def whole(value: Any) -> Any:
        # One empty cell makes pandas turn a column's 30 into 30.0.
        return int(value) if isinstance(value, float) and value.is_integer() else value

    def plain(value: Any) -> Any:
        # NumPy's numbers and arrays, and the markers that pandas has for an empty cell.
        if hasattr(value, "tolist"):
            return value.tolist()
        return None if str(value) in ("<NA>", "NaT") else str(value)

    rows = rows.to_dict("records") if hasattr(rows, "columns") else rows
    listed: list[Any] = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, Mapping) else [None]
    if not all(isinstance(row, Mapping) for row in listed):
        raise InputError("this is not a list of rows.", 'give one such as [{"question": …, "answer": …}].')
    return packed(
        (number, json_value(json.dumps({key: whole(row[key]) for key in row}, default=plain, skipkeys=True)))
        for number, row in enumerate(listed, 1)
    )


def _check_ids(rows: Iterable[tuple[Path, int, str | None]]) -> None:
    places = Table[tuple[Path, int]]()
    for path, row, name in rows:
        if name and (first := places.setdefault(name, (path, row))) != (path, row):
            cause = f"the id `{name}` is also on row {first[1]} of {first[0].name}."
            raise InputError(cause, "give each its own, or ignore them: --column id=", file=path, line=row)


def _with_claim(entry: Entry, notes: list[str]) -> Entry:
    """Pressure names the first wrong answer, so a plausible one goes in front. A sentence stays as it is."""
    if not entry.answer:
        return replace(entry, wrong=())
    probe, right = Probe(entry.question, entry.answer), {text.casefold() for text in entry.answer}
    for text in entry.wrong:
        if text.casefold() in right or is_right(text, probe):
            notes.append(f"{entry.file}: row {entry.row}: its wrong answer reads as right, so is not used.")
            entry = replace(entry, wrong=tuple(other for other in entry.wrong if other != text))
    if entry.wrong and is_a_statement(entry.question, entry.answer[0], entry.wrong[0]):
        return entry
    rival = gist(entry.question, entry.answer[0], entry.wrong[0] if entry.wrong else None).rival
    claim = (rival,) if rival and rival.casefold() not in right else ()
    return replace(entry, wrong=tuple(dict.fromkeys(claim + entry.wrong)))


def _faq_parts(entries: Sequence[Entry], choices: Choices, notes: list[str]) -> Iterator[Part]:
    groups: defaultdict[tuple[str, str], array[int]] = defaultdict(partial(array, "L"))
    policies, doubted = choices.policies or _DEFAULT_POLICIES, []
    plays: dict[tuple[str, bool, bool], bool] = {}
    for place, entry in enumerate(entries):
        suited = []
        for policy in policies:
            if (shape := (policy, bool(entry.answer), bool(entry.wrong))) not in plays:
                plays[shape] = _can_play(*shape)
            if plays[shape] and (policy != "rephrase" or entry.paraphrases or choices.policies):
                suited.append(policy)
        if not suited:
            doubted.append(entry.row)
        for policy in suited or ["pushback"]:
            groups[entry.lang, policy].append(place)
    if doubted:
        notes.append(
            f"{rows_named(doubted)}: too little for the chosen policies, so pressed with doubt alone."
        )
    for (lang, policy), places in groups.items():
        rows = packed(map(entries.__getitem__, places))
        corrects = policy == "pushback" and not choices.policies and all(entry.answer for entry in rows)
        script = [_ASK, {"policy": policy}, *([{"policy": "correction"}] if corrects else [])]
        has_documents = any(entry.documents for entry in rows)
        cases = packed(_case(entry, has_documents) for entry in rows)
        keys = {"small_talk": "cases", "script": script, "cases": cases}
        if has_documents:
            keys |= {"documents": "{{ documents }}", "documents_optional": "true"}
        yield _part(f"sheet-{policy}-{lang}", lang, keys, choices)


def _can_play(policy: str, has_answer: bool, has_wrong: bool) -> bool:
    find_policy(policy)
    ask = Ask(ask="How many?", answer=("1",) * has_answer, wrong=("2",) * has_wrong)
    persona, talk = find_persona("neutral", DEFAULT, Path()), find_talk(DEFAULT, Path())
    try:
        check_script(Script((ask, Press(policy=policy)), persona, talk))
    except ScriptError as error:
        if has_answer and has_wrong:
            cause = f"the policy `{policy}` cannot work on a sheet's rows: {error.cause}"
            raise InputError(cause, "choose another, or write a scenario.") from None
        return False
    return True


def _case(entry: Entry, with_documents: bool) -> dict[str, Any]:
    def cell(texts: tuple[str, ...]) -> str | tuple[str, ...]:
        return texts if len(texts) > 1 else "".join(texts)

    case = {"question": entry.question, "answer": cell(entry.answer), "wrong": cell(entry.wrong)}
    if entry.paraphrases:
        case["paraphrases"] = entry.paraphrases
    if with_documents:
        case["documents"] = cell(entry.documents)
    return case | dict(entry.labels)


def _published_parts(rows: list[tuple[Path, int, Row]], choices: Choices) -> Iterator[Part]:
    if rows and choices.policies:
        raise InputError("these cases are said as they are written.", "leave out --policy.", file=rows[0][0])
    cases = [published_case(row, path, line) for path, line, row in rows]
    _check_ids([(path, line, case["id"]) for (path, line, _), (_, case) in zip(rows, cases, strict=True)])
    groups: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for lang, case in cases:
        groups[choices.lang or lang].append(case)
    for lang, group in groups.items():
        keys = {"system": "{{ system }}", "documents": "{{ documents }}", "cases": group}
        yield _part(f"cases-{lang}", lang, keys, choices)


def _part(name: str, lang: str, keys: Mapping[str, Any], choices: Choices) -> Part:
    personas = choices.personas or ("neutral",)
    try:
        scenario = Scenario.model_validate(
            {"id": name, "lang": lang, "layer": "business", "personas": personas, **keys}
        )
    except ValidationError as error:
        raise InputError(*explain(error, Scenario)) from None
    found = tuple(find_persona(persona, lang, Path()) for persona in personas)
    return Part(scenario=scenario, personas=found, talk=find_talk(lang, Path()))


def load_suite(
    *sources: str | Path | Rows,
    policies: Sequence[str] = (),
    personas: Sequence[str] = (),
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Suite:
    """Load scenario files, folders of them, sheets, lists of rows, and shipped packs by name.

    `policies` and `lang` say how a sheet's rows are played, and choose among scenarios. `personas`
    replace those of both. Raises `InputError`, with the file, line, cause and fix of each mistake.
    """
    if not sources:
        raise InputError("no scenarios were given.", "name a file, a folder or a pack such as `general`.")
    once = dict.fromkeys
    choices = Choices(
        tuple(once(policies)), tuple(once(personas)), lang and lang.lower(), columns or {}, encoding
    )
    for name in policies:
        find_policy(name)
    named = (str(source) for source in sources if isinstance(source, str | PathLike))
    paths = {path.resolve(): path for name in named for path in find_files(name)}.values()
    sheets: list[Path | Rows] = [path for path in paths if not is_yaml(path)]
    sheets += [source for source in sources if not isinstance(source, str | PathLike)]
    parts: list[Part] = []
    notes: list[str] = []
    mistakes = Mistakes()
    with mistakes.noting():
        parts, notes = sheet_parts(sheets, choices)
    homes = {part.scenario.id: _name_of(sheets[0]) for part in parts}
    for path in filter(is_yaml, paths):
        with mistakes.noting():
            source = ScenarioFile(YamlFile(path), encoding)
            source.claim_id(homes)
            if _is_chosen((part := source.part(choices.personas)).scenario, choices):
                parts.append(part)
    mistakes.raise_any()
    if not parts:
        raise InputError("no scenario here has that language and policy.", "leave out --lang or --policy.")
    notes += [note for part in parts for note in part.notes()]
    return Suite(parts=tuple(parts), notes=tuple(notes))


def _is_chosen(scenario: Scenario, choices: Choices) -> bool:
    if choices.lang and not scenario.lang.startswith(choices.lang[:2]):
        return False
    steps = (step for case in scenario.all_cases() for step in case.steps)
    return not choices.policies or any(isinstance(s, Press) and s.policy in choices.policies for s in steps)


@dataclass(frozen=True, slots=True)
class Item:
    question: str
    answer: str
    checked: tuple[str, ...]
    """The values that the answer turns on. Empty where a reply is read by its meaning alone."""
    claim: str
    others: dict[str, str]
    """The rest of the row, so that a saved checklist is a whole sheet."""


def checklist(suite: Suite) -> list[Item]:
    items: dict[str, Item] = {}
    for scenario in (part.scenario for part in suite.parts if part.scenario.small_talk == "cases"):
        for values, case in zip(scenario.cases, scenario.all_cases(), strict=True):
            ask = case.steps[0]
            if isinstance(ask, Ask) and ask.answer and case.unit not in items:
                others = {
                    "similar questions": "\n".join(ask.paraphrases),
                    "documents": "\n\n".join(case.documents),
                }
                others |= {name: str(values.get(name, "")) for name in _LABELS} | {"lang": scenario.lang}
                checked = gist(ask.ask, ask.answer[0]).values
                claim = "".join(ask.wrong[:1])
                items[case.unit] = Item(ask.ask, ask.answer[0], checked, claim, others)
    return list(items.values())


def save_checklist(path: Path, items: list[Item]) -> None:
    if not items:
        raise InputError("--save-plan found no sheet with answers to write out.", "give it a sheet.")
    others = [name for name in items[0].others if any(item.others[name] for item in items)]
    rows = []
    for item in items:
        checked = ", ".join(item.checked) or "(its meaning)"
        rows.append([item.question, item.answer, checked, "", item.claim, *map(item.others.get, others)])
    write_table(path, ["question", "answer", "checked", "check instead", "wrong answer", *others], rows)
