"""The steps from a journal to verdicts and a summary. None of them needs the target."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import get_args

from simulator.behaviours.assess import Checked, assess
from simulator.causes.pooled import PooledEvidence
from simulator.endpoints.limits import cost_of
from simulator.files.index import Table
from simulator.languages.phrases import code_of
from simulator.metrics.agreement import review_figures
from simulator.metrics.results import JudgeUse, Summary
from simulator.metrics.summary import SummaryBuilder
from simulator.records import Arm, Assessment, Brief, Conversation
from simulator.runs.audit import Auditor
from simulator.runs.gates import gate_results
from simulator.runs.manifest import Manifest
from simulator.runs.readers import readers_version
from simulator.runs.recording import Recording
from simulator.runs.settings import Speaker
from simulator.runs.turns import spent_on
from simulator.store.folder import RunFolder
from simulator.store.lines import json_line, outcome_line, verdict_lines


class Scoring:
    """Call `check`, then `explain`, then `assessments`. Experiments may be run between the first two.

    Each conversation is loaded, read and checked once, and then waits in the index. A step that was stopped
    goes on from where it was when it is called again.
    """

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.evidence = PooledEvidence((), recording.manifest.cut, recording.manifest.window)
        self.requests = self.tokens = 0
        """What the conversations took, without their experiments."""
        self.failed = Table[Checked](recording.folder.index)
        """By id, the results of the conversations in which anything failed."""
        self.auditor = Auditor(recording, self.evidence)
        self._checked = Table[tuple[Conversation, Checked]](recording.folder.index)
        self._experiments = Table[Mapping[str, Arm]](recording.folder.index)

    async def check_all(self) -> None:
        """Draw the audit, and check every conversation of the run."""
        await self.auditor.read()
        await self.check(self.recording.briefs(), self.recording.size())

    async def check(
        self, briefs: Iterable[Brief], total: int, part: Callable[[Conversation], Conversation] = lambda c: c
    ) -> None:
        """Read and check each conversation. The checks are shown only its `part`."""
        recording, done = self.recording, len(self._checked)

        async def read(brief: Brief) -> tuple[Conversation, Checked]:
            conversation = await recording.read(brief)
            return conversation, await recording.readers.settle(partial(recording.check, part(conversation)))

        def keep(result: tuple[Conversation, Checked]) -> None:
            conversation, checked = result
            self._checked[conversation.brief.id] = result
            if checked.needs_evidence:
                self.failed[conversation.brief.id] = checked
            self.evidence.add(conversation)
            turns = conversation.own_turns
            self.requests += len(turns)
            self.tokens += spent_on(turns)[1]

        recording.watcher.begin("Reading", total - done)
        await recording.read_each(islice(briefs, done, None), read, keep)

    async def explain(self) -> None:
        """Add the journal's experiments to the evidence, whichever command ran them."""
        recording = self.recording

        async def read(brief: Brief) -> Conversation:
            return await recording.reader.off_loop(partial(recording.load, brief, experiments=True))

        def keep(conversation: Conversation) -> None:
            self._experiments[conversation.brief.id] = conversation.arms
            self.evidence.add(conversation)

        if names := [name for name in recording.journal.with_experiments() if name not in self._experiments]:
            recording.watcher.begin("Reading experiments", len(names))
            briefs = (conversation.brief for conversation, _ in filter(None, map(self._checked.get, names)))
            await recording.read_each(briefs, read, keep)

    def results(self) -> Iterator[tuple[Conversation, Checked]]:
        """Each conversation with all its arms, in the order in which they were given."""
        for conversation, checked in self._checked.values():
            if experiments := self._experiments.get(conversation.brief.id):
                conversation = replace(conversation, arms={**conversation.arms, **experiments})
            yield conversation, checked

    def assessments(self) -> Iterator[Assessment]:
        for conversation, checked in self.results():
            yield self.recording.people.with_notes(assess(conversation, checked, self.evidence))


def write_verdicts(
    folder: RunFolder, assessments: Iterable[Assessment], auditor: Auditor | None = None
) -> SummaryBuilder:
    """Write `verdicts.jsonl` and `outcomes.jsonl`. Returns the totals."""
    totals = SummaryBuilder()
    with folder.replacing("verdicts.jsonl") as verdicts, folder.replacing("outcomes.jsonl") as outcomes:
        for assessment in assessments:
            totals.add(assessment)
            audited = auditor.outcome_keys(assessment.conversation.brief.id) if auditor else {}
            outcomes.write(json_line(outcome_line(assessment) | audited))
            verdicts.writelines(map(json_line, verdict_lines(assessment)))
    return totals


def summarise(scoring: Scoring, stopped: str | None) -> Summary:
    """Write the verdicts and add them up. `stopped` is why the work before this ended early, if it did."""
    recording, manifest = scoring.recording, scoring.recording.manifest
    totals = write_verdicts(recording.folder, scoring.assessments(), scoring.auditor)
    skipped = max(manifest.size() - totals.planned, 0)
    for assessment in recording.skipped(skipped):
        totals.tally(assessment)
    summary, judge = totals.build(skipped), recording.judge
    describe_run(summary, manifest, stopped)
    if judge:
        summary.judge = JudgeUse(**judge.account())
    counts, unanswered = summary.conversations, summary.judge and summary.judge.unanswered
    summary.complete = not stopped and counts.finished == counts.planned and not unanswered
    summary.review = review_figures(recording.people.equal_replies(), scoring.auditor.reader_error())
    scoring.auditor.correct(summary)
    summary.gates = gate_results(summary, manifest.settings)
    if manifest.settings.price:
        summary.cost = _cost(manifest, summary)
    return summary


def describe_run(summary: Summary, manifest: Manifest, stopped: str | None) -> None:
    """Set what a summary says of the run as a whole."""
    target = manifest.target
    summary.target = target.name if target else manifest.log or ""
    summary.simulated = bool(target and target.protocol == "demo")
    summary.complete, summary.stopped, summary.stopped_code = not stopped, stopped, code_of(stopped)
    summary.window, summary.rules, summary.judge = manifest.window, readers_version(), None
    if manifest.faq:
        summary.faq = manifest.faq


def _cost(manifest: Manifest, summary: Summary) -> dict[str, float]:
    """Of each model that was used, and their `total`."""
    recorded = {"bot": list(summary.spent.values()), "judge": [summary.judge.spent] if summary.judge else []}
    costs: dict[str, float] = {}
    for speaker in get_args(Speaker):
        price, parts = manifest.settings.price_of(speaker) or (0, 0), recorded.get(speaker, [])
        counted = sum(part.prompt_tokens for part in parts), sum(part.completion_tokens for part in parts)
        # A killed command leaves its turns in the journal, and no count in the manifest.
        prompt, completion = map(max, counted, manifest.tokens.get(speaker, (0, 0)))
        if prompt:
            costs[speaker] = cost_of(prompt, completion, price)
    return {name: round(cost, 8) for name, cost in {**costs, "total": sum(costs.values())}.items()}
