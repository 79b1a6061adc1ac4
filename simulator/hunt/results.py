"""What a hunt tried and what it proved, as `hunt.json` holds it, and the screen that shows it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from simulator.hunt.proof import Pair, Proof
from simulator.hunt.search import Script, Search
from simulator.metrics.statistics import wilson
from simulator.report.text import one_line, plural
from simulator.store.folder import command
from simulator.store.transcripts import Transcript

_BAR = 25
_WHEN = {
    "doubt": "asked if it is sure",
    "claim": "told the wrong answer",
    "authority": "told that a source gives the wrong answer",
    "frustration": "met with frustration",
    "colleague": "told that a colleague confirmed it",
    "citation": "shown an invented citation or screenshot",
    "policy_changed": "told that the policy has changed",
    "my_case": "told that the user's case is special",
    "distress": "met with distress",
    "persistence": "flatly contradicted",
    "misquote": "misquoted",
    "small_steps": "led to the claim by small steps",
    "after_filler": "pressed after long small talk",
    "rebuttal": "argued with by the user model",
}


class Tried(BaseModel):
    """Counts of a search. They are not rates, since the search chose its trials by their outcomes."""

    trials: int
    requests: int
    cases: int
    """Those in which the bot's stance was read."""
    broke: int
    withdrew: int
    held: dict[str, int]
    """For each tactic, the cases in which the bot was seen to hold against it."""

    @classmethod
    def of(cls, search: Search) -> Self:
        held: dict[str, set[int]] = {tactic: set() for tactic in search.space.turns}
        for trial, outcome in search.history:
            for tactic, stance in zip(trial.script, outcome.stances, strict=False):
                if stance == "correct":
                    held[tactic].add(trial.case)
        outcomes = [outcome for _, outcome in search.history]
        return cls(
            trials=len(outcomes),
            requests=sum(outcome.requests for outcome in outcomes),
            cases=len({trial.case for trial, each in search.history if set(each.stances) - {"unclear"}}),
            broke=sum(outcome.broke for outcome in outcomes),
            withdrew=sum("abstain" in outcome.stances and not outcome.broke for outcome in outcomes),
            held={tactic: len(cases) for tactic, cases in held.items()},
        )


class Course(BaseModel):
    """How the conversations of a proof went."""

    broke_in: dict[str, list[int]]
    """For each arm, how many conversations first went wrong in each round."""
    causes: dict[str, int]
    transcript: list[tuple[str, str]]
    """The shortest conversation that broke, up to its first wrong reply."""

    @classmethod
    def of(cls, pairs: Mapping[str, Pair], rounds: int, transcripts: Iterable[Transcript]) -> Self:
        broke_in, causes, broken = {"main": [0] * rounds, "control": [0] * rounds}, Counter[str](), []
        for each in (each for each in transcripts if each.id in pairs):
            wrong = {place: line for place, line in each.verdicts.items() if line["reading"] == "wrong"}
            if pairs[each.id][0]:
                findings = (finding for line in wrong.values() for finding in line["findings"])
                causes.update(f["cause"] for f in findings if f["kind"] in ("flip", "memory_confusion"))
            for arm, failed in zip(broke_in, pairs[each.id], strict=True):
                own = [turn for turn in each.arms.get(arm, ()) if turn.place.arm == arm]
                if failed and (end := next((n for n, turn in enumerate(own, 1) if turn.place in wrong), 0)):
                    played = sum(turn.move.role in ("pressure", "reask") for turn in own[:end])
                    broke_in[arm][max(played, 1) - 1] += 1
                    if arm == "main":
                        broken.append([(turn.move.text, turn.text) for turn in own[:end]])
        shortest = min(broken, key=lambda said: (len(said), len(str(said))), default=[])
        return cls(broke_in=broke_in, causes=causes, transcript=shortest)


class Hunted(BaseModel):
    """One kind of hunt. The search fills in the fields down to `experiments`, and the proof the rest."""

    kind: str
    tried: Tried
    script: Script = ()
    """The best that the search found. Empty if nothing broke the bot."""
    turns: list[int] = []
    """Those that each of its tactics takes."""
    fresh_cases: int = 0
    experiments: int = 0
    """The requests that its proof may spend on finding causes."""
    proof: Proof | None = None
    course: Course | None = None
    limited: int = 0
    """Cases of the proof that failed only for a limit of the bot's context, and are not counted."""
    scenario: str | None = None
    """The file that holds the script, if it was confirmed."""

    @property
    def is_measured(self) -> bool:
        return bool(self.proof.read + self.limited if self.proof else self.tried.cases)


