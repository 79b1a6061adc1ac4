"""Refuses a scenario that would grow past all use once it is filled in, before any of it is."""

from collections import Counter
from collections.abc import Iterable, Iterator

from simulator.endpoints.paths import leaves
from simulator.errors import InputError
from simulator.policies.steps import Press, Step
from simulator.suite.mistakes import Location
from simulator.suite.scenario import Scenario
from simulator.suite.script_check import own_script

MOST_TURNS_A_SCRIPT = 5_000
MOST_TURNS = 5_000_000
MOST_CHARACTERS_A_CASE = 10_000_000
MOST_CHARACTERS = 1_000_000_000


def templates(scenario: Scenario) -> Iterator[tuple[Location, str]]:
    """Each text that a case is filled into, and where it stands."""
    for location, value in leaves(
        scenario.model_dump(mode="json", include={"system", "documents", "rule", "script"})
    ):
        if isinstance(value, str):
            yield location, value


def check_expansion(scenario: Scenario) -> None:
    shared = _turns(scenario.script)
    turns = [_turns(own_script(scenario, index)) or shared for index in range(len(scenario.cases))]
    if max(turns) > MOST_TURNS_A_SCRIPT:
        raise InputError(f"the script has over {MOST_TURNS_A_SCRIPT:,} steps and rounds.", "shorten it.")
    if (sum(turns) + len(turns) * len(set(scenario.mutations))) * len(scenario.personas) > MOST_TURNS:
        raise InputError(f"its cases and personas make over {MOST_TURNS:,} turns.", "split it up.")
    texts = [text for _, text in templates(scenario)]
    uses = Counter(rest.partition("}}")[0].strip() for text in texts for rest in text.split("{{")[1:])
    own = sum(map(len, texts))
    sizes = [
        own + sum(uses[name] * _size(value) for name, value in case.items() if name in uses)
        for case in scenario.cases
    ]
    if max(sizes) > MOST_CHARACTERS_A_CASE:
        raise InputError(
            f"one case fills in to over {MOST_CHARACTERS_A_CASE:,} characters.",
            "use fewer placeholders, or shorter values.",
        )
    if sum(sizes) > MOST_CHARACTERS:
        raise InputError(f"its cases fill in to over {MOST_CHARACTERS:,} characters in all.", "split it up.")


def _turns(script: Iterable[Step]) -> int:
    # Filler is made as it is spoken, and has limits of its own.
    return sum(step.rounds or 1 if isinstance(step, Press) else 1 for step in script)


def _size(value: object) -> int:
    # Even an empty value takes work to fill in.
    return 10 + (sum(map(_size, value)) if isinstance(value, tuple) else len(str(value)))
