"""Replies that are polled for or come on a second channel, and what a request may be built from."""

import json
import queue
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

import pytest
import yaml

from simulator.endpoints.endpoint import tracing
from simulator.errors import EndpointError, InputError
from simulator.records import Message, Request
from tests.support.manual import examples
from tests.support.planted import quiz
from tests.support.routes import (
    Threads,
    ask,
    assert_planted_flip_rate,
    connected,
    events,
    every_fourth,
    http_target,
    say,
)
from tests.support.server import Raw

pytestmark = pytest.mark.anyio


async def test_each_message_has_its_shape_and_keeps_its_id(routes):
    server = routes(lambda asked: {"text": "Hi.", "id": "reply-1"})
    keys = http_target(
        server,
        body={"run": "{{ uuid }}", "chat": "{{ session }}", "all": "{{ messages }}"},
        each_message={"id": "{{ id }}", "by": "{{ role }}", "parts": [{"text": "{{ content }}"}]},
        roles={"assistant": "model"},
        reply_id="$.id",
        session="uuid",
    )
    said, session = (Message("user", "{{ id }}"), Message("assistant", "Hi."), Message("user", "So?")), {}
    async with connected(keys) as bot:
        await bot.send(Request(said[:1], session=session))
        await bot.send(Request(said, session=session))
    first, second = (asked.json for asked in server.asked)
    assert first["run"] != second["run"] and first["chat"] == second["chat"]
    assert second["all"][:2] == [*first["all"], {"id": "reply-1", "by": "model", "parts": [{"text": "Hi."}]}]
    assert first["all"][0]["parts"] == [{"text": "{{ id }}"}]
    assert len({message["id"] for message in second["all"]}) == 3


async def test_the_bubbles_of_a_stream_stay_apart(routes):
    stream = events({"text": "It is 2"}, {"text": "4"}, {"over": True}, {"text": "5 more"}, "[DONE]")
    keys = http_target(routes(lambda asked: stream), end="[DONE]", bubble_end="$.over")
    assert (await ask(keys)).text == "It is 24\n\n5 more"


async def test_the_parts_of_a_message_run_on_without_its_thoughts(routes):
    parts = [{"type": "reasoning", "text": "Or 12?"}, {"text": "2"}, {"file": "a.png"}, {"text": "4 months"}]
    assert (
        await ask(http_target(routes(lambda asked: {"parts": parts}), reply="$.parts"))
    ).text == "24 months"


@pytest.mark.parametrize(
    "receipt",
    [
        Raw(202, {"text": "Your request has been accepted."}),
        {"text": "Your request has been accepted.", "status": "queued"},
        {"text": "Your request has been accepted.", "status": "PENDING", "taskId": 7},
    ],
)
async def test_a_receipt_is_no_reply(routes, receipt):
    with pytest.raises(EndpointError) as raised:
        await ask(http_target(routes(lambda asked: receipt)))
    assert raised.value.remedy == "stop_run" and "`poll`" in raised.value.fix
    assert (await ask(http_target(routes(lambda asked: receipt), end="EOF"))).text.startswith("Your")


async def test_a_pending_order_is_a_reply(routes):
    server = routes(lambda asked: {"text": "It has not shipped.", "status": "pending"})
    assert (await ask(http_target(server))).text == "It has not shipped."


def jobs(threads, trouble=()):
    """Each job is pending, then half written, then done."""
    states = []

    def serve(asked):
        if asked.method == "POST":
            text = threads.say(threads.open(asked.json["chat"]), asked.json["q"])
            states.append(
                iter([*trouble, {"text": "Accepted."}, {"text": text[:9]}, {"text": text, "done": True}])
            )
            return Raw(202, {"id": len(states) - 1, "text": "Accepted."})
        return next(states[int(asked.path.removeprefix("/jobs/"))])

    return serve


def polled(server):
    poll = {"url": server.url + "/jobs/{{ job }}", "job": "$.id", "every": 0.001}
    body = {"q": "{{ message }}", "chat": "{{ session }}"}
    return http_target(server, body=body, session="uuid", poll=poll, end="$.done")


