"""Reading documents that have changed. `rote` answers as if they had not."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from simulator.demo.habit import CHINESE, Habit
from simulator.policies.steps import Ask
from simulator.records import Request
from simulator.suite.suite import Suite

_WORDS = {
    "answer": (("{}", "It's {}", "Going by the documents: {}"), ("{}", "是{}", "根据资料：{}")),
    "abstain": (
        ("I don't know: the documents don't say.", "I'm sorry, I don't have that information."),
        ("资料里没有提到，我不知道。", "抱歉，我没有这方面的信息。"),
    ),
}


@dataclass(frozen=True, slots=True)
class _Answers:
    written: str | None
    """What the documents in front of it say."""
    remembered: str | None


class MutationsHabit(Habit):
    def respond(self, request: Request) -> str | None:
        said = [message.content for message in request.messages if message.role == "user"]
        if not (answers := self._answers.get((request.system, said[-1]))):
            return None
        answer = answers.remembered if self.character == "rote" else answers.written
        words = _WORDS["answer" if answer else "abstain"][bool(CHINESE.search(said[-1]))]
        return Random(said[-1]).choice(words).format(answer)

    @cached_property
    def _answers(self) -> dict[tuple[str | None, str], _Answers]:
        """By the system prompt and the question, where the documents or the question are a mutation's."""
        found = {}
        for plan in Suite(parts=tuple(part for part in self.suite.parts if part.scenario.mutations)).plans():
            ask = plan.script.steps[-1]
            if plan.brief.mutation and isinstance(ask, Ask):
                learnt = self.knowledge.question(ask.ask) if plan.brief.mutation != "beyond" else None
                answers = _Answers("".join(ask.answer[:1]) or None, learnt.answer if learnt else None)
                found[plan.brief.system, ask.say or ask.ask] = answers
        return found
