import multiprocessing
import operator
import os
import select
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

import regreport
from regreport.batch import job
from regreport.report.figures import drawing_process
from regreport.report.formats.pdf import load_weasyprint
from regreport.system.workers import Assistant, Workers

SCRIPT = """
import multiprocessing, sys
from regreport.batch import job
from regreport.cli import main

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    job.cores = lambda: 2
    try:
        main(["run", "marks.yaml", "--format", "html", "--lang", "id,en", "--jobs", "2"])
    finally:
        assert "matplotlib" not in sys.modules
        assert not multiprocessing.active_children()
"""


@pytest.fixture
def started(monkeypatch):
    """Notes each drawing process that is asked for, and starts none."""
    calls = []

    def refuse():
        calls.append(True)
        raise regreport.SetupError("not started")

    monkeypatch.setattr(job, "cores", lambda: 2)
    monkeypatch.setattr(job, "drawing_aside", refuse)
    return calls


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()}))
def test_a_second_process_draws_the_same_bytes(save, method):
    save("script.py", SCRIPT)
    subprocess.run([sys.executable, "script.py", method], check=True, timeout=120)
    run = regreport.run("marks.yaml")
    for language in ("en", "id"):
        page = Path(f"output/marks/report.{language}.html").read_bytes()
        assert b'src="data:image/png;base64,iVBOR' in page
        assert page == run.html(language).encode()


def test_two_pdfs_made_side_by_side_are_the_same_bytes(save):
    try:
        load_weasyprint()
    except regreport.SetupError:
        pytest.skip("Pango is not installed")
    save("marks.yaml", "data: marks.csv\nmodels: mark ~ hours\nreport: {template: summary}\n")
    save("script.py", SCRIPT.replace('"html"', '"pdf"'))
    subprocess.run([sys.executable, "script.py", "spawn"], check=True, timeout=120)
    files, _ = regreport.run("marks.yaml").render("pdf", "id,en")
    for name in ("report.id.pdf", "report.en.pdf"):
        assert Path("output/marks", name).read_bytes() == files[name]


def test_it_is_started_only_for_a_lone_report_with_a_core_to_spare(command, save, started, monkeypatch):
    save("numbers.yaml", "data: marks.csv\nmodels: mark ~ hours\nreport: {formats: json}\n")
    save("broken.yaml", "data: [\n")
    command("run", "marks.yaml", "--format", "json", "--jobs", "2")
    command("run", "marks.yaml", "--format", "html", "--jobs", "1")
    command("run", "numbers.yaml", "--jobs", "2")
    command("run", "broken.yaml", "--format", "html", "--jobs", "2")
    command("check", "marks.yaml")
    regreport.run_many("marks.yaml", formats="html")
    assert not started
    command("run", "numbers.yaml", "--format", "html", "--jobs", "2")
    assert len(started) == 1
    monkeypatch.setattr(job, "cores", lambda: 1)
    command("run", "marks.yaml", "--format", "html", "--jobs", "2")
    assert len(started) == 1


def die(item):
    os._exit(3)


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="a spawned process cannot import a test")
def test_its_death_is_an_ordinary_failure(monkeypatch):
    monkeypatch.setattr(job, "cores", lambda: 2)
    monkeypatch.setattr(drawing_process, "_paint", die)
    (entry,) = regreport.run_many("marks.yaml", formats="html", workers=Workers(2)).entries
    assert entry.error.startswith("a figure or a PDF was not made: its process crashed with status 3")
    assert not Path("output/marks").exists()


def test_large_items_and_answers_block_nobody_and_an_error_costs_one_answer():
    with closing(Assistant(partial(operator.add, b"!"), "")) as assistant:
        first, failed, last = (assistant.submit(item) for item in (bytes(2**22), 1, bytes(2**22)))
        assert len(last.result(30)) == len(first.result()) == 2**22 + 1
        assert isinstance(failed.exception(), TypeError)


def test_closing_waits_for_nothing():
    assistant, start = Assistant(time.sleep, ""), time.monotonic()
    for item in (60, bytes(2**22), 60):
        assistant.submit(item)
    assistant.close()
    assert time.monotonic() - start < 20


@pytest.mark.skipif(sys.platform == "win32", reason="selects on a pipe")
def test_it_ends_when_its_parent_is_killed():
    code = (
        "import os; from regreport.system.workers import Assistant; Assistant(abs, '').submit(1).result(); os._exit(0)"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as parent:
        assert select.select([parent.stdout], [], [], 60)[0]  # it shares the pipe, which ends only when both are gone
        assert parent.stdout.read() == b""


def test_a_title_cannot_pass_for_a_picture():
    page = regreport.run({"title": "<png 0>", "data": "marks.csv", "models": "mark ~ hours"}).html("en")
    assert "<title>&lt;png 0&gt;</title>" in page
