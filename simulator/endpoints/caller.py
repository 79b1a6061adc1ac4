"""Sends requests to an endpoint through its limiter, and tries again when that may help."""

from collections.abc import Callable

import anyio
from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    wait_random_exponential,
)

from simulator.context.tokens import estimate_tokens
from simulator.endpoints.endpoint import Endpoint
from simulator.endpoints.limiter import Limiter
from simulator.errors import EndpointError
from simulator.records import Reply, Request

_LONGEST_WAIT_SECONDS = 120
_backoff = wait_random_exponential(multiplier=0.5, max=8)


class Caller:
    def __init__(
        self,
        endpoint: Endpoint,
        limiter: Limiter,
        *,
        timeout: float,
        retries: int,
        note: Callable[[str], None],
    ) -> None:
        self.endpoint = endpoint
        self._limiter = limiter
        self._timeout = timeout
        self._retries = retries
        self._note = note
        self._has_replied = False

    async def call(self, request: Request, prompt_estimate: int) -> tuple[Reply, float]:
        """The reply, and the milliseconds that the successful attempt took."""
        retrying = AsyncRetrying(
            retry=retry_if_exception(
                lambda error: isinstance(error, EndpointError) and error.remedy == "retry"
            ),
            stop=stop_after_attempt(self._retries + 1),
            wait=self._wait,
            sleep=anyio.sleep,
            reraise=True,
        )
        try:
            return await retrying(self._attempt, request, prompt_estimate)
        except EndpointError as error:
            if error.remedy == "retry":
                # An endpoint that has never answered would fail every other conversation too.
                error.remedy = "end_conversation" if self._has_replied else "stop_run"
            raise

    async def _attempt(self, request: Request, prompt_estimate: int) -> tuple[Reply, float]:
        ticket = await self._limiter.acquire(prompt_estimate)
        started, used = anyio.current_time(), None
        try:
            with anyio.fail_after(self._timeout):
                reply = await self.endpoint.send(request)
            used = (reply.prompt_tokens or prompt_estimate) + (
                reply.completion_tokens or estimate_tokens(reply.text)
            )
        except TimeoutError:
            raise EndpointError(
                f"no reply came within {self._timeout:g} seconds.",
                "raise --timeout.",
                kind="timeout",
                remedy="retry",
            ) from None
        except EndpointError as error:
            if error.retry_after and error.retry_after > _LONGEST_WAIT_SECONDS:
                error.remedy = "stop_run"
                error.fix = (
                    f"the server asks for a wait of {error.retry_after:.0f} seconds; run again after that."
                )
            elif error.retry_after:
                self._limiter.pause(error.retry_after)
            raise
        finally:
            self._limiter.settle(ticket, used)
        self._has_replied = True
        return reply, (anyio.current_time() - started) * 1000

    def _wait(self, state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        if isinstance(error, EndpointError):
            self._note(f"Retrying, because {error.cause}")
        return _backoff(state)
