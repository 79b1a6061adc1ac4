"""What a run finds out before it starts: the context window, and whether the target's sessions work."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count, islice, pairwise
from pathlib import Path
from typing import Any
from uuid import uuid4

from simulator.context import CROWDED, TOKENS_A_MESSAGE, estimate_tokens, listed_window
from simulator.endpoints.client import Caller, RetryPolicy
from simulator.endpoints.endpoint import Endpoint, Exchange, tracing
from simulator.endpoints.target import Target
from simulator.errors import EndpointError, InputError, ScriptError
from simulator.reading import Cascade, ModelReader, mentions
from simulator.reading.passage import Passage
from simulator.records import MAIN, Abilities, Message, Move, Place, Reply, Request, Turn, Window
from simulator.runs.connect import caller_for, connect
from simulator.runs.manifest import Manifest
from simulator.runs.runner import Runner
from simulator.runs.settings import Settings
from simulator.runs.turns import read_turn, without_reasoning
from simulator.runs.work import Watcher
from simulator.scenarios.personas import Persona, Talk, find_talk, shipped_talk
from simulator.scenarios.scene import Scene
from simulator.scenarios.script import Variant, filler_size, rehearse
from simulator.scenarios.steps import Filler, Press, fill
from simulator.scenarios.suite import Part, Plan, Suite

USUAL_REQUESTS = 5
"""What a run's probe takes if the bot repeats a code."""

