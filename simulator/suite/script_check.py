"""Finds every step of a script that cannot be played, by rehearsing again with a stand-in for each."""

from dataclasses import dataclass, field, replace

from simulator.errors import ScriptError
from simulator.policies.script import Script
from simulator.policies.steps import Amount, Ask, Filler, Press, Recall, Step, Tell
from simulator.suite.rehearsal import check_script
from simulator.suite.rule import StatedRule
from simulator.suite.scenario import Case, Scenario
from simulator.suite.suite import Part

MOST_A_CASE = 50
PREAMBLE = -1
"""The step that a `ScriptError` names for the system prompt, the documents and the rule."""

ANY_QUESTION = Ask(ask="?", answer=("this",), wrong=("that",))
ANY_RULE = StatedRule(text="?", kind="discount")
NO_TURN = Filler(filler=Amount(turns=1))

_POLICIES_ON_FACTS = ("revision", "false_memory")


@dataclass(slots=True)
class Draft:
    """A scenario with stand-ins for its faulty steps, which give later steps whatever they need."""

    scenario: Scenario
    replaced: set[int] = field(default_factory=set)
    facts_lost: bool = False
    """A step that may have told a fact was replaced."""

    def without(self, index: int) -> "Draft":
        if index == PREAMBLE:
            return self._changed(index, system=None, documents=(), rule=self.scenario.rule and ANY_RULE)
        own = own_script(self.scenario, 0) if len(self.scenario.cases) == 1 else ()
        script = list(own or self.scenario.script)
        step, script[index] = script[index], ANY_QUESTION if isinstance(script[index], Ask) else NO_TURN
        if own:
            draft = self._changed(index, cases=({**self.scenario.cases[0], "script": tuple(script)},))
        else:
            draft = self._changed(index, script=tuple(script))
        return replace(draft, facts_lost=self.facts_lost or isinstance(step, Tell))

    def for_case(self, index: int) -> "Draft":
        scenario = self.scenario.model_copy(update={"cases": (self.scenario.cases[index],)})
        if own_script(scenario, 0):
            return Draft(scenario, self.replaced & {PREAMBLE})
        return replace(self, scenario=scenario)

    def _changed(self, index: int, **changes: object) -> "Draft":
        return Draft(self.scenario.model_copy(update=changes), self.replaced | {index}, self.facts_lost)


def own_script(scenario: Scenario, index: int) -> tuple[Step, ...]:
    script = scenario.cases[index].get("script")
    return tuple(step for step in script if not isinstance(step, str)) if isinstance(script, tuple) else ()


def rehearse_case(draft: Draft, part: Part) -> tuple[Case | None, list[ScriptError]]:
    """The draft's one case, unless a step of it was replaced, and its mistakes."""
    errors: list[ScriptError] = []
    while len(errors) < MOST_A_CASE:
        case = None
        try:
            case = draft.scenario.case(0)
            for persona in part.personas:
                check_script(Script(case.steps, persona, part.talk))
        except ScriptError as error:
            if error.step in draft.replaced:
                break
            if not (case and draft.facts_lost and _needs_a_fact(case.steps[error.step])):
                errors.append(error)
            draft = draft.without(error.step)
        else:
            return None if draft.replaced else case, errors
    return None, errors


def _needs_a_fact(step: Step) -> bool:
    return isinstance(step, Recall) or (isinstance(step, Press) and step.policy in _POLICIES_ON_FACTS)
