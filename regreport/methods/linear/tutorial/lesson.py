"""A least-squares fit as a tutorial's steps see it."""

from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import total
from regreport.methods.linear.results import LinearResult, LinearRows, NormalEquations, linear_result
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.results.estimates import Number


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
        return sums | {"msr": model["mean_sq"], "mse": error["mean_sq"], "n": self.entry["n"], "k": model["df"]}

    @property
    def residual_df(self) -> str:
        return "n - k - 1" if self.entry["intercept"] else "n - k"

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
