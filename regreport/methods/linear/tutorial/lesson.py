"""A least-squares fit as a tutorial's steps see it."""

from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import total
from regreport.methods.linear.results import LinearResult, LinearRows, NormalEquations, linear_result
from regreport.report.document.numbers import SIGNIFICANT
from regreport.report.kinds.tutorial.arithmetic import Given, fewest_digits, given, keyed_in
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.results.estimates import Number

MOST_IN_MATRIX = 5  # coefficients
CALCULATOR_DIGITS = 12


class LinearLesson(Lesson):
    @property
    def entry(self) -> LinearResult:
        return linear_result(super().entry)

    @property
    def rows(self) -> LinearRows:
        return self.model.rows_as(LinearRows)

    @cached_property
    def weights(self) -> Floats:
        return np.ones(self.entry["n"]) if self.model.frame.weights is None else self.model.frame.weights

    @cached_property
    def equations(self) -> NormalEquations:
        return self.rows.normal_equations()

    @cached_property
    def sums(self) -> dict[str, float]:
        """Of the last column and the response, by the names that their formulas use. With weights, `n` is theirs."""
        x, y, weights = self.x[:, -1], self.rows.y, self.weights
        n, sum_x, sum_y = total(weights), total(weights * x), total(weights * y)
        dx, dy = x - sum_x / n, y - sum_y / n
        pairs = {"xx": (x, x), "xy": (x, y), "sxx": (dx, dx), "sxy": (dx, dy)}
        products = {name: total(weights * a * b) for name, (a, b) in pairs.items()}
        return {"n": n, "x": sum_x, "y": sum_y, "xbar": sum_x / n, "ybar": sum_y / n, **products}

    @property
    def is_line(self) -> bool:
        """A straight line needs no matrices."""
        return len(self.estimates) == 1 + self.entry["intercept"] and not self.is_differenced

    @property
    def squares(self) -> dict[str, Number]:
        """The analysis of variance, by the names that its formulas use."""
        anova = self.entry["anova"]
        model, error = anova["regression"], anova["residual"]
        sums = {"ssr": model["sum_sq"], "sse": error["sum_sq"], "sst": anova["total"]["sum_sq"]}
        return sums | {"msr": model["mean_sq"], "mse": error["mean_sq"], "n": self.entry["n"], "k": len(self.estimates)}

    @property
    def model_df(self) -> str:
        """`k` counts every coefficient, as in the rest of a report."""
        return "k - 1" if self.entry["intercept"] else "k"

    @cached_property
    def matrix_digits(self) -> int:
        """Enough for the printed matrices to give the printed coefficients."""
        n, inverse, right = self.w.numbers, self.equations.inverse, self.equations.right
        wanted = keyed_in(n, np.array([e.value for e in self.estimates]), self.digits)

        def suffice(digits: int) -> bool:
            found = keyed_in(n, inverse, digits) @ keyed_in(n, right, digits)
            return np.array_equal(keyed_in(n, found, self.digits), wanted)

        return fewest_digits(suffice, CALCULATOR_DIGITS)

    def element(self, value: float) -> Given:
        """Of a matrix."""
        return given(value, self.matrix_digits if self.has_matrices else SIGNIFICANT)

    @property
    def has_matrices(self) -> bool:
        """Whether they are needed, and small enough to print."""
        return (
            (len(self.estimates) > 1 or self.is_differenced)
            and not self.is_line
            and len(self.estimates) <= MOST_IN_MATRIX
        )

    @property
    def wi(self) -> str:
        """The weight in a sum, as TeX."""
        return "w_i " if self.is_weighted else ""

    @property
    def count(self) -> str:
        return r"\sum w_i" if self.is_weighted else "n"

    @property
    def xtx(self) -> str:
        return "X'WX" if self.is_weighted else "X'X"
