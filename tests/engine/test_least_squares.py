import numpy as np
import pytest

from regreport.engine.influence import measure_influence
from regreport.engine.least_squares import fit_ols
from regreport.engine.qr import dropping_each, solve, triangle

RANDOM = np.random.default_rng(0)
X = np.column_stack([np.ones(30), RANDOM.normal(size=(30, 3))])
Y = X @ [1, 2, 0, -1] + RANDOM.normal(size=30)


def rss(x, y):
    return np.linalg.lstsq(x, y)[1][0]


@pytest.mark.parametrize("truth", [np.ones(6), 0.1 ** np.arange(6)])
def test_an_exact_quintic_is_recovered_and_called_perfect(truth):
    x = np.vander(np.arange(21.0), 6, increasing=True)
    fit = fit_ols(x, x @ truth, intercept=True)
    assert fit.solution.coefficients == pytest.approx(truth, rel=1e-8)
    assert (fit.is_perfect, fit.r2, fit.sigma) == (True, 1, 0)


def test_a_quintic_is_recovered_under_large_residuals():
    x = np.vander(np.arange(21.0), 6, increasing=True)
    noise = 1000 * np.tile([1, -6, 15, -20, 15, -6, 1], 3)  # a sixth difference is orthogonal to every quintic
    fit = fit_ols(x, x.sum(axis=1) + noise, intercept=True)
    assert fit.solution.coefficients == pytest.approx(np.ones(6), rel=1e-7)
    assert fit.rss == pytest.approx(noise @ noise)


def test_nearly_dependent_powers_are_all_kept():
    x = np.vander(np.linspace(-8.8, -3.1, 82), 11, increasing=True)
    assert solve(x, np.sin(x[:, 1])).rank == 11


def test_an_aliased_column_names_its_parts():
    solution = solve(np.column_stack([X[:, :3], X[:, 1] - 2 * X[:, 2], np.zeros(30), X[:, 3]]), Y)
    assert solution.aliases == {3: [1, 2], 4: []}
    assert solution.coefficients == pytest.approx(np.linalg.lstsq(X, Y)[0])


def test_updates_equal_fresh_fits():
    assert dropping_each(solve(X, Y), [[1, 3]])[0].explained == pytest.approx(rss(X[:, [0, 2]], Y) - rss(X, Y))
    assert solve(X[:, :2], Y).adding(X[:, 2:]).rss == pytest.approx(rss(X, Y))


def test_the_triangle_stands_for_all_rows():
    x, y = np.tile(X, (300, 1)), np.tile(Y, 300)
    r = triangle(x, y)
    assert solve(r[:, :2], r[:, -1]).rss == pytest.approx(rss(x[:, :2], y))


def test_influence_equals_leaving_the_row_out():
    fit, without = fit_ols(X, Y, True), np.linalg.lstsq(X[1:], Y[1:])[0]
    sigma = np.sqrt(rss(X[1:], Y[1:]) / 25)
    leverage = X[0] @ np.linalg.solve(X.T @ X, X[0])
    shift, miss = fit.fitted - X @ without, Y[0] - X[0] @ without
    influence = measure_influence(fit)
    assert fit.left_out_residuals[0] == pytest.approx(miss)
    assert influence.leverage[0] == pytest.approx(leverage)
    assert influence.studentized[0] == pytest.approx(miss * np.sqrt(1 - leverage) / sigma)
    assert influence.dffits[0] == pytest.approx(shift[0] / sigma / np.sqrt(leverage))
    assert influence.cooks_distance[0] == pytest.approx(shift @ shift / (4 * rss(X, Y) / 26))
