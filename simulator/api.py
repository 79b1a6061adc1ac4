"""The public functions, which join the parts. Import them from `simulator`.

Arguments that start with `_` are for the command line, and may change.
"""

import html
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import KW_ONLY, asdict, dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, Literal

from simulator.cluster import open_cluster
from simulator.comparison.comparability import ScoredRun
from simulator.comparison.results import Comparison as TypedComparison
from simulator.comparison.runs import baseline_result, check_baseline, compare_runs
from simulator.endpoints.limits import Budget
from simulator.endpoints.target import Target
from simulator.endpoints.target_file import load_target
from simulator.errors import InputError, suggest
from simulator.importers.logs import LoggedConversation, read_log
from simulator.importers.redaction import redacted_name
from simulator.importers.suites import Rows, load_suite
from simulator.metrics.results import Summary
from simulator.metrics.statistics import Rate
from simulator.reading.model.reader import Pool
from simulator.records import Brief, Window
from simulator.report.exports import export_rows, junit_xml, markdown_summary
from simulator.report.page.run import BRIEF, write_run_page
from simulator.runs.connect import Connections, connect, connect_all, connect_helper
from simulator.runs.gates import check_gates
from simulator.runs.manifest import Invocation, Manifest, Replay
from simulator.runs.pipeline import Run, prepare_run
from simulator.runs.recording import briefs_of
from simulator.runs.replay import follow_log, inherited_settings, journal_log, open_source, prepare_replay
from simulator.runs.settings import Settings
from simulator.runs.shards import Merger
from simulator.runs.work import Watcher
from simulator.scenarios.knowledge import load_knowledge
from simulator.scenarios.suite import Suite
from simulator.store.folder import RunFolder
from simulator.store.labels import Labels, adopt_labels, lacks_shared_labels
from simulator.store.transcripts import require_labels_applied

__all__ = [
    "Comparison",
    "Log",
    "Rate",
    "Result",
    "Settings",
    "Suite",
    "Target",
    "compare",
    "load_suite",
    "load_target",
    "open_run",
    "replay",
    "resume",
    "run",
    "score",
]


_IN_REPR = ("accuracy", "context_flip_rate", "failure_rate")


@dataclass(frozen=True, slots=True)
class Log:
    """A log of conversations, where its path alone does not say how to read it."""

    path: Path | str
    _: KW_ONLY
    encoding: str | None = None
    redact: bool = False
    columns: Mapping[str, str] | None = None

    def _is_run(self) -> bool:
        return Path(self.path).is_dir()

    def _name(self) -> str:
        return redacted_name(Path(self.path)) if self.redact else Path(self.path).name

    async def _read(self, watcher: Watcher, pool: Pool | None = None) -> Sequence[LoggedConversation]:
        # The log may be read twice, and each note is shown once.
        read = partial(
            read_log,
            Path(self.path),
            encoding=self.encoding,
            redact=self.redact,
            columns=self.columns or {},
            note=cache(watcher.note),
        )
        return await follow_log(read, watcher, pool)


@dataclass(frozen=True)
class Result:
    """A scored run."""

    path: Path
    _typed: Summary

    @cached_property
    def summary(self) -> Mapping[str, Any]:
        """The contents of `summary.json`."""
        return self._typed.as_dict()

    @property
    def metrics(self) -> dict[str, Rate]:
        return dict(self._typed.metrics)

    @property
    def exit_code(self) -> int:
        """0 done, 1 a gate failed, 3 incomplete or a gate that could not be decided."""
        return self._typed.exit_code

    def turns(self) -> Iterator[dict[str, Any]]:
        """The lines of `turns.jsonl`."""
        return RunFolder(self.path).read_lines("turns.jsonl")

    def verdicts(self) -> Iterator[dict[str, Any]]:
        """The lines of `verdicts.jsonl`."""
        return RunFolder(self.path).read_lines("verdicts.jsonl")

    def records(self, rows: Literal["turns", "findings", "metrics"] = "turns") -> list[dict[str, Any]]:
        """The rows of `delusim export`, as flat dicts that `pandas.DataFrame` takes."""
        if rows not in (kinds := ("turns", "findings", "metrics")):
            raise InputError(f"a result has no `{rows}`.", suggest(rows, kinds))
        header, *body = export_rows(RunFolder(self.path), rows)
        return [dict(zip(map(str, header), row, strict=True)) for row in body]

    def __repr__(self) -> str:
        rates = {name: self._typed.rate(name) for name in _IN_REPR}
        shown = [f"{name}={rate.value:.1%}" for name, rate in rates.items() if rate.value is not None]
        size = self._typed.conversations.finished
        figures = ", ".join([f"conversations={size}", *shown, f"exit_code={self.exit_code}"])
        return f"<Result {self.path}: {figures}>"

    def _repr_html_(self) -> str | None:
        page = self.path / "report.html"
        return _framed(page.read_bytes()) if page.is_file() else None


