"""The user's own spec on the disk."""

from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path

from regreport.spec.compose import MAX_BYTES
from regreport.system.files import decode, read_bytes
from regreport.system.output.drafts import replace_file
from regreport.web.uploads import holds
from regreport.web.words import Refusal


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
