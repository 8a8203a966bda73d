import os
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
import yaml
from bs4 import BeautifulSoup

import regreport
from regreport.report.figures.draw import Painter
from regreport.system import web_requests


@pytest.fixture(autouse=True)
def alone(tmp_path, monkeypatch):
    """In an empty folder, with no proxy between a test and its server, and figures that are not drawn."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.lower().endswith("_proxy") or name.startswith("REGREPORT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    monkeypatch.setattr(web_requests, "PAUSES", (0, 0))


class Project:
    """A spec in a folder of its own, with files beside it."""

    folder = Path("project")

    def write(self, files):
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def spec(self, data, models="y ~ x", **rest):
        self.write({"spec.yaml": yaml.safe_dump({"data": data, "models": models, "language": "en", **rest})})
        return self.folder / "spec.yaml"

    def run(self, data, models="y ~ x", **rest):
        return regreport.run(self.spec(data, models, **rest))

    def problem(self, data, models="y ~ x", **rest):
        with pytest.raises(regreport.InputError) as raised:
            self.run(data, models, **rest)
        return str(raised.value)

    @staticmethod
    def column(run, name):
        column = run.analysis.data.table.columns[name]
        values = column.values.tolist()
        return [None if np.isnan(v) else v if column.kind == "number" else column.text(v) for v in values]

    @staticmethod
    def text(run, language="en"):
        return " ".join(BeautifulSoup(run.html(language), "html.parser").body.get_text().split())


@pytest.fixture
def project():
    Project.folder.mkdir()
    return Project()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append({"path": self.path, "body": body, **self.headers})
        answers = self.server.answers
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        with suppress(ConnectionError):
            answer(self) if callable(answer) else self.reply(*answer)

    do_POST = do_GET

    def reply(self, content, status=200, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def serve():
    """Starts a loopback server that gives these answers in turn, and then repeats the last."""
    servers = []

    def start(*answers):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.answers = [(answer,) if isinstance(answer, bytes) else answer for answer in answers]
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
