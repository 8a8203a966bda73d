"""A student's data.csv: the raw columns that the assignment needs, written so that the spec's steps still apply."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.problems import listing
from regreport.core.table import Column, Table
from regreport.data.csv_out import csv_bytes, is_guarded, is_whole
from regreport.data.preparing.names import Finder
from regreport.data.reading.read import read_table
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import column_names
from regreport.grading.issuing.pseudonyms import disguised, to_disguise
from regreport.results.usage import usage_of
from regreport.spec.data import Data, DataFile
from regreport.system.spreadsheet import quoted

SECONDS_A_DAY = 86_400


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
    read = usage.needed - usage.shown - to_disguise(analysis).keys()
    if shown := [f"`{name}`" for name in dict.fromkeys(dropped) if name in read]:
        yield f"the students' data shows {listing(shown)}, whose values a step needs before `drop`"


def _for_students(table: Table, analysis: Analysis) -> Table:
    """A column that is not needed is left out or, if the spec names it, holds one filler so that the steps apply."""
    renamed, steps = analysis.data.renamed, analysis.loaded.spec.data
    computed = analysis.data.derivations.keys() - renamed.values()  # which a file of cases may give
    needed, named = _needed_columns(analysis) | computed, _named(analysis)
    finder = Finder(dict.fromkeys([*renamed, *renamed.values(), *needed], ()))  # a file of cases may use either name
    columns, spelled = {}, to_disguise(analysis)
    for header, column in table.columns.items():
        found = finder.find(header) or header
        if (name := renamed.get(found, found)) in needed:
            columns[header] = disguised(column, spelled[name]) if name in spelled else column
        elif name in named:
            columns[header] = _filler(name, steps, len(table))
    return replace(table, columns=columns or {"case": Column("number", table.rows.astype(float))})


def _named(analysis: Analysis) -> set[str]:
    spec, renamed = analysis.loaded.spec, analysis.data.renamed
    steps, cases = spec.data, [*spec.predict.grid, *(name for case in spec.predict.rows for name in case)]
    formulas = column_names(*(side for model in spec.models.values() for side in parse_formula(model.formula)))
    renames = renamed.values() if isinstance(steps.rename, list) else steps.rename.values()
    return {*renames, *steps.recode, *steps.types, *steps.drop, *formulas, *cases}


def _filler(name: str, steps: Data, size: int) -> Column:
    """Zeros, or the word that the column's type or recoding asks for."""
    wanted, changes = steps.types.get(name), steps.recode.get(name, {})
    word = wanted and (wanted.reference or (wanted.levels or [""])[0] or {"date": "1970-01-01"}.get(wanted.type))
    word = next((old for old, new in changes.items() if word and new == word), word)
    return Column("factor", np.zeros(size), (word,)) if word else Column("number", np.zeros(size))


def _with_clock_time(column: Column) -> Column:
    """A moment is otherwise written as a count of days, which is not read back as a date."""
    if column.kind != "date" or is_whole(column):
        return column
    known, values = ~column.missing, column.values.copy()
    seconds, values[known] = np.unique(np.round(column.values[known] * SECONDS_A_DAY), return_inverse=True)
    moments = np.datetime_as_string(seconds.astype(np.int64).astype("datetime64[s]"))
    return Column("factor", values, tuple(str(moment).replace("T", " ") for moment in moments))
