"""Formats that store their own types: SPSS, Stata, Parquet and JSON records."""

import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import numpy.typing as npt

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problem, refuse
from regreport.core.table import EPOCH, Column
from regreport.data.preparing.convert import from_series
from regreport.data.reading.record import Reading, no_rows, note
from regreport.data.reading.values.cells import Cells, Coded, Grid, cell_text, cells_of, one_line
from regreport.system.files import decode

if TYPE_CHECKING:
    import pandas as pd

MAX_CELLS = 200_000_000  # of a compressed file
MAX_JSON_CELLS = 20_000_000
DAY = 86_400
ORIGINS = {"spss": np.datetime64("1582-10-14", "s"), "stata": np.datetime64("1960-01-01", "s")}
DISPLAYS = [  # with what each shows, and its unit in seconds
    (r"(DATETIME|YMDHMS)[0-9.]*", "moment", 1),
    (r"([AEJS]?DATE|QYR|MOYR|WKYR)[0-9.]*", "day", 1),
    (r"[DM]?TIME[0-9.]*", "duration", 1),
    (r"%-?t[cC](HH|hH|Hh|hh|MM|mm|SS|ss|[:._]|s|[aA]\.?[mM])+", "duration", 0.001),
    (r"%-?t[cC].*", "moment", 0.001),
    (r"%-?t?d.*", "day", DAY),
]
FIRST, LAST = np.datetime64("0001-01-01"), np.datetime64("9999-12-31")
MOST_SECONDS = 1e13  # which NumPy's dates and Python's durations both hold

Moments = npt.NDArray[np.datetime64]


def read_statistical(raw: bytes, file: str, format: str) -> Grid:
    """SPSS or Stata. The library blanks the missing codes, and the report says which those were."""
    import pyreadstat

    read: Any = pyreadstat.read_sav if format == "spss" else pyreadstat.read_dta
    declared = read(io.BytesIO(raw), metadataonly=True, user_missing=True)[1]
    check_size(declared.number_rows or 0, declared.number_columns)
    try:
        variables, meta = read(io.BytesIO(raw), output_format="dict", disable_datetime_conversion=True)
    except (UnicodeError, pyreadstat.ReadstatError) as error:
        if "encoding" not in str(error) and not isinstance(error, UnicodeError):
            raise
        raise refuse(
            phrase("`{name}` holds a text that is not in the encoding that the file states", name=file),
            "save it again without its text variables, or export it as CSV or as an Excel workbook",
        ) from None
    size = len(next(iter(variables.values()), ()))
    displays = meta.original_variable_types
    columns = [_variable(values, displays[name] or "", format) for name, values in variables.items()]
    grid = _grid(variables, columns, size, {"format": format})
    for at, name in enumerate(variables):
        if (label := one_line(meta.column_labels[at] or "")) and label != name:
            grid.labels[at] = label
        if declared.missing_ranges.get(name):
            note(grid.reading, "missing_codes", name)
        labels, column = meta.variable_value_labels.get(name), grid.columns[at]
        if labels and isinstance(column, Column) and column.kind == "number":
            grid.columns[at] = _coded(column, labels, meta.variable_measure.get(name))
        elif labels and meta.readstat_variable_types[name] == "string":
            grid.columns[at] = cells_of([labels.get(value, value) for value in variables[name]])
            note(grid.reading, "value_labels", name)
    return grid


def read_parquet(raw: bytes) -> Grid:
    """Through pandas, which knows the index and the types that it saved in the file."""
    import pyarrow as pa
    from pyarrow import parquet

    file = parquet.ParquetFile(pa.BufferReader(raw))
    check_size(file.metadata.num_rows, file.metadata.num_columns)
    table = file.read(use_threads=False)
    for at, field in enumerate(table.schema):
        if field.type in (pa.string(), pa.large_string()):  # Arrow would fail the whole file on one wrong byte
            written = table[at].cast(pa.large_binary()).to_numpy().tolist()
            texts = [None if text is None else text.decode(errors="replace") for text in written]
            table = table.set_column(at, field, pa.array(texts, field.type))
    frame = table.to_pandas(date_as_object=False, use_threads=False)
    frame = frame.reset_index(drop=not any(frame.index.names))
    columns = [_column(frame.iloc[:, at]) for at in range(frame.shape[1])]
    return _grid(frame.columns, columns, len(frame), {"format": "parquet"})


def read_json(raw: bytes, name: str) -> Grid:
    records = _records(decode(raw, name), name)
    names = list(dict.fromkeys(key for record in records for key in record))
    check_size(len(records), len(names), MAX_JSON_CELLS)
    columns = [cells_of([record.get(key) for record in records]) for key in names]
    return Grid([[one_line(key)] for key in names], [*columns], len(records), {"format": "json"})


