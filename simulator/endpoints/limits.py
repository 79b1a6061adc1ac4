"""Paces requests and tokens, and caps what one command may spend."""

from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor, inf

import anyio

from simulator.errors import BudgetSpent
from simulator.languages.phrases import phrase
from simulator.records import record

_SLOWDOWN = 0.7
_RECOVERY = 1.03
_SLOWEST_PER_SECOND = 0.5
_CATCH_UP_SECONDS = 0.1
"""Timers fire late. Making up this much keeps a busy run near its allowance, and adds at most 5% to
any two seconds."""


@dataclass(slots=True)
class _Pace:
    per_second: float
    free_at: float = 0

    def take(self, amount: float, now: float) -> None:
        start = self.free_at if now - self.free_at <= _CATCH_UP_SECONDS else now
        self.free_at = start + amount / self.per_second


@record
class Ticket:
    estimate: int
    charged: float


class Limiter:
    """Paces one endpoint evenly. Every request takes a ticket, retries included, and settles it."""

    def __init__(self, rpm: float | None = None, tpm: float | None = None) -> None:
        self._requests = _Pace(rpm / 60 if rpm else inf)
        self._tokens = _Pace(tpm / 60 if tpm else inf)
        self._counts_tokens = bool(tpm)
        self._queue = anyio.Lock(fast_acquire=True)
        self._paused_until = 0.0
        self._restraint = _Pace(inf)
        """The pace that a server's throttling has pushed us down to."""
        self._slowed_at = -inf
        self._sent: deque[float] = deque(maxlen=100)
        self._scout: anyio.Event | None = None
        self._unseen_tokens: float | None = None
        """What a request costs beyond our estimate of its text: the reply, and any hidden prompt."""

    async def acquire(self, estimate: int) -> Ticket:
        async with self._queue:
            if self._counts_tokens and self._unseen_tokens is None:
                # Until one reply has shown what a request really costs, send them one at a time.
                if self._scout:
                    await self._scout.wait()
                self._scout = anyio.Event()
            await self._wait_for(self._free_at)
            ticket = Ticket(estimate, max(estimate + (self._unseen_tokens or 0), 1))
            self._tokens.take(ticket.charged, anyio.current_time())
            return ticket

    async def acquire_another(self) -> None:
        """For one more request within an attempt that holds a ticket, which has the tokens."""
        # Not through the queue, whose head may be waiting for that very attempt to end.
        await self._wait_for(self._next_request_at)

    def settle(self, ticket: Ticket, used: int | None) -> None:
        """Put the charge right. `used` is None for a request that failed, whose charge stands."""
        if used is not None:
            self._restraint.per_second *= _RECOVERY
            self._tokens.take(used - ticket.charged, anyio.current_time())
            unseen = used - ticket.estimate
            known = unseen if self._unseen_tokens is None else self._unseen_tokens
            self._unseen_tokens = 0.8 * known + 0.2 * unseen
        if self._scout:
            self._scout.set()

    def slow_down(self) -> None:
        """Ease the whole run off after a 429. Each good reply then wins a little of the pace back."""
        now = anyio.current_time()
        # Requests that were in flight together are refused together, and say the same thing.
        if now - self._slowed_at >= 1:
            lately = [at for at in self._sent if now - at <= 30] or [now]
            pace = min(len(lately) / max(now - lately[0], 1), self._restraint.per_second)
            self._restraint.per_second = max(_SLOWDOWN * pace, _SLOWEST_PER_SECOND)
            self._slowed_at = now

    def pause(self, seconds: float) -> None:
        """Hold back every request, as a server's Retry-After asks."""
        self._paused_until = max(self._paused_until, anyio.current_time() + seconds)

    def seconds_to_wait(self) -> float:
        return self._free_at() - anyio.current_time()

    async def _wait_for(self, free_at: Callable[[], float]) -> None:
        """Take the next place for a request."""
        while (wait := free_at() - (now := anyio.current_time())) > 0:  # noqa: ASYNC110
            # Short naps, since a settled ticket can bring the time forward.
            await anyio.sleep(min(wait, _CATCH_UP_SECONDS))
        self._sent.append(now)
        self._requests.take(1, now)
        self._restraint.take(1, now)

    def _next_request_at(self) -> float:
        return max(self._requests.free_at, self._restraint.free_at, self._paused_until)

    def _free_at(self) -> float:
        return max(self._next_request_at(), self._tokens.free_at)


