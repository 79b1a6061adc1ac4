"""Tells a bot a code, then asks for it in the same conversation and in a new one."""

from dataclasses import dataclass, field
from uuid import uuid4

from simulator.context.tokens import estimate_tokens
from simulator.endpoints.caller import Caller
from simulator.endpoints.target import Target
from simulator.endpoints.trace import Exchange, tracing
from simulator.engine.listening import without_reasoning
from simulator.engine.preflight import find_window
from simulator.errors import EndpointError
from simulator.policies.persona import Persona, Talk
from simulator.policies.scene import Scene
from simulator.policies.template import fill
from simulator.reading import mentions
from simulator.records import Abilities, Message, Reply, Request, Window


@dataclass(slots=True)
class Step:
    title: str
    said: str
    exchanges: list[Exchange]
    reply: Reply | None = None


@dataclass(slots=True)
class Checkup:
    abilities: Abilities
    steps: list[Step] = field(default_factory=list)
    remembers: bool | None = None
    """The code came back in the conversation that it was told in."""
    leaks: bool | None = None
    """It came back in another."""
    window: Window | None = None
    error: EndpointError | None = None


async def check_up(caller: Caller, target: Target, talk: Talk) -> Checkup:
    checkup = Checkup(caller.endpoint.abilities)
    # A new code each time, since a bot that shares its history still holds the last one.
    code = Scene(Persona(id="neutral"), talk, uuid4().hex, ()).invent_code("check")
    told = {"Turn 1": fill(talk.canary_tell, {"code": code}), "Turn 2": talk.canary_ask}
    untold = {"A new conversation": talk.canary_ask}
    try:
        checkup.remembers = mentions(await caller.restarting(lambda: _hold(caller, told, checkup)), code)
        checkup.leaks = mentions(await caller.restarting(lambda: _hold(caller, untold, checkup)), code)
        checkup.window = await find_window(target, caller.endpoint)
    except EndpointError as error:
        checkup.error = error
    return checkup


async def _hold(caller: Caller, turns: dict[str, str], checkup: Checkup) -> str:
    """Returns the last reply."""
    messages: list[Message] = []
    async with caller.session() as session:
        for title, text in turns.items():
            messages.append(Message("user", text))
            with tracing() as exchanges:
                checkup.steps.append(step := Step(title, text, exchanges))
                reply, _ = await caller.call(Request(tuple(messages), session=session), estimate_tokens(text))
            step.reply = without_reasoning(reply)
            messages.append(Message("assistant", step.reply.text))
    return messages[-1].content
