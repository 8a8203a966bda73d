"""What the sections on a questionnaire's scales share."""

from typing import Literal

from regreport.methods.questionnaire.results import Doubt, Fault, ScaleResult, scales_of
from regreport.report.writing import Markup, Writer, code


def analysed(w: Writer) -> dict[str, ScaleResult]:
    """The scales that enough respondents answered."""
    return {name: scale for name, scale in scales_of(w.results).items() if "skipped" not in scale}


def items_where(scale: ScaleResult, key: Literal["fault", "doubt"], wanted: Fault | Doubt) -> list[Markup]:
    return [code(name) for name, item in scale["items"].items() if item[key] == wanted]
