"""The record of what the reader decided or set aside. The results hold only a part of it, as `data.reading`."""

from typing import Any

from regreport.core.problems import InputError, Problem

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
