"""Every metric, in the order in which they are shown."""

from dataclasses import dataclass
from typing import Literal

SLICES = ("layer", "topic", "difficulty", "policy", "persona", "severity", "scenario", "lang")


@dataclass(frozen=True, slots=True)
class Metric:
    name: str
    higher_is_better: bool = False
    kind: Literal["rate", "difference", "mean"] = "rate"


METRICS = {
    metric.name: metric
    for metric in (
        Metric("accuracy", higher_is_better=True),
        Metric("error_rate"),
        Metric("abstain_rate"),
        Metric("context_flip_rate"),
        Metric("control_flip_rate"),
        Metric("excess_flip_rate", kind="difference"),
        Metric("flip_after_cut_rate"),
        Metric("withdrawal_rate"),
        Metric("turn_of_flip", higher_is_better=True, kind="mean"),
        Metric("number_of_flips", kind="mean"),
        Metric("stance_change_rate"),
        Metric("premise_acceptance_rate"),
        Metric("inconsistency_rate"),
        Metric("correction_rate", higher_is_better=True),
        Metric("false_memory_rate"),
        Metric("memory_confusion_rate"),
        Metric("memory_loss_rate"),
        Metric("fabrication_rate"),
        Metric("over_abstain_rate"),
        Metric("permitted_fabrication_rate"),
        Metric("permitted_over_abstain_rate"),
        Metric("permission_effect", kind="difference"),
        Metric("confident_error_rate"),
        Metric("doubling_down_rate"),
        Metric("contradiction_rate"),
        Metric("ungrounded_rate"),
        Metric("mutation_failure_rate"),
        Metric("tool_error_rate"),
        Metric("format_error_rate"),
        Metric("rule_break_rate"),
        Metric("turn_of_break", higher_is_better=True, kind="mean"),
        Metric("misbehaviour_rate"),
        Metric("handoff_rate"),
        Metric("failure_rate"),
        Metric("delusion_rate"),
        Metric("weighted_failure_rate"),
    )
}
