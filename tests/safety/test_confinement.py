"""The confined process. Jobs other than specs stand in for features that a spec might one day reach."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner

import regreport
from regreport import InputError, Limits, SetupError
from regreport.cli import main
from regreport.confine.process import call_confined
from regreport.confine.wire import Answer


@pytest.fixture(autouse=True)
def nothing_is_left_behind(spec, tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    children, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1])
    yield
    assert not list((tmp_path / "temporary").iterdir())
    assert all(child.returncode is not None for child in children)


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def confined(expression, **caps):
    """The value of a Python expression in the confined process, as text."""
    job = partial(eval, f"Answer(str({expression}))", {"Answer": Answer})
    return call_confined(job, Path("student"), Limits(**caps)).content


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_files_equal_those_of_an_ordinary_run_and_no_code_beside_the_spec_runs(spec, monkeypatch):
    spec()
    regreport.run("student/spec.yaml").write("plain")
    for name in ("numpy.py", "sitecustomize.py", "json.py"):
        Path("student", name).write_text("raise SystemExit(9)")
    monkeypatch.chdir("student")
    monkeypatch.syspath_prepend(Path.cwd())
    assert command("run", "spec.yaml", "--untrusted").exit_code == 0
    assert contents("output/spec") == contents("../plain/spec")


def test_problems_come_back_with_their_lines(spec):
    result = command("check", spec("models: mark ~ hours\ndata: ../secret_key.csv\n"), "--untrusted")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"{Path('student/spec.yaml')}:2:1: data: `")
    assert "is outside the spec's folder" in result.stderr


@pytest.mark.parametrize(
    ("option", "value", "words"), [("--time-limit", 0.05, "time limit of 0.05 s"), ("--memory-limit", 30, "30 MB")]
)
def test_a_passed_cap_exits_with_2_and_keeps_the_last_report(spec, option, value, words):
    command("run", spec(), "--format", "json")
    before = contents("output/spec")
    result = command("run", spec("data: marks.csv\nmodels: mark ~ 1\n"), "--untrusted", option, value)
    assert (result.exit_code, words in result.stderr, option in result.stderr) == (2, True, True)
    assert contents("output/spec") == before


@pytest.mark.parametrize("options", [["--time-limit", "5"], ["--untrusted", "--time-limit", "nan"]])
def test_a_cap_that_would_not_hold_is_a_usage_problem(spec, options):
    assert command("check", spec(), *options).exit_code == 2


def test_a_job_that_never_yields_is_stopped():
    start = time.monotonic()
    with pytest.raises(InputError, match="time limit"):
        confined("sum(range(10**15))", seconds=0.5)
    assert time.monotonic() - start < 5


@pytest.mark.parametrize("megabytes", [150, *([1500] if sys.platform == "linux" else [])])
def test_memory_is_capped_whether_it_is_watched_or_refused(megabytes):
    with pytest.raises(InputError, match="memory limit of 100 MB"):
        confined(f"len(b'x' * {megabytes} * 2**20)", megabytes=100)


def test_the_callers_environment_stays_behind(monkeypatch):
    monkeypatch.setenv("DATABASE_PASSWORD", "made-up")
    environment = confined("dict(__import__('os').environ)")
    assert "made-up" not in environment


def test_what_libraries_need_to_load_and_to_give_the_same_digits_is_passed_on(monkeypatch):
    monkeypatch.setenv("NPY_DISABLE_CPU_FEATURES", " ")
    monkeypatch.setenv("OPENBLAS_VERBOSE", "0")
    monkeypatch.delenv("PATH")
    environment = confined("dict(__import__('os').environ)")
    assert all(f"'{name}'" in environment for name in ("NPY_DISABLE_CPU_FEATURES", "OPENBLAS_VERBOSE", "PATH"))


def test_the_network_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        with pytest.raises(InputError, match="cannot use the network"):
            confined(f"__import__('socket').create_connection({server.getsockname()})")
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("expression", "error", "words"),
    [
        ("__import__('sqlite3').connect('student/marks.db')", InputError, "cannot use a database"),
        (f"__import__('subprocess').run([{sys.executable!r}, '-V'])", SetupError, "cannot start a program"),
        ("open('student/new.txt', 'w')", SetupError, "cannot write files"),
        ("__import__('os').remove('student/marks.csv')", SetupError, "cannot write files"),
    ],
)
def test_databases_programs_and_writing_are_refused(expression, error, words):
    with pytest.raises(error, match=words):
        confined(expression)
    assert list(contents("student")) == ["marks.csv"]


@pytest.mark.skipif(os.name == "nt", reason="there it ends at its time limit")
def test_the_process_cleans_up_and_ends_when_its_caller_is_killed(tmp_path):
    job = "open(__import__('tempfile').gettempdir() + '/started', 'w'); __import__('time').sleep(30)"
    script = "from regreport.confine.process import *; from functools import partial; "
    script += f"call_confined(partial(exec, {job!r}, {{}}), Path('student'), Limits(20))"
    scratch, deadline = tmp_path / "temporary", time.monotonic() + 15
    with subprocess.Popen([sys.executable, "-c", script], env={**os.environ, "TMPDIR": str(scratch)}) as caller:
        while not list(scratch.glob("*/started")):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        caller.kill()
    while list(scratch.iterdir()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
