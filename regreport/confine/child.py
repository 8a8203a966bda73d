"""The confined process: it gives up what a spec must not use, and answers each job on its standard output."""

import gc
import os
import pickle
import sys
import tempfile
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO

from regreport.confine.caps import Caps
from regreport.confine.guard import guard
from regreport.confine.wire import BEGUN, UNWANTED, Confinement, Superseded, answer_to
from regreport.system.files import confined_to, is_confined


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
    sys.addaudithook(partial(guard, scratch.resolve()))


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
