"""The confined process: it gives up what a spec must not use, and answers each job on its standard output."""

import errno
import gc
import os
import pickle
import sys
import tempfile
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from regreport.confine.caps import Caps
from regreport.confine.wire import BEGUN, UNWANTED, Confinement, Superseded, answer_to
from regreport.core.problems import refuse
from regreport.system.files import confined_to, is_confined

PROGRAMS = {"subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# The events that change a file, and how many of their first arguments are paths.
CHANGES = {
    **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "os.truncate"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 2),
}
TRUST_IT = "put the data in a file beside the spec"


def stop_if_unwanted() -> None:
    """For a long job to call between its steps. Stopping here saves the process, which is otherwise killed."""
    if is_confined() and Path(tempfile.gettempdir(), UNWANTED).exists():
        raise Superseded


def main() -> None:
    gc.set_threshold(200_000, 20, 20)  # as on the command line
    confinement, scratch = pickle.load(sys.stdin.buffer)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing a library prints can spoil an answer
    caps = Caps(confinement.limits, scratch)
    with caps.on_job():
        _confine(confinement, scratch)
    while pickled := _next_job():
        with caps.on_job():
            answer = _work(pickled, confinement, answers)
        _send(answers, answer)
        del answer
        gc.collect()  # between jobs, so that one job's garbage does not count against the next one's cap
    caps.leave()


def _confine(confinement: Confinement, scratch: Path) -> None:
    for library in confinement.libraries:
        import_module(library)
    gc.freeze()
    tempfile.tempdir = str(scratch)
    sys.dont_write_bytecode = True
    sys.addaudithook(partial(_guard, scratch.resolve()))


def _guard(scratch: Path, event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook, which holds for all Python code in the process, present or future.

    A library that would like to start a program or write a cache expects an OSError, and does without.
    """
    if event.startswith("socket.") and event != "socket.gethostname":
        raise refuse("an untrusted spec cannot use the network", TRUST_IT)
    if event == "sqlite3.connect":
        raise refuse("an untrusted spec cannot use a database", TRUST_IT)
    if event in PROGRAMS:
        raise PermissionError(errno.EACCES, "an untrusted spec cannot start a program")
    paths = bool(arguments[2] & WRITING) if event == "open" else CHANGES.get(event, 0)
    for path in arguments[:paths]:
        if not isinstance(path, int) and not Path(os.path.realpath(os.fsdecode(path))).is_relative_to(scratch):
            raise PermissionError(errno.EACCES, "an untrusted spec cannot write files")


def _next_job() -> bytes:
    """Nothing once the caller is gone, however it ended: the system then closes the pipe."""
    try:
        return bytes(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        return b""


def _work(pickled: bytes, confinement: Confinement, answers: IO[bytes]) -> list[bytes]:
    job = pickle.loads(pickled)
    os.chdir(confinement.working_folder)  # only now, since matplotlib reads settings from the folder it starts in
    _send(answers, [BEGUN])
    with confined_to(confinement.folder):
        return answer_to(job)


def _send(answers: IO[bytes], pieces: list[bytes]) -> None:
    with suppress(OSError):  # the caller is gone, as the wait for the next job will show
        answers.writelines(pieces)
        answers.flush()
