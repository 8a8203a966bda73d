"""Cells and notes that the thesis's tables share."""

from collections.abc import Sequence

from markupsafe import Markup

from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer
from regreport.report.sections.model.symbols import Names

MOST_DECIMALS = 10


def against(w: Writer, value: float, limit: float) -> tuple[str, str]:
    """A statistic and its table value, with as many decimals as tell them apart in size."""
    n = w.numbers
    least = n.digits or 3
    if round(abs(value), least) != round(limit, least):
        return n.statistic(value), n.statistic(limit)
    apart = (d for d in range(least, MOST_DECIMALS) if round(abs(value), d) != round(limit, d))
    decimals = next(apart, MOST_DECIMALS)
    return n.fixed(value, decimals), n.fixed(limit, decimals)


def notes(names: Names, rows: Sequence[Sequence[object]], *others: Markup | None) -> list[Markup | None]:
    """SPSS's footnotes: the dependent variable and the weights, and what a dash means if there is one."""
    weights = names.entry.get("weights")
    return [
        names.say("notes.dependent"),
        names.say("notes.weighted") if weights else None,
        names.say("notes.differenced") if "rho" in names.entry else None,
        *others,
        names.w.say("words.undefined") if any(UNDEFINED in row for row in rows) else None,
    ]
