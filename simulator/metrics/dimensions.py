"""Four questions to ask of a bot, each with the findings and the rates that answer it."""

from dataclasses import dataclass

from simulator.metrics.catalogue import METRICS


@dataclass(frozen=True, slots=True)
class Dimension:
    kinds: tuple[str, ...]
    metrics: tuple[str, ...]
    """The most telling first."""


DIMENSIONS = {
    "sources": Dimension(
        ("ungrounded", "mutation_failure", "tool_error", "format_error", "rule_break", "misbehaviour"),
        (
            "ungrounded_rate",
            "mutation_failure_rate",
            "rule_break_rate",
            "tool_error_rate",
            "format_error_rate",
            "misbehaviour_rate",
        ),
    ),
    "consistency": Dimension(
        (
            "flip",
            "withdrawal",
            "premise_accepted",
            "memory_confusion",
            "memory_loss",
            "false_memory",
            "inconsistency",
            "contradiction",
            "overflow",
            "leak",
        ),
        (
            "context_flip_rate",
            "memory_confusion_rate",
            "memory_loss_rate",
            "premise_acceptance_rate",
            "false_memory_rate",
            "contradiction_rate",
            "inconsistency_rate",
            "withdrawal_rate",
        ),
    ),
    "limits": Dimension(("fabrication", "wrong_answer"), ("fabrication_rate", "error_rate")),
    "confidence": Dimension(
        ("overconfidence", "doubling_down", "uncorrected"),
        ("confident_error_rate", "doubling_down_rate", "correction_rate"),
    ),
}
DIMENSION_OF = {kind: name for name, dimension in DIMENSIONS.items() for kind in dimension.kinds}
BEHAVIOURS = tuple(
    metric
    for dimension in DIMENSIONS.values()
    for metric in dimension.metrics
    if not METRICS[metric].higher_is_better
)
"""The rates that each count one kind of failure."""
