"""Joins the shards of a run into the folder that an unsharded run would have had."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Self

import orjson

from simulator.errors import InputError
from simulator.languages.phrases import phrase
from simulator.runs.judge import JUDGEMENTS
from simulator.runs.manifest import KEPT, Manifest
from simulator.runs.recording import READINGS
from simulator.runs.settings import Settings, Shard
from simulator.store import labels
from simulator.store.folder import RunFolder

_MACHINES_OWN = {
    "timeout",
    "key_env",
    "proxy",
    "ca_file",
    "cert_file",
    "cert_key_file",
    "import_from",
    "source",
}
"""How one machine reaches a target, which says nothing of what the target is."""
_MAY_DIFFER = {"shard", "concurrency", "rpm", "tpm", "retries", "outage", "labels"}
_MOST_NAMED = 10


@dataclass(frozen=True, slots=True)
class _ShardFolder:
    folder: RunFolder
    shard: Shard
    manifest: Manifest
    """Without its suite, which is large and the same in all."""
    suite_hash: str
    is_complete: bool

    @classmethod
    def open(cls, path: Path) -> Self:
        folder = RunFolder.open(path)
        manifest = Manifest.read(folder)
        if not (manifest.shard and manifest.suite):
            raise InputError("is not a shard.", "name the folders of `delusim run --shard I/N`.", file=path)
        scored = (path / "summary.json").is_file()
        is_complete = scored and folder.read_json("summary.json").get("complete") is True
        head = manifest.model_copy(update={"suite": None})
        return cls(folder, manifest.shard, head, manifest.suite.digest(), is_complete)

    def traits(self, replaced: set[str]) -> dict[str, object]:
        """All that the shards of one run have in common."""
        manifest, kept = self.manifest, self.folder.path / KEPT
        settings = manifest.settings.model_dump(mode="json", exclude=_MAY_DIFFER | replaced)
        if settings.get("baseline"):
            settings["baseline"] = Path(settings["baseline"]).name
        if settings["knowledge"]:
            digest = kept.is_file() and sha256(kept.read_bytes()).hexdigest()[:12]
            settings["knowledge"] = digest or "missing"
        targets = {"target": manifest.target and manifest.target.model_dump(mode="json")}
        targets |= {name: settings.pop(name) for name in ("judge", "user_model")}
        return {
            "the number of shards": self.shard.of,
            "delusim's version": manifest.version,
            **{f"the setting `{name}`": value for name, value in settings.items()},
            "the suite": self.suite_hash,
            **{f"the {name.replace('_', ' ')}": bool(target) or None for name, target in targets.items()},
            **{
                f"the {name.replace('_', ' ')}'s `{key}`": value
                for name, target in targets.items()
                for key, value in (target or {}).items()
                if key not in _MACHINES_OWN
            },
            "the context window": manifest.filler_window,
            "the corrected answers": manifest.model_dump(mode="json", include={"corrections"}),
        }


class Merger:
    """Checks the shards as it is made, and writes nothing until it is asked to."""

    def __init__(self, paths: Sequence[Path], changes: Settings | None) -> None:
        self._parts = sorted(map(_ShardFolder.open, paths), key=lambda part: part.shard.number)
        _require_alike(self._parts, changes.model_fields_set if changes else set())
        _require_each_once(self._parts)
        self.manifest = self._whole_manifest()
        self.manifest.settings = self.manifest.settings.updated(changes)
        cases = {plan.brief.id: plan.brief.case for plan in self.manifest.suite_plans()}
        for part in self._parts:
            _require_own_cases(part, cases)

    @property
    def unfinished(self) -> str | None:
        """Why the merged run is incomplete, if it is."""
        names = [f"{part.shard} ({part.folder.path})" for part in self._parts if not part.is_complete]
        return phrase("stop.shards", shards=_some(names)) if names else None

    def write(self, out: Path | None) -> RunFolder:
        with RunFolder.filling(out) as folder:
            for name in ("turns.jsonl", JUDGEMENTS, READINGS, labels.FILE):
                if sources := [path for part in self._parts if (path := part.folder.path / name).is_file()]:
                    with folder.replacing(name) as file:
                        for source in sources:
                            file.writelines(_whole_lines(source))
            folder.copy_in(self._parts[0].folder.path / KEPT)
            folder.write_manifest(self.manifest.as_dict())
        return folder

    def _whole_manifest(self) -> Manifest:
        whole, heads = Manifest.read(self._parts[0].folder), [part.manifest for part in self._parts]
        agreed = {
            key: value
            for key, value in whole.settings.labels.items()
            if all(head.settings.labels.get(key) == value for head in heads)
        }
        gates = tuple(dict.fromkeys(gate for head in heads for gate in head.settings.gates))
        whole.settings = whole.settings.model_copy(update={"shard": None, "labels": agreed, "gates": gates})
        whole.started = min(head.started for head in heads)
        ends = [head.finished for head in heads if head.finished]
        whole.finished = None if self.unfinished else max(ends, default=None)
        learned = (head.window for head in heads if head.window and head.window.source == "overflow")
        whole.window = next(learned, whole.window)
        for head in heads[1:]:
            for speaker, tokens in head.tokens.items():
                whole.add_tokens(speaker, *tokens)
        return whole


def _require_alike(parts: Sequence[_ShardFolder], replaced: set[str]) -> None:
    first, expected = parts[0], parts[0].traits(replaced)
    for part in parts[1:]:
        for name, value in part.traits(replaced).items():
            if value != expected.get(name):
                raise InputError(
                    f"{first.folder.path} and {part.folder.path} are not shards of one run. They differ in "
                    f"{name}: {_shown(expected.get(name))} and {_shown(value)}.",
                    "run every shard with the same files and flags, but for --shard and --out.",
                )


def _require_each_once(parts: Sequence[_ShardFolder]) -> None:
    for one, other in pairwise(parts):
        if one.shard == other.shard:
            both = f"{one.folder.path} and {other.folder.path}"
            raise InputError(f"shard {one.shard} is given twice: {both}.", "name each shard once.")
    of, given = parts[0].shard.of, {part.shard.number for part in parts}
    if missing := [f"{number}/{of}" for number in range(1, of + 1) if number not in given]:
        raise InputError(
            f"these shards are missing: {_some(missing)}.",
            f"name all {of}, or run --shard {missing[0]} first.",
        )


def _require_own_cases(part: _ShardFolder, cases: dict[str, str]) -> None:
    # These two find a damaged line, and name it in the file that holds it.
    part.folder.journal().close()
    labels.Labels.read(part.folder)
    path = part.folder.path / "turns.jsonl"
    for number, line in enumerate(_whole_lines(path), 1):
        conversation = orjson.loads(line).get("conversation")
        if conversation not in cases or not part.shard.holds(cases[conversation]):
            cause = f"`{conversation}` is not of shard {part.shard}, so the shards may overlap."
            raise InputError(cause, f"run --shard {part.shard} again.", file=path, line=number)


def _whole_lines(path: Path) -> Iterator[bytes]:
    """Without the last one if a crash tore it, since another file's lines are to follow."""
    with path.open("rb") as file:
        for line in file:
            with suppress(orjson.JSONDecodeError):
                whole = line.removeprefix(BOM_UTF8).removesuffix(b"\n")
                orjson.loads(whole)
                yield whole + b"\n"


def _shown(value: object) -> str:
    return "none" if value is None else orjson.dumps(value).decode()[:120]


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
