"""A comparison's `report.html`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from simulator.comparison.results import Comparison
from simulator.errors import InputError
from simulator.metrics.catalogue import METRICS
from simulator.metrics.results import ClearChange, MetricChange, Summary
from simulator.metrics.risk import RiskRule
from simulator.records import MAIN
from simulator.report import comparison as said
from simulator.report.page.charts import trend_chart
from simulator.report.page.digest import MOST_BYTES
from simulator.report.page.render import embeddable, render, words_for
from simulator.report.page.transcript import View, heading_view, reading_verdicts, scored_in, turn_views
from simulator.report.text import one_line
from simulator.report.words import Words
from simulator.store.folder import Compared, RunFolder

_MOVES = ("newly_failing", "now_silent", "now_unread", "still_failing", "fixed")
_MOST_SLICES = 12
_MOST_TRENDS = 6


@dataclass(frozen=True, slots=True)
class _Row:
    metric: str
    title: str
    change: MetricChange | ClearChange
    verdict: str
    reason: str = ""
    """Why the verdict is not what the figures alone suggest."""


def write_comparison_page(result: Comparison, home: Path, lang: str | None) -> Path:
    page, path = comparison_page(result, lang), home / "report.html"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It quotes conversations, so it is as private as a run folder.
        path.touch(mode=0o600)
        path.write_bytes(page)
        Compared([Path(run.path) for run in result.runs], result.primary, result.drift_points).write(home)
    except OSError as error:
        cause = f"cannot be written: {error.strerror}."
        raise InputError(cause, "choose another --out.", file=path) from None
    return path


def comparison_page(result: Comparison, lang: str | None) -> bytes:
    kinds = result.conversations.by_kind()
    # Each kind of change in turn, so that a want of room cuts them all alike.
    in_turn = zip_longest(*([(name, kind) for name in ids.ids] for kind, ids in kinds.items()))
    moves = dict(pair for pairs in in_turn for pair in pairs if pair)
    old, new = RunFolder(Path(result.runs[0].path)), RunFolder(Path(result.runs[-1].path))
    t = words_for(new, Summary.read(new), lang)
    before, after = (_sides(folder, moves, t) if moves else {} for folder in (old, new))
    names = [one_line(run.name, 60) for run in result.runs]
    views = [_paired(before[n], after[n], move) for n, move in moves.items() if n in before and n in after]
    views.sort(key=lambda view: _MOVES.index(view["status"]))
    return render(
        "comparison.html",
        t,
        map(embeddable, views),
        result=result,
        names=names,
        verdict=said.verdict_of(result),
        conclusion=said.conclusion(result, t),
        power=said.power(result, t),
        findings=list(said.findings(result, t)),
        cautions=list(said.cautions(result, t)),
        plots=list(_plots(result, t)),
        trends=[trend_chart(name, result.trend[name], names, t) for name in _trending(result)],
        moved=sum(ids.total for ids in kinds.values()),
        shown=len(views),
    )


def _sides(folder: RunFolder, moves: Mapping[str, str], t: Words) -> dict[str, View]:
    """One run's side of these conversations, for as many as fit."""
    room, sides = MOST_BYTES // 2, {}
    with reading_verdicts(folder):
        wanted = {each.id: each for each in scored_in(folder, RiskRule(), t.lang) if each.id in moves}
    with folder.journal() as journal:
        for scored in (wanted[name] for name in moves if name in wanted):
            arms = scored.arms(journal)
            # A neutral twin that failed stands in the control arm.
            arm = scored.faults[0].place.arm if scored.faults else MAIN
            view = heading_view(scored, arms)
            view["turns"] = turn_views(scored, {arm: arms.get(arm, ())}, arm)
            if (size := len(embeddable(view))) <= room:
                sides[scored.id], room = view, room - size
    return sides


def _paired(before: View, after: View, move: str) -> View:
    arms = [
        {"name": name, "turns": side.pop("turns")} for name, side in (("before", before), ("after", after))
    ]
    failing = after if move in ("newly_failing", "still_failing") else before
    return failing | {"status": move, "high_risk": False, "behaviours": {}, "dimensions": [], "arms": arms}


def _plots(result: Comparison, t: Words) -> Iterator[View]:
    """Rates, means and slices, each on its own scale."""
    rows = [
        _Row(name, t.title(name), change, change.verdict, _reason(result, name, t))
        for name, change in result.metrics.items()
        if _is_worth_a_row(result, name)
    ]
    rows.sort(key=lambda row: not row.change.difference)
    rows.sort(key=lambda row: (row.metric != result.primary, row.verdict not in ("worse", "better")))
    slices = [
        _Row(change.metric, t.title(change.metric, change.slice), change, verdict)
        for change, verdict in said.telling_slices(result)
        if METRICS[change.metric].kind != "mean"
    ]
    shown = slices[:_MOST_SLICES]
    plots = {
        t("compare.plot_rate"): [row for row in rows if METRICS[row.metric].kind != "mean"],
        t("compare.plot_mean"): [row for row in rows if METRICS[row.metric].kind == "mean"],
        t("compare.plot_slices", shown=len(shown), all=len(slices)): shown,
    }
    for title, plotted in plots.items():
        if ends := [abs(end or 0) for row in plotted for end in (row.change.low, row.change.high)]:
            yield {"title": title, "rows": plotted, "reach": max(ends) or 1}


def _reason(result: Comparison, name: str, t: Words) -> str:
    change = result.metrics[name]
    if change.note:
        return t("compare.withheld", why=t.reword(change.note))
    if said.is_suggestive(change):
        return t("compare.suggestive")
    is_called = name == result.primary and change.verdict in ("worse", "better")
    return t("compare.primary_is", metric=t.metric(name)) if is_called else ""


def _is_worth_a_row(result: Comparison, name: str) -> bool:
    change = result.metrics[name]
    if name == "weighted_failure_rate" and change.difference == result.metrics["failure_rate"].difference:
        return False
    if METRICS[name].rare:
        return bool(change.a or change.b)
    return bool(change.n or any(change.unread))


def _trending(result: Comparison) -> list[str]:
    drifting = [name for name, points in result.trend.items() if any(point.drift for point in points)]
    names = dict.fromkeys([result.primary, "failure_rate", "accuracy", *drifting * (len(result.runs) > 2)])
    rates = [name for name in names if name in result.trend and METRICS[name].kind == "rate"]
    return [name for name in rates if name != "weighted_failure_rate"][:_MOST_TRENDS]
