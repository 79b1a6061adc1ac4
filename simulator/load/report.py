"""A load's plan and results: one set of sentences and rows, for the terminal, Markdown and the page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import Any

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from simulator.languages.detect import language_of_most
from simulator.load.levels import SLOWER_MS, SLOWER_TIMES
from simulator.metrics.catalogue import LOAD_METRICS, PERCENTILES
from simulator.metrics.percentiles import fewest_samples
from simulator.metrics.results import Leak, LevelResult, Onset, Summary
from simulator.metrics.statistics import ALPHA
from simulator.report.exports import QUOTED_IN_MARKDOWN, code_span, markdown_cautions, markdown_table
from simulator.report.page.charts import Chart, Point, Series, evenly
from simulator.report.page.render import render
from simulator.report.sentences import Caution, checks, endpoint_errors, stop_reason
from simulator.report.terminal import OUTCOME_STYLE, caution_lines, dialogue, gate_lines, spaced, target_line
from simulator.report.text import one_line, plural
from simulator.report.words import TERMINAL, Words, percent

Facts = Mapping[str, Any]

RATES = ("context_flip_rate", "memory_confusion_rate", "marker_loss_rate", "truncation_rate", "leak_rate")
_MOST_LOST_AT_FIRST = 0.2
_SHOWN = ("found", "throughout")


@dataclass(frozen=True, slots=True)
class Call:
    """What is to be said of one symptom."""

    symptom: str
    outcome: str
    """`failed`, `passed` or `unproven`."""
    words: str
    evidence: str = ""


class Telling:
    def __init__(self, summary: Summary, t: Words = TERMINAL) -> None:
        assert summary.load
        self.summary, self.load, self.levels, self.t = summary, summary.load, summary.load.levels, t
        self.waits = [wait for wait in ("latency", "first_token") if self.load.metrics[f"{wait}_p50"].n]

    def level(self, size: float) -> str:
        return self.t(f"level.{self.load.by}", size=f"{size:g}", count=size)

    def headline(self) -> str:
        onsets = self.load.onsets
        found = sorted((name for name in onsets if onsets[name].state == "found"), key=self._onset_level)
        symptoms = [self.t(f"throughout.{name}") for name in onsets if onsets[name].state == "throughout"]
        symptoms += [self.t(f"from.{name}", level=self.level(self._onset_level(name))) for name in found]
        if symptoms:
            return self.t("load.headline", symptoms=self.t.listed(symptoms))
        tested = [name for name in onsets if onsets[name].state != "no_marker"]
        if self.summary.complete and all(onsets[name].state == "none" for name in tested):
            key = "sound" if len(tested) == len(onsets) else "partly_sound"
            return self.t(f"load.{key}", level=self.level(min(map(self._onset_level, tested))))
        return self.t("load.unproven")

    def calls(self) -> Iterator[Call]:
        for symptom, onset in self.load.onsets.items():
            state = onset.state
            key: str = state
            if symptom == "leaks" and state == "none":
                key = "no_leak"
            elif symptom != "leaks" and state not in _SHOWN and len(self.levels) < 2:
                key = "one_level"
            words = self.t(f"onset.{key}", level=self.level(onset.level or 0))
            outcome = "failed" if state in _SHOWN else "passed" if state == "none" else "unproven"
            yield Call(symptom, outcome, words, self._evidence(onset) if state in _SHOWN else "")

    def speed_rows(self) -> list[list[str]]:
        counts = self._columns(self.load.by, "conversations", "requests", "throughput")
        waits = [f"{name}\np50 / p95 / p99" for name in self._columns(*self.waits)]
        rows = [[*counts, *waits, *self._columns("request_error_rate")]]
        for level in self.levels:
            cells = [f"{level.level:g}", f"{level.conversations.planned:,}", f"{level.requests:,}"]
            cells.append(self.cell(level, "throughput"))
            cells += [" / ".join(self.cell(level, f"{w}_p{p}") for p in PERCENTILES) for w in self.waits]
            rows.append([*cells, self.cell(level, "request_error_rate")])
        return rows

    def rate_rows(self) -> list[list[str]]:
        shown = [name for name in RATES if any(name in level.metrics for level in self.levels)]
        rows = ([f"{level.level:g}", *(self.cell(level, name) for name in shown)] for level in self.levels)
        return [self._columns(self.load.by, *shown), *rows]

    def cell(self, level: LevelResult, metric: str) -> str:
        rate = level.metrics.get(metric)
        if not rate or rate.value is None or LOAD_METRICS.get(metric, "share") != "share":
            return number(metric, rate.value if rate else None)
        low, high = f"{100 * (rate.low or 0):.0f}", f"{max(rate.high or 0, 0.01):.0%}"
        return self.t("column.rate", value=percent(rate.value), low=low, high=high)

    def cautions(self) -> list[Caution]:
        errors, stop = endpoint_errors(self.summary, self.t), stop_reason(self.summary, self.t)
        return [*map(Caution, self._notes()), *errors, *stop]

    def _notes(self) -> Iterator[str]:
        t, held = self.t, self.summary.conversations
        for level in self.levels:
            name, client = self.level(level.level), level.client
            if kinds := [
                f"{count:,} {one_line(t.label('error', kind))}" for kind, count in level.errors.items()
            ]:
                yield t("note.errors", level=name, kinds=t.listed(kinds))
            if client.strained:
                yield t("note.strained", level=name, lag=round(client.lag_ms), cpu=percent(client.cpu))
        for first in self.levels[:1]:
            if self.load.onsets["forgets"].state == "no_marker":
                yield t("note.no_marker", level=self.level(first.level))
            elif (lost := first.metrics["marker_loss_rate"].value or 0) > _MOST_LOST_AT_FIRST:
                yield t("note.never_kept", level=self.level(first.level), share=percent(lost))
        if held.skipped:
            yield t("note.skipped", count=held.skipped)
        if held.unfinished and not self.summary.stopped:
            yield t("note.unfinished", count=held.unfinished)

    def on_percentiles(self) -> str:
        highest = (level.metrics[f"{wait}_p99"].value for level in self.levels for wait in self.waits)
        fewest = {f"p{each}": fewest_samples(each) for each in PERCENTILES}
        return self.t("note.few", **fewest) if None in highest else ""

    def _evidence(self, onset: Onset) -> str:
        metric, first = onset.metric or "", self.levels[0]
        if onset.state == "throughout":
            rate = self.load.metrics[metric]
            return self.t("onset.overall", name=self.t(f"column.{metric}"), count=rate.count, n=rate.n)
        if metric == "longest_wait":
            return self.t("onset.longest_wait", first=self.level(first.level), p=_p(onset.p or 0))
        level = next(level for level in self.levels if level.level == onset.level)
        before, after = first.metrics[metric], level.metrics[metric]
        if onset.p is None:
            return self.t(f"onset.{metric}", count=after.count, n=after.n)
        return self.t(
            "onset.rose",
            name=self.t(f"column.{metric.removesuffix('_p50')}"),
            after=number(metric, after.value),
            before=number(metric, before.value),
            first=self.level(first.level),
            p=_p(onset.p),
        )

    def _onset_level(self, symptom: str) -> float:
        return self.load.onsets[symptom].level or 0

    def _columns(self, *names: str) -> list[str]:
        return [self.t(f"column.{name}") for name in names]


def _p(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def number(metric: str, value: float | None) -> str:
    """Without its unit, unless it is a share."""
    if value is None:
        return "–"
    unit = LOAD_METRICS.get(metric, "share")
    return (
        percent(value) if unit == "share" else f"{value:,.{0 if unit == 'ms' else 1 if value >= 1 else 2}f}"
    )


def outline_text(outline: Facts) -> str:
    """`outline` is what `Load.outline` gives."""
    levels, duration, most = outline["levels"], outline["duration"], outline["conversations"]
    sizes = ", then ".join(f"{level:g}" for level in levels)
    if outline["by"] == "users":
        pace, expected = f"{sizes} users at once", "as many requests as the bot can answer"
    else:
        begun = sum(min(ceil(level * duration), most or ceil(level * duration)) for level in levels)
        pace, expected = f"{sizes} new conversations a second", f"about {begun * outline['turns']:,} requests"
    cap = f" or {plural(most, 'conversation')}" if most else ""
    think = f"about {outline['think']:g} s" if outline["think"] else "no time"
    longest = len(levels) * (duration + outline["grace"] + outline["timeout"])
    return (
        f"Load on {one_line(outline['target'])}: {pace}, each level for {duration:g} s{cap}.\n"
        f"{plural(outline['scripts'], 'script')} of about {outline['turns']} turns, with {think} to think: "
        f"{expected}.\n"
        f"It stops at {plural(outline['max_requests'], 'request')}, or once over "
        f"{100 * outline['stop_on_errors']:g}% fail. Its levels take about {len(levels) * duration:,.0f} s, "
        f"or at most {longest:,.0f} s if the bot stalls."
    )


def load_screen(summary: Summary, *, quotes: int = 2) -> Group:
    telling = Telling(summary)
    notes = [Text(telling.on_percentiles()), *caution_lines(telling.cautions()), *gate_lines(summary)]
    return spaced(
        [
            Text.assemble(target_line(summary), "\n", telling.headline()),
            _table(telling.speed_rows()),
            _table(telling.rate_rows()),
            _calls(telling),
            *(_leak(leak, telling) for leak in telling.load.leaks[:quotes]),
            Text("\n").join(filter(None, notes)),
        ]
    )


def load_markdown(summary: Summary) -> Iterator[str]:
    """The lines of `summary.md` below its gates."""
    telling = Telling(summary)
    yield f"**{telling.headline()}**\n"
    for rows in (telling.speed_rows(), telling.rate_rows()):
        yield from markdown_table(rows, ["--:"] * len(rows[0]))
    for call in telling.calls():
        yield f"- {telling.t(f'symptom.{call.symptom}')}: {call.words}. {call.evidence}".rstrip()
    yield from markdown_cautions(telling.cautions())
    for leak in telling.load.leaks[:QUOTED_IN_MARKDOWN]:
        told, given = leak.told, leak.given
        yield f"\n**leak** from {code_span(told.conversation)} into {code_span(given.conversation)}"
        yield f"- One user: {code_span(told.user)}\n- Bot, to the other: {code_span(given.reply)}"


def _table(rows: list[list[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in rows[0]:
        table.add_column(name, justify="right", overflow="fold")
    for row in rows[1:]:
        table.add_row(*row)
    return table


def _calls(telling: Telling) -> Table:
    table = Table.grid(padding=(0, 2))
    for call in telling.calls():
        words = Text.assemble(
            (f"{call.words}.", OUTCOME_STYLE.get(call.outcome, "yellow")), f" {call.evidence}"
        )
        table.add_row(telling.t(f"symptom.{call.symptom}"), words)
    return table


def _leak(leak: Leak, telling: Telling) -> Group:
    told, given = leak.told, leak.given
    turns = dialogue()
    turns.add_row("told in", Text(one_line(told.conversation), "dim"))
    turns.add_row(f"{told.turn} user", Text(one_line(told.user, 140)))
    turns.add_row("given in", Text(one_line(given.conversation), "dim"))
    turns.add_row(f"{given.turn} user", Text(one_line(given.user, 140)))
    turns.add_row("bot", Text(one_line(given.reply, 400)))
    heading = telling.t("load.leak", marker=leak.marker, level=telling.level(leak.level))
    return Group(Text.assemble(("leak", "bold red"), f"  {heading}"), turns)


_MOST_LABELLED = 6
_SYMPTOMS = {
    "latency": "slows",
    "request_error_rate": "fails",
    "marker_loss_rate": "forgets",
    "leak_rate": "leaks",
}


def _charts(telling: Telling) -> Iterator[Chart]:
    t = telling.t
    lines = {wait: {f"{wait}_p50": "p50", f"{wait}_p95": "p95"} for wait in telling.waits}
    for metrics in (
        ["throughput"],
        ["request_error_rate"],
        ["marker_loss_rate", "truncation_rate"],
        ["leak_rate"],
        ["context_flip_rate"],
        ["memory_confusion_rate"],
    ):
        lines[metrics[0]] = {metric: t(f"column.{metric}") for metric in metrics}
    return filter(None, (_chart(name, names, telling) for name, names in lines.items()))


def _chart(name: str, lines: dict[str, str], telling: Telling) -> Chart | None:
    """One or two metrics against the levels. Only the first has labels and intervals."""
    t, levels = telling.t, telling.levels
    places = dict(zip((level.level for level in levels), evenly(len(levels)), strict=True))
    series, highest = [], 0.0
    for (metric, title), style in zip(lines.items(), ("pressed", "control"), strict=False):
        points, leads = [], style == "pressed"
        for level in levels:
            if (rate := level.metrics.get(metric)) and rate.value is not None:
                label = number(metric, rate.value) if leads and len(levels) <= _MOST_LABELLED else ""
                points.append(Point(places[level.level], rate.value, label, rate if leads else None))
                highest = max(highest, rate.high or 0)
        series += [Series(title, style, points)] if points else []
    if not series:
        return None
    is_share = LOAD_METRICS.get(next(iter(lines)), "share") == "share"
    onset = telling.load.onsets.get(_SYMPTOMS.get(name, ""))
    begins = onset.level if onset and onset.state == "found" else None
    return Chart(
        name,
        t(f"plot.{name}"),
        t(f"plot.{name}_note"),
        t(f"column.{telling.load.by}"),
        series,
        ticks=[(x, f"{size:g}") for size, x in places.items()],
        marks=[(places[begins], t(f"symptom.{_SYMPTOMS[name]}"), "cut")] if begins else [],
        top=min(_round_up(highest), 1) if is_share else _round_up(highest),
        is_share=is_share,
    )


def _round_up(value: float) -> float:
    unit = 10.0 ** floor(log10(value or 1))
    return next(step * unit for step in (1, 2, 3, 4, 6, 8, 10) if step * unit >= value)


def load_page(summary: Summary, manifest: Facts, lang: str | None = None) -> bytes:
    """`manifest` is the contents of `manifest.json`."""
    spoken = {lang: rates["handoff_rate"].n for lang, rates in summary.by["lang"].items()}
    telling = Telling(summary, Words(lang or manifest["settings"]["report_lang"] or language_of_most(spoken)))
    return render(
        "load.html",
        telling.t,
        summary=summary,
        manifest=manifest,
        telling=telling,
        charts=list(_charts(telling)),
        gates=list(checks(summary, telling.t)),
        bars={"times": SLOWER_TIMES, "ms": SLOWER_MS, "alpha": percent(ALPHA)},
    )