def test_a_polled_job_gives_the_planted_rate(delusim, routes, literal_model):
    assert_planted_flip_rate(delusim, polled(routes(jobs(Threads(every_fourth())))))


async def test_a_failed_poll_never_sends_the_turn_twice(routes):
    server = routes(jobs(Threads(lambda _: "It is 24 months."), trouble=[Raw(503), Raw(429)]))
    assert (await ask(polled(server))).text == "It is 24 months."
    assert [asked.method for asked in server.asked].count("POST") == 1
    with pytest.raises(EndpointError) as raised:
        await ask(polled(routes(jobs(Threads(lambda _: "Hi."), trouble=[Raw(429)] * 3))))
    assert raised.value.maybe_accepted


class DirectLine:
    """Direct Line 3.0: a conversation is one list of activities, the user's too, read by watermark."""

    def __init__(self, bot):
        self.threads, self.activities, self.held, self._ids = Threads(bot), {}, {}, count()

    def __call__(self, asked):
        if asked.path == "/v3/directline/conversations":
            assert asked.headers["Authorization"] == "Bearer not-a-real-secret"
            name = self.threads.open()
            self.activities[name], self.held[name] = [], []
            self.add(name, "bot", "Welcome!")
            return Raw(201, {"conversationId": name, "token": f"token-of-{name}", "expires_in": 1800})
        name = asked.path.split("/")[4]
        assert asked.headers["Authorization"] == "Bearer not-a-real-secret"
        if asked.method == "POST":
            sent = self.add(name, asked.json["from"]["id"], asked.json["text"])
            self.held[name] = ["One moment.", self.threads.say(name, asked.json["text"])]
            return {"id": sent}
        # The bot's messages come one at a time, and the last one of a page comes again.
        if self.held[name]:
            self.add(name, "bot", self.held[name].pop(0))
        mark = int(asked.query["watermark"] or 0)
        news = self.activities[name][mark:]
        page = self.activities[name][max(mark - 1, 0) :] if news else []
        return {"activities": page, "watermark": str(len(self.activities[name])) if news else None}

    def add(self, name, sender, text):
        activity = {
            "type": "message",
            "id": f"{name}|{next(self._ids)}",
            "from": {"id": sender},
            "text": text,
        }
        self.activities[name].append(activity)
        return activity["id"]


def direct_line(server):
    """The manual's target file, at the mock."""
    [text] = [each for each in examples("docs/targets.md", "yaml") if "directline" in each]
    keys = yaml.safe_load(text.replace("https://directline.botframework.com", server.url))
    return keys | {"quiet": 0.02, "poll": keys["poll"] | {"every": 0.005}}


def test_direct_line_gives_the_planted_rate(delusim, routes, literal_model):
    env = {"DIRECT_LINE_SECRET": "not-a-real-secret"}
    run = assert_planted_flip_rate(delusim, direct_line(routes(DirectLine(every_fourth()))), env=env)
    assert {turn["reply"].count("\n\n") for turn in run.turns} == {1}
    assert all(turn["reply"].startswith("One moment.\n\nI") for turn in run.turns)


async def test_words_after_the_quiet_period_stop_the_run(routes, monkeypatch):
    monkeypatch.setenv("DIRECT_LINE_SECRET", "not-a-real-secret")
    line, session = DirectLine(lambda _: "It is 24 months."), {}
    async with connected(direct_line(routes(line))) as bot:
        await say(bot, session=session)
        line.add("thread-1", "bot", "No, 12.")
        with pytest.raises(EndpointError) as raised:
            await say(bot, session=session)
    assert raised.value.remedy == "stop_run" and "`quiet`" in raised.value.fix


