"""The files of a history. A run is written under a hidden name, and joins the history by one rename."""

import json
import os
import re
import shutil
import uuid
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import cast

from pydantic import ValidationError

from regreport.core.problems import SetupError
from regreport.monitor.record import Record
from regreport.results.whole import Results
from regreport.system.files import checksum
from regreport.system.output.drafts import DRAFT, replace_file
from regreport.system.output.names import RESULTS

FORMAT = 1
MARK, RECORD, SPEC, UNTOLD = "format.json", "run.json", "spec.yaml", "untold"
RUN_NAME = re.compile(r"[0-9]{6}|[1-9][0-9]{6,}")
ASIDE = ".aside-"  # starts the name of a run that is on its way in or out
# Git must not change the line ends of files that are known by their checksums.
FIRST_FILES = {".gitattributes": b"* -text\n", ".gitignore": b".lock\n.holder\n.aside-*\n.*.tmp\n"}


class Damaged(OSError):
    """A kept run that cannot be read as it was written."""


class Store:
    """Reading needs no lock. The methods that write are called under it."""

    def __init__(self, records: Path) -> None:
        self.folder = records / "history"
        self.runs, self.data = self.folder / "runs", self.folder / "data"

    def check_format(self) -> None:
        try:
            found = int(json.loads((self.folder / MARK).read_bytes())["format"])
        except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
            return  # the next run writes it
        if found > FORMAT:
            cause = f"`{self.folder}` has format {found}, and this regreport knows only format {FORMAT}"
            raise SetupError(f"{cause}; upgrade regreport. Nothing was changed")

    def numbers(self) -> list[int]:
        return sorted(int(name) for name in _names(self.runs) if RUN_NAME.fullmatch(name))

    def path(self, number: int) -> Path:
        return self.runs / f"{number:06}"

    def record(self, number: int) -> Record:
        path = self.path(number) / RECORD
        with suppress(ValidationError):
            if (record := Record.model_validate_json(_read(number, path))).number == number:
                return record
        raise _damaged(number, path, "cannot be understood")

    def file(self, record: Record, name: str) -> bytes:
        return _read(record.number, self.path(record.number) / name, record.files.get(name, ""))

    def results(self, record: Record, verified: bool = True) -> Results:
        """As they were written, so those of an earlier version lack the newer keys."""
        path = self.path(record.number) / RESULTS
        try:
            content = self.file(record, RESULTS) if verified else _read(record.number, path)
            return cast(Results, dict(json.loads(content)))
        except (ValueError, TypeError):
            raise _damaged(record.number, path, "cannot be understood") from None

    def data_file(self, record: Record, sha256: str) -> bytes:
        return _read(record.number, self.data / sha256, sha256)

    def untold(self) -> list[int]:
        """The runs whose alerts have yet to reach the webhook."""
        return [number for number in self.numbers() if (self.path(number) / UNTOLD).exists()]

    def mark_told(self, number: int) -> None:
        (self.path(number) / UNTOLD).unlink(missing_ok=True)

    def add(self, record: Record, files: Mapping[str, bytes], data: Mapping[str, bytes], untold: bool) -> None:
        """The record is written first, so that the data of a run that never joins can be found and removed."""
        record = record.model_copy(update={"files": {name: checksum(content) for name, content in files.items()}})
        mark = {UNTOLD: b""} if untold else {}
        contents = {RECORD: record.model_dump_json(indent=1).encode() + b"\n", **files, **mark}
        draft = self._aside()
        try:
            self._prepare()
            for name, content in contents.items():
                replace_file(draft / name, content)
            self.keep_data(data)
            for folder in (draft, self.data, self.folder):
                _sync(folder)
            draft.rename(self.path(record.number))
        except OSError as error:
            self.tidy()
            cause = error.__cause__ if isinstance(error.__cause__, OSError) else error
            raise OSError(f"cannot add to `{self.folder}`: {cause.strerror}; the history is as it was") from error
        _sync(self.runs)

    def keep_data(self, data: Mapping[str, bytes]) -> None:
        """By checksum. A copy that was lost or spoiled is put right."""
        for sha256, content in data.items():
            if not (path := self.data / sha256).is_file() or path.read_bytes() != content:
                replace_file(path, content)

    def remove(self, numbers: list[int]) -> None:
        for number in numbers:
            self.path(number).rename(self._aside())
        if numbers:
            _sync(self.runs)
            self.tidy()

    def tidy(self) -> None:
        """Removes the runs that are set aside, with the data that no other needs, and half-written files."""
        aside = [self.runs / name for name in _names(self.runs) if name.startswith(ASIDE)]
        spare: set[str] = set()
        for folder in aside:
            with suppress(OSError, ValidationError):
                spare |= Record.model_validate_json((folder / RECORD).read_bytes()).inputs.digests
        drafts = [at / name for at in (self.folder, self.data) for name in _names(at) if DRAFT.fullmatch(name)]
        with suppress(OSError):  # the next run tries again
            for path in (*drafts, *(self.data / sha256 for sha256 in self._unneeded(spare))):
                path.unlink(missing_ok=True)
            for folder in aside:
                shutil.rmtree(folder)

    def _unneeded(self, digests: set[str]) -> set[str]:
        for number in self.numbers() if digests else []:
            try:
                digests = digests - self.record(number).inputs.digests
            except Damaged:
                return set()  # it may need any of them
            if not digests:
                break
        return digests

    def _prepare(self) -> None:
        for name, content in FIRST_FILES.items():
            if not (self.folder / name).exists():
                replace_file(self.folder / name, content)
        mark, content = self.folder / MARK, json.dumps({"format": FORMAT}).encode() + b"\n"
        if not mark.exists() or mark.read_bytes() != content:
            replace_file(mark, content)

    def _aside(self) -> Path:
        return self.runs / f"{ASIDE}{uuid.uuid4().hex}"


def _read(number: int, path: Path, sha256: str | None = None) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        fault = "is missing" if isinstance(error, FileNotFoundError) else f"cannot be read ({error.strerror})"
        raise _damaged(number, path, fault) from None
    if sha256 is not None and checksum(content) != sha256:
        raise _damaged(number, path, "is not as it was written")
    return content


def _damaged(number: int, path: Path, fault: str) -> Damaged:
    return Damaged(f"run {number} is damaged: `{path}` {fault}")


def _names(folder: Path) -> list[str]:
    return os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208


def _sync(folder: Path) -> None:
    """So that a power cut cannot undo a rename. Windows and some network drives cannot do this for a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
