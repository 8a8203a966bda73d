"""What the report asks of each family of fits."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from regreport.report.blocks import Block, Subsection
from regreport.report.writer import Writer

Part = Callable[[Writer, str], list[Subsection]]


@dataclass(frozen=True)
class Family:
    # The family's own parts of a model's chapter; remedies, errors and predictions are alike for all.
    coefficients: Part
    fit: Part
    assumptions: Part
    influence: Part
    # Points for the summary or, if the flag is set, for the conclusion. The first says how well it fits.
    findings: Callable[[Writer, str, bool], list[Markup]]
    # A few lines for a model that has no chapter.
    brief: Callable[[Writer, str], list[Block]]


def headed(*pieces: tuple[str, Callable[[Writer, str], list[Block]]]) -> Part:
    """A part made of subsections, each given as its heading's key and the function that writes it."""
    return lambda w, name: [Subsection(w.say(heading), write(w, name)) for heading, write in pieces]
