"""Numbers as the report prints them. This is the only place where they are rounded."""

import math
from collections.abc import Callable
from dataclasses import dataclass

UNDEFINED = "–"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
SIGNIFICANT, FEWEST_SIGNIFICANT = 4, 2
P_DECIMALS = 4
SMALLEST_FIXED, LARGEST_FIXED = 1e-4, 1e12


@dataclass(frozen=True)
class Numbers:
    decimal_mark: str = "."
    group_mark: str = ","
    digits: int | None = None  # decimals of every kind of figure, in place of the usual number for each

    def fixed(self, value: float | None, decimals: int) -> str:
        if value is None:
            return UNDEFINED
        marks = {ord("."): self.decimal_mark, ord(","): self.group_mark, ord("-"): "−"}
        return f"{value:z,.{decimals}f}".translate(marks)

    def count(self, value: float | None) -> str:
        return self.fixed(value, 0)

    def number(self, value: float | None) -> str:
        """At least four significant digits, and three decimals below a thousand, unless `digits` is set."""
        if not value:
            return self.fixed(value, 0)
        if not SMALLEST_FIXED <= abs(value) < LARGEST_FIXED:
            return self.scientific(value)
        power = math.floor(math.log10(abs(float(f"{value:.{SIGNIFICANT}g}"))))
        if self.digits is not None:
            return self.fixed(value, max(self.digits, FEWEST_SIGNIFICANT - 1 - power) if power < 9 else 0)
        return self.fixed(value, max(3, SIGNIFICANT - 1 - power) if power < 3 else 2 if power < 5 else 0)

    def brief(self, value: float | None, digits: int = 7) -> str:
        """A data value or a setting: with no trailing zeros."""
        if value is None or (value and not SMALLEST_FIXED / 100 <= abs(value) < LARGEST_FIXED):
            return self.number(value)
        decimals = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
        text = self.fixed(value, decimals)
        return text.rstrip("0").rstrip(self.decimal_mark) if decimals else text

    def scientific(self, value: float, digits: int = SIGNIFICANT) -> str:
        mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
        return f"{self.fixed(float(mantissa), digits - 1)}\u202f×\u202f10{str(int(exponent)).translate(SUPERSCRIPTS)}"

    def statistic(self, value: float | None, limit: float | None = None) -> str:
        """Three decimals, or as many as keep it on its own side of the limit that it is compared with."""
        if value is None or abs(value) >= 1e6:
            return self.number(value)
        if 0 < abs(value) < 5e-4:
            return self.scientific(value, 2)

        def is_faithful(shown: float) -> bool:
            return bool(shown) == bool(value) and (limit is None or _side(shown, limit) == _side(value, limit))

        return self.fixed(value, _decimals(value, self.digits or 3, is_faithful))

    def share(self, value: float | None) -> str:
        """R² and the like: four decimals, or as many as show that it is not exactly 1."""
        if value is None or abs(value) >= 1e6:
            return self.number(value)
        return self.fixed(value, _decimals(value, self.digits or 4, lambda shown: (shown == 1) == (value == 1)))

    def percent(self, fraction: float | None) -> str:
        """Two decimals, or as many as show that it is neither 0% nor 100%."""
        if fraction is None:
            return UNDEFINED
        value = 100 * fraction
        if value and not 0.1 <= abs(value) < 1e6:
            return self.number(value) + "%"
        decimals = _decimals(value, min(self.digits or 2, 2), lambda shown: (shown == 100) == (value == 100))
        return self.fixed(value, decimals) + "%"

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
        return self.fixed(p, _decimals(p, floor, lambda shown: _side(shown, alpha) == _side(p, alpha)))


def _side(value: float, limit: float) -> int:
    return (value > limit) - (value < limit)


def _decimals(value: float, least: int, is_faithful: Callable[[float], bool]) -> int:
    return next((decimals for decimals in range(least, 12) if is_faithful(round(value, decimals))), 12)
