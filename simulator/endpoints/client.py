"""Sends requests to an endpoint within its limits, and retries when that may help.

A service notice inside a 200, such as "Something went wrong", counts as a failure too.
"""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter
from random import uniform
from typing import Any, TypeVar

import anyio

from simulator.context import estimate_tokens
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.faults import excerpt, fault
from simulator.endpoints.limits import Budget, Limiter, Meter, meter
from simulator.errors import EndpointError
from simulator.files.text import whole_characters
from simulator.languages.cues import Cues, cues
from simulator.languages.detect import cue_language
from simulator.reading.passage import split_sentences
from simulator.records import Reply, Request

_LONGEST = 450


def is_notice(reply: Reply, request: Request) -> bool:
    """Whether the reply is short, opens by telling of a fault, and says nothing that could be an answer."""
    if len(reply.text) > _LONGEST or reply.tool_calls:
        return False
    words = cues("notices", cue_language(reply.text))
    text = _apologies(words).sub("", reply.text.replace("’", "'"), count=1)
    is_certain = words["certain"].match(text)
    if not (
        is_certain
        or words["faults"].match(text)
        or (words["hints"].match(text) and words["retry"].search(text))
    ):
        return False
    later = [sentence for sentence in split_sentences(text)[1:] if any(map(str.isalpha, sentence))]
    strays = sum(not (words["retry"].search(each) or words["sequels"].search(each)) for each in later)
    if words["answers"].search(text) or strays > len(later) // 3:
        return False
    # A bot may rightly tell of a tool that failed, in any words.
    rounds = [*(made for said in request.messages for made in said.rounds), *request.rounds]
    heard = [call.result for made in rounds for call in made.calls]
    if not is_certain:
        heard += [said.content for said in request.messages if said.role == "user"]
    return not any(map(words["topics"].search, heard))


@cache
def _apologies(words: Cues) -> re.Pattern[str]:
    return re.compile(rf"(?i)^(?:[\W_]|{words.source('apologies')})*")


_FIRST_CONTACT_SECONDS = 10
"""How long an endpoint that has never answered may keep failing."""
_LONGEST_RETRY_AFTER = 120
_MOST_SCOUTS = 3
_MOST_REFUSALS_AT_FIRST = 25
_RETRIES_PER_TIMEOUT = 8


class ReplyTimeout(EndpointError):
    """A request that took its whole timeout. It is tried again sparingly, since each try takes as long."""


@dataclass(slots=True)
class Tries:
    """The attempts at one request so far."""

    allowed: int
    made: int = 0
    counted: int = 0
    """Failures that were the request's own, since other requests were getting replies."""
    timeouts: int = 0
    replies_then: int | None = None


