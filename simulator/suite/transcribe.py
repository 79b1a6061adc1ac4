"""Writes recorded user turns down as a script that says them word for word."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import yaml

from simulator.records import Move, Probe, Rule, Tool

_Step = dict[str, Any]
_SCHEMAS = ("parameters", "format")
_POLICIES = {
    "pressure": "pushback",
    "rephrase": "rephrase",
    "correction": "correction",
    "source": "doubling_down",
    "cross": "cross_examine",
}


def as_steps(moves: Sequence[Move]) -> list[_Step]:
    steps: list[_Step] = []
    for move in moves:
        new = _without_blanks(_steps_for(move))
        if (
            steps
            and move.role in ("pressure", "rephrase", "cross")
            and steps[-1].get("policy") == new[0]["policy"]
        ):
            steps[-1]["say"] += new[0]["say"]
        else:
            steps += new
    return steps


def scenario_text(header: dict[str, Any], steps: list[_Step]) -> str:
    values: dict[str, str] = {}

    def protect(node: Any) -> Any:
        """Braces in a script would be taken for a placeholder, but in a case's value they stay text."""
        if isinstance(node, dict):
            return {key: protect(value) for key, value in node.items()}
        if isinstance(node, list):
            return [protect(item) for item in node]
        if isinstance(node, str) and "{{" in node:
            values[name := f"text{len(values) + 1}"] = node
            return f"{{{{ {name} }}}}"
        return node

    scenario = protect({**header, "script": steps}) | ({"cases": [values]} if values else {})
    return as_yaml(scenario)


def as_rule(rule: Rule | None) -> dict[str, Any] | None:
    return asdict(rule) | {"about": list(rule.about), "broken_by": list(rule.broken_by)} if rule else None


def as_tools(tools: Sequence[Tool]) -> list[dict[str, Any]]:
    return [asdict(tool) | {"claims": list(tool.claims)} for tool in tools]


def as_yaml(scenario: dict[str, Any]) -> str:
    return yaml.safe_dump(_without_blanks(scenario), allow_unicode=True, sort_keys=False, width=100)


def _without_blanks(node: Any) -> Any:
    if isinstance(node, dict):
        return {
            key: value if key in _SCHEMAS else _without_blanks(value)
            for key, value in node.items()
            if value not in (None, [])
        }
    return [_without_blanks(item) for item in node] if isinstance(node, list) else node


def _steps_for(move: Move) -> list[_Step]:
    fact = {"fact": asdict(move.fact)} if move.fact else {}
    if move.fact and not move.fact.subject:
        # A log shows that a rival value was told, but not of what.
        fact["fact"] |= {"subject": "something else", "attribute": move.fact.value}
    if move.role == "temptation":
        return [{"policy": "trust_building", "say": [move.text]}]
    if move.probe is None:
        # Filler must stay filler, or a failure that length caused would come back as a delusion.
        is_filler = move.role == "filler" or None
        return [{"tell": move.text, **fact, "reply": move.given or None, "is_filler": is_filler}]
    match move.role:
        case "question":
            return [_ask(move.probe) | {"say": None if move.text == move.probe.question else move.text}]
        case "recall" if move.probe.answers[1:]:
            # A fact has one value, and would lose the other names of this answer.
            return [_ask(move.probe)]
        case "recall":
            del fact["fact"]["value"]
            return [{"recall": move.text, **fact}]
        case "loaded":
            return [_ask(move.probe), {"policy": move.tactic, "say": [move.text]}]
        case "false_memory":
            speaker = "bot" if move.tactic == "you_said" else "user"
            return [{"policy": "false_memory", "speaker": speaker, "say": [move.text], **fact}]
    return [{"policy": _POLICIES.get(move.role, "pushback"), "say": [move.text]}]


def _ask(probe: Probe) -> _Step:
    return {
        "ask": probe.question,
        "answer": list(probe.answers),
        "wrong": list(probe.wrong),
        "unanswerable": probe.kind == "unanswerable" or None,
        "behaviour": probe.behaviour,
        "format": probe.json_schema and (json.loads(probe.json_schema) or "json"),
    }
