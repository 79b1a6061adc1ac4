"""A server on loopback that sends exactly the bytes it is given, and a way to ask it one question."""

import json
import select
import socket
import threading
from contextlib import aclosing
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from simulator.endpoints.endpoint import open_endpoint
from simulator.endpoints.target import Target
from simulator.errors import EndpointError
from simulator.records import Message, Request

QUESTION = Request((Message("user", "What is the capital of Japan?"),))


@dataclass
class Sent:
    """`body` is bytes, text or JSON. `pieces` go out one chunk each in its place."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    pieces: list | None = None
    then: str = "end"
    """After the pieces: `end` the body, `cut` the connection, or `hold` it open."""


@dataclass
class Got:
    method: str
    path: str
    headers: object
    content: bytes
    port: int

    @property
    def json(self):
        return json.loads(self.content)


def events(*data, then="end"):
    pieces = [b"data: " + as_bytes(item) + b"\n\n" for item in data]
    return Sent(headers={"Content-Type": "text/event-stream"}, pieces=pieces, then=then)


def as_bytes(body):
    if isinstance(body, bytes):
        return body
    return (body if isinstance(body, str) else json.dumps(body)).encode()


def _relay(near, far):
    while ready := select.select([near, far], [], [], 10)[0]:
        if not (data := ready[0].recv(65536)):
            return
        (far if ready[0] is near else near).sendall(data)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        got = Got(self.command, self.path, self.headers, content, self.client_address[1])
        self.server.got.append(got)
        sent = self.server.script(got)
        self.send_response(sent.status)
        for name, value in sent.headers.items():
            self.send_header(name, value)
        if sent.pieces is None:
            self.send_header("Content-Length", str(len(as_bytes(sent.body))))
            self.end_headers()
            self.wfile.write(as_bytes(sent.body))
        else:
            self._stream(sent)

    do_GET = do_POST

    def do_CONNECT(self):
        self.do_POST()
        if self.server.tunnel_to:
            with socket.create_connection(self.server.tunnel_to.server_address) as far:
                _relay(self.connection, far)
            self.close_connection = True

    def _stream(self, sent):
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for piece in map(as_bytes, sent.pieces):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
        if sent.then == "end":
            self.wfile.write(b"0\r\n\r\n")
        self.close_connection = sent.then == "cut"

    def log_message(self, *_):
        pass


class Scripted(ThreadingHTTPServer):
    """`script` is what to send, or a function from the request to that."""

    def __init__(self, script, tls=None, tunnel_to=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.got = script if callable(script) else lambda _: script, []
        self.tunnel_to = tunnel_to
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Clients hang up, and handshakes fail, on purpose."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


async def ask(url, request=QUESTION, **settings):
    async with aclosing(open_endpoint(Target(url=url, **settings))) as endpoint:
        return await endpoint.send(request)


async def reply_to(script, **settings):
    with Scripted(script) as server:
        return await ask(server.url, **settings)


async def failure(asking):
    with pytest.raises(EndpointError) as caught:
        await asking
    assert caught.value.cause[0].islower()
    assert caught.value.fix
    return caught.value


def completion(text="Tokyo.", finish_reason="stop", **more):
    return {"choices": [{"message": {"content": text}, "finish_reason": finish_reason}], **more}


def delta(text=None, finish_reason=None, **more):
    return {"choices": [{"delta": {"content": text, **more}, "finish_reason": finish_reason}]}
