"""Pages that are not a report, such as a question sheet or an index, set in a report's style."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from regreport.report.document.blocks import Block
from regreport.report.document.layout import LAYOUTS
from regreport.report.document.writer import Writer
from regreport.report.formats.html import laid_out
from regreport.report.templating.design import Design
from regreport.report.templating.templates import Templates


@dataclass(frozen=True)
class Page:
    title: str
    kind: Markup  # the line above the title
    blocks: Sequence[Block]


def plain_design(design: Design) -> Design:
    """Compact pages, with the sentences and the decimal mark of the spec's own design."""
    layout = replace(LAYOUTS["tutorial"], paper=design.layout.paper, decimal_mark=design.layout.decimal_mark)
    return Design(Templates("plain.html.j2", None), layout, design.sentences)


def render_page(w: Writer, design: Design, page: Page) -> str:
    return laid_out(w, design, {**vars(page), "base": "plain", "cover": None, "chosen_sections": []})
