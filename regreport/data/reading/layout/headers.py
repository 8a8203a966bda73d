"""The columns' names, from a header of one row or several."""

from collections import Counter
from collections.abc import Sequence

from regreport.data.reading.layout.header_row import (
    Layout,
    Row,
    cell,
    is_column_numbers,
    is_units,
    is_value,
    names_the_index,
    whole,
)


def column_headers(head: Sequence[Row], layout: Layout, width: int) -> list[list[str]]:
    """For each column its name, and then the other names that it answers to."""
    if not layout.header:
        return [[""] for _ in range(width)]
    rows = [head[index] for index in layout.header]
    rows = [row for row in rows if not is_column_numbers(row, layout.outline)] or rows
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
