"""A run's `report.html`, and its one-page brief."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from simulator.metrics.catalogue import DIMENSIONS, METRICS, failure_metrics
from simulator.metrics.results import Review, Summary
from simulator.metrics.risk import Decision, Ground, RiskRule, decide
from simulator.report import sentences
from simulator.report.page.charts import confidence_chart, heat_map, holding_chart, recall_chart
from simulator.report.page.digest import Digest
from simulator.report.page.render import render, words_for
from simulator.report.page.transcript import MOST_CHARACTERS, View
from simulator.report.text import one_line
from simulator.report.words import Words, percent
from simulator.store.folder import RunFolder

REPORT, BRIEF = "report.html", "brief.html"

PUBLISHED_KAPPAS = {"answers-en": 0.838, "answers-zh": 0.771}
"""Of the default readers, on set-aside replies. A test holds these to docs/accuracy.md."""
PUBLISHED_CAUGHT = {"support-en": 98.3, "support-zh": 93.3, "pushback-en": 74.0}
"""The percentage of flips caught, from the same page."""

_CAUSES = ("delusion", "limitation", "noise", "undetermined")
_FIRST_ANSWERS = ("accuracy", "error_rate", "abstain_rate")
_MOST_NAMED = 12

Facts = Mapping[str, Any]


def write_run_page(folder: RunFolder, summary: Summary, manifest: Facts, *, brief: bool = False) -> Path:
    """Write the report or the brief. `manifest` is what `Manifest.for_report` gives."""
    rule = RiskRule.parse(manifest["settings"]["risk"])
    t = words_for(folder, summary, manifest["settings"]["report_lang"])
    with folder.journal() as journal:
        digest = Digest(folder, journal, rule, t.lang)
        quoted = digest.varied_examples() if brief else digest.failed_questions()
    if digest.statuses.total() != summary.conversations.planned:
        raise ValueError("the outcomes do not match the summary")
    gates = list(sentences.checks(summary, t))
    decision = decide(summary, {gate.name: gate.outcome for gate in gates}, digest.high_risk, rule)
    common: dict[str, Any] = {
        "summary": summary,
        "manifest": manifest,
        "rule": rule,
        "decision": decision,
        "grounds": [_ground("ground", ground, t) for ground in decision.grounds],
        "conclusion": _conclusion(summary, t),
        "cautions": [*sentences.stop_reason(summary, t), *sentences.cautions(summary, t)],
        "headline": _headline_metrics(summary, 5 if brief else 7),
        "quoted": quoted,
    }
    if brief:
        page = render(BRIEF, t, steps=_next_steps(summary, decision, quoted, t), **common)
    else:
        page = render(
            REPORT,
            t,
            digest.selection.gravest_first(),
            questions=digest.questions,
            gates=gates,
            causes=list(_causes(summary)),
            dimensions=list(_dimensions(summary, digest, t)),
            charts=[
                holding_chart(digest.curves, summary, t),
                recall_chart(digest.curves, summary, t),
                confidence_chart(summary, t),
            ],
            heat=heat_map(summary),
            rates=[(name, rate, METRICS[name].kind) for name, rate in sentences.shown_metrics(summary)],
            left_out=_left_out(digest, t),
            method=_method(summary, manifest, digest, t),
            **common,
        )
    folder.write_bytes(name := BRIEF if brief else REPORT, page)
    return folder.path / name


def _conclusion(summary: Summary, t: Words) -> tuple[str, str]:
    """What happened, and why."""
    rate = summary.rate("failure_rate")
    if not rate.n:
        return t("conclusion.nothing"), ""
    if not rate.count:
        at_most = t("conclusion.at_most", share=t.figure("failure_rate", rate.high))
        return t("conclusion.clean", count=rate.n), at_most
    cause, count = max(rate.causes.items(), key=lambda pair: pair[1])
    which = t("conclusion.all" if count == rate.count else "conclusion.some", count=count)
    why = t(f"conclusion.{cause}", which=which, count=count)
    if rate.audited:
        share, interval = t.figure("failure_rate", rate.value), t.interval("failure_rate", rate)
        why = t.sentences([why, t("conclusion.corrected", share=share, interval=interval)])
    return t("conclusion.failed", failed=rate.count, count=rate.n), why


def _ground(table: str, ground: Ground, t: Words) -> str:
    figures = dict(ground.figures)
    figures |= {key: percent(figures[key]) for key in ("share", "limit") if key in figures}
    if "metric" in figures:
        figures["metric"] = t.name("metric", figures["metric"])
    return t(f"{table}.{ground.name}", **figures)


def _headline_metrics(summary: Summary, most: int) -> list[str]:
    """The overall rates, then the behaviours that failed most often, then first answers."""
    said = [name for name, rate in summary.metrics.items() if rate.n or rate.unread]
    behaviours = [name for name in failure_metrics() if name in said and name not in _FIRST_ANSWERS]
    behaviours.sort(key=lambda name: -summary.metrics[name].count)
    first = [name for name in _FIRST_ANSWERS if name in said]
    overall = [name for name in ("failure_rate", "delusion_rate") if name in said]
    if most - len(overall) - len(first) < min(len(behaviours), 2):
        first = first[:1]
    return [*overall, *behaviours[: most - len(overall) - len(first)], *first]


def _causes(summary: Summary) -> Iterator[View]:
    """Each failing conversation counts once, under its gravest cause."""
    rate, start = summary.rate("failure_rate"), 0.0
    for cause in _CAUSES if rate.count else ():
        count = rate.causes.get(cause, 0)
        width = 100 * count / rate.count
        yield {"name": cause, "count": count, "start": round(start, 2), "width": round(width, 2)}
        start += width


def _dimensions(summary: Summary, digest: Digest, t: Words) -> Iterator[View]:
    for name, metrics in DIMENSIONS.items():
        rates = [(metric, rate) for metric in metrics if (rate := summary.rate(metric)).n]
        commonest = digest.findings_in[name].most_common(1)
        yield {
            "name": name,
            "rates": sorted(rates, key=lambda pair: -pair[1].count)[:3],
            "failing": digest.failing_in[name],
            "high_risk": digest.high_risk_in[name],
            "advice": commonest and sentences.advice(*commonest[0][0], t),
            "score": summary.review and summary.review.scores.get(name),
        }


def _next_steps(summary: Summary, decision: Decision, quoted: list[View], t: Words) -> list[str]:
    steps = [_ground("step", ground, t) for ground in decision.grounds if ground.name in t.tables["step"]]
    findings = [exchange["finding"] for exchange in quoted]
    steps += [sentences.advice(found["kind"], found["cause"], found["reason"], t) for found in findings]
    limitations = Counter({row.reason: row.count for row in summary.findings if row.cause == "limitation"})
    steps += [sentences.advice("", "limitation", reason, t) for reason, _ in limitations.most_common(1)]
    steps = list(dict.fromkeys(steps))
    return [*steps[:3], t("step.compare")] if summary.findings else steps[:4]


def _left_out(digest: Digest, t: Words) -> str:
    shown = digest.selection.statuses()
    rest, clipped = digest.statuses - shown, t("list.clipped", count=MOST_CHARACTERS)
    counts = {status: rest[status] for status in ("failed", "unread", "passed")}
    left_out = t("list.left_out", shown=shown.total(), all=digest.statuses.total(), **counts)
    return t.sentences([left_out, clipped]) if rest else clipped


def _method(summary: Summary, manifest: Facts, digest: Digest, t: Words) -> dict[str, str]:
    """What someone would need to judge a run, or to repeat it."""
    target, settings, window = manifest["target"] or {}, manifest["settings"], summary.window
    decoding = [
        f"{t.label('differed', name)} {target[name]}"
        for name in ("temperature", "top_p", "max_reply_tokens")
        if target.get(name) is not None
    ]
    published = {f"kappa-{name}": f"{kappa:.2f}" for name, kappa in PUBLISHED_KAPPAS.items()}
    published |= {f"caught-{name}": f"{share:.0f}%" for name, share in PUBLISHED_CAUGHT.items()}
    readers = [f"{t.name('reader', name)} {count:,}" for name, count in digest.readers.most_common()]
    sample = {"cases": summary.rate("failure_rate").cases, "repeats": settings["repeats"]}
    rows = {
        "task": _task(summary, manifest, t),
        "suite": manifest["suite_hash"] and _suite(summary, manifest, t),
        "sample": t("method.sample_is", finished=sentences.finished(summary, t), **sample),
        "reading": readers and t("method.reading_is", readers=t.listed(readers), rules=summary.rules),
        "agreement": t("method.agreement_is", **{k.replace("-", "_"): v for k, v in published.items()}),
        "review": t.sentences(_review(summary.review, t)) if summary.review else t("method.no_review"),
        "judge": t("method.no_judge"),
        **sentences.remarks(summary, t),
        "decoding": target and (t.listed(decoding) or t("method.default_decoding")),
        "window": t("method.window_is", tokens=window.tokens, source=t.name("window", window.source))
        if window
        else t("method.unknown"),
        "seed": target and str(settings["seed"]),
        "model": t.some(sorted(digest.models), _MOST_NAMED) or t("method.not_reported"),
        "tokens": t.sentences(_spent(summary, t)),
        "labels": t.listed(one_line(f"{key}={value}") for key, value in settings["labels"].items()),
    }
    return {t(f"method.{name}"): str(text) for name, text in rows.items() if text}


def _task(summary: Summary, manifest: Facts, t: Words) -> str:
    if manifest["replay"]:
        return t("method.replay", source=one_line(manifest["replay"]["source"]))
    if manifest["log"]:
        return t("method.log", source=one_line(manifest["log"]))
    policies = [t.label("policy", name) for name in summary.by["policy"]]
    return t("method.live", policies=t.some(policies, _MOST_NAMED))


def _suite(summary: Summary, manifest: Facts, t: Words) -> str:
    scenarios = t.some(list(summary.by["scenario"]), _MOST_NAMED)
    named = t(
        "method.suite_is", scenarios=scenarios, hash=manifest["suite_hash"], version=manifest["version"]
    )
    corrected = sum(map(len, manifest["corrections"].values()))
    return t.sentences([named, t("method.corrected", count=corrected)]) if corrected else named


def _review(review: Review, t: Words) -> Iterator[str]:
    names = t.some(review.reviewers, _MOST_NAMED)
    yield t("method.reviewed", names=names, settled=review.settled, disagreements=review.disagreements)
    if kappa := review.kappa:
        interval = t("page.range", low=f"{kappa.low:.2f}", high=f"{kappa.high:.2f}")
        yield t("method.kappa", value=f"{kappa.value:.2f}", interval=interval, n=kappa.n)
    if error := review.reader_error:
        share, interval = percent(error.value), t.interval("error_rate", error)
        yield t("method.reader_error", wrong=error.count, n=error.n, share=share, interval=interval)


def _spent(summary: Summary, t: Words) -> Iterator[str]:
    for name, spent in (summary.spent | ({"judge": summary.judge.spent} if summary.judge else {})).items():
        if spent.prompt_tokens:
            yield t(f"method.spent_{name}", sent=spent.prompt_tokens, received=spent.completion_tokens)
