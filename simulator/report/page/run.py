"""A run's `report.html`, and its one-page brief."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from simulator.metrics.catalogue import METRICS
from simulator.metrics.dimensions import DIMENSIONS
from simulator.metrics.risk import RiskRule, decide
from simulator.report.gates import checks_of
from simulator.report.page import overview
from simulator.report.page.charts import confidence_chart, holding_chart, recall_chart
from simulator.report.page.digest import Digest
from simulator.report.page.heat import heat_map
from simulator.report.page.method import method_rows
from simulator.report.page.render import render
from simulator.report.page.transcript import MOST_CHARACTERS
from simulator.report.page.words import Words, language_of_most
from simulator.report.text import shown_metrics
from simulator.store.folder import RunFolder

REPORT, BRIEF = "report.html", "brief.html"
_SHORT_QUOTE, _LONG_QUOTE = 110, 200

Facts = Mapping[str, Any]


def write_run_page(folder: RunFolder, summary: Facts, manifest: Facts, *, brief: bool = False) -> Path:
    """`manifest` is what `Manifest.for_report` gives."""
    name = BRIEF if brief else REPORT
    folder.write_bytes(name, _page(folder, summary, manifest, brief=brief))
    return folder.path / name


def _page(folder: RunFolder, summary: Facts, manifest: Facts, *, brief: bool) -> bytes:
    rule = RiskRule.parse(manifest["settings"]["risk"])
    with folder.journal() as journal:
        digest = Digest(folder, journal, rule)
        t = Words(manifest["settings"]["report_lang"] or language_of_most(digest.languages))
        worst = digest.worst(_SHORT_QUOTE if brief else _LONG_QUOTE)
        dimensions = list(_dimensions(summary, digest, {each["id"] for each in worst[:1]}, t))
    if digest.statuses.total() != summary["conversations"]["planned"]:
        raise ValueError("the outcomes do not match the summary")
    outcomes = {check.name: check.outcome for check in checks_of(summary)}
    decision = decide(summary, outcomes, digest.high_risk, rule)
    common: dict[str, Any] = {
        "summary": summary,
        "manifest": manifest,
        "rule": rule,
        "decision": decision,
        "grounds": [overview.ground_words(ground, t) for ground in decision.grounds],
        "conclusion": overview.conclusion(summary, t),
        "headline": overview.headline_metrics(summary, 5 if brief else 7),
        "worst": worst,
    }
    if brief:
        return render(BRIEF, t, steps=overview.next_steps(summary, decision, worst, t), **common)
    return render(
        REPORT,
        t,
        digest.selection.gravest_first(),
        high_risk=digest.high_risk,
        gates=list(overview.gates(summary, t)),
        causes=list(overview.causes(summary)),
        gaps=list(overview.gaps(summary, t)),
        dimensions=dimensions,
        charts=[
            holding_chart(digest.curves, t),
            recall_chart(digest.curves, summary, t),
            confidence_chart(summary, t),
        ],
        heat=heat_map(summary),
        rates=[(name, rate, METRICS[name].kind) for name, rate in shown_metrics(summary["metrics"])],
        left_out=_left_out(digest, t),
        method=list(method_rows(summary, manifest, digest, t)),
        **common,
    )


def _dimensions(summary: Facts, digest: Digest, quoted: set[str], t: Words) -> Iterator[Facts]:
    scores = (summary.get("review") or {}).get("scores") or {}
    for name, dimension in DIMENSIONS.items():
        rates = {m: rate for m in dimension.metrics if (rate := summary["metrics"].get(m)) and rate["n"]}
        typical = digest.typical(name, _SHORT_QUOTE, quoted)
        quoted |= {typical["id"]} if typical else set()
        yield {
            "name": name,
            "rates": sorted(rates.items(), key=lambda pair: -pair[1]["count"])[:3],
            "failing": digest.failing_in[name],
            "high_risk": digest.high_risk_in[name],
            "typical": typical,
            "advice": typical and overview.advice(typical["finding"], t),
            "score": score if (score := scores.get(name)) and score["n"] else None,
        }


def _left_out(digest: Digest, t: Words) -> str:
    shown = digest.selection.statuses()
    rest, clipped = digest.statuses - shown, t("list.clipped", count=MOST_CHARACTERS)
    if not rest:
        return clipped
    counts = {status: rest[status] for status in ("failed", "unread", "passed")}
    return t.sentences(
        [t("list.left_out", shown=shown.total(), all=digest.statuses.total(), **counts), clipped]
    )
