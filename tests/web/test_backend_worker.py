"""The long-lived confined process, given plain Python for jobs so that none waits for numpy."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pytest

from regreport import InputError, SetupError
from regreport.confine import process
from regreport.confine.wire import Answer, Confinement, Limits, Superseded
from regreport.confine.worker import Worker

PID = "__import__('os').getpid()"
STARTED = "open(__import__('tempfile').gettempdir() + '/started', 'w').close()"
ENDLESS = f"({STARTED}, sum(range(10**15)))"
CHECK = "__import__('regreport.confine.child').confine.child.stop_if_unwanted()"
OBLIGING = f"({STARTED}, [({CHECK}, __import__('time').sleep(0.01)) for _ in range(3000)])"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert not list(folder.iterdir())


@pytest.fixture
def start(tmp_path, scratch):
    def worker(warm_up=(), **caps):
        confinement = Confinement(Path(), Limits(**caps), (), tmp_path)
        return workers.enter_context(closing(Worker(confinement, list(map(job, warm_up)))))

    with ExitStack() as workers:
        yield worker


@pytest.fixture
def threads():
    pool = ThreadPoolExecutor(8)
    yield pool
    pool.shutdown(wait=False)


def job(expression):
    return partial(eval, f"Answer(str({expression}))", {"Answer": Answer})


def value(worker, expression, topic=None):
    return worker.call(job(expression), topic).content


def wait_until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_one_process_gives_each_thread_its_own_answer(start, threads):
    worker = start()
    pid = value(worker, PID)
    answers = threads.map(lambda n: value(worker, f"({n} * {n}, {PID})"), range(40))
    assert list(answers) == [f"({n * n}, {pid})" for n in range(40)]


def test_every_job_is_confined_and_a_refusal_spares_the_process(start):
    worker = start()
    pid = value(worker, PID)
    for _ in range(2):
        with pytest.raises(InputError, match="cannot use a database"):
            value(worker, "__import__('sqlite3').connect('marks.db')")
    assert value(worker, PID) == pid


def test_each_job_has_the_whole_time_limit(start):
    worker = start(seconds=1.2)
    assert len({value(worker, f"(__import__('time').sleep(0.45), {PID})") for _ in range(3)}) == 1
    with pytest.raises(InputError, match=r"time limit of 1\.2 s"):
        value(worker, ENDLESS)
    assert value(worker, "1 + 1") == "2"


@pytest.mark.parametrize(
    ("expression", "error", "words"),
    [
        ("len(b'x' * 150 * 2**20)", InputError, "memory limit of 100 MB"),
        ("1 / 0", SetupError, "ZeroDivisionError"),
        ("__import__('os')._exit(0)", SetupError, "failed with status 0"),
    ],
)
def test_a_cap_or_a_crash_is_followed_by_a_fresh_process(start, expression, error, words):
    worker = start(megabytes=100)
    pid = value(worker, PID)
    with pytest.raises(error, match=words):
        value(worker, expression)
    assert value(worker, PID) != pid


@pytest.mark.skipif(not hasattr(os, "waitid"), reason="needs to see a process end without reaping it")
def test_a_process_that_was_killed_while_idle_is_replaced(start):
    worker = start()
    pid = int(value(worker, PID))
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert int(value(worker, PID)) != pid


def test_each_fresh_process_is_warmed_unasked(start, scratch):
    worker = start([STARTED])
    wait_until(lambda: list(scratch.glob("*/started")))
    first = list(scratch.glob("*/started"))
    with pytest.raises(SetupError):
        value(worker, "1 / 0")
    wait_until(lambda: {*scratch.glob("*/started")} - {*first})


def test_a_warm_up_that_crashes_is_not_tried_over_and_over(start, scratch):
    worker = start([f"({STARTED}, 1 / 0)"] * 2)
    wait_until(lambda: list(scratch.glob("*/started")))
    folders = list(scratch.iterdir())
    time.sleep(0.4)
    assert list(scratch.iterdir()) == folders
    assert value(worker, "1 + 1") == "2"


@pytest.mark.parametrize(("expression", "is_spared"), [(OBLIGING, True), (ENDLESS, False)], ids=["stops", "is_killed"])
def test_a_newer_job_cuts_short_the_running_one(start, threads, scratch, monkeypatch, expression, is_spared):
    monkeypatch.setattr(process, "PATIENCE", 10 if is_spared else 0.05)
    worker = start()
    pid = value(worker, PID)
    older = threads.submit(value, worker, expression, "report")
    wait_until(lambda: list(scratch.glob("*/started")))
    assert (value(worker, f"{CHECK} or {PID}", "report") == pid) == is_spared
    assert isinstance(older.exception(), Superseded)


def test_waiting_jobs_are_dropped_only_for_one_of_their_own_topic(start, threads, scratch):
    worker = start()
    running = threads.submit(value, worker, OBLIGING, "download")
    wait_until(lambda: list(scratch.glob("*/started")))
    waiting = [threads.submit(value, worker, "1 + 1", "report") for _ in range(4)]
    wait_until(lambda: sum(call.done() for call in waiting) == 3)
    assert not running.done()
    value(worker, "0", "download")
    assert [call.result() for call in waiting if not call.exception()] == ["2"]


def test_closing_ends_a_running_job_and_refuses_later_ones(start, threads, scratch):
    worker = start()
    running = threads.submit(value, worker, ENDLESS)
    wait_until(lambda: list(scratch.glob("*/started")))
    worker.close()
    assert isinstance(running.exception(), SetupError)
    with pytest.raises(SetupError, match="closed"):
        value(worker, "1")


@pytest.mark.skipif(os.name == "nt", reason="there an open file keeps its folder")
def test_an_idle_process_cleans_up_and_ends_when_its_server_is_killed(scratch):
    script = "from regreport.confine.worker import *; from regreport.confine.wire import *; "
    script += "worker = Worker(Confinement(Path('work'), Limits(), (), Path.cwd())); "
    script += "worker.call(Answer); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", script], env={**os.environ, "TMPDIR": str(scratch)}, **pipes
    ) as server:
        server.stdout.readline()
        assert list(scratch.iterdir())
        server.kill()
    wait_until(lambda: not list(scratch.iterdir()))
