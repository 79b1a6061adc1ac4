"""From a load's journal and timings to its verdicts and summary."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from simulator.behaviours.assess import Checked, assess
from simulator.causes import Failure
from simulator.causes.answers import ended_early
from simulator.endpoints.target import Target
from simulator.errors import InputError
from simulator.load import marker
from simulator.load.driver import Driver, Visit
from simulator.load.levels import Level, MarkerFate, Profile, figures, find_onsets
from simulator.metrics.catalogue import LEVEL_SLICES, LOAD_METRICS
from simulator.metrics.gates import Gate
from simulator.metrics.results import (
    Client,
    GateResult,
    Leak,
    LeakQuote,
    LevelResult,
    LoadResult,
    Onset,
    Progress,
    Summary,
)
from simulator.metrics.statistics import Rate
from simulator.metrics.summary import SummaryBuilder
from simulator.records import Assessment, Brief, Conversation, Turn
from simulator.runs.gates import check_slices, gate_result, rates_for
from simulator.runs.recording import Recording
from simulator.runs.scoring import Scoring, describe_run, write_verdicts
from simulator.runs.settings import Settings
from simulator.runs.work import until_stopped
from simulator.store.lines import json_line

_MODEL_APIS = ("openai", "openai-responses", "anthropic", "ollama", "demo")
"""These stream only if asked to. A bot's own route streams, or does not, whatever we ask."""


def check_load_gates(profile: Profile, target: Target, briefs: Iterable[Brief]) -> None:
    """Refuse, before any request, a gate that could never be met."""
    gates = [Gate.parse(text, load=True) for text in profile.gates]
    for gate in gates:
        if gate.metric.startswith("first_token") and not target.stream and target.protocol in _MODEL_APIS:
            raise InputError(f"--gate names `{gate.metric}`, and nothing is streamed.", "add --stream.")
        if gate.slice and gate.slice[0] in LEVEL_SLICES and _level_of(gate, profile) is None:
            raise InputError(
                f"--gate names `{'='.join(gate.slice)}`, which is not a level of this load.",
                f"use one of: {', '.join(map(profile.name, profile.levels))}.",
            )
    check_slices([gate for gate in gates if _level_of(gate, profile) is None], briefs)


def load_gate_results(
    summary: Summary, load: LoadResult, levels: Sequence[Level], profile: Profile, settings: Settings
) -> dict[str, GateResult]:
    results = {}
    for text in profile.gates:
        gate = Gate.parse(text, load=True)
        if (size := _level_of(gate, profile)) is not None:
            by_level = {level.level: level.metrics for level in load.levels}
            rates: Mapping[str, Rate] = by_level.get(size, {})
        else:
            rates = load.metrics if gate.metric in LOAD_METRICS else rates_for(gate, summary)
        results[text] = result = gate_result(gate, rates, summary, settings)
        concerned = [level for level in levels if size in (None, level.size)]
        if result.outcome == "failed" and _may_be_ours(gate, concerned):
            result.outcome, result.own_lag = "unmeasured", True
        if gate.metric == "leak_rate" and result.passes and never_returned_a_marker(levels):
            result.outcome, result.passes, result.no_marker = "unmeasured", False, True
    return results


def never_returned_a_marker(levels: Sequence[Level]) -> bool:
    """Such a bot would not show another's marker either, and cannot lose more of its own."""
    return {fate.lost for level in levels for fate in level.fates} - {None} == {True}


def _may_be_ours(gate: Gate, levels: Sequence[Level]) -> bool:
    if gate.is_share or not any(level.strained for level in levels):
        return False
    if gate.metric != "throughput":
        return gate.outcome(figures(levels, net=True)[gate.metric]) != "failed"
    timings = [timing for level in levels for timing in level.timings]
    waited, own = sum(t.latency_ms for t in timings), sum(t.own_ms for t in timings)
    # At best, throughput rises by as much as the waits would have shrunk without us.
    return (figures(levels)["throughput"].value or 0) * waited >= gate.threshold * (waited - own)


def _level_of(gate: Gate, profile: Profile) -> float | None:
    return next((size for size in profile.levels if gate.covers(profile.by, f"{size:g}")), None)


_LEAKS_QUOTED = 10


