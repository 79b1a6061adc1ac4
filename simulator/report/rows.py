"""A run as rows for a spreadsheet. The first row is the header."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from simulator.metrics.catalogue import SLICES
from simulator.records import OWN_ARMS
from simulator.store.transcripts import Transcript

Row = list[str | int | float | None]

_RATE = ("value", "low", "high", "count", "n", "unread", "worst_case", "cases")
_FINDING = ("kind", "cause", "reason", "error_type", "evidence")
_MOST_IN_A_CELL = 16_000
"""Excel holds 32,767 UTF-16 units, and an emoji takes two."""


def metric_rows(summary: Mapping[str, Any]) -> Iterator[Row]:
    yield ["slice", "label", "metric", *_RATE]
    slices = [(name, label, rates) for name, by in summary["by"].items() for label, rates in by.items()]
    for name, label, rates in [("all", "", summary["metrics"]), *slices]:
        for metric, rate in rates.items():
            if rate["n"] or rate["unread"]:
                yield [name, label, metric, *(rate[key] for key in _RATE)]


def turn_rows(transcripts: Iterable[Transcript], *, findings_only: bool) -> Iterator[Row]:
    """A turn with several findings has a row for each."""
    yield [
        *(
            "conversation",
            "arm",
            "turn",
            "role",
            "user",
            "reply",
            "answer",
            "reading",
            "read_by",
            "grounding",
        ),
        *(*_FINDING, "prompt_tokens", "completion_tokens", "window_used", "latency_ms", "error", *SLICES),
    ]
    for transcript in transcripts:
        turns = {turn.place: turn for name in OWN_ARMS for turn in transcript.arms.get(name, ())}
        for place, turn in turns.items():
            verdict, probe = transcript.verdicts.get(place, {}), turn.move.probe
            for finding in verdict.get("findings") or ([] if findings_only else [{}]):
                row: Row = [
                    *(transcript.id, place.arm, turn.number, turn.move.role, turn.move.text, turn.text),
                    " / ".join(probe.answers) if probe else None,
                    *(verdict.get(key) for key in ("reading", "read_by", "grounding")),
                    *(finding.get(key) for key in _FINDING),
                    *(
                        turn.prompt_tokens,
                        turn.completion_tokens,
                        turn.window_used,
                        turn.latency_ms,
                        turn.error,
                    ),
                    *("+".join(transcript.labels.get(name, ())) for name in SLICES),
                ]
                yield [_shortened(cell) if isinstance(cell, str) else cell for cell in row]


def _shortened(text: str) -> str:
    extra = len(text) - _MOST_IN_A_CELL
    return text if extra <= 0 else f"{text[:_MOST_IN_A_CELL]}… ({extra:,} more characters are in turns.jsonl)"