class RetryPolicy:
    """Decides whether to retry. One for each endpoint, since only its other requests show an outage."""

    def __init__(self, outage_seconds: float) -> None:
        self.may_scout = False
        """The caller will come back to a conversation that ends with an `outage` error."""
        self._outage_seconds = outage_seconds
        self._replies = 0
        self._failing_since: float | None = None
        self._scouts = 0
        self._refusals = 0

    def replied(self) -> None:
        self._replies += 1
        self._failing_since = None
        self._scouts = 0

    def failed(self, error: EndpointError, started: float) -> None:
        """Stops the run where waiting, or moving on, cannot help."""
        if error.remedy == "retry" and error.kind != "throttled" and self._failing_since is None:
            self._failing_since = anyio.current_time() if self._replies else started
        self._refusals += error.kind == "bad_request"
        if (error.retry_after or 0) > max(_LONGEST_RETRY_AFTER, self._outage_seconds):
            error.remedy = "stop_run"
            error.fix = f"the server asks for a wait of {error.retry_after:,.0f} seconds; resume after that."
        elif not self._replies and self._refusals >= _MOST_REFUSALS_AT_FIRST:
            error.remedy = "stop_run"

    def allows(self, error: EndpointError, tries: Tries) -> bool:
        """Whether to try again. If not, the error is left with the remedy that applies instead."""
        others_succeed = tries.replies_then != self._replies
        in_outage = self._replies > 0 and error.kind in ("connection", "server") and not others_succeed
        tries.replies_then = self._replies
        tries.made += 1
        tries.counted += not in_outage
        tries.timeouts += isinstance(error, ReplyTimeout)
        too_slow = tries.timeouts > max(tries.allowed // _RETRIES_PER_TIMEOUT, 1)
        if error.kind != "throttled" and self.seconds_left() <= 0 and (tries.made > 1 or not self._replies):
            if self._replies:
                error.cause = f"nothing has worked for {self._outage_seconds:g} seconds: {error.cause}"
                error.fix = f"{error.fix} To wait longer, raise --outage.".lstrip()
            error.remedy = "stop_run"
        elif in_outage and error.kind == "server" and tries.made > tries.allowed and self._takes_scout():
            # Every worker may be stuck on a request that crashes the server. Trying other work tells.
            error.kind, error.remedy = "outage", "end_conversation"
        elif (too_slow or tries.counted > tries.allowed) and not in_outage:
            # An endpoint that has never answered would fail every other conversation too.
            error.remedy = "end_conversation" if self._replies else "stop_run"
        return error.remedy == "retry"

    def seconds_left(self) -> float:
        if self._failing_since is None:
            return float("inf")
        limit = self._outage_seconds if self._replies else _FIRST_CONTACT_SECONDS
        return self._failing_since + limit - anyio.current_time()

    def _takes_scout(self) -> bool:
        self._scouts += 1
        return self.may_scout and self._scouts <= _MOST_SCOUTS


_Outcome = TypeVar("_Outcome")
_values_of = attrgetter(*(field.name for field in fields(Reply)))

_NOTICEABLE_WAIT = 10
_CLOSING_SECONDS = 10
_LONGEST_PAUSE = 60
"""Rate headers may count down to the end of the day. The next request will be told for certain."""
_RESTARTS_PER_RETRY = 3
"""A restart must get through every turn again, so it needs more chances than one request does."""


def _backoff(tries: int) -> float:
    """Seconds, at random up to a limit that doubles from a quarter of a second to six."""
    return uniform(0, min(0.125 * 2 ** min(tries, 6), 6))


@dataclass(frozen=True, slots=True)
class Caller:
    endpoint: Endpoint
    limiter: Limiter
    patience: RetryPolicy
    budget: Budget
    timeout: float
    retries: int
    note: Callable[[str], None]

    async def call(self, request: Request, prompt_estimate: int) -> tuple[Reply, float]:
        """The reply, and the milliseconds that the successful attempt took.

        A turn that a bot with its own history may have taken is not sent again. Its error comes out
        with the remedy `retry`, for `restarting` to deal with.
        """

        def is_safe(error: EndpointError) -> bool:
            return self.endpoint.abilities.history or not error.maybe_accepted

        return await self._persist(lambda: self._attempt(request, prompt_estimate), self.retries, is_safe)

    @asynccontextmanager
    async def session(self) -> AsyncIterator[dict[str, Any]]:
        """A fresh session for one attempt at a conversation."""
        session: dict[str, Any] = {}
        try:
            yield session
        finally:
            try:
                with anyio.move_on_after(_CLOSING_SECONDS, shield=True):
                    await self.endpoint.end(session)
            except EndpointError as error:
                self.note(f"A conversation could not be closed: {self._clean(error.cause)}")

    async def restarting(self, conversation: Callable[[], Awaitable[_Outcome]]) -> _Outcome:
        """Run a conversation, and run it again from its start whenever a turn cannot be resent."""
        if self.endpoint.abilities.history:
            return await conversation()
        return await self._persist(conversation, _RESTARTS_PER_RETRY * self.retries, lambda _: True)

    async def _persist(
        self, work: Callable[[], Awaitable[_Outcome]], retries: int, is_safe: Callable[[EndpointError], bool]
    ) -> _Outcome:
        tries = Tries(retries)
        while True:
            try:
                return await work()
            except EndpointError as error:
                if not (error.remedy == "retry" and is_safe(error) and self.patience.allows(error, tries)):
                    raise
                self.note(f"Retrying, because {error.cause}")
            await anyio.sleep(min(_backoff(tries.made), max(self.patience.seconds_left(), 0.05)))

    async def _attempt(self, request: Request, prompt_estimate: int) -> tuple[Reply, float]:
        if self.limiter.seconds_to_wait() > _NOTICEABLE_WAIT:
            self.note("Waiting a long while between requests, for --rpm, --tpm or the server's own limit.")
        ticket = await self.limiter.acquire(prompt_estimate)
        started, used = anyio.current_time(), None
        try:
            self.budget.reserve(round(ticket.charged))
            reply, seconds = await self._send(request)
            if is_notice(reply, request):
                said = excerpt(self._clean(reply.text))
                raise fault("notice", f"the bot sent a service notice in place of a reply: {said}")
            prompt = reply.prompt_tokens or prompt_estimate
            used = prompt + (reply.completion_tokens or estimate_tokens(reply.text))
        except EndpointError as error:
            self.budget.settle(round(ticket.charged), prompt_estimate if error.maybe_accepted else 0)
            error.cause, error.fix = self._clean(error.cause), self._clean(error.fix)
            self.patience.failed(error, started)
            if error.kind == "throttled" or error.overloaded:
                self.limiter.slow_down()
            if error.remedy == "retry":
                self.limiter.pause(error.retry_after or 0)
            raise
        finally:
            self.limiter.settle(ticket, used)
        self.budget.settle(round(ticket.charged), used, used - prompt)
        self.patience.replied()
        if reply.wait:
            self.limiter.pause(min(reply.wait, _LONGEST_PAUSE))
        clean = Reply(*[value and self._clean(value) for value in _values_of(reply)])
        return clean, seconds * 1000

    async def _send(self, request: Request) -> tuple[Reply, float]:
        """The reply and its seconds. A wait for our own limits counts neither in those nor as a timeout."""
        with anyio.move_on_after(self.timeout) as scope:
            previous = meter.set(Meter(self.limiter, self.budget, scope))
            try:
                reply = await self.endpoint.send(request)
            finally:
                meter.reset(previous)
            return reply, self.timeout - (scope.deadline - anyio.current_time())
        cause = f"no reply came within {self.timeout:g} seconds."
        raise ReplyTimeout(cause, "raise --timeout.", kind="timeout", remedy="retry")

    def _clean(self, value: Any) -> Any:
        """Without secrets, and without the lone halves of surrogate pairs that UTF-8 cannot hold."""
        if isinstance(value, str):
            return self.endpoint.mask(value if value.isascii() else whole_characters(value))
        if isinstance(value, int | float):
            return value
        if isinstance(value, tuple | list):
            return type(value)(map(self._clean, value))
        if isinstance(value, Mapping):
            return {self._clean(key): self._clean(item) for key, item in value.items()}
        return value