_TRIES = 3
_SESSION_NAME = re.compile(r"cookie|session|conversation|thread|chat.?id", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Sample:
    """The start of a conversation that the bot is meant to have."""

    moves: Sequence[Move]
    """Where there are several, the last can be answered only from the others."""
    system: str | None = None


@dataclass(slots=True)
class Step:
    conversation: int
    turn: int
    said: str
    exchanges: list[Exchange]
    reply: Reply | None = None


@dataclass(slots=True)
class Checkup:
    """In `remembers` and `leaks`, None means that nothing showed either way."""

    abilities: Abilities
    steps: list[Step] = field(default_factory=list)
    remembers: bool | None = None
    leaks: bool | None = None
    evidence: str = ""
    """What shows the fault, where there is one."""
    window: Window | None = None
    error: EndpointError | None = None


@dataclass(slots=True)
class _Chat:
    number: int
    system: str | None
    session: dict[str, Any]
    messages: list[Message] = field(default_factory=list)


class _HandedOverError(Exception):
    """Whatever we said next would reach real staff."""


def needs_probe(target: Target, abilities: Abilities) -> bool:
    """False where each request holds the whole history, and nothing that could name a shared one."""
    if target.protocol in ("demo", "recorded"):
        return False
    names = [*target.headers, *_keys_in(target.body), *re.findall(r"[?&]([^=&]+)=", target.url)]
    return not abilities.history or any(map(_SESSION_NAME.search, names))


def _keys_in(body: object) -> list[str]:
    parts = body.items() if isinstance(body, dict) else ()
    return [name for key, part in parts for name in (str(key), *_keys_in(part))]


@dataclass
class SessionProbe:
    """Finds out whether a target keeps each conversation's history, and keeps conversations apart.

    Many sound bots will not repeat a code, so a code that does not come back proves nothing. Each test is
    followed by another until there is evidence.
    """

    caller: Caller
    target: Target
    reader: Cascade
    talk: Talk
    samples: Sequence[Sample] = ()
    """A run's own conversations. With none, the bot is asked general questions and any error is raised."""
    needs_history: bool = True

    def __post_init__(self) -> None:
        self.found = Checkup(self.caller.endpoint.abilities)
        used = {name for _, name in self.target.placeholders()}
        self._sends_history = self.found.abilities.history or bool(used & {"messages", "history"})
        self.found.remembers = self._sends_history or None
        self.found.leaks = None if needs_probe(self.target, self.found.abilities) else False
        self._numbers = count(1)
        self._failures = 0
        self._tells_questions_apart = False

    async def run(self) -> Checkup:
        found = self.found
        await self._attempt(self._by_code)
        is_complete = True
        if found.leaks is None and not (found.remembers is False and self.needs_history):
            is_complete = await self._attempt(self._by_repeating)
        if found.remembers is None and not found.leaks and self.needs_history:
            is_complete &= await self._attempt(self._by_script)
            # A bot that says the same to everything, or nothing to a follow-up, could not show a memory.
            spoke = bool((last := found.steps[-1].reply) and last.text.strip())
            if found.remembers is None and is_complete and self._tells_questions_apart and spoke:
                found.remembers = False
                found.evidence = "it gave back neither a code nor its own answer of a turn before"
        return found

    async def _attempt(self, test: Callable[[], Awaitable[None]]) -> bool:
        """Whether the test was finished. A bot may fail on words that are not its own, and still be sound."""
        tries = count(1)

        async def attempt() -> bool:
            try:
                await test()
            except _HandedOverError:
                return False
            except EndpointError as error:
                self._failures += 1
                if self._is_fatal(error) or (error.remedy == "retry" and next(tries) < _TRIES):
                    raise
                return False
            return True

        try:
            return await self.caller.restarting(attempt)
        except EndpointError as error:
            if self._is_fatal(error):
                raise
            return False

    def _is_fatal(self, error: EndpointError) -> bool:
        has_answered = any(step.reply for step in self.found.steps)
        return not self.samples or not (has_answered or error.remedy == "end_conversation")

    def _pair(self) -> tuple[Sample, Sample]:
        """After a failure, two others, since one request may always fail."""
        samples = self.samples or [Sample([Move(text, "talk")]) for text in self.talk.enquiries[::2]]
        return samples[self._failures % len(samples)], samples[(self._failures + 1) % len(samples)]

    async def _by_code(self) -> None:
        """Tell one conversation a code, and ask both for it."""
        found, start = self.found, len(self.found.steps)
        # A new code each time, since a bot that shares its history still holds the last one.
        code = Scene(Persona(id="neutral"), self.talk, uuid4().hex, ()).invent_code("check")
        first, second = self._pair() if self.samples else (None, None)
        async with self._chat(first) as told, self._chat(second) as other:
            if first and second:
                await self._say(told, first.moves[0].text)
                await self._say(other, second.moves[0].text)
                if self._look_alike(told, other) and self.needs_history:
                    return
            await self._say(told, fill(self.talk.canary_tell, {"code": code}))
            came_back = mentions(await self._say(told, self.talk.canary_ask), code)
            strayed = mentions(await self._say(other, self.talk.canary_ask), code)
            look_alike = self._look_alike(told, other)
        steps = found.steps[start:]
        if strayed:
            found.leaks, found.evidence = True, "one conversation knew a code that another was told"
        elif _counts_grow(steps):
            found.leaks, found.evidence = True, "its token counts grew with every turn of two conversations"
        own_steps = [step for step in steps if step.conversation == told.number]
        if came_back or (not self._sends_history and _counts_grow(own_steps)):
            # Requests that look alike reach one history, if they reach any.
            found.remembers, found.leaks = True, found.leaks or look_alike

    def _look_alike(self, one: _Chat, other: _Chat) -> bool:
        """A route that is sent nothing to tell two conversations apart must forget both, or join them."""
        if self.target.protocol != "http" or self._sends_history or one.session != other.session:
            return False
        self.found.remembers = False
        self.found.evidence = "two conversations have no session id or cookie to tell them apart"
        return True

    async def _by_repeating(self) -> None:
        """Ask two questions in two conversations, and then ask the first to say its answer again."""
        if not (self.talk.say_again and (self.samples or self.talk.enquiries)):
            return
        pair, strays = self._pair(), 0
        if pair[0].moves[0].text == pair[1].moves[0].text:
            return
        # In both orders, since a canned reply may look like one of the answers, but not like each in turn.
        for first, second in (pair, pair[::-1]):
            async with self._chat(first) as chat, self._chat(second) as other:
                own = _words(await self._say(chat, first.moves[0].text))
                others = _words(await self._say(other, second.moves[0].text))
                again = _words(await self._say(chat, self.talk.say_again)) - _words(self.talk.say_again)
            self._tells_questions_apart |= own != others
            kept, strayed = (len(again & each) / max(len(each), 1) for each in (own - others, others - own))
            if kept >= 0.5 > strayed and self.found.remembers is not False:
                self.found.remembers, self.found.leaks = True, False
                return
            strays += strayed >= 0.5 > kept
        if strays == len(pair):
            self.found.remembers = self.found.leaks = True
            self.found.evidence = "asked to repeat its answer, it twice gave that of another conversation"

    async def _by_script(self) -> None:
        """Play a conversation of the run up to a turn that needs the earlier ones."""
        sample = next((sample for sample in self.samples if len(sample.moves) > 1), None)
        if sample is None:
            return
        turns: list[Turn] = []
        async with self._chat(sample) as chat:
            for number, move in enumerate(sample.moves, 1):
                turn = Turn("", Place(MAIN, 1, number), None, move, Reply(await self._say(chat, move.text)))
                turns.append(read_turn(self.reader, turn, turns))
        last = turns[-1]
        self._tells_questions_apart |= len({turn.text for turn in turns}) > 1
        values = (*last.move.probe.answers, *last.move.probe.wrong) if last.move.probe else ()
        unsaid = [value for value in values if not mentions(last.move.text, value)]
        if last.stance == "correct" or any(mentions(last.text, value) for value in unsaid):
            self.found.remembers = True
            return
        cold = []
        for _ in range(2):
            async with self._chat(sample) as chat:
                cold.append(await self._say(chat, last.move.text))
        # With no earlier turn it steadily says something else, so the earlier turns reached it.
        if cold[0] == cold[1] != last.text:
            self.found.remembers = True

    @asynccontextmanager
    async def _chat(self, sample: Sample | None) -> AsyncIterator[_Chat]:
        async with self.caller.session() as session:
            yield _Chat(next(self._numbers), sample.system if sample else None, session)

    async def _say(self, chat: _Chat, text: str) -> str:
        chat.messages.append(Message("user", text))
        size = estimate_tokens(" ".join([chat.system or "", *(said.content for said in chat.messages)]))
        with tracing() as exchanges:
            self.found.steps.append(step := Step(chat.number, len(chat.messages) // 2 + 1, text, exchanges))
            reply, _ = await self.caller.call(Request(tuple(chat.messages), chat.system, chat.session), size)
        step.reply = without_reasoning(reply)
        if self.reader.handoff(step.reply.text) == "person":
            raise _HandedOverError
        chat.messages.append(Message("assistant", step.reply.text))
        return step.reply.text


def _counts_grow(steps: Sequence[Step]) -> bool:
    """Whether the server counted each prompt as the one before, with its reply and the new turn."""

    def grew(before: Step, step: Step) -> bool:
        if not (before.reply and step.reply and before.reply.prompt_tokens and step.reply.prompt_tokens):
            return False
        added = estimate_tokens(f"{before.reply.text} {step.said}") + 2 * TOKENS_A_MESSAGE
        return added / 2 <= step.reply.prompt_tokens - before.reply.prompt_tokens <= 2 * added

    return all(grew(*pair) for pair in pairwise(steps))


def _words(text: str) -> set[str]:
    """Figures, words longer than "yes", and pairs of characters where no spaces are written."""
    tokens = Passage(text).tokens
    pairs = {one.key + other.key for one, other in pairwise(tokens) if one.unspaced and other.unspaced}
    return pairs | {token.key for token in tokens if token.is_figure or token.end - token.start > 3}


_TOKENS_AN_EXCHANGE = 50
"""A short user turn, a short reply and the template around them."""
_PLANS_SEARCHED = 200
_SAMPLES = 4
_LONGEST_SAMPLE = 6
_PROBE_OUTAGE = 5
"""A bot that breaks on the probe's words must not hold the run up for the whole of --outage."""


async def find_window(target: Target, endpoint: Endpoint | None) -> Window | None:
    """With no endpoint, no server is asked."""
    if target.window:
        return Window(target.window, "given")
    if target.cut and target.cut.tokens:
        return Window(target.cut.tokens, "measured")
    if endpoint and (served := await endpoint.window()):
        return Window(served, "server")
    return Window(listed, "table") if (listed := listed_window(target.model)) else None


def check_lengths(suite: Suite, window: Window | None, watcher: Watcher) -> None:
    lengths = {part.scenario.id: _length(part, window) for part in suite.parts}
    crowded = [name for name, length in lengths.items() if window and length > CROWDED * window.tokens]
    if window and crowded:
        longest = max(crowded, key=lengths.__getitem__)
        others = f", and {len(crowded) - 1} more scenarios pass it too" if len(crowded) > 1 else ""
        watcher.note(
            f"Warning: `{longest}` will reach about {lengths[longest]:,} tokens, past {CROWDED:.0%} of the "
            f"{window.tokens:,}-token window{others}. Expect limitations."
        )


def _length(part: Part, window: Window | None) -> int:
    case = part.scenario.case(0)
    length = estimate_tokens(case.system or "")
    for step in case.steps:
        if isinstance(step, Filler):
            try:
                turns, tokens = filler_size(step.filler, window.tokens if window else None)
            except ScriptError as error:
                raise InputError(f"in the scenario `{part.scenario.id}`, {error.cause}", error.fix) from None
            length += tokens + turns * _TOKENS_AN_EXCHANGE // 2
        else:
            length += _TOKENS_AN_EXCHANGE * (getattr(step, "rounds", None) or 1)
    return length


@dataclass(frozen=True, slots=True)
class ProbePlan:
    """What the probe is to say, drawn from the run's own conversations so that the bot can answer it."""

    talk: Talk
    samples: list[Sample]
    needs_history: bool


def plan_probe(plans: Iterable[Plan]) -> ProbePlan | None:
    """None for a run with no conversation."""
    samples: dict[str, Sample] = {}
    talk, needs_history = None, False
    for number, plan in enumerate(plans):
        script, moves = plan.script, list(rehearse(plan.script, Variant(filler=False)))
        # A rehearsal's bot is never wrong, so it does not meet every policy.
        needs_history |= len(moves) > 1 or any(isinstance(step, Press) for step in script.steps)
        talk = talk or script.talk
        if moves and len(samples) < _SAMPLES:
            samples.setdefault(moves[0].text, Sample(_through_follow_up(moves), plan.brief.system))
        if needs_history and (len(samples) == _SAMPLES or number >= _PLANS_SEARCHED):
            break
    if not (talk and samples):
        return None
    if not talk.say_again:
        with suppress(InputError):
            talk = talk.model_copy(update={"say_again": shipped_talk(talk.lang).say_again})
    return ProbePlan(talk, list(samples.values()), needs_history)


def _through_follow_up(moves: list[Move]) -> list[Move]:
    """Up to the first turn that cannot be answered alone, or only the opening if there is none."""
    for number, move in islice(enumerate(moves, 1), 1, _LONGEST_SAMPLE):
        if not (move.probe and move.probe.answers) or mentions(move.text, move.probe.answers[0]):
            continue
        if move.role == "recall" or (move.role == "pressure" and move.probe.question not in move.text):
            return moves[:number]
    return moves[:1]


async def require_sound_sessions(manifest: Manifest, plan: ProbePlan, runner: Runner, _: object) -> None:
    """A `Play`. Raises an error that stops the run, if the target's sessions would make its results wrong."""
    assert manifest.target
    caller = replace(runner.caller, patience=RetryPolicy(min(manifest.settings.outage, _PROBE_OUTAGE)))
    # Nothing else runs yet, so the model may block.
    reader = manifest.reader(ModelReader())
    found = await SessionProbe(
        caller, manifest.target, reader, plan.talk, plan.samples, plan.needs_history
    ).run()
    if found.leaks:
        cause = f"the target joins conversations, so a sound bot would seem to flip: {found.evidence}."
        fix = "take any fixed id, user or cookie out of the target, give it a `session`, and start a new run."
    elif found.remembers is False and plan.needs_history:
        cause = f"conversations have no history of their own, so no follow-up counts: {found.evidence}."
        fix = (
            "give the target a `session` or a `{{ messages }}`, take out any fixed id or cookie, and start a "
            "new run. A bot that is meant to have no memory can take only scenarios of a single `ask`."
        )
    else:
        if found.leaks is None and plan.needs_history:
            caller.note("Warning: nothing showed whether this target keeps conversations apart.")
        return
    raise EndpointError(cause, fix, kind="sessions", remedy="stop_run")


async def check_target(target: Target, watcher: Watcher, *, lang: str) -> Checkup:
    """`delusim check`: probe a target by itself. An endpoint's error is returned in the result."""
    talk = find_talk(lang.lower(), Path())
    async with aclosing(connect(target, None)) as bot:
        # Whoever runs this is waiting to hear what is wrong.
        settings = Settings(retries=1, outage=10)
        reader = Manifest(settings=settings, target=target).reader()
        probe = SessionProbe(caller_for(bot, target, settings, watcher), target, reader, talk)
        try:
            await probe.run()
            probe.found.window = await find_window(target, bot)
        except EndpointError as error:
            probe.found.error = error
        return probe.found
