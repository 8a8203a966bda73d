"""The caller's side of confinement: start the child, wait for it no longer than its cap, and read its answer.

The job goes down as a pickle. The answer comes back as a line of JSON and plain bytes, which can run nothing here.
"""

import json
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from regreport.files import PACKAGE
from regreport.problems import InputError, Problem, SetupError, printable, refuse

OUT_OF_MEMORY = 86  # the child's exit status
MOST_SECONDS, MOST_MEGABYTES = 1_000_000, 100_000_000
# Without these, some systems cannot load Python or Pango. They say where libraries are, and nothing of the user.
LOADER_VARIABLES = ("SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH")
START = "import sys; sys.path[:] = sys.argv[1:]; from regreport.confine.child import main; main()"

Job = Callable[[], Mapping[str, bytes]]


@dataclass(frozen=True)
class Limits:
    """The caps on one confined spec, Python's own start included."""

    seconds: float = 120
    megabytes: int = 2048

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= MOST_SECONDS:
            raise refuse(f"the time limit must be above 0 and at most {MOST_SECONDS:,} seconds", "change it")
        if not 0 < self.megabytes <= MOST_MEGABYTES:
            raise refuse(f"the memory limit must be above 0 and at most {MOST_MEGABYTES:,} MB", "change it")


@dataclass(frozen=True)
class Request:
    job: bytes  # pickled, so that its imports wait until the child is watched
    folder: Path
    limits: Limits
    libraries: Sequence[str]
    working_folder: Path
    scratch: Path


def call_confined(job: Job, folder: Path, limits: Limits, libraries: Sequence[str] = ()) -> dict[str, bytes]:
    """What `job` returns in a process confined to `folder`. The `libraries` are imported before it is confined."""
    with tempfile.TemporaryDirectory(prefix="regreport-") as scratch:
        request = Request(pickle.dumps(job), folder, limits, libraries, Path.cwd(), Path(scratch))
        try:
            child = subprocess.run(
                [
                    sys.executable,
                    "-IB" if sys.dont_write_bytecode else "-I",
                    "-X",
                    "utf8",
                    "-c",
                    START,
                    *_import_path(folder),
                ],
                input=pickle.dumps(request),
                capture_output=True,
                timeout=limits.seconds,
                cwd=scratch,
                env=_environment(scratch),
            )
        except subprocess.TimeoutExpired:
            cause = f"the spec was stopped at its time limit of {limits.seconds:g} s"
            raise refuse(cause, "simplify it, or raise --time-limit") from None
    if child.returncode == OUT_OF_MEMORY:
        cause = f"the spec was stopped at its memory limit of {limits.megabytes:,} MB"
        raise refuse(cause, "simplify it, or raise --memory-limit")
    if child.returncode:
        last_words = [printable(line) for line in child.stderr.decode(errors="replace").splitlines()[-20:]]
        raise SetupError("\n".join([f"the confined process failed with status {child.returncode}", *last_words]))
    return _answer(child.stdout)


def _import_path(folder: Path) -> list[str]:
    """The caller's, without the spec's folder: a `numpy.py` may lie there."""
    entries = [Path(entry).resolve() for entry in sys.path if entry]
    kept = [entry for entry in entries if entry != folder.resolve()]
    return [str(entry) for entry in (*kept, PACKAGE.parent.resolve())]


def _environment(scratch: str) -> dict[str, str]:
    home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises for a user without one)
    return {
        **{name: os.environ[name] for name in LOADER_VARIABLES if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE"), home),  # for the user's fonts and their cache
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch),
        "OPENBLAS_NUM_THREADS": "1",
    }


def _answer(output: bytes) -> dict[str, bytes]:
    start = output.index(b"\n") + 1
    header = json.loads(output[:start])
    if "problems" in header:
        raise InputError(*(Problem(**fields | {"key": tuple(fields["key"])}) for fields in header["problems"]))
    files = {}
    for name, size in header["sizes"].items():
        if Path(name).name != name:
            raise SetupError(f"the confined process sent a file named `{printable(name)}`")
        files[name], start = output[start : start + size], start + size
    return files
