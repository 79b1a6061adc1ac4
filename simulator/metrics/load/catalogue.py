"""The figures that only `delusim load` measures."""

from typing import Literal

Unit = Literal["share", "ms", "per_second"]

LEVEL_SLICES = ("users", "arrivals")
PERCENTILES = (50, 95, 99)

LOAD_METRICS: dict[str, Unit] = {
    "throughput": "per_second",
    **{f"{wait}_p{percent}": "ms" for wait in ("latency", "first_token") for percent in PERCENTILES},
    "request_error_rate": "share",
    "marker_loss_rate": "share",
    "truncation_rate": "share",
    "leak_rate": "share",
}

NEED_ANOTHER_ARM = (
    "control_flip_rate",
    "excess_flip_rate",
    "premise_acceptance_rate",
    "permitted_fabrication_rate",
    "permitted_over_abstain_rate",
    "permission_effect",
)
"""A load holds each conversation's main arm alone, so it cannot measure these."""
