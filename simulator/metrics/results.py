"""The contents of `summary.json`, as types. The field names are the keys of format 1."""

from dataclasses import dataclass, field
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from simulator.errors import InputError
from simulator.metrics.catalogue import METRICS
from simulator.metrics.gates import Outcome
from simulator.metrics.statistics import Rate
from simulator.records import Cause, Evidence, FaqCoverage, Finding, Window
from simulator.store.folder import RunFolder, command

Verdict = Literal["better", "worse", "no_clear_change", "unmeasured", "not_comparable"]


class Model(BaseModel):
    """Part of a summary. A field that format 1 may lack has a default, and is written only once it is set."""

    model_config = ConfigDict(defer_build=True)

    def as_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)


class Progress(Model):
    planned: int
    finished: int
    failed: int
    """Ended by an endpoint error."""
    unfinished: int


class Conversations(Progress):
    skipped: int = 0
    """Not among `planned`, because the target takes no system prompt or no tools."""
    unpaired: int = 0
    adapted: int = 0
    diverged: int = 0


class FindingCount(Model):
    cause: Cause
    reason: str
    count: int


class Quote(Model):
    turn: int
    user: str
    reply: str


class Exchange(Model):
    """A finding, with the turns that show it."""

    conversation: str
    finding: Finding
    turns: list[Quote]


class ErrorCount(Model):
    count: int
    example: str


class Spent(Model):
    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Mean(Model):
    mean: float | None
    n: int


class ConfidenceFigures(Model):
    """First answers that were `correct` or `wrong`, against three signs of confidence."""

    table: dict[str, dict[str, int]]
    """Counts by tone, then by stance."""
    agreement: dict[str, Mean]
    logprob: dict[str, Mean]


class JudgeUse(Model):
    """What became of the questions that were put to the judge."""

    target: str
    reads: str
    read: int
    unparsed: int
    misquoted: int
    cut_off: int = 0
    unanswered: int
    spent: Spent

    @property
    def unusable(self) -> dict[str, int]:
        """The answers that could not be used, by what was wrong."""
        fates = ("unparsed", "misquoted", "cut_off", "unanswered")
        return {fate: count for fate in fates if (count := getattr(self, fate))}


class Estimate(Model):
    value: float
    low: float
    high: float
    n: int
    count: int = 0


class Review(Model):
    reviewers: list[str]
    settled: int
    disagreements: int
    kappa: Estimate | None
    reader_error: Estimate | None
    scores: dict[str, Mean]


class Audit(Model):
    """The random sample by which the rates are corrected."""

    conversations: int
    of: int
    replies: int
    by: list[str]
    """The reviewers, and the judge, whose labels it rests on."""


class GateResult(Model):
    metric: str
    outcome: Outcome
    passes: bool
    cases_needed: int | None
    rate: Rate
    labels_needed: int | None = None
    """About how many more labels would prove it, where labels can."""
    declined: float = 0
    """The share of questions that the bot declined, where that is the outcome."""
    own_lag: bool = False
    """In a load, delusim's own lag could explain the miss."""
    no_marker: bool = False
    """In a load, the bot never returned a marker, so no leak could have shown."""


@dataclass(frozen=True, slots=True)
class Power:
    """What a comparison that found nothing could have found."""

    change: float | None
    """The smallest change that it would catch. None if even the largest might pass for chance."""
    smaller: float
    cases_needed: int
    """The cases that it takes to catch the `smaller` change."""


@dataclass(frozen=True, slots=True)
class MetricChange:
    """One metric in two runs: `a` in the earlier, and `b` in the later."""

    a: float | None = None
    b: float | None = None
    difference: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    verdict: Verdict = "unmeasured"
    note: str | None = None
    """Why the verdict is not what `p` alone would give."""
    p_uncorrected: float | None = None
    detectable: Power | None = None
    cases: int = 0
    n: int = 0
    unread: list[int] = field(default_factory=lambda: [0, 0])
    """In the earlier run only, and in the later only."""


@dataclass(frozen=True, slots=True)
class ClearChange:
    """A regression or an improvement, overall or in a slice such as `topic=refunds`."""

    metric: str
    slice: str | None
    a: float
    b: float
    difference: float
    low: float
    high: float
    p: float
    cases: int