Price = tuple[float, float]
"""Of a million tokens in, and a million out."""


def cost_of(prompt_tokens: float, completion_tokens: float, price: Price) -> float:
    return (prompt_tokens * price[0] + completion_tokens * price[1]) / 1e6


@dataclass(slots=True, eq=False)
class Budget:
    """Counts one endpoint's spending. The caps hold for it and all its shares together."""

    most_requests: int | None = None
    most_tokens: int | None = None
    most_cost: float | None = None
    price: Price = (0, 0)
    requests: int = 0
    tokens: int = 0
    completion_tokens: int = 0
    """Those of `tokens` that came back."""
    _shares: list["Budget"] = field(default_factory=list, repr=False)

    def __post_init__(self) -> None:
        self._shares.append(self)

    def share(self, price: Price | None) -> "Budget":
        """A count for another endpoint, under the same caps."""
        return replace(self, price=price or (0, 0), requests=0, tokens=0, completion_tokens=0)

    def portion(self, fraction: Fraction) -> "Budget":
        """A copy for another process, whose caps leave it this fraction of what is yet to be spent."""
        copy = deepcopy(self)
        requests, tokens, cost = (
            sum(getattr(each, name) for each in self._shares) for name in ("requests", "tokens", "cost")
        )
        if self.most_requests:
            copy.most_requests = floor(requests + fraction * (self.most_requests - requests))
        if self.most_tokens:
            copy.most_tokens = floor(tokens + fraction * (self.most_tokens - tokens))
        if self.most_cost:
            copy.most_cost = cost + fraction * (self.most_cost - cost)
        return copy

    @property
    def cost(self) -> float:
        return cost_of(self.tokens - self.completion_tokens, self.completion_tokens, self.price)

    def reserve(self, tokens: int) -> None:
        """Requests in flight count already, so that concurrency cannot carry a run far past its cap."""
        shares = self._shares
        if self.most_requests is not None and sum(each.requests for each in shares) >= self.most_requests:
            raise BudgetSpent(phrase("stop.limit", limit=f"--max-requests {self.most_requests}"))
        if self.most_tokens is not None and sum(each.tokens for each in shares) + tokens > self.most_tokens:
            raise BudgetSpent(phrase("stop.limit", limit=f"--max-tokens {self.most_tokens}"))
        if self.most_cost and sum(e.cost for e in shares) + cost_of(tokens, 0, self.price) > self.most_cost:
            raise BudgetSpent(phrase("stop.limit", limit=f"--max-cost {self.most_cost:g}"))
        self.requests += 1
        self.tokens += tokens

    def settle(self, reserved: int, used: int, completion: int = 0) -> None:
        """Replace a reservation with the tokens used, of which `completion` came back."""
        self.tokens += used - reserved
        self.completion_tokens += completion


@dataclass(slots=True)
class Meter:
    """The account of one attempt at a reply, which may take several requests."""

    limiter: Limiter
    budget: Budget
    timeout: anyio.CancelScope
    has_ticket: bool = True
    """The attempt's own ticket pays for its first request."""


meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


async def admit_request() -> None:
    """Wait until the limits allow one more request to leave. Raises `BudgetSpent` if they never will."""
    if not (attempt := meter.get()):
        return
    if not attempt.has_ticket:
        left, attempt.timeout.deadline = attempt.timeout.deadline - anyio.current_time(), inf
        await attempt.limiter.acquire_another()
        attempt.budget.reserve(0)
        attempt.timeout.deadline = anyio.current_time() + left
    attempt.has_ticket = False


def exclude_wait(seconds: float) -> None:
    """Leave a wait of our own, such as a quiet period, out of the reply's latency and its timeout."""
    if attempt := meter.get():
        attempt.timeout.deadline += seconds
