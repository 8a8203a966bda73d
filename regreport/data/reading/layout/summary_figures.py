"""Whether a number is the sum, the mean or another statistic of others, to the precision that it is printed with."""

from collections.abc import Callable, Sequence

import numpy as np

from regreport.core.arrays import Floats

STATISTICS: dict[str, Callable[[Floats], Sequence[float]]] = {
    "mean": lambda values: [values.mean()],
    "minimum": lambda values: [values.min()],
    "maximum": lambda values: [values.max()],
    "median": lambda values: [float(np.median(values))],
    "sd": lambda values: [values.std(ddof=1), values.std()],
    "variance": lambda values: [values.var(ddof=1), values.var()],
    "count": lambda values: [len(values)],
}
HIGHEST_RATING = 10  # among a few respondents, top marks can equal the sum of the others by chance

Figure = tuple[float, Floats]  # a row's number, and the other numbers of its column


def figures_of(numbers: Sequence[Floats], row: int, others: slice | list[int]) -> list[Figure]:
    return [(column[row], column[others]) for column in numbers if np.isfinite(column[row])]


def known(values: Floats) -> Floats:
    return values[np.isfinite(values)]


def exceeds(value: float, others: Floats) -> bool:
    """As a sum of positive numbers does. The nearest rows settle it at once for nearly every real case."""
    return not any(abs(other) >= value for other in others[-30:].tolist()) and not (np.abs(others) >= value).any()


def towers(value: float, others: Floats) -> bool:
    return len(others) > 3 and value >= 2.5 * np.abs(others).max()


def _unit(value: float) -> float:
    """Of the last decimal that is not 0."""
    digits, _, power = repr(float(value)).partition("e")
    places = len(digits.partition(".")[2].rstrip("0")) - int(power or 0)
    return 10.0 ** -min(10, max(0, places))


def _finest_unit(values: Floats) -> float:
    return min(map(_unit, known(values[-50:])), default=1.0)


def is_sum(value: float, others: Floats, rounded: bool = True) -> bool:
    """The rows may be rounded from the figures that were added, so their errors add up too, but stay small."""
    gap = abs(others.sum() - value)
    if len(others) < 2 or not gap <= 0.5 + 0.003 * abs(value):  # beyond any rounding, as nearly every row is
        return False
    unit = _finest_unit(others)
    slack = min(unit * np.sqrt(len(others)), 0.002 * abs(value)) if rounded else 0
    own = min(_unit(value) / 2, max(unit / 2, 0.01 * abs(value)))
    return bool(gap <= own + slack + 1e-12 * abs(value))


def is_statistic(kind: str, value: float, others: Floats) -> bool:
    """To the printed precision, whether rounded or cut off. Any 0 or 1 would be so near the spread of a dummy."""
    slack = min(_unit(value), abs(value) / 5) if kind in ("sd", "variance") and value % 1 == 0 else _unit(value)
    return any(abs(figure - value) < slack + 1e-9 * abs(value) for figure in STATISTICS[kind](others))


def is_finer(value: float, others: Floats) -> bool:
    """With more decimals than the data has, as a computed figure often has."""
    unit, nearest = _unit(value), known(others[-50:])
    return unit < 1 and all(_unit(other) > unit for other in nearest)


def holds_means(figures: Sequence[Figure]) -> bool:
    """A case that happens to be average would have no more decimals than the others."""
    are_means = (len(rest := known(others)) > 1 and is_statistic("mean", value, rest) for value, others in figures)
    return len(figures) > 1 and all(are_means) and any(is_finer(*figure) for figure in figures)


def holds(kind: str, figures: Sequence[Figure]) -> bool:
    """Whether most are this statistic. In a row of totals, a column of rates has its overall rate."""
    figures = [(value, rest) for value, others in figures if len(rest := known(others)) > 1]
    if kind not in ("total", "region"):
        return kind in STATISTICS and sum(is_statistic(kind, *figure) for figure in figures) > len(figures) / 2
    sums = sum(is_sum(*figure) for figure in figures)
    fitting = sum(is_sum(value, rest) or rest.min() <= value <= rest.max() for value, rest in figures)
    if kind == "region":
        return fitting > len(figures) / 2
    return sums > len(figures) / 2 or (sums > 0 and fitting == len(figures))
