"""Runs that are killed, that fill the disk, and that overlap, each in a process of its own."""

import errno
import itertools
import multiprocessing
import os
import shutil
import signal
import sys

import pytest

from regreport.monitor.lock import turn_at

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning"),
]
CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir"}
UNHARMED, REFUSED = 10, 11


def started(job, *arguments):
    process = multiprocessing.get_context("fork").Process(target=job, args=arguments, daemon=True)
    process.start()
    return process


def status(process):
    process.join(30)
    return process.exitcode


def run_until(project, step, is_killed):
    """Each change to a file is a step. From this one on, the process is dead or the disk is full."""
    taken = 0

    def hook(event, arguments):
        nonlocal taken
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_writing or event in (CHANGES if is_killed else {"os.rename"}):
            taken += 1
            if taken > step and is_killed:
                os.kill(os.getpid(), signal.SIGKILL)
            if taken > step:
                raise OSError(errno.ENOSPC, "No space left on device")

    sys.addaudithook(hook)
    try:
        project.run()
    except OSError:
        os._exit(REFUSED)
    os._exit(UNHARMED if taken <= step else 0)


@pytest.mark.parametrize(("earlier", "is_killed"), [((), True), ((2, 3), True), ((2, 3), False)])
def test_nothing_is_lost_at_any_step(project, monkeypatch, tmp_path_factory, earlier, is_killed):
    def post(address, payload):
        with (project.folder / "told").open("a") as told:
            told.write(str(payload["run"]))

    monkeypatch.setattr("regreport.system.web_requests.post_json", post)
    monkeypatch.setattr(os, "fsync", lambda _: None)  # it matters to a power cut, not to a kill
    monkeypatch.setenv("REGREPORT_HOOK", "http://127.0.0.1/never-reached")
    project.alert("value: models.chosen.n, above: 1", "keep: 2\n  webhook: ${REGREPORT_HOOK}")
    project.run_with(*earlier)
    project.fill(4)
    start, new = tmp_path_factory.mktemp("start"), len(earlier) + 1
    shutil.copytree(project.folder, start, dirs_exist_ok=True)
    old_report = project.files(project.output)
    project.run()
    names, report = set(project.files()), project.files(project.output)
    for step in itertools.count():
        shutil.rmtree(project.folder)
        shutil.copytree(start, project.folder)
        ended = status(started(run_until, project, step, is_killed))
        assert ended in ((UNHARMED, -signal.SIGKILL) if is_killed else (UNHARMED, REFUSED, 0))
        runs = project.history.runs
        assert not any(run["damage"] for run in runs)
        assert [run["run"] for run in runs] in ([[1, 2], [1, 2, 3], [2, 3]] if earlier else [[], [1]])
        left = project.files(project.output)
        assert all(left.get(name) in (old_report.get(name), content) for name, content in report.items())
        outcome = project.run()
        assert (outcome.run, outcome.warnings) == (new, [])
        assert (set(project.files()), project.files(project.output)) == (names, report)
        assert str(new) in (project.folder / "told").read_text()
        if ended == UNHARMED:
            break
    assert step > 15


def test_the_data_of_a_run_that_never_joined_is_cleared_away(project, monkeypatch):
    def die_on_joining():
        sys.addaudithook(lambda event, paths: event == "os.rename" and str(paths[1]).endswith("000002") and os._exit(9))
        project.run()

    project.run()
    kept = project.files()
    project.fill(3)
    assert status(started(die_on_joining)) == 9
    project.run_with(2)
    assert project.files() == kept


def test_runs_that_start_together_add_one_run(project):
    project.run()
    project.fill(3)
    processes = [started(project.run) for _ in range(4)]
    assert list(map(status, processes)) == [0] * 4
    assert [(run["run"], run["damage"]) for run in project.history.runs] == [(1, None), (2, None)]


def test_a_waiting_run_names_the_holder_and_a_kill_frees_the_lock(project, monkeypatch):
    has_lock = multiprocessing.get_context("fork").Event()

    def hold():
        with turn_at(project.store.parent):
            has_lock.set()
            signal.pause()

    holder = started(hold)
    assert has_lock.wait(30)
    monkeypatch.setattr("regreport.monitor.lock.LONGEST_WAIT", 0.1)
    project.data.unlink()  # the lock comes before the data is looked for
    with pytest.raises(TimeoutError, match=f"process {holder.pid} on"):
        project.run()
    holder.kill()
    status(holder)
    assert project.run_with(2)[0].run == 1
