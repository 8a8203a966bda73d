"""Every run's point in the plots, kept on one line each, so that a run need not open all those before it."""

import json
from collections.abc import Sequence
from contextlib import suppress

from regreport.monitor.record import Record
from regreport.monitor.store import Damaged, Store
from regreport.results.monitored import TrendPoint
from regreport.system.files import checksum
from regreport.system.output.drafts import replace_file

INDEX = "index.txt"
CHECK_LENGTH = 16


class Index:
    """Only a copy: a line that is lost or spoiled is made again from its run."""

    def __init__(self, store: Store) -> None:
        self.path = store.folder / INDEX
        self.saved = b""
        with suppress(OSError):
            self.saved = self.path.read_bytes()
        listed = {point["number"]: (point, line) for line in self.saved.splitlines(True) if (point := _point(line))}
        self.listed = set(listed)
        self.entries: dict[int, tuple[TrendPoint, bytes]] = {}
        self.damage: list[str] = []
        for number in store.numbers():
            try:
                self.entries[number] = listed.get(number) or _entry(store.record(number))
            except Damaged as damage:
                self.damage.append(str(damage))

    def points_before(self, number: int) -> list[TrendPoint]:
        return [point for other, (point, _) in self.entries.items() if other < number]

    def save(self, added: Record | None = None, removed: Sequence[int] = ()) -> None:
        self.entries |= {added.number: _entry(added)} if added else {}
        for number in removed:
            self.entries.pop(number, None)
        content = b"".join(line for _, line in self.entries.values())
        if content != self.saved:
            try:
                replace_file(self.path, content)
            except OSError:
                self.path.unlink(missing_ok=True)
            self.saved = content


def _entry(record: Record) -> tuple[TrendPoint, bytes]:
    text = json.dumps(record.point, separators=(",", ":")).encode() + b"\n"
    return record.point, _check(text) + text


def _point(line: bytes) -> TrendPoint | None:
    text = line[CHECK_LENGTH + 1 :]
    return json.loads(text) if line.startswith(_check(text)) else None


def _check(text: bytes) -> bytes:
    return f"{checksum(text)[:CHECK_LENGTH]} ".encode()
