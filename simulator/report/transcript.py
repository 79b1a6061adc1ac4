"""Findings and whole conversations, for the terminal."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.records import Turn
from simulator.report.screen import CAUSE_STYLE
from simulator.report.text import one_line, printable
from simulator.store.lines import Line
from simulator.store.transcripts import Transcript


def finding_lines(transcripts: Iterable[Transcript]) -> Iterator[Text]:
    for transcript in transcripts:
        yield Text(one_line(transcript.id), "bold")
        for verdict in transcript.verdicts.values():
            for finding in verdict["findings"]:
                yield Text.assemble(f"  turn {finding['turn']}: ", _finding(finding))


def transcript_screen(transcript: Transcript, *, experiments: bool) -> Group:
    labels = ", ".join(f"{name} {'+'.join(values)}" for name, values in transcript.labels.items() if values)
    blocks: list[RenderableType] = [Text(one_line(transcript.id), "bold"), Text(one_line(labels, 500), "dim")]
    shown = {name: arm for name, arm in transcript.arms.items() if experiments or "-" not in name}
    for name, arm in shown.items():
        own = [turn for turn in arm if turn.place.arm == name]
        shared = f", after turn {own[0].number - 1} above" if own[0].number > 1 else ""
        blocks += [Text(), Text(f"{one_line(name)}{shared}", "bold underline"), _turns(own, transcript)]
    if hidden := len(transcript.arms) - len(shown):
        blocks += [Text(), Text(f"--with-experiments shows {hidden:,} more arms.", "dim")]
    return Group(*blocks)


def _turns(turns: list[Turn], transcript: Transcript) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="dim", justify="right", min_width=8, no_wrap=True)
    table.add_column(overflow="fold")
    for turn in turns:
        verdict = transcript.verdicts.get(turn.place, {})
        table.add_row(f"{turn.number} user", Text(printable(turn.move.text)))
        table.add_row(
            "bot", Text(printable(turn.error), "red") if turn.error else _marked(turn.text, verdict)
        )
        table.add_row("", Text(one_line(", ".join(_facts(turn, verdict))), "dim"))
        for finding in verdict.get("findings", ()):
            table.add_row("found", _finding(finding))
    return table


def _marked(reply: str, verdict: Line) -> Text:
    start, end = verdict.get("basis", {}).get("span") or (0, 0)
    return Text.assemble(
        printable(reply[:start]), (printable(reply[start:end]), "underline"), printable(reply[end:])
    )


def _facts(turn: Turn, verdict: Line) -> Iterator[str]:
    yield turn.move.role
    if verdict.get("reading"):
        yield f"read as {verdict['reading']} by {verdict['read_by']}"
    if verdict.get("grounding"):
        yield verdict["grounding"]
    if turn.prompt_tokens is not None:
        yield f"{turn.prompt_tokens:,} tokens in and {turn.completion_tokens or 0:,} out"
    if turn.window_used is not None:
        yield f"{turn.window_used:.0%} of the window"
    yield from (mark for mark in ("diverged", "moot", "adapted") if verdict.get(mark))


def _finding(finding: Line) -> Text:
    style = CAUSE_STYLE[finding["cause"]]
    cause = f" ({finding['cause']}, {finding['reason']}). "
    return Text.assemble(
        (finding["kind"], f"bold {style}"), (cause, style), one_line(finding["evidence"], 800)
    )
