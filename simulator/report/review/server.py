"""Serves the page on loopback until the reviewer is done."""

import os
import secrets
import signal
import socket
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from werkzeug.serving import WSGIRequestHandler, make_server

from simulator.errors import InputError
from simulator.report.review.app import review_app
from simulator.report.review.desk import Desk

_LOOPBACK = "127.0.0.1"


class _QuietHandler(WSGIRequestHandler):
    timeout = 30

    def log(self, type: str, message: str, *args: Any) -> None:
        """Requests are not logged."""


def serve(
    desk: Desk, port: int, *, open_browser: bool, announce: Callable[[str], None], warn: Callable[[str], None]
) -> None:
    """Returns on Finish, Ctrl-C or SIGTERM. `announce` is given the link."""
    token = secrets.token_urlsafe(32)
    app = review_app(desk, token, lambda: server.shutdown(), warn)
    with _listening(port) as listener:
        port = listener.getsockname()[1]
        server = make_server(_LOOPBACK, port, app, True, request_handler=_QuietHandler, fd=listener.fileno())
    # A browser never sends what follows the #.
    link = f"http://{_LOOPBACK}:{port}/#{token}"
    # SIGINT too, which a shell leaves ignored in a job that it starts in the background.
    before = {
        stop: signal.signal(stop, signal.default_int_handler) for stop in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        with server, _opened(link) if open_browser else nullcontext():
            announce(link)
            server.serve_forever(poll_interval=0.1)
    except KeyboardInterrupt:
        return
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = f"port {port} cannot be used: {os.strerror(error.errno or 0)}."
        raise InputError(cause, "choose another --port, or leave it out.") from None


@contextmanager
def _opened(link: str) -> Iterator[None]:
    """Every user can read a process's arguments, so the browser is given a private file that leads on."""
    with TemporaryDirectory(prefix="delusim-") as folder:
        path = Path(folder, "review.html")
        path.write_text(f'<!doctype html><meta http-equiv="refresh" content="0;url={link}">', "utf-8")
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=(path.as_uri(),), daemon=True).start()
        yield
