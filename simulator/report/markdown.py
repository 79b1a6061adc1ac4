"""`summary.md`: a run in a few lines, for a pull request."""

from collections.abc import Iterator, Mapping
from typing import Any

from simulator.report.gates import checks_of
from simulator.report.text import figure, interval, one_line, shown_metrics

_QUOTED = 3


def markdown_summary(summary: Mapping[str, Any]) -> str:
    return "\n".join(_lines(summary)) + "\n"


def _lines(summary: Mapping[str, Any]) -> Iterator[str]:
    held, checks = summary["conversations"], list(checks_of(summary))
    yield f"### delusim: {_code(summary['target'])}\n"
    state = "" if summary["complete"] else " **The run is incomplete.**"
    yield f"{held['finished']:,} of {held['planned']:,} conversations.{state}\n"
    if checks:
        yield "| Gate | Result | Found |\n|---|---|---|"
        for check in checks:
            cells = _code(check.name), f"**{check.words}**", _code(check.detail, 600)
            yield "| " + " | ".join(cell.replace("|", "¦") for cell in cells) + " |"
        yield ""
    yield "| Metric | Value | 95% interval | n | Unread |\n|---|--:|--:|--:|--:|"
    for name, rate in shown_metrics(summary["metrics"]):
        cells = name, figure(name, rate["value"]), interval(name, rate)
        yield f"| {' | '.join(cells)} | {rate['n']:,} | {rate['unread']:,} |"
    for worst in summary["worst"][:_QUOTED]:
        finding, turn = worst["finding"], worst["turns"][-1]
        yield f"\n**{finding['kind']}** ({finding['cause']}) in {_code(worst['conversation'])}"
        yield f"- User: {_code(turn['user'])}\n- Bot: {_code(turn['reply'])}"


def _code(text: str, most: int = 160) -> str:
    """In a code span, text cannot become a link, an image, markup or a mention."""
    return "` " + one_line(text, most).replace("`", "'") + " `"
