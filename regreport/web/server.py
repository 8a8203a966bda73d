"""The page's server, from its socket to the removal of its files."""

import logging
import mimetypes
import os
import secrets
import socket
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from http import HTTPStatus
from pathlib import Path

from flask import Flask, Response
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from regreport.confine import Limits
from regreport.core.phrases import phrase, translated
from regreport.core.problems import InputError, SetupError, refuse
from regreport.results.plain import Json
from regreport.spec.compose import MAX_BYTES
from regreport.web.backend import without_spec_name
from regreport.web.guard import HEADERS, Guard
from regreport.web.markup import FOLDER, problem_text
from regreport.web.routes import language, routes
from regreport.web.uploads import MOST_BYTES
from regreport.web.words import Refusal
from regreport.web.workspace import Workspace

Examples = Mapping[str, Callable[[Path], list[Path]]]  # each copies its files to a folder and lists them, spec first

LOOPBACK = "127.0.0.1"
THREADS = 8  # most of them only wait for the backend


@contextmanager
def listening(
    spec: Path | None, port: int, limits: Limits, examples: Examples
) -> Iterator[tuple[str, Callable[[], None]]]:
    """Gives the page's address, and the call that serves it until interrupted.

    Port 0 is any that is free. On leaving, the backend is stopped and the uploads are removed.
    """
    with ExitStack() as stack:
        listener = stack.enter_context(_listener(port))
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="regreport-"))
        workspace = stack.enter_context(closing(Workspace(Path(scratch), limits, spec)))
        token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        logging.getLogger("waitress").setLevel(logging.ERROR)
        server = create_server(
            Guard(create_app(workspace, examples), token, port),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=max(MOST_BYTES.values()) + 1,
        )
        yield f"http://{LOOPBACK}:{port}/{token}/", server.run


def create_app(workspace: Workspace, examples: Examples) -> Flask:
    # Windows's registry often calls these plain text, which a browser then refuses to use.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__, static_folder=FOLDER / "static", static_url_path="/static")
    app.config.update(WORKSPACE=workspace, EXAMPLES=examples, MAX_CONTENT_LENGTH=2 * MAX_BYTES)
    app.register_blueprint(routes)
    app.register_error_handler(Exception, _explained)
    app.after_request(_with_headers)
    return app


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        cause = phrase("cannot listen on port {port}: {reason}", port=port, reason=reason)
        raise refuse(cause, "leave out --port, and a free one is chosen") from None


def _with_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _explained(error: Exception) -> tuple[Json, int]:
    if isinstance(error, InputError):
        lines = [problem_text(without_spec_name(problem), language()) for problem in error.problems]
        return {"message": "\n".join(lines)}, HTTPStatus.UNPROCESSABLE_ENTITY
    refusal = _as_refusal(error)
    return {"message": refusal.text(language())}, refusal.status


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException):
        key = "too_long" if isinstance(error, RequestEntityTooLarge) else "bad_request"
        return Refusal(key, HTTPStatus(error.code or HTTPStatus.BAD_REQUEST))
    if not isinstance(error, SetupError | OSError):
        logging.getLogger(__name__).error("regreport: the page's request failed", exc_info=error)
    lines = error.args if isinstance(error, SetupError) else [str(error)]
    reason = "\n".join(translated(line, language()) for line in lines)
    return Refusal("failed", HTTPStatus.INTERNAL_SERVER_ERROR, reason=reason)
