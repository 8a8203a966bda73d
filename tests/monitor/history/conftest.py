"""A monitored spec in a folder of its own, and a webhook on the loopback address."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import regreport
from regreport import api


class Project:
    """y is `slope` times x, plus errors 1, -1, -1, 1 that are orthogonal to x, so the fit has just that slope."""

    def __init__(self, folder):
        self.folder, self.spec, self.data = folder, folder / "s.yaml", folder / "d.csv"
        self.store, self.output = folder / "s.records" / "history", folder / "output" / "s"
        self.say()
        self.fill()

    def say(self, monitor="", models="y ~ x", more="report: {sections: [changes]}"):
        self.spec.write_text(f"language: en\ndata: d.csv\nmodels: {models}\nmonitor: {monitor}\n{more}", "utf-8")

    def alert(self, rule, monitor="", **others):
        self.say(f"\n  alerts:\n    - {{{rule}}}\n  {monitor}", **others)

    def fill(self, slope=2, rows=12):
        lines = [f"{x},{x * x % 7},{slope * x + (1, -1, -1, 1)[x % 4]}" for x in range(rows)]
        self.data.write_text("\n".join(["x,z,y", *lines, ""]))

    def run(self, formats="json", **options):
        return api.run_and_write(self.spec, self.output.parent, formats, **options)

    def run_with(self, *slopes):
        outcomes = []
        for slope in slopes:
            self.fill(slope)
            outcomes.append(self.run())
        return outcomes

    @property
    def history(self):
        return regreport.history(self.spec)

    @property
    def numbers(self):
        return [run["run"] for run in self.history.runs]

    def files(self, folder=None):
        folder = folder or self.store
        found = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def webhook(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.told += [body] if server.status == 200 else []
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.told, server.status = [], 200
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("REGREPORT_HOOK", f"http://127.0.0.1:{server.server_port}/hush-hush-token")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
