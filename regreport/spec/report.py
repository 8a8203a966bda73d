"""What a spec may say under `report`. Each field's docstring is its description in the JSON Schema."""

import re
from typing import Annotated, Literal, get_args

from pydantic import Field

from regreport.spec.fields import FileName, Language, Names, Scalar, Section, Text, pick
from regreport.spec.texts import Prose, TextSlot
from regreport.spec.validators import alike_for, one_or_many, shorthand, with_unit

Format = Literal["html", "pdf", "docx", "json"]
BuiltIn = Literal["assignment", "thesis", "tutorial", "summary"]
BasicFigure = Literal[
    "respondents",
    "series",
    "units",
    "correlations",
    "scatter",
    "subsets",
    "fitted_line",
    "side_by_side",
    "box_cox",
    "linearity",
    "normality",
    "constant_variance",
    "independence",
    "durbin_watson_zones",
    "vif",
    "cooks_distance",
    "leverage",
    "down_weighted",
    "penalty_curve",
    "penalty_trace",
    "residuals",
    "classification",
    "search",
    "predicted",
    "simple_slopes",
    "path_diagram",
    "effects",
    "probabilities",
    "sums_of_squares",
    "rejection_regions",
    "cumulative_distribution",
]
ExtraFigure = Literal[
    "response",
    "scatter_matrix",
    "residual_distribution",
    "residuals_by_predictor",
    "scale_by_predictor",
    "added_variable",
]
FigureName = Literal[BasicFigure, ExtraFigure]
FigureChoice = Literal["default", "basic", "all", FigureName]
FORMATS: tuple[Format, ...] = get_args(Format)
BUILT_IN: tuple[BuiltIn, ...] = get_args(BuiltIn)
EXTRA_FIGURES: tuple[ExtraFigure, ...] = get_args(ExtraFigure)


class Author(Section):
    name: str
    id: Scalar = ""
    """The student number (NIM)."""


AuthorEntry = Annotated[Author, shorthand("name", str | Author)]


class Cover(Section):
    kind: Text = {}
    """The line above the title, such as Laporan Praktikum."""
    authors: Annotated[list[AuthorEntry], one_or_many(AuthorEntry)] = []
    """Names, or each author's `name` and `id`."""
    course: Text = {}
    module: Text = {}
    assistant: Text = {}
    lecturer: Text = {}
    programme: Text = {}
    faculty: Text = {}
    institution: Text = {}
    city: Text = {}
    year: Text = {}
    logo: FileName | None = None
    """A PNG or JPEG file, relative to the spec."""


Centimetres = Annotated[float, Field(ge=1, le=5), with_unit("cm")]


class Margins(Section):
    """In centimetres. A side that is left out keeps the template's margin."""

    top: Centimetres | None = None
    right: Centimetres | None = None
    bottom: Centimetres | None = None
    left: Centimetres | None = None


class Look(Section):
    """How the pages are set. What is left out is as the template has it."""

    paper: Literal["a4", "f4", "letter"] | None = None
    """The paper size; a4 by default."""
    margins: Annotated[Margins, alike_for(Margins.model_fields, float | str | Margins)] = Field(default_factory=Margins)
    """In centimetres, from 1 to 5: one for all sides, or any of top, right, bottom and left."""
    font: Annotated[str, Field(pattern=r"^\w[\w .-]{0,60}$")] | None = None
    """The name of a font that is installed where the report is read or printed; Times New Roman by default."""
    font_size: Annotated[float, Field(ge=9, le=14)] | None = None
    """The size of the text, in points."""
    spacing: Annotated[float, Field(ge=1, le=2.5)] | None = None
    """Line spacing as a word processor counts it: 1, 1.5 or 2."""
    digits: Annotated[int, Field(ge=1, le=8)] | None = None
    """Decimals of estimates, statistics and p-values. More are shown where fewer would change the meaning."""
    decimal_mark: Literal["point", "comma", ".", ","] | None = None
    """By default a comma in Indonesian and a point in English."""
    chapter: Annotated[int, Field(ge=1, le=20)] | None = None
    """Sets the main sections as chapters from this number on: BAB IV, 4.1, Tabel 4.1."""


class Report(Look):
    template: FileName = Field(default="assignment", examples=list(BUILT_IN))
    """assignment, thesis, tutorial, summary, or the path to a template of your own."""
    formats: Annotated[list[Format], one_or_many(Format), Field(min_length=1)] = ["html"]
    """The files to write. results.json is always written, so json alone gives no report."""
    sections: Annotated[Names, Field(min_length=1)] | None = None
    """The sections to print, in order. `default` stands for the template's, so `[default, traces]` adds one."""
    figures: Annotated[list[FigureChoice], one_or_many(FigureChoice)] = ["default"]
    """The figures to draw: their names, `basic`, `all`, or `default`, which adds further ones for a small model."""
    r_code: bool = False
    """Adds the equivalent R script, as an appendix and as analysis.R."""
    source: Text = {}
    """Printed after "Sumber:" or "Source:" under each table and figure, such as Data diolah, 2027."""
    cover: Cover | None = None
    """Gives the report a cover page."""
    text: dict[TextSlot, Prose] = {}
    """Your own Markdown for a section, or its .md file, with `$maths$` and `{{ models.chosen.r2 | percent }}`."""

    _base: BuiltIn = "assignment"

    @property
    def base(self) -> BuiltIn:
        """The built-in template that is named, or that the user's own extends."""
        return next((name for name in BUILT_IN if name == self.template), self._base)

    @property
    def tests_as_spss(self) -> bool:
        """Whether the assumptions are tested in SPSS's tables, whose own variant of a test then decides."""
        return self.base == "thesis" or "classical_assumptions" in (self.sections or [])

    def source_in(self, language: Language) -> str:
        """Without the word that the report puts before it, which a user may have typed too."""
        return re.sub(r"(?i)^\s*(sumber|source)\s*:", "", pick(self.source, language)).strip()

    def extending(self, base: BuiltIn) -> "Report":
        report = self.model_copy()
        report._base = base
        return report
