"""The heat map: each behaviour's rate by topic, policy and persona."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from simulator.metrics.dimensions import BEHAVIOURS

_MOST_ROWS = 15
_FEWEST_ROWS = 5
_SHADES = (0, 0.1, 0.25, 0.5, 0.75)


def heat_map(summary: Mapping[str, Any]) -> dict[str, Any]:
    """The worst rows and columns come first."""
    columns = [name for name in BEHAVIOURS if summary["metrics"].get(name, {}).get("n")]
    columns.sort(key=lambda name: -summary["metrics"][name]["count"])
    groups = []
    for by in ("topic", "policy", "persona"):
        rows = [(label, rates) for label, rates in summary["by"][by].items() if _any_measured(rates, columns)]
        # By the interval's lower end, so that one failure in one try does not lead.
        rows.sort(key=lambda row: -(row[1].get("failure_rate", {}).get("low") or 0))
        failing = sum(bool(rates.get("failure_rate", {}).get("count")) for _, rates in rows)
        shown = [
            {"label": label, "cells": [_cell(by, label, name, rates.get(name)) for name in columns]}
            for label, rates in rows[: min(max(failing, _FEWEST_ROWS), _MOST_ROWS)]
        ]
        if shown:
            groups.append({"by": by, "rows": shown, "more": len(rows) - len(shown)})
    return {"columns": columns, "groups": groups}


def _any_measured(rates: Mapping[str, Any], columns: list[str]) -> bool:
    return any(rates.get(name, {}).get("n") for name in columns)


def _cell(by: str, label: str, metric: str, rate: Mapping[str, Any] | None) -> dict[str, Any] | None:
    if not (rate and rate["n"]):
        return None
    query = {by: label, "behaviour": metric} | ({"show": "failed"} if rate["count"] else {})
    return {"rate": rate, "shade": bisect_left(_SHADES, rate["value"]), "link": f"#{urlencode(query)}"}