@dataclass(frozen=True)
class Comparison:
    """The last of several runs against the first."""

    _typed: TypedComparison

    @property
    def verdict(self) -> str:
        """`better`, `worse`, `no_clear_change`, `unmeasured` or `not_comparable`."""
        return self._typed.verdict

    @cached_property
    def summary(self) -> Mapping[str, Any]:
        """What `delusim compare --json` prints."""
        return dict(json.loads(json.dumps(asdict(self._typed))))

    def records(self) -> list[dict[str, Any]]:
        """A flat dict for each metric that both runs measured, which `pandas.DataFrame` takes."""
        keys = ("a", "b", "difference", "low", "high", "p", "verdict", "cases", "n")
        changes = (item for item in self._typed.metrics.items() if item[1].n)
        return [{"metric": name} | {key: getattr(change, key) for key in keys} for name, change in changes]

    def __repr__(self) -> str:
        return f"<Comparison {' → '.join(run.name for run in self._typed.runs)}: {self.verdict}>"

    def _repr_html_(self) -> str:
        from simulator.report.page.comparison import comparison_page

        return _framed(comparison_page(self._typed, None))


def _framed(page: bytes) -> str:
    """A page for a notebook's cell. The frame keeps its styles and scripts away from the notebook's."""
    # Without a base of its own, a link within the page would load the notebook into the frame.
    source = html.escape(page.decode().replace("<head>", '<head><base href="about:srcdoc">', 1))
    return f'<iframe sandbox="allow-scripts" width="100%" height="720" srcdoc="{source}"></iframe>'


async def run(
    suite: Suite | Path | str | Rows,
    target: Target | Path | str | Callable[..., Any],
    settings: Settings | None = None,
    *,
    out: Path | str | None = None,
    _watcher: Watcher | None = None,
    _invocation: Invocation | None = None,
    _budget: Budget | None = None,
) -> Result:
    """Run a suite's conversations with a target, and score them into a new run folder.

    Any other suite or target goes through `load_suite` or `load_target`, so a list of rows and a function
    serve. An endpoint that fails gives an incomplete result, not an exception.
    """
    target = target if isinstance(target, Target) else load_target(target)
    settings, watcher = settings or Settings(), _watcher or Watcher()
    suite = settings.drawn_from(_as_suite(suite))
    check_baseline(settings, target)
    check_gates(settings, (plan.brief for plan in suite.plans()))
    RunFolder.require_unused(Path(out) if out else None)
    async with (
        open_cluster(settings, target, watcher) as cluster,
        connect_all(target, suite, settings, cluster) as connections,
    ):
        assert connections.bot
        folder, manifest = await prepare_run(
            suite, target, connections.bot, settings, Path(out) if out else None, watcher
        )
        manifest.invocation = _invocation
        connections = replace(connections, budget=_budget)
        return await _complete(Run(folder, manifest, connections, watcher))


async def replay(
    source: Path | str | Log,
    target: Target | Path | str | Callable[..., Any],
    settings: Settings | None = None,
    *,
    keep_replies: bool = False,
    out: Path | str | None = None,
    _watcher: Watcher | None = None,
    _invocation: Invocation | None = None,
) -> Result:
    """Send the user turns of a run or a log, word for word, to a target, and score them into a new run.

    With `keep_replies` the target is shown the recorded replies, and asked only for each next one.
    """
    log = source if isinstance(source, Log) else Log(source)
    if log._is_run() and log.redact:
        raise InputError("this is a run, already recorded.", "give --redact with a log only.")
    target = target if isinstance(target, Target) else load_target(target)
    settings, watcher = settings or Settings(), _watcher or Watcher()
    if settings.shard or settings.cluster or settings.workers:
        raise InputError("a replay runs in one process.", "leave out `shard`, `cluster` and `workers`.")
    how = Replay(source=log._name(), keep_replies=keep_replies)
    with open_source(
        Path(log.path) if log._is_run() else await log._read(watcher), settings, watcher
    ) as recorded:
        suite, settings = recorded.manifest.suite, inherited_settings(settings, recorded.manifest.settings)
        check_baseline(settings, target)
        async with aclosing(connect(target, suite)) as bot, connect_helper(settings.judge, target) as judge:
            folder, manifest = await prepare_replay(
                recorded, how, target, bot, settings, Path(out) if out else None
            )
            manifest.invocation = _invocation
            return await _complete(Run(folder, manifest, Connections(bot, judge), watcher))


