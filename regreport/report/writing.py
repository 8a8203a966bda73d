"""What a section is written with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from regreport.report.document.blocks import Block, Cell, Equation, Facts, Figure, Items, Subsection, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.tables import Row
from regreport.report.document.writer import Writer, code, joined, paragraph
from regreport.results.model import ModelResult
from regreport.results.model_data import ModelData

__all__ = ["UNDEFINED", "Block", "Cell", "Equation", "Facts", "Figure", "Items", "Markup", "OfModel", "Parts", "Row"]
__all__ += ["Subsection", "TableBlock", "Writer", "code", "joined", "paragraph"]


@dataclass(frozen=True)
class Parts:
    """The content that some sections offer to templates."""

    # A template reads these as `content.NAME`.
    of_report: Mapping[str, Callable[[Writer], Sequence[Block]]] = field(default_factory=dict)
    # These take a model's name, and are read as `model.NAME`.
    of_model: Mapping[str, Callable[[Writer, str], Sequence[Block]]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class OfModel:
    """A writer, with one model and its results at hand."""

    w: Writer
    name: str

    @property
    def model(self) -> ModelData:
        return self.w.models[self.name]

    @property
    def entry(self) -> ModelResult:
        return self.w.entries[self.name]
