"""What the report asks of each family of fits."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from regreport.report.blocks import Block, Subsection
from regreport.report.writer import Writer


@dataclass(frozen=True)
class Family:
    # The model's own part of its chapter; remedies, errors and predictions follow for every family.
    subsections: Callable[[Writer, str], list[Subsection]]
    # Points for the summary or, if the flag is set, for the conclusion. The first says how well it fits.
    findings: Callable[[Writer, str, bool], list[Markup]]
    # A few lines for a model that has no chapter.
    brief: Callable[[Writer, str], list[Block]]
