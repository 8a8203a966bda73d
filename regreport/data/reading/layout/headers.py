"""What stands around a table's data: the columns' names, from a header of one row or several, and titles and notes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from regreport.data.reading.layout.header_row import Layout, is_units, is_value, names_the_index, whole
from regreport.data.reading.record import Reading, note, quoted
from regreport.data.reading.values.cells import Cells, Grid, Row, cell

SAYS_MISSING = r"(?i)missing|no data|not (available|measured)|tidak (ter|di)ukur|tidak (ada|tersedia)|data kosong"
CODE = r"(?<![\w.,-])(8888|-?9{3,}|-99)(?:\.0+)?(?![\w,]|\.\d)"


def laid_out(columns: Sequence[Cells], size: int, layout: Layout, notes: Sequence[Row], reading: Reading) -> Grid:
    """The grid of a sheet or a text file. The reading numbers its rows as a spreadsheet shows them."""
    reading["header_rows"] = [index + 1 for index in layout.header]
    titles = layout.head[: layout.header[0] if layout.header else layout.start]
    for topic, rows in (("titles", titles), ("notes", notes)):
        for row in filter(any, rows):
            note(reading, topic, quoted(" ".join(filter(None, row))))
    for at in layout.beside:
        note(reading, "side_columns", at + 1)
    codes = _declared_codes([*layout.head[: layout.start], *notes])
    return Grid(_column_headers(layout, len(columns)), [*columns], size, reading, kept_by_hand=True, codes=codes)


def _declared_codes(rows: Iterable[Row]) -> set[float]:
    """Numbers that are said to be no measurements, as weather services do with 8888 and -999."""
    lines = (line for row in rows if "99" in (line := " ".join(row)) or "88" in line)
    return {float(code) for line in lines if re.search(SAYS_MISSING, line) for code in re.findall(CODE, line)}


def _column_headers(layout: Layout, width: int) -> list[list[str]]:
    """For each column its name, and then the other names that it answers to."""
    if not layout.header:
        return [[""] for _ in range(width)]
    rows = [row for row in layout.header_rows if not layout.outline.is_column_numbers(row)] or layout.header_rows
    index = rows.pop() if names_the_index(rows[-1], rows[:-1], layout.outline) else []
    paths = _paths([[cell(row, at) for at in range(width)] for row in rows])
    naming = next((row for row in rows if _names_every_column(row, layout, sum(map(bool, index)))), [])
    headers = []
    for at, written in enumerate(paths):
        path = list(map(whole, written))
        tails = [" ".join(path[depth:]) for depth in range(len(path))]
        names = [cell(index, at), cell(naming, at), *tails, *path, " ".join(written)]
        headers.append(list(dict.fromkeys(filter(None, names))) or [""])
    return headers


def distinct_names(headers: Sequence[str]) -> list[str]:
    """As in R: an empty name is X, and repeats are x.1 and x.2."""
    taken, repeats = set(headers), Counter[str]()
    names: dict[str, None] = {}
    for header in headers:
        name = stem = header or "X"
        while name in names or (name != header and name in taken):
            repeats[stem] += 1
            name = f"{stem}.{repeats[stem]}"
        names[name] = None
    return list(names)


def _names_every_column(row: Row, layout: Layout, indexes: int) -> bool:
    names = [cell(row, at) for at in layout.outline.columns[max(0, indexes - 1) :]]
    return all(names[1:]) and len(set(names)) == len(names) and not is_units(row) and not any(map(is_value, names))


def _paths(rows: list[list[str]]) -> list[list[str]]:
    """Each column's cells from the top down. A merged cell is saved in its first column, and reaches to the next."""
    paths: list[list[str]] = []
    for at in range(len(rows[0])):
        own = [row[at] for row in rows]
        depth = next((depth for depth, word in enumerate(own) if word), 0)
        left = paths[-1] if paths else []
        is_group = any(left[depth:])  # otherwise the cell on the left is merged downward
        paths.append([*left[:depth], *own[depth:]] if is_group else own)
    return [list(dict.fromkeys(word for word in path if word and (word != "-" or len(rows) == 1))) for path in paths]
