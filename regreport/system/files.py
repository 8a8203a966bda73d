"""Reading the user's files."""

import hashlib
import math
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from charset_normalizer import from_bytes

from regreport.core.phrases import phrase
from regreport.core.problems import closest, refuse

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file can have these names there

_confinement: ContextVar[Path | None] = ContextVar("confinement", default=None)
_listeners: ContextVar[tuple[Callable[[Path], None], ...]] = ContextVar("listeners", default=())


def output_name(spec: Path) -> str:
    """The name of a spec's output folder. The stem of `...yaml` would name the folder above."""
    return spec.stem if spec.stem.strip(". ") else "report"


def way_to(path: Path, start: Path | str) -> str:
    """With forward slashes. It is the whole path if there is no relative one, as to another drive on Windows."""
    with suppress(ValueError):
        path = Path(os.path.relpath(path, start))
    return path.as_posix()


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Within the block, `read_bytes` reads only from this folder and those below it."""
    token = _confinement.set(folder)
    try:
        yield
    finally:
        _confinement.reset(token)


@contextmanager
def telling_reads(listener: Callable[[Path], None]) -> Iterator[None]:
    """Within the block, the listener hears of each file just before it is read or looked for."""
    token = _listeners.set((*_listeners.get(), listener))
    try:
        yield
    finally:
        _listeners.reset(token)


def _tell_read(path: Path) -> None:
    for listener in _listeners.get():
        listener(path)


def is_confined() -> bool:
    return _confinement.get() is not None


def read_bytes(path: Path, most: int | None = None) -> bytes:
    """The one way to a file that a spec names. A file of more than `most` bytes is refused unread."""
    _tell_read(path)
    try:
        real = _permitted(path)
        if real.is_file():  # reading a device or a pipe might never end
            if most is not None and real.stat().st_size > most:
                raise refuse(
                    phrase("`{path}` is larger than the limit of {most:,} bytes", path=path, most=most),
                    "is it the right file?",
                )
            return real.read_bytes()
        if real.exists():
            raise refuse(phrase("`{path}` is not a file", path=path), "name a file, not its folder")
        parent = _permitted(path.parent)
        others = sorted(other.name for other in parent.iterdir()) if parent.is_dir() else []
    except OSError as error:
        raise refuse(
            phrase("cannot read `{path}`: {strerror}", path=path, strerror=error.strerror),
            "check its name, and that you may open it",
        ) from None
    except ValueError:
        raise refuse(phrase("`{path}` cannot be a file's name", path=path), "retype it") from None
    match = closest(path.name, others)
    raise refuse(
        phrase("no file `{path}`", path=path),
        phrase("did you mean `{match}`?", match=match) if match else "check its name and folder",
    )


def read_text(path: Path, most: int) -> str:
    return decode(read_bytes(path, most), str(path))


def read_if_present(path: Path, most: int) -> str | None:
    """The text of a file that the user may or may not have made."""
    _tell_read(path)
    with suppress(OSError, ValueError):  # a name that no file can have
        if _permitted(path).exists():
            return read_text(path, most)
    return None


def names_in(folder: Path) -> list[str]:
    """What a folder holds; nothing if there is no such folder."""
    try:
        return [entry.name for entry in _permitted(folder).iterdir()]
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return []
    except OSError as error:
        raise refuse(
            phrase("cannot read `{folder}`: {strerror}", folder=folder, strerror=error.strerror),
            "check that you may open it",
        ) from None


def _permitted(path: Path) -> Path:
    """Every step of the way must stay inside, and the refusal is the same whatever lies outside."""
    folder = _confinement.get()
    if folder is None:
        return path
    outside = refuse(
        phrase("`{path}` is outside the spec's folder", path=path), "an untrusted spec reads only files in or below it"
    )
    if not path.is_relative_to(folder):
        raise outside
    real = root = Path(os.path.realpath(folder))
    for part in path.relative_to(folder).parts:
        real = Path(os.path.realpath(real / part))
        # At a loop of links, realpath gives up and leaves the rest unresolved.
        if not real.is_relative_to(root) or Path(os.path.realpath(real)) != real or real.is_symlink():
            raise outside
    return real


def decode(raw: bytes, name: str) -> str:
    """By the first encoding that fits. Left to judge by looks, the library garbles or rejects text with symbols."""
    readings = from_bytes(raw, cp_isolation=ENCODINGS, threshold=math.inf)
    text = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if text is None:
        raise refuse(phrase("`{name}` is not a text file", name=name), "save it as UTF-8 text")
    return str(text)
