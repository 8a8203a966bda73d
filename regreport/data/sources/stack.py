"""Several files, as one table. Each has its own layout, and each column is settled across all of them."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problem, in_file, refuse
from regreport.core.table import NUMBER, Column, Table, sort_levels
from regreport.data.preparing.convert import from_words
from regreport.data.preparing.names import Finder
from regreport.data.reading.formats.stored import check_size
from regreport.data.reading.layout.assemble import Sheet, assemble
from regreport.data.reading.layout.observations import without_rows_advice
from regreport.data.reading.record import Reading, note, quoted
from regreport.data.reading.values.habits import habits_of
from regreport.data.reading.values.levels import respelled, usual_spellings
from regreport.data.source import Source

HOLDS = {"number": phrase("numbers"), "date": phrase("dates"), "boolean": phrase("TRUE and FALSE")}


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    path: Path
    source: Source
    offset: int  # its rows are numbered on from those of the files before it
    positions: dict[str, int]  # of its columns, by their names in the stacked table
    own_names: list[str]

    def column(self, name: str) -> Column | None:
        """As it was typed in this file. Raises InputError if it could not be."""
        return self.reread(name, lambda own, at: own.table.column(self.own_names[at]))

    def reread(self, name: str, reader: Callable[[Source, int], Column]) -> Column | None:
        with in_file(self.path):
            return reader(self.source, self.positions[name]) if name in self.positions else None


def stack(sheets: dict[str, Sheet], pattern: str, folder: Path, rename: Mapping[str, str] | list[str]) -> Source:
    reading: Reading = {"format": "files"}
    headers = _headers(sheets, rename if isinstance(rename, Mapping) else {}, reading)
    parts = _parts(sheets, headers, folder)
    names = list(dict.fromkeys(name for part in parts for name in part.positions))
    rows = np.concatenate([part.source.table.rows + part.offset for part in parts])
    check_size(len(rows), len(names))

    def as_written(position: int) -> Column:
        return _as_words([part.reread(names[position], lambda own, at: own.as_written(at)) for part in parts], parts)

    def in_plain(position: int, keep: Collection[str], wanted: str | None) -> Column:
        pieces = [part.reread(names[position], lambda own, at: own.in_plain(at, keep, wanted)) for part in parts]
        if {piece.kind for piece in pieces if piece} in ({"number"}, {"date"}):
            return _joined(pieces, parts)
        return _one_spelling(_as_words(pieces, parts), {}, names[position], keep)

    columns, faults = {}, {}
    for position, name in enumerate(names):
        try:
            columns[name] = _typed(name, parts, reading)
        except InputError as error:
            columns[name], faults[name] = as_written(position), error.problems
        if lacking := [part.name for part in parts if name not in part.positions]:
            note(reading, "absent_columns", {"column": name, "files": lacking})
    places = {name: position for position, name in enumerate(names)}
    found = [(places[name], part.source, at) for part in reversed(parts) for name, at in part.positions.items()]
    marks = {part.source.decimal for part in parts} - {None}
    aliases = {place: [*source.aliases.get(at, ())] for place, source, at in found}
    for own in headers.values():
        for name, header in own.items():
            aliases[places[name]] += [header] * (header not in (name, *aliases[places[name]]))
    return Source(
        Table(columns, rows, faults),
        pattern,
        hashlib.sha256("".join(f"{part.source.sha256}\n" for part in parts).encode()).hexdigest(),
        as_written,
        in_plain,
        reading,
        aliases=aliases,
        labels={place: source.labels[at] for place, source, at in found if at in source.labels},
        coded={place for place, source, at in found if at in source.coded},
        doubts={
            row + part.offset: replace(without_rows_advice(doubt), file=str(part.path))
            for part in parts
            for row, doubt in part.source.doubts.items()
        },
        decimal=marks.pop() if len(marks) == 1 else None,
        kind="files",
        parts=list(map(_described, parts)),
        habits={place: source.habits[at] for place, source, at in found if at in source.habits},
    )


def _headers(sheets: dict[str, Sheet], rename: Mapping[str, str], reading: Reading) -> dict[str, dict[str, str]]:
    """For each file, its header of each column of the stacked table.

    A column is the same column in another case or spacing, or if `rename` gives both one name.
    """
    headers: dict[str, dict[str, str]] = {}
    known: dict[str, tuple[()]] = {}
    joins = _joins(sheets, rename)
    for name, sheet in sheets.items():
        finder, own = Finder(known), headers.setdefault(name, {})
        for header in sheet.places:
            match = joins.get(header) or finder.find(header) or header
            match = header if match in sheet.places or match in own else match
            own[match] = header
            if match != header:
                note(reading, "matched_columns", {"written": header, "read": match, "file": name})
        if known and not own.keys() & known.keys():
            first = next(iter(sheets))
            cause = phrase("`{name}` has no column in common with `{other_name}`", name=name, other_name=first)
            raise refuse(cause, "give it the same header, or narrow the pattern")
        known |= dict.fromkeys(own, ())
    return headers


def _joins(sheets: dict[str, Sheet], rename: Mapping[str, str]) -> dict[str, str]:
    """The headers that end up with one name, each with the first of them that `rename` lists, so that it applies."""
    old, new = Finder(dict.fromkeys(rename, ())), Finder(dict.fromkeys(rename.values(), ()))
    headers = dict.fromkeys(header for sheet in sheets.values() for header in sheet.places)
    targets = {header: rename[listed] for header in headers if (listed := old.find(header))}
    first = {target: header for header, target in reversed(targets.items())}
    targets = {header: targets.get(header) or new.find(header) or "" for header in headers}
    return {header: first[target] for header, target in targets.items() if target in first}


def _parts(sheets: dict[str, Sheet], headers: dict[str, dict[str, str]], folder: Path) -> list[Part]:
    drafts = defaultdict(list)
    for file, sheet in sheets.items():
        for name, header in headers[file].items():
            if header in sheet.drafts:
                drafts[name].append(sheet.drafts[header])
    habits = {name: replace(habits_of(drafts.pop(name)), is_shared=True) for name in list(drafts)}
    parts, offset = [], 0
    for file, sheet in sheets.items():
        own = headers[file]
        source = assemble(sheet, {header: habits[name] for name, header in own.items() if name in habits})
        positions = {name: position for position, name in enumerate(own)}
        parts.append(Part(file, folder / file, source, offset, positions, list(own.values())))
        offset += int(source.table.rows[-1])
    return parts


def _described(part: Part) -> Reading:
    source = part.source
    numbers = {"first_row": part.offset + 1, "last_row": part.offset + int(source.table.rows[-1])}
    return {"file": part.name, "sha256": source.sha256, "rows": len(source.table), **numbers, "reading": source.reading}


def _typed(name: str, parts: Sequence[Part], reading: Reading) -> Column:
    """The type that the column would have in one file. An empty column agrees with any."""
    columns = [part.column(name) for part in parts]
    pieces = [None if column is None or column.missing.all() else column for column in columns]
    filled = [(part, piece) for part, piece in zip(parts, pieces, strict=True) if piece]
    kinds = {piece.kind for _, piece in filled}
    if kinds == {"factor"}:
        words = _one_spelling(_as_words(pieces, parts), reading, name)
        return from_words(words.values, words.levels) if words.levels == ("F", "T") else words
    if kinds == {"factor", "boolean"}:  # F alone is a word, and beside T a truth value
        words = _as_words([part.reread(name, lambda own, at: own.as_written(at)) for part in parts], parts)
        if (column := from_words(words.values, words.levels)).kind == "boolean":
            return column
    if len(kinds) > 1:
        raise InputError(_disagreement(name, filled))
    return _joined(pieces, parts)


def _joined(pieces: Sequence[Column | None], parts: Sequence[Part]) -> Column:
    values = [
        piece.values if piece else np.full(len(part.source.table), np.nan)
        for piece, part in zip(pieces, parts, strict=True)
    ]
    return Column(next((piece.kind for piece in pieces if piece), "number"), np.concatenate(values))


def _as_words(pieces: Sequence[Column | None], parts: Sequence[Part]) -> Column:
    """Levels are sorted, unless a file has given them an order of its own."""
    factors = [piece if piece is None or piece.has_levels else piece.as_factor() for piece in pieces]
    levels = tuple(dict.fromkeys(level for factor in factors if factor for level in factor.levels))
    if all(factor.levels == sort_levels(factor.levels) for factor in factors if factor):
        levels = sort_levels(levels)
    codes = {level: code for code, level in enumerate(levels)}
    coded = [own and Column("factor", own.per_level([codes[level] for level in own.levels])) for own in factors]
    return Column("factor", _joined(coded, parts).values, levels)


def _one_spelling(column: Column, reading: Reading, name: str, keep: Collection[str] = ()) -> Column:
    usual = usual_spellings(name, column, keep)
    for level, read in usual.items():
        note(reading, "merged_levels", {"column": name, "written": quoted(level), "read": quoted(read)})
    return respelled(column, usual)


def _disagreement(name: str, filled: Sequence[tuple[Part, Column]]) -> Problem:
    kind = Counter(piece.kind for _, piece in filled if piece.kind in HOLDS).most_common(1)[0][0]
    usual = next(part for part, piece in filled if piece.kind == kind)
    odd, piece = next((part, piece) for part, piece in filled if piece.kind != kind)
    is_word = piece.per_level([not NUMBER.fullmatch(word) for word in piece.levels]) == 1 if piece.levels else None
    at = int(np.argmax(is_word if kind == "number" and is_word is not None and is_word.any() else ~piece.missing))
    word, row = quoted(piece.text(piece.values[at])), odd.source.table.rows[at]
    cell = phrase("`{cell}` in row {row} of `{file}`", cell=word, row=row, file=odd.name)
    cause = phrase(
        "`{name}` holds {holds} in `{other_name}`, but {cell}",
        name=name,
        holds=HOLDS[kind],
        other_name=usual.name,
        cell=cell,
    )
    hint = "correct such cells, recode them as NA, or give the column the type `factor`"
    return Problem(cause, hint, file=str(odd.path))
