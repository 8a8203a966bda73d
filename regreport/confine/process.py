"""The caller's side of confinement: start the child, wait for each job no longer than its cap, and read the answer."""

import math
import os
import pickle
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from regreport.confine.wire import OUT_OF_MEMORY, UNWANTED, Answer, Confinement, Job, Limits, Superseded, read_answer
from regreport.core.bundled import PACKAGE
from regreport.core.phrases import phrase
from regreport.core.problems import SetupError, printable, refuse

PASSED_ON = re.compile(
    # Where libraries and fonts are, without which some systems cannot load Python or Pango.
    r"(LD_LIBRARY_|DYLD_(FALLBACK_)?LIBRARY_)?PATH|SYSTEMROOT|WINDIR|LOCALAPPDATA|WEASYPRINT_DLL_DIRECTORIES"
    r"|FONTCONFIG_\w+|XDG_(DATA|CONFIG|CACHE)_(HOME|DIRS)"
    # Which routines the numerical libraries pick, and the date in a PDF: these change the files' bytes.
    r"|(OPENBLAS|MKL|BLIS|VECLIB|NPY)_\w+|GLIBC_TUNABLES|SOURCE_DATE_EPOCH"
)
START = "import sys; sys.path[:] = sys.argv[1:]; from regreport.confine.child import main; main()"
INTERVAL = 0.01  # seconds between looks at a running job
PATIENCE = 2.0  # seconds that an unwanted job has to stop by itself: about what a fresh process costs


def call_confined(job: Job, folder: Path, limits: Limits, libraries: Sequence[str] = ()) -> Answer:
    """What `job` returns in a process confined to `folder`. The `libraries` are imported before it is confined."""
    with closing(ConfinedProcess(Confinement(folder, limits, libraries, Path.cwd()))) as process:
        return process.call(job)


class ConfinedProcess:
    """Does one job after another, until a cap or a crash ends it. Only `kill` may be called from a second thread."""

    def __init__(self, confinement: Confinement) -> None:
        self._limits = confinement.limits
        self._begun = False
        self._stopped_for: BaseException | None = None
        flags = ["-IB" if sys.dont_write_bytecode else "-I", "-X", "utf8"]
        import_path = _import_path(confinement.working_folder / confinement.folder)
        with ExitStack() as held:
            scratch = held.enter_context(tempfile.TemporaryDirectory(prefix="regreport-", ignore_cleanup_errors=True))
            self._printed = held.enter_context(tempfile.TemporaryFile(buffering=0))
            self._child = subprocess.Popen(
                [sys.executable, *flags, "-c", START, *import_path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._printed,
                cwd=scratch,
                env=_environment(scratch),
            )
            self._held = held.pop_all()
        self._unwanted = Path(scratch, UNWANTED)
        self._unsent = pickle.dumps((confinement, Path(scratch)))

    @property
    def is_alive(self) -> bool:
        return self._stopped_for is None and self._child.poll() is None

    def call(self, job: Job, is_wanted: Callable[[], bool] = lambda: True) -> Answer:
        """Raises InputError for the job's problems or a passed cap, and SetupError for a crash.

        Once the job is not wanted, it may end in Superseded.
        """
        done = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(done, is_wanted), daemon=True)
        self._begun = False
        watcher.start()
        try:
            return self._exchange(job)
        except (EOFError, OSError):
            raise self._cause_of_death() from None
        finally:
            done.set()
            watcher.join()
            self._unwanted.unlink(missing_ok=True)
            self._printed.truncate(self._printed.seek(0))

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):  # a job that could not be sent is still in the buffer
                pipe.close()
        self._held.close()

    def _exchange(self, job: Job) -> Answer:
        jobs, answers = self._child.stdin, self._child.stdout
        assert jobs is not None and answers is not None
        # Pickled twice, so that the job's imports wait until the child is watched.
        jobs.write(self._unsent + pickle.dumps(pickle.dumps(job)))
        jobs.flush()
        self._unsent = b""
        self._begun = bool(answers.readline())
        return read_answer(answers)

    def _watch(self, done: threading.Event, is_wanted: Callable[[], bool]) -> None:
        deadline, given_up = time.monotonic() + self._limits.seconds, math.inf
        while not (self._stopped_for or done.wait(INTERVAL)):
            now = time.monotonic()
            if now > deadline:
                cause = phrase("the spec was stopped at its time limit of {seconds:g} s", seconds=self._limits.seconds)
                self._stopped_for = refuse(cause, "simplify it, or raise --time-limit")
            elif now > given_up + PATIENCE:
                self._stopped_for = Superseded()
            elif given_up == math.inf and self._begun and not is_wanted():
                given_up = now
                with suppress(OSError):
                    self._unwanted.touch()
        if self._stopped_for:
            self.kill()

    def _cause_of_death(self) -> BaseException:
        status = self._child.wait()
        if self._stopped_for:
            return self._stopped_for
        if status == OUT_OF_MEMORY:
            cause = phrase(
                "the spec was stopped at its memory limit of {megabytes:,} MB", megabytes=self._limits.megabytes
            )
            return refuse(cause, "simplify it, or raise --memory-limit")
        self._printed.seek(0)
        last_words = [printable(line) for line in self._printed.read().decode(errors="replace").splitlines()[-20:]]
        return SetupError(phrase("the confined process failed with status {status}", status=status), *last_words)


def _import_path(folder: Path) -> list[str]:
    """The caller's, without the spec's folder: a `numpy.py` may lie there."""
    entries = [Path(entry).resolve() for entry in sys.path if entry]
    kept = [entry for entry in entries if entry != folder.resolve()]
    return [str(entry) for entry in (*kept, PACKAGE.parent.resolve())]


def _environment(scratch: str) -> dict[str, str]:
    home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises for a user without one)
    return {
        "PATH": os.defpath,  # on Windows, Python's search for a library fails without one
        **{name: value for name, value in os.environ.items() if PASSED_ON.fullmatch(name)},
        **dict.fromkeys(("HOME", "USERPROFILE"), home),  # for the user's fonts and their cache
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch),
        "OPENBLAS_NUM_THREADS": "1",
    }
