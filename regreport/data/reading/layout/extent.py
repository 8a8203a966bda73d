"""The table among everything else in a sheet or a text file."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.data.reading.layout.below import main_table
from regreport.data.reading.layout.beside import columns_beside, without
from regreport.data.reading.layout.header_row import Layout, Row, find_layout
from regreport.spec.data import Header


def find_table(head: Sequence[Row], stated: Header | None, name: str) -> Layout:
    """Other tables are blanked first, as they would be taken for what the data looks like."""
    top = min(min(stated) - 1, len(head)) if isinstance(stated, list) else 0
    beside = columns_beside(head[top:])
    rows = [without(row, beside) for row in head]
    own = main_table(rows[top:], is_first=stated is not None)
    rows = [row if index >= top + own.start else [] for index, row in enumerate(rows[: top + own.stop])]
    return replace(find_layout(rows if any(map(any, rows)) else head, stated, name), beside=beside)
