"""The lock on a history."""

import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from regreport.core.problems import printable
from regreport.monitor.store import Store, now

LONGEST_WAIT = 120  # seconds


@contextmanager
def turn_at(records: Path) -> Iterator[None]:
    """Makes the runs of one spec take turns. The system holds the lock, so a killed run frees it."""
    store = Store(records)
    store.check_format()
    lock, holder = FileLock(store.folder / ".lock"), store.folder / ".holder"
    try:
        store.folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(LONGEST_WAIT)
    except Timeout:
        cause = f"{_holder(holder)} still has `{store.folder}` after a wait of {LONGEST_WAIT:g} seconds"
        raise TimeoutError(f"{cause}; let it finish, or stop it") from None
    except OSError as error:
        raise OSError(f"cannot keep a history in `{store.folder}`: {error.strerror}") from error
    try:
        with suppress(OSError):
            holder.write_text(f"process {os.getpid()} on {platform.node()}, since {now()}", "utf-8")
        store.check_format()  # the run before may have been a later version's
        yield
    finally:
        with suppress(OSError):
            holder.unlink()
        lock.release()


def _holder(note: Path) -> str:
    with suppress(OSError, ValueError):
        if who := note.read_text("utf-8"):
            return f"another run ({printable(who)})"
    return "another run"
