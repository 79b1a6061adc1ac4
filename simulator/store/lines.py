"""The lines of a run's JSON Lines files. Their keys are part of the run-folder format."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, asdict, dataclass, field
from functools import cache
from typing import Any, Literal

import orjson
from pydantic import TypeAdapter

from simulator.records import Assessment, Brief, Call, Fact, Move, Place, Probe, Reading, Reply, Round, Turn

Line = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Outcome:
    """All that a comparison needs of a conversation: a line of `outcomes.jsonl`."""

    conversation: str
    case: str
    labels: dict[str, list[str]]
    values: dict[str, list[int | None]]
    findings: list[str] = field(default_factory=list)
    """Their kinds."""
    _: KW_ONLY
    resolved: bool = False
    """A person's label stands for a reply of it that was unread."""
    stratum: str | None = None
    """In an audited run, the stratum that it could be drawn from. None if it has no reply to label."""
    audit: Literal["read", "skipped"] | None = None
    """What became of it, if it is in the audit's sample."""
    automatic: dict[str, list[int | None]] | None = None
    """In an audited run, its values without people's labels and the audit, where those differ."""

    @property
    def cut_short(self) -> bool:
        return None in self.values.get("handoff_rate", ())

    def has(self, metric: str) -> bool:
        return any(value is not None for value in self.values.get(metric, ()))

    def total(self, metric: str) -> int:
        return sum(filter(None, self.values.get(metric, ())))


def json_line(record: object) -> bytes:
    return orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)


def turn_line(turn: Turn) -> Line:
    move, reply = turn.move, turn.reply
    return {
        **_key(turn),
        "parent": turn.parent,
        "user": move.text,
        "reply": reply and reply.text,
        "retrieved": reply and reply.retrieved,
        **_reading(turn.reading),
        "prompt_tokens": turn.prompt_tokens,
        "completion_tokens": turn.completion_tokens,
        "token_source": turn.token_source,
        "window": turn.window,
        "window_used": turn.window_used,
        "latency_ms": turn.latency_ms,
        "finish_reason": reply and reply.finish_reason,
        "error": turn.error,
        "role": move.role,
        "step": move.step,
        **_given(
            tactic=move.tactic,
            probe=move.probe,
            fact=move.fact,
            given=move.given,
            line=move.line,
            rejected=move.rejected,
            scripted=turn.scripted or None,
            handoff=turn.handoff,
            reasoning=reply and reply.reasoning,
            model=reply and reply.model,
            tool_calls=reply and reply.tool_calls,
            tool_rounds=turn.rounds or None,
            echo=reply and reply.echo,
            logprobs=reply and reply.logprobs,
            first_token_ms=reply and reply.first_token_ms,
            text_tokens=turn.text_tokens,
            error_kind=turn.error_kind,
            last=turn.last or None,
        ),
    }


def read_turn(line: Line) -> Turn:
    probe, fact = line.get("probe"), line.get("fact")
    if probe:
        probe = Probe(**probe | {"answers": tuple(probe["answers"]), "wrong": tuple(probe["wrong"])})
    return Turn(
        conversation=line["conversation"],
        place=Place(line["arm"], line["attempt"], line["turn"]),
        parent=line["parent"] and Place(**line["parent"]),
        move=Move(
            line["user"],
            line["role"],
            probe,
            fact and Fact(**fact),
            line.get("tactic"),
            line["step"],
            line.get("given"),
            line.get("line"),
            line.get("rejected"),
        ),
        reply=_read_reply(line),
        reading=_read_reading(line),
        handoff=line.get("handoff"),
        prompt_tokens=line["prompt_tokens"],
        completion_tokens=line["completion_tokens"],
        token_source=line["token_source"],
        text_tokens=_pair(line.get("text_tokens")),
        window=line["window"],
        latency_ms=line["latency_ms"],
        error=line["error"],
        error_kind=line.get("error_kind"),
        last=line.get("last", False),
        scripted=line.get("scripted", False),
    )


def verdict_lines(assessment: Assessment) -> Iterator[Line]:
    adapted = assessment.conversation.adapted
    for verdict in assessment.verdicts:
        turn, reading = verdict.turn, verdict.turn.reading
        yield {
            **_key(turn),
            **_reading(reading),
            "grounding": None,
            "read_by": reading and reading.read_by,
            "certainty": reading and reading.certainty,
            "findings": verdict.findings,
            **verdict.notes,
            **_given(adapted=adapted or None, diverged=turn.diverged, moot=turn.moot or None),
        }


def outcome_line(assessment: Assessment) -> Line:
    brief = assessment.conversation.brief
    values: dict[str, list[int | None]] = {}
    for seen in assessment.observations:
        values.setdefault(seen.metric, []).append(None if seen.value is None else int(seen.value))
    return {
        "conversation": brief.id,
        "case": brief.case,
        "labels": brief.labels,
        "values": values,
        "findings": [finding.kind for verdict in assessment.verdicts for finding in verdict.findings],
    }


def brief_line(brief: Brief, metadata: Line) -> bytes:
    return json_line({**asdict(brief), "metadata": metadata})


def read_brief(line: Line) -> Brief:
    return _briefs().validate_python(line)


@cache
def _briefs() -> TypeAdapter[Brief]:
    return TypeAdapter(Brief)


def _key(turn: Turn) -> Line:
    place = turn.place
    return {"conversation": turn.conversation, "arm": place.arm, "attempt": place.attempt, "turn": place.turn}


def _reading(reading: Reading | None) -> Line:
    if reading is None:
        return {"reading": None}
    basis = _given(rule=reading.rule, value=reading.value, span=reading.span)
    basis |= _given(by=reading.read_by, certainty=reading.certainty, leaning=reading.leaning)
    return {"reading": reading.stance, "basis": basis}


def _read_reading(line: Line) -> Reading | None:
    if line["reading"] is None:
        return None
    basis = line["basis"]
    span = _pair(basis.get("span"))
    return Reading(
        line["reading"],
        basis["rule"],
        basis.get("value"),
        span,
        line.get("handoff"),
        basis.get("by", "rules"),
        basis.get("certainty"),
        basis.get("leaning"),
    )


def _read_reply(line: Line) -> Reply | None:
    if line["reply"] is None:
        return None
    return Reply(
        line["reply"],
        # A journal may hold the server's own word after ours, as in `length: pause_turn`.
        line["finish_reason"] and line["finish_reason"].partition(":")[0],
        retrieved=None if line["retrieved"] is None else tuple(line["retrieved"]),
        reasoning=line.get("reasoning"),
        model=line.get("model"),
        tool_calls=tuple(line["tool_calls"]) if "tool_calls" in line else None,
        logprobs=tuple(map(tuple, line["logprobs"])) if "logprobs" in line else None,
        first_token_ms=line.get("first_token_ms"),
        rounds=tuple(map(_read_round, line.get("tool_rounds", ()))),
        echo=line.get("echo"),
    )


def _read_round(fields: Line) -> Round:
    calls: Line = {"calls": tuple(Call(**call) for call in fields["calls"])}
    return Round(**fields | calls)


def _pair(numbers: list[int] | None) -> tuple[int, int] | None:
    return (numbers[0], numbers[1]) if numbers else None


def _given(**values: Any) -> Line:
    return {name: value for name, value in values.items() if value is not None}
