"""An audit hook that keeps all Python code in the process, present or future, from what a confined spec may not do."""

import errno
import os
from pathlib import Path
from typing import Any

from regreport.core.problems import refuse

PROGRAMS = {"subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# The events that change a file, and how many of their first arguments are paths.
CHANGES = {
    **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "os.truncate"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 2),
}
TRUST_IT = "put the data in a file beside the spec"


def guard(scratch: Path, event: str, arguments: tuple[Any, ...]) -> None:
    """A library that would like to start a program or write a cache expects an OSError, and does without."""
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
