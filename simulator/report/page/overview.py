"""What a run's report says first: its conclusion, gates, headline rates, and what to do next."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from simulator.metrics.dimensions import BEHAVIOURS
from simulator.metrics.risk import Decision, Ground
from simulator.report.gates import checks_of
from simulator.report.page.words import Words, percent
from simulator.report.text import one_line

Summary = Mapping[str, Any]

_CAUSES = ("delusion", "limitation", "noise", "undetermined")
_FIRST_ANSWERS = ("accuracy", "error_rate", "abstain_rate")
_GAPS = ("failed", "unfinished", "skipped", "adapted", "diverged", "unpaired")


def conclusion(summary: Summary, t: Words) -> tuple[str, str]:
    """What happened, and why."""
    rate = summary["metrics"]["failure_rate"]
    if not rate["n"]:
        return t("conclusion.nothing"), ""
    if not rate["count"]:
        return t("conclusion.clean", count=rate["n"]), t("conclusion.at_most", share=percent(rate["high"]))
    cause, count = max(rate["causes"].items(), key=lambda pair: pair[1])
    which = t("conclusion.all" if count == rate["count"] else "conclusion.some", count=count)
    why = t(f"conclusion.{cause}", which=which, count=count)
    return t("conclusion.failed", failed=rate["count"], count=rate["n"]), why


def ground_words(ground: Ground, t: Words, table: str = "ground") -> str:
    figures = dict(ground.figures)
    figures |= {key: percent(figures[key]) for key in ("share", "limit") if key in figures}
    if "metric" in figures:
        figures["metric"] = t.name("metric", figures["metric"])
    if figures.get("gate") == "no regression":
        figures["gate"] = t("gate.baseline")
    return t(f"{table}.{ground.name}", **figures)


def gates(summary: Summary, t: Words) -> Iterator[dict[str, str]]:
    for check, gate in zip(checks_of(summary), [*summary["gates"].values(), None], strict=False):
        name, detail = check.name if gate else t("gate.baseline"), check.detail
        if gate and gate["rate"]["value"] is None:
            detail = ""
        elif gate:
            metric, rate = gate["metric"], gate["rate"]
            detail = t("gate.found", value=t.figure(metric, rate["value"]), interval=t.interval(metric, rate))
            if gate["cases_needed"]:
                detail = t.sentences([detail, t("gate.needs", count=gate["cases_needed"])])
        yield {"name": name, "outcome": check.outcome, "detail": detail}


def headline_metrics(summary: Summary, most: int) -> list[str]:
    """The overall rates, then the behaviours that failed most often, then first answers."""
    metrics = summary["metrics"]
    said = [name for name, rate in metrics.items() if rate["n"] or rate["unread"]]
    behaviours = [name for name in BEHAVIOURS if name in said and name not in _FIRST_ANSWERS]
    behaviours.sort(key=lambda name: -metrics[name]["count"])
    first = [name for name in _FIRST_ANSWERS if name in said]
    overall = [name for name in ("failure_rate", "delusion_rate") if name in said]
    room = most - len(overall) - len(first)
    if room < min(len(behaviours), 2):
        return [*overall, *behaviours[: most - len(overall) - len(first[:1])], *first[:1]]
    return [*overall, *behaviours[:room], *first]


def causes(summary: Summary) -> Iterator[dict[str, Any]]:
    """Each failing conversation counts once, under its gravest cause."""
    rate, start = summary["metrics"]["failure_rate"], 0.0
    for cause in _CAUSES if rate["count"] else ():
        count = rate["causes"].get(cause, 0)
        width = 100 * count / rate["count"]
        yield {"name": cause, "count": count, "start": round(start, 2), "width": round(width, 2)}
        start += width


def advice(finding: Mapping[str, Any], t: Words) -> str:
    """A limitation is cured by its reason, and a delusion by its kind."""
    known = t.tables["advice"]
    if finding["cause"] == "delusion":
        return str(known.get(finding["kind"], known["delusion"]))
    return str(known.get(finding["reason"], known["undetermined"]))


def next_steps(summary: Summary, decision: Decision, quoted: list[Any], t: Words) -> list[str]:
    steps = [
        ground_words(ground, t, "step") for ground in decision.grounds if ground.name in t.tables["step"]
    ]
    steps += [advice(exchange["finding"], t) for exchange in quoted]
    reasons = Counter(
        {row["reason"]: row["count"] for row in summary["findings"] if row["cause"] == "limitation"}
    )
    steps += [advice({"kind": "", "cause": "limitation", "reason": r}, t) for r, _ in reasons.most_common(1)]
    if summary["findings"]:
        steps = [*list(dict.fromkeys(steps))[:3], t("step.compare")]
    return list(dict.fromkeys(steps))[:4]


def gaps(summary: Summary, t: Words) -> Iterator[str]:
    """What the run did not get to, or could not use."""
    if summary["stopped"]:
        yield t("gap.stopped", why=one_line(summary["stopped"]))
    held = summary["conversations"]
    yield from (t(f"gap.{name}", count=held[name]) for name in _GAPS if held.get(name))
    if cut_off := summary["replies"].get("cut_off"):
        yield t("gap.cut_off", count=cut_off)
