"""The pieces that a section is made of: plain data, which templates lay out."""

from dataclasses import dataclass, field

from markupsafe import Markup


@dataclass(frozen=True)
class Paragraph:
    sentences: list[Markup]
    kind: str = "paragraph"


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
    response: str
    terms: list[tuple[str, str, str]]  # sign, coefficient, name
    hat: bool = True
    kind: str = "equation"


@dataclass(frozen=True)
class Listing:
    text: str
    kind: str = "listing"


@dataclass(frozen=True)
class Cell:
    text: Markup | str
    strong: bool = False
    numeric: bool = False
    pad: int = 0  # digits' widths of space that line it up on the decimal mark

    @property
    def classes(self) -> str:
        wanted = {"n": self.numeric, "strong": self.strong, f"pad-{self.pad}": self.pad}
        return " ".join(name for name, applies in wanted.items() if applies)


@dataclass(frozen=True)
class Grid:
    """As many of a table's columns as fit across the page."""

    heads: list[Markup | str]
    numeric: list[bool]
    rows: list[list[Cell]]


@dataclass(frozen=True)
class Captioned:
    id: str
    caption: Markup

    @property
    def ref(self) -> Markup:
        """Stands for "Table 3" until the finished page gives it its number."""
        return Markup('<a class="ref" href="#{}"></a>').format(self.id)


@dataclass(frozen=True)
class Table(Captioned):
    grids: list[Grid]
    density: str
    notes: list[Markup] = field(default_factory=list)
    kind: str = "table"


@dataclass(frozen=True)
class Image:
    uri: str
    alt: str
    size: str


@dataclass(frozen=True)
class Figure(Captioned):
    images: list[Image]
    kind: str = "figure"


Block = Paragraph | Items | Facts | Equation | Listing | Table | Figure


@dataclass(frozen=True)
class Subsection:
    title: Markup
    blocks: list[Block]
    level: int = 2
    slot: str = ""  # the user's text that follows it
