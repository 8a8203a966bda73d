"""The record of what the reader decided or set aside. The results hold only a part of it, as `data.reading`."""

from collections.abc import Sequence
from typing import Any

from regreport.core.problems import InputError, Problem
from regreport.data.reading.layout.header_row import Layout, Row

MOST_NOTED = 30
LONGEST_QUOTED = 60

Reading = dict[str, Any]


class NoRowsError(InputError):
    """The file has a header, and nothing below it."""


def no_rows() -> NoRowsError:
    return NoRowsError(Problem("the data has no rows", "it needs a header line with rows below it"))


def note(reading: Reading, topic: str, item: object) -> None:
    """An item is a row's number, a column's name, a line, or a `column` with a cell as `written` and as `read`."""
    entry = reading.setdefault(topic, {"count": 0, "items": []})
    entry["count"] += 1
    entry["items"].append(item)


def shortened(reading: Reading) -> Reading:
    """With only the first items of each topic."""
    return {
        topic: entry | {"items": entry["items"][:MOST_NOTED]} if isinstance(entry, dict) else entry
        for topic, entry in reading.items()
    }


def quoted(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTED else text[: LONGEST_QUOTED - 1].rstrip() + "…"


def layout_reading(head: Sequence[Row], layout: Layout, notes: Sequence[Row]) -> Reading:
    """Rows are numbered here as a spreadsheet shows them."""
    above = head[: layout.header[0] if layout.header else layout.start]
    reading: Reading = {"header_rows": [index + 1 for index in layout.header]}
    for topic, rows in (("titles", above), ("notes", notes)):
        for row in filter(any, rows):
            note(reading, topic, quoted(" ".join(filter(None, row))))
    for at in layout.beside:
        note(reading, "side_columns", at + 1)
    return reading
