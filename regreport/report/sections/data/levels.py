"""A column's categories in the order in which they are shown."""

from collections.abc import Iterable

from regreport.core.natural_order import natural_order
from regreport.report.writing import Writer


def ordered_levels(w: Writer, column: str, levels: Iterable[str]) -> list[str]:
    """As `data.types` lists them, or else in their natural order. The reference level has no say in it."""
    given, wanted = list(levels), w.spec.data.types.get(column)
    if wanted and wanted.levels:
        places = {level: place for place, level in enumerate(wanted.levels)}
        return sorted(given, key=lambda level: places.get(level, len(places)))
    return natural_order(given)
