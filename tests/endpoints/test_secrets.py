import json
import logging
from base64 import b64encode
from urllib.parse import quote

import httpx
import pytest

from simulator.endpoints.endpoint import open_endpoint
from simulator.endpoints.literals import split_secrets
from simulator.endpoints.makers import find_key
from simulator.endpoints.secrets import Secrets, redact
from simulator.endpoints.target import Target
from simulator.endpoints.trace import tracing
from simulator.errors import InputError
from tests.support.scripted import Scripted, Sent, ask, completion, failure, reply_to

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("no_keys_or_proxies")]

KEY = "sk-9fQ2/zX+41bLm77a"
URL = "http://127.0.0.1:9/v1"


@pytest.mark.parametrize("echo", [KEY, quote(KEY, safe=""), quote(KEY), KEY.replace("/", r"\/")])
def test_a_secret_is_masked_however_it_is_encoded(echo):
    secrets = Secrets()
    secrets.remember(f"Bearer {KEY}")
    assert secrets.mask(f"Bad key: {echo}.") == "Bad key: [secret]."


@pytest.mark.parametrize("stand_in", ["x", "ollama", "EMPTY", "1234", "password", ""])
def test_a_stand_in_key_leaves_replies_alone(stand_in):
    secrets = Secrets()
    secrets.remember(stand_in)
    reply = "The ollama password box 1234 is EMPTY."
    assert secrets.mask(reply) == reply


@pytest.mark.parametrize(
    ("name", "value", "masked"),
    [("PRODUCT", "Kettle 3000", False), ("SHOP_PASSWORD", "hunter2", True), ("SHOP", KEY, True)],
)
def test_a_variable_is_masked_if_its_name_or_value_looks_secret(monkeypatch, name, value, masked):
    monkeypatch.setenv(name, value)
    secrets = Secrets()
    assert secrets.mask(secrets.expand(f"${{{name}}}")) == ("[secret]" if masked else value)


def test_a_value_is_expanded_once(monkeypatch):
    monkeypatch.setenv("OUTER", "${INNER}")
    assert Secrets().expand("$5 ${OUTER}") == "$5 ${INNER}"


@pytest.mark.parametrize(
    "settings",
    [
        {"key_env": "UNSET"},
        {"url": URL + "?key=${UNSET}"},
        {"headers": {"X-Token": "${UNSET}"}},
        {"body": {"a": [{"b": "${UNSET}"}]}},
        {"proxy": "http://me:${UNSET}@127.0.0.1:9"},
    ],
)
def test_an_unset_variable_is_named_before_any_request(settings):
    with pytest.raises(InputError, match="UNSET is not set"):
        open_endpoint(Target(**{"url": URL} | settings))


def test_the_key_comes_from_the_most_particular_variable(monkeypatch):
    target = Target(url=URL)
    assert Secrets().key(target, "OPENAI_API_KEY") is None
    for name in ("OPENAI_API_KEY", "DELUSIM_API_KEY"):
        monkeypatch.setenv(name, f" {name}\n")
        assert Secrets().key(target, "OPENAI_API_KEY") == name
    assert Secrets().key(Target(url=URL, key_env="OPENAI_API_KEY")) == "OPENAI_API_KEY"


def test_one_makers_key_is_not_chosen_for_another(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(InputError, match="DEEPSEEK_API_KEY is not set"):
        find_key(Target(url=URL), httpx.URL("https://api.deepseek.com"), Secrets(), "OPENAI_API_KEY")


def test_redacting_moves_every_typed_secret_to_a_variable(monkeypatch):
    target = Target(
        protocol="http",
        url="http://me:SECRET1@127.0.0.1:9/chat?api-version=1&key=SECRET2",
        proxy="http://SECRET3@127.0.0.1:9",
        headers={"Authorization": "Bearer SECRET4", "Cookie": "a=SECRET5; b={{ session }}", "Accept": "*/*"},
        body={"text": "{{ message }}", "max_tokens": 100000, "author": "Ann", "in": [{"apiKey": "SECRET6"}]},
        login={
            "url": URL,
            "body": {"apiKey": "SECRET7", "credentials": {"pin": "SECRET8"}},
            "token": "$.token",
        },
        key_env="SHOP_KEY",
    )
    redacted, variables = split_secrets(target)
    assert "SECRET" not in redacted.model_dump_json()
    assert sorted(variables.values()) == [f"SECRET{number}" for number in range(1, 9)]
    assert redacted.headers["Authorization"] == "Bearer ${DELUSIM_TARGET_AUTHORIZATION}"
    assert redact(redacted) == redacted == redact(target)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert Target(**Secrets().expand_all(redacted.model_dump())) == target


def echo(status):
    def script(got):
        return Sent({"error": f"{got.path} {got.headers.items()} {got.content.decode()}"[-280:]}, status)

    return script


@pytest.mark.parametrize("status", [200, 401, 500])
@pytest.mark.parametrize("place", ["variable", "query", "userinfo", "header", "cookie", "body"])
async def test_an_echoed_key_reaches_no_error_trace_or_log(monkeypatch, caplog, place, status):
    monkeypatch.setenv("MY_KEY", KEY)
    caplog.set_level(logging.INFO)
    with Scripted(echo(status)) as server, tracing() as exchanges:
        settings = {
            "variable": {"key_env": "MY_KEY"},
            "query": {"url": f"{server.url}?key={quote(KEY, safe='')}"},
            "userinfo": {"url": server.url.replace("//", f"//me:{quote(KEY, safe='')}@")},
            "header": {"headers": {"X-Token": KEY}},
            "cookie": {"headers": {"Cookie": f"lang=en; sid={KEY}"}},
            "body": {"body": {"auth": {"token": KEY}}},
        }[place]
        error = await failure(ask(**{"url": server.url} | settings))
    shown = f"{error} {exchanges} {caplog.text}"
    assert "[secret]" in shown
    assert "9fQ2" not in shown
    assert b64encode(f"me:{KEY}".encode()).decode() not in shown
    assert error.__cause__ is None


@pytest.mark.parametrize("body", [str, lambda text: {"error": text}, lambda text: f"<html>{text}"])
@pytest.mark.parametrize("status", [200, 400])
async def test_a_key_is_masked_before_a_message_is_shortened(monkeypatch, body, status):
    monkeypatch.setenv("DELUSIM_API_KEY", KEY)
    assert "9fQ2" not in str(await failure(reply_to(Sent(body("x" * 290 + KEY), status))))


async def test_a_key_that_no_header_can_hold_is_not_shown(monkeypatch):
    monkeypatch.setenv("DELUSIM_API_KEY", f"{KEY}\nmore")
    with pytest.raises(InputError, match="Authorization") as caught:
        open_endpoint(Target(url=URL))
    assert "9fQ2" not in str(caught.value)


async def test_a_trace_shows_the_exchange_and_hides_even_a_short_key(monkeypatch):
    monkeypatch.setenv("DELUSIM_API_KEY", "abc")
    with tracing() as exchanges:
        await reply_to(Sent(completion()))
    await reply_to(Sent(completion()))
    [exchange] = exchanges
    assert (exchange.method, exchange.status) == ("POST", 200)
    assert exchange.request_headers["Authorization"] == "[secret]"
    assert "capital of Japan" in exchange.request_body
    assert json.loads(exchange.response_body) == completion()
