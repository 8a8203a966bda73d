"""Numbers as the report prints them. This is the only place where they are rounded."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

UNDEFINED = "–"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
SIGNIFICANT, SMALL_SIGNIFICANT, FEWEST_SIGNIFICANT = 4, 3, 2
P_DECIMALS = 4
SMALLEST_FIXED, LARGEST_FIXED = 1e-4, 1e12
USUAL_MOST_DECIMALS, MOST_DIGITS = 4, 9  # in a column, and in its largest figure
BOUND = 0.001
LIKE_SIZES = 30  # the greatest ratio


class Rounded(str):
    """A figure as a sentence prints it, which a table may round again to suit its column."""

    value: float
    wanted: int  # decimals
    least: int  # fewer would change its meaning
    unit: str
    is_amount = False  # on the scale of the data, unlike a statistic, a share or a p
    numbers: "Numbers"


class Faint(str):
    """A positive statistic written with a power of ten, which among ordinary ones a table gives as a bound."""


@dataclass(frozen=True)
class Numbers:
    decimal_mark: str = "."
    group_mark: str = ","
    digits: int | None = None  # decimals of every kind of figure, in place of the usual number for each

    def fixed(self, value: float | None, decimals: int) -> str:
        if value is None:
            return UNDEFINED
        marks = {ord("."): self.decimal_mark, ord(","): self.group_mark, ord("-"): "−"}
        return f"{_off_ties(value, decimals):z,.{decimals}f}".translate(marks)

    def _rounded(self, value: float, decimals: int, least: int | None = None, unit: str = "") -> Rounded:
        text = Rounded(self.fixed(value, decimals) + unit)
        text.value, text.unit, text.numbers = value, unit, self
        text.wanted, text.least = decimals, decimals if least is None else min(least, decimals)
        return text

    def count(self, value: float | None) -> str:
        return self.fixed(value, 0)

    def number(self, value: float | None, significant: int = SMALL_SIGNIFICANT) -> str:
        """Three decimals below ten and two below ten thousand, or `digits`; a small one keeps its significant digits.

        With three decimals, 905.085 would be read as thousands.
        """
        if not value:
            return UNDEFINED if value is None else self._rounded(value, 0)
        if not SMALLEST_FIXED <= abs(value) < LARGEST_FIXED:
            return self.scientific(value)
        power = math.floor(math.log10(abs(float(f"{value:.{SIGNIFICANT}g}"))))
        least = FEWEST_SIGNIFICANT - 1 - power
        if self.digits is not None:
            text = self._rounded(value, 0 if power >= 9 else max(self.digits, least))
        else:
            text = self._rounded(value, max(3, significant - 1 - power) if power < 1 else 2 if power < 4 else 0, least)
        text.is_amount = True
        return text

    def like(self, value: float | None, usual: float | None) -> str:
        """With the decimals of a usual value of its measure, where one near zero needs no more."""
        text = self.number(usual)
        return self.fixed(value, text.wanted) if isinstance(text, Rounded) else self.number(value)

    def alike(self, *values: float | None) -> list[str]:
        """Figures of one measure in a sentence, such as two limits, with one number of decimals."""
        texts = [self.number(value) for value in values]
        figures = [text for text in texts if isinstance(text, Rounded) and text.value]
        decimals = max([min((f.wanted for f in figures), default=0), *(f.least for f in figures)])
        return [self.fixed(text.value, decimals) if isinstance(text, Rounded) else text for text in texts]

    def decimals_of(self, estimates: Iterable[tuple[float | None, float | None]]) -> int:
        """For a table of estimates, each with its standard error. A row far smaller than the rest has no say."""
        rows = [(text, error) for value, error in estimates if isinstance(text := self.number(value), Rounded)]
        if not rows:
            return 0
        usual = sorted(text.wanted for text, _ in rows)[len(rows) // 2]
        needs = [need for text, error in rows if (need := self._needed(text.value, error)) <= USUAL_MOST_DECIMALS]
        return min(max([usual, *needs]), _room([text for text, _ in rows]))

    def estimated(self, decimals: int, value: float | None, error: float | None, *limits: float | None) -> list[str]:
        """An estimate, its standard error and its limits, all with these decimals or with as many as they need."""
        decimals = max(decimals, self._needed(value, error))
        figures = value, error, *limits
        if decimals >= MOST_DIGITS:
            return [str(self.number(figure)) for figure in figures]

        def places(figure: float | None) -> int:  # a limit shows on which side of zero it lies
            return _decimals(figure, decimals, bool) if figure and figure in limits else decimals

        return [self.fixed(f, places(f)) if abs(f or 0) < LARGEST_FIXED else self.number(f) for f in figures]

    def _needed(self, value: float | None, error: float | None) -> int:
        """Two digits of the error. Of the estimate three, or two under `digits`, or one if it is lost in its error."""
        is_lost = abs(value or 0) < (error or 0)
        digits = 1 if is_lost else SMALL_SIGNIFICANT if self.digits is None else FEWEST_SIGNIFICANT
        return max(_decimals_for(value, digits), _decimals_for(error, FEWEST_SIGNIFICANT))

    def brief(self, value: float | None, digits: int = 7) -> str:
        """A data value or a setting: with no trailing zeros."""
        if not value or not SMALLEST_FIXED / 100 <= abs(value) < LARGEST_FIXED:
            return self.number(value)
        power = math.floor(math.log10(abs(value)))
        most = max(0, digits - 1 - power)
        decimals = len(f"{_off_ties(value, most):.{most}f}".partition(".")[2].rstrip("0"))
        text = self._rounded(value, decimals, FEWEST_SIGNIFICANT - 1 - power)
        text.wanted = min(decimals, max(self.digits or 3, SMALL_SIGNIFICANT - 1 - power))
        return text

    def briefly_alike(self, *values: float | None, digits: int) -> list[str]:
        """Data values that are compared, with the decimals of the one that has most."""
        texts = [self.brief(value, digits) for value in values]
        figures = [text for text in texts if isinstance(text, Rounded)]
        decimals = max((len(figure.partition(self.decimal_mark)[2]) for figure in figures), default=0)
        return [self.fixed(text.value, decimals) if isinstance(text, Rounded) else text for text in texts]

    def scientific(self, value: float, digits: int = SIGNIFICANT) -> str:
        mantissa, exponent = f"{_off_ties(value, 0):.{digits - 1}e}".split("e")
        return f"{self.fixed(float(mantissa), digits - 1)}\u202f×\u202f10{str(int(exponent)).translate(SUPERSCRIPTS)}"

    def statistic(self, value: float | None, limit: float | None = None) -> str:
        """Three decimals, or as many as keep it on its own side of the limit that it is compared with."""
        if value is None or abs(value) >= 1e6:
            return self.number(value)
        if 0 < abs(value) < 5e-4:
            is_bounded = value > 0 and (limit is None or limit > BOUND)
            return (Faint if is_bounded else str)(self.scientific(value, 2))

        def is_faithful(shown: float) -> bool:
            return bool(shown) == bool(value) and (limit is None or _side(shown, limit) == _side(value, limit))

        return self._rounded(value, _decimals(value, self.digits or 3, is_faithful))

    def share(self, value: float | None) -> str:
        """R² and the like: four decimals, or as many as show that it is not exactly 1."""
        if value is None or abs(value) >= 1e6:
            return self.number(value)
        return self._rounded(value, _decimals(value, self.digits or 4, lambda shown: (shown == 1) == (value == 1)))

    def percent(self, fraction: float | None) -> str:
        """Two decimals, or as many as show that it is neither 0% nor 100%."""
        if fraction is None:
            return UNDEFINED
        value = 100 * fraction
        if value and not 0.1 <= abs(value) < 1e6:
            return self.number(value) + "%"
        decimals = _decimals(value, min(self.digits or 2, 2), lambda shown: (shown == 100) == (value == 100))
        return self._rounded(value, decimals, unit="%")

    def measure(self, name: str, value: float | None) -> str:
        """A measure of fit, by its name in the results."""
        if name in ("cp", "aic", "bic"):
            return self.fixed(value, 2)
        return self.share(value) if name in ("r", "r2", "adj_r2", "predicted_r2") else self.number(value)

    def level(self, fraction: float) -> str:
        return self.brief(100 * fraction) + "%"

    def p_value(self, p: float | None, alpha: float) -> str:
        """Never zero, and never rounded onto or across alpha."""
        if p is None:
            return UNDEFINED
        floor = max(self.digits or P_DECIMALS, math.ceil(-math.log10(alpha)))
        if p < 10**-floor:
            return f"<\u00a0{self.fixed(10**-floor, floor)}"
        if p > 1 - 10**-floor:
            return f">\u00a0{self.fixed(1 - 10**-floor, floor)}"
        return self._rounded(p, _decimals(p, floor, lambda shown: _side(shown, alpha) == _side(p, alpha)))


def with_same_decimals(column: Sequence[str]) -> list[str]:
    """A column's figures with one number of decimals, and its percentages with one too.

    Counts, bounds such as "< 0.001" and what `fixed` printed stay. So does a figure so much smaller than the largest
    that no number of decimals suits both.
    """
    figures = [text for text in column if isinstance(text, Rounded)]
    if ordinary := next((figure for figure in figures if abs(figure.value) >= 10 * BOUND), None):
        column = [f"<\u00a0{ordinary.numbers.fixed(BOUND, 3)}" if isinstance(t, Faint) else t for t in column]
    shared = {unit: _shared_decimals([f for f in figures if f.unit == unit]) for unit in {f.unit for f in figures}}
    return [
        text.numbers.fixed(text.value, shared[text.unit]) + text.unit
        if isinstance(text, Rounded) and text.least <= shared[text.unit]
        else text
        for text in column
    ]


def are_alike(*columns: Sequence[str]) -> bool:
    """Whether they hold amounts only, and of much the same size."""
    figures = [[text for text in column if isinstance(text, Rounded) and text.value] for column in columns]
    if not all(column and all(figure.is_amount for figure in column) for column in figures):
        return False
    sizes = [max(abs(figure.value) for figure in column) for column in figures]
    return max(sizes) <= LIKE_SIZES * min(sizes)


def _shared_decimals(figures: Sequence[Rounded]) -> int:
    """One figure near zero gets no more than it must have, or it would lengthen all the others."""
    wishes = sorted(figure.wanted for figure in figures)
    wanted = max(wishes[len(wishes) // 2], min(wishes[len(wishes) * 9 // 10], USUAL_MOST_DECIMALS))
    return min(max(wanted, *(figure.least for figure in figures)), _room(figures))


def _room(figures: Sequence[Rounded]) -> int:
    """The most decimals that leave the largest figure readable."""
    largest = max(abs(figure.value) for figure in figures)
    room = MOST_DIGITS - len(f"{largest:.0f}") if math.isfinite(largest) else 0
    return max(room, figures[0].numbers.digits or 2)


def _decimals_for(value: float | None, significant: int) -> int:
    return max(0, significant - 1 - math.floor(math.log10(abs(value)))) if value and math.isfinite(value) else 0


def half_up(value: float, decimals: int) -> float:
    """The number that is printed: 6.25 is 6.3, as on a calculator. Python's `round` gives 6.2."""
    return round(_off_ties(value, decimals), decimals)


def _off_ties(value: float, decimals: int) -> float:
    """A hair further from zero, unless so many digits are printed that the hair would show."""
    return value * (1 + 1e-15) if abs(value) < LARGEST_FIXED * 0.1**decimals else value


def _side(value: float, limit: float) -> int:
    return (value > limit) - (value < limit)


def _decimals(value: float, least: int, is_faithful: Callable[[float], bool]) -> int:
    return next((decimals for decimals in range(least, 12) if is_faithful(half_up(value, decimals))), 12)