def _records(text: str, name: str) -> list[dict[str, Any]]:
    """A list of objects, alone or inside one object, or an object on each line."""
    try:
        has_lines = re.match(r"\s*\{.*\}[ \r]*\n\s*\{", text)
        lines = text.split("\n") if has_lines else [text]
        content: Any = []
        for number, line in enumerate(lines):  # noqa: B007 (the handler needs it)
            content += [json.loads(line)] if line.strip() else []
    except json.JSONDecodeError as error:
        cause = phrase("this is not valid JSON: {msg}", msg=error.msg)
        raise InputError(Problem(cause, "correct it", (), name, number + error.lineno)) from None
    if len(content) == 1:
        values = content[0].values() if isinstance(content[0], dict) else content
        lists = [value for value in values if isinstance(value, list)]
        content = lists[0] if len(lists) == 1 else [None] if lists else content
    if not all(isinstance(record, dict) for record in content):
        cause = phrase("`{name}` does not hold one list of records", name=name)
        raise refuse(cause, 'write it as [{"x": 1, "y": 2}, ...]')
    return list(content)


def check_size(rows: int, columns: int, limit: int = MAX_CELLS) -> None:
    if rows * columns > limit:
        raise refuse(
            phrase("the data has {rows:,} cells, more than the limit of {limit:,}", rows=rows * columns, limit=limit),
            "save a part of it",
        )


def _grid(names: Iterable[object], columns: Sequence[Cells | Column], size: int, reading: Reading) -> Grid:
    if not size or not columns:
        raise no_rows()
    return Grid([[one_line(str(name))] for name in names], [*columns], size, reading)


def _column(series: "pd.Series") -> Cells | Column:
    import pandas as pd

    if pd.api.types.is_object_dtype(series) or isinstance(series.dtype, pd.StringDtype):
        return cells_of([value.tolist() if isinstance(value, np.ndarray) else value for value in series.tolist()])
    if pd.api.types.is_datetime64_any_dtype(series):
        moments = series.dt.tz_convert(None).to_numpy() if series.dt.tz else series.to_numpy()
        if not _are_in_calendar(moments):
            return _date_texts(moments, "s")
    return from_series(series)


def _coded(codes: Column, labels: Mapping[Any, str], measure: str | None) -> Coded | Column:
    """Categories if every value has a label, unless the file calls the variable a scale or ordinal."""
    values = np.unique(codes.values[np.isfinite(codes.values)])
    if not any(value in labels for value in values):
        return codes
    names = tuple(one_line(labels.get(value, "")) or cell_text(float(value)) for value in values)
    indexes = np.where(np.isfinite(codes.values), np.searchsorted(values, codes.values), np.nan)
    factor = Column("factor", indexes, names).with_levels(list(dict.fromkeys(names)))
    factor = replace(factor, order=factor.levels)  # that of the codes
    return Coded(codes, factor, all(value in labels for value in values) and measure not in ("scale", "ordinal"))


def _variable(values: list[Any], display: str, format: str) -> Cells | Column:
    """Dates and durations are numbers that a display format marks.

    The library's own conversion fails a whole file on one date after the year 9999, and wraps durations at 24 hours.
    """
    if not set(map(type, values)) <= {float, int, NoneType}:
        return cells_of(values)
    numbers = np.array(values, float)
    kind, unit = next(((kind, unit) for pattern, kind, unit in DISPLAYS if re.fullmatch(pattern, display)), ("", 1))
    if not kind:
        return Column("number", numbers)
    seconds = np.clip(numbers * unit, -MOST_SECONDS, MOST_SECONDS)
    if kind == "duration":
        return cells_of([None if np.isnan(count) else timedelta(seconds=count) for count in seconds.tolist()])
    moments = ORIGINS[format] + np.floor(seconds).astype("timedelta64[s]")
    if kind == "moment" and _are_in_calendar(moments):
        return Column("date", (seconds + (ORIGINS[format] - np.datetime64(EPOCH)) / np.timedelta64(1, "s")) / DAY)
    return _date_texts(moments, "D" if kind == "day" else "s")


def _are_in_calendar(moments: Moments) -> bool:
    days = moments.astype("datetime64[D]")
    return not ((days < FIRST) | (days > LAST)).any()


def _date_texts(moments: Moments, unit: Literal["D", "s"]) -> Cells:
    """As text, a date outside the calendar is named if its column is used, and does no harm otherwise."""
    return cells_of(np.where(np.isnat(moments), "", np.datetime_as_string(moments, unit)).tolist())
