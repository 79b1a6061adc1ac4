"""From paths and pack names to a suite whose every case is known to play."""

from collections.abc import Iterable
from pathlib import Path

from simulator.errors import InputError, ScriptError, suggest
from simulator.policies.script import Script
from simulator.policies.template import placeholders
from simulator.suite.personas import find_persona, find_talk
from simulator.suite.rehearsal import check_script
from simulator.suite.scenario import SEVERITIES, Scenario
from simulator.suite.shipped import shipped
from simulator.suite.suite import Part, Suite
from simulator.suite.table import read_table
from simulator.suite.yaml_file import YamlFile


def load_suite(*sources: str | Path) -> Suite:
    """Load scenario files, folders of them, and shipped packs by name.

    Raises `InputError`, with the file, line, cause and fix, at the first mistake.
    """
    if not sources:
        raise InputError("no scenarios were given.", "name a file, a folder or a pack such as `general`.")
    parts: dict[str, tuple[Path, Part]] = {}
    paths = {path.resolve(): path for source in sources for path in _scenario_files(str(source))}
    for path in paths.values():
        file = YamlFile(path)
        part = _load_part(file)
        if (name := part.scenario.id) in parts:
            raise file.error(("id",), f"the id `{name}` is also used in {parts[name][0]}.", "rename one.")
        parts[name] = path, part
    return Suite(parts=tuple(part for _, part in parts.values()))


def _scenario_files(source: str) -> list[Path]:
    path = Path(source).expanduser()
    if path.is_file():
        return [path]
    if path.is_dir():
        if found := [file for file in _yaml_files(path) if _is_scenario(file)]:
            return found
        raise InputError("this folder holds no scenario.", "a scenario is a .yaml file.", file=path)
    packs = shipped("scenarios")
    by_name: dict[str, list[Path]] = {}
    for file in _yaml_files(packs):
        inside = file.relative_to(packs)
        for pack in (*inside.parents[:-1], inside.with_suffix("")):
            by_name.setdefault(pack.as_posix(), []).append(file)
    if (name := path.as_posix().removeprefix("scenarios/")) in by_name:
        return by_name[name]
    nearby = [str(file) for file in path.parent.glob("*.y*ml")]
    top_level = [known for known in by_name if name.count("/") >= known.count("/")]
    raise InputError(f"`{source}` is no file, folder or shipped pack.", suggest(source, nearby + top_level))


def _yaml_files(folder: Path) -> Iterable[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _is_scenario(path: Path) -> bool:
    """Folders also hold personas and targets. Whatever is not clearly one of those must be a scenario."""
    data = YamlFile(path).data
    others = {"phrasings", "tactics", "who", "protocol", "url", "canary_ask"}
    return not isinstance(data, dict) or "script" in data or not others & data.keys()


def _load_part(file: YamlFile) -> Part:
    table, lines = _inline_table(file)
    scenario = file.validate(Scenario)
    location = "lang"
    try:
        talk = find_talk(scenario.lang, file.path.parent)
        location = "personas"
        found = [find_persona(name, scenario.lang, file.path.parent) for name in scenario.personas]
    except InputError as error:
        raise error if error.file else file.error((location,), error.cause, error.fix) from None
    if len({persona.id for persona in found}) < len(found):
        raise file.error(("personas",), "two of these personas have the same id.", "keep one, or rename it.")
    part = Part(scenario=scenario, personas=tuple(found), talk=talk)
    _check_cases(part, file, table, lines)
    return part


def _check_cases(part: Part, file: YamlFile, table: Path | None, lines: list[int]) -> None:
    scenario = part.scenario

    def where(index: int) -> str:
        return f"{table.name}, line {lines[index]}" if table else f"case {index + 1}"

    def case_error(index: int, cause: str, fix: str) -> InputError:
        if table:
            return InputError(cause, fix, file=table, line=lines[index])
        return file.error(("cases", index), cause, fix)

    first_with: dict[str, int] = {}
    for index in range(len(scenario.cases)):
        try:
            case = scenario.case(index)
            for persona in part.personas:
                check_script(Script(case.steps, persona, part.talk))
        except ScriptError as error:
            suffix = f" ({where(index)})" if scenario.cases[index] else ""
            step = (
                ("script", error.step) if error.step >= 0 else ("system" if scenario.system else "documents",)
            )
            raise file.error(step, error.cause.removesuffix(".") + f"{suffix}.", error.fix) from None
        if case.severity not in SEVERITIES:
            raise case_error(index, f"`{case.severity}` is no severity.", suggest(case.severity, SEVERITIES))
        if (first := first_with.setdefault(case.id, index)) != index:
            raise case_error(
                index, f"this case repeats {where(first)}.", "remove it, or give each its own `id`."
            )


def _inline_table(file: YamlFile) -> tuple[Path | None, list[int]]:
    """Where `cases` names a table, put its rows in its place. Returns the table and each row's line."""
    if not isinstance(file.data, dict) or not isinstance(name := file.data.get("cases"), str):
        return None, []
    table = file.path.parent / name
    if not table.is_file():
        raise file.error(("cases",), f"the table `{name}` does not exist.", "give its path from this file.")
    rows = read_table(table, placeholders(str(file.data)))
    file.data["cases"] = [row for _, row in rows]
    return table, [line for line, _ in rows]
