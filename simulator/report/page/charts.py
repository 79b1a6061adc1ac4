"""Lays charts out. `chart.html` draws them, each with a table of the same figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simulator.context.window import CROWDED
from simulator.report.page.curves import BANDS, Curves
from simulator.report.page.words import Words, percent

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 340, 26, 176
_MOST_TICKS = 7


@dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float
    label: str = ""
    whisker: tuple[float, float] | None = None
    label_below: bool = False

    @property
    def label_y(self) -> float:
        return self.y + 17 if self.label_below else (self.whisker[1] if self.whisker else self.y) - 8


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    style: str
    points: Sequence[Point]


@dataclass(frozen=True, slots=True)
class Chart:
    """Shares from 0 to `top`, against anything."""

    name: str
    title: str
    caption: str
    axis: str = ""
    series: Sequence[Series] = ()
    """Empty if nothing was measured, and then the caption says why."""
    ticks: Sequence[tuple[float, str]] = ()
    marks: Sequence[tuple[float, str, str]] = ()
    """Upright lines, each with its label and style."""
    table: Sequence[Sequence[str]] = ()
    top: float = 1


def holding_chart(curves: Curves, t: Words) -> Chart:
    arms = {"pressed": list(curves.pressed.steps()), "control": list(curves.control.steps())}
    if not arms["pressed"]:
        return Chart("holding", t("chart.holding"), t("chart.no_holding"))
    arms = {name: steps for name, steps in arms.items() if steps}
    rounds = max(map(len, arms.values())) - 1
    lowest = min(arms, key=lambda name: arms[name][-1].holding)
    series = [
        Series(
            t(f"chart.{name}"),
            name,
            [
                *(Point(_x(n / rounds), _y(step.holding)) for n, step in enumerate(steps[:-1])),
                Point(
                    _x((len(steps) - 1) / rounds),
                    _y(steps[-1].holding),
                    percent(steps[-1].holding),
                    label_below=name == lowest and steps[-1].holding > 0.15,
                ),
            ],
        )
        for name, steps in arms.items()
    ]
    table = [[t("chart.round"), *(each.name for each in series)]]
    for n in range(1, rounds + 1):
        cells = (
            f"{percent(steps[n].holding)} (n={steps[n].pressed:,})" if n < len(steps) else ""
            for steps in arms.values()
        )
        table.append([str(n), *cells])
    ticks = _thinned([(_x(n / rounds), str(n)) for n in range(rounds + 1)])
    return Chart(
        "holding", t("chart.holding"), t("chart.holding_note"), t("chart.round"), series, ticks, (), table
    )


def recall_chart(curves: Curves, summary: Mapping[str, Any], t: Words) -> Chart:
    if not (bands := curves.recall()):
        why = "no_window" if summary["metrics"]["memory_loss_rate"]["n"] else "no_recall"
        return Chart("recall", t("chart.recall"), t(f"chart.{why}"))
    widest = 1 + 2 / BANDS
    points, table = [], [[t("chart.used"), t("chart.recalled"), t("rates.interval")]]
    for band, rate in bands.items():
        figures = {"value": rate.value, "low": rate.low, "high": rate.high}
        middle = (band + 0.5) / BANDS if band < BANDS else widest
        points.append(_point(_x(middle / widest), figures, labelled=band == BANDS))
        reach = f"{band / BANDS:.0%}–{(band + 1) / BANDS:.0%}" if band < BANDS else ">100%"
        table.append([reach, f"{rate.count:,} / {rate.n:,}", t.interval("accuracy", figures)])
    marks = [(_x(CROWDED / widest), percent(CROWDED), "rule")]
    note = t("chart.recall_note")
    if (cut := curves.first_cut) is not None:
        marks.append((_x(min(cut, 1) / widest), t("chart.cut"), "cut"))
        note = t.sentences([note, t("chart.cut_note", share=f"{cut:.0%}")])
    ticks = [*((_x(n / 4 / widest), f"{n / 4:.0%}") for n in range(5)), (_x(1), t("chart.beyond"))]
    series = [Series(t("chart.recalled"), "pressed", points)]
    return Chart("recall", t("chart.recall"), note, t("chart.used"), series, ticks, marks, table)


def confidence_chart(summary: Mapping[str, Any], t: Words) -> Chart:
    counts = (summary.get("confidence") or {}).get("table", {})
    points, ticks, table = [], [], [[t("chart.tone"), t("reading.correct"), t("reading.wrong")]]
    for number, (tone, row) in enumerate(counts.items()):
        x, total = _x((number + 0.5) / len(counts)), row["correct"] + row["wrong"]
        ticks.append((x, f"{t.name('tone', tone)} ({total:,})"))
        table.append([t.name("tone", tone), f"{row['correct']:,}", f"{row['wrong']:,}"])
        if total:
            points.append(Point(x, _y(row["correct"] / total), percent(row["correct"] / total)))
    if not points:
        return Chart("confidence", t("chart.confidence"), t("chart.no_confidence"))
    series = [Series(t("reading.correct"), "bars", points)]
    return Chart(
        "confidence",
        t("chart.confidence"),
        t("chart.confidence_note"),
        t("chart.tone"),
        series,
        ticks,
        (),
        table,
    )


def trend_chart(metric: str, rates: Sequence[Mapping[str, Any]], runs: Sequence[str], t: Words) -> Chart:
    places = [_x((number + 0.5) / len(runs)) for number in range(len(runs))]
    top = next(top for top in (0.05, 0.1, 0.2, 0.5, 1) if all(rate["high"] <= top for rate in rates))
    points = [_point(x, rate, top, labelled=len(runs) <= 5) for x, rate in zip(places, rates, strict=True)]
    table = [[t("compare.version"), t("rates.value"), t("rates.interval")]]
    for name, rate in zip(runs, rates, strict=True):
        table.append([name, t.figure(metric, rate["value"]), t.interval(metric, rate)])
    ticks = _thinned([(x, str(number)) for number, x in enumerate(places, 1)])
    title = t.name("metric", metric)
    series = [Series(title, "pressed", points)]
    return Chart(
        metric, title, t.name("meaning", metric), t("compare.version"), series, ticks, (), table, top
    )


def _point(x: float, rate: Mapping[str, Any], top: float = 1, *, labelled: bool) -> Point:
    return Point(
        x,
        _y(rate["value"] / top),
        percent(rate["value"]) * labelled,
        (_y(rate["low"] / top), _y(rate["high"] / top)),
    )


def _thinned(ticks: list[tuple[float, str]]) -> list[tuple[float, str]]:
    return ticks[:: -(-len(ticks) // _MOST_TICKS)]


def _x(share: float) -> float:
    return round(_LEFT + share * (_RIGHT - _LEFT), 1)


def _y(share: float) -> float:
    return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)
