"""A Markdown table, fitted and marked up as blocks.html.j2 does the report's own."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from regreport.report.document.blocks import Grid
from regreport.report.document.tables import fit_table

if TYPE_CHECKING:
    from regreport.report.document.writer import Writer

NUMBER = re.compile(r"[-−–]?|[-−+<>(\s]*\d[\d.,]*(\s×\s10\S+)?[\s%*)]*")
ALIGNED = {"text-align:right": "n", "text-align:center": "centred"}
LONGEST_KEPT_WHOLE = 14  # rows
CAPTION = Markup('<p class="caption">{} {}</p>\n')


def label(id: str) -> Markup:
    """Stands for "Table 3." until the finished page gives it its number."""
    return Markup('<b class="label" data-of="{}"></b>').format(id)


def table_html(w: "Writer", lines: list[list[Markup]], styles: Sequence[str], id: str, caption: Markup) -> Markup:
    """The last columns are lined up on the decimal mark if they hold numbers and ask for no other alignment."""
    heads, rows = lines[0], lines[1:] or [[Markup()] * len(styles)]
    text_columns = len(heads)
    while text_columns > 1 and _is_numeric([row[text_columns - 1] for row in rows], styles[text_columns - 1]):
        text_columns -= 1
    grids, density = fit_table(heads, rows, text_columns, w.numbers.decimal_mark, w.layout)
    classes = f"{density} long" if len(rows) > LONGEST_KEPT_WHOLE else density
    text_classes = [ALIGNED.get(style, "") for style in styles[:text_columns]]
    return Markup("").join(
        Markup('<div class="table {} own"{}>\n{}<div class="scroll">{}</div>\n</div>\n').format(
            classes,
            "" if index else Markup(' id="{}"').format(id),
            caption and CAPTION.format(label(id), w.say("words.continued") if index else caption),
            _grid(grid, text_classes),
        )
        for index, grid in enumerate(grids)
    )


def _is_numeric(column: Sequence[Markup], style: str) -> bool:
    return style in ("", "text-align:right") and all(NUMBER.fullmatch(cell.striptags()) for cell in column)


def _grid(grid: Grid, text_classes: list[str]) -> Markup:
    classes = text_classes + ["n"] * (len(grid.heads) - len(text_classes))
    head = Markup("").join(
        Markup('<th scope="col" class="{}">{}</th>').format(*pair) for pair in zip(classes, grid.heads, strict=True)
    )
    rows = (
        Markup("").join(
            Markup('<td class="{}">{}</td>').format(cell.classes or its, cell.text)
            for cell, its in zip(row, classes, strict=True)
        )
        for row in grid.rows
    )
    body = Markup("").join(Markup("<tr>{}</tr>\n").format(row) for row in rows)
    return Markup("<table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table>").format(head, body)
