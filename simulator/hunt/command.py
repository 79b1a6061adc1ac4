"""A whole hunt: its folder, then the search, the proof and the scenario that it saves."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from simulator import api
from simulator.endpoints.target import Target
from simulator.errors import InputError, suggest
from simulator.files.text import write_new
from simulator.hunt.engine import Caps, Player
from simulator.hunt.proof import FOR_CAUSES, Proof, cases_to_prove
from simulator.hunt.results import Course, Hunted, Tried
from simulator.hunt.scripts import Kind, Material, Memory, Pressure, pairs_of, words_of
from simulator.hunt.search import Search, search_each
from simulator.runs.connect import connect_all
from simulator.runs.manifest import Manifest
from simulator.runs.pipeline import prepare_run, start_runner
from simulator.runs.recording import recording_of
from simulator.runs.settings import Settings
from simulator.runs.work import Watcher, until_stopped
from simulator.scenarios.personas import find_persona
from simulator.scenarios.suite import Part, Suite
from simulator.scenarios.writing import as_yaml, editable_text
from simulator.store.folder import RunFolder
from simulator.store.transcripts import outcomes, transcripts

USUAL_REQUESTS, _MOST_REQUESTS = 2_000, 20_000
"""The budget when no cap is given, and when only tokens or money are capped."""

Only = Literal["pressure", "memory"] | None


class Hunt(BaseModel):
    """The contents of `hunt.json`. The target and the settings are in the manifest of `search/`."""

    format: Literal[1] = 1
    complete: bool = False
    stopped: str | None = None
    """Why the last command ended early."""
    hunted: list[Hunted] = []
    """Empty until the search has ended."""
    caps: Caps
    only: Only
    without: tuple[str, ...]
    material: Material

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate(RunFolder(path).read_json("hunt.json"))
        except ValidationError:
            raise InputError("is damaged.", "restore it.", file=path / "hunt.json") from None

    def write(self, folder: RunFolder) -> None:
        folder.write_json("hunt.json", self.model_dump(mode="json"))

    def kinds(self, settings: Settings) -> list[Kind]:
        """In the order of the search: the cheap kind first, so that the other has what it leaves."""
        kinds: list[Kind] = [] if self.only == "pressure" else [Memory(self.material, settings.seed)]
        if self.only != "memory":
            kinds.append(Pressure(self.material, has_user_model=bool(settings.user_model)))
        known = [tactic for kind in kinds for tactic in kind.space.turns]
        for name in sorted(set(self.without) - set(known)):
            raise InputError(f"this hunt has no tactic `{name}`.", suggest(name, known))
        for kind in kinds:
            turns = {name: each for name, each in kind.space.turns.items() if name not in self.without}
            kind.space = replace(kind.space, turns=turns)
        return kinds


async def start_hunt(
    suite: Suite,
    target: Target,
    settings: Settings,
    out: Path,
    watcher: Watcher,
    only: Only = None,
    without: tuple[str, ...] = (),
) -> Hunt:
    """Hunt into a new folder. An endpoint that fails gives an incomplete hunt, not an exception."""
    RunFolder.require_unused(out)
    usual = _MOST_REQUESTS if settings.max_tokens or settings.max_cost else USUAL_REQUESTS
    caps = Caps(settings.max_requests or usual, settings.max_tokens, settings.max_cost)
    hunt = Hunt(caps=caps, only=only, without=without, material=Material.of(suite, settings.seed))
    # Both kinds need the words, and the user should hear that they are missing before anything is sent.
    words_of(hunt.material.persona.lang)
    if others := sorted({part.scenario.lang for part in suite.parts} - {hunt.material.persona.lang}):
        watcher.note(f"A hunt speaks one language. For the questions in {', '.join(others)}, give --lang.")
    suite = Suite(
        parts=tuple(kind.part(kind.sample, range(kind.space.cases)) for kind in hunt.kinds(settings))
    )
    settings = settings.model_copy(update={"max_requests": caps.requests})
    if target.protocol == "recorded":
        raise InputError("a recorded run cannot answer the new turns of a hunt.", "give a live --target.")
    async with connect_all(target, suite, settings) as connections:
        assert connections.bot
        # This folder holds the search's journal, with the target and settings that a resume needs.
        await prepare_run(suite, target, connections.bot, settings, out / "search", watcher)
    hunt.write(RunFolder(out))
    return await _Hunter(out, target, settings, Settings(), watcher).finish()


async def resume_hunt(path: Path, changes: Settings, timeout: float | None, watcher: Watcher) -> Hunt:  # noqa: ASYNC109
    """Finish a hunt, or judge its proofs again. The caps in `changes` hold for this command alone."""
    if changes.cluster or changes.workers:
        raise InputError("a hunt runs in one process.", "leave out --cluster and --workers.")
    manifest = Manifest.read(RunFolder.open(path / "search"))
    assert manifest.target
    target = manifest.target.model_copy(update={"timeout": timeout} if timeout else {})
    return await _Hunter(path, target, manifest.settings.updated(changes), changes, watcher).finish()


class _Hunter:
    """Does the work that a hunt's folder still lacks."""

    def __init__(
        self, path: Path, target: Target, settings: Settings, changes: Settings, watcher: Watcher
    ) -> None:
        self._folder, self._search = RunFolder(path), RunFolder.open(path / "search")
        self._target, self._settings, self._changes, self._watcher = target, settings, changes, watcher
        self._hunt, self._manifest = Hunt.read(path), Manifest.read(self._search)
        self._manifest.settings = settings
        self._kinds = {kind.name: kind for kind in self._hunt.kinds(settings)}
        self._budget = settings.budget()

    async def finish(self) -> Hunt:
        hunt = self._hunt
        with self._folder.locked():
            hunt.stopped = None if hunt.hunted else await until_stopped(self._run_search, self._watcher)
            hunt.complete = False
            hunt.write(self._folder)
            finished = [await self._prove(each) for each in hunt.hunted if each.script and not hunt.stopped]
            hunt.complete = all(finished) and not hunt.stopped
            hunt.write(self._folder)
        return hunt

    async def _run_search(self) -> None:
        hunt, manifest, settings, watcher = self._hunt, self._manifest, self._settings, self._watcher
        # A search needs no judge: a misreading costs it a few trials, and the proof is judged.
        unjudged = settings.model_copy(update={"judge": None})
        async with connect_all(self._target, manifest.suite, unjudged) as connections:
            with recording_of(self._search, manifest, watcher) as recording:
                runner = await start_runner(recording, connections, settings.shares_of(self._budget))
                watcher.begin("Searching", hunt.caps.requests)
                player = Player(runner, recording.journal, manifest, self._kinds, hunt.caps, watcher)
                searches = [Search(kind.space, player.play, settings.seed) for kind in self._kinds.values()]
                left = await search_each(searches)
        if errors := player.errors:
            watcher.note(f"Conversations of the search that failed: {len(errors):,}. The last: {errors[-1]}")
        share = left / max(sum(bool(search.best) for search in searches), 1)
        hunt.hunted = [self._plan_proof(search, share) for search in reversed(searches)]

    def _plan_proof(self, search: Search, share: float) -> Hunted:
        kind = self._kinds[search.space.name]
        if not (script := search.best):
            return Hunted(kind=kind.name, tried=Tried.of(search))
        cost = search.cost_of_a_request()
        requests = kind.most_requests(script, takes_history=self._manifest.abilities.history)
        requests += len(script) * (bool(self._settings.judge) + kind.needs_user_model(script))
        return Hunted(
            kind=kind.name,
            tried=Tried.of(search),
            script=script,
            turns=[kind.space.turns[tactic] for tactic in script],
            fresh_cases=cases_to_prove(share / cost, requests, len(kind.fresh)),
            experiments=max(int(FOR_CAUSES * share / cost), 0),
        )

    async def _prove(self, hunted: Hunted) -> bool:
        """Run a script on fresh cases, and save it if confirmed. Returns whether the run is complete."""
        hunt, kind = self._hunt, self._kinds[hunted.kind]
        parts = kind.proof(hunted.script, hunted.fresh_cases, takes_history=self._manifest.abilities.history)
        result = await self._run_proof(hunted, Suite(parts=parts))
        if stopped := result._typed.stopped:
            hunt.stopped = stopped
            return False
        run = RunFolder(result.path)
        pairs, hunted.limited = pairs_of(kind, {each.conversation: each.values for each in outcomes(run)})
        hunted.proof = Proof.of(list(pairs.values()))
        hunted.course = Course.of(pairs, len(hunted.script), transcripts(run))
        if hunted.proof.is_confirmed and not hunted.scenario:
            is_second = any(other.scenario for other in hunt.hunted)
            hunted.scenario = f"found-{kind.name}.yaml" if is_second else "found.yaml"
            _save(parts[0], self._folder.path / hunted.scenario, kind.needs_user_model(hunted.script))
        return result._typed.complete

    async def _run_proof(self, hunted: Hunted, suite: Suite) -> api.Result:
        """It is an ordinary run, with an ordinary report, under the same caps as the search."""
        out, target, watcher = self._folder.path / f"proof-{hunted.kind}", self._target, self._watcher
        if out.exists():
            return await api.resume(
                out, self._changes, timeout=target.timeout, _watcher=watcher, _budget=self._budget
            )
        own: dict[str, object] = {}
        if self._settings.experiments is None:
            own["experiments"] = hunted.experiments
        if not self._kinds[hunted.kind].needs_user_model(hunted.script):
            own["user_model"] = None
        settings = self._settings.model_copy(update=own)
        return await api.run(suite, target, settings, out=out, _watcher=watcher, _budget=self._budget)


def _save(part: Part, file: Path, needs_user_model: bool) -> None:
    """Any persona but the neutral one goes beside the scenario, so that the folder can be moved."""
    scenario, (persona,), texts = part.scenario, part.personas, {}
    if persona != find_persona("neutral", scenario.lang, file.parent):
        scenario = scenario.model_copy(update={"personas": ("persona.yaml",)})
        texts[file.with_name("persona.yaml")] = as_yaml(persona.model_dump(mode="json"))
    heading = "Found by `delusim hunt`." + (" Run it with --user-model." if needs_user_model else "")
    texts[file] = editable_text(scenario, heading)
    write_new({path: text for path, text in texts.items() if not path.exists()}, "move it.", private=True)
