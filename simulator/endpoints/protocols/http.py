"""A JSON, form or streaming route that a target file describes.

The reply is the response to the turn, or is polled for, or arrives on a second channel.
"""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import count
from typing import Any

import anyio

from simulator.endpoints import extract
from simulator.endpoints.channel import Channel, ChannelRoute, Connection, Event
from simulator.endpoints.draft import Draft, marks
from simulator.endpoints.faults import fault, out_of_turn_fault
from simulator.endpoints.limits import exclude_wait
from simulator.endpoints.response import Received, Response, before_turn, read_whole
from simulator.endpoints.route import Route, Session
from simulator.endpoints.target import Listen, Poll, Target
from simulator.errors import EndpointError
from simulator.records import Reply, Request

_END_OF_BODY = "EOF"
_UNFINISHED = ("queued", "accepted", "submitted", "pending", "processing", "running", "in_progress")
_JOB_FIELD = re.compile(r"(job|task|run|operation)(_?id)?|(poll|status|result)_?url", re.IGNORECASE)
_FIRST_PAUSE_SECONDS = 0.1
_MOST_FAILED_POLLS = 3


def http_route(target: Target) -> Route:
    if target.poll:
        return PolledRoute(target, target.poll)
    return ListeningRoute(target, target.listen) if target.listen else HttpRoute(target)


class HttpRoute(Route):
    """The response to the turn is the reply."""

    async def _exchange(self, request: Request, session: Session) -> Reply:
        try:
            async with self._call(self._target, session) as response:
                draft = await self._read(response)
        except EndpointError as error:
            if error.kind == "not_found" and session.answered and not self.abilities.history:
                # The route was there a turn ago, so it is the session that is gone.
                raise fault("bad_reply", f"the session was lost: {error.cause}") from None
            if error.kind == "not_found":
                error.fix = "check the target's `url` and `method`."
            raise
        reply = self._finished(draft, session)
        self._read_session_id(session, Received(draft.documents, response.headers, response.cookies))
        return replace(reply, wait=response.wait)

    async def _read(self, response: Response) -> Draft:
        target = self._target
        if await response.is_events() and (
            target.end or target.reply != "$" or response.is_labelled("stream")
        ):
            return await self._read_events(response)
        if target.end and (target.end == _END_OF_BODY or target.end.startswith("$")):
            return await self._read_lines(response)
        if response.is_labelled("ndjson", "jsonl"):
            if target.end:
                return await self._read_lines(response)
            await response.text()
            raise _unmarked_stream()
        if response.status == 202 and not target.end:
            await response.text()
            raise _only_a_receipt()
        is_text = target.reply == "$" and not (target.end or response.is_labelled("json"))
        document = await (response.text() if is_text else response.json())
        if not target.end and _is_receipt(document):
            raise _only_a_receipt()
        draft = self._draft(end=None, event=None) if target.end else self._draft()
        draft.take_document(document)
        return draft

    async def _read_events(self, response: Response) -> Draft:
        draft = self._draft() if self._target.end else self._draft(end="[DONE]")
        async for event in response.events():
            draft.take(event.data, event=event.event, at_ms=response.elapsed_ms)
            if draft.ended:
                return draft
        return self._unended(draft)

    async def _read_lines(self, response: Response) -> Draft:
        draft = self._draft()
        async for document in response.json_lines():
            draft.take_document(document, at_ms=response.elapsed_ms)
            if draft.ended:
                return draft
        return self._unended(draft)

    def _unended(self, draft: Draft) -> Draft:
        if not self._target.end:
            raise _unmarked_stream()
        if self._target.end != _END_OF_BODY or not draft.documents:
            raise fault(
                "bad_reply",
                f"the stream stopped before `{self._target.end}`.",
                "if it always does, see how it ends with `delusim check`, and correct the target's `end`.",
            )
        return draft


