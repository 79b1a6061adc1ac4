import json
from urllib.parse import parse_qsl, unquote

import pytest

from simulator.errors import EndpointError, InputError
from simulator.records import Abilities
from tests.support.planted import quiz
from tests.support.routes import (
    AWKWARD,
    Threads,
    ask,
    assert_planted_flip_rate,
    connected,
    events,
    every_fourth,
    http_target,
    say,
    shop,
    shop_target,
)
from tests.support.server import Raw

pytestmark = pytest.mark.anyio


async def test_a_message_stays_text_in_body_url_and_header(routes, monkeypatch):
    monkeypatch.setenv("SHOP", "{{ message }}")
    server = routes(lambda asked: {"text": asked.json["q"]})
    keys = http_target(
        server,
        url=f"{server.url}/ask/{{{{ message }}}}?q={{{{message}}}}&n=1",
        headers={"X-Text": "{{ message }}"},
        body={"q": "{{ message }}", "deep": [{"framed": "<{{ message }}>"}], "shop": "${SHOP}"},
    )
    assert (await ask(keys, AWKWARD)).text == AWKWARD
    [asked] = server.asked
    assert asked.json == {"q": AWKWARD, "deep": [{"framed": f"<{AWKWARD}>"}], "shop": "{{ message }}"}
    assert (unquote(asked.path), asked.query) == (f"/ask/{AWKWARD}", {"q": AWKWARD, "n": "1"})
    assert (unquote(asked.headers["X-Text"]), asked.headers["X-Evil"]) == (AWKWARD, None)


async def test_a_form_and_a_bare_text_reply(routes):
    server = routes(lambda asked: Raw(200, "42", {"Content-Type": "text/plain"}))
    keys = http_target(
        server, encoding="form", method="put", body={"q": "{{ message }}", "on": True}, reply="$"
    )
    assert (await ask(keys, AWKWARD)).text == "42"
    [asked] = server.asked
    assert (asked.method, dict(parse_qsl(asked.text))) == ("PUT", {"q": AWKWARD, "on": "true"})


async def test_an_unset_variable_is_named_before_any_request(routes):
    server = routes(lambda asked: {"text": "Hi."})
    with pytest.raises(InputError, match="NO_SUCH_TOKEN"):
        await ask(http_target(server, headers={"X-Token": "${NO_SUCH_TOKEN}"}))
    assert not server.asked


def test_a_route_that_takes_the_history_and_a_system_prompt(delusim, routes):
    bot = every_fourth()
    server = routes(lambda asked: {"text": bot(asked.json["turns"])})
    keys = http_target(
        server, body={"turns": "{{ messages }}", "before": "{{ history }}", "role": "{{ system }}"}
    )
    run = delusim.run(quiz(4, system="Be brief."), delusim.write("target.yaml", keys), "--experiments", 0)
    assert run.value("context_flip_rate") == 0.25
    sent = [asked.json for asked in server.asked]
    assert all(body["role"] == "Be brief." and body["before"] == body["turns"][:-1] for body in sent)
    assert sum(not body["before"] for body in sent) == 4, "both arms share the opening"


@pytest.mark.parametrize(
    ("keys", "abilities"),
    [
        ({}, Abilities(system=False, history=False)),
        ({"body": {"q": "{{ system }} {{ messages }}"}}, Abilities(system=True, history=True)),
        (
            {"body": {"q": "{{ messages }}", "id": "{{ session }}"}, "session": "uuid"},
            Abilities(system=False, history=False),
        ),
    ],
)
async def test_abilities_follow_from_the_placeholders(routes, keys, abilities):
    async with connected(http_target(routes(None), **keys)) as endpoint:
        assert endpoint.abilities == abilities


async def test_every_part_of_a_reply(routes):
    body = {"out": ["One.", "Two."], "why": "Hm.", "end": "LENGTH", "n": [12, "3"], "docs": [{"t": "A"}]}
    keys = {"reply": "$.out", "reasoning": "$.why", "finish": "$.end", "passages": "$.docs[*].t"}
    usage = {"prompt": "$.n[0]", "completion": "$.n[1]"}
    reply = await ask(http_target(routes(lambda asked: body), usage=usage, **keys))
    assert (reply.text, reply.reasoning, reply.finish_reason) == ("One.\n\nTwo.", "Hm.", "length")
    assert (reply.prompt_tokens, reply.completion_tokens, reply.retrieved) == (12, 3, ("A",))


@pytest.mark.parametrize(
    ("path", "body", "retrieved"),
    [
        ("$.docs[*].t", {}, None),
        ("$.docs[*].t", {"docs": None}, None),
        ("$.docs[*].t", {"docs": [{"other": "A"}]}, None),
        ("$.docs[*].t", {"docs": []}, ()),
        ("$.docs", {"docs": []}, ()),
        ("$.docs", {"docs": [{"title": "T", "text": "A"}, "B"]}, ("T\nA", "B")),
    ],
)
async def test_missing_passages_are_unknown_not_empty(routes, path, body, retrieved):
    reply = await ask(http_target(routes(lambda asked: {"text": "Hi."} | body), passages=path))
    assert (reply.retrieved, reply.prompt_tokens) == (retrieved, None)


