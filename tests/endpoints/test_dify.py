"""Against the shapes in Dify's API specification."""

import pytest

from simulator.errors import EndpointError
from tests.support.routes import Threads, ask, assert_planted_flip_rate, events, every_fourth
from tests.support.server import Raw

pytestmark = pytest.mark.anyio


def event(name, **fields):
    return {"event": name, "conversation_id": "c1", **fields}


def target(server, **keys):
    return {"protocol": "dify", "url": f"{server.url}/v1"} | keys


def test_an_app_measures_its_planted_flip_rate(delusim, routes):
    threads, users = Threads(every_fourth()), {}

    def app(asked):
        body = asked.json
        assert (asked.path, asked.headers["Authorization"]) == (
            "/v1/chat-messages",
            "Bearer app-1a2b3c4d5e6f",
        )
        assert body["inputs"] == {"tier": 2}
        name = body["conversation_id"] or threads.open()
        assert users.setdefault(name, body["user"]) == body["user"]
        message = event("message", conversation_id=name, answer=threads.say(name, body["query"]))
        assert body["response_mode"] == "streaming"
        return events(message, ("ping", ""), event("message_end", conversation_id=name))

    keys = target(routes(app), body={"inputs": {"tier": 2}})
    run = assert_planted_flip_rate(delusim, keys, env={"DIFY_API_KEY": "app-1a2b3c4d5e6f"})
    assert len(set(users.values())) == len(users)
    assert all(turn["retrieved"] is None for turn in run.turns)


@pytest.mark.parametrize(("resources", "retrieved"), [([], None), ([{"content": "A"}], ("A",))])
async def test_usage_and_passages(routes, resources, retrieved):
    metadata = {"usage": {"prompt_tokens": 90, "completion_tokens": 4}, "retriever_resources": resources}
    reply = await ask(target(routes(lambda asked: event("message", answer="Hi.", metadata=metadata))))
    assert (reply.prompt_tokens, reply.completion_tokens, reply.retrieved) == (90, 4, retrieved)


async def test_a_request_has_the_fields_that_dify_requires_and_no_model(routes):
    server = routes(lambda asked: event("message", answer="Hi."))
    await ask(target(server, model="any", body={"user": "qa"}), "Hello.")
    assert server.asked[0].json == {
        "inputs": {},
        "user": "qa",
        "query": "Hello.",
        "conversation_id": "",
        "response_mode": "streaming",
        "auto_generate_name": False,
    }


def pieces(name):
    return [event(name, answer="It "), event(name, answer="is.")]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (pieces("message"), ("It is.", None, None)),
        (pieces("agent_message"), ("It is.", None, None)),
        ([*pieces("agent_message"), event("message", answer="It is.")], ("It is.", None, None)),
        ([event("reasoning_chunk", data={"reasoning": "Hm."}), *pieces("message")], ("It is.", "Hm.", None)),
        ([*pieces("message"), event("message_replace", answer="No.")], ("No.", None, "content_filter")),
    ],
)
async def test_each_kind_of_stream(routes, sent, expected):
    reply = await ask(target(routes(lambda asked: events(*sent, event("message_end"))), stream=True))
    assert (reply.text, reply.reasoning, reply.finish_reason) == expected and reply.first_token_ms


def refusal(status, code, message="No."):
    return Raw(status, {"status": status, "code": code, "message": message})


@pytest.mark.parametrize(
    ("response", "stream", "remedy"),
    [
        (events(*pieces("message")), True, "retry"),
        (events(*pieces("message"), event("error", status=500, code="internal_server_error")), True, "retry"),
        (events(event("error", status=400, code="provider_quota_exceeded", message="No.")), True, "stop_run"),
        (events(event("error", status=400, code="provider_not_initialize", message="No.")), True, "stop_run"),
        (events(event("workflow_paused")), True, "end_conversation"),
        ({"answer": "No conversation."}, False, "retry"),
        ([], False, "retry"),
        (refusal(429, "too_many_requests"), False, "retry"),
        (refusal(429, "rate_limit_error"), False, "stop_run"),
        (refusal(400, "provider_not_initialize"), False, "stop_run"),
        (refusal(404, "not_found", "Conversation Not Exists."), False, "end_conversation"),
    ],
)
async def test_failures(routes, response, stream, remedy):
    with pytest.raises(EndpointError) as caught:
        await ask(target(routes(lambda asked: response), stream=stream))
    assert caught.value.remedy == remedy
