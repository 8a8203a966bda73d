"""How the pages are set, in every format."""

from dataclasses import dataclass, replace

from regreport.spec.report import BuiltIn, Look

PAPERS = {"a4": (21.0, 29.7), "f4": (21.5, 33.0), "letter": (21.59, 27.94)}  # centimetres
POINTS_PER_CM = 72 / 2.54
TIMES = "Times New Roman"
LARGEST_COVER_TYPE = 12  # points: a full cover has no room for more
SINGLE_SPACING = 1.15  # a word processor's single line, over the size of the type
# The type of a table, and of one that would otherwise be too wide, over the size of the text.
TABLE_TYPE, SMALL_TYPE = 0.8, 0.7


@dataclass(frozen=True)
class Layout:
    paper: str = "a4"
    top: float = 4
    right: float = 3
    bottom: float = 3
    left: float = 4
    font: str = TIMES
    font_size: float = 12
    spacing: float = 1.5
    digits: int | None = None
    decimal_mark: str | None = None
    chapter: int | None = None

    @property
    def page_size(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def text_width(self) -> float:
        return self.page_size[0] - self.left - self.right

    @property
    def text_height(self) -> float:
        return self.page_size[1] - self.top - self.bottom

    @property
    def line_height(self) -> float:
        return round(SINGLE_SPACING * self.spacing, 3)

    @property
    def cover_size(self) -> float:
        return min(self.font_size, LARGEST_COVER_TYPE)

    def digits_across(self, scale: float) -> int:
        """How many digits fit on a line in type of this relative size. Few fonts are as narrow as Times."""
        digit = (0.5 if self.font == TIMES else 0.6) * scale * self.font_size
        return int(self.text_width * POINTS_PER_CM / digit)

    def with_look(self, look: Look) -> "Layout":
        settings = {name: getattr(look, name) for name in Look.model_fields if name != "margins"} | dict(look.margins)
        return replace(self, **{name: value for name, value in settings.items() if value is not None})


LAYOUTS: dict[BuiltIn, Layout] = {
    "assignment": Layout(),
    "thesis": Layout(digits=3, chapter=4),
    "tutorial": Layout(top=2.5, right=2.5, bottom=2.5, left=3, font_size=11, spacing=1.15),
    "summary": Layout(top=2, right=2, bottom=2, left=2, font_size=11, spacing=1),
}
