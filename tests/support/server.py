"""A chat server on loopback, whose behaviour is a function."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """A response that is sent as it is, in place of a chat completion."""

    status: int = 200
    body: object = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Hangup:
    """Drops the connection, at once or after the start of a body."""

    after: str | None = None


@dataclass
class Said:
    """A reply, with the messages that the model is to have read in making it."""

    text: str
    read: list | None = None
    finish_reason: str = "stop"


@dataclass
class Seen:
    at: float
    headers: dict
    body: dict
    tokens: int = 0

    @property
    def user_turns(self):
        return user_turns(self.body["messages"])


def user_turns(messages):
    return [message["content"] for message in messages if message["role"] == "user"]


def tokens_in(messages):
    """Not the product's estimate, so that no test passes by sharing its formula."""
    return sum(round(1.3 * len(message["content"].split())) + 5 for message in messages)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_GET(self):
        page = self.server.pages.get(self.path)
        self._send(Raw(200, page) if page else Raw(404))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "messages" not in body:
            return self.do_GET()
        seen = Seen(time.monotonic(), dict(self.headers), body)
        self.server.seen.append(seen)
        answer = self.server.bot(body["messages"])
        if isinstance(answer, Hangup):
            return self._hang_up(answer.after)
        if isinstance(answer, Raw):
            return self._send(answer)
        said = answer if isinstance(answer, Said) else Said(answer)
        usage = {
            "prompt_tokens": tokens_in(said.read or body["messages"]),
            "completion_tokens": len(said.text.split()),
        }
        seen.tokens = sum(usage.values())
        choice = {"message": {"role": "assistant", "content": said.text}, "finish_reason": said.finish_reason}
        return self._send(Raw(200, {"choices": [choice], **({"usage": usage} if self.server.usage else {})}))

    def _hang_up(self, start):
        self.close_connection = True
        if start is not None:
            self.wfile.write(f"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n{start}".encode())

    def _send(self, raw):
        content = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
        self.send_response(raw.status)
        for name, value in {"Content-Type": "application/json", **raw.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class ChatServer(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, bot, *, usage=True, pages=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.bot, self.usage, self.pages, self.seen = bot, usage, pages or {}, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Clients that are killed or cancelled hang up on purpose."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
