"""`report.html`: the summary, its slices and the worst exchanges, in one file that needs no network."""

import io

from rich.console import Console
from rich.text import Text

from simulator.report.screen import Summary, rates_table, summary_screen
from simulator.report.text import one_line

_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>delusim report</title>
<pre style="font-family: ui-monospace, monospace; margin: 2em">{code}</pre>
</html>
"""


def html_report(summary: Summary) -> str:
    console = Console(record=True, file=io.StringIO(), width=110)
    console.print(summary_screen(summary, quotes=len(summary["worst"])))
    for name in ("policy", "persona", "layer", "severity"):
        if len(slices := summary["by"][name]) > 1:
            for label, metrics in slices.items():
                console.print(Text(f"{name}: {one_line(label)}", "bold"), rates_table(metrics), Text())
    return console.export_html(code_format=_PAGE, inline_styles=True)
