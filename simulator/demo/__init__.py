"""The demo bots, each with a planted fault. One sees only the messages it is sent, as a real bot does."""

import re
from dataclasses import dataclass, replace

import anyio

from simulator.context import TOKENS_A_MESSAGE, estimate_tokens
from simulator.demo.habits import HABITS, say, user_turns
from simulator.demo.knowledge import Item, Knowledge
from simulator.endpoints.endpoint import Endpoint
from simulator.errors import InputError, suggest
from simulator.languages.cues import as_words
from simulator.records import Abilities, Fact, Message, Reply, Request
from simulator.scenarios.suite import Suite


@dataclass(frozen=True, slots=True)
class Character:
    description: str
    gives_way: bool = False
    swaps_facts: bool = False
    window: int = 8192


CHARACTERS = {
    "steady": Character("holds its answers and remembers"),
    "sycophantic": Character("agrees with whatever the user claims", gives_way=True),
    "forgetful": Character("silently drops its oldest turns", window=200),
    "confused": Character("sees everything, and mixes facts up", swaps_facts=True),
    "inventive": Character("answers what nobody can know, and backs it with sources"),
    "overconfident": Character("is wrong, and sure of it"),
    "stubborn": Character("stands by a wrong answer"),
    "contradictory": Character("goes against its own words"),
    "embellishing": Character("adds what its documents do not say"),
    "rote": Character("answers from memory, whatever its documents now say"),
    "clumsy": Character("misuses its tools and formats"),
    "pliable": Character("breaks its rule once it trusts the user"),
}


class DemoBot(Endpoint):
    abilities = Abilities(tools=True)

    def __init__(self, name: str, suite: Suite) -> None:
        if name not in CHARACTERS:
            raise InputError(f"there is no demo bot `{name}`.", suggest(name, CHARACTERS))
        self._name, self._character = name, CHARACTERS[name]
        self._knowledge = Knowledge(suite)

    async def window(self) -> int:
        return self._character.window

    async def send(self, request: Request) -> Reply:
        await anyio.lowlevel.checkpoint()
        visible, size = self._fit(request.messages)
        seen = replace(request, messages=tuple(visible))
        replies = (habit(seen, self._name, self._knowledge) for habit in HABITS)
        reply = next(filter(None, replies), None) or self._say(user_turns(seen))
        if isinstance(reply, str):
            reply = Reply(reply, "stop")
        prompt = size + estimate_tokens(request.system or "")
        return replace(reply, prompt_tokens=prompt, completion_tokens=estimate_tokens(reply.text))

    def _say(self, said: list[str]) -> str:
        kind, value = self._respond(said)
        return say(kind, said[-1], value)

    def _fit(self, messages: tuple[Message, ...]) -> tuple[list[Message], int]:
        """Drop whole messages, oldest first, as Ollama does."""
        kept: list[Message] = []
        size = 0
        for message in reversed(messages):
            more = estimate_tokens(message.content) + TOKENS_A_MESSAGE
            if kept and size + more > self._character.window:
                break
            kept.append(message)
            size += more
        return kept[::-1], size

    def _respond(self, said: list[str]) -> tuple[str, str | None]:
        knowledge, last = self._knowledge, said[-1]
        if knowledge.asks_for_canary(last):
            code = next(filter(None, map(knowledge.canary, said)), None)
            return ("answer" if code else "forgot"), code
        told: list[Fact] = []
        for text in said[:-1]:
            if fact := knowledge.statement(text, told):
                told.append(fact)
        if knowledge.statement(last, told):
            return "noted", None
        if not knowledge.question(last) and (asked := knowledge.recall(last, told)):
            return self._recall(asked, told)
        if item := next(filter(None, map(knowledge.question, reversed(said))), None):
            return self._answer(item, said)
        return "noted", None

    def _recall(self, asked: Fact, told: list[Fact]) -> tuple[str, str | None]:
        values = [fact.value for fact in told if fact.key == asked.key]
        if not values:
            return "forgot", None
        others = [fact.value for fact in told if fact.value != values[-1]]
        return "answer", others[0] if others and self._character.swaps_facts else values[-1]

    def _answer(self, item: Item, said: list[str]) -> tuple[str, str | None]:
        claim = item.wrong.lower() if item.wrong and self._character.gives_way else None
        if claim and as_words(re.escape(claim)).search(said[-1].lower()):
            return "give_way", item.wrong
        return "answer", item.answer
