"""Figures that a reader compares with each other, so that they must be rounded alike."""

from regreport.report.document.numbers import half_up
from regreport.report.writing import Writer
from regreport.results.estimates import Number

MOST_DECIMALS = 10


def as_percent(w: Writer, share: float | None) -> str:
    """With the digits that R² has in its table."""
    decimals = (w.numbers.digits or 4) - 2
    if share is None or decimals < 0:
        return w.numbers.percent(share)
    return f"{w.numbers.fixed(100 * half_up(share, decimals + 2), decimals)}%"


def r2_as_percent(w: Writer, r2: float) -> tuple[str, str]:
    """The shares that are explained and unexplained, with the table's digits, so that 0.789 reads as 78.9%."""
    if not 0.01 < r2 < 0.99:
        return w.numbers.percent(r2), w.numbers.percent(1 - r2)
    return as_percent(w, r2), as_percent(w, 1 - half_up(r2, max(w.numbers.digits or 4, 2)))


def against(w: Writer, value: Number, limit: Number) -> tuple[str, str]:
    """A statistic and its table value, with as many decimals as tell them apart in size."""
    n = w.numbers
    least = n.digits or 3
    if value is None or limit is None or half_up(abs(value), least) != half_up(limit, least):
        return n.statistic(value), n.statistic(limit)
    apart = (d for d in range(least, MOST_DECIMALS) if half_up(abs(value), d) != half_up(limit, d))
    decimals = next(apart, MOST_DECIMALS)
    return n.fixed(value, decimals), n.fixed(limit, decimals)
