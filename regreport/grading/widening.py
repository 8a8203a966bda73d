"""Adding to a student's data the columns that the assignment has come to need. Their rows and values stay."""

import re
from collections.abc import Collection, Iterable

CELL = re.compile(r'("(?:[^"]|"")*"|[^,\n]*)([,\n])')

Cells = dict[str, list[str]]  # by header, as they stand in the file


def widened(issued: bytes, draws: Iterable[bytes], withheld: Collection[str], is_simulated: bool) -> bytes | None:
    """None if none of the `draws`, which have today's columns and real values, has the rows that were issued."""
    old = _cells(issued)
    filled = [head for head, cells in old.items() if len(set(cells)) > 1]  # any other may hold a filler
    for new in map(_cells, draws):
        wanted = [head for head in new if head not in old or (head not in filled and head not in withheld)]
        if not wanted:
            return issued
        matches = [old[head] == new[head] for head in filled if head in new and head not in withheld]
        if any(matches) and matches.count(False) <= is_simulated:
            merged = new | old | {head: new[head] for head in wanted}
            rows = [merged, *zip(*merged.values(), strict=True)]
            return issued if merged == old else "".join(",".join(row) + "\n" for row in rows).encode()
    return None


def _cells(content: bytes) -> Cells:
    found = CELL.findall(content.decode().replace("\r\n", "\n"))
    width = 1 + [end for _, end in found].index("\n")
    cells = [cell for cell, _ in found]
    return {head: cells[width + at :: width] for at, head in enumerate(cells[:width])}
