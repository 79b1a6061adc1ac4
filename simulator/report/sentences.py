"""What is said of a run, in sentences that the terminal, Markdown, JUnit and the page share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil

from simulator.metrics.catalogue import LOAD_METRICS, METRICS, metric_named
from simulator.metrics.percentiles import fewest_for
from simulator.metrics.results import (
    Audit,
    BaselineResult,
    ClearChange,
    GateResult,
    JudgeUse,
    MetricChange,
    Power,
    Summary,
)
from simulator.metrics.statistics import POWER, Rate
from simulator.report.text import money, one_line
from simulator.report.words import Words, percent

_REGRESSIONS_NAMED = 5
_AUDITORS_NAMED = 5
_WATCHED = ("context_flip_rate", "failure_rate", "accuracy")
_OF_CONVERSATIONS = ("marker_loss_rate", "truncation_rate", "leak_rate")


@dataclass(frozen=True, slots=True)
class Check:
    """A gate or the baseline, with what was found."""

    name: str
    outcome: str
    passes: bool
    detail: str


@dataclass(frozen=True, slots=True)
class Caution:
    text: str
    error: str = ""
    """The error message behind it, which is quoted and never translated."""


def shown_metrics(summary: Summary) -> Iterator[tuple[str, Rate]]:
    """The metrics that the run had anything to say about."""
    for name, rate in summary.metrics.items():
        if name == "weighted_failure_rate" and rate.value == summary.rate("failure_rate").value:
            continue
        if rate.count if metric_named(name).rare else rate.n or rate.unread:
            yield name, rate


def finished(summary: Summary, t: Words) -> str:
    """How many conversations were finished, of all that were planned or skipped."""
    held = summary.conversations
    share = t("run.finished", finished=held.finished, count=held.planned + held.skipped)
    return t("run.with_skipped", finished=share, count=held.skipped) if held.skipped else share


def advice(kind: str, cause: str, reason: str, t: Words) -> str:
    """What to try. A delusion is cured by its kind, and anything else by its reason."""
    key, fallback = (kind, cause) if cause == "delusion" else (reason, "undetermined")
    return t(f"advice.{key if key in t.tables['advice'] else fallback}")


def stop_reason(summary: Summary, t: Words) -> Iterator[Caution]:
    if not (why := summary.stopped):
        return
    code = summary.stopped_code
    if code and code.code != "stop.error":
        yield Caution(t("caution.stopped", why=one_line(t.reword(why, code), 500)))
    elif code:
        kind = one_line(t.label("error", code.figures["error"]))
        yield Caution(t("caution.stopped_by_error", kind=kind), one_line(why, 500))
    else:
        yield Caution(t("caution.stopped", why="").rstrip(), one_line(why, 500))


def cautions(summary: Summary, t: Words) -> Iterator[Caution]:
    """What the rates rest on, and what the run did not get to or could not use."""
    if audit := summary.audit:
        by = t.some(audit.by, _AUDITORS_NAMED)
        yield Caution(t("audit.corrected", count=audit.conversations, of=audit.of, by=by))
    stance, failures = summary.rate("stance_change_rate"), summary.rate("failure_rate")
    if (stance.n or stance.unread) and not (failures.n or failures.unread):
        yield Caution(t("caution.no_answers"))
    held = summary.conversations
    counts = {
        "unfinished": held.unfinished,
        "cut_off": summary.replies.get("cut_off"),
        "unpaired": held.unpaired,
        "adapted": held.adapted,
        "diverged": held.diverged,
        "skipped": held.skipped,
    }
    yield from (Caution(t(f"caution.{name}", count=count)) for name, count in counts.items() if count)
    yield from endpoint_errors(summary, t)


def endpoint_errors(summary: Summary, t: Words) -> Iterator[Caution]:
    for kind, error in summary.errors.items():
        text = t("caution.errors", count=error.count, kind=one_line(t.label("error", kind)))
        yield Caution(text, one_line(error.example))


def remarks(summary: Summary, t: Words) -> dict[str, str]:
    """How the run was worded and judged, and what it cost, by subject."""
    wordings, voiced, cost = summary.rephrasings, summary.user_turns, summary.cost
    said = {}
    if wordings:
        counts = {name: wordings.get(name, 0) for name in ("paraphrase", "template")}
        said["rephrased"] = t("run.rephrased", **counts)
    if voiced:
        rejected = [f"{n:,} {t.label('rejected', why)}" for why, n in voiced.items() if why != "generated"]
        worded = t("run.user_model", generated=voiced.get("generated", 0), count=sum(voiced.values()))
        said["user_model"] = t.sentences([worded, t("run.scripted", why=t.listed(rejected)) * bool(rejected)])
    if faq := summary.faq:
        said["faq"] = t("run.faq", matched=faq.matched, unsure=faq.unsure, missing=faq.missing)
    if faq and faq.frequent:
        named = (t("run.asked", question=one_line(text)[:100], count=n) for text, n in faq.frequent.items())
        said["faq_missing"] = t("run.faq_missing", questions=t.listed(named))
    if summary.judge:
        said["judge"] = judge_remark(summary.judge, t)
    if cost:
        parts = [t(f"run.cost_{name}", cost=money(cost[name])) for name in cost if name != "total"]
        key = "run.cost_in_parts" if len(parts) > 1 else "run.cost"
        said["cost"] = t(key, cost=money(cost["total"]), parts=t.listed(parts))
    return said


def judge_remark(judge: JudgeUse, t: Words) -> str:
    tokens = judge.spent.prompt_tokens + judge.spent.completion_tokens
    read = t("judge.read", name=one_line(judge.target), count=judge.read, tokens=tokens)
    unusable = [t(f"judge.{fate}", count=count) for fate, count in judge.unusable.items()]
    return t.sentences([read, t("judge.others", fates=t.listed(unusable))]) if unusable else read


def checks(summary: Summary, t: Words) -> Iterator[Check]:
    """Each gate, and then the baseline."""
    for text, gate in summary.gates.items():
        detail = _load_gate(gate, t) if gate.metric in LOAD_METRICS else _gate(gate, summary.audit, t)
        yield Check(one_line(text), gate.outcome, gate.passes, t.sentences(detail))
    if baseline := summary.baseline:
        yield Check(
            t("gate.baseline"), baseline.outcome, baseline.passes, t.sentences(_baseline(baseline, t))
        )


def _gate(gate: GateResult, audit: Audit | None, t: Words) -> Iterator[str]:
    name, rate = gate.metric, gate.rate
    if rate.value is None:
        yield t("gate.nothing")
        return
    cases = t("page.cases", count=rate.cases)
    yield t("gate.found", value=t.figure(name, rate.value), interval=t.interval(name, rate), sample=cases)
    if gate.outcome == "too_much_unread":
        yield t("gate.unread", count=rate.unread)
    elif gate.outcome == "declined":
        yield t("gate.mostly_declined", share=f"{gate.declined:.0%}")
    if gate.labels_needed and audit and rate.audited:
        size = ceil(audit.conversations * (1 + gate.labels_needed / audit.replies))
        yield t("gate.needs_audit", count=gate.labels_needed, size=str(min(size, audit.of)))
    elif gate.labels_needed:
        yield t("gate.needs_labels", count=gate.labels_needed)
    elif gate.cases_needed:
        yield t("gate.labels_no_help") if METRICS[name].kind == "rate" else ""
        yield t("gate.needs", count=gate.cases_needed, more=gate.cases_needed - rate.cases)
    elif gate.outcome == "not_proven":
        yield t("gate.unread_blocks" if rate.best_case != rate.worst_case else "gate.on_threshold")


def _load_gate(gate: GateResult, t: Words) -> Iterator[str]:
    name, rate = gate.metric, gate.rate
    sample = t("page.conversations" if name in _OF_CONVERSATIONS else "page.requests", count=rate.n)
    if gate.no_marker:
        yield t("gate.no_marker")
    elif rate.value is not None:
        key = "gate.exactly" if rate.low == rate.high else "gate.found"
        yield t(key, value=t.figure(name, rate.value), interval=t.interval(name, rate), sample=sample)
    elif gate.outcome == "failed" or gate.own_lag:
        yield t("gate.at_least", value=t.figure(name, rate.low), sample=sample)
    else:
        yield t("gate.too_few", least=fewest_for(name), count=rate.n) if rate.n else t("gate.nothing")
    if gate.outcome == "too_much_unread":
        yield t("gate.no_reply", count=rate.unread)
    elif gate.own_lag:
        yield t("gate.own_lag")


def _baseline(baseline: BaselineResult, t: Words) -> Iterator[str]:
    if baseline.problem or not (shared := baseline.shared):
        yield one_line(t.reword(baseline.problem or "", baseline.problem_code), 600)
        return
    yield from (went(change, t) for change in baseline.regressions[:_REGRESSIONS_NAMED])
    if (more := len(baseline.regressions) - _REGRESSIONS_NAMED) > 0:
        yield t("gate.more_regressions", count=more)
    cases = t("page.cases", count=shared.cases)
    yield t("gate.paired", shared=shared.conversations, count=shared.of[-1], cases=cases)
    if baseline.passes:
        yield from _limits_of_a_pass(baseline.metrics, t)


def _limits_of_a_pass(metrics: Mapping[str, MetricChange], t: Words) -> Iterator[str]:
    """A pass says only that nothing is clearly worse, which on few cases is little."""
    rows = {name: metrics[name] for name in _WATCHED if name in metrics}
    losses = {
        name: -row.difference if METRICS[name].higher_is_better else row.difference
        for name, row in rows.items()
        if row.difference
    }
    if losses and losses[name := max(losses, key=losses.__getitem__)] > 0:
        before, after = t.figure(name, rows[name].a), t.figure(name, rows[name].b)
        yield t("gate.maybe_chance", metric=t.metric(name), before=before, after=after)
    yield next((sensitivity(name, row.detectable, t) for name, row in rows.items() if row.detectable), "")


def went(change: ClearChange, t: Words) -> str:
    before, after = t.figure(change.metric, change.a), t.figure(change.metric, change.b)
    return t("compare.went", metric=t.metric(change.metric, change.slice), before=before, after=after)


def sensitivity(metric: str, power: Power, t: Words) -> str:
    """How large a change two runs could have shown."""

    def size(value: float) -> str:
        if METRICS[metric].kind == "mean":
            return f"{value:.2g}"
        return t("compare.points", number=f"{float(f'{100 * value:.2g}'):g}")

    key = "compare.power" if power.change else "compare.no_power"
    could = t(key, metric=t.metric(metric), change=size(power.change or 0), power=percent(POWER))
    return t.sentences([could, t("compare.use_more", smaller=size(power.smaller), count=power.cases_needed)])
