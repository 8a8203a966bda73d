"""What was issued to the students and what they handed in, kept beside the spec because it cannot be made again."""

import gzip
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NotRequired, TypedDict, cast

from pydantic import TypeAdapter, ValidationError

from regreport import __version__
from regreport.core.problems import printable, refuse
from regreport.grading.answers.ledger import Ledger
from regreport.grading.roster import Student
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.system.files import checksum, read_bytes, way_to
from regreport.system.output.drafts import replace_file

FORMAT = 1
EVERYONE = Student("everyone", "")  # whose data it is when there are no variants
RESTORE = "restore it from a backup"


class StoredKey(TypedDict):
    data: str  # the digest of the student's file
    analysis: str  # the fingerprint of the settings
    results: Results  # an earlier version's lack the newer keys
    slips: Json
    version: NotRequired[str]  # 0.1.0 did not name itself


def packed_key(data: bytes, results: Results, slips: Json, analysis: str) -> bytes:
    key = StoredKey(data=_digest(data), analysis=analysis, results=results, slips=slips, version=__version__)
    return gzip.compress(json.dumps({"format": FORMAT, **key}, allow_nan=False).encode(), 3, mtime=0)


@dataclass(frozen=True)
class Records:
    folder: Path

    @property
    def rubric(self) -> Path:
        return self.folder / "rubric.yaml"

    @property
    def marks(self) -> Path:
        """The assistant may have saved it as a workbook."""
        workbook = self.folder / "marks.xlsx"
        return workbook if workbook.exists() else self.folder / "marks.csv"

    @property
    def submissions(self) -> Path:
        return self.folder / "submissions.json"

    def way_to(self, path: Path) -> str:
        """It stays the same when the whole project is moved."""
        return printable(way_to(path.resolve(), self.folder.resolve()))

    def is_from_0_1(self) -> bool:
        keys = (self.key(Student(folder, "")) for folder in self.issued_to())
        return any(key and "version" not in key for key in keys)

    def settings(self) -> Json | None:
        """What the data and the keys were made from; None before the first `assign`."""
        return _read(self.folder / "settings.json")

    def save_settings(self, settings: Json) -> None:
        _save(self.folder / "settings.json", settings)

    def ledger(self) -> Ledger:
        stored = _read(self.submissions)
        try:
            return Ledger([], {}) if stored is None else TypeAdapter(Ledger).validate_python(stored)
        except ValidationError:
            raise refuse(f"`{self.submissions}` is damaged", RESTORE) from None

    def save_ledger(self, ledger: Ledger) -> None:
        _save(self.submissions, TypeAdapter(Ledger).dump_python(ledger, mode="json", exclude_defaults=True))

    def issued_to(self) -> list[str]:
        return sorted(path.parent.name for path in self.folder.glob("issued/*/data.csv"))

    def data(self, student: Student) -> bytes | None:
        path = self._own(student) / "data.csv"
        return read_bytes(path) if path.exists() else None

    def key(self, student: Student) -> StoredKey | None:
        path = self._own(student) / "key.json.gz"
        key = _read(path, ("data", "analysis", "results", "slips"), "delete it, and run `regreport assign` again")
        if key and key["data"] != _digest(self.data(student) or b""):
            raise refuse(f"`{path.with_name('data.csv')}` is not the data that was issued", RESTORE)
        return cast(StoredKey | None, key)

    def save(self, student: Student, data: bytes, key: bytes) -> None:
        """The data first, and never beside the key of other data: a key can be computed again from it."""
        if self.data(student) != data:
            (self._own(student) / "key.json.gz").unlink(missing_ok=True)
            replace_file(self._own(student) / "data.csv", data)
        replace_file(self._own(student) / "key.json.gz", key)

    def _own(self, student: Student) -> Path:
        return self.folder / "issued" / student.folder


def _read(path: Path, needed: Sequence[str] = (), if_damaged: str = RESTORE) -> Json | None:
    if not path.exists():
        return None
    content = read_bytes(path)
    try:
        stored = dict(json.loads(gzip.decompress(content) if path.suffix == ".gz" else content))
    except (OSError, EOFError, ValueError, TypeError, zlib.error):
        stored = {}
    if (written := stored.pop("format", None)) not in (None, FORMAT):
        raise refuse(f"`{path}` was written by a later version of regreport", "upgrade regreport")
    if written is None or not stored.keys() >= set(needed):
        raise refuse(f"`{path}` is damaged", if_damaged)
    return stored


def _save(path: Path, content: Json) -> None:
    text = json.dumps({"format": FORMAT, **content}, indent=1, ensure_ascii=False)
    replace_file(path, f"{text}\n".encode())


def _digest(data: bytes) -> str:
    return checksum(data.replace(b"\r\n", b"\n"))  # git may change the ends of lines
