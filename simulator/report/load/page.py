"""A load's `report.html`."""

from collections.abc import Iterator

from simulator.metrics.load.catalogue import LOAD_METRICS
from simulator.metrics.load.onsets import SLOWER_MS, SLOWER_TIMES
from simulator.metrics.load.percentiles import fewest_for
from simulator.metrics.significance import ALPHA
from simulator.report.load.plots import plots
from simulator.report.load.telling import Facts, Telling, number
from simulator.report.page.render import render
from simulator.report.page.words import language_of_most, percent


def load_page(summary: Facts, manifest: Facts, lang: str | None = None) -> bytes:
    """`manifest` is the contents of `manifest.json`."""
    spoken = {lang: rates["handoff_rate"]["n"] for lang, rates in summary["by"]["lang"].items()}
    telling = Telling(summary, lang or manifest["settings"]["report_lang"] or language_of_most(spoken))
    return render(
        "load.html",
        telling.t,
        summary=summary,
        manifest=manifest,
        telling=telling,
        plots=list(plots(telling)),
        gates=list(_gates(telling)),
        bars={"times": SLOWER_TIMES, "ms": SLOWER_MS, "alpha": percent(ALPHA)},
    )


def _gates(telling: Telling) -> Iterator[dict[str, str]]:
    t = telling.t
    for text, gate in telling.summary["gates"].items():
        metric, rate = gate["metric"], gate["rate"]
        if gate.get("no_marker"):
            detail = t("note.no_leak_could_show")
        elif rate["value"] is None:
            detail = t("note.too_few", count=fewest) if (fewest := fewest_for(metric)) else ""
        elif metric not in LOAD_METRICS:
            detail = t("gate.found", value=t.figure(metric, rate["value"]), interval=t.interval(metric, rate))
        else:
            value, low, high = (number(metric, rate[name]) for name in ("value", "low", "high"))
            interval = t("page.range", low=low, high=high)
            detail = value if low == high else t("gate.found", value=value, interval=interval)
        detail = t.sentences([detail, t("note.own_lag") if gate.get("own_lag") else ""])
        yield {"name": text, "outcome": gate["outcome"], "detail": detail}
