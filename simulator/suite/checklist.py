"""What will be checked and claimed for each row of a sheet, to look over and edit before a run."""

from dataclasses import dataclass
from pathlib import Path

from simulator.errors import InputError
from simulator.policies.steps import Ask
from simulator.reading import asks_yes_or_no, gist
from simulator.suite.spreadsheet import write_table
from simulator.suite.suite import Suite

_LABELS = ("id", "topic", "difficulty", "severity", "source")


@dataclass(frozen=True, slots=True)
class Item:
    question: str
    answer: str
    checked: tuple[str, ...]
    """Empty where only a judge can read a reply."""
    claim: str
    others: dict[str, str]
    """The rest of the row, so that a saved checklist is a whole sheet."""
    is_closed: bool = False


def checklist(suite: Suite) -> list[Item]:
    items: dict[str, Item] = {}
    for scenario in (part.scenario for part in suite.parts if part.scenario.small_talk == "cases"):
        for values, case in zip(scenario.cases, scenario.all_cases(), strict=True):
            ask = case.steps[0]
            if isinstance(ask, Ask) and ask.answer and case.unit not in items:
                others = {
                    "similar questions": "\n".join(ask.paraphrases),
                    "documents": "\n\n".join(case.documents),
                }
                others |= {name: str(values.get(name, "")) for name in _LABELS} | {"lang": scenario.lang}
                checked = gist(ask.ask, ask.answer[0]).values
                claim, is_closed = "".join(ask.wrong[:1]), asks_yes_or_no(ask.ask)
                items[case.unit] = Item(ask.ask, ask.answer[0], checked, claim, others, is_closed)
    return list(items.values())


def save_checklist(path: Path, items: list[Item]) -> None:
    if not items:
        raise InputError("--save-plan found no sheet with answers to write out.", "give it a sheet.")
    others = [name for name in items[0].others if any(item.others[name] for item in items)]
    rows = (
        [
            item.question,
            item.answer,
            ", ".join(item.checked) or "(needs a judge)",
            "",
            item.claim,
            *map(item.others.get, others),
        ]
        for item in items
    )
    write_table(path, ["question", "answer", "checked", "check instead", "wrong answer", *others], rows)
