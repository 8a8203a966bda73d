"""Cells and notes that the thesis's tables share."""

from collections.abc import Sequence

from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Cell, Markup, Row, Writer
from regreport.results.figures import Number

MOST_DECIMALS = 10


def against(w: Writer, value: Number, limit: Number) -> tuple[str, str]:
    """A statistic and its table value, with as many decimals as tell them apart in size."""
    n = w.numbers
    least = n.digits or 3
    if value is None or limit is None or round(abs(value), least) != round(limit, least):
        return n.statistic(value), n.statistic(limit)
    apart = (d for d in range(least, MOST_DECIMALS) if round(abs(value), d) != round(limit, d))
    decimals = next(apart, MOST_DECIMALS)
    return n.fixed(value, decimals), n.fixed(limit, decimals)


def grouped(names: Names, group: str, *keys: str) -> list[Cell]:
    """Heads under a common one."""
    return [Cell(head, group=names.say(f"heads.{group}")) for head in names.heads(*keys)]


def collinearity_cells(vif: Inflation, term: str) -> list[str]:
    row = vif.terms[term]
    return [vif.w.numbers.statistic(row["tolerance"], 1 / vif.limit), vif.shown(row["vif"])]


def notes(names: Names, rows: Sequence[Row], *others: Markup | None) -> list[Markup | None]:
    """SPSS's footnotes: the dependent variable and the weights, and what a dash means if there is one."""
    return [
        names.say("notes.dependent"),
        names.say("notes.weighted") if "weights" in names.entry else None,
        names.say("notes.differenced") if "rho" in names.entry else None,
        *others,
        names.w.dashes(rows),
    ]
