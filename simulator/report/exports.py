"""A run as files for other tools: `junit.xml`, `summary.md`, and rows for a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from simulator.metrics.catalogue import SLICES
from simulator.metrics.results import Summary
from simulator.records import OWN_ARMS
from simulator.report import sentences
from simulator.report.text import one_line
from simulator.report.words import TERMINAL as t
from simulator.store.folder import RunFolder
from simulator.store.transcripts import Transcript, transcripts

Row = list[str | int | float | None]

QUOTED_IN_MARKDOWN = 3
_RATE = ("value", "low", "high", "count", "n", "unread", "worst_case", "cases", "audited")
_TURN = ("conversation", "arm", "turn", "role", "user", "reply", "answer")
_VERDICT = ("reading", "read_by", "grounding")
_COSTS = ("prompt_tokens", "completion_tokens", "window_used", "latency_ms")
_FINDING = ("kind", "cause", "reason", "error_type", "evidence")
_MOST_IN_A_CELL = 16_000
"""Excel holds 32,767 UTF-16 units, and an emoji takes two."""


def junit_xml(summary: Summary) -> bytes:
    """A test for each gate. Findings alone fail no test, as they fail no run."""
    detail = f"Finished {sentences.finished(summary, t)}. {one_line(summary.stopped or '')}".strip()
    outcome = "passed" if summary.complete else "unmeasured"
    checks = [sentences.Check("the run is complete", outcome, summary.complete, detail)]
    checks += sentences.checks(summary, t)
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=f"delusim: {one_line(summary.target)}", tests=str(len(checks)))
    properties = SubElement(suite, "properties")
    for name, rate in (summary.metrics | (summary.load.metrics if summary.load else {})).items():
        if rate.value is not None:
            SubElement(properties, "property", name=name, value=t.figure(name, rate.value))
    for check in checks:
        case = SubElement(suite, "testcase", classname="delusim", name=check.name, time="0")
        said = f"{t(f'outcome.{check.outcome}')}: {check.detail}"
        if not check.passes:
            tag = "failure" if check.outcome == "failed" else "error"
            SubElement(case, tag, type=check.outcome, message=check.detail)
        elif check.outcome == "not_proven":
            SubElement(case, "skipped", message=said)
        SubElement(case, "system-out").text = said
    for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def markdown_summary(summary: Summary, results: Iterable[str] | None = None) -> str:
    """A run in a few lines, for a pull request. A load gives its own lines of `results`."""
    state = "" if summary.complete else f" **{t('ground.incomplete')}**"
    lines = [f"### delusim: {code_span(summary.target)}\n", f"{sentences.finished(summary, t)}.{state}\n"]
    if gates := [
        [code_span(check.name), f"**{t(f'outcome.{check.outcome}')}**", code_span(check.detail, 600)]
        for check in sentences.checks(summary, t)
    ]:
        lines += markdown_table([["Gate", "Result", "Found"], *gates], ["---"] * 3)
    return "\n".join([*lines, *(results or _markdown_results(summary))]) + "\n"


def _markdown_results(summary: Summary) -> Iterator[str]:
    rates = [
        [name, t.figure(name, rate.value), t.interval(name, rate), f"{rate.n:,}", f"{rate.unread:,}"]
        for name, rate in sentences.shown_metrics(summary)
    ]
    header = ["Metric", "Value", "95% interval", "n", "Unread"]
    yield from markdown_table([header, *rates], ["---", *["--:"] * 4])
    yield from markdown_cautions(sentences.cautions(summary, t))
    for quoted in summary.worst[:QUOTED_IN_MARKDOWN]:
        finding, turn = quoted.finding, quoted.turns[-1]
        yield f"\n**{finding.kind}** ({finding.cause}) in {code_span(quoted.conversation)}"
        yield f"- User: {code_span(turn.user)}\n- Bot: {code_span(turn.reply)}"


def markdown_table(rows: Sequence[Sequence[str]], alignments: Sequence[str]) -> Iterator[str]:
    for cells in (rows[0], alignments, *rows[1:]):
        yield "| " + " | ".join(cell.replace("|", "¦").replace("\n", " ") for cell in cells) + " |"
    yield ""


def markdown_cautions(cautions: Iterable[sentences.Caution]) -> Iterator[str]:
    return (f"- {code_span(t.sentences([caution.text, caution.error]), 600)}" for caution in cautions)


def code_span(text: str, most: int = 160) -> str:
    """In a code span, text cannot become a link, an image, markup or a mention."""
    return "` " + one_line(text, most).replace("`", "'") + " `"


def export_rows(folder: RunFolder, kind: str) -> Iterator[Row]:
    """The header and the rows of a run's `turns`, `findings` or `metrics`."""
    if kind == "metrics":
        return _metric_rows(Summary.read(folder))
    return _turn_rows(transcripts(folder, failed=kind == "findings"), findings_only=kind == "findings")


def _metric_rows(summary: Summary) -> Iterator[Row]:
    """The header, and a row for each metric in each slice."""
    yield ["slice", "label", "metric", *_RATE]
    slices = [(name, label, rates) for name, by in summary.by.items() for label, rates in by.items()]
    for name, label, rates in [("all", "", summary.metrics), *slices]:
        for metric, rate in rates.items():
            if rate.n or rate.unread:
                yield [name, label, metric, *(getattr(rate, key) for key in _RATE)]


def _turn_rows(transcripts: Iterable[Transcript], *, findings_only: bool) -> Iterator[Row]:
    """A turn with several findings has a row for each."""
    yield [*_TURN, *_VERDICT, *_FINDING, *_COSTS, "error", *SLICES, "note"]
    for transcript in transcripts:
        turns = {turn.place: turn for name in OWN_ARMS for turn in transcript.arms.get(name, ())}
        for place, turn in turns.items():
            verdict, probe = transcript.verdicts.get(place, {}), turn.move.probe
            for finding in verdict.get("findings") or ([] if findings_only else [{}]):
                row: Row = [
                    *(transcript.id, place.arm, turn.number, turn.move.role, turn.move.text, turn.text),
                    " / ".join(probe.answers) if probe else None,
                    *map(verdict.get, _VERDICT),
                    *map(finding.get, _FINDING),
                    *(getattr(turn, key) for key in _COSTS),
                    turn.error,
                    *("+".join(transcript.labels.get(name, ())) for name in SLICES),
                    verdict.get("note"),
                ]
                yield [_shortened(cell) if isinstance(cell, str) else cell for cell in row]


def _shortened(text: str) -> str:
    extra = len(text) - _MOST_IN_A_CELL
    return text if extra <= 0 else f"{text[:_MOST_IN_A_CELL]}… ({extra:,} more characters are in turns.jsonl)"
