"""What a section is written with."""

from markupsafe import Markup

from regreport.report.document.blocks import Block, Cell, Figure, Items, Subsection, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.tables import Row
from regreport.report.document.writer import Writer, code, joined, paragraph

__all__ = ["UNDEFINED", "Block", "Cell", "Figure", "Items", "Markup", "Row", "Subsection", "TableBlock", "Writer"]
__all__ += ["code", "joined", "paragraph"]
