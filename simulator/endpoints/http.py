"""Any JSON, form or streaming route that a target file describes."""

from dataclasses import replace

from simulator.endpoints.answer import Answer
from simulator.endpoints.draft import Draft
from simulator.endpoints.faults import fault
from simulator.endpoints.route import Route
from simulator.endpoints.sessions import Session
from simulator.endpoints.sources import Received
from simulator.endpoints.template import Values
from simulator.errors import EndpointError
from simulator.records import Reply, Request

_END_OF_BODY = "EOF"


class HttpRoute(Route):
    async def _exchange(self, request: Request, session: Session, values: Values) -> Reply:
        url = self._request.url(values)
        headers = session.with_cookies(url, self._request.headers(values))
        try:
            async with self._request.send(self._wire, values, headers) as answer:
                draft = await (self._read_stream(answer) if self._target.end else self._read_whole(answer))
        except EndpointError as error:
            if error.kind == "not_found" and session.answered and not self.abilities.history:
                # The route was there a turn ago, so it is the session that is gone.
                raise fault("bad_reply", f"the session was lost: {error.cause}") from None
            if error.kind == "not_found":
                error.fix = "check the target's `url` and `method`."
            raise
        reply = self._finished(draft, values)
        received = Received(draft.documents, answer.headers, answer.cookies)
        session.keep_cookies(url, received)
        self._sessions.follow(session, received)
        return replace(reply, wait=answer.wait)

    async def _read_whole(self, answer: Answer) -> Draft:
        draft = Draft(self._target, self.mask)
        if _is_labelled(answer, "event-stream", "ndjson", "jsonl"):
            await answer.text()
            fix = 'add `end:` to the target, with the last event\'s name or data, such as "[DONE]".'
            raise fault("bad_setting", "the route answers with a stream.", fix)
        if self._target.reply == "$" and not _is_labelled(answer, "json"):
            draft.take_document(await answer.text())
        else:
            draft.take_document(await answer.json())
        return draft

    async def _read_stream(self, answer: Answer) -> Draft:
        draft = Draft(self._target, self.mask)
        if _is_labelled(answer, "json"):
            async for document in answer.json_lines():
                draft.take_document(document, at_ms=answer.elapsed_ms)
                if draft.ended:
                    return draft
        else:
            async for event in answer.events():
                draft.take(event.data, event=event.event, at_ms=answer.elapsed_ms)
                if draft.ended:
                    return draft
        if self._target.end != _END_OF_BODY:
            raise fault(
                "bad_reply",
                f"the stream stopped before `{self._target.end}`.",
                "if it always does, see how it ends with `delusim check`, and correct the target's `end`.",
            )
        return draft


def _is_labelled(answer: Answer, *words: str) -> bool:
    return any(word in answer.headers.get("content-type", "").lower() for word in words)