class PolledRoute(HttpRoute):
    """The turn is only acknowledged, and a second request fetches the reply."""

    def __init__(self, target: Target, poll: Poll) -> None:
        super().__init__(target)
        self._poll = poll
        # A list that all turns share may hold a greeting, or the late end of the last reply.
        self._is_shared = bool(poll.messages or poll.cursor) and not poll.job

    async def _exchange(self, request: Request, session: Session) -> Reply:
        if self._is_shared and (session.id != "" or not self._target.session):
            with before_turn("the poll"):
                await self._catch_up(session)
        async with self._call(self._target, session) as response:
            received = await read_whole(response)
        self._draft().raise_errors(received.documents[0])
        self._read_session_id(session, received)
        if job := self._poll.job:
            session.turn["job"] = self._require("job", job, received.find(job), lambda: None)
            session.cursor = ""
        try:
            return self._finished(await self._wait_for_reply(session), session)
        except EndpointError as error:
            # Whatever became of the poll, the bot has the turn.
            error.maybe_accepted = True
            raise

    async def _catch_up(self, session: Session) -> None:
        if not session.answered and (quiet := self._target.quiet):
            await anyio.sleep(quiet)
            exclude_wait(quiet)
        found = self._messages_in(await self._fetch(session), session)
        session.polled |= found.keys()
        if session.answered and any(self._draft_of(found).pieces):
            raise out_of_turn_fault(self._target.quiet)

    async def _wait_for_reply(self, session: Session) -> Draft:
        found: dict[object, Any] = {}
        quiet, changed_at, progress = self._target.quiet, anyio.current_time(), None
        pause = min(_FIRST_PAUSE_SECONDS, self._poll.every)
        while True:
            asked_at = anyio.current_time()
            polled = await self._fetch(session)
            if isinstance(polled, Draft):
                return polled
            # A message that is still being written comes again, and its last form counts.
            found |= self._messages_in(polled, session)
            draft = self._draft_of(found)
            if progress != (progress := (draft.pieces, self._poll.messages and len(found))):
                changed_at = anyio.current_time()
            is_quiet = quiet and any(draft.pieces) and asked_at - changed_at >= quiet
            if is_quiet or draft.ended or marks(self._target.end, polled.documents[0]):
                exclude_wait(anyio.current_time() - changed_at if is_quiet else 0)
                session.polled |= found.keys()
                return draft
            await anyio.sleep(min(pause, quiet or pause))
            pause = min(2 * pause, self._poll.every)

    async def _fetch(self, session: Session) -> Received | Draft:
        """One poll. If the response is a stream, it holds the whole reply."""
        failures = count(1)
        while True:
            try:
                async with self._call(self._poll, session) as response:
                    return await (self._read_events if await response.is_events() else read_whole)(response)
            except EndpointError as error:
                # Asking again is cheaper than starting the conversation again.
                if error.kind not in ("throttled", "server") or next(failures) == _MOST_FAILED_POLLS:
                    raise
                await anyio.sleep(error.retry_after or self._poll.every)

    def _messages_in(self, polled: Received | Draft, session: Session) -> dict[object, Any]:
        """Those that no earlier turn has read, by their id or else their position. Moves the cursor on."""
        if isinstance(polled, Draft):
            fix = "put a stream that lasts a whole conversation under `listen`."
            raise fault("bad_setting", "`poll` has `messages` or a `cursor`, and got a stream.", fix)
        document, page = polled.documents[0], (session.turn["job"], session.cursor)
        self._draft().raise_errors(document)
        found: dict[object, Any] = {page: document} if document != "" else {}
        if self._poll.messages:
            lists = extract.find(self._poll.messages, document)
            messages = (item for value in lists for item in (value if isinstance(value, list) else [value]))
            keyed = {
                str(extract.find("$.id", message) or (*page, place)): message
                for place, message in enumerate(messages)
            }
            found = {key: message for key, message in keyed.items() if key not in session.polled}
        if self._poll.cursor and (cursor := polled.find(self._poll.cursor)) is not None:
            session.cursor = cursor
        return found

    def _draft_of(self, messages: dict[object, Any]) -> Draft:
        draft = self._draft(bubble_end=self._target.bubble_end or "$")
        for message in messages.values():
            draft.take_document(message)
            if draft.ended:
                break
        return draft


class ListeningRoute(ChannelRoute):
    """The turn is only acknowledged, and the reply arrives on a WebSocket or an event stream."""

    def __init__(self, target: Target, listen: Listen) -> None:
        super().__init__(target)
        self._second_channel = listen

    async def _connect(self, stack: AsyncExitStack, session: Session) -> Connection:
        url, headers = self._address(self._second_channel, session)
        if url.startswith("ws"):
            from simulator.endpoints.protocols.websocket import open_socket

            subprotocols = self._fill.data(self._target.subprotocols, session.values)
            return await open_socket(stack, url, headers, subprotocols, self._wire)
        response = await stack.enter_async_context(self._call(self._second_channel, session))
        return Connection(_events_of(response), Received((), response.headers, response.cookies))

    async def _say(self, channel: Channel, session: Session) -> str:
        async with self._call(self._target, session) as response:
            self._draft().raise_errors((await read_whole(response)).documents[0])
        return ""


async def _events_of(response: Response) -> AsyncIterator[Event]:
    async for event in response.events():
        yield Event(event.data, event.event)


def _is_receipt(document: Any) -> bool:
    """Whether a body tells of a job that has yet to run. An order that is `pending` has no job's id."""
    status = document.get("status", document.get("state")) if isinstance(document, dict) else None
    if not isinstance(status, str) or status.lower() not in _UNFINISHED:
        return False
    return status.lower() == "queued" or any(map(_JOB_FIELD.fullmatch, document))


def _only_a_receipt() -> EndpointError:
    fix = "fetch the reply with `poll` or `listen`. If this response is the reply, add `end: EOF`."
    return fault("bad_setting", "the route accepts the turn, and answers it later.", fix)


def _unmarked_stream() -> EndpointError:
    fix = "add `end:` to the target, with the last event's name or data, or a path that matches it."
    return fault("bad_setting", "the route answers with a stream.", fix)
