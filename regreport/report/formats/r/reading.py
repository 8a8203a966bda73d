"""The tables beside the script, and the lines that read one back with the same values."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from itertools import count

import numpy as np

from regreport.core.arrays import Integers
from regreport.core.table import NUMBER, Column, Table, sort_levels
from regreport.data.csv_out import SMALL_INTEGER, are_integers, csv_bytes, header, is_guarded, is_whole
from regreport.data.preparing.chronology import sorting_order
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, column_names, walk
from regreport.report.formats.r.data_copy import Copy, sort_keys
from regreport.report.formats.r.panel import period_code
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.text import call, can_name, string, strings, symbol, vector
from regreport.system.output.names import R_DATA

# What read.csv may take for a number or a truth value, and a little more.
NOT_SURELY_TEXT = re.compile(
    r"[-+.\sa-fxpil]*\d[-+.\d\sa-fxpil]*|\s*(t|f|true|false|[-+]?(na|nan|inf|infinity))\s*", re.I
)
MOST_LEVELS_WRITTEN = 50
CONVERSIONS = {"number": "as.numeric", "boolean": "as.logical", "date": "as.Date"}


def read_data(s: Script, copy: Copy) -> None:
    """Renamed, recoded, typed and sorted."""
    table, headers = copy.table, {new: old for old, new in s.data.renamed.items()}
    s.section("data")
    as_read = {headers.get(name, name): copy.unrecoded.get(name, column) for name, column in table.columns.items()}
    has_own_numbers = not np.array_equal(table.rows, np.arange(1, len(table) + 1))
    if has_own_numbers:
        s.note("row_numbers")
    read_csv(s, s.dat, s.prefix + R_DATA, as_read, list(table.columns), table.rows if has_own_numbers else None)
    _recode(s, copy.unrecoded, table)
    _factors(s, copy)
    _sort(s, copy)


def read_csv(
    s: Script, table: str, file: str, columns: Mapping[str, Column], names: list[str], rows: Integers | None = None
) -> None:
    """`columns` stand under their headers in the file, and are given these `names`. `rows` become the row names."""
    computed = _in_calculations(s)
    row_header = next(name for marks in count() if (name := "row" + "_" * marks) not in columns)
    numbers = {} if rows is None else {row_header: Column("number", rows.astype(float))}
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


def _looks_numeric(column: Column) -> bool:
    return column.has_levels and not are_integers(column) and all(map(NOT_SURELY_TEXT.fullmatch, column.levels))


def _in_calculations(s: Script) -> list[str]:
    steps = [parse_expression(text) for text in (*s.spec.data.derive.values(), s.spec.data.filter) if text]
    parts = (part for node in (*steps, *s.formula_nodes) for part in walk(node))
    return column_names(*(part for part in parts if isinstance(part, Call) and part.function in ("+", "-", "*")))


def _recode(s: Script, unrecoded: Mapping[str, Column], table: Table) -> None:
    """The changes are read off the two versions of a column. Columns that share theirs are recoded together."""
    if unrecoded:
        s.note("recode")
    groups: dict[object, tuple[list[str], dict[str, str]]] = defaultdict(lambda: ([], {}))
    for name, before in unrecoded.items():
        after = table.columns[name]
        names, changes = groups[tuple(s.spec.data.recode[name].items()), after.kind]
        names.append(name)
        for row in np.unique(before.values, return_index=True)[1]:
            old, new = (_cell(column, column.values[row]) for column in (before, after))
            changes |= {old: new} if old != new else {}
    for names, changes in groups.values():
        kind, lone = table.columns[names[0]].kind, s.column(names[0], s.dat)
        code = lone if len(names) == 1 else "x"
        code = call("replace_values", code, vector(changes), vector(changes.values())) if changes else code
        code = call(CONVERSIONS[kind], code) if kind in CONVERSIONS else code
        if len(names) == 1:
            s.add(f"{lone} <- {code}")
        else:
            s.add(f"items <- {s.names(names)}", f"{s.dat}[items] <- lapply({s.dat}[items], function(x) {code})")


def _cell(column: Column, value: float) -> str:
    return "NA" if np.isnan(value) else string(column.text(value))


def _factors(s: Script, copy: Copy) -> None:
    """Only the columns whose levels matter."""
    nodes = [node for model in s.analysis.models.values() for node in model.candidates.variables]
    needed = {*column_names(*nodes, *s.data.definitions.values()), *s.spec.data.types, *(n for n, _ in sort_keys(s))}
    needed |= {held for names in copy.ready_made.values() for held in names}
    columns = {name: column for name, column in copy.table.columns.items() if column.has_levels and name in needed}
    if columns:
        s.note("factors")
    for name, column in columns.items():
        s.add(f"{s.column(name, s.dat)} <- {_factor(s.column(name, s.dat), column, name in copy.unrecoded)}")


def _factor(code: str, column: Column, maybe_text: bool) -> str:
    levels = column.levels
    if levels == sort_levels(levels):
        if not maybe_text and all(map(SMALL_INTEGER.fullmatch, levels)):
            return f"factor({code})"
        if len(levels) > MOST_LEVELS_WRITTEN and "".join(levels).isascii():
            key = "as.numeric({})" if all(map(NUMBER.fullmatch, levels)) else "tolower({})"
            return f'factor({code}, levels = unique({code}[order({key.format(code)}, method = "radix")]))'
    return f"factor({code}, levels = {strings(levels)})"


def _sort(s: Script, copy: Copy) -> None:
    columns = copy.table.columns

    def key(name: str, descending: bool) -> str:
        code = s.column(name, s.dat)
        if s.data.panel and name == s.data.panel.time:
            return period_code(s, s.data.with_dropped or s.data.table, s.dat)
        if order := sorting_order(columns[name]):
            return "-" * descending + call("match", code, strings(order))
        return code if not descending else f"-{code}" if columns[name].kind == "number" else f"-xtfrm({code})"

    if s.data.is_reversed and not copy.is_sorted:
        s.note("reverse")
        s.add(f"{s.dat} <- {s.dat}[nrow({s.dat}):1, , drop = FALSE]")
    if copy.is_sorted:
        s.note("sorted_already", columns=", ".join(s.data.sorted_by))
    elif keys := [key(*entry) for entry in sort_keys(s)]:
        s.note("sort")
        s.add(f"{s.dat} <- {s.dat}[{call('order', *keys)}, {', drop = FALSE' * (len(columns) == 1)}]")
