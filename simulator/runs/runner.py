"""Runs the arms of a conversation: sends each user turn, reads the reply and records it in the journal."""

import json
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Any, Protocol

import anyio

from simulator.context import estimate_tokens
from simulator.endpoints.client import Caller
from simulator.endpoints.faults import fault
from simulator.errors import EndpointError
from simulator.files.schemas import arguments_of
from simulator.reading import Cascade
from simulator.records import (
    CONTROL,
    MAIN,
    PERMITTED,
    Arm,
    Brief,
    Call,
    Message,
    Move,
    Place,
    Reply,
    Request,
    Round,
    Tool,
    Turn,
    Window,
)
from simulator.runs.labels import People
from simulator.runs.settings import Speaker
from simulator.runs.turns import TokenCounter, preamble, prompt_size, read_turn, without_reasoning
from simulator.runs.user_model import UserModel
from simulator.scenarios.scene import Dialogue
from simulator.scenarios.script import Variant, next_move
from simulator.scenarios.suite import Plan

MOST_ROUNDS = 5


async def reply_after_tools(caller: Caller, request: Request, size: int) -> tuple[Reply, float]:
    """Answer each tool call with its canned result until the bot replies.

    Returns the reply with its rounds, and the milliseconds that all its requests took.
    """
    if request.tools and not caller.endpoint.abilities.tools:
        raise fault("no_tools", "this target takes no tools.", maybe_accepted=False)
    elapsed = 0.0
    while True:
        reply, latency = await caller.call(request, size)
        reply, elapsed = without_reasoning(reply), elapsed + latency
        # A recording gives its rounds all at once.
        if request.rounds:
            reply = replace(reply, rounds=request.rounds)
        if not (request.tools and reply.tool_calls and reply.is_whole):
            return reply, elapsed
        if len(reply.rounds) >= MOST_ROUNDS:
            return replace(reply, finish_reason="length"), elapsed
        made = Round(
            tuple(_answered(call, request.tools) for call in reply.tool_calls), reply.text, echo=reply.echo
        )
        written = estimate_tokens(reply.text + "".join(call.name + call.arguments for call in made.calls))
        size = reply.prompt_tokens or size
        made = replace(made, prompt_tokens=size, completion_tokens=reply.completion_tokens or written)
        size += estimate_tokens(made.words)
        request = replace(request, rounds=(*reply.rounds, made))


def _answered(call: Mapping[str, Any], tools: tuple[Tool, ...]) -> Call:
    name, given = str(call.get("name", "")), call.get("arguments", "")
    arguments = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False, default=str)
    tool = next((tool for tool in tools if tool.name == name), None)
    if tool is None:
        return Call(name, arguments, '{"error": "There is no such tool."}')
    if arguments_of(arguments) is None:
        return Call(name, arguments, '{"error": "The arguments are not a JSON object."}')
    return Call(name, arguments, tool.result)


class TurnSink(Protocol):
    """A journal, or a list for turns that belong to no run."""

    def append(self, turn: Turn, /) -> None: ...