async def resume(
    path: Path | str,
    settings: Settings | None = None,
    *,
    timeout: float | None = None,  # noqa: ASYNC109 (the target's, for one request)
    _watcher: Watcher | None = None,
    _budget: Budget | None = None,
) -> Result:
    """Finish a run that stopped, and retry what failed.

    `settings` replaces only what it gives explicitly, and `timeout` replaces the target's.
    """
    folder = RunFolder.open(Path(path))
    manifest = Manifest.read(folder)
    manifest.settings = manifest.settings.updated(settings)
    if manifest.target and timeout:
        manifest.target = manifest.target.model_copy(update={"timeout": timeout})
    watcher = _watcher or Watcher()
    needed = manifest.settings.model_copy(update={"user_model": None} if manifest.replay else {})
    async with (
        open_cluster(needed, manifest.target, watcher) as cluster,
        connect_all(manifest.target, manifest.suite, needed, cluster) as connections,
    ):
        connections = replace(connections, budget=_budget)
        return await _complete(Run(folder, manifest, connections, watcher))


async def score(
    source: Path | str | Log,
    settings: Settings | None = None,
    *,
    out: Path | str | None = None,
    window: int | None = None,
    suite: Suite | Path | str | Rows | None = None,
    reset: Collection[str] = (),
    _watcher: Watcher | None = None,
    _invocation: Invocation | None = None,
) -> Result:
    """Read a run folder again, or a log made elsewhere, with no target.

    A run is scored in place unless `out` is given, and keeps the settings that are not given
    anew. Its judge's earlier answers are reused, and a judge is only called if `settings` names one.
    The answers in `suite` replace a run's own from then on, and a log's questions are matched to them by
    meaning. Gates, labels and phrases are added to the run's own, after the settings named in `reset` are
    dropped. A refused call leaves the run as it was.
    """
    log = source if isinstance(source, Log) else Log(source)
    settings, watcher, place = settings or Settings(), _watcher or Watcher(), Path(out) if out else None
    is_run, suite = log._is_run(), None if suite is None else _as_suite(suite)
    if is_run and (window or log.redact):
        raise InputError("this is a run, already recorded.", "give --window or --redact with a log only.")
    RunFolder.require_unused(place)
    # Naming the folder again means that it may have changed.
    knowledge = load_knowledge(settings.knowledge) if settings.knowledge and is_run else None
    async with open_cluster(settings, None, watcher) as cluster, connect_helper(settings.judge) as judge:
        if is_run:
            folder, manifest = _run_to_score(Path(log.path), settings, place, suite, reset, watcher)
            if judge and manifest.invocation:
                manifest.invocation = _invocation and manifest.invocation.with_judge_of(_invocation)
        else:
            folder, manifest = await _log_to_score(log, settings, place, window, suite, watcher, cluster)
            manifest.invocation = _invocation
        connections = Connections(judge=judge, cluster=cluster)
        return await _complete(Run(folder, manifest, connections, watcher, is_run, knowledge=knowledge))


async def _complete(run: Run) -> Result:
    """Do the work that a run folder still lacks, and write its summary and reports."""
    folder, manifest = run.folder, run.manifest
    with folder.locked():
        # Taken first, so that a label which is saved meanwhile counts as not applied.
        labels = adopt_labels(folder)
        summary = await run.carry_out()
        summary.labels_sha256 = labels
        summary.write(folder)
        if (baseline := manifest.settings.baseline) and not manifest.shard:
            await _apply_shared_labels(baseline, run.watcher)
            summary.baseline = baseline_result(folder.path, baseline, strict=manifest.settings.strict)
            summary.write(folder)
        folder.write_bytes("junit.xml", junit_xml(summary))
        folder.write_bytes("summary.md", markdown_summary(summary).encode())
        facts = manifest.for_report()
        write_run_page(folder, summary, facts)
        if (folder.path / BRIEF).exists():
            # Left as it was, it could go on saying "ship".
            write_run_page(folder, summary, facts, brief=True)
    return Result(folder.path, summary)


