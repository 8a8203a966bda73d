"""The content that a package of sections offers to templates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from regreport.report.document.blocks import Block
from regreport.report.document.writer import Writer


@dataclass(frozen=True)
class Parts:
    # A template reads these as `content.NAME`.
    of_report: Mapping[str, Callable[[Writer], Sequence[Block]]] = field(default_factory=dict)
    # These take a model's name, and are read as `model.NAME`.
    of_model: Mapping[str, Callable[[Writer, str], Sequence[Block]]] = field(default_factory=dict)
