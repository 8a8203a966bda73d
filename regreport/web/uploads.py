"""What the browser sends, kept under a safe and free name."""

import re
import unicodedata
from collections.abc import Iterable
from http import HTTPStatus
from itertools import count
from pathlib import Path, PureWindowsPath

from regreport.report.templating.images import MAX_LOGO_BYTES
from regreport.system.files import WINDOWS_DEVICE
from regreport.web.words import Refusal

MOST_BYTES = {"data": 100_000_000, "logo": MAX_LOGO_BYTES}
MOST_BYTES_IN_ALL = 1_000_000_000
LONGEST_STEM = 50  # characters, of up to four bytes each
LONGEST_SUFFIX = 10


def too_large(kind: str) -> Refusal:
    return Refusal("too_large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE, megabytes=MOST_BYTES[kind] // 1_000_000)


def safe_name(given: str) -> str:
    """No folder, and nothing that a spec would take for a pattern or that some system forbids."""
    path = PureWindowsPath(unicodedata.normalize("NFC", given))  # which splits at both kinds of slash
    stem = re.sub(r"[^\w ()-]+", "_", path.stem)[:LONGEST_STEM].strip(" _-") or "data"
    suffix = re.sub(r"[^a-z0-9]", "", path.suffix.lower())[:LONGEST_SUFFIX]
    return f"{stem}{'_' if WINDOWS_DEVICE.fullmatch(stem) else ''}.{suffix}".rstrip(".")


def free_name(name: str, content: bytes, folders: Iterable[Path]) -> str:
    """`name`, or `name-2` and so on: the first under which no folder has anything else."""
    taken = [path for folder in folders for path in folder.iterdir()]
    stem, suffix = Path(name).stem, Path(name).suffix
    names = (f"{stem}-{number}{suffix}" if number > 1 else name for number in count(1))

    def is_free(name: str) -> bool:
        namesakes = [path for path in taken if path.name.casefold() == name.casefold()]
        return all(path.name == name and holds(path, content) for path in namesakes)

    return next(filter(is_free, names))


def holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