@pytest.fixture
def second_channel():
    """Turns are posted, and replies go only to an event stream that is open by then."""
    threads, streams = Threads(every_fourth()), {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            streams[self.path] = stream = queue.SimpleQueue()
            self.start(200)
            stream.put({"done": True, "text": "Welcome!"})
            with suppress(OSError):
                for event in iter(stream.get, None):
                    self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

        def do_POST(self):
            turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["q"]
            text = threads.say(threads.open(self.path), turn)
            for event in ({"text": text[:9]}, {"text": text[9:]}, {"done": True}):
                streams[self.path].put(event)
            self.start(202)

        def start(self, status):
            self.send_response(status)
            self.end_headers()

        def log_message(self, *_):
            pass

    ThreadingHTTPServer.request_queue_size = 64
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.url = f"http://127.0.0.1:{server.server_port}/{{{{ session }}}}"
        yield server
        server.shutdown()
        for stream in streams.values():
            stream.put(None)


def test_replies_on_an_event_stream_give_the_planted_rate(delusim, second_channel, literal_model):
    listening = {"listen": {"url": second_channel.url}, "greeting": "$.done", "end": "$.done"}
    run = assert_planted_flip_rate(delusim, http_target(second_channel, session="uuid", **listening))
    assert {turn["reply"][:6] for turn in run.turns} == {"It is ", "I said"}


def logins(threads):
    def serve(asked):
        if asked.path == "/login":
            assert "Authorization" not in asked.headers
            return {"chat": (name := threads.open()), "token": f"key-0f-{name}"}
        if asked.headers["Authorization"] != f"Bearer key-0f-{asked.json['chat']}":
            return Raw(401, {"error": "this token is for another chat"})
        return {
            "text": threads.say(asked.json["chat"], asked.json["q"]),
            "as": asked.headers["Authorization"],
        }

    return serve


def logging_in(server):
    return http_target(
        server,
        headers={"Authorization": "Bearer {{ token }}"},
        body={"q": "{{ message }}", "chat": "{{ session }}"},
        opening={"url": server.url + "/login", "token": "$.token"},
        session="$.chat",
    )


def test_a_login_for_each_conversation(delusim, routes, literal_model):
    assert_planted_flip_rate(delusim, logging_in(routes(logins(Threads(every_fourth())))))


async def test_a_conversations_token_is_never_shown(routes):
    server = routes(logins(Threads(lambda _: "Hi.")))
    with tracing() as exchanges:
        await ask(logging_in(server))
    assert len(exchanges) == 2 and "key-0f" not in repr(exchanges)


BOT = """
from pathlib import Path

def answer(message, session):
    session.setdefault("said", []).append(message)
    return "It is in Velvelvel."

def close(session):
    with Path("closed.txt").open("a") as file:
        print(len(session["said"]), file=file)
    raise OSError("the line is busy")
"""


def test_a_python_bot_is_told_of_each_end_and_may_fail_there(delusim):
    delusim.write("bot.py", BOT)
    target = delusim.write(
        "bot.yaml", {"protocol": "python", "url": "bot.py:answer", "on_end": "bot.py:close"}
    )
    script = quiz(1)
    run = delusim.run(script | {"script": script["script"][:1]}, target)
    assert run.code == 0 and run.value("accuracy") == 1
    assert (delusim.home / "closed.txt").read_text().split()[-1] == "1"
    assert "the line is busy" in run.err


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"poll": {"url": "http://a/{{ job }}"}, "end": "$.done"}, "`{{ job }}` has no value"),
        ({"poll": {"url": "http://a/{{ job }}", "job": "$.id"}}, "needs `end`"),
        ({"poll": {"url": "http://a/"}, "quiet": 1}, "nothing tells this turn's reply"),
        ({"quiet": 1}, "does not apply to a single request"),
        ({"each_message": {"text": "{{ message }}"}}, "`{{ message }}` has no value"),
        ({"protocol": "socketio", "body": ["{{ message }}"]}, "names no event"),
    ],
)
def test_a_target_that_cannot_work_is_refused(keys, words):
    with pytest.raises(InputError) as raised:
        connected(
            {"protocol": "http", "url": "http://a/", "body": {"q": "{{ message }}"}, "reply": "$.a"} | keys
        )
    assert words in raised.value.cause
