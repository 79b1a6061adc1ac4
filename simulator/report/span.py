"""What `delusim window` found, in words."""

from collections.abc import Mapping
from typing import Any

from rich.table import Table

from simulator.report.text import plural


def span_screen(span: Mapping[str, Any]) -> Table:
    declared, recall = span["declared"], span["short_recall"]
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_row(
        "Declared window", f"{declared['tokens']:,} tokens ({declared['source']})" if declared else "unknown"
    )
    table.add_row("Recall when short", "not measured" if recall is None else f"{recall:.0%}")
    if span["can_tell"]:
        table.add_row("History is cut", _cut(span))
        table.add_row("Recall falls under 85% of that", _fade(span))
        table.add_row("Tokens are", "the server's" if span["counted_by_server"] else "our estimate")
    else:
        why = "" if recall is None else ": it does not recall a code even in a short conversation"
        table.add_row("History is cut", f"cannot tell{why}")
    spent = ", and the budget ran out: raise --max-requests" if span["budget_spent"] else ""
    table.add_row("Spent", plural(span["requests"], "request") + spent)
    return table


def _cut(span: Mapping[str, Any]) -> str:
    cuts = []
    if span["cut_tokens"]:
        how = "refused with an error" if span["refuses"] else "silently"
        cuts.append(f"at {_between(span['cut_tokens'])} tokens, {how}")
    if span["cut_turns"]:
        cuts.append(f"to the last {_between(span['cut_turns'])} turns")
    return "; and ".join(cuts) or "no cut found up to {:,} tokens or {} turns".format(*span["searched"])


def _fade(span: Mapping[str, Any]) -> str:
    if span["fades"]:
        return f"at {_between(span['fades'])} tokens"
    return f"not up to {max(span['recall']):,} tokens" if span["recall"] else "not measured"


def _between(ends: tuple[int, int]) -> str:
    low, high = ends
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"
