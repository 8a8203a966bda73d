"""Time changes on the page of `regreport serve`, over HTTP, against a cold `regreport run` of the crime example.

Usage: python benchmarks/serve.py [--runs N]

A change makes the requests of the page's script, one after another. "Text" ends when the report with the new words and
numbers has been fetched, and "figures" when every figure is in it. Each run has a server of its own, so no change was
seen before. Exits with 1 if the text of any change takes more than a third of the cold run.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from regreport.core.bundled import bundled

SPEC = str(bundled("specs") / "crime.yaml")
REGREPORT = [sys.executable, "-m", "regreport"]
READING = 4  # seconds that the user looks at the first report
THINKING = 0.3  # seconds between changes
BUDGET = 1 / 3
# Each is made on top of those before it. Dropping a predictor changes five of the six models and all of the figures.
CHANGES: dict[str, tuple[str, Any]] = {
    "The title": ("title/id", "Kejahatan di 47 negara bagian"),
    "A test": ("tests", ["shapiro_wilk", "breusch_pagan", "white", "durbin_watson", "reset", "vif"]),
    "Alpha": ("alpha", "0.1"),
    "A predictor": ("data/drop", ["X", "inequality"]),
    "The selection method": ("models/backward/select/method", "best_subset"),
    "The language": ("language", ["en"]),
    "The template: thesis": ("report/template", "thesis"),
    "The template: tutorial": ("report/template", "tutorial"),
    "The template: summary": ("report/template", "summary"),
}


@dataclass
class Page:
    url: str
    text: str = ""
    html: bytes = b""

    def change(self, *changes: tuple[str, Any]) -> tuple[float, float]:
        """The seconds until the text, and until the figures."""
        before, start, times = self.html, time.perf_counter(), []
        self.text = self.ask("edit", changes=changes)["text"]
        self.ask("view")
        for quick in (True, False):
            report = self.ask("report", quick=quick)
            self.html = self._fetch("report.html")
            times.append(time.perf_counter() - start)
            if self.html == before:
                sys.exit(f"{changes} gave no new report: {report}")
            if not report["pending"]:
                break
        return times[0], times[-1]

    def ask(self, route: str, **body: Any) -> Any:
        return json.loads(self._fetch(route, json.dumps({"text": self.text, **body}).encode()))

    def _fetch(self, route: str, body: bytes | None = None) -> bytes:
        headers = {"Content-Type": "application/json", "Origin": f"http://{urlsplit(self.url).netloc}"}
        with build_opener(ProxyHandler({})).open(Request(f"{self.url}{route}?lang=id", body, headers)) as reply:
            return bytes(reply.read())


@contextmanager
def served() -> Iterator[Page]:
    with subprocess.Popen([*REGREPORT, "serve", SPEC, "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield Page(server.stdout.readline().strip())
        finally:
            server.terminate()


def time_changes() -> list[tuple[float, float]]:
    times = []
    with served() as page:
        page.text = page.ask("spec")["text"]
        page.change()
        time.sleep(READING)
        for change in CHANGES.values():
            times.append(page.change(change))
            time.sleep(THINKING)
    return times


def time_cold_run() -> float:
    """Of no more than the page shows: HTML, in one language."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        options = ["--format", "html", "--lang", "id", "--output", folder]
        subprocess.run([*REGREPORT, "run", SPEC, *options], check=True, capture_output=True)
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = [(time_cold_run(), time_changes()) for _ in range(parser.parse_args().runs)]
    cold, slowest = statistics.median(seconds for seconds, _ in runs), 0.0
    print(f"A cold run takes {cold:.2f} s.\n\n| Change | Text | Of a cold run | Figures |\n|---|---|---|---|")
    for place, name in enumerate(CHANGES):
        text, figures = (statistics.median(times[place][part] for _, times in runs) for part in (0, 1))
        slowest = max(slowest, text)
        print(f"| {name} | {text:.2f} s | {text / cold:.0%} | {figures:.2f} s |")
    sys.exit(int(slowest > BUDGET * cold))


if __name__ == "__main__":
    main()
