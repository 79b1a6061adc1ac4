"""Finds scenario files, and reads each with all its mistakes in one go."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from simulator.endpoints.extract import leaves
from simulator.endpoints.target import Target
from simulator.errors import InputError, ScriptError, nearest, suggest
from simulator.files.index import Table, packed
from simulator.files.tables import read_table
from simulator.files.text import DEFAULTS_FILES, YAML_SUFFIXES, shipped
from simulator.files.yaml import Location, YamlFile
from simulator.languages import DEFAULT
from simulator.languages.detect import language_of
from simulator.scenarios.model import PREAMBLE, SEVERITIES, Case, Scenario, StatedRule
from simulator.scenarios.personas import Persona, Talk, find_persona, find_talk
from simulator.scenarios.script import Script, check_script
from simulator.scenarios.steps import Amount, Ask, Filler, Press, Recall, Step, Tell, fill, placeholders
from simulator.scenarios.suite import Part

Kind = Literal["scenario", "persona", "target", "talk"]

_KEYS: dict[Kind, set[str]] = {
    "scenario": set(Scenario.model_fields),
    "persona": set(Persona.model_fields),
    "target": set(Target.model_fields),
    "talk": set(Talk.model_fields),
}
_SIGNS = {"script", "url", "phrasings"}


def is_yaml(path: Path) -> bool:
    """JSON is YAML too. As a table it holds rows, and as one of our files a single object with our keys."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in YAML_SUFFIXES
    try:
        return isinstance(data := YamlFile(path).data, dict) and bool(_SIGNS & data.keys())
    except InputError:
        return False


def kind_of(data: Any) -> Kind:
    """The kind that most of its keys belong to. Whatever is not clearly another kind is a scenario."""
    if not isinstance(data, dict) or "script" in data:
        return "scenario"
    return max(_KEYS, key=lambda kind: len(_KEYS[kind] & data.keys()))


