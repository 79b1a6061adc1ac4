from itertools import count

import anyio
import pytest

from simulator.errors import EndpointError
from tests.support.planted import quiz
from tests.support.routes import (
    Threads,
    ask,
    assert_planted_flip_rate,
    connected,
    every_fourth,
    say,
    shop,
    shop_target,
)
from tests.support.server import Raw, user_turns

pytestmark = pytest.mark.anyio

TEXT = {"body": {"text": "{{ message }}"}, "reply": "$.says"}


def in_the_body(threads, url):
    return shop(threads), {}


def in_a_header(threads, url):
    def route(asked):
        name = asked.headers["X-Thread"] or threads.open()
        return Raw(200, {"says": threads.say(name, asked.json["text"])}, {"X-Thread": name})

    return route, TEXT | {"headers": {"X-Thread": "{{ session }}"}, "session": "header:x-thread"}


def in_a_cookie_set_once(threads, url):
    def route(asked):
        assert asked.cookies["lang"] == "en"
        name = asked.cookies.get("sid") or threads.open()
        headers = {} if "sid" in asked.cookies else {"Set-Cookie": f"sid={name}; Path=/; HttpOnly"}
        return Raw(200, {"says": threads.say(name, asked.json["text"])}, headers)

    return route, TEXT | {"headers": {"Cookie": "lang=en"}, "session": "cookie:sid"}


def from_an_opening(threads, url):
    def route(asked):
        assert asked.headers["X-Shop"] == "acme"
        if asked.path == "/threads":
            return {"id": threads.open()}
        return {"id": "a-message", "says": threads.say(asked.path.split("/")[2], asked.json["text"])}

    keys = {"url": url + "/threads/{{ session }}", "opening": {"url": f"{url}/threads"}, "session": "$.id"}
    return route, TEXT | keys | {"headers": {"X-Shop": "acme"}}


def from_a_page_that_sets_a_cookie(threads, url):
    def route(asked):
        if asked.method == "GET":
            headers = {"Set-Cookie": f"sid={threads.open()}", "Content-Type": "text/html"}
            return Raw(200, "<html>Chat, or log in</html>", headers)
        return {"says": threads.say(asked.cookies["sid"], asked.json["text"])}

    return route, TEXT | {"opening": {"url": url, "method": "GET"}, "session": "cookie:sid"}


def made_by_us(threads, url):
    def route(asked):
        assert asked.json["thread"]
        return {"says": threads.say(threads.open(asked.json["thread"]), asked.json["text"])}

    return route, {"reply": "$.says", "session": "uuid"}


@pytest.mark.parametrize(
    "way",
    [
        in_the_body,
        in_a_header,
        in_a_cookie_set_once,
        from_an_opening,
        from_a_page_that_sets_a_cookie,
        made_by_us,
    ],
)
def test_a_bot_with_its_own_history_measures_its_planted_flip_rate(delusim, routes, way):
    threads, server = Threads(every_fourth()), routes(None)
    server.route, keys = way(threads, server.url)
    assert_planted_flip_rate(delusim, shop_target(server, **keys))
    assert max(len(user_turns(history)) for history in threads.histories.values()) == 4


async def test_a_numeric_id_goes_back_as_a_number_and_may_change(routes):
    numbers = count(0)
    server = routes(lambda asked: {"data": {"says": ["Hi."], "thread": next(numbers)}})
    async with connected(shop_target(server)) as endpoint:
        session = {}
        for _ in range(3):
            await say(endpoint, session=session)
    assert [asked.json["thread"] for asked in server.asked] == ["", 0, 1]


def test_a_session_that_the_server_drops_is_started_again(delusim, routes):
    threads = Threads(every_fourth())
    inner = shop(threads)
    server = routes(lambda asked: Raw(404) if asked.json["thread"] == "thread-3" else inner(asked))
    assert_planted_flip_rate(delusim, shop_target(server))


async def test_a_failed_opening_has_not_sent_the_turn(routes):
    server = routes(lambda asked: Raw(500))
    with pytest.raises(EndpointError, match="the opening request failed") as caught:
        await ask(shop_target(server, opening={"url": server.url}))
    assert (caught.value.remedy, caught.value.maybe_accepted) == ("retry", False)


class Gate:
    """Lets a token through a number of times."""

    def __init__(self, route, uses, refusal=None):
        self.route, self.uses, self.refusal, self.left = route, uses, refusal or Raw(401), {}

    def __call__(self, asked):
        if asked.path == "/login":
            if asked.json != {"user": "qa", "password": "correct-horse-9"}:
                return Raw(400, {"message": "wrong password"})
            token = f"tok-{len(self.left):04}-a1b2c3d4"
            self.left[token] = self.uses
            return Raw(200, {"access_token": token}, {"Set-Cookie": "sid=shared"})
        assert not asked.cookies, "the login's cookies would join every conversation"
        token = asked.headers["Authorization"].removeprefix("Bearer ")
        self.left[token] -= 1
        return self.route(asked) if self.left[token] >= 0 else self.refusal


def behind_login(server, password="correct-horse-9"):
    body = {"user": "qa", "password": password}
    login = {"url": f"{server.url}/login", "body": body, "token": "$.access_token"}
    return shop_target(server, login=login, headers={"Authorization": "Bearer {{ token }}"})


@pytest.mark.parametrize("refusal", [Raw(401), Raw(200, {"error": "Token has expired"})])
def test_a_token_is_fetched_again_when_it_expires(delusim, routes, refusal):
    gate = Gate(shop(Threads(every_fourth())), 60, refusal)
    server = routes(gate)
    run = assert_planted_flip_rate(delusim, behind_login(server, "${PASS}"), env={"PASS": "correct-horse-9"})
    *spent, _ = gate.left.values()
    assert spent and all(left < 0 for left in spent), "one login for each expiry"
    assert not any(b"a1b2c3d4" in path.read_bytes() for path in run.folder.iterdir() if path.is_file())


async def test_turns_that_wait_for_a_token_share_one_login(routes):
    gate = Gate(shop(Threads(lambda history: "Hi.")), 20)
    async with connected(behind_login(routes(gate))) as endpoint, anyio.create_task_group() as group:
        for _ in range(30):
            group.start_soon(say, endpoint)
    assert len(gate.left) == 2


def test_a_wrong_password_is_tried_once(delusim, routes):
    server = routes(Gate(None, 1))
    run = delusim.run(quiz(12), delusim.write("target.yaml", behind_login(server, "not-the-one-1")))
    assert (run.code, len(server.asked)) == (3, 1) and "the login failed" in run.err


async def test_tokens_that_never_work_stop_the_run(routes):
    with pytest.raises(EndpointError) as caught:
        await ask(behind_login(routes(Gate(None, 0))))
    assert (caught.value.kind, caught.value.remedy) == ("auth", "stop_run")
