"""Writing a file under a temporary name first, so that a kill or a full disk leaves its predecessor whole."""

import os
import re
import sys
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT = re.compile(r"\.[0-9a-f]{32}\.tmp")
ABANDONED_AFTER = 3600  # seconds; where a folder cannot be locked, a younger draft may be another run's


def replace_file(path: Path, content: bytes) -> None:
    """Whatever is there. This is for records; what a user may edit goes through `replace_files`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with drafted(path.parent, [content]) as (draft,), naming_if_open(path):
        draft.replace(path)


@contextmanager
def drafted(folder: Path, contents: Sequence[bytes]) -> Iterator[list[Path]]:
    """A file on the disk for each content. Those that the block does not move are removed."""
    drafts = [folder / f".{uuid.uuid4().hex}.tmp" for _ in contents]
    try:
        for draft, content in zip(drafts, contents, strict=True):
            _write(draft, content)
        yield drafts
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)


@contextmanager
def naming_if_open(path: Path) -> Iterator[None]:
    """Windows lets nobody replace, move or remove a file that Word, Excel or a PDF reader has open."""
    try:
        yield
    except PermissionError as error:
        raise OSError(f"`{path}` is open in another program, or is protected; close it and run again") from error


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """Makes runs take turns at a folder where the system can, and clears away the drafts of a killed one."""
    with _locked(folder) as alone:
        for path in folder.iterdir():
            with suppress(OSError):
                if DRAFT.fullmatch(path.name) and (alone or time.time() - path.stat().st_mtime > ABANDONED_AFTER):
                    path.unlink()
        yield


def _write(draft: Path, content: bytes) -> None:
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # some disks say only now that they are full
    except OSError as error:
        raise OSError(f"cannot write to `{draft.parent}`: {error.strerror}; its files are as they were") from error


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Says whether the folder could be locked. A kill frees the lock."""
    if sys.platform == "win32":
        yield False
    else:
        import fcntl

        descriptor, alone = os.open(folder, os.O_RDONLY), False
        try:
            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                alone = True
            yield alone
        finally:
            os.close(descriptor)
