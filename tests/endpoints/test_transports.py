"""Requests go by aiohttp under asyncio, and by httpx's own transport under trio. They must agree."""

import json
import socketserver
import threading
from base64 import b64encode
from contextlib import aclosing, contextmanager

import pytest

from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.endpoints.wire import Wire
from tests.support.scripted import Scripted, Sent, ask, completion, failure

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.usefixtures("no_keys_or_proxies"),
    pytest.mark.parametrize("anyio_backend", ["asyncio", "trio"]),
]

BODY = json.dumps(completion("Lyon")).encode()


@contextmanager
def hanging_up_after(sent):
    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            lines = list(iter(self.rfile.readline, b"\r\n"))
            self.rfile.read(sum(int(line[15:]) for line in lines if line.startswith(b"Content-Length:")))
            self.wfile.write(sent)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"HTTP/1.1 200 OK\r\nContent-",
        b"SSH-2.0-OpenSSH_9.2\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n" + BODY,
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nno size\r\n",
    ],
    ids=["nothing", "half a head", "no HTTP", "short body", "no last chunk", "bad chunk"],
)
async def test_a_connection_that_breaks_may_have_taken_the_turn(sent):
    with hanging_up_after(sent) as url:
        error = await failure(ask(url))
    assert (error.kind, error.maybe_accepted) == ("connection", True)
    assert "\n" not in error.cause


@pytest.mark.parametrize(
    "head",
    [
        b"HTTP/1.0 200 OK\r\n\r\n",
        b"HTTP/1.1 200 OK\nContent-Type: application/json\n\n",
        b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nSet-Cookie: a=" + b"x" * 20_000 + b"\r\n\r\n",
        "HTTP/1.1 200 成功\r\nServer: 东京\r\nServer: café\r\n\r\n".encode("gbk"),
    ],
    ids=["old", "bare line feeds", "interim", "long header", "not UTF-8"],
)
async def test_the_head_of_a_home_made_server_is_understood(head):
    with hanging_up_after(head + BODY) as url:
        assert (await ask(url)).text == "Lyon"


async def test_the_request_arrives_as_it_was_written():
    with Scripted(Sent({})) as server:
        url = server.url.replace("//", "//me:p%40ss@") + "/a%2Fb/东?q=a%26b+c&r=[1]"
        async with aclosing(Wire(Target(url=url, headers={"X-Name": "东京"}), Secrets())) as wire:
            await wire.json(url, {"a": 1})
            await wire.json(url)
    posted, fetched = server.got
    assert posted.path == "/a%2Fb/%E4%B8%9C?q=a%26b+c&r=[1]"
    assert posted.headers["Authorization"] == f"Basic {b64encode(b'me:p@ss').decode()}"
    assert posted.headers["X-Name"].encode("latin-1").decode() == "东京"
    always = {"Host", "Accept", "Accept-Encoding", "User-Agent", "X-Name", "Authorization"}
    assert sorted(fetched.headers.keys()) == sorted(always)
    assert sorted(posted.headers.keys()) == sorted({*always, "Content-Type", "Content-Length"})


async def test_a_host_that_is_exempt_does_not_go_through_the_proxy(monkeypatch):
    with Scripted(Sent(completion())) as proxy, Scripted(Sent(completion())) as server:
        monkeypatch.setenv("ALL_PROXY", proxy.url)
        await ask(server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        await ask(server.url)
    assert (len(proxy.got), len(server.got)) == (1, 1)
