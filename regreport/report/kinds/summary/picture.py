"""The figure of a full report that shows a finding which no list of effects can: a line, a curve or an interaction."""

from collections.abc import Iterable, Iterator

from regreport.report.sections.data.scatter import has_line, scatter
from regreport.report.slots import chapter_of, procedure_chapters
from regreport.report.writing import Block, Figure, Subsection, Writer

TELLING = ("fitted_line", "simple_slopes")
MOST_PANELS = 3  # which stand in one row


def picture(w: Writer, name: str) -> Figure | None:
    """The model among the data if it can be drawn, and else the data alone."""
    if not has_line(w, name):
        parts = [part for one in procedure_chapters() for part in one.parts.of_model.values()]
        blocks = (block for part in (chapter_of(w, name).coefficients, *parts) for block in part(w, name))
        if figure := next((figure for figure in _figures(blocks) if figure.name in TELLING), None):
            return figure
    is_small = name == w.results["chosen"] and w.results["data"]["scatter"]["candidates"] <= MOST_PANELS
    return next(_figures(scatter(w)), None) if is_small else None


def _figures(blocks: Iterable[Block]) -> Iterator[Figure]:
    for block in blocks:
        if isinstance(block, Subsection):
            yield from _figures(block.blocks)
        elif isinstance(block, Figure) and block.images:
            yield block
