"""One reviewer's view of the queue. All that the page is ever told passes through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, Field

from simulator.checks.labelling import CHOICES, Queued
from simulator.errors import InputError
from simulator.metrics.review import reviewers_kappa
from simulator.records import Stance
from simulator.report.review.masking import Masks
from simulator.report.text import one_line
from simulator.store.folder import RunFolder
from simulator.store.labels import Label, Opinions, Scores, Subject, append_label, read_labels


class Entry(BaseModel, extra="forbid"):
    """What the page sends."""

    label: Stance | None
    note: str = Field("", max_length=5_000)
    scores: Scores = Field(default_factory=dict)
    settles: bool = False


@dataclass(frozen=True, slots=True)
class Desk:
    reviewer: str
    queue: Sequence[tuple[RunFolder, Queued]]
    """Already shuffled. The page knows a reply only by its position here."""
    masks: Masks

    def own_work(self) -> dict[str, Any]:
        entries = [_entry(opinions.latest.get(self.reviewer)) for opinions in self._opinions()]
        return {"reviewer": self.reviewer, "entries": entries}

    def disagreements(self) -> dict[str, Any]:
        replies = self._opinions()
        disputed = [
            {
                "position": position,
                **self._glimpse(position),
                "opinions": [
                    {"reviewer": name, "label": label, "note": reply.latest[name].note}
                    for name, label in sorted(reply.stances.items())
                ],
                "entry": _entry(reply.decision),
            }
            for position, reply in enumerate(replies)
            if reply.is_disputed
        ]
        return {"kappa": reviewers_kappa(replies), "disputed": disputed}

    def card(self, position: int) -> dict[str, Any]:
        _, queued = self.queue[position]
        turn, probe = queued.turn, queued.probe
        expected = Subject.of(turn).expected
        mask = self.masks.sparing(" ".join([probe.question, *expected, *probe.wrong]))
        retrieved = (turn.reply and turn.reply.retrieved) or ()
        results = [call.result for each in turn.rounds for call in each.calls]
        return {
            "kind": probe.kind,
            "choices": CHOICES[probe.kind],
            "earlier": [{"user": mask(each.move.text), "reply": mask(each.shown)} for each in queued.earlier],
            "user": mask(turn.move.text),
            "reply": mask(turn.text),
            "question": mask(probe.question),
            "expected": list(map(mask, expected)),
            "claim": mask(probe.claim) if probe.claim and probe.kind == "false_memory" else None,
            "sources": list(map(mask, dict.fromkeys([*queued.documents, *retrieved, *results]))),
        }

    def save(self, position: int, entry: Entry) -> None:
        folder, queued = self.queue[position]
        if entry.label and entry.label not in CHOICES[queued.probe.kind]:
            raise InputError(f"`{entry.label}` is no label for this reply.")
        label = Label(
            **Subject.of(queued.turn)._asdict(),
            **entry.model_dump(),
            reviewer=self.reviewer,
            random=queued.random,
            at=datetime.now(UTC).replace(microsecond=0),
        )
        append_label(folder, label)

    def _glimpse(self, position: int) -> dict[str, str]:
        card = self.card(position)
        return {"kind": card["kind"], "excerpt": one_line(card["reply"], 160)}

    def _opinions(self) -> list[Opinions]:
        """Read anew each time, since other reviewers write to the same files."""
        labels = {folder: read_labels(folder) for folder in {folder for folder, _ in self.queue}}
        return [labels[folder].get(Subject.of(queued.turn), Opinions()) for folder, queued in self.queue]


def _entry(line: Label | None) -> dict[str, Any]:
    return (line or Entry(label=None)).model_dump(include={"label", "note", "scores"})
