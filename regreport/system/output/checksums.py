"""The list of the files that regreport wrote to a folder, in the form of `sha256sum`.

The lists are kept apart from the folders, which are handed in and handed out.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from regreport.system.output.drafts import naming_if_open
from regreport.system.output.names import CHECKSUMS, marked

UNKNOWN = "0" * 64  # of a file that has our name, and may or may not have been edited
LINE = re.compile(r"^([0-9a-f]{64})  ([^\r\n]+)", re.MULTILINE)

Entry = tuple[str, str]  # a file's name and its checksum


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def checksum_at(path: Path) -> str | None:
    """None if nothing is there. A link or a folder gets one that no list holds."""
    if path.is_symlink() or not path.is_file():
        return "" if os.path.lexists(path) else None
    with naming_if_open(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def list_path(folder: Path, root: Path) -> Path:
    way = folder.relative_to(root).as_posix()
    return root / CHECKSUMS / marked(way, way)


def read_entries(folder: Path, root: Path) -> set[Entry]:
    """Those of the files that are still there."""
    path, present = list_path(folder, root), {path.name for path in folder.iterdir()}
    text = os.fsdecode(path.read_bytes()) if path.is_file() else ""
    return {(name, digest) for digest, name in LINE.findall(text) if name in present}


def entries_file(entries: Iterable[Entry]) -> bytes:
    return os.fsencode("".join(f"{digest}  {name}\n" for name, digest in sorted(entries)))
