"""What the sections on a questionnaire's scales share."""

from collections.abc import Callable

from markupsafe import Markup

from regreport.report.document.writer import Writer, code
from regreport.results.plain import Json


def analysed(w: Writer) -> dict[str, Json]:
    """The scales that enough respondents answered."""
    return {name: scale for name, scale in w.results["data"].get("scales", {}).items() if "skipped" not in scale}


def items_where(scale: Json, condition: Callable[[Json], object]) -> list[Markup]:
    return [code(name) for name, item in scale["items"].items() if condition(item)]


def is_negative(r: float | None) -> bool:
    return r is not None and r < -1e-12  # an exact zero may be computed as just below it
