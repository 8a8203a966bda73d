"""A data file or a DataFrame as a table."""

import hashlib
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, in_file, refuse
from regreport.core.table import Table
from regreport.data.preparing.convert import from_series
from regreport.data.preparing.names import Finder
from regreport.data.reading.formats.delimited import read_delimited
from regreport.data.reading.layout.assemble import Sheet, assemble, retyped, sheet_of
from regreport.data.reading.layout.headers import distinct_names
from regreport.data.reading.record import NoRowsError, no_rows, note
from regreport.data.reading.values.cells import Grid, one_line
from regreport.data.reading.values.habits import habits_of
from regreport.data.source import Source
from regreport.data.sources import query_rows
from regreport.data.sources.archives import PACKED, unpacked
from regreport.data.sources.patterns import WILDCARD
from regreport.spec.data import Data
from regreport.system.files import read_bytes

if TYPE_CHECKING:
    import pandas as pd


SIGNATURES = {
    b"PK\x03\x04": "workbook",
    b"\xd0\xcf\x11\xe0": "workbook",
    b"$FL2": "spss",
    b"$FL3": "spss",
    b"<stata_dta>": "stata",
    b"PAR1\x15": "parquet",
    query_rows.SIGNATURE: "query",
}
SUFFIXES = {".dta": "stata", ".json": "json", ".jsonl": "json", ".ndjson": "json"}  # these may have no signature
KINDS = {
    "workbook": phrase("a workbook"),
    "spss": phrase("an SPSS file"),
    "stata": phrase("a Stata file"),
    "parquet": phrase("a Parquet file"),
}
FORMATS_THAT_TAKE = {"sheet": ["workbook"], "separator": ["text"], "header": ["text", "workbook"]}


def read_table(path: Path, options: Data | None = None, main: Source | None = None) -> Source:
    """A file of new cases is told of the `main` file, since a few rows say little about how they write numbers."""
    return parse_table(read_bytes(path), path, options or Data(), main)


def read_files(files: Sequence[tuple[str, bytes]], options: Data, folder: Path = Path()) -> Source:
    """Every kind of source is read here, so that its stored bytes give the same table. `folder` is for messages."""
    name, raw = files[0]
    pattern = options.path or name
    if len(files) > 1 or (WILDCARD.search(pattern) and name != Path(pattern).name):
        from regreport.data.sources.stack import stack

        sheets = _each_read(files, options, folder)
        source = stack(sheets, pattern, folder, options.rename)
        for name in (name for name, _ in files if name not in sheets):
            note(source.reading, "files_without_rows", {"file": name})
        return source
    source = parse_table(raw, folder / name, options)
    if options.sql:
        return replace(source, name=options.sql.url, kind="sql", sha256=query_rows.checksum(raw))
    return replace(source, name=options.url, kind="url") if options.url else source


def _each_read(files: Sequence[tuple[str, bytes]], options: Data, folder: Path) -> dict[str, Sheet]:
    """Without the files that have a header and no rows, as a daily export has on a day off."""
    sheets, problems = {}, Problems()
    first_with: dict[bytes, str] = {}
    for name, raw in files:
        with problems.at(), in_file(folder / name), suppress(NoRowsError):
            sheets[name] = _sheet(raw, folder / name, options)
            if (first := first_with.setdefault(raw, name)) != name:
                cause = phrase("this file is a copy of `{first}`", first=first)
                raise refuse(cause, "remove one, or its rows would count twice")
    if problems.found:
        raise InputError(*problems.found)
    if not sheets:
        raise no_rows()
    return sheets


def parse_table(raw: bytes, path: Path, options: Data, main: Source | None = None) -> Source:
    sheet = _sheet(raw, path, options, main.decimal if main else None)
    del raw
    if main is None:
        return assemble(sheet, {})
    known = {name: habits for name in sheet.drafts if (habits := main.habits_for(name))}
    source = assemble(sheet, {name: habits_of([sheet.drafts[name]], known[name]) for name in known})
    finder = Finder(main.names)  # the stacked files may have had several names for one column
    others = {name: own for name in sheet.places if name not in main.new_names and (own := finder.find(name))}
    joined = {
        name: own for name, own in others.items() if own not in sheet.places and [*others.values()].count(own) == 1
    }
    return replace(source, table=source.table.renamed(joined))


def _sheet(raw: bytes, path: Path, options: Data, elsewhere: str | None = None) -> Sheet:
    grid = _grid(raw, path, options, elsewhere == ",")
    return sheet_of(grid, path.name, hashlib.sha256(raw).hexdigest(), options, elsewhere)


def read_frame(frame: "pd.DataFrame") -> Source:
    if frame.empty:
        raise no_rows()
    names = distinct_names([one_line(str(header)) for header in frame.columns])
    columns = [from_series(frame.iloc[:, position]) for position in range(len(names))]
    digest, rows = hashlib.sha256(), np.arange(1, len(frame) + 1)
    for name, column in zip(names, columns, strict=True):
        digest.update(repr((name, column.kind, column.levels)).encode())
        digest.update(column.values.tobytes())
    return Source(
        Table(dict(zip(names, columns, strict=True)), rows),
        None,
        digest.hexdigest(),
        lambda position: from_series(frame.iloc[:, position], infer=False),
        lambda position, keep, wanted: retyped(names[position], columns[position], rows, keep, wanted),
        kind="frame",
    )


def _grid(raw: bytes, path: Path, options: Data, expects_commas: bool) -> Grid:
    """A file's first bytes tell its format, since its name often does not."""
    suffix = path.suffix
    if PACKED.match(raw):
        is_workbook = raw.startswith(b"PK") and suffix.lower() != ".zip"
        with damage_explained(path.name, KINDS["workbook"] if is_workbook else phrase("a compressed file")):
            raw, inner = unpacked(raw, path.name)
        suffix = Path(inner).suffix
    format = next((found for start, found in SIGNATURES.items() if raw.startswith(start)), None)
    format = format or SUFFIXES.get(suffix.lower(), "text")
    for key, formats in FORMATS_THAT_TAKE.items():
        if getattr(options, key) is not None and format not in formats:
            kind = KINDS.get(format, phrase("text"))
            cause = phrase("`{key}` does not apply to `{name}`, which is {kind}", key=key, name=path.name, kind=kind)
            raise refuse(cause, "remove it")
    if format == "text" or not raw:
        return read_delimited(raw, path, options, expects_commas)
    from regreport.data.reading.formats.stored import read_json, read_parquet, read_statistical
    from regreport.data.reading.formats.workbook import read_workbook

    with damage_explained(path.name, KINDS.get(format, "JSON")):
        if format == "workbook":
            return read_workbook(raw, path.name, options)
        if format == "query":
            return query_rows.read_rows(raw)
        if format == "json":
            return read_json(raw, path.name)
        return read_parquet(raw) if format == "parquet" else read_statistical(raw, path.name, format)


@contextmanager
def damage_explained(name: str, kind: str) -> Iterator[None]:
    """On a damaged file the libraries raise errors of every class, and Rust's panic is not even an Exception."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, ImportError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        hint = "it may be cut short, damaged or locked with a password; open it and save it again"
        raise refuse(phrase("`{name}` cannot be read as {kind}", name=name, kind=kind), hint) from error
