"""Ill-conditioned fits against exact arithmetic. The normal equations, solved in floats, get three digits at best."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import regreport

# Whole numbers below 2^53, so that the floats are the very numbers that the fractions are.
ROW = np.arange(40)
NOISE = ROW**3 * 37 % 101 - 50
POWERS = {f"x{power}": (ROW + 30) ** power for power in range(1, 9)}
TWINS = {"a": 10**7 + 100 * ROW, "b": 10**7 + 100 * ROW + ROW**2 % 7}
CASES = {
    "eighth_degree": (POWERS, ROW**2 + NOISE),
    "twin_columns_far_from_zero": (TWINS, 10**6 + 3 * TWINS["a"] - 2 * TWINS["b"] + NOISE),
}


def inverse(matrix):
    """Gauss-Jordan elimination. A positive definite matrix needs no exchange of rows."""
    size = len(matrix)
    rows = np.hstack([matrix, np.identity(size, dtype=object)]) * Fraction(1)
    for pivot in range(size):
        scaled = rows[pivot] / rows[pivot, pivot]
        rows -= np.outer(rows[:, pivot], scaled)
        rows[pivot] = scaled
    return rows[:, size:]


def exact_fit(columns, response):
    """The coefficients, their standard errors and R², rounded only at the end."""
    x = np.column_stack([np.ones_like(ROW), *columns.values()]).astype(object)
    y = response.astype(object)
    unscaled = inverse(x.T @ x)
    coefficients = unscaled @ x.T @ y
    rss = sum((y - x @ coefficients) ** 2)
    variances = unscaled.diagonal() * rss / (len(y) - len(coefficients))
    r2 = 1 - rss / sum((y - Fraction(sum(y), len(y))) ** 2)
    return [float(value) for value in coefficients], [math.sqrt(value) for value in variances], float(r2)


@pytest.mark.parametrize(("columns", "response"), CASES.values(), ids=CASES)
def test_an_ill_conditioned_fit_keeps_its_digits(columns, response):
    coefficients, std_errors, r2 = exact_fit(columns, response)
    data = pd.DataFrame(columns | {"y": response}, dtype=float)
    model = regreport.run({"models": "y ~ ."}, data).results["models"]["model"]
    rows = model["coefficients"].values()
    assert [row["estimate"] for row in rows] == pytest.approx(coefficients, rel=1e-6, abs=0)
    assert [row["std_error"] for row in rows] == pytest.approx(std_errors, rel=1e-6, abs=0)
    assert model["r2"] == pytest.approx(r2, rel=1e-9)
