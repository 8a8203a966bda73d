"""A query's result as bytes, and back: a line of JSON with the columns' names and types, then a line for each row."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal

import numpy as np

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.core.table import Column
from regreport.data.reading.values.cells import Cells, Grid, cell_text, cells_of, one_line

FILE = "query.jsonl"
SIGNATURE = b'{"regreport_rows":'
MAX_ROWS = 2_000_000
MAX_CELLS = 20_000_000
MAX_BYTES = 500_000_000
TYPES = ((bool, "boolean"), (int, "integer"), (float | Decimal | timedelta, "number"), (date, "date"), (object, "text"))


def as_bytes(names: Sequence[str], batches: Iterable[Sequence[Sequence[object]]]) -> bytes:
    most = min(MAX_ROWS, MAX_CELLS // max(len(names), 1))
    classes: list[set[type]] = [set() for _ in names]
    blocks, rows, size = [], 0, 0
    for batch in batches:
        for seen, values in zip(classes, zip(*batch, strict=True), strict=True):
            seen.update(map(type, values))
        blocks.append(_lines(list(map(tuple, batch))))
        rows, size = rows + len(batch), size + len(blocks[-1])
        if rows > most or size > MAX_BYTES:
            limit = phrase("{most:,} rows", most=most) if rows > most else phrase("{most:,} bytes", most=MAX_BYTES)
            cause = phrase("the query gives more than the limit of {limit}", limit=limit)
            raise refuse(cause, "select fewer rows or columns")
    if not rows:
        raise refuse("the query gives no rows", "check its conditions")
    header = {"regreport_rows": 1, "columns": list(names), "types": list(map(_type, classes))}
    return b"".join([json.dumps(header, separators=(",", ":")).encode(), b"\n", *blocks])


def read_rows(raw: bytes) -> Grid:
    first, _, rest = raw.replace(b"\r", b"").rstrip().partition(b"\n")
    header, cells = json.loads(first), json.loads(rest.replace(b"]\n[", b","))  # one list is quicker than one a row
    width, size = len(header["types"]), rest.count(b"\n") + 1
    if len(cells) != width * size:
        raise ValueError("the rows differ in length")
    columns: list[Cells | Column] = [
        Column("number", np.array(cells[at::width], float)) if kind == "number" else cells_of(cells[at::width])
        for at, kind in enumerate(header["types"])
    ]
    return Grid([[one_line(name)] for name in header["columns"]], [*columns], size, {"format": "query"})


def checksum(raw: bytes) -> str:
    """The same for the same rows in any order, since a database may return them in another each time."""
    header, *rows = raw.splitlines(keepends=True)
    return hashlib.sha256(b"".join([header, *sorted(rows)])).hexdigest()


def _lines(rows: Sequence[Sequence[object]]) -> bytes:
    """All at once is faster, but the seams between rows can be found only if no cell holds one."""
    encode = json.JSONEncoder(separators=(",", ":"), sort_keys=True, default=_plain).encode
    text = encode(rows)[1:-1]
    if text.count("],[") == len(rows) - 1:
        return text.replace("],[", "]\n[").encode() + b"\n"
    return "".join([f"{encode(row)}\n" for row in rows]).encode()


def _plain(value: object) -> float | str:
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, timedelta):
        return value / timedelta(days=1)
    return value.hex() if isinstance(value, bytes) else cell_text(value)


def _type(classes: set[type]) -> str:
    """SQLite lets one column hold values of several."""
    found = {next(name for base, name in TYPES if issubclass(own, base)) for own in classes - {type(None)}}
    return "number" if found == {"integer", "number"} else found.pop() if len(found) == 1 else "text"
