"""Whether a number is the sum, the mean or another statistic of others, to the precision that it is printed with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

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


@dataclass
class Figure:
    """A row's number, with the cells of its column that it may sum up."""

    value: float
    cells: Floats

    @cached_property
    def others(self) -> Floats:
        return _known(self.cells)

    @property
    def exceeds(self) -> bool:
        """As a sum of positive numbers does. The nearest rows settle it at once for nearly every real case."""
        is_passed = any(abs(other) >= self.value for other in self.cells[-30:].tolist())
        return not is_passed and not (np.abs(self.cells) >= self.value).any()

    @property
    def towers(self) -> bool:
        return len(self.others) > 3 and self.value >= 2.5 * np.abs(self.others).max()

    @property
    def is_finer(self) -> bool:
        """With more decimals than the data has, as a computed figure often has."""
        unit = _unit(self.value)
        return unit < 1 and all(_unit(other) > unit for other in _known(self.cells[-50:]))

    def is_sum(self, rounded: bool = True) -> bool:
        """The rows may be rounded from the figures that were added, so their errors add up too, but stay small."""
        size, gap = abs(self.value), abs(self.others.sum() - self.value)
        if len(self.others) < 2 or not gap <= 0.5 + 0.003 * size:  # beyond any rounding, as nearly every row is
            return False
        unit = min(map(_unit, self.others[-50:]))
        slack = min(unit * np.sqrt(len(self.others)), 0.002 * size) if rounded else 0
        own = min(_unit(size) / 2, max(unit / 2, 0.01 * size))
        return bool(gap <= own + slack + 1e-12 * size)

    def is_statistic(self, kind: str) -> bool:
        """To the printed precision, whether rounded or cut off. Any 0 or 1 would be so near the spread of a dummy."""
        value = self.value
        slack = min(_unit(value), abs(value) / 5) if kind in ("sd", "variance") and value % 1 == 0 else _unit(value)
        return any(abs(figure - value) < slack + 1e-9 * abs(value) for figure in STATISTICS[kind](self.others))


def figures_of(numbers: Sequence[Floats], row: int, others: slice | list[int]) -> list[Figure]:
    return [Figure(column[row], column[others]) for column in numbers if np.isfinite(column[row])]


def _known(values: Floats) -> Floats:
    return values[np.isfinite(values)]


def _unit(value: float) -> float:
    """Of the last decimal that is not 0."""
    digits, _, power = repr(float(value)).partition("e")
    places = len(digits.partition(".")[2].rstrip("0")) - int(power or 0)
    return 10.0 ** -min(10, max(0, places))


def holds_means(figures: Sequence[Figure]) -> bool:
    """A case that happens to be average would have no more decimals than the others."""
    are_means = (len(figure.others) > 1 and figure.is_statistic("mean") for figure in figures)
    return len(figures) > 1 and all(are_means) and any(figure.is_finer for figure in figures)


def holds(kind: str, figures: Sequence[Figure]) -> bool:
    """Whether most are this statistic. In a row of totals, a column of rates has its overall rate."""
    figures = [figure for figure in figures if len(figure.others) > 1]
    if kind not in ("total", "region"):
        return kind in STATISTICS and sum(figure.is_statistic(kind) for figure in figures) > len(figures) / 2
    sums = sum(figure.is_sum() for figure in figures)
    fitting = sum(figure.is_sum() or figure.others.min() <= figure.value <= figure.others.max() for figure in figures)
    if kind == "region":
        return fitting > len(figures) / 2
    return sums > len(figures) / 2 or (sums > 0 and fitting == len(figures))
