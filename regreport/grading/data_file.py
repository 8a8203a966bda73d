"""A student's data.csv: the raw table, written so that the spec's steps still apply to it."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.table import Column, Table
from regreport.data.csv_out import csv_bytes, is_guarded, is_whole
from regreport.grading.privacy import for_students, needed_columns
from regreport.system.spreadsheet import quoted

SECONDS_A_DAY = 86_400


class StudentFile:
    """Text that a spreadsheet would run gets an apostrophe, except where the spec may have to match it."""

    def __init__(self, table: Table, analysis: Analysis) -> None:
        columns = for_students(table, analysis).columns
        self.table = replace(table, columns={name: _with_clock_time(column) for name, column in columns.items()})
        needed, renamed = needed_columns(analysis), analysis.data.renamed
        self.withheld = [name for name in columns if renamed.get(name, name) not in needed]  # which hold a filler
        matched = [column for name, column in columns.items() if name not in self.withheld]
        texts = [*columns, *(level for column in matched if is_guarded(column) for level in column.levels)]
        self._unguarded = {
            quoted(f"'{text}").encode(): quoted(text).encode() for text in texts if not text[:1].isalnum()
        }

    def content(self, columns: Mapping[str, Column]) -> bytes:
        written = csv_bytes(columns)
        for guarded, plain in self._unguarded.items():
            written = written.replace(guarded, plain)
        return written


def _with_clock_time(column: Column) -> Column:
    """A moment is otherwise written as a count of days, which is not read back as a date."""
    if column.kind != "date" or is_whole(column):
        return column
    known, values = ~column.missing, column.values.copy()
    seconds, values[known] = np.unique(np.round(column.values[known] * SECONDS_A_DAY), return_inverse=True)
    moments = np.datetime_as_string(seconds.astype(np.int64).astype("datetime64[s]"))
    return Column("factor", values, tuple(str(moment).replace("T", " ") for moment in moments))
