"""R's write.table starts each row with its name, and gives that column no cell in the header."""

import re
from collections.abc import Sequence

from regreport.data.guessing.identifiers import has_identifier_name
from regreport.data.reading.formats.text_rows import Record, Text
from regreport.data.reading.layout.header_row import Row, is_value

COUNTER = re.compile(r"t|periode?|bulan|month|minggu|week|hari|day|waktu|time", re.I)


def is_one_cell_short(header: Row, body: Sequence[Row]) -> bool:
    """Whether every row has one cell more than the header, and starts with a name of its own."""
    if not all(header) or any(len(row) != len(header) + 1 for row in body):
        return False
    return sum(bool(row[-1]) for row in body) > len(body) / 2 and len({row[0] for row in body} - {""}) == len(body)


def has_row_names(text: Text, header: Record, body: Sequence[Record]) -> bool:
    """Without R's quotes, the extra cell may also come from a decimal comma, a title or a name that was left out."""
    names, rows = header.cells, [record.cells for record in body]
    if not is_one_cell_short(names, rows):
        return False
    values = [sum(map(is_value, row[1:])) for row in rows]
    if any(values) and not values[0]:  # that row is the header, below a title
        return False
    if all(text.content.startswith(b'"', record.start) for record in (header, *body)):
        return True
    is_counted = [row[0] for row in rows] == [str(number + 1) for number in range(len(rows))]
    has_years = len(names) > 1 and all(map(is_value, names[1:]))
    if has_years or not (is_counted or (any(values) and len(names) > 1)):
        return False
    may_name_the_first = has_identifier_name(names[0]) or (text.separator == "," and COUNTER.fullmatch(names[0]))
    if may_name_the_first and not _is_ascending([row[1] for row in rows]):
        return False
    has_points = any("." in word and is_value(word) for row in rows for word in row[1:])
    return text.separator != "," or has_points or (is_counted and len(names) > 2)


def _is_ascending(words: Sequence[str]) -> bool:
    return all(word.isdecimal() and len(word) < 20 for word in words) and list(words) == sorted(words, key=int)
