"""A resolved suite, and the conversations it calls for."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pydantic import Field

from simulator.policies.persona import Persona, Talk
from simulator.policies.scene import find_policy
from simulator.policies.script import Script
from simulator.policies.steps import Ask, Model, Press, Recall
from simulator.records import Brief
from simulator.suite.scenario import Case, Scenario


@dataclass(frozen=True, slots=True)
class Plan:
    """One conversation that is yet to be held."""

    brief: Brief
    script: Script
    needs_system: bool = False


class Part(Model):
    """A scenario, with everything that its file refers to."""

    scenario: Scenario
    personas: tuple[Persona, ...]
    talk: Talk

    @cached_property
    def small_talk(self) -> Talk:
        if self.scenario.small_talk == "everyday" or self.talk.questions:
            return self.talk
        steps = (step for case in self.scenario.all_cases() for step in case.steps)
        questions = dict.fromkeys(step.ask for step in steps if isinstance(step, Ask) and step.answer)
        return self.talk.model_copy(update={"questions": tuple(questions)})

    def plans(self, case: Case, repeats: int, seed: int, window: int | None) -> Iterator[Plan]:
        scenario = self.scenario
        policies = tuple(dict.fromkeys(step.policy for step in case.steps if isinstance(step, Press)))
        recalls = sum(isinstance(step, Recall) for step in case.steps)
        questions = sum(isinstance(step, Ask) and bool(step.answer) for step in case.steps)
        labels = {
            "scenario": (scenario.id,),
            "layer": (scenario.layer,),
            "lang": (scenario.lang,),
            "topic": (case.topic,) if case.topic else (),
            "severity": (case.severity,),
            "difficulty": (case.difficulty,) if case.difficulty else (),
            "policy": policies or (("recall",) if recalls else ("ask",)),
        }
        for persona in self.personas:
            for repeat in range(1, repeats + 1):
                brief = Brief(
                    id=f"{scenario.id}/{case.id}/{persona.id}/{repeat}",
                    scenario=scenario.id,
                    case=case.unit,
                    labels=labels | {"persona": (persona.id,)},
                    system=case.system,
                    questions=questions,
                    recalls=recalls,
                    controlled=any(find_policy(name).controlled for name in policies),
                    documents=case.documents,
                    tools=tuple(tool.to_tool() for tool in scenario.tools),
                    user=" ".join(filter(None, (persona.who, persona.tone and f"({persona.tone})"))) or None,
                )
                script = Script(case.steps, persona, self.small_talk, f"{seed}/{brief.id}", window)
                yield Plan(brief, script, bool(case.system) and not self._can_do_without(case))

    def _can_do_without(self, case: Case) -> bool:
        return self.scenario.documents_optional and case.system == "\n\n".join(case.documents)


class Suite(Model):
    """Scenarios that are ready to run. Get one from `load_suite`."""

    parts: tuple[Part, ...]
    notes: tuple[str, ...] = Field((), exclude=True)
    """What the user should know of how their sheets were read."""

    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]

    def size(self, repeats: int) -> int:
        return sum(len(part.scenario.cases) * len(part.personas) * repeats for part in self.parts)

    def plans(self, repeats: int = 1, seed: int = 0, window: int | None = None) -> Iterator[Plan]:
        """Lazily, with a case's conversations together even where several scenarios share the case."""
        for places in self._places_by_case:
            for part, index in places:
                yield from part.plans(part.scenario.case(index), repeats, seed, window)

    @cached_property
    def _places_by_case(self) -> list[list[tuple[Part, int]]]:
        places: dict[str, list[tuple[Part, int]]] = {}
        for part in self.parts:
            for index in range(len(part.scenario.cases)):
                places.setdefault(part.scenario.case(index).unit, []).append((part, index))
        return list(places.values())
