import gzip
import json
import socket
import ssl
from base64 import b64encode
from contextlib import aclosing

import pytest
import trustme

from simulator.endpoints.secrets import Secrets
from simulator.endpoints.target import Target
from simulator.endpoints.wire import Wire
from simulator.errors import InputError
from simulator.records import Message, Request
from tests.support.scripted import Scripted, Sent, ask, completion, delta, events, failure, reply_to

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("no_keys_or_proxies")]

AWKWARD = "a\u2028b\u2029c\x85d\x0b\x1c\x00 \r\n 东京 🗼\ufeff"


def wire(server, **settings):
    return aclosing(Wire(Target(url=server.url, **settings), Secrets()))


@pytest.fixture
def dead_url():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}"


@pytest.mark.parametrize("anyio_backend", ["asyncio", "trio"])
@pytest.mark.parametrize("protocol", ["openai", "ollama"])
async def test_any_character_survives_a_stream_cut_at_every_byte(anyio_backend, protocol):
    line = json.dumps(delta(AWKWARD, "stop"), ensure_ascii=False)
    body = f"\ufeffdata: {line}\r\n\r\n: keep-alive\r\n\r\ndata: [DONE]\r\n\r\n"
    if protocol == "ollama":
        body = json.dumps({"message": {"content": AWKWARD}, "done": True}, ensure_ascii=False)
    sent = Sent(pieces=[bytes([byte]) for byte in body.encode()])
    assert (await reply_to(sent, protocol=protocol, stream=True)).text == AWKWARD


async def test_any_character_survives_the_request():
    with Scripted(Sent(completion())) as server:
        await ask(server.url, Request((Message("user", AWKWARD + "\ud83d"),)))
    assert server.got[0].json["messages"][0]["content"] == AWKWARD + "\ud83d"


async def test_the_halves_of_an_emoji_may_come_in_two_events():
    reply = await reply_to(events(delta("\ud83d"), delta("\uddfc", "stop")), stream=True)
    assert reply.text == "\ud83d\uddfc"


async def test_a_declared_charset_is_honoured():
    body = json.dumps(completion("东京"), ensure_ascii=False).encode("gbk")
    assert (await reply_to(Sent(body, headers={"Content-Type": "text/plain; charset=gbk"}))).text == "东京"


async def test_a_last_event_needs_no_blank_line():
    with Scripted(Sent("data: a\n\ndata: b\n")) as server:
        async with wire(server) as line, line.open("GET", server.url) as answer:
            assert [event.data async for event in answer.events()] == ["a", "b"]


async def test_a_stream_that_is_held_open_after_its_end_still_gives_its_reply():
    assert (
        await reply_to(events(delta("Tokyo.", "stop"), "[DONE]", then="hold"), stream=True)
    ).text == "Tokyo."


@pytest.mark.parametrize("stream", [False, True])
async def test_the_size_limit_counts_unpacked_bytes(stream):
    sent = Sent(gzip.compress(b" " * 100_000), headers={"Content-Encoding": "gzip"})
    error = await failure(reply_to(sent, max_reply_bytes=1000, stream=stream))
    assert (error.kind, error.remedy) == ("too_large", "end_conversation")


async def test_a_body_that_cannot_be_unpacked_is_tried_again():
    assert (await failure(reply_to(Sent("{}", headers={"Content-Encoding": "gzip"})))).kind == "bad_reply"


async def test_a_dead_address_surely_took_no_turn(dead_url):
    error = await failure(ask(dead_url))
    assert (error.kind, error.maybe_accepted) == ("connection", False)


async def test_a_connection_is_kept_but_no_cookie():
    with Scripted(Sent({}, headers={"Set-Cookie": "sid=1; Path=/; Secure"})) as server:
        async with wire(server) as line:
            async with line.open("POST", server.url, form={"q": "a b"}) as answer:
                assert answer.cookies == {"sid": "1"}
            await line.json(server.url)
    first, second = server.got
    assert first.content == b"q=a+b"
    assert second.port == first.port
    assert "Cookie" not in second.headers


