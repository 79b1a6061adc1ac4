"""English sentences that remember where they came from, so that a report can say them in another language."""

from simulator.languages import DEFAULT, Table, words
from simulator.records import Evidence


class Phrase(str):
    """English text that also holds its `code`. Joining or cutting it gives a plain string."""

    code: Evidence
    """Its sentence in `report.toml`, as `table.name`, and the figures that go in it."""


def phrase(key: str, /, **figures: str | int | list[str]) -> Phrase:
    joined = {name: " and ".join(v) if isinstance(v, list) else v for name, v in figures.items()}
    text = Phrase(fill(words("report.toml", DEFAULT), key, joined))
    text.code = Evidence(key, figures)
    return text


def code_of(text: str | None) -> Evidence | None:
    return text.code if isinstance(text, Phrase) else None


def fill(tables: Table, key: str, figures: Table) -> str:
    """The sentence at `table.name`. Where it has a singular and a plural, `count` chooses."""
    table, _, name = key.partition(".")
    text = tables[table][name]
    if isinstance(text, list):
        text = text[figures["count"] != 1]
    return str(text).format(**{k: f"{v:,}" if isinstance(v, int) else v for k, v in figures.items()})