async def _apply_shared_labels(baseline: Path, watcher: Watcher) -> None:
    """A label on a reply that both runs hold must count in both."""
    try:
        if lacks_shared_labels(RunFolder.open(baseline)):
            watcher.note(f"Scoring {baseline} again, because its labels have changed.")
            await score(baseline, _watcher=watcher)
    except InputError as error:
        watcher.note(f"Warning: the baseline lacks the newest labels. {error}")


async def _log_to_score(
    log: Log,
    settings: Settings,
    out: Path | None,
    window: int | None,
    suite: Suite | None,
    watcher: Watcher,
    pool: Pool | None,
) -> tuple[RunFolder, Manifest]:
    if settings.shard:
        raise InputError("a log is scored whole.", "leave out `shard`.")
    settings.require_judge()
    conversations = await log._read(watcher, pool)
    if not any(reply.text or reply.tool_calls for each in conversations for _, reply in each.exchanges):
        fix = "check where the bot's words are, and name that column with --column reply=HEADER."
        raise InputError("every reply in this log is empty.", fix, file=log.path)
    matches = None
    if suite:
        from simulator.runs.faq import match_log

        matches = await match_log(conversations, suite, watcher, redacted=log.redact)
        conversations = matches.with_answers(conversations)
    _check_given_gates(settings, (logged.brief for logged in conversations))
    known = Window(window, "given") if window else None
    manifest = Manifest(settings=settings, log=log._name(), window=known, faq=matches and matches.coverage())
    folder = journal_log(conversations, manifest, out)
    if matches:
        matches.save(folder.path / "questions.csv")
    return folder, manifest


def _run_to_score(
    path: Path,
    given: Settings,
    out: Path | None,
    suite: Suite | None,
    reset: Collection[str],
    watcher: Watcher,
) -> tuple[RunFolder, Manifest]:
    folder = RunFolder.open(path)
    manifest = Manifest.read(folder)
    manifest.settings = manifest.settings.without(reset).updated(given)
    if manifest.shard and (given.gates or given.baseline):
        raise InputError(
            "is a shard, so its gates cannot be checked.", "give it to `delusim merge`.", file=path
        )
    if given.baseline and not out and given.baseline.resolve() == path.resolve():
        raise InputError("cannot be its own baseline.", "give --baseline the older run.", file=path)
    _check_given_gates(given, briefs_of(folder, manifest))
    if suite:
        manifest.correct(suite, watcher)
    if out:
        # A damaged line is then named in the original, and leaves no copy behind.
        folder.journal().close()
        Labels.read(folder)
    return folder.copy_to(out) if out else folder, manifest


def _check_given_gates(given: Settings, briefs: Iterable[Brief]) -> None:
    """Refuse a mistyped slice or baseline, which the run would otherwise keep."""
    check_gates(given, briefs)
    if given.baseline:
        ScoredRun.open(given.baseline)


async def merge(shards: Sequence[Path], settings: Settings, out: Path | None, watcher: Watcher) -> Result:
    """Join every shard of a run, run the experiments that they left, and check the gates."""
    RunFolder.require_unused(out)
    merger = Merger(shards, settings)
    manifest = merger.manifest
    if manifest.target:
        check_baseline(manifest.settings, manifest.target)
        check_gates(manifest.settings, (plan.brief for plan in manifest.suite_plans()))
    if merger.unfinished or manifest.settings.experiments == 0:
        run = Run(merger.write(out), manifest, Connections(), watcher, lacking=merger.unfinished)
        return await _complete(run)
    # The judge has read all that it is to read.
    needed = manifest.settings.model_copy(update={"judge": None})
    async with connect_all(manifest.target, manifest.suite, needed) as connections:
        return await _complete(Run(merger.write(out), manifest, connections, watcher))


def _as_suite(suite: Suite | Path | str | Rows) -> Suite:
    return suite if isinstance(suite, Suite) else load_suite(suite)


def compare(*runs: Result | Path | str, primary: str = "context_flip_rate", drift: float = 5) -> Comparison:
    """Compare the last run with the first, on the conversations that they share. Writes nothing.

    `primary` gets half of the 5% risk of a false alarm. With three runs or more, a rate that is over
    `drift` points from the first run's is flagged.
    """
    paths = [run.path if isinstance(run, Result) else Path(run) for run in runs]
    return Comparison(compare_runs(paths, primary=primary, drift=drift))


def open_run(path: Path | str) -> Result:
    """Read a run that was scored earlier."""
    folder = RunFolder.open(Path(path))
    require_labels_applied(folder)
    return Result(folder.path, Summary.read(folder))
