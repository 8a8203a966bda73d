"""A student's data.csv: the raw columns that the assignment needs, written so that the spec's steps still apply."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.problems import listing
from regreport.core.table import NUMBER, Column, Table, sort_levels
from regreport.data.csv_out import csv_bytes, is_guarded, is_whole
from regreport.data.guessing.identifiers import has_personal_name, is_grouping, is_identifier
from regreport.data.preparing.chronology import sort_key
from regreport.data.preparing.names import Finder
from regreport.data.reading.read import read_table
from regreport.formula.parser import parse_expression, parse_formula
from regreport.formula.syntax import Call, Constant, Name, Node, children, column_names, walk
from regreport.results.usage import usage_of
from regreport.spec.data import Data, DataFile
from regreport.system.spreadsheet import quoted

SECONDS_A_DAY = 86_400
MATCHING = ("==", "!=", "%in%", "c", "is.na")


class StudentFile:
    """Text that a spreadsheet would run gets an apostrophe, except where the spec may have to match it."""

    def __init__(self, table: Table, analysis: Analysis) -> None:
        columns = _for_students(table, analysis).columns
        self.table = replace(table, columns={name: _with_clock_time(column) for name, column in columns.items()})
        needed, renamed = _needed_columns(analysis), analysis.data.renamed
        self.withheld = [name for name in columns if renamed.get(name, name) not in needed]  # which hold a filler
        matched = [column for name, column in columns.items() if name not in self.withheld]
        texts = [*columns, *(level for column in matched if is_guarded(column) for level in column.levels)]
        self._risky = [text for text in dict.fromkeys(texts) if not text[:1].isalnum()]

    def content(self, columns: Mapping[str, Column]) -> bytes:
        written = csv_bytes(columns)
        for text in self._risky:
            written = written.replace(quoted(f"'{text}").encode(), quoted(text).encode())
        return written


def raw_table(analysis: Analysis) -> Table:
    """The rows as they were read, before any step of the spec."""
    steps, source, renamed = analysis.loaded.spec.data, analysis.source, analysis.data.renamed
    columns = dict(source.table.columns)
    for position, (written, name) in enumerate(renamed.items()):
        if name in steps.types or name in steps.recode:
            columns[written] = source.for_steps(position, steps.types.get(name), steps.recode.get(name, {}))
    return Table(columns, source.table.rows)


def cases_file(analysis: Analysis) -> dict[str, bytes]:
    """The cases to predict, if they are in a file. Written anew, since a workbook may hold more than its table."""
    predict = analysis.loaded.spec.predict
    if not predict.data:
        return {}
    options = Data.model_construct(**{key: getattr(predict, key) for key in DataFile.model_fields})
    source = read_table(analysis.loaded.folder / predict.data, options, analysis.source)
    table, types, renamed = source.table, analysis.loaded.spec.data.types, analysis.data.renamed
    for position, header in enumerate(source.table.columns):
        if (wanted := types.get(renamed.get(header, header))) and wanted.type == "factor":  # 10 mg, as in the data
            table = table.with_column(header, source.for_steps(position, wanted, ()))
    file = StudentFile(table, analysis)
    return {"cases.csv": file.content(file.table.columns)}


def _needed_columns(analysis: Analysis) -> set[str]:
    """By their names after `rename`. A label or unit puts a column in the sheet's legend, and so in the data."""
    steps = analysis.loaded.spec.data
    return usage_of(analysis.data, analysis.models.values()).needed | ({*steps.labels, *steps.units} - {*steps.drop})


def column_warnings(analysis: Analysis) -> Iterator[str]:
    """Where the students' data is not what the spec's `drop` would lead one to expect."""
    usage, dropped = usage_of(analysis.data, analysis.models.values()), analysis.loaded.spec.data.drop
    known = {*_needed_columns(analysis), *dropped}
    if unused := [f"`{written}`" for written, name in analysis.data.renamed.items() if name not in known]:
        yield (
            f"the analysis does not use {listing(unused)}, so the values are withheld from newly issued data; "
            "to hand a column out, give it a label under `data.labels` and run `regreport assign --new-keys`"
        )
    read = usage.needed - usage.shown - _to_disguise(analysis).keys()
    if shown := [f"`{name}`" for name in dict.fromkeys(dropped) if name in read]:
        yield f"the students' data shows {listing(shown)}, whose values a step needs before `drop`"