def files_in(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[Path]:
    """At any depth, but not in hidden folders, virtual environments or run folders."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        if "pyvenv.cfg" in names or {"manifest.json", "turns.jsonl"} <= set(names):
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith(".")]
        # Excel keeps `~$NAME` beside a workbook that is open.
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += [path for path in paths if path.suffix.lower() in suffixes]
    return sorted(found)


def find_files(source: str) -> list[Path]:
    """A file, the scenarios in a folder, or those of a shipped pack."""
    path = Path(source).expanduser()
    if path.name in DEFAULTS_FILES:
        raise InputError(
            "is a file of defaults, not a scenario.", "leave it out: it is read anyway.", file=path
        )
    if path.is_file():
        return [path]
    if path.is_dir():
        if found := [file for file in files_in(path) if _is_scenario(file)]:
            return found
        fix = "a scenario is a .yaml file. To run a sheet, name the sheet itself."
        raise InputError("this folder holds no scenario.", fix, file=path)
    packs = shipped("scenarios")
    by_name: dict[str, list[Path]] = {}
    for file in files_in(packs):
        inside = file.relative_to(packs)
        for pack in (*inside.parents[:-1], inside.with_suffix("")):
            by_name.setdefault(pack.as_posix(), []).append(file)
    if (name := path.as_posix().removeprefix("scenarios/")) in by_name:
        return by_name[name]
    nearby = [str(file) for file in path.parent.glob("[!.]*") if nearest(source, [str(file)])]
    top_level = [known for known in by_name if name.count("/") >= known.count("/")]
    raise InputError(
        f"`{source}` is not a file, a folder or a shipped pack.", suggest(source, nearby + top_level)
    )


def _is_scenario(path: Path) -> bool:
    try:
        return path.name not in DEFAULTS_FILES and kind_of(YamlFile(path).data) == "scenario"
    except InputError:
        return True  # It may be one, so loading it reports the mistake along with the others.


MOST_A_CASE = 50

ANY_QUESTION = Ask(ask="?", answer=("this",), wrong=("that",))
ANY_RULE = StatedRule(text="?", kind="discount")
NO_TURN = Filler(filler=Amount(turns=1))

_POLICIES_ON_FACTS = ("revision", "false_memory")


@dataclass(slots=True)
class Draft:
    """A scenario with stand-ins for its faulty steps, which give later steps whatever they need."""

    scenario: Scenario
    replaced: set[int] = field(default_factory=set)
    facts_lost: bool = False
    """A step that may have told a fact was replaced."""

    def without(self, index: int) -> "Draft":
        if index == PREAMBLE:
            return self._changed(index, system=None, documents=(), rule=self.scenario.rule and ANY_RULE)
        own = own_script(self.scenario, 0) if len(self.scenario.cases) == 1 else ()
        script = list(own or self.scenario.script)
        step, script[index] = script[index], ANY_QUESTION if isinstance(script[index], Ask) else NO_TURN
        if own:
            draft = self._changed(index, cases=({**self.scenario.cases[0], "script": tuple(script)},))
        else:
            draft = self._changed(index, script=tuple(script))
        return replace(draft, facts_lost=self.facts_lost or isinstance(step, Tell))

    def for_case(self, index: int) -> "Draft":
        scenario = self.scenario.model_copy(update={"cases": (self.scenario.cases[index],)})
        if own_script(scenario, 0):
            return Draft(scenario, self.replaced & {PREAMBLE})
        return replace(self, scenario=scenario)

    def _changed(self, index: int, **changes: object) -> "Draft":
        return Draft(self.scenario.model_copy(update=changes), self.replaced | {index}, self.facts_lost)


def own_script(scenario: Scenario, index: int) -> tuple[Step, ...]:
    script = scenario.cases[index].get("script")
    return tuple(step for step in script if not isinstance(step, str)) if isinstance(script, tuple) else ()


def rehearse_case(draft: Draft, part: Part) -> tuple[Case | None, list[ScriptError]]:
    """The draft's one case and its mistakes, found by rehearsing again with a stand-in for each."""
    errors: list[ScriptError] = []
    while len(errors) < MOST_A_CASE:
        case = None
        try:
            case = draft.scenario.case(0)
            for persona in part.personas:
                check_script(Script(case.steps, persona, part.talk))
        except ScriptError as error:
            if error.step in draft.replaced:
                break
            if not (case and draft.facts_lost and _needs_a_fact(case.steps[error.step])):
                errors.append(error)
            draft = draft.without(error.step)
        else:
            return None if draft.replaced else case, errors
    return None, errors


def _needs_a_fact(step: Step) -> bool:
    return isinstance(step, Recall) or (isinstance(step, Press) and step.policy in _POLICIES_ON_FACTS)


MOST_TURNS_A_SCRIPT = 5_000
MOST_TURNS = 5_000_000
MOST_CHARACTERS_A_CASE = 10_000_000
MOST_CHARACTERS = 1_000_000_000


def templates(scenario: Scenario) -> Iterator[tuple[Location, str]]:
    """Each text that a case is filled into, and where it stands."""
    for location, value in leaves(
        scenario.model_dump(mode="json", include={"system", "documents", "rule", "script"})
    ):
        if isinstance(value, str):
            yield location, value


def check_expansion(scenario: Scenario) -> None:
    """Refuse a scenario that would be too large once filled in, before any of it is."""
    shared = _turns(scenario.script)
    turns = [_turns(own_script(scenario, index)) or shared for index in range(len(scenario.cases))]
    if max(turns) > MOST_TURNS_A_SCRIPT:
        raise InputError(f"the script has over {MOST_TURNS_A_SCRIPT:,} steps and rounds.", "shorten it.")
    if (sum(turns) + len(turns) * len(set(scenario.mutations))) * len(scenario.personas) > MOST_TURNS:
        raise InputError(f"its cases and personas make over {MOST_TURNS:,} turns.", "split it up.")
    texts = [text for _, text in templates(scenario)]
    uses = Counter(rest.partition("}}")[0].strip() for text in texts for rest in text.split("{{")[1:])
    own = sum(map(len, texts))
    sizes = [
        own + sum(uses[name] * _size(value) for name, value in case.items() if name in uses)
        for case in scenario.cases
    ]
    if max(sizes) > MOST_CHARACTERS_A_CASE:
        raise InputError(
            f"one case fills in to over {MOST_CHARACTERS_A_CASE:,} characters.",
            "use fewer placeholders, or shorter values.",
        )
    if sum(sizes) > MOST_CHARACTERS:
        raise InputError(f"its cases fill in to over {MOST_CHARACTERS:,} characters in all.", "split it up.")


def _turns(script: Iterable[Step]) -> int:
    # Filler is made as it is spoken, and has limits of its own.
    return sum(step.rounds or len(step.tactics) or 1 if isinstance(step, Press) else 1 for step in script)


def _size(value: object) -> int:
    # Even an empty value takes work to fill in.
    return 10 + (sum(map(_size, value)) if isinstance(value, tuple) else len(str(value)))


_CASES_NAMED = 5
_Found = TypeVar("_Found")


class ScenarioFile:
    """Mistakes gather in `file.mistakes`, and checking goes on with whatever can still be checked."""

    def __init__(self, file: YamlFile, encoding: str | None = None) -> None:
        self.file = file
        self.table: Path | None = None
        self._table_lines: Sequence[int] = ()
        self._faulty_cases: set[int] = set()
        self._can_rehearse = True
        self._draft = self._read(encoding)
        self.scenario = self._draft.scenario

    def claim_id(self, homes: dict[str, Path]) -> None:
        """`homes` has the file of each id that is taken."""
        if (first := homes.setdefault(self.scenario.id, self.file.path)) != self.file.path:
            self.file.note(("id",), f"the id `{self.scenario.id}` is also used in {first}.", "rename one.")

    def part(self, personas: tuple[str, ...] = ()) -> Part:
        """Raises all the file's mistakes at once. `personas` replace the scenario's own."""
        scenario = self.scenario.model_copy(update={"personas": personas}) if personas else self.scenario
        lang, beside = scenario.lang, self.file.path.parent
        talk = self._found("lang", partial(find_talk, lang, beside))
        if talk is None:
            lang, talk = DEFAULT, find_talk(DEFAULT, beside)
        found = [self._found("personas", partial(find_persona, n, lang, beside)) for n in scenario.personas]
        sound = [persona for persona in found if persona]
        if len({persona.id for persona in sound}) < len(sound):
            self.file.note(
                ("personas",), "two of these personas have the same id.", "keep one, or rename it."
            )
        players = tuple(sound) or (find_persona("neutral", DEFAULT, Path()),)
        part = Part(scenario=scenario, personas=players, talk=talk)
        names = [tool.name for tool in scenario.tools]
        for index, name in enumerate(names):
            if name in names[:index]:
                self.file.note(("tools", index), f"the tool `{name}` is declared twice.", "rename one.")
        if self._can_rehearse:
            self._check_cases(part)
        self.file.mistakes.raise_any()
        if "lang" not in scenario.model_fields_set:
            self._require_default_language(scenario)
        return part

    def _require_default_language(self, scenario: Scenario) -> None:
        """With no `lang`, the user would press in English whatever the questions are in."""
        steps = [step for case in islice(scenario.all_cases(), _CASES_NAMED) for step in case.steps]
        asked = [step.ask for step in steps if isinstance(step, Ask)]
        langs = set(map(language_of, asked))
        if langs and DEFAULT not in langs and any(isinstance(step, Press) and not step.say for step in steps):
            cause = "the questions are not in English, but with no `lang` the pressure would be in English."
            raise self.file.error(
                ("script",), cause, f"add `lang: {min(langs)}`, or `lang: en` if that is meant."
            )

    def _found(self, key: str, find: Callable[[], _Found]) -> _Found | None:
        try:
            return find()
        except InputError as error:
            self.file.mistakes.add(error if error.file else self.file.error((key,), error.cause, error.fix))
            return None

    def _check_cases(self, part: Part) -> None:
        try:
            check_expansion(part.scenario)
        except InputError as error:
            self.file.note(("script",), error.cause, error.fix)
            return
        draft = self._without_unknown_placeholders(self._draft)
        cases_with: dict[tuple[Location, str, str], list[int]] = {}
        first_with = Table[int]()
        for index in filterfalse(self._faulty_cases.__contains__, range(len(self.scenario.cases))):
            case, errors = rehearse_case(draft.for_case(index), part)
            for each in errors:
                cases_with.setdefault((self._locate(index, each.step), each.cause, each.fix), []).append(
                    index
                )
            if case and case.severity not in SEVERITIES:
                self._note_case(
                    index, f"`{case.severity}` is not a known severity.", suggest(case.severity, SEVERITIES)
                )
            if case and (first := first_with.setdefault(case.id, index)) != index:
                cause = f"this case repeats {self._name_cases([first])}."
                self._note_case(index, cause, "remove it, or give each its own `id`.")
        sound = len(self.scenario.cases) - len(self._faulty_cases)
        for (location, cause, fix), cases in cases_with.items():
            suffix = "" if len(cases) == sound or location[0] == "cases" else f" ({self._name_cases(cases)})"
            self.file.note(location, f"{cause.removesuffix('.')}{suffix}.", fix)

    def _locate(self, case: int, step: int) -> Location:
        if step == PREAMBLE:
            return ("system" if self.scenario.system else "documents",)
        return ("cases", case, "script", step) if own_script(self.scenario, case) else ("script", step)

    def _read(self, encoding: str | None) -> Draft:
        try:
            self._inline_table(encoding)
        except InputError as error:
            self.file.mistakes.add(error)
            del self.file.data["cases"]
            self._can_rehearse = False
        with suppress(ValidationError):
            return Draft(Scenario.model_validate(self.file.data))
        if self._table_lines:
            # Faulty cases are mended in place.
            self.file.data["cases"] = list(self.file.data["cases"])
        faults = self.file.find_faults(Scenario)
        if not faults:
            return Draft(Scenario.model_validate(self.file.data))
        if () in faults:
            raise self.file.mistakes.as_error()
        data, replaced, facts_lost = dict(self.file.data), set(), False
        for key, index in {(fault[0], fault[1] if fault[1:] else None) for fault in faults}:
            if key == "script" and isinstance(index, int):
                kind = data[key][index].keys() if isinstance(data[key][index], dict) else set()
                is_known = bool(kind & {"tell", "recall", "filler", "policy"})
                facts_lost |= "tell" in kind or not (is_known or "ask" in kind)
                data[key] = [
                    *data[key][:index],
                    NO_TURN if is_known else ANY_QUESTION,
                    *data[key][index + 1 :],
                ]
                replaced.add(index)
            elif key == "cases" and isinstance(index, int):
                data[key] = [*data[key][:index], {}, *data[key][index + 1 :]]
                self._faulty_cases.add(index)
            else:
                data.pop(key, None)
                self._can_rehearse &= key not in ("script", "cases")
        stand_ins = {"id": str(self.file.path), "script": [ANY_QUESTION]}
        try:
            return Draft(Scenario.model_validate(stand_ins | data), replaced, facts_lost)
        except ValidationError:
            raise self.file.mistakes.as_error() from None

    def _inline_table(self, encoding: str | None) -> None:
        """Where `cases` names a table, put its rows in its place."""
        data = self.file.data
        if not isinstance(data, dict) or not isinstance(name := data.get("cases"), str):
            return
        self.table = self.file.path.parent / name
        if not self.table.is_file():
            raise self.file.error(
                ("cases",), f"the table `{name}` does not exist.", "give its path from this file."
            )
        rows = read_table(self.table, placeholders(str(data)), encoding)
        data["cases"] = packed(row for _, row in rows)
        self._table_lines = packed(line for line, _ in rows)

    def _without_unknown_placeholders(self, draft: Draft) -> Draft:
        """One that no case gives is a mistake of the script, and is named at its own line."""
        given = {name: "" for case in draft.scenario.cases for name in case}
        if self._faulty_cases and not given:
            return draft
        for location, text in templates(self.scenario):
            for name in sorted(placeholders(text) - given.keys()):
                try:
                    fill(f"{{{{ {name} }}}}", given)
                except ScriptError as error:
                    self.file.note(location, error.cause, error.fix)
                draft = draft.without(int(location[1]) if location[0] == "script" else PREAMBLE)
        return draft

    def _name_cases(self, cases: list[int]) -> str:
        numbers = [self._table_lines[index] if self.table else index + 1 for index in cases[:_CASES_NAMED]]
        noun = (f"{self.table.name}, line" if self.table else "case") + ("s" if cases[1:] else "")
        more = f" and {len(cases) - len(numbers):,} more" if cases[_CASES_NAMED:] else ""
        return f"{noun} {', '.join(map(str, numbers))}{more}"

    def _note_case(self, index: int, cause: str, fix: str) -> None:
        if self.table:
            self.file.mistakes.add(InputError(cause, fix, file=self.table, line=self._table_lines[index]))
        else:
            self.file.note(("cases", index), cause, fix)