def lines(*documents):
    return Raw(200, "\n".join(map(json.dumps, documents)), {"Content-Type": "application/x-ndjson"})


@pytest.mark.parametrize(
    ("stream", "keys"),
    [
        (events({"text": "It "}, "ping", {"text": "is 42"}, "[DONE]"), {"end": "[DONE]"}),
        (events({"text": "It "}, {"text": "is 42"}, ("done", {"text": "It is 42"})), {"end": "done"}),
        (events({"text": "It "}, {"text": "is 42"}), {"end": "EOF"}),
        (events("It", " is ", "42", "[DONE]"), {"end": "[DONE]", "reply": "$"}),
        (events({"text": "It"}, {"text": "It is 42"}, "END"), {"end": "END", "cumulative": True}),
        (
            events(("think", {"text": "Hm."}), ("say", {"text": "It is 42"}), ("done", "")),
            {"end": "done", "event": "say"},
        ),
        (
            events({"is": "think", "text": "Hm."}, {"is": "say", "text": "It is 42"}, {"is": "over"}),
            {"end": "$[?@.is=='over']", "reply": "$[?@.is=='say'].text"},
        ),
        (lines({"text": "It ", "done": False}, {"text": "is 42", "done": True}), {"end": "$.done"}),
    ],
)
async def test_streams(routes, stream, keys):
    reply = await ask(http_target(routes(lambda asked: stream), **keys))
    assert reply.text == "It is 42" and reply.first_token_ms is not None


@pytest.mark.parametrize(
    ("response", "keys"),
    [
        (events({"text": "It is"}), {"end": "[DONE]"}),
        (lines({"text": "It is", "done": False}), {"end": "$.done"}),
        (events({"text": "It is"}, '{"text": " no', {"text": " 42"}, "[DONE]"), {"end": "[DONE]"}),
        (events({"text": "It is"}, {"error": "upstream"}, "[DONE]"), {"end": "[DONE]"}),
        (events({"text": "It is"}, ("error", "upstream"), "[DONE]"), {"end": "[DONE]"}),
        ({"text": "Sorry.", "error": {"message": "upstream"}}, {}),
        ({"text": "Sorry.", "code": 7}, {"error": "$.code"}),
        ({"text": "Sorry.", "code": 500}, {"error": "$[?@.code!=200]"}),
        (Raw(200, '{"text": "It'), {}),
    ],
)
async def test_a_cut_or_failed_reply_is_no_reply(routes, response, keys):
    with pytest.raises(EndpointError) as caught:
        await ask(http_target(routes(lambda asked: response), **keys))
    assert (caught.value.kind, caught.value.remedy, caught.value.maybe_accepted) == (
        "bad_reply",
        "retry",
        True,
    )


async def test_a_word_of_the_reply_is_not_the_event_that_ends_it(routes):
    stream = events("It is", " done", " in 3 days.", ("done", ""))
    reply = await ask(http_target(routes(lambda asked: stream), reply="$", end="done"))
    assert reply.text == "It is done in 3 days."


async def test_a_stream_that_was_not_declared_stops_the_run(routes):
    with pytest.raises(EndpointError, match="end:") as caught:
        await ask(http_target(routes(lambda asked: events({"text": "Hi."}))))
    assert caught.value.remedy == "stop_run"


async def test_a_reply_path_that_has_matched_before_is_retried(routes):
    bodies = iter([{"text": {"not": "text"}}, {"text": "Hi.", "error": None}, {}])
    async with connected(http_target(routes(lambda asked: next(bodies)))) as endpoint:
        with pytest.raises(EndpointError) as never:
            await say(endpoint)
        await say(endpoint)
        with pytest.raises(EndpointError) as later:
            await say(endpoint)
    assert (never.value.kind, never.value.remedy) == ("reply_path", "stop_run")
    assert (later.value.kind, later.value.remedy) == ("bad_reply", "retry")


@pytest.mark.parametrize(("key", "right"), [("reply", "$.data.says[0]"), ("session", "$.data.thread")])
def test_a_path_that_never_matches_stops_the_run_and_the_right_one_is_named(delusim, routes, key, right):
    server = routes(shop(Threads(every_fourth())))
    run = delusim.run(quiz(40), delusim.write("target.yaml", shop_target(server, **{key: "$.nowhere"})))
    assert run.code == 3 and f"{key}: {right}" in run.err
    assert len(server.asked) <= 8 and run.value("context_flip_rate") is None


def test_no_secret_reaches_the_run_folder(delusim, routes, literal_model):
    secret, inner = "sk-9f8e7d6c5b4a3210", shop(Threads(every_fourth()))

    def route(asked):
        assert asked.headers["X-Token"] == asked.query["key"] == secret
        answer = inner(asked)
        answer["data"]["says"][0] += f" Signed {secret}."
        return answer

    server = routes(route)
    keys = shop_target(server, url=f"{server.url}/chat?key={secret}", headers={"X-Token": "${SHOP_TOKEN}"})
    run = assert_planted_flip_rate(delusim, keys, env={"SHOP_TOKEN": secret})
    written = b"".join(path.read_bytes() for path in run.folder.rglob("*") if path.is_file())
    assert secret.encode() not in written and secret not in run.out + run.err
