"""The robust fits against brute force and arithmetic. R's values are in tests/reference/cases/robust*.json."""

from itertools import combinations

import numpy as np
import pytest
from scipy.optimize import linprog

from regreport.core.problems import InputError
from regreport.engine.fit import Settings
from regreport.methods.robust.fitting import SEARCHES, m
from regreport.methods.robust.fitting.fit import fit_robustly

METHODS = ["huber", "bisquare", "mm", "lts", "lad"]


def fit(method, x, y):
    return fit_robustly(SEARCHES[method], x, y, Settings(True, np.arange(1, len(y) + 1)))


def sample(n, slopes, seed=0):
    """Every true coefficient is 1."""
    random = np.random.default_rng(seed)
    x = np.column_stack([np.ones(n), random.normal(size=(n, slopes))])
    return x, x.sum(axis=1) + random.normal(size=n)


@pytest.mark.parametrize("seed", range(4))
def test_lts_equals_the_best_of_all_subsets(seed):
    x, y = sample(11, 2, seed)
    best = min(np.linalg.lstsq(x[rows, :], y[[*rows]])[1][0] for rows in combinations(range(11), 7))
    found = fit("lts", x, y)
    assert np.sort(found.residuals**2)[:7].sum() == pytest.approx(best)
    assert found.estimate.weights.sum() == 7


@pytest.mark.parametrize("seed", range(20))
def test_lad_reaches_the_linear_programs_optimum_among_ties(seed):
    random = np.random.default_rng(seed)
    x = np.column_stack([np.ones(60), random.integers(3, size=(60, 3))])
    y = random.integers(4, size=60) / 10
    dual = linprog(-y, A_eq=x.T, b_eq=np.zeros(4), bounds=(-1, 1))
    found = fit("lad", x, y)
    assert found.converged
    assert np.abs(found.residuals).sum() == pytest.approx(-dual.fun)


def test_a_median_is_unique_only_for_an_odd_count():
    odd, even = (fit("lad", np.ones((n, 1)), np.arange(float(n)) ** 2) for n in (5, 6))
    assert (odd.slopes[0], odd.estimate.unique, even.estimate.unique) == (pytest.approx(4), True, False)


@pytest.mark.parametrize("method", METHODS)
def test_shifting_scaling_and_reordering_change_nothing(method):
    x, y = sample(21, 2)
    y[:3] += 9
    order = np.random.default_rng(1).permutation(21)
    plain, moved = fit(method, x, y), fit(method, (x * [1, 1e6, 1e-4] + [0, 1e9, 3])[order], (y * 1e-7 + 1e-3)[order])
    assert moved.residuals * 1e7 == pytest.approx(plain.residuals[order], abs=1e-6)
    assert moved.estimate.sigma * 1e7 == pytest.approx(plain.estimate.sigma)


@pytest.mark.parametrize("method", ["mm", "lts"])
def test_a_large_sample_withstands_a_third_of_bad_leverage_points(method):
    x, y = sample(9000, 3)
    x[:3000, 1] += 10
    y[:3000] -= 30
    found = fit(method, x, y)
    assert found.slopes == pytest.approx(1, abs=0.15)
    assert set(range(3000)) <= set(found.down_weighted)


@pytest.mark.parametrize("method", ["mm", "lts"])
def test_rare_levels_are_fitted_although_most_subsets_are_singular(method):
    level = np.append(np.zeros(64), np.repeat(np.arange(1, 13), 3))
    x = np.column_stack([np.ones(100), level[:, None] == np.arange(1, 13)])
    y = 50 * level + np.random.default_rng(0).normal(size=100)
    assert fit(method, x, y).fitted == pytest.approx(50 * level, abs=3)


@pytest.mark.parametrize("method", METHODS)
def test_an_aliased_column_is_left_out(method):
    x, y = sample(20, 1)
    found = fit(method, np.column_stack([x, 2 * x[:, 1]]), y)
    assert found.aliases == {2: [1]}
    assert np.isnan(found.coefficients(0.05)[2].estimate)
    assert found.fitted == pytest.approx(fit(method, x, y).fitted)


@pytest.mark.parametrize("method", ["bisquare", "mm", "lts", "lad"])
def test_a_majority_on_one_line_gives_a_zero_scale(method):
    x, _ = sample(20, 1)
    y = x.sum(axis=1)
    y[[3, 9]] += [5, 7]
    found = fit(method, x, y)
    assert (found.estimate.sigma, found.down_weighted.tolist()) == (0, [9, 3])
    assert found.slopes == pytest.approx(1)
    assert np.isnan(found.coefficients(0.05)[1].std_error)


def test_a_level_with_no_weight_left_is_not_unique():
    x, y = sample(30, 1)
    y[:2] += [100, -100]
    found = fit("bisquare", np.column_stack([x, np.arange(30) < 2]), y)
    assert not found.estimate.unique


def test_running_out_of_iterations_is_not_convergence(monkeypatch):
    monkeypatch.setattr(m, "MOST_ITERATIONS", 1)
    assert not fit("bisquare", *sample(20, 2)).converged


@pytest.mark.parametrize(("method", "n", "slopes", "words"), [("lts", 6, 2, "twice"), ("mm", 300, 100, "at most 100")])
def test_limits_are_refused(method, n, slopes, words):
    with pytest.raises(InputError, match=words):
        fit(method, *sample(n, slopes))


def test_a_curve_s_terms_are_tested_together(analyse, cars):
    """R: `car::linearHypothesis` on the two coefficients of `MASS::rlm`."""
    entry = analyse(cars, {"formula": "mpg ~ wt + I(wt^2) + qsec", "fit": "huber"})["models"]["model"]
    assert entry["curve_findings"]["wt"]["statistic"] == pytest.approx(94.61663, rel=1e-4)
