"""A source that can do without its file: in a spawned worker, or once the data is prepared."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from regreport.core.problems import InputError
from regreport.core.table import Column
from regreport.data.source import Source


class _Remembered:
    """One of a source's ways of reading a column again. Only its answers travel, since a closure cannot."""

    def __init__(self, read: Callable[..., Column]) -> None:
        self.read = read
        self.answers: dict[object, Column | InputError] = {}

    def __call__(self, position: int, *how: Collection[str] | str | None) -> Column:
        key = (position, *(part if isinstance(part, str | None) else frozenset(part) for part in how))
        if key not in self.answers:
            try:
                self.answers[key] = self.read(position, *how)
            except InputError as error:
                self.answers[key] = error
        if isinstance(answer := self.answers[key], InputError):
            raise InputError(*answer.problems)
        return answer

    def __getstate__(self) -> dict[str, Any]:
        return {"answers": self.answers}


def portable(source: Source) -> Source:
    """It must be prepared once before it is sent. Every group has the same types and recodes, and asks the same."""
    return replace(source, as_written=_Remembered(source.as_written), in_plain=_Remembered(source.in_plain))


def release_file(source: Source) -> None:
    """Frees the file's bytes and cells. This portable source then answers only what it has been asked before."""
    for reader in (source.as_written, source.in_plain):
        assert isinstance(reader, _Remembered)
        del reader.read
