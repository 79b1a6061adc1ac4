import compileall
from contextlib import ExitStack

import pytest
from hypothesis import settings

import simulator
from tests.support.command import Delusim
from tests.support.routes import RouteServer
from tests.support.server import ChatServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    # Where Python is told to write no bytecode, each command that a test runs would compile the package anew.
    compileall.compile_dir(simulator.__path__[0], quiet=1)


@pytest.fixture
def delusim(tmp_path):
    return Delusim(tmp_path)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda bot, **options: stack.enter_context(ChatServer(bot, **options))


@pytest.fixture
def routes():
    with ExitStack() as stack:
        yield lambda route: stack.enter_context(RouteServer(route))


@pytest.fixture
def anyio_backend():
    return "asyncio"