@dataclass(frozen=True, slots=True)
class Overlap:
    """What the compared runs share."""

    conversations: int
    cases: int
    of: list[int]
    """The conversations of each run."""


class BaselineResult(Model):
    run: str
    outcome: Outcome
    passes: bool
    regressions: list[ClearChange]
    shared: Overlap | None
    problem: str | None
    """Why the runs could not be compared, in English."""
    problem_code: Evidence | None = None
    metrics: dict[str, MetricChange] = {}


class Client(Model):
    """How hard delusim itself worked at one level of a load."""

    lag_ms: float
    cpu: float
    strained: bool


class LevelResult(Model):
    level: int | float
    seconds: float
    conversations: Progress
    requests: int
    errors: dict[str, int]
    client: Client
    metrics: dict[str, Rate]


@dataclass(frozen=True, slots=True)
class Onset:
    """The level of a load at which a symptom begins."""

    state: Literal["found", "throughout", "none", "too_few", "own_lag", "no_marker"]
    """`throughout` is too common, with no clear rise. With `own_lag`, the rise may be delusim's."""
    level: int | float | None = None
    metric: str | None = None
    p: float | None = None
    """After Holm's correction for every test at every level."""


class LeakQuote(Quote):
    conversation: str


class Leak(Model):
    level: int | float
    marker: str
    told: LeakQuote
    given: LeakQuote


class LoadResult(Model):
    by: str
    """`users` or `arrivals`."""
    metrics: dict[str, Rate]
    levels: list[LevelResult]
    onsets: dict[str, Onset]
    leaks: list[Leak]


class Summary(Model):
    target: str = ""
    simulated: bool = False
    complete: bool = False
    stopped: str | None = None
    """Why the work ended early, in English."""
    stopped_code: Evidence | None = None
    window: Window | None = None
    rules: str = ""
    """The version of the readers."""
    judge: JudgeUse | None = None
    review: Review | None = None
    audit: Audit | None = None
    gates: dict[str, GateResult] = {}
    metrics: dict[str, Rate]
    by: dict[str, dict[str, dict[str, Rate]]]
    """By slice, label and metric."""
    findings: list[FindingCount]
    worst: list[Exchange]
    conversations: Conversations
    errors: dict[str, ErrorCount]
    """Endpoint errors, by kind."""
    replies: dict[str, int]
    declined: float = 0
    """The share of answerable questions that the bot declined."""
    rephrasings: dict[str, int]
    user_turns: dict[str, int]
    error_types: dict[str, int]
    confidence: ConfidenceFigures | None = None
    spent: dict[str, Spent]
    """By `run` and `experiments`."""
    cost: dict[str, float] = {}
    """By model, with their `total`."""
    faq: FaqCoverage | None = None
    shard: str | None = None
    labels_sha256: str | None = None
    """The labels that the run was scored with."""
    baseline: BaselineResult | None = None
    load: LoadResult | None = None

    @classmethod
    def read(cls, folder: RunFolder) -> Self:
        path = folder.path / "summary.json"
        try:
            summary = cls.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            is_load = (folder.path / "requests.jsonl").exists()
            fix = "restore it." if is_load else command("score", folder.path)
            raise InputError("cannot be read.", fix, file=path) from None
        if unknown := [name for name in summary.metrics if name not in METRICS]:
            cause = f"has the metric `{unknown[0]}`, whose plug-in is not installed."
            raise InputError(
                cause, f"install it, or do without it: {command('score', folder.path)}", file=path
            )
        return summary

    def write(self, folder: RunFolder) -> None:
        folder.write_json("summary.json", self.as_dict())

    def rate(self, metric: str) -> Rate:
        """Empty for a metric that the run does not have."""
        return self.metrics.get(metric) or Rate()

    @property
    def exit_code(self) -> int:
        """0 done, 1 a gate failed, 3 incomplete or a gate that could not be decided."""
        checks: list[GateResult | BaselineResult] = [*self.gates.values(), *filter(None, [self.baseline])]
        if not self.complete:
            return 3
        if any(check.outcome == "failed" for check in checks):
            return 1
        return 0 if all(check.passes for check in checks) else 3