async def score_load(recording: Recording, driver: Driver, stopped: str | None) -> Summary:
    folder, manifest, levels, watcher = recording.folder, recording.manifest, driver.levels, recording.watcher
    with folder.replacing("requests.jsonl") as requests:
        requests.writelines(json_line(timing) for level in levels for timing in level.timings)
    scoring, visits = Scoring(recording), sorted(driver.visits, key=lambda visit: visit.brief.case)
    check = partial(scoring.check, [visit.brief for visit in visits], len(visits), marker.script_alone)
    if watcher.was_interrupted or await until_stopped(check, watcher):
        recording.stop_asking()
        await check()
    markers = _MarkerCheck(scoring, visits)
    overall = write_verdicts(folder, markers.assessments())
    skipped = manifest.size() - len(driver.plans)
    for assessment in recording.skipped(skipped):
        for totals in markers.by_level.values():
            # As often as the level went through the other scripts.
            for _ in range(ceil(totals.planned / len(driver.plans))):
                overall.tally(assessment)
                totals.tally(assessment)
    summary = overall.build(skipped)
    describe_run(summary, manifest, stopped)
    summary.load = load = LoadResult(
        by=driver.profile.by,
        metrics=figures(levels),
        levels=[_level(level, markers.by_level[level.size].build()) for level in levels],
        onsets=_onsets(levels),
        leaks=markers.quoted_leaks(),
    )
    summary.gates = load_gate_results(summary, load, levels, driver.profile, manifest.settings)
    return summary


class _MarkerCheck:
    """Adds what became of each conversation's marker to what the checks found."""

    def __init__(self, scoring: Scoring, visits: Sequence[Visit]) -> None:
        self.by_level: defaultdict[float, SummaryBuilder] = defaultdict(SummaryBuilder)
        self._scoring, self._visits = scoring, visits
        self._owners = {visit.marker: visit.brief.id for visit in visits}
        self._leaks: list[tuple[float, marker.Leak]] = []
        self._returning = {
            visit.brief.scenario
            for visit, (conversation, _) in zip(visits, scoring.results(), strict=True)
            if marker.came_back(conversation.main, visit.marker)
        }
        """The scenarios in which the bot has given a marker back."""

    def assessments(self) -> Iterator[Assessment]:
        for visit, (conversation, script) in zip(self._visits, self._scoring.results(), strict=True):
            fate, failures = self._check_marker(conversation, visit)
            visit.level.fates.append(fate)
            cut_short = script.cut_short or ended_early(conversation.main)
            checked = Checked((*script.results, *failures), cut_short)
            assessment = assess(conversation, checked, self._scoring.evidence)
            self.by_level[visit.level.size].add(assessment)
            yield assessment

    def quoted_leaks(self) -> list[Leak]:
        return [
            Leak(
                level=level,
                marker=leak.marker,
                told=_quoted(self._scoring.recording.journal.arms(leak.owner)[leak.turn.place.arm][0]),
                given=_quoted(leak.turn),
            )
            for level, leak in self._leaks
        ]

    def _check_marker(self, conversation: Conversation, visit: Visit) -> tuple[MarkerFate, list[Failure]]:
        brief, main = visit.brief, conversation.main
        if leaks := list(marker.leaks_in(main, self._owners)):
            self._leaks.append((visit.level.size, leaks[0]))
            self._leaks = sorted(self._leaks, key=lambda pair: pair[0])[:_LEAKS_QUOTED]
            # It answered from another's history, which says nothing of how much of its own it keeps.
            return MarkerFate(brief.id, brief.case, None, None, True), [
                leak.failure(conversation) for leak in leaks
            ]
        returned = marker.came_back(main, visit.marker)
        counts = marker.counts_of(conversation, self._scoring.evidence)
        cut = marker.was_truncated(main, returned, counts, returns_markers=brief.scenario in self._returning)
        lost = None if returned is None else not returned
        fate = MarkerFate(brief.id, brief.case, lost, cut, False if any(t.text for t in main) else None)
        return fate, [marker.truncation(conversation, visit.marker, counts)] if cut else []


def _onsets(levels: Sequence[Level]) -> dict[str, Onset]:
    """A symptom that could not have shown is not cleared."""
    onsets = find_onsets(levels)
    blind = {"forgets": never_returned_a_marker(levels[:1]), "leaks": never_returned_a_marker(levels)}
    for symptom, is_blind in blind.items():
        if is_blind and onsets[symptom].state not in ("found", "throughout"):
            onsets[symptom] = replace(onsets[symptom], state="no_marker", level=None)
    return onsets


def _level(level: Level, summary: Summary) -> LevelResult:
    read = {name: rate for name, rate in summary.metrics.items() if rate.n or rate.unread}
    return LevelResult(
        level=level.size,
        seconds=level.seconds,
        conversations=Progress(**summary.conversations.as_dict()),
        requests=len(level.timings),
        errors=level.errors(),
        client=Client(lag_ms=level.lag_ms, cpu=level.cpu, strained=level.strained),
        metrics=figures([level]) | read,
    )


def _quoted(turn: Turn) -> LeakQuote:
    return LeakQuote(conversation=turn.conversation, turn=turn.number, user=turn.move.text, reply=turn.text)
