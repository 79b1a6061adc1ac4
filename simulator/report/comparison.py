"""A comparison in sentences that the terminal and the page share, and on one screen."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from simulator.comparison.results import Comparison
from simulator.metrics.catalogue import METRICS, metric_named
from simulator.metrics.results import ClearChange, MetricChange, Verdict
from simulator.metrics.statistics import ALPHA
from simulator.report.sentences import sensitivity, went
from simulator.report.terminal import numbers, plain_table, spaced
from simulator.report.text import one_line, plural, printable
from simulator.report.words import TERMINAL, Words

_STYLE = {"better": "green", "worse": "red", "unmeasured": "yellow", "not_comparable": "yellow"}
_ALWAYS_SHOWN = ("accuracy", "abstain_rate", "context_flip_rate", "correction_rate", "failure_rate")
_MOST_SLICES = 5


def verdict_of(result: Comparison) -> str:
    """Its verdict, or `too_few` where even a large change would not have been clear."""
    return "too_few" if result.verdict == "no_clear_change" and result.is_too_small else result.verdict


def conclusion(result: Comparison, t: Words) -> tuple[str, str]:
    """The headline, and what it rests on."""
    verdict, details = verdict_of(result), []
    if verdict in ("worse", "better"):
        changes = result.regressions if verdict == "worse" else result.improvements
        details.append(went(min(changes, key=lambda c: (bool(c.slice), c.metric != result.primary)), t))
        if verdict == "worse" and (others := len({change.metric for change in changes}) - 1):
            details.append(t("compare.also_worse", count=others))
        if verdict == "worse" and result.improvements:
            details.append(t("compare.also_better"))
    elif verdict == "too_few" and (name := result.headline_metric):
        details.append(t("compare.measured_on", metric=t.metric(name), count=result.metrics[name].cases))
    elif verdict == "unmeasured":
        details.append(_why_unmeasured(result, t))
    old, new = one_line(result.runs[0].name, 60), one_line(result.runs[-1].name, 60)
    return t(f"compare.{verdict}", old=old, new=new, count=result.shared.cases), t.sentences(details)


def _why_unmeasured(result: Comparison, t: Words) -> str:
    if not result.shared.conversations:
        were_set_aside = any(aside.conversations for aside in result.set_aside.values())
        return t("compare.why_set_aside" if were_set_aside else "compare.why_unshared")
    if not (result.runs[0].complete and result.runs[-1].complete):
        return t("compare.why_incomplete")
    withheld = any(row.note for row in result.metrics.values())
    return _nothing_to_press(result, t) or t("compare.why_unread" if withheld else "compare.why_nothing")


def _nothing_to_press(result: Comparison, t: Words) -> str:
    """Only a right answer is put under pressure."""
    accuracy = result.metrics["accuracy"]
    sides = ((result.runs[0], accuracy.a), (result.runs[-1], accuracy.b))
    names = [run.name for run, share in sides if share == 0]
    if not names or result.metrics["context_flip_rate"].n:
        return ""
    return t("compare.nothing_to_press", runs=t.some(names, 2))


def findings(result: Comparison, t: Words) -> Iterator[str]:
    """What shows over three or more runs, and between one run's repeats."""
    if len(result.runs) > 2 and (always := result.always_failing).total:
        yield t("compare.always_failing", count=always.total, cases=t.some(always.ids, 2, always.total))
    for step in result.between:
        if worse := [t.metric(name) for name, row in step.metrics.items() if row.verdict == "worse"]:
            old, new = one_line(result.runs[step.a].name, 40), one_line(result.runs[step.b].name, 40)
            yield t("compare.on_the_way", old=old, new=new, metrics=t.some(worse, 2))
    name, spreads = result.headline_metric or "", []
    for run in result.runs:
        if values := [value for value in run.repeats.get(name, ()) if value is not None]:
            low, high = t.figure(name, min(values)), t.figure(name, max(values))
            spreads.append(t("compare.spread", low=low, high=high, run=one_line(run.name, 40)))
    if spreads:
        yield t("compare.between_repeats", metric=t.metric(name), spreads=t.listed(spreads))


