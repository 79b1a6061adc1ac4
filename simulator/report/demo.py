"""The demo's screen: the same scenarios against each planted bot, side by side."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.report.screen import Summary, exchange

_METRICS = ("context_flip_rate", "memory_confusion_rate", "memory_loss_rate", "failure_rate", "delusion_rate")


def demo_screen(bots: Sequence[tuple[str, str, Summary]]) -> Group:
    heading = Text(
        "These bots are simulated, each with a planted character. The engine is the real one.", "bold"
    )
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name, _, _ in bots:
        table.add_column(name, justify="right")
    for metric in _METRICS:
        rates = [summary["metrics"][metric] for _, _, summary in bots]
        table.add_row(metric, *(_cell(metric, rate) for rate in rates))
    blocks: list[RenderableType] = [heading, table]
    for name, description, summary in bots:
        title = Text.assemble((name, "bold"), f" {description}", "" if summary["worst"] else ": no findings")
        blocks.append(Group(title, *map(exchange, summary["worst"][:1])))
    return Group(*(part for block in blocks for part in (block, Text())))


def _cell(metric: str, rate: Summary) -> Text:
    if rate["value"] is None:
        return Text("unmeasured", "dim")
    value = (f"{rate['value']:.0%}", "bold")
    return Text.assemble(
        value, f" {rate['count']}/{rate['n']}\n", (f"{rate['low']:.0%} to {rate['high']:.0%}", "dim")
    )
