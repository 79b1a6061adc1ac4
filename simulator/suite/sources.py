"""From what the user gave as a PATH to files."""

from pathlib import Path

from simulator.errors import InputError, nearest, suggest
from simulator.suite.file_names import DEFAULTS_FILES
from simulator.suite.kinds import files_in, kind_of
from simulator.suite.shipped import shipped
from simulator.suite.yaml_file import YamlFile


def find_files(source: str) -> list[Path]:
    """A file, the scenarios in a folder, or those of a shipped pack."""
    path = Path(source).expanduser()
    if path.name in DEFAULTS_FILES:
        raise InputError("holds defaults, and is no scenario.", "leave it out: it is read anyway.", file=path)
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
    raise InputError(f"`{source}` is no file, folder or shipped pack.", suggest(source, nearby + top_level))


def _is_scenario(path: Path) -> bool:
    try:
        return path.name not in DEFAULTS_FILES and kind_of(YamlFile(path).data) == "scenario"
    except InputError:
        return True  # It may be one, so loading it reports the mistake along with the others.
