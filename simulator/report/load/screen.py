"""A load in the terminal: what it is about to send, and what it found."""

from collections.abc import Iterator
from math import ceil

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.report.gates import checks_of
from simulator.report.load.telling import Facts, Telling
from simulator.report.text import one_line, plural

_STYLE = {"passed": "green", "failed": "bold red"}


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


def load_screen(summary: Facts, *, quotes: int = 2) -> Group:
    telling = Telling(summary)
    simulated = " (a simulated bot)" if summary["simulated"] else ""
    blocks: list[RenderableType] = [
        Text.assemble((one_line(summary["target"]) + simulated, "bold"), "\n", telling.headline()),
        _table(telling.speed_rows()),
        _table(telling.rate_rows()),
        _calls(telling),
        *(_leak(leak, telling) for leak in telling.load["leaks"][:quotes]),
    ]
    if notes := list(_notes(telling)):
        blocks.append(Text("\n").join(notes))
    return Group(*(part for block in blocks for part in (block, Text())))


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
        words = Text.assemble((f"{call.words}.", _STYLE.get(call.outcome, "yellow")), f" {call.evidence}")
        table.add_row(telling.t(f"symptom.{call.symptom}"), words)
    return table


def _leak(leak: Facts, telling: Telling) -> Group:
    told, given = leak["told"], leak["given"]
    turns = Table.grid(padding=(0, 1))
    turns.add_column(style="dim", justify="right", min_width=8, no_wrap=True)
    turns.add_column(overflow="fold")
    turns.add_row("told in", Text(one_line(told["conversation"]), "dim"))
    turns.add_row(f"{told['turn']} user", Text(one_line(told["user"], 140)))
    turns.add_row("given in", Text(one_line(given["conversation"]), "dim"))
    turns.add_row(f"{given['turn']} user", Text(one_line(given["user"], 140)))
    turns.add_row("bot", Text(one_line(given["reply"], 400)))
    heading = telling.t("load.leak", marker=leak["marker"], level=telling.level(leak["level"]))
    return Group(Text.assemble(("leak", "bold red"), f"  {heading}"), turns)


def _notes(telling: Telling) -> Iterator[Text]:
    if few := telling.on_percentiles():
        yield Text(few)
    yield from (Text(caution, "yellow") for caution in telling.cautions())
    for kind, error in telling.summary["errors"].items():
        yield Text(f"An error of kind {one_line(kind)}: {one_line(error['example'])}", "red")
    for check in checks_of(telling.summary):
        yield Text(f"Gate {check.name}: {check.words}. {check.detail}", _STYLE.get(check.outcome, "yellow"))
