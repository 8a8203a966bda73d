"""The tables beside the script, and the lines that read one back with the same values."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import count

from regreport.core.arrays import Integers
from regreport.core.table import Column
from regreport.data.csv_out import are_integers, csv_bytes, header, is_guarded, is_whole
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, column_names, walk
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.text import call, can_name, string, symbol, vector

# What read.csv may take for a number or a truth value, and a little more.
NOT_SURELY_TEXT = re.compile(
    r"[-+.\sa-fxpil]*\d[-+.\d\sa-fxpil]*|\s*(t|f|true|false|[-+]?(na|nan|inf|infinity))\s*", re.I
)


def read_csv(
    s: Script, table: str, file: str, columns: Mapping[str, Column], names: list[str], rows: Integers | None = None
) -> None:
    """`columns` stand under their headers in the file, and are given these `names`. `rows` become the row names."""
    computed = _in_calculations(s)
    numbers = {} if rows is None else {_row_header(columns): Column("number", rows.astype(float))}
    s.files[file] = partial(
        csv_bytes, {**numbers, **columns}, {old for old, new in zip(columns, names, strict=True) if new in computed}
    )
    headers = [header(name) for name in columns]
    texts = [text for text, column in zip(headers, columns.values(), strict=True) if _looks_numeric(column)]
    classes = ", ".join(f'{string(text)} = "character"' for text in texts)
    options = [
        "row.names = 1" if numbers else None,
        None if all(can_name(text) and symbol(text) == text for text in headers) else "check.names = FALSE",
        'na.strings = ""' if any(column.kind != "number" for column in columns.values()) else None,
        f"colClasses = c({classes})" if classes else None,
        "blank.lines.skip = FALSE" if len(columns) == 1 else None,
    ]
    s.add(f"{table} <- {call('read.csv', string(file), *options)}")
    changed = {at: name for at, name in enumerate(names) if s.column_name(name) != headers[at]}
    if changed:
        s.note("rename")
        places = "" if len(changed) == len(names) else f"[{vector(str(at + 1) for at in changed)}]"
        s.add(f"names({table}){places} <- {s.names(changed.values())}")
    for name, column in zip(names, columns.values(), strict=True):
        target = s.column(name, table)
        if is_guarded(column):
            s.note("guard")
            s.add(f'{target} <- sub("^\'", "", {target})')
        elif column.kind == "date":
            origin = None if is_whole(column) else 'origin = "1970-01-01"'
            s.add(f"{target} <- {call('as.Date', target, origin)}")


def _row_header(columns: Mapping[str, Column]) -> str:
    return next(name for marks in count() if (name := "row" + "_" * marks) not in columns)


def _looks_numeric(column: Column) -> bool:
    return column.has_levels and not are_integers(column) and all(map(NOT_SURELY_TEXT.fullmatch, column.levels))


def _in_calculations(s: Script) -> list[str]:
    steps = [parse_expression(text) for text in (*s.spec.data.derive.values(), s.spec.data.filter) if text]
    parts = (part for node in (*steps, *s.formula_nodes) for part in walk(node))
    return column_names(*(part for part in parts if isinstance(part, Call) and part.function in ("+", "-", "*")))
