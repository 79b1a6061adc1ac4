"""A comparison on one screen. Everything from a user or a model goes in as `Text`, never as markup."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.metrics.catalogue import METRICS
from simulator.report.conclusion import Result, cautions, change, conclusion, findings, is_suggestive
from simulator.report.text import figure, one_line, plural, printable

_STYLE = {"better": "green", "worse": "red", "unmeasured": "yellow", "not_comparable": "yellow"}
_ALWAYS_SHOWN = ("accuracy", "abstain_rate", "context_flip_rate", "correction_rate", "failure_rate")
_MOST_SLICES = 5


def comparison_screen(result: Result) -> Group:
    shared = result["shared"]
    held = " and ".join(f"{count:,}" for count in shared["of"])
    heading = Text.assemble(
        (conclusion(result), f"bold {_STYLE.get(result['verdict'], '')}"),
        f"\nShared: {plural(shared['conversations'], 'conversation')} of {held}, ",
        f"in {plural(shared['cases'], 'case')}.",
    )
    blocks: list[RenderableType] = [heading]
    if result["not_comparable"]:
        # Folding would break the command for whoever copies it.
        blocks.append(Text(printable(result["not_comparable"]), overflow="ignore", no_wrap=True))
    if any(row["n"] or any(row["unread"]) for row in result["metrics"].values()):
        blocks.append(Group(_metrics(result), *_legend(result)))
    if result["trend"] and len(result["runs"]) > 2:
        blocks.append(_trend(result))
    if result["differences"]:
        blocks.append(_differences(result))
    notes = [*map(Text, findings(result)), *(Text(note, "yellow") for note in cautions(result))]
    if notes:
        blocks.append(Text("\n").join(notes))
    return Group(*[part for block in blocks for part in (Text(), block)][1:])


def _table(first: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, padding=0)
    table.add_column(first, overflow="fold")
    return table


def _shown(result: Result) -> list[str]:
    """The primary metric, those that keep it honest, and whatever else may have moved."""
    rows = result["metrics"]
    names = dict.fromkeys([result["primary"], *METRICS])
    sliced = {found["metric"] for found in telling_slices(result)[:_MOST_SLICES]}
    return [
        name
        for name in names
        if rows[name]["verdict"] in ("better", "worse")
        or name in sliced
        or is_suggestive(rows[name])
        or (name in (result["primary"], *_ALWAYS_SHOWN) and (rows[name]["n"] or any(rows[name]["unread"])))
    ]


def _metrics(result: Result) -> Table:
    table = _table("Metric")
    for name in ("Before", "After", "Change", "95% interval", "p", "Cases"):
        table.add_column(name, justify="right", no_wrap=True)
    table.add_column("Verdict", no_wrap=True)
    slices = telling_slices(result)[:_MOST_SLICES]
    for name in _shown(result):
        table.add_row(Text(name), *_cells(name, result["metrics"][name]))
        for found in slices:
            if found["metric"] == name:
                table.add_row(Text(f"  {one_line(found['slice'], 40)}"), *_cells(name, found))
    return table


def telling_slices(result: Result) -> list[Result]:
    """One metric for each slice that changed clearly. First come losses that the overall figure hides."""
    changed = [
        found | {"verdict": verdict}
        for verdict, key in (("worse", "regressions"), ("better", "improvements"))
        for found in result[key]
        if found["slice"] and not _repeats_overall(found, result["metrics"][found["metric"]], verdict)
    ]
    changed.sort(
        key=lambda found: (
            found["verdict"] != "worse",
            result["metrics"][found["metric"]]["verdict"] == found["verdict"],
            found["metric"] != result["primary"],
            METRICS[found["metric"]].kind == "mean",
            -abs(found["difference"]),
        )
    )
    first: dict[tuple[str, str], Result] = {}
    for found in changed:
        first.setdefault((found["slice"], found["verdict"]), found)
    return list(first.values())


def _repeats_overall(found: Result, overall: Result, verdict: str) -> bool:
    """Its interval holds the overall change, so it tells nothing new."""
    return bool(overall["verdict"] == verdict and found["low"] <= overall["difference"] <= found["high"])


def _cells(name: str, row: Result) -> list[Text]:
    words = "not clear" if row["verdict"] == "no_clear_change" else row["verdict"]
    verdict = Text(words + "*" * is_suggestive(row), _STYLE.get(row["verdict"], ""))
    if row["difference"] is None:
        return [*[Text()] * 6, verdict]
    return [
        Text(figure(name, row["a"])),
        Text(figure(name, row["b"])),
        Text(change(name, row["difference"]), "bold"),
        Text(f"{change(name, row['low'])} to {change(name, row['high'])}"),
        Text("<.001" if row["p"] < 0.001 else f"{row['p']:.3f}".removeprefix("0")),
        Text(f"{row['cases']:,}"),
        verdict,
    ]


def _legend(result: Result) -> Iterator[Text]:
    shown = _shown(result)
    rest = [name for name, row in result["metrics"].items() if name not in shown and not row["note"]]
    lines = ["p and verdicts are corrected for the number of tests. Intervals are not."]
    if any(is_suggestive(result["metrics"][name]) for name in shown):
        lines.append("* Its interval excludes 0, but among this many tests that can be chance.")
    quiet = sum(result["metrics"][name]["verdict"] == "no_clear_change" for name in rest)
    more = [f"{plural(quiet, 'metric')} with no clear change"] if quiet else []
    changed = {found["slice"] for found in (*result["regressions"], *result["improvements"])} - {None}
    if slices := len(changed - {found["slice"] for found in telling_slices(result)[:_MOST_SLICES]}):
        more.append(f"{plural(slices, 'more slice')} that changed")
    if more:
        lines.append(f"--json also has {' and '.join(more)}.")
    yield from (Text(line, "dim") for line in lines)


def _trend(result: Result) -> Table:
    table = _table("Trend")
    for run in result["runs"]:
        table.add_column(Text(f" {one_line(run['name'], 30)}"), justify="right", overflow="fold")
    table.add_column(f" Drift past {result['drift_points']:g} points")
    for name, points in result["trend"].items():
        if name in (result["primary"], "accuracy", "failure_rate") or any(point["drift"] for point in points):
            cells = [Text(figure(name, point["value"]), "bold" if point["drift"] else "") for point in points]
            table.add_row(name, *cells, _drift(result, name))
    return table


def _drift(result: Result, name: str) -> Text:
    points = result["trend"][name]
    if not (direction := points[-1]["drift"]):
        return Text(" earlier only" if any(point["drift"] for point in points) else "")
    verdict = result["metrics"][name]["verdict"]
    if verdict in ("better", "worse"):
        return Text(f" {direction}, {verdict}", _STYLE[verdict])
    return Text(f" {direction}, not proven", "yellow")


def _differences(result: Result) -> Table:
    table = _table("What differed ")
    for run in result["runs"]:
        table.add_column(Text(f"{one_line(run['name'], 30)} "), overflow="fold")
    for row in result["differences"]:
        values = ("none" if value is None else one_line(value, 60) for value in row["values"])
        table.add_row(Text(f"{one_line(row['what'], 40)} "), *(Text(f"{value} ") for value in values))
    return table