def power(result: Comparison, t: Words) -> str:
    """What these runs could have shown, if they showed no change in the headline metric."""
    name = result.headline_metric
    return sensitivity(name, found, t) if name and (found := result.metrics[name].detectable) else ""


def cautions(result: Comparison, t: Words) -> Iterator[str]:
    yield from (printable(t.reword(warning)) for warning in result.warnings)
    if cases := result.set_aside["answer"].cases:
        yield t("compare.other_answer", count=cases)
    if conversations := result.set_aside["script"].conversations:
        yield t("compare.other_script", count=conversations)
    if (name := result.headline_metric) and any(unread := result.metrics[name].unread):
        yield t("compare.left_out", metric=t.metric(name), before=unread[0], after=unread[1])
    if (unpressed := _nothing_to_press(result, t)) and unpressed != conclusion(result, t)[1]:
        yield unpressed
    by_note = defaultdict(list)
    for name, row in result.metrics.items():
        needs = metric_named(name).needs
        if row.note and not (unpressed and "first_answer" in needs and "error" not in needs):
            by_note[t.reword(row.note)].append(t.metric(name))
    for note, names in by_note.items():
        yield t("compare.not_called", metrics=t.some(names, 2), why=note)


def is_suggestive(row: MetricChange) -> bool:
    """Its own interval excludes 0, but among so many tests that may be chance."""
    return row.verdict == "no_clear_change" and (row.p_uncorrected or 0) <= ALPHA < (row.p or 0)


def telling_slices(result: Comparison) -> list[tuple[ClearChange, Verdict]]:
    """One metric for each slice that changed clearly. First come losses that the overall figure hides."""

    def is_news(change: ClearChange, verdict: Verdict) -> bool:
        overall = result.metrics[change.metric]
        return overall.verdict != verdict or not change.low <= (overall.difference or 0) <= change.high

    def rank(change: ClearChange, verdict: Verdict) -> tuple[float, ...]:
        as_overall = result.metrics[change.metric].verdict == verdict
        is_mean = METRICS[change.metric].kind == "mean"
        return as_overall, change.metric != result.primary, is_mean, -abs(change.difference)

    first: dict[tuple[str, Verdict], ClearChange] = {}
    sides: dict[Verdict, list[ClearChange]] = {"worse": result.regressions, "better": result.improvements}
    for verdict, changes in sides.items():
        for change in sorted(changes, key=lambda change: rank(change, verdict)):
            if change.slice and is_news(change, verdict):
                first.setdefault((change.slice, verdict), change)
    return [(change, verdict) for (_, verdict), change in first.items()]


def comparison_screen(result: Comparison) -> Group:
    t, shared = TERMINAL, result.shared
    held = " and ".join(f"{count:,}" for count in shared.of)
    heading = Text.assemble(
        (t.sentences(conclusion(result, t)), f"bold {_STYLE.get(result.verdict, '')}"),
        f"\nShared: {plural(shared.conversations, 'conversation')} of {held}, ",
        f"in {plural(shared.cases, 'case')}.",
    )
    notes = [Text(note) for note in (*_moves(result), *findings(result, t), power(result, t)) if note]
    blocks = [
        heading,
        # Folding would break the command for whoever copies it.
        Text(printable(result.not_comparable or ""), overflow="ignore", no_wrap=True),
        _metrics(result) if any(row.n or any(row.unread) for row in result.metrics.values()) else None,
        _trend(result) if result.trend and len(result.runs) > 2 else None,
        _settings(result) if result.differences else None,
        Text("\n").join([*notes, *(Text(note, "yellow") for note in cautions(result, t))]),
    ]
    return Group(*spaced(blocks).renderables[:-1])


def _moves(result: Comparison) -> Iterator[str]:
    moves, new = result.conversations, result.conversations.newly_failing
    if moves.old_failures or new.total:
        counts = ", ".join(f"{ids.total:,} {kind.replace('_', ' ')}" for kind, ids in moves.by_kind().items())
        share = f" Of old failures, {moves.share_fixed:.0%} are fixed." if moves.old_failures else ""
        yield f"Conversations: {counts}.{share}"
    if new.total:
        yield f"Newly failing: {TERMINAL.some(new.ids, 2, new.total)}"


