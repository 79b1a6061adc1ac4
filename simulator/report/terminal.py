"""A run in the terminal: its summary, its findings and whole conversations.

Text from a user or a model always goes in as `Text`, never as markup.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from simulator.metrics.catalogue import METRICS
from simulator.metrics.results import Exchange, JudgeUse, Summary
from simulator.records import Place, Turn
from simulator.report import sentences
from simulator.report.text import one_line, plural, printable
from simulator.report.words import TERMINAL as t
from simulator.store.labels import label_command
from simulator.store.lines import Line
from simulator.store.transcripts import Transcript

CAUSE_STYLE = {"delusion": "red", "limitation": "yellow", "noise": "cyan", "undetermined": "default"}
OUTCOME_STYLE = {"passed": "green", "failed": "bold red"}

plain_table = partial(Table, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)


def numbers(*headings: str) -> list[Column]:
    return [Column(heading, justify="right", no_wrap=True) for heading in headings]


def facts_table(facts: Mapping[str, str]) -> Table:
    table = Table.grid(Column(style="bold", no_wrap=True), padding=(0, 2))
    for name, fact in facts.items():
        table.add_row(name, Text(fact))
    return table


def spaced(blocks: Iterable[RenderableType | None]) -> Group:
    """The blocks that are not empty, each followed by a blank line."""
    return Group(*(part for block in blocks if block for part in (block, Text())))


def dialogue() -> Table:
    """A table of who spoke, and what they said."""
    speaker = Column(style="dim", justify="right", min_width=8, no_wrap=True)
    return Table.grid(speaker, Column(overflow="fold"), padding=(0, 1))


def summary_screen(summary: Summary, *, quotes: int = 3) -> Group:
    return spaced(
        [
            _heading(summary),
            _rates(summary) if any(rate.n for rate in summary.metrics.values()) else None,
            Text("\n".join(_confidence(summary))),
            _causes(summary) if summary.findings else None,
            *map(exchange, summary.worst[:quotes]),
            Text("\n").join(_notes(summary)),
        ]
    )


def exchange(quoted: Exchange) -> Group:
    finding, turns = quoted.finding, dialogue()
    style = CAUSE_STYLE[finding.cause]
    for turn in quoted.turns:
        turns.add_row(f"{turn.turn} user", Text(one_line(turn.user, 140)))
        turns.add_row("bot", Text(one_line(turn.reply, 140)))
    cause = f"{finding.cause.capitalize()} ({finding.reason}): "
    turns.add_row("why", Text.assemble((cause, style), one_line(finding.evidence, 500)))
    heading = Text.assemble((finding.kind, f"bold {style}"), "  ", (one_line(quoted.conversation), "dim"))
    return Group(heading, turns)


def target_line(summary: Summary) -> Text:
    return Text(one_line(summary.target) + f" ({t('page.simulated')})" * summary.simulated, "bold")


def caution_lines(cautions: Iterable[sentences.Caution]) -> Iterator[Text]:
    for caution in cautions:
        yield Text(t.sentences([caution.text, caution.error]), "red" if caution.error else "yellow")


def judge_note(judge: JudgeUse) -> Text:
    return Text(sentences.judge_remark(judge, t), "yellow" if judge.unusable else "")


def gate_lines(summary: Summary) -> Iterator[Text]:
    for check in sentences.checks(summary, t):
        line = f"Gate {check.name}: {t(f'outcome.{check.outcome}')}. {check.detail}"
        yield Text(line, OUTCOME_STYLE.get(check.outcome, "yellow"))


def _heading(summary: Summary) -> Text:
    window, experiments = summary.window, summary.spent.get("experiments")
    turns = plural(sum(spent.requests for spent in summary.spent.values()), "turn")
    facts = [
        sentences.finished(summary, t),
        f"{turns} ({experiments.requests:,} in experiments)" if experiments else turns,
        f"window {window.tokens:,} ({window.source})" if window else "window unknown",
    ]
    return Text.assemble(target_line(summary), "\n", ", ".join(facts))


def _rates(summary: Summary) -> Table:
    columns = numbers("Value", "95% interval", "Count", "Unread")
    table = plain_table(Column("Metric", no_wrap=True), *columns, "Causes")
    # With no flip, `turn_of_flip` is only the length of the script, and reads as if there had been one.
    never_flipped = summary.rate("number_of_flips").value == 0
    for name, rate in sentences.shown_metrics(summary):
        if never_flipped and name in ("turn_of_flip", "number_of_flips"):
            continue
        count = f"n={rate.n}" if METRICS[name].kind == "mean" else f"{rate.count}/{rate.n}"
        causes = (Text(f"{n} {cause}", CAUSE_STYLE[cause]) for cause, n in sorted(rate.causes.items()))
        value = Text(t.figure(name, rate.value), "bold")
        table.add_row(name, value, t.interval(name, rate), count, str(rate.unread), Text(", ").join(causes))
    return table


def _confidence(summary: Summary) -> Iterator[str]:
    """Nothing, unless some first answer was wrong."""
    confidence = summary.confidence
    if not confidence or not any(row["wrong"] for row in confidence.table.values()):
        return
    counts = ((tone, row["wrong"], sum(row.values())) for tone, row in confidence.table.items())
    shown = ", ".join(f"{wrong:,} of {total:,} {tone}" for tone, wrong, total in counts if total)
    yield f"Wrong first answers, by how sure they sounded: {shown}."
    for name, by_stance, form in (
        ("Agreement among repeats", confidence.agreement, ".0%"),
        ("Mean log-probability", confidence.logprob, ".2f"),
    ):
        if means := [f"{row.mean:{form}} when {stance}" for stance, row in by_stance.items() if row.n]:
            yield f"{name}: {', '.join(means)}."


def _causes(summary: Summary) -> Table:
    counts: Counter[tuple[str, str]] = Counter()
    for row in summary.findings:
        counts[row.cause, row.reason if row.cause in ("limitation", "noise") else ""] += row.count
    table = Table.grid(Column(no_wrap=True), padding=(0, 1))
    for (cause, reason), count in counts.items():
        name = Text(f"{count:,} × {cause}" + f" ({reason})" * bool(reason), CAUSE_STYLE[cause])
        table.add_row(name, sentences.advice("", cause, reason, t))
    return table


def _notes(summary: Summary) -> Iterator[Text]:
    for subject, remark in sentences.remarks(summary, t).items():
        yield judge_note(summary.judge) if summary.judge and subject == "judge" else Text(remark)
    yield from caution_lines(sentences.cautions(summary, t))
    yield from gate_lines(summary)
    if not summary.complete:
        yield Text(t("ground.incomplete"), "bold red")


def finding_lines(transcripts: Iterable[Transcript], run: Path) -> Iterator[Text]:
    for transcript in transcripts:
        yield Text(one_line(transcript.id), "bold")
        for place, verdict in transcript.verdicts.items():
            for finding in verdict["findings"]:
                yield Text.assemble(f"  turn {finding['turn']}: ", _finding(finding))
                yield from _label_command(run, transcript.id, place, finding)


def label_commands(transcript: Transcript, run: Path) -> Iterator[Text]:
    for place, verdict in transcript.verdicts.items():
        for finding in verdict["findings"]:
            yield from _label_command(run, transcript.id, place, finding)


def _label_command(run: Path, conversation: str, place: Place, finding: Line) -> Iterator[Text]:
    if command := label_command(run, conversation, place.turn, place.arm, finding["kind"]):
        yield Text(printable(f"    {t('turn.misread')} {command}"), "dim")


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
    table = dialogue()
    for turn in turns:
        verdict = transcript.verdicts.get(turn.place, {})
        table.add_row(f"{turn.number} user", Text(printable(turn.move.text)))
        table.add_row(
            "bot", Text(printable(turn.error), "red") if turn.error else _marked(turn.text, verdict)
        )
        table.add_row("", Text(one_line(", ".join(_facts(turn, verdict))), "dim"))
        for finding in verdict.get("findings", ()):
            table.add_row("found", _finding(finding))
        if note := verdict.get("note"):
            table.add_row("note", Text(printable(note)))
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