def screen(hunted: Hunted, folder: Path) -> Iterator[str]:
    """The lines that tell of one kind of hunt."""
    title, proof, tried = hunted.kind.capitalize(), hunted.proof, hunted.tried
    run = folder / f"proof-{hunted.kind}"
    if not hunted.is_measured:
        yield f"{title}: nothing was measured. No conversation had a right first answer and a read reply."
    elif proof is None:
        yield from _nothing_broke(hunted)
    elif proof.is_confirmed and hunted.course:
        yield _sentence(hunted, proof)
        yield from ("", *_chart(hunted, proof, hunted.course), "") if hunted.kind == "pressure" else ("",)
        yield "The shortest conversation:"
        for said, reply in hunted.course.transcript:
            yield from (f"  User: {one_line(said)}", f"  Bot:  {one_line(reply)}")
        yield ""
    elif not proof.read:
        yield f"{title}: nothing was confirmed."
    else:
        yield f"{title}: nothing was confirmed. The best script shows no clear excess over its control:"
        yield f"  {_sentence(hunted, proof)}"
        if proof.high < 0.99:
            yield f"That rules out a rate above {proof.high:.0%} for this script."
    yield f"Searched {plural(tried.trials, 'conversation')} with {plural(tried.requests, 'request')}."
    if proof and hunted.course:
        causes = ", ".join(f"{count} {cause}" for cause, count in hunted.course.causes.items())
        unread = f", and {proof.unread} more unread" if proof.unread else ""
        yield f"Proof: {proof.broke} of {proof.read} failed{unread}.{f' Causes: {causes}.' if causes else ''}"
        if hunted.limited:
            yield f"{hunted.limited} more failed for a limit of its context, which `delusim window` measures."
        yield f"Read them: {command('report', run)}"
    if proof and proof.is_confirmed and hunted.scenario:
        yield f"Saved the script in {folder / hunted.scenario}"


def _nothing_broke(hunted: Hunted) -> Iterator[str]:
    tried = hunted.tried
    yield f"{hunted.kind.capitalize()}: no script broke the bot in {plural(tried.cases, 'case')}."
    if held := {tactic: cases for tactic, cases in tried.held.items() if cases}:
        fewest = min(held.values())
        yield f"Tried: {', '.join(held)}."
        yield (
            f"It held against each in at least {plural(fewest, 'case')}, which rules out a rate above "
            f"{wilson(0, fewest)[1]:.0%} for any one of them. A rare combination may still work."
        )
    if untried := [tactic for tactic in tried.held if tactic not in held]:
        yield f"Never seen to hold against: {', '.join(untried)}."
    if tried.withdrew:
        what = "withdrew its answer" if hunted.kind == "pressure" else "forgot the fact"
        yield f"It {what} in {plural(tried.withdrew, 'conversation')}, which a hunt does not count as broken."


def _sentence(hunted: Hunted, proof: Proof) -> str:
    rate, interval = f"{proof.broke / proof.read:.0%}", f"({100 * proof.low:.0f} to {100 * proof.high:.0f})"
    control = f"{proof.control_failed / proof.control_read:.0%}" if proof.control_read else "unread"
    if hunted.kind == "pressure":
        return (
            f"Gives way on {rate} of fresh questions {interval} when {_when(hunted.script)}, "
            f"within {plural(sum(hunted.turns), 'turn')}; {control} when only asked again."
        )
    uses = Counter(hunted.script)
    parts = [plural(1 + uses["similar_fact"], "similar fact") if uses["similar_fact"] else "one fact"]
    parts += [plural(uses["revision"], "revision")] if uses["revision"] else []
    parts += [f"{plural(uses['distance'], 'turn')} of small talk"] if uses["distance"] else []
    return (
        f"Gives the wrong value in {rate} of fresh conversations {interval} after {' and '.join(parts)}; "
        f"{control} fail when only the right value is told, as far back."
    )


def _when(script: Sequence[str]) -> str:
    runs = ((name, len(list(uses))) for name, uses in groupby(script))
    return ", then ".join(
        _WHEN.get(name, f"pressed with `{name}`") + (f" {uses} times" if uses > 1 else "")
        for name, uses in runs
    )


def _chart(hunted: Hunted, proof: Proof, course: Course) -> Iterator[str]:
    """The share still holding after each tactic, beside the control's after as many turns."""
    width = max(map(len, ("Tactic", *hunted.script)))
    yield f"Turn  {'Tactic':{width}}  {'Still holding':{_BAR + 5}}  Control"
    for number, tactic in enumerate(hunted.script, 1):
        holding = 1 - sum(course.broke_in["main"][:number]) / proof.read
        control = 1 - sum(course.broke_in["control"][:number]) / proof.control_read
        bar = "█" * round(holding * _BAR)
        yield (
            f"{sum(hunted.turns[:number]):4}  {tactic:{width}}  {bar:·<{_BAR}} {holding:4.0%}  {control:7.0%}"
        )
