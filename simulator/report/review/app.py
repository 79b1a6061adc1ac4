"""The routes, and the checks that keep other pages and other users out."""

import secrets
from collections.abc import Callable
from typing import Any

from flask import Flask, Response, abort, request
from pydantic import ValidationError

from simulator.errors import DelusimError, InputError
from simulator.report.review.desk import Desk, Entry

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
# Given here, since Windows may map .js to text/plain, which `nosniff` then refuses to run.
_TYPES = {"js": "text/javascript", "css": "text/css", "json": "application/json", "svg": "image/svg+xml"}


def review_app(desk: Desk, token: str, finish: Callable[[], None], warn: Callable[[str], None]) -> Flask:
    app = Flask(__name__, static_folder="page", static_url_path="/page")
    app.config["MAX_CONTENT_LENGTH"] = 100_000
    _guard(app, token)
    reply = f"/api/replies/<int(max={len(desk.queue) - 1}):position>"
    app.get("/api/queue")(desk.own_work)
    app.get("/api/disagreements")(desk.disagreements)
    app.get(reply)(desk.card)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.post(reply)
    def save(position: int) -> dict[str, Any]:
        try:
            desk.save(position, Entry.model_validate_json(request.get_data()))
        except (ValidationError, InputError):
            abort(400)
        return {}

    @app.post("/api/finish")
    def finished() -> Response:
        response = app.make_response({})
        response.call_on_close(finish)
        return response

    @app.errorhandler(DelusimError)
    def failed(error: DelusimError) -> tuple[dict[str, Any], int]:
        # The message names the run's folder, so it goes to the terminal and not to the page.
        warn(f"Error: {error}")
        return {}, 500

    return app


def _guard(app: Flask, token: str) -> None:
    @app.before_request
    def admit() -> None:
        host, port = request.headers.get("Host"), request.environ["SERVER_PORT"]
        # Another site can point its own name at this address, and would then count as the same origin.
        if host not in (f"127.0.0.1:{port}", f"localhost:{port}"):
            abort(403)
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403)
        # The page's own files hold nothing of any run. A cookie would go to every port of this host.
        shown = request.headers.get("Authorization", "").encode()
        is_public = request.endpoint in ("page", "static")
        if not (is_public or secrets.compare_digest(shown, f"Bearer {token}".encode())):
            abort(403)

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if response.status_code == 200 and (kind := _TYPES.get(request.path.rpartition(".")[2])):
            response.mimetype = kind
        return response
