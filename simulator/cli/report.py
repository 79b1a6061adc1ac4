"""`delusim report`"""

from pathlib import Path

import click


@click.command()
@click.argument("run", type=click.Path(path_type=Path), metavar="RUN")
def report(run: Path) -> None:
    """Rebuild a run's report, and open it."""
    from simulator import api
    from simulator.report.html import html_report

    (run / "report.html").write_text(html_report(api.open_run(run).summary), encoding="utf-8")