async def test_a_redirect_within_the_origin_keeps_the_request():
    def script(got):
        moved = Sent(status=307, headers={"Location": "/moved", "Set-Cookie": "b=2"})
        return Sent(completion()) if got.path == "/moved" else moved

    with Scripted(script) as server:
        await ask(server.url, headers={"Cookie": "a=1", "X-Token": "abc"})
    first, second = server.got
    assert second.content == first.content
    assert (second.headers["Cookie"], second.headers["X-Token"]) == ("a=1; b=2", "abc")


@pytest.mark.parametrize(("path", "kind"), [("/v2", "not_found"), ("/sso/login", "login_page")])
@pytest.mark.parametrize("status", [302, 307])
async def test_nothing_follows_a_redirect_to_another_origin(status, path, kind):
    with Scripted(Sent(completion())) as other:
        error = await failure(reply_to(Sent(status=status, headers={"Location": f"{other.url}{path}?t=1"})))
    assert (error.kind, error.remedy, other.got) == (kind, "stop_run", [])
    assert error.cause.endswith(f"{other.url}{path}.")


@pytest.mark.parametrize(
    ("status", "headers"), [(307, {"Location": "/"}), (301, {"Location": "/"}), (302, {})]
)
async def test_a_redirect_that_leads_nowhere_stops_the_run(status, headers):
    assert (await failure(reply_to(Sent(status=status, headers=headers)))).remedy == "stop_run"


@pytest.mark.parametrize("source", ["target", "environment"])
async def test_requests_go_through_the_proxy(monkeypatch, dead_url, source):
    with Scripted(Sent(completion())) as proxy:
        address = proxy.url.replace("//", "//me:pass@")
        if source == "environment":
            monkeypatch.setenv("HTTP_PROXY", address)
        await ask(dead_url, proxy=address if source == "target" else None)
    [got] = proxy.got
    assert got.path == f"{dead_url}/chat/completions"
    assert got.headers["Proxy-Authorization"] == f"Basic {b64encode(b'me:pass').decode()}"


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_a_proxy_that_wants_credentials_stops_the_run(dead_url, scheme):
    with Scripted(Sent(status=407)) as proxy:
        error = await failure(ask(dead_url.replace("http", scheme), proxy=proxy.url))
    assert (error.kind, error.maybe_accepted) == ("auth", False)
    assert "proxy" in error.fix


@pytest.fixture
def authority(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    return authority


def secure_server(authority, *, wants_certificate=False):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    if wants_certificate:
        authority.configure_trust(context)
        context.verify_mode = ssl.CERT_REQUIRED
    return Scripted(Sent(completion()), context)


async def test_a_private_authority_is_trusted_only_when_given(authority, tmp_path):
    with secure_server(authority) as server:
        error = await failure(ask(server.url))
        assert (error.kind, error.remedy, error.maybe_accepted) == ("tls", "stop_run", False)
        assert (await ask(server.url, ca_file=str(tmp_path / "ca.pem"))).text == "Tokyo."


async def test_a_client_certificate_is_presented(authority, tmp_path):
    client = authority.issue_cert("client.example")
    client.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    client.private_key_pem.write_to_path(tmp_path / "key.pem")
    ca, cert, key = (str(tmp_path / f"{name}.pem") for name in ("ca", "cert", "key"))
    with secure_server(authority, wants_certificate=True) as server:
        # The server's alert races with its closing of the connection.
        assert (await failure(ask(server.url, ca_file=ca))).kind in ("tls", "connection")
        assert (await ask(server.url, ca_file=ca, cert_file=cert, cert_key_file=key)).text == "Tokyo."


async def test_a_tunnel_through_the_proxy_reaches_a_private_authority(authority, tmp_path):
    with secure_server(authority) as server, Scripted(Sent(), tunnel_to=server) as proxy:
        reply = await ask(server.url, proxy=proxy.url, ca_file=str(tmp_path / "ca.pem"))
    assert reply.text == "Tokyo."
    assert [got.method for got in proxy.got] == ["CONNECT"]


@pytest.mark.parametrize("setting", ["ca_file", "cert_file"])
@pytest.mark.parametrize("name", ["absent.pem", "junk.pem"])
async def test_an_unusable_certificate_file_is_named(dead_url, tmp_path, setting, name):
    (tmp_path / "junk.pem").write_text("junk")
    with pytest.raises(InputError, match=name):
        await ask(dead_url, **{setting: str(tmp_path / name)})
