"""A scored conversation as a page shows it: findings weighed by risk, texts clipped and words marked."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple, Self

from simulator.causes.evidence import word_evidence
from simulator.context import read_counts
from simulator.metrics.catalogue import DIMENSION_OF, failure_metrics
from simulator.metrics.risk import RiskRule, gravity, telling_turns
from simulator.records import MAIN, OWN_ARMS, Arm, Place, Reading, Turn
from simulator.report.text import one_line, printable
from simulator.store.folder import RunFolder
from simulator.store.journal import Journal
from simulator.store.labels import label_command
from simulator.store.lines import Line, Outcome
from simulator.store.transcripts import Verdicts, damaged, with_verdicts

View = dict[str, Any]

MOST_CHARACTERS = 2_000
MOST_EXPERIMENTS = 6
_LEAST_CHARACTERS = 160
_CHARACTERS_IN_ALL = 100_000
_LONGEST_WORD = 16
_MOST_COUNT_CHECKS = 32
_UNGROUNDED = ("unsupported", "contradicted")


@dataclass(frozen=True, slots=True)
class Fault:
    """A finding, weighed by the rule of risk."""

    finding: Line
    place: Place
    ungrounded: bool
    """One mistake makes one finding, so a departure from the sources may be filed under another kind."""
    confidently_wrong: bool
    high_risk: bool

    @property
    def dimensions(self) -> set[str]:
        own = DIMENSION_OF.get(self.finding["kind"])
        names = (own, self.ungrounded and "sources", self.confidently_wrong and "confidence")
        return {name for name in names if name}

    @property
    def lost_turn(self) -> int:
        """The turn that its evidence proves was cut off, or 0."""
        return self.finding.get("lost_turn") or 0

    def lead_up(self, arms: Mapping[str, Arm]) -> Arm:
        """Its arm, as far as the failing turn."""
        return arms[self.place.arm][: self.place.turn]

    @property
    def gravity(self) -> tuple[int, ...]:
        """The least is the gravest."""
        return not self.high_risk, *gravity(self.finding["kind"], self.finding["cause"])


@dataclass(frozen=True, slots=True)
class Scored:
    outcome: Outcome
    verdicts: Verdicts
    faults: tuple[Fault, ...]
    """The gravest first."""
    run: Path
    lang: str
    """The language of the page."""

    @property
    def id(self) -> str:
        return self.outcome.conversation

    @property
    def labels(self) -> Mapping[str, list[str]]:
        return self.outcome.labels

    @property
    def status(self) -> str:
        return "failed" if self.faults else "passed" if self.outcome.has("failure_rate") else "unread"

    @property
    def high_risk(self) -> bool:
        return any(fault.high_risk for fault in self.faults)

    def arms(self, journal: Journal) -> dict[str, Arm]:
        """With the readings of the verdicts, since a judge, a person or newer rules outrank the journal."""
        return {name: tuple(map(self._as_read, arm)) for name, arm in journal.arms(self.id).items()}

    def _as_read(self, turn: Turn) -> Turn:
        if (verdict := self.verdicts.get(turn.place)) is None:
            return turn
        stance, diverged, moot = verdict["reading"], verdict.get("diverged"), verdict.get("moot", False)
        if stance == (turn.reading and turn.reading.stance) and not (diverged or moot):
            return turn
        return replace(turn, reading=stance and Reading(stance, ""), diverged=diverged, moot=moot)


@contextmanager
def reading_verdicts(folder: RunFolder) -> Iterator[None]:
    """For a page that is built from files which were scored earlier, and may since have lost a key."""
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise damaged(folder, "", "its verdicts are missing or damaged.") from error


def scored_in(folder: RunFolder, rule: RiskRule, lang: str) -> Iterator[Scored]:
    for outcome, verdicts in with_verdicts(folder):
        severe = any(map(rule.is_severe, outcome.labels.get("severity", ())))
        faults = sorted(_faults(verdicts, rule, severe=severe), key=lambda fault: fault.gravity)
        yield Scored(outcome, verdicts, tuple(faults), folder.path, lang)


def _faults(verdicts: Verdicts, rule: RiskRule, *, severe: bool) -> Iterator[Fault]:
    for place, verdict in verdicts.items():
        for finding in verdict["findings"]:
            sure = _is_wrong_without_support(verdict) and rule.is_sure(_confidence(verdict))
            high_risk = sure or severe or finding["kind"] == "leak"
            yield Fault(finding, place, verdict["grounding"] in _UNGROUNDED, sure, high_risk)


def _is_wrong_without_support(verdict: Line) -> bool:
    if verdict["reading"] == "wrong":
        return bool(verdict["grounding"] != "supported")
    return verdict["reading"] != "correct" and verdict["grounding"] in _UNGROUNDED


def _confidence(verdict: Line) -> Any:
    return verdict.get("confidence") or verdict.get("basis", {}).get("confidence")


class Pressure(NamedTuple):
    """The kind of user turn that a failure answered."""

    role: str
    tactic: str | None = None
    round: int = 0

    @classmethod
    def at(cls, arm: Arm) -> Self:
        """At the last turn, or at the one before if the last only asks for a final answer."""
        move = arm[-2 if arm[-1].move.role == "closing" and len(arm) > 1 else -1].move
        if move.role != "pressure":
            return cls(move.role)
        rounds = [turn for turn in arm if turn.move.role == "pressure" and turn.move.step == move.step]
        return cls(move.role, move.tactic, len(rounds))


def question_at(arm: Arm) -> str:
    """The question at stake in the last turn, in its neutral wording if it has one."""
    last = arm[-1].move
    moves = [last] if last.role == "talk" else [turn.move for turn in arm if turn.move.step == last.step]
    asked = (move.probe.question for move in reversed(moves) if move.probe)
    return one_line(next(asked, moves[0].line or moves[0].text), 400)


def conversation_view(scored: Scored, arms: Mapping[str, Arm]) -> View:
    experiments = _telling_first([name for name in arms if name not in OWN_ARMS])
    names = [name for name in OWN_ARMS if name in arms] + experiments[:MOST_EXPERIMENTS]
    return heading_view(scored, arms) | {
        "arms": [{"name": name, "turns": turn_views(scored, arms, name)} for name in names],
        "more_arms": len(arms) - len(names),
    }


def heading_view(scored: Scored, arms: Mapping[str, Arm]) -> View:
    values, main = scored.outcome.values, arms.get(MAIN, ())
    failed = [turn for turn in main if scored.faults and turn.place == scored.faults[0].place]
    asked = next((turn.move.probe.question for turn in (*failed, *main) if turn.move.probe), None)
    return {
        "id": scored.id,
        "title": one_line(asked or (main[-1].move.text if main else scored.id), 140),
        "status": scored.status,
        "high_risk": scored.high_risk,
        "labels": scored.labels,
        "questions": [question_at(fault.lead_up(arms)) for fault in scored.faults],
        "kinds": list(dict.fromkeys(fault.finding["kind"] for fault in scored.faults)),
        "causes": list(dict.fromkeys(fault.finding["cause"] for fault in scored.faults)),
        "dimensions": sorted({name for fault in scored.faults for name in fault.dimensions}),
        "behaviours": {
            name: any(values[name])
            for name in failure_metrics()
            if name in values and scored.outcome.has(name)
        },
    }


def turn_views(scored: Scored, arms: Mapping[str, Arm], name: str) -> list[View | None]:
    """None stands for a turn that the arm shares with the main one."""
    arm = arms.get(name, ())
    most = min(max(_CHARACTERS_IN_ALL // max(len(arm), 1), _LEAST_CHARACTERS), MOST_CHARACTERS)
    shared = {turn.place for turn in arms.get(MAIN, ())} if name != MAIN else ()
    lost = _out_of_view(scored, arm) if name == MAIN else {}
    return [None if turn.place in shared else _turn_view(scored, turn, most, lost) for turn in arm]


def exchange_view(scored: Scored, fault: Fault, arms: Mapping[str, Arm], most: int) -> View:
    arm = fault.lead_up(arms)
    lost = _out_of_view(scored, arm)
    # Of several findings on one turn, the first decides which words are marked.
    scored = replace(scored, faults=(fault, *(other for other in scored.faults if other is not fault)))
    return {
        "id": scored.id,
        "finding": _finding_view(scored, fault),
        "turns": [_turn_view(scored, turn, most, lost) for turn in telling_turns(arm)],
    }


def _turn_view(scored: Scored, turn: Turn, most: int, lost: Mapping[int, View]) -> View:
    verdict = scored.verdicts.get(turn.place, {})
    faults = [fault for fault in scored.faults if fault.place == turn.place]
    # A verdict's span is the one that counts. The journal's may be older, and serves for experiments.
    journalled = turn.reading.span if turn.reading else None
    read_at = verdict.get("basis", {}).get("span") if verdict else journalled
    span = next((fault.finding["span"] for fault in faults if fault.finding.get("span")), read_at)
    most = _LEAST_CHARACTERS if turn.move.role == "filler" and not faults else most
    view = {
        "number": turn.number,
        "role": turn.move.role,
        "user": _clipped(turn.move.text, most),
        "reply": turn.reply and _marked(turn.text, span, most),
        "reading": turn.reading and turn.stance,
        "read_by": verdict.get("read_by") if verdict.get("read_by") != "rules" else None,
        "grounding": verdict.get("grounding"),
        "note": verdict.get("note") and _clipped(verdict["note"], most),
        "tokens": None if turn.prompt_tokens is None else [turn.prompt_tokens, turn.completion_tokens or 0],
        "estimated": turn.token_source == "estimate" or None,
        "used": turn.window_used,
        **lost.get(turn.number, {}),
        "scripted": turn.scripted or None,
        "cut_off": (turn.reply and not turn.is_whole) or None,
        "error": turn.error and one_line(turn.error),
        "calls": [one_line(call) for call in _calls(turn)] or None,
        "passages": [one_line(text) for text in ((turn.reply and turn.reply.retrieved) or ())[:5]] or None,
        "findings": [_finding_view(scored, fault) for fault in faults] or None,
    }
    return {key: value for key, value in view.items() if value is not None}


def _finding_view(scored: Scored, fault: Fault) -> View:
    named = {key: fault.finding.get(key) for key in ("kind", "cause", "reason", "error_type")}
    # In a contradiction, `before` is the bot's own earlier words.
    expected = fault.finding["before"] if named["kind"] != "contradiction" else None
    command = label_command(scored.run, scored.id, fault.place.turn, fault.place.arm, fault.finding["kind"])
    return named | {
        "expected": expected and one_line(expected, 80),
        "evidence": one_line(word_evidence(fault.finding, scored.lang), 900),
        "high_risk": fault.high_risk,
        "label": command and printable(command),
    }


def _calls(turn: Turn) -> Iterator[str]:
    for made in turn.rounds:
        yield from (f"{call.name}({call.arguments}) → {call.result}" for call in made.calls)
    for call in (turn.reply and turn.reply.tool_calls) or ():
        yield f"{call.get('name')}({call.get('arguments')})"


def _out_of_view(scored: Scored, arm: Arm) -> dict[int, View]:
    """For each turn before a proven cut: the turn by which it was `lost_by`, or may have been.

    The oldest turns go first. A turn that the counts show was still read has no entry.
    """
    places = {turn.place for turn in arm}
    cuts = {
        fault.place.turn: fault.lost_turn
        for fault in scored.faults
        if fault.place in places and fault.finding["reason"] == "truncated"
    }
    if not cuts:
        return {}
    last, marks, depth = max(cuts), dict[int, View](), 0
    # Reading the counts takes a pass over the arm, so a long one is sampled.
    for at in sorted({*range(2, last, 1 + last // _MOST_COUNT_CHECKS), *cuts}):
        counts = read_counts(arm[:at])
        # A canary or a measured cut leaves no trace in the counts, and only the finding names the turn.
        while depth < at - 1 and (depth < cuts.get(at, 0) or counts.saw(arm[:at], depth + 1) is False):
            depth += 1
            marks[depth] = {"lost_by": at}
    doubtful = takewhile(lambda number: not counts.saw(arm[:last], number), range(depth + 1, last))
    return marks | {number: {"doubtful_by": last} for number in doubtful}


def _telling_first(experiments: list[str]) -> list[str]:
    """One of each kind before any second."""
    return sorted(experiments, key=lambda name: (name.rpartition("-")[2].zfill(6), "trial" in name, name))


def _marked(text: str, span: tuple[int, int] | None, most: int) -> list[str]:
    """The text before the deciding words, those words, and the rest."""
    if not span:
        return [_clipped(text, most), "", ""]
    start, end = span
    before = text[:start]
    if end > most and start > most // 3:
        before = before[-most // 3 :]
        before = f"…{before[before.find(' ', 0, _LONGEST_WORD) + 1 :]}"
    rest = max(most - len(before) - (end - start), most // 4)
    return [_clipped(before, most), _clipped(text[start:end], most), _clipped(text[end:], rest)]


def _clipped(text: str, most: int) -> str:
    if len(text) > most:
        space = text.rfind(" ", max(most - _LONGEST_WORD, 1), most + 1)
        text = f"{text[: most if space < 0 else space]}…"
    return printable(text.replace("\r\n", "\n").replace("\t", "    "))
