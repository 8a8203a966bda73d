"""A ratio for the step that the text reads it by, such as 100 units, where one unit would leave it next to 1."""

import math

from regreport.formula.design import DesignColumn
from regreport.report.sections.model.meaning import readable
from regreport.report.sections.model.names import difference
from regreport.report.writing import Markup, Writer
from regreport.results.findings import CoefficientFinding

LARGEST_EXPONENT = 700  # of a float


def per_step(
    w: Writer, column: DesignColumn, row: CoefficientFinding, is_ratio: bool = True
) -> tuple[Markup | None, list[float]]:
    """The step, if it is not one unit, and the ratio with its limits. A row with no interval has no figures."""
    ratios = row["comparable"]
    figures = [figure for figure in (ratios["estimate"], ratios["lower"], ratios["upper"]) if figure]
    effect = readable(row)
    if len(figures) < 3:
        return None, []
    is_slope = is_ratio and "ratio" in effect and [step["kind"] for step in effect.get("steps", [])] == ["unit"]
    if not is_slope or (size := effect["steps"][0]["size"]) == 1:
        return None, figures
    stepped = [math.exp(min(size * math.log(figure), LARGEST_EXPONENT)) for figure in figures]
    return difference(w, w.numbers.brief(size), column.parts[0].variable), stepped
