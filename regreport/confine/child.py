"""The confined process: it gives up what a spec must not use, does one job, and answers on its standard output."""

import gc
import json
import os
import pickle
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from importlib import import_module
from typing import Any

from regreport.confine import caps
from regreport.confine.guard import guard
from regreport.confine.process import OUT_OF_MEMORY, Request
from regreport.files import confined_to
from regreport.problems import InputError


def main() -> None:
    gc.set_threshold(200_000, 20, 20)  # as on the command line
    request: Request = pickle.load(sys.stdin.buffer)
    answer = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing a library prints can spoil the answer
    try:
        header, files = _work(request)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    caps.stop_above(request.limits)
    answer.writelines([json.dumps(header).encode(), b"\n", *files.values()])
    answer.flush()
    os._exit(0)  # the caller removes the temporary files, so there is nothing to tear down


def _work(request: Request) -> tuple[dict[str, Any], Mapping[str, bytes]]:
    caps.enforce(request.limits, request.scratch)
    for library in request.libraries:
        import_module(library)
    job = pickle.loads(request.job)
    os.chdir(request.working_folder)  # only now, since matplotlib reads settings from the folder it starts in
    tempfile.tempdir = str(request.scratch)
    sys.dont_write_bytecode = True
    sys.addaudithook(partial(guard, request.scratch.resolve()))
    try:
        with confined_to(request.folder):
            files = job()
    except InputError as error:
        return {"problems": [asdict(problem) for problem in error.problems]}, {}
    return {"sizes": {name: len(content) for name, content in files.items()}}, files