def _for_students(table: Table, analysis: Analysis) -> Table:
    """A column that is not needed is left out or, if the spec names it, holds one filler so that the steps apply."""
    renamed, steps = analysis.data.renamed, analysis.loaded.spec.data
    computed = analysis.data.derivations.keys() - renamed.values()  # which a file of cases may give
    needed, named = _needed_columns(analysis) | computed, _named(analysis)
    finder = Finder(dict.fromkeys([*renamed, *renamed.values(), *needed], ()))  # a file of cases may use either name
    columns, spelled, cases = {}, _to_disguise(analysis), analysis.loaded.spec.predict.rows
    for header, column in table.columns.items():
        found = finder.find(header) or header
        if (name := renamed.get(found, found)) in needed:
            columns[header] = _disguised(column, spelled[name]) if name in spelled else column
        elif name in named:
            in_case = next((case[name] for case in cases if case.get(name) and column.has_levels), None)
            columns[header] = _filler(name, steps, len(table), in_case)
    return replace(table, columns=columns or {"case": Column("number", table.rows.astype(float))})


def _named(analysis: Analysis) -> set[str]:
    spec, renamed = analysis.loaded.spec, analysis.data.renamed
    steps, cases = spec.data, [*spec.predict.grid, *(name for case in spec.predict.rows for name in case)]
    formulas = column_names(*(side for model in spec.models.values() for side in parse_formula(model.formula)))
    renames = renamed.values() if isinstance(steps.rename, list) else steps.rename.values()
    return {*renames, *steps.recode, *steps.types, *steps.drop, *formulas, *cases, *filter(None, [steps.row_label])}


def _filler(name: str, steps: Data, size: int, in_case: str | None) -> Column:
    """Zeros, or the word that the column's type, its recoding or a case to predict asks for."""
    wanted, changes = steps.types.get(name), steps.recode.get(name, {})
    word = wanted and (wanted.reference or (wanted.levels or [""])[0] or {"date": "1970-01-01"}.get(wanted.type))
    word = next((old for old, new in changes.items() if word and new == word), word) or in_case
    return Column("factor", np.zeros(size), (word,)) if word else Column("number", np.zeros(size))


def _with_clock_time(column: Column) -> Column:
    """A moment is otherwise written as a count of days, which is not read back as a date."""
    if column.kind != "date" or is_whole(column):
        return column
    known, values = ~column.missing, column.values.copy()
    seconds, values[known] = np.unique(np.round(column.values[known] * SECONDS_A_DAY), return_inverse=True)
    moments = np.datetime_as_string(seconds.astype(np.int64).astype("datetime64[s]"))
    return Column("factor", values, tuple(str(moment).replace("T", " ") for moment in moments))


def _to_disguise(analysis: Analysis) -> dict[str, set[object]]:
    """Names and student numbers that only sort or filter the rows. A class gets codes that do the same.

    Each column has the values that a step spells out. Those stay, since the sheet prints them anyway.
    """
    data, steps = analysis.data, analysis.loaded.spec.data
    assert data.cleaned is not None
    usage = usage_of(data, analysis.models.values())
    nodes = [*data.definitions.values(), *([parse_expression(steps.filter)] if steps.filter else [])]
    listed = [name for name, wanted in steps.types.items() if wanted.levels or wanted.reference]
    times = data.timeline.columns if data.timeline else []
    found = {}
    for name in usage.needed - usage.shown - {*steps.recode, *listed, *times}:
        column = data.cleaned.columns[name]
        is_personal = not is_grouping(name, column) if column.has_levels else is_identifier(name, column)
        is_meant = name in steps.drop or has_personal_name(name)
        if is_personal and is_meant and (spelled := _matched_with(name, nodes)) is not None:
            found[name] = spelled
    return found


def _disguised(column: Column, spelled: set[object]) -> Column:
    """The codes rise in the order in which the values sort."""
    known, values = ~column.missing, column.values.copy()
    _, firsts, ranks = np.unique(sort_key(column)[known], return_index=True, return_inverse=True)
    real = column.values[known][firsts]
    stays = [_plain(column.text(value)) in spelled for value in real]
    codes = [code for code in range(1, len(real) + len(spelled) + 1) if code not in spelled][: len(real)]
    if not column.has_levels:
        values[known] = np.where(stays, real, codes)[ranks]
        return replace(column, values=values)
    letter = "" if all(map(NUMBER.fullmatch, column.levels)) else "R"  # digits may be compared with a number
    written = (f"{letter}{code:0{len(str(codes[-1]))}}" for code in codes)
    levels = tuple(column.text(value) if stay else code for value, stay, code in zip(real, stays, written, strict=True))
    values[known] = ranks
    return Column(column.kind, values, levels).with_levels(sort_levels(levels))


def _matched_with(name: str, nodes: list[Node]) -> set[object] | None:
    """None if the expressions do more with the column than to look for certain values in it."""
    uses = [part for node in nodes for part in walk(node) if Name(name) in children(part)]
    parts = [part for use in uses for part in walk(use)]
    does_more = any(isinstance(part, Call) and part.function not in MATCHING for part in parts)
    if does_more or Name(name) in nodes or {*column_names(*uses)} - {name}:
        return None
    return {_plain(part.value) for part in parts if isinstance(part, Constant)}


def _plain(value: object) -> object:
    return float(value) if isinstance(value, str) and NUMBER.fullmatch(value) else value
