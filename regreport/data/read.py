"""A CSV file or a DataFrame as a table."""

import csv
import hashlib
import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from regreport.data.convert import MISSING, from_series
from regreport.files import decode, read_bytes
from regreport.problems import InputError, Problem, refuse
from regreport.spec.model import Data
from regreport.table import Column, Table

SAVE_AS = "save it with commas between the columns and a point in decimals"
HEADER_FIRST = "the header must be the first line"


@dataclass(frozen=True)
class Source:
    table: Table
    name: str | None  # None for a DataFrame
    sha256: str
    as_written: Callable[[int], Column]  # the column at this position with nothing converted: 007 stays 007


def read_csv(path: Path) -> Source:
    raw = read_bytes(path)
    text = decode(raw, path.name)
    _check_separator(text, path)
    content = text.encode()  # pandas parses bytes twice as fast as text

    def parse(**options: object) -> pd.DataFrame:
        with warnings.catch_warnings():
            warnings.simplefilter("error", pd.errors.ParserWarning)  # it would cut an overlong row short
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # from_series deals with mixed columns
            reader: Callable[..., pd.DataFrame] = pd.read_csv
            return reader(io.BytesIO(content), index_col=False, keep_default_na=False, skipinitialspace=True, **options)

    try:
        frame = parse(na_values=sorted(MISSING))
        frame.columns = pd.Index(parse(header=None, nrows=1, dtype=str).iloc[0])
    except pd.errors.EmptyDataError:
        raise refuse(f"`{path.name}` is empty", "it needs a header line and rows") from None
    except (pd.errors.ParserError, pd.errors.ParserWarning):
        raise InputError(_malformed_line(text, path)) from None
    if text.count(",") < (frame.shape[1] - 1) * (len(frame) + 1):  # pandas pads a short row, wherever its gap is
        raise InputError(_malformed_line(text, path))
    if (frame.columns.str.strip() != "").sum() <= 1 < frame.shape[1] - 1 and frame.iloc[:, 2:].notna().any(axis=None):
        raise InputError(Problem("this line names too few columns", HEADER_FIRST, file=str(path), line=1))
    frame, positions = _without_padding(frame)
    return Source(
        _table(frame),
        path.name,
        hashlib.sha256(raw).hexdigest(),
        lambda at: from_series(parse(usecols=[positions[at]], dtype=str).iloc[: len(frame), 0], infer=False),
    )


def read_frame(frame: pd.DataFrame) -> Source:
    table = _table(frame)
    digest = hashlib.sha256()
    for name, column in table.columns.items():
        digest.update(repr((name, column.kind, column.levels)).encode())
        digest.update(column.values.tobytes())
    return Source(table, None, digest.hexdigest(), lambda position: from_series(frame.iloc[:, position], infer=False))


def _without_padding(frame: pd.DataFrame) -> tuple[pd.DataFrame, list[int]]:
    """Spreadsheets save empty rows below a table and nameless empty columns beside it. Also gives the columns kept."""
    filled = frame.notna().to_numpy()
    positions = [at for at, header in enumerate(frame.columns) if header.strip() or filled[:, at].any()]
    last = np.flatnonzero(filled.any(axis=1)).max(initial=-1)  # an empty row among the others is a missing case
    return frame.iloc[: last + 1, positions], positions


def _table(frame: pd.DataFrame) -> Table:
    if frame.empty:
        raise refuse("the data has no rows", "it needs a header line with rows below it")
    columns: dict[str, Column] = {}
    for position, header in enumerate(frame.columns):
        name = stem = " ".join(str(header).split()) or "X"
        repeats = 0
        while name in columns:  # as in R: x, x.1, x.2
            repeats += 1
            name = f"{stem}.{repeats}"
        columns[name] = from_series(frame.iloc[:, position])
    return Table(columns, np.arange(1, len(frame) + 1))


def _check_separator(text: str, path: Path) -> None:
    header = text[:100_000].lstrip().partition("\n")[0]
    for separator, name in ((";", "semicolons"), ("\t", "tabs"), ("|", "bars")):
        if header.count(separator) > header.count(","):
            raise InputError(Problem(f"the columns are separated by {name}", SAVE_AS, file=str(path), line=1))


def _malformed_line(text: str, path: Path) -> Problem:
    rows = csv.reader(io.StringIO(text, newline=""), strict=True, skipinitialspace=True)
    width, line = 0, 1
    try:
        for row in rows:
            width = width or len(row)
            if len(row) != width and "".join(row).strip():
                hint = f"{HEADER_FIRST}, an empty cell keeps its comma, and a cell that holds a comma needs quotes"
                return Problem(f"this line has {len(row)} cells and the header has {width}", hint, (), str(path), line)
            line = rows.line_num + 1
    except csv.Error:
        return Problem(
            "a quotation that starts on this line is not closed", "add or remove a quote", (), str(path), line
        )
    return Problem("this is not a well-formed CSV file", SAVE_AS, file=str(path))


def read_table(path: Path, options: Data | None = None) -> Source:
    return read_csv(path)
