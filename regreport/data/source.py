"""A table as it was read, with what the steps of a spec may need to know about its cells."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from regreport.core.problems import InputError, Problem
from regreport.core.table import NUMBER, Column, Table, days_since_epoch
from regreport.data.preparing.names import Finder, Matches
from regreport.data.reading.record import Reading, note
from regreport.data.reading.values.cells import MISSING
from regreport.data.reading.values.habits import Habits
from regreport.data.reading.values.levels import respelled, signs_for_missing, usual_spellings
from regreport.spec.data import ColumnType


@dataclass(frozen=True)
class Notation:
    """What a source tells a file of new cases, by column name. A clean copy of the source no longer shows it."""

    decimal: str | None
    habits: Mapping[str, Habits]
    aliases: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Source:
    table: Table
    name: str | None  # None for a DataFrame
    sha256: str
    as_written: Callable[[int], Column]  # the column at this position with nothing converted: 007 stays 007
    in_plain: Callable[[int, Collection[str], str | None], Column]  # as `columns.in_plain`: ready to be recoded
    reading: Reading = field(default_factory=dict)
    aliases: Mapping[int, Sequence[str]] = field(default_factory=dict)  # from a header of several rows
    labels: Mapping[int, str] = field(default_factory=dict)
    coded: Collection[int] = ()  # the columns that have value labels
    doubts: Mapping[int, Problem] = field(default_factory=dict)  # by row: raised if that row is used
    files: Sequence[tuple[str, bytes]] = ()  # what it was read from, by name; kept only for a monitored spec
    decimal: str | None = None  # the file's decimal mark, if it has just one
    kind: Literal["file", "files", "url", "sql", "frame"] = "file"
    parts: Sequence[Reading] = ()  # of stacked files: each one's name, row numbers and reading
    habits: Mapping[int, Habits] = field(default_factory=dict)  # for reading the cases to predict alike
    new_names: Sequence[str] = ()  # after `rename`, which those cases may use

    @property
    def names(self) -> dict[str, Sequence[str]]:
        """Each column's name, with the other names that it answers to."""
        return {name: self.aliases.get(at, ()) for at, name in enumerate(self.table.columns)}

    @property
    def notation(self) -> Notation:
        habits = {name: self.habits[at] for at, name in enumerate(self.table.columns) if at in self.habits}
        return Notation(self.decimal, habits, self.names)

    def with_notation(self, original: Notation) -> "Source":
        """For a copy, with which the cases to predict must be read as they are with the original."""
        names = dict(enumerate(self.table.columns))
        habits = {at: original.habits[name] for at, name in names.items() if name in original.habits}
        aliases = {at: original.aliases.get(name, ()) for at, name in names.items()}
        return replace(self, decimal=original.decimal, habits=habits, aliases=aliases)

    def for_steps(self, position: int, wanted: ColumnType | None, changes: Collection[str]) -> Column:
        """The reading of a column that its `types` and `recode` start from. Raises InputError if there is none."""
        name, column = list(self.table.columns.items())[position]
        kind, levels = (wanted.type, wanted.levels or []) if wanted else (None, [])
        is_faulty, is_coded = name in self.table.faults, position in self.coded
        tells_case = len({level.casefold() for level in levels}) < len(set(levels))
        words = {word.strip() for word in changes if not NUMBER.fullmatch(word) and word.strip() not in MISSING}
        if kind == "text" or (kind == "factor" and not changes and (is_faulty or is_coded or tells_case)):
            return self.as_written(position)
        if wanted and kind == "factor" and self._has_own_labels(position, column, wanted):
            written = self.as_written(position)
            signs = signs_for_missing(written.levels) - words
            written = written.with_levels([level for level in written.levels if level not in signs])
            return respelled(written, usual_spellings(name, written, {*words, *levels}))
        target = "number" if kind == "integer" else kind if kind in ("number", "date") else None
        is_other = target is not None and (is_faulty or is_coded or column.kind not in (target, "boolean", "date"))
        if words or (changes and column.has_levels) or is_other:
            # Numbers that are to be recoded are not yet dates.
            return self.in_plain(position, words | set(changes) if target == "date" else words, target)
        return self.table.column(name)

    def _has_own_labels(self, position: int, column: Column, wanted: ColumnType) -> bool:
        """Whether its categories are the cells' texts, such as 10 mg or Apr 22, and not what those were read as."""
        if column.kind == "date":
            named = [*(wanted.levels or []), *filter(None, [wanted.reference])]
            return any(math.isnan(days_since_epoch(level)) and level not in MISSING for level in named)
        return position in self.habits and bool(self.habits[position].census.words)

    def habits_for(self, header: str) -> Habits | None:
        """Those of the column that a header in a file of new cases stands for."""
        names = list(self.table.columns)
        for known, finder in ((names, Finder(self.names)), (self.new_names, Finder(dict.fromkeys(self.new_names, ())))):
            if name := finder.find(header):
                return self.habits.get(known.index(name))
        return None

    def matched(self, matches: Matches) -> "Source":
        reading, table, rename = dict(self.reading), self.table.renamed(matches.adopted), matches.spec.data.rename
        for word, name in matches.found.items():
            note(reading, "matched_names", {"written": word, "read": name})
        new_names = [rename.get(name, name) for name in table.columns] if isinstance(rename, dict) else rename
        return replace(self, table=table, reading=reading, new_names=new_names)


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
