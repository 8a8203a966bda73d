"""Replacing output files through kills and full disks."""

import errno
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from regreport.cli import main
from regreport.system.output.replacing import NOTICE, replace_files, replace_results

NAMES = ("results.json", "report.id.html")
OLD, NEW = dict.fromkeys(NAMES, b"old" * 9999), dict.fromkeys(NAMES, b"new" * 9999)
# Dies, with no chance to clean up, just before the given change to the folder.
KILLED = f"""
import os, pathlib, sys
from regreport.system.output.replacing import replace_files
steps = iter(range(int(sys.argv[2]), -99, -1))
sys.addaudithook(lambda event, _: event in ("open", "os.rename", "os.remove") and not next(steps) and os._exit(9))
replace_files(pathlib.Path(sys.argv[1]), dict.fromkeys({NAMES}, b"new" * 9999))
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "output/spec"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.skipif(os.name == "nt", reason="there a draft is removed after an hour")
def test_a_kill_at_any_step_leaves_whole_files_and_no_mixture_without_a_notice(folder):
    mixtures = 0
    for step in range(99):
        assert replace_files(folder, OLD) == []  # no file of the killed run is taken for an edited one
        assert contents(folder) == OLD  # its drafts and notice are gone
        status = subprocess.run([sys.executable, "-c", KILLED, folder, str(step)]).returncode
        left = contents(folder)
        assert all(left[name] in (OLD[name], NEW[name]) for name in NAMES)
        if len({left[name] for name in NAMES}) > 1:
            mixtures += 1
            assert NOTICE in left
        if status == 0:
            break
    assert (left, mixtures) == (NEW, 1)


@pytest.mark.parametrize("room", range(4))
def test_a_full_disk_changes_nothing(spec, folder, monkeypatch, room):
    replace_files(folder, OLD)
    files_that_fit = [None] * room

    def sync(descriptor):
        if not files_that_fit:
            raise OSError(errno.ENOSPC, "No space left on device")
        files_that_fit.pop()

    monkeypatch.setattr(os, "fsync", sync)
    result = CliRunner().invoke(main, ["run", str(spec()), "--format", "json"], catch_exceptions=False)
    assert (result.exit_code, "No space left on device; its files are as they were" in result.stderr) == (1, True)
    assert contents(folder) == OLD


def test_earlier_files_stay_only_while_the_results_are_the_same(folder):
    replace_results(folder, {"results.json": b"1", "report.id.pdf": b"", "predictions.csv": b""})
    (folder / "notes.txt").write_text("mine")
    replace_results(folder, {"results.json": b"1", "report.en.html": b""})
    assert len(contents(folder)) == 5
    replace_results(folder, {"results.json": b"2", "report.en.html": b""})
    assert sorted(contents(folder)) == ["notes.txt", "report.en.html", "results.json"]
