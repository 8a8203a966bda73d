"""What the page is working on: the spec's text, the files that it may read, and the last good report."""

import io
import re
import threading
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from regreport.confine import Limits
from regreport.confine.wire import Superseded
from regreport.core.problems import InputError, SetupError
from regreport.spec.fields import LANGUAGES
from regreport.spec.shorthands import value_at
from regreport.system.files import confined_to, output_name, read_bytes
from regreport.system.output.drafts import replace_file
from regreport.web.backend import Backend
from regreport.web.form.changes import apply_change
from regreport.web.form.draft import document_of
from regreport.web.form.first import bare_spec, first_spec
from regreport.web.replies import Preview, PreviewColumn, Report
from regreport.web.spec_file import SpecFile
from regreport.web.uploads import MOST_BYTES_IN_ALL, free_name, safe_name
from regreport.web.words import Refusal


class Workspace:
    """Uploads and examples go to `scratch`.

    The user's own spec is run in its own folder, where nothing may be written before it is saved. While it names an
    unsaved upload, it is therefore run in `scratch`, with copies of its other files.
    """

    def __init__(self, scratch: Path, limits: Limits, spec: Path | None = None) -> None:
        self.scratch, self._limits = scratch, limits
        self.file = SpecFile(spec) if spec else None
        self.text = self.file.text if self.file else ""
        self.last_good: Report | None = None
        self._columns: dict[str, Sequence[PreviewColumn]] = {}  # of the text that was last previewed
        self._uploads: dict[str, int] = {}  # their sizes
        self._unsaved: set[str] = set()  # uploads that the folder of the user's spec lacks
        self._lock = threading.Lock()  # held while files are written or the backend is replaced
        self._folder = spec.parent if spec else scratch
        self.backend = Backend(self._folder, limits)

    def close(self) -> None:
        with self._lock:
            self.backend.close()

    def take(self, text: str) -> None:
        with self._lock:
            self._follow(text)
            self.text = text

    def spec_name(self, text: str) -> str:
        """A new spec is named after its data."""
        if self.file:
            return self.file.path.name
        path = PurePosixPath(data_path(text))
        stem = path.parent.name if "*" in path.stem else path.stem
        return safe_name(f"{stem or 'spec'}.yaml")

    def preview(self, text: str, gives_way: bool = False) -> Preview:
        preview = self.backend.preview(text, name=self.spec_name(text), gives_way=gives_way)
        self._columns = {text: preview.columns}
        return preview

    def changed(self, text: str, key: str, value: object) -> str:
        """The columns are used only if they are at hand, since an edit must not wait behind a slow report."""
        return apply_change(text, key, value, self._columns.get(text, []))

    def report(self, text: str, language: str, quick: bool) -> Report:
        """Without problems, it becomes the last good one. Raises Superseded if the text has moved on meanwhile."""
        backend = self.backend
        made = backend.report(text, report_language(text, language), name=self.spec_name(text), quick=quick)
        if text != self.text or backend is not self.backend:
            raise Superseded
        if made.results:
            self.last_good = made
        return made

    def download(self, text: str, format: str, language: str) -> tuple[str, bytes]:
        """A file's name and content, made anew from this text."""
        name, shown = self.spec_name(text), report_language(text, language)
        stem = output_name(Path(name))
        if format == "zip":
            return f"{stem}.zip", _zipped(self.backend.named_files(text, name=name) | {name: text.encode()})
        files = self.backend.files(text, format, shown, name=name)
        (made,) = (made for made in files if made.endswith(f".{format}"))
        return made.replace("report", stem, 1), files[made]

    def keep(self, given_name: str, content: bytes) -> str:
        """Stores an upload, and gives the name that a spec can read it by."""
        with self._lock:
            if sum(self._uploads.values()) + len(content) > MOST_BYTES_IN_ALL:
                raise Refusal("too_many")
            folders = [self.scratch, *([self.file.path.parent] if self.file else [])]
            name = free_name(safe_name(given_name), content, folders)
            (self.scratch / name).write_bytes(content)
            self._uploads[name] = len(content)
            if self.file and not self.file.path.with_name(name).exists():
                self._unsaved.add(name)
            return name

    def with_data(self, text: str, name: str, language: str) -> str:
        """The spec for an uploaded table. The user's own file is kept, and so is a spec for the same columns."""
        if name not in self._uploads:
            raise Refusal("bad_request")
        if name.endswith((".yaml", ".yml", ".zip")):
            raise Refusal("not_data")
        if self.file:
            return apply_change(text, "data/path", name)
        preview = self.preview(bare_spec(name))
        if preview.columns and _headers(preview) == _headers(self.preview(text)):
            with suppress(InputError):
                return apply_change(text, "data/path", name)
        return first_spec(name, preview, language)

    def save(self, text: str) -> None:
        if self.file is None:
            raise Refusal("bad_request")
        with self._lock:
            named = self._unsaved_in(text)
            self.file.save(text, {name: (self.scratch / name).read_bytes() for name in named})
            self._unsaved -= named
            self._follow(self.text)

    def _unsaved_in(self, text: str) -> set[str]:
        return {name for name in self._unsaved if re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w.-])", text)}

    def _follow(self, text: str) -> None:
        """Moves the backend to the folder that has this text's files."""
        folder = self.file.path.parent if self.file and not self._unsaved_in(text) else self.scratch
        if folder != self._folder:
            if folder == self.scratch:
                self._copy_to_scratch()
            old, self.backend, self._folder = self.backend, Backend(folder, self._limits), folder
            old.close()

    def _copy_to_scratch(self) -> None:
        """Only a spec that runs can tell which files it reads, so the latest such is asked."""
        assert self.file
        files, home = {}, self.file.path.parent
        with suppress(InputError), confined_to(home):
            files[data_path(self.text)] = read_bytes(home / data_path(self.text))
        for text in (self.text, *([self.last_good.spec_text] if self.last_good else []), self.file.text):
            with suppress(InputError, SetupError):
                files |= self.backend.named_files(text, name=self.spec_name(text))
                break
        for name, content in files.items():
            if (copy := (self.scratch / name).resolve()).is_relative_to(self.scratch.resolve()):
                replace_file(copy, content)


def written_at(text: str, *key: str) -> Any:
    """What the text has under this key, valid or not, or None."""
    try:
        return value_at(document_of(text).content, *key)
    except InputError:
        return None


def data_path(text: str) -> str:
    path = written_at(text, "data", "path")
    return path if isinstance(path, str) else ""


def report_language(text: str, page_language: str) -> str | None:
    """Of the spec's languages, the page's or else the first. None where it does not list several."""
    asked = written_at(text, "language")
    known = [language for language in asked if language in LANGUAGES] if isinstance(asked, list) else []
    return min(known, key=lambda language: not language.startswith(page_language), default=None)


def _headers(preview: Preview) -> list[str]:
    return [column["written"] for column in preview.columns if not column["derived"]]


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in sorted(files.items()):
            archive.writestr(name, content)
    return buffer.getvalue()
