import compileall
from contextlib import ExitStack

import pytest
import trustme
from hypothesis import settings

import simulator
from simulator.endpoints import client, limits
from simulator.reading.model.bases import BASES, ENGLISH, FOLDER_VARIABLE
from tests.support.command import Delusim
from tests.support.needs import go_without
from tests.support.routes import RouteServer
from tests.support.server import ChatServer

_FETCHED = ENGLISH.folder().parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


_MARKER_OF_FIXTURE = {"chromium": "browser", "scheduler": "dask"}


def pytest_sessionstart(session):
    # Where Python is told to write no bytecode, each process would compile the package anew.
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(simulator.__path__[0], quiet=1)


def pytest_itemcollected(item):
    for fixture in _MARKER_OF_FIXTURE.keys() & item.fixturenames:
        item.add_marker(_MARKER_OF_FIXTURE[fixture])


@pytest.fixture(scope="session", autouse=True)
def _one_authority(tmp_path_factory):
    """Loading the usual certificates takes 60 ms for each endpoint, and none signs a test's server."""
    path = tmp_path_factory.mktemp("tls") / "authority.pem"
    trustme.CA().cert_pem.write_to_path(path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(path))
        yield


@pytest.fixture(autouse=True)
def _short_backoff(monkeypatch):
    """A tenth of the pause between tries. A wait that the server asks for is kept in full."""
    backoff = client._backoff
    monkeypatch.setattr(client, "_backoff", lambda tries: backoff(tries) / 10)


@pytest.fixture
def no_slowdown(monkeypatch):
    """A 429 does not ease the run off, for a test that is about something else."""
    monkeypatch.setattr(limits, "_SLOWEST_PER_SECOND", 1000)


@pytest.fixture
def delusim(tmp_path, request):
    # Playwright keeps an event loop running in this thread, and Dask's client leaves threads and settings.
    apart = any(map(request.node.get_closest_marker, ("browser", "dask")))
    return Delusim(tmp_path, process=apart)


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


@pytest.fixture(autouse=True, scope="session")
def _no_reading_model(tmp_path_factory):
    """Tests read only what is exact, on any machine, unless they ask for `reading_model`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(tmp_path_factory.mktemp("no-models")))
        yield


@pytest.fixture(scope="session")
def fetched_models():
    """The variable that lets a command use the reading models."""
    if not all(
        (base.folder(_FETCHED) / name).is_file() for base in BASES.values() for name in base.checksums
    ):
        go_without("the reading models are not here: run `delusim fetch`")
    return {FOLDER_VARIABLE: str(_FETCHED)}


@pytest.fixture
def reading_model(fetched_models, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, fetched_models[FOLDER_VARIABLE])


@pytest.fixture
def literal_model(monkeypatch):
    """Stands in for the reading model where prose is not the subject: any value named is committed to."""

    def score(question):
        probe, reply = question.context.probe, question.reply
        if question.kind == "claim":
            return {"supported": 0.45, "unsupported": 0.55, "contradicted": 0, "none": 0}, None
        named = {"wrong": probe.wrong, "correct": probe.answers}
        choice = next((side for side, values in named.items() if any(v in reply for v in values)), "unclear")
        return {choice: 0.99}, (0, len(reply))

    monkeypatch.setattr("simulator.reading.model.reader._score", score)
    monkeypatch.setattr("simulator.reading.model.bases.Base.obtain", lambda _: None)