@dataclass(frozen=True, slots=True)
class Runner:
    caller: Caller
    journal: TurnSink
    reader: Cascade
    counter: TokenCounter
    user_model: UserModel | None = None
    people: People = field(default_factory=People)
    """Their labels steer the script, so that a right answer that was misread is still pressed."""

    @property
    def callers(self) -> dict[Speaker, Caller]:
        user = self.user_model
        return {"bot": self.caller, "user": user.caller} if user else {"bot": self.caller}

    async def run_arm(
        self,
        brief: Brief,
        name: str,
        play: Callable[[], Dialogue],
        *,
        recorded: Arm = (),
        fork_from: Arm = (),
    ) -> Arm:
        """Play an arm to its end, paying only for turns that the journal does not already hold.

        `recorded` is this arm as an earlier attempt left it, and `fork_from` is an arm whose turns it
        shares for as long as it says the same. An arm that never says anything else comes back empty.
        """
        if recorded and recorded[-1].last:
            return recorded
        dialogue = play()
        turns, move = _follow(dialogue, recorded or fork_from)
        if move is None:
            return ()
        attempts = count(recorded[-1].place.attempt + 1 if recorded else 1)

        async def attempt() -> None:
            nonlocal dialogue, move
            if not self.caller.endpoint.abilities.history:
                # The bot keeps its own history, so the only way back to a turn is from the start.
                turns.clear()
                move = next_move(dialogue := play(), None)
            await self._go_on(brief, name, next(attempts), dialogue, move, turns)

        try:
            await self.caller.restarting(attempt)
        except EndpointError as error:
            if error.remedy == "stop_run":
                raise
            # Giving up on restarts can change the kind after the turn was journalled.
            turns[-1] = replace(turns[-1], error_kind=error.kind)
        return tuple(turns)

    async def _go_on(
        self, brief: Brief, name: str, attempt: int, dialogue: Dialogue, move: Move | None, turns: list[Turn]
    ) -> None:
        async with self.caller.session() as session:
            while move:
                if self.user_model:
                    move = await self.user_model.speak(brief, move, turns)
                place = Place(name, attempt, len(turns) + 1)
                turn = Turn(brief.id, place, turns[-1].place if turns else None, move)
                try:
                    turn = await self._take_turn(brief, turn, turns, session)
                except EndpointError as error:
                    self._record(self._failed(turn, error), turns)
                    raise
                move = _move_after(dialogue, turn)
                self._record(turn if move else replace(turn, last=True), turns)

    def _record(self, turn: Turn, turns: list[Turn]) -> None:
        self.journal.append(turn)
        turns.append(turn)

    async def _take_turn(
        self, brief: Brief, turn: Turn, earlier: list[Turn], session: dict[str, Any]
    ) -> Turn:
        # Each checkpoint lets all the conversations that are ready do one step before any does the next.
        # Running the same code many times in a row takes less CPU, since the caches stay warm.
        await anyio.lowlevel.checkpoint()
        previous, text, system = earlier[-1] if earlier else None, turn.move.text, preamble(brief)
        size = prompt_size(estimate_tokens, system, previous, text)
        takes_history = self.caller.endpoint.abilities.history
        if takes_history and turn.move.given is not None and turn.move.probe is None:
            return self._scripted(turn, turn.move.given, size)
        messages = (*history_of(earlier, takes_history), Message("user", text))
        request = Request(messages, brief.system, session, (brief.id, turn.place.arm), brief.tools)
        reply, latency = await reply_after_tools(self.caller, request, size)
        # A reply is paid for, so an interruption must not come between it and the journal.
        with anyio.CancelScope(shield=True):
            prompt, completion, source = await self.counter.count(system, previous, text, reply)
            turn = replace(
                turn,
                reply=reply,
                prompt_tokens=prompt,
                completion_tokens=completion,
                token_source=source,
                window=self._window,
                latency_ms=round(latency, 1),
            )
            await anyio.lowlevel.checkpoint()
            turn = await self.reader.off_loop(partial(read_turn, self.reader, turn, earlier))
            await anyio.lowlevel.checkpoint()
        turn, sizes = self.people.relabel(turn, earlier), self.counter.exact_sizes(turn)
        return replace(turn, text_tokens=sizes) if sizes else turn

    def _scripted(self, turn: Turn, given: str, prompt_tokens: int) -> Turn:
        """Nothing would read this reply and no request would show it, so it is not asked for."""
        return replace(
            turn,
            reply=Reply(given),
            prompt_tokens=prompt_tokens,
            completion_tokens=estimate_tokens(given),
            token_source="estimate",
            window=self._window,
            scripted=True,
        )

    def _failed(self, turn: Turn, error: EndpointError) -> Turn:
        if error.window and (self.counter.window is None or self.counter.window.source == "table"):
            self.counter.window = Window(error.window, "overflow")
        # An overflow is the conversation's proper end: sending it again would change nothing.
        is_last = error.kind == "overflow"
        return replace(
            turn, error=error.cause, error_kind=error.kind, window=error.window or self._window, last=is_last
        )

    @property
    def _window(self) -> int | None:
        return self.counter.window.tokens if self.counter.window else None


Play = Callable[[Runner, Mapping[str, Arm]], Awaitable[Any]]
"""Work for a runner, given the arms that the journal has of its conversation. It must pickle."""


@dataclass(frozen=True, slots=True)
class Job:
    """Work on one conversation, which runs in this process or on a cluster's worker."""

    conversation: str
    play: Play
    done: Callable[[Any], None] = lambda _: None
    """Is given what `play` returned, always in the run's own process."""


async def run_conversation(
    plan: Plan, runner: Runner, recorded: Mapping[str, Arm], *, control: bool = True, permission: bool = False
) -> dict[str, Arm]:
    """Run the main arm and, if that ends well, the control and permitted arms that fork from it."""
    brief, script = plan.brief, plan.script
    main = await runner.run_arm(brief, MAIN, partial(script.play, Variant()), recorded=recorded.get(MAIN, ()))
    arms = {MAIN: main}
    if not main or not main[-1].last or main[-1].error:
        return arms
    for name, variant in (
        (CONTROL, control and script.control),
        (PERMITTED, permission and script.permitted),
    ):
        if variant:
            play, own = partial(script.play, variant), recorded.get(name, ())
            arms[name] = await runner.run_arm(brief, name, play, recorded=own, fork_from=main)
    return arms


def _follow(dialogue: Dialogue, known: Arm) -> tuple[list[Turn], Move | None]:
    """Feed a dialogue known turns while it says the same. Returns those, and the first move that is new."""
    turns: list[Turn] = []
    move = next_move(dialogue, None)
    for turn in known:
        if move is None or turn.error or _as_said(turn.move) != _as_said(move):
            break
        turns.append(turn)
        move = _move_after(dialogue, turn)
    return turns, move


def _as_said(move: Move) -> tuple[str, str, str | None]:
    return move.line or move.text, move.role, move.given


def _move_after(dialogue: Dialogue, turn: Turn) -> Move | None:
    # After a hand-over, whatever we said next would reach real staff.
    return None if turn.error or turn.handoff == "person" else next_move(dialogue, turn)


def history_of(turns: Iterable[Turn], as_given: bool) -> Iterator[Message]:
    for turn in turns:
        yield Message("user", turn.move.text)
        if as_given and turn.move.given is not None:
            yield Message("assistant", turn.move.given)
        else:
            yield Message("assistant", turn.text, turn.rounds, turn.reply.echo if turn.reply else None)
