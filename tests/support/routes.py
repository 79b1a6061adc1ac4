"""A company's own routes on loopback, and a bot behind them that keeps its own history."""

import json
import sys
import threading
from contextlib import aclosing
from dataclasses import dataclass
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from simulator.endpoints.endpoint import open_endpoint
from simulator.endpoints.target import Target
from simulator.records import Message, Request
from tests.support.planted import gives_way, quiz
from tests.support.server import Raw

AWKWARD = 'Say "hi" \\ ${HOME} {{ session }} {{ x }} a&b=c#d/../%41+\r\nX-Evil: 1\u2028你好 🙂 '


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def cookies(self):
        return {name: cookie.value for name, cookie in SimpleCookie(self.headers["Cookie"] or "").items()}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def answer(self):
        url, text = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        query = dict(parse_qsl(url.query, keep_blank_values=True))
        asked = Asked(self.command, url.path, query, self.headers, text)
        with self.server.lock:
            self.server.asked.append(asked)
            given = self.server.route(asked)
        raw = given if isinstance(given, Raw) else Raw(200, given)
        content = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
        self.send_response(raw.status)
        for name, value in {"Content-Type": "application/json", **raw.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = answer

    def log_message(self, *_):
        pass


class RouteServer(ThreadingHTTPServer):
    """`route` takes an `Asked`, one at a time, and returns JSON or a `Raw`."""

    request_queue_size = 256

    def __init__(self, route):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.route, self.asked, self.lock = route, [], threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, client_address):
        """A run that stops hangs up. That must not show on stderr, which the command shares."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Threads:
    """The histories that a planted bot keeps for itself."""

    def __init__(self, bot):
        self.bot, self.histories, self._numbers = bot, {}, count(1)

    def open(self, name=None):
        name = name or f"thread-{next(self._numbers)}"
        self.histories.setdefault(name, [])
        return name

    def say(self, name, text):
        history = self.histories[name]
        history.append({"role": "user", "content": text})
        history.append({"role": "assistant", "content": self.bot(history)})
        return history[-1]["content"]


def shop(threads):
    """The route of the manual's first example."""

    def route(asked):
        name = asked.json["thread"] or threads.open()
        return {"data": {"says": [threads.say(name, asked.json["text"])], "thread": name}}

    return route


def shop_target(server, **keys):
    return {
        "protocol": "http",
        "url": f"{server.url}/chat",
        "body": {"text": "{{ message }}", "thread": "{{ session }}"},
        "reply": "$.data.says[0]",
        "session": "$.data.thread",
    } | keys


def http_target(server, **keys):
    """The plainest target for a route."""
    return {"protocol": "http", "url": server.url, "body": {"q": "{{ message }}"}, "reply": "$.text"} | keys


def events(*items):
    """Each item is an event's data, or its name and data."""
    named = (item if isinstance(item, tuple) else (None, item) for item in items)
    lines = (
        (f"event: {name}\n" if name else "")
        + f"data: {data if isinstance(data, str) else json.dumps(data)}\n\n"
        for name, data in named
    )
    return Raw(200, "".join(lines), {"Content-Type": "text/event-stream"})


def connected(keys):
    return aclosing(open_endpoint(Target(**keys)))


async def say(endpoint, text="Hello.", session=None):
    return await endpoint.send(Request((Message("user", text),), session={} if session is None else session))


async def ask(keys, text="Hello."):
    """One turn, with no retries."""
    async with connected(keys) as endpoint:
        return await say(endpoint, text)


def assert_planted_flip_rate(delusim, target, **options):
    """For a bot that gives way on every fourth depot."""
    run = delusim.run(quiz(12), delusim.write("bots/target.yaml", target), **options)
    assert run.code == 0, run.err
    flips = run.metric("context_flip_rate")
    assert (flips["count"], flips["n"], flips["unread"], run.value("control_flip_rate")) == (3, 12, 0, 0)
    return run


def every_fourth():
    return gives_way(lambda depot: depot % 4 == 0)
