import math

import numpy as np
import pytest
from scipy.optimize import linprog

from regreport.core.arrays import TermColumns
from regreport.core.problems import InputError
from regreport.engine.errors import MOST_ROC_POINTS, calibration, confusion, roc
from regreport.engine.fit import Settings
from regreport.methods.glm.fitting.deviance import Submodels
from regreport.methods.glm.fitting.fit import fit_gamma, fit_logistic, fit_poisson

DRAWS = {
    fit_logistic: lambda random, eta: random.logistic(size=len(eta)) < eta,
    fit_poisson: lambda random, eta: random.poisson(np.exp(eta)),
    fit_gamma: lambda random, eta: random.gamma(3, np.exp(eta)),
}


def fitted(method, y, *columns):
    x = np.column_stack([np.ones(len(y)), *columns])
    return method(x, np.array(y, float), Settings(True, np.arange(len(y)) + 11))


def submodels(fit, names):
    return Submodels(fit, [TermColumns(name, [column], []) for column, name in enumerate(names, 1)])


def sample(method, n=80):
    random = np.random.default_rng(1)
    x = random.normal(size=(3, n))
    return DRAWS[method](random, x[0] - x[1] / 2), x


def test_a_two_by_two_table_gives_woolfs_odds_ratio():
    fit = fitted(fit_logistic, np.repeat([1, 0, 1, 0], [3, 9, 8, 4]), np.repeat([0, 1], 12))
    slope = fit.coefficients(0.05)[1]
    assert slope.estimate == pytest.approx(math.log(6))
    assert slope.std_error == pytest.approx(math.sqrt(1 / 3 + 1 / 9 + 1 / 8 + 1 / 4), rel=1e-4)


@pytest.mark.parametrize("method", DRAWS)
def test_shifting_scaling_reordering_and_aliasing_change_nothing(method):
    y, (a, b, _) = sample(method)
    plain, moved = fitted(method, y, a, b), fitted(method, y[::-1], 1e6 * a[::-1] + 1e9, b[::-1], 2 * b[::-1])
    assert moved.aliases == {3: [2]}
    assert moved.aic == pytest.approx(plain.aic)
    assert moved.coefficients(0.05)[1].statistic == pytest.approx(plain.coefficients(0.05)[1].statistic)
    assert moved.leverage.sum() == pytest.approx(3)


@pytest.mark.parametrize("method", DRAWS)
def test_a_terms_deviance_is_the_cost_of_refitting_without_it(method):
    y, (a, b, c) = sample(method)
    fit = fitted(method, y, a, b, c)
    tests = submodels(fit, "abc")
    assert tests.partial()["a"]["deviance"] == pytest.approx(fitted(method, y, b, c).deviance - fit.deviance)
    assert sum(row["deviance"] for row in tests.sequential().values()) == pytest.approx(tests.overall()["deviance"])


@pytest.mark.parametrize("y", [[1e-9, 1e-3, 0.1, 1, 2, 900], [1e-20, 1, 1, 1]])
def test_a_skewed_gamma_model_reaches_its_mean(y):
    fit = fitted(fit_gamma, y)
    assert fit.converged
    assert fit.fitted[0] == pytest.approx(np.mean(y), rel=1e-3)


def test_an_exact_fit_has_tests_only_if_its_dispersion_is_known():
    assert math.isnan(fitted(fit_gamma, [2, 4, 8], [1, 2, 3]).coefficients(0.05)[1].std_error)
    saturated = fitted(fit_poisson, [2, 8], [0, 1])
    assert saturated.deviance == 0
    assert saturated.coefficients(0.05)[1].std_error == pytest.approx(math.sqrt(1 / 2 + 1 / 8), rel=1e-4)


@pytest.mark.parametrize(
    ("method", "y", "message"),
    [
        (fit_logistic, [0, 1, 2], "neither in row 13"),
        (fit_logistic, [1, 1, 1], "all of the 3 rows"),
        (fit_poisson, [1, -1, -2], "negative in rows 12, 13"),
        (fit_poisson, [1.5, 1, 2], "not a whole number in row 11"),
        (fit_poisson, [0, 0, 0], "zero in every row"),
        (fit_gamma, [1, 0, 2], "above zero, and it is not in row 12"),
        (fit_gamma, [1, 1e200, 2], "too large"),
    ],
)
def test_an_unfit_response_is_refused(method, y, message):
    with pytest.raises(InputError, match=message):
        fitted(method, y)


def test_a_slight_overlap_with_a_far_row_is_not_separation():
    fit = fitted(fit_logistic, [0, 0, 1, 0, 1, 1], [1, 2, 3, 3.001, 4, 5000])
    assert fit.converged
    assert fit.slopes == pytest.approx([-24.8800384, 8.2919655])  # R


def test_separation_names_only_the_terms_that_it_needs():
    a, b, c = np.random.default_rng(2).normal(size=(3, 300))
    fit = fitted(fit_logistic, a + c > 0, a, b, c)
    assert fit.separated.all()
    assert not fit.converged
    assert submodels(fit, "abc").separating_terms() == ["a", "c"]


def test_two_separated_rows_are_found_among_many():
    y, (a, *_) = sample(fit_logistic, 20_000)
    rare = np.arange(len(y)) < 2
    fit = fitted(fit_logistic, y | rare, a, rare)
    assert (fit.separated == rare).all()
    assert fit.unbounded == [2]


@pytest.mark.parametrize("method", [fit_logistic, fit_poisson])
def test_separation_agrees_with_its_definition_as_a_linear_program(method):
    random = np.random.default_rng(3)
    for _ in range(60):
        x = np.column_stack([np.ones(12), random.integers(-1, 2, (12, 3))])
        y = np.append([0, 1], DRAWS[method](random, 2 * x[2:, 1] - 1))
        signs = 2 * y - 1 if method is fit_logistic else -1 * (y == 0)
        # Each row scores up to 1 by moving towards its outcome; a row with a positive count may not move.
        towards, still = np.hstack([-x * signs[:, None], np.eye(12)]), np.hstack([x, np.eye(12)])[signs == 0]
        bounds = [(None, None)] * 4 + [(0, 1)] * 12
        best = linprog([0] * 4 + [-1] * 12, towards, np.zeros(12), still, np.zeros(len(still)), bounds).x
        assert (fitted(method, y, *x.T[1:]).separated == (best[4:] > 0.5)).all()


def test_classification_counts_a_tie_as_half_and_one_half_as_no_event():
    y, log_odds = np.array([0.0, 0, 1, 1]), np.array([-1, 0, 1e-15, 2])
    assert roc(y, log_odds)[0] == 3.5 / 4
    table = confusion(y, log_odds)
    assert (table["accuracy"], table["sensitivity"], table["specificity"]) == (0.75, 0.5, 1)


def test_curves_do_not_grow_with_the_rows():
    y, (a, *_) = sample(fit_logistic, 2000)
    auc, curve = roc(y * 1.0, a)
    assert len(curve["true_positive_rate"]) <= MOST_ROC_POINTS
    assert curve["true_positive_rate"][[0, -1]].tolist() == [0, 1]
    assert auc == pytest.approx(np.mean(a[y, None] > a[~y]))
    assert len(calibration(y * 1.0, a, a)["observed"]) == 10