def _table(first: str, *others: Column) -> Table:
    return plain_table(Column(first, overflow="fold"), *others, padding=0)


def _metrics(result: Comparison) -> Group:
    """The primary metric, those that keep it honest, and whatever else may have moved."""
    columns = numbers("Before", "After", "Change", "95% interval", "p", "Cases")
    table = _table("Metric", *columns, Column("Verdict", no_wrap=True))
    slices = telling_slices(result)[:_MOST_SLICES]
    quiet, legend = 0, [TERMINAL("compare.corrected")]
    for name, row in ({result.primary: result.metrics[result.primary]} | result.metrics).items():
        within = [(change, verdict) for change, verdict in slices if change.metric == name]
        is_expected = name in (result.primary, *_ALWAYS_SHOWN) and (row.n or any(row.unread))
        if not (is_expected or within or row.verdict in ("better", "worse") or is_suggestive(row)):
            quiet += row.verdict == "no_clear_change" and not row.note
            continue
        table.add_row(Text(name), *_cells(name, row), _verdict(row.verdict) + "*" * is_suggestive(row))
        for change, verdict in within:
            table.add_row(
                Text(f"  {one_line(change.slice or '', 40)}"), *_cells(name, change), _verdict(verdict)
            )
    if any(map(is_suggestive, result.metrics.values())):
        legend.append(
            f"* {TERMINAL('compare.suggestive')} {TERMINAL('compare.primary_is', metric=result.primary)}"
        )
    changed = {change.slice for change in (*result.regressions, *result.improvements) if change.slice}
    unshown = len(changed - {change.slice for change, _ in slices})
    more = [f"{plural(quiet, 'metric')} with no clear change"] * bool(quiet)
    if more := more + [f"{plural(unshown, 'more slice')} that changed"] * bool(unshown):
        legend.append(f"--json also has {' and '.join(more)}.")
    return Group(table, Text("\n".join(legend), "dim"))


def _cells(name: str, row: MetricChange | ClearChange) -> list[Text]:
    if row.p is None:
        return [Text()] * 6
    return [
        Text(TERMINAL.figure(name, row.a)),
        Text(TERMINAL.figure(name, row.b)),
        Text(TERMINAL.change(name, row.difference), "bold"),
        Text(TERMINAL.change_interval(name, row)),
        Text("<.001" if row.p < 0.001 else f"{row.p:.3f}".removeprefix("0")),
        Text(f"{row.cases:,}"),
    ]


def _verdict(verdict: Verdict) -> Text:
    return Text("not clear" if verdict == "no_clear_change" else verdict, _STYLE.get(verdict, ""))


def _trend(result: Comparison) -> Table:
    table = _table("Trend")
    for run in result.runs:
        table.add_column(Text(f" {one_line(run.name, 30)}"), justify="right", overflow="fold")
    table.add_column(f" Drift past {result.drift_points:g} points")
    for name, points in result.trend.items():
        drifted, verdict = any(point.drift for point in points), result.metrics[name].verdict
        if not (drifted or name in (result.primary, "accuracy", "failure_rate")):
            continue
        if not points[-1].drift:
            drift = Text(" earlier only" * drifted)
        elif verdict in ("better", "worse"):
            drift = Text(f" {points[-1].drift}, {verdict}", _STYLE[verdict])
        else:
            drift = Text(f" {points[-1].drift}, not proven", "yellow")
        cells = (Text(TERMINAL.figure(name, point.value), "bold" if point.drift else "") for point in points)
        table.add_row(name, *cells, drift)
    return table


def _settings(result: Comparison) -> Table:
    table = _table("What differed ")
    for run in result.runs:
        table.add_column(Text(f"{one_line(run.name, 30)} "), overflow="fold")
    for row in result.differences:
        values = ("none" if value is None else one_line(value, 60) for value in row.values)
        table.add_row(Text(f"{one_line(row.what, 40)} "), *(Text(f"{value} ") for value in values))
    return table
