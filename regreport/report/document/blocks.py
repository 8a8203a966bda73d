"""The pieces that a section is made of: plain data, which templates lay out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup, escape

UNWANTED = Markup("<!-- no figure -->")
PANELS_ACROSS = {"third": 3, "half": 2}
MOST_PANEL_ROWS = 3


@dataclass(frozen=True)
class Paragraph:
    sentences: list[Markup]
    kind: str = "paragraph"

    @property
    def text(self) -> Markup:
        """A sentence about a figure that is not drawn goes with it."""
        return Markup(" ").join(sentence for sentence in self.sentences if UNWANTED not in sentence)


@dataclass(frozen=True)
class Items:
    items: list[Markup]
    numbered: bool = False
    kind: str = "items"


@dataclass(frozen=True)
class Facts:
    """Short labelled lines, such as a test's hypotheses and decision."""

    lines: list[tuple[Markup, Markup | str]]
    kind: str = "facts"


@dataclass(frozen=True)
class Equation:
    pieces: list[Markup]  # `<math>` elements, between which a line may break
    kind: str = "equation"


@dataclass(frozen=True)
class Listing:
    text: str
    kind: str = "listing"


@dataclass(frozen=True)
class Html:
    """The user's Markdown, already rendered."""

    html: Markup
    kind: str = "html"


@dataclass(frozen=True)
class Cell:
    text: Markup | str
    strong: bool = False
    numeric: bool = False
    pad: int = 0  # digits' widths of space that line it up on the decimal mark
    group: Markup | str = ""  # in a head: the heading above it, which it shares with its neighbours
    unbroken: bool = False

    @property
    def classes(self) -> str:
        wanted = {"n": self.numeric, "strong": self.strong, "unbroken": self.unbroken, f"pad-{self.pad}": self.pad}
        return " ".join(name for name, applies in wanted.items() if applies)

    @property
    def html(self) -> str:
        classes = self.classes
        return f'<td class="{classes}">{escape(self.text)}</td>' if classes else f"<td>{escape(self.text)}</td>"


@dataclass(frozen=True)
class Grid:
    """As many of a table's columns as fit across the page."""

    heads: list[Markup | str]
    numeric: list[bool]
    rows: list[list[Cell]]
    groups: list[tuple[Markup | str, int]]  # headings above the heads, with the columns that each spans; often none
    is_long: bool = False  # whether it may run over two pages
    tenths: int = 10  # of the text's width, that it and its notes take

    @cached_property
    def body(self) -> Markup:
        """Its rows. Cell by cell in a template, they would take most of a page's time."""
        return Markup("\n".join(f"<tr>{''.join(cell.html for cell in row)}</tr>" for row in self.rows))


@dataclass(frozen=True)
class Captioned:
    id: str
    caption: Markup

    @property
    def ref(self) -> Markup:
        """Stands for "Table 3" until the finished page gives it its number."""
        return Markup('<a class="ref" href="#{}"></a>').format(self.id)


@dataclass(frozen=True)
class TableBlock(Captioned):
    grids: list[Grid]
    density: str
    notes: list[Markup] = field(default_factory=list)
    kind: str = "table"


@dataclass(frozen=True)
class Image:
    uri: str  # a ticket for it, until the page is finished
    alt: str
    size: str


@dataclass(frozen=True)
class Figure(Captioned):
    name: str  # by which a spec chooses it
    images: list[Image]  # none if the spec does not want it
    kind: str = "figure"

    @property
    def parts(self) -> list[list[Image]]:
        """Each stays on one page, with a caption. Only a figure of many rows of panels has several."""
        across = min((PANELS_ACROSS.get(image.size, 1) for image in self.images), default=1)
        rows = math.ceil(len(self.images) / across)
        step = across * math.ceil(rows / math.ceil(rows / MOST_PANEL_ROWS)) if rows else 1
        return [self.images[at : at + step] for at in range(0, len(self.images), step)]

    @property
    def ref(self) -> Markup:
        return super().ref if self.images else UNWANTED


@dataclass(frozen=True)
class Subsection:
    """Its level follows from where it is placed. With nothing in it, it is left out."""

    title: Markup
    blocks: Sequence["Block"]
    kind: str = "subsection"


Block = Paragraph | Items | Facts | Equation | Listing | Html | TableBlock | Figure | Subsection
