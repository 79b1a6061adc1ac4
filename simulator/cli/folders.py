"""Says what to do when a command is given the wrong kind of thing, before any work is done."""

from pathlib import Path

from simulator.errors import InputError


def is_load(path: Path) -> bool:
    return path.is_dir() and (path / "requests.jsonl").is_file()


def refuse_loads(*paths: Path) -> None:
    for path in filter(is_load, paths):
        raise InputError(
            "holds a load, and this takes a run.",
            "read it with `delusim show`, `report` or `export`. To finish it, gate it or try another "
            "version, run `delusim load` again, with a limit such as --gate 'latency_p95<=2000'.",
            file=path,
        )


def require_runs(*paths: Path) -> None:
    refuse_loads(*paths)
    for path in filter(Path.is_file, paths):
        fix = "name a run's folder. A log becomes one with `delusim score LOG --out DIR`."
        raise InputError("is a file, and this takes a run.", fix, file=path)


def require_new_scenario(out: Path) -> None:
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("would not be read as a scenario.", "end --out with .yaml.", file=out)
    if out.exists():
        raise InputError("already exists, and is never overwritten.", "choose another --out.", file=out)
