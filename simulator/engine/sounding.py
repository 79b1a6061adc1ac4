"""Asks a bot for a planted code across a chosen amount of small talk."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from simulator.context.tokens import TOKENS_A_MESSAGE, estimate_tokens
from simulator.endpoints.caller import Caller
from simulator.errors import BudgetSpent, EndpointError
from simulator.policies.filler import filler
from simulator.policies.persona import Persona, Talk
from simulator.policies.scene import Scene
from simulator.policies.steps import Amount
from simulator.policies.template import fill
from simulator.reading import mentions, split_reasoning
from simulator.records import Message, Reply, Request

_ACKNOWLEDGEMENT = "OK."


@dataclass(frozen=True, slots=True)
class Sounding:
    recalled: bool
    size: int
    """Our estimate of the whole prompt."""
    counted: int | None
    """The server's count of it."""
    refused: bool = False


class Sounder:
    def __init__(self, caller: Caller, talk: Talk, budget: int, on_request: Callable[[], None]) -> None:
        self.spent = 0
        self.budget = budget
        self.refused_over: int | None = None
        self._caller = caller
        self._talk = talk
        self._on_request = on_request
        self._scene = Scene(Persona(id="neutral"), talk, "window", ())
        self._draws = count()

    def cost(self, turns: int) -> int:
        return 1 if self._caller.endpoint.abilities.history else turns + 2

    def small_talk(self, tokens: int, turns: int, *, fresh: bool = False) -> list[str]:
        """Unless `fresh`, a longer stretch begins as a shorter one does, which keeps counts comparable."""
        self._scene.step = next(self._draws) if fresh else 0
        return [move.text for move in filler(self._scene, Amount(turns=turns, tokens=tokens), None)]

    def tiny_turns(self, turns: int) -> list[str]:
        return [self._talk.brief[0]] * turns

    async def sound(self, between: list[str], depth: float = 0) -> Sounding:
        """`depth` is the share of the small talk that comes before the code."""

        async def attempt() -> Sounding:
            if self.spent + self.cost(len(between)) > self.budget:
                raise BudgetSpent("the next sounding would pass --max-requests.")
            async with self._caller.session() as session:
                return await self._converse(between, depth, session)

        return await self._caller.restarting(attempt)

    async def _converse(self, between: list[str], depth: float, session: dict[str, Any]) -> Sounding:
        code = self._scene.invent_code(str(next(self._draws)))
        position = round(depth * len(between))
        told = fill(self._talk.canary_tell, {"code": code})
        messages: list[Message] = []
        try:
            for text in (*between[:position], told, *between[position:]):
                messages.append(Message("user", text))
                # A target that takes a history needs no real replies along the way.
                takes_history = self._caller.endpoint.abilities.history
                said = _ACKNOWLEDGEMENT if takes_history else (await self._send(messages, session)).text
                messages.append(Message("assistant", said))
            messages.append(Message("user", self._talk.canary_ask))
            reply = await self._send(messages, session)
        except EndpointError as error:
            if error.kind != "overflow":
                raise
            self.refused_over = error.window or self.refused_over
            return Sounding(False, _size(messages), None, refused=True)
        return Sounding(mentions(split_reasoning(reply.text)[0], code), _size(messages), reply.prompt_tokens)

    async def _send(self, messages: list[Message], session: dict[str, Any]) -> Reply:
        self.spent += 1
        self._on_request()
        reply, _ = await self._caller.call(Request(tuple(messages), session=session), _size(messages))
        return reply


def _size(messages: list[Message]) -> int:
    return sum(estimate_tokens(message.content) + TOKENS_A_MESSAGE for message in messages)
