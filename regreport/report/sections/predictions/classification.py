"""The table of observed against predicted categories."""

from collections.abc import Sequence

from regreport.report.writing import Cell, Markup, Row, TableBlock, Writer


def classification_table(
    w: Writer,
    caption: Markup,
    levels: Sequence[Markup | str],
    counts: Sequence[Sequence[int]],
    notes: Sequence[Markup | None] = (),
) -> TableBlock:
    """`counts` has a row for each observed level, and a column for each predicted one."""
    n, hits = w.numbers, [row[place] for place, row in enumerate(counts)]

    def share(right: int, total: int) -> str:
        return n.percent(right / total if total else None)

    rows: list[Row] = [
        [level, *map(n.count, row), share(right, sum(row))]
        for level, row, right in zip(levels, counts, hits, strict=True)
    ]
    rows.append([w.say("classified.overall"), *[""] * len(levels), share(sum(hits), sum(map(sum, counts)))])
    predicted = [Cell(level, group=w.say("classified.predicted")) for level in levels]
    heads: Row = [w.say("classified.observed"), *predicted, w.say("classified.right")]
    return w.table(caption, heads, rows, notes=[*notes, w.dashes(rows)])
