"""The user's files: what the browser sends, under a safe and free name, and their own spec on the disk."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from itertools import count
from pathlib import Path, PureWindowsPath

from regreport.report.templating.logo import MAX_LOGO_BYTES
from regreport.spec.compose import MAX_BYTES
from regreport.system.files import WINDOWS_DEVICE, decode, read_bytes
from regreport.system.output.drafts import replace_file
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


class SpecFile:
    """It is written only when the user asks."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.read()

    def read(self) -> str:
        """With the line ends of a browser's text box."""
        self._bytes = read_bytes(self.path, MAX_BYTES)
        written = decode(self._bytes, str(self.path))
        self._line_end = "\r\n" if "\r\n" in written else "\n"
        self.text = written.replace("\r\n", "\n").replace("\r", "\n")
        return self.text

    def save(self, text: str, beside: Mapping[str, bytes]) -> None:
        """Writes the spec and the new files that it names, unless that would replace anything unseen."""
        if self.path.exists() and not holds(self.path, self._bytes):
            raise Refusal("changed_on_disk", HTTPStatus.CONFLICT, name=self.path.name)
        files = {self.path.with_name(name): content for name, content in beside.items()}
        new = {path: content for path, content in files.items() if not holds(path, content)}
        for path in new:
            if path.exists() or path.is_symlink():
                raise Refusal("name_taken", name=path.name)
        for path, content in new.items():
            replace_file(path, content)
        if text != self.text or not self.path.exists():
            self._write(text)

    def _write(self, text: str) -> None:
        real, content = self.path.resolve(), text.replace("\n", self._line_end).encode(errors="replace")
        mode = real.stat().st_mode if real.exists() else None
        replace_file(real, content)
        if mode is not None:
            real.chmod(mode)
        self._bytes, self.text = content, text
