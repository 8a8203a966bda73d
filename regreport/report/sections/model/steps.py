"""A ratio for the step that the text reads it by, such as 100 units, where one unit would leave it next to 1."""

from regreport.formula.design import DesignColumn
from regreport.report.sections.model.names import difference
from regreport.report.writing import Markup, Writer
from regreport.results.findings import CoefficientFinding


def per_step(
    w: Writer, column: DesignColumn, row: CoefficientFinding, is_ratio: bool = True
) -> tuple[Markup | None, list[float]]:
    """The step, if it is not one unit, and the ratio with its limits. A row with no interval has no figures."""
    ratios = row["comparable"]
    figures = [figure for figure in (ratios["estimate"], ratios["lower"], ratios["upper"]) if figure]
    effect = row["effect"].get("readable")
    if len(figures) < 3:
        return None, []
    if not is_ratio or not effect or "ratio" not in effect or [step["kind"] for step in effect["steps"]] != ["unit"]:
        return None, figures
    size = effect["steps"][0]["size"]
    return difference(w, w.numbers.brief(size), column.parts[0].variable), [figure**size for figure in figures]
