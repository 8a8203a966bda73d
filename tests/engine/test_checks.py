import numpy as np
import pytest
from scipy.special import fdtr

from regreport.engine.checks import TESTS
from regreport.engine.checks.base import Skipped, Subject
from regreport.engine.distributions import negative_probability
from regreport.engine.least_squares import fit_ols


def check(name, y, *predictors):
    fit = fit_ols(np.column_stack([np.ones(len(y)), *predictors]), np.asarray(y, float), intercept=True)
    return TESTS[name](Subject(fit, [], [], alpha=0.05, vif_limit=10))


@pytest.mark.parametrize(
    ("n", "w", "p_value"),
    [
        (3, 0.815659998, 0.1524596122),
        (4, 0.8814926468, 0.3450502183),
        (5, 0.8709960603, 0.2704804618),
        (6, 0.9111588693, 0.4440641756),
        (11, 0.9345456294, 0.4586424825),
        (12, 0.9271423471, 0.3508047568),
        (100, 0.9420915564, 0.0002592155011),
        (5000, 0.9458534015, 1.901056082e-39),
    ],
)
def test_shapiro_wilk_equals_rs(n, w, p_value):
    i = np.arange(1, n + 1)
    figures = check("shapiro_wilk", np.sin(i) + (i % 7 == 0)).figures
    np.testing.assert_allclose([figures["statistic"], figures["p_value"]], [w, p_value], rtol=1e-6)


@pytest.mark.parametrize(
    ("n", "statistic", "p_value"),
    [
        (10, 2.82792501, 0.8511534188),
        (99, 1.935407921, 0.3350875419),
        (100, 1.93737554, 0.3374459883),
        (400, 1.842818349, 0.0519570815),
    ],
)
def test_durbin_watson_equals_rs(n, statistic, p_value):
    i = np.arange(1, n + 1)
    figures = check("durbin_watson", np.sin(i**2) + 0.4 * np.sin(i / 3), i).figures
    assert figures["statistic"] == pytest.approx(statistic)
    assert figures["p_value"] == pytest.approx(p_value, rel=1e-4)  # R's own fifth digit moves with `iterations`
    assert figures["exact"] == (n < 100)


def test_durbin_watson_fails_in_the_upper_tail_too():
    outcome = check("durbin_watson", np.tile([1, -1], 15) + np.sin(np.arange(30)) / 5)
    assert outcome.figures["p_value"] > 0.99
    assert not outcome.passed


@pytest.mark.parametrize(("df1", "df2", "ratio"), [(1, 1, 0.3), (3, 9, 2), (40, 50, 0.5), (60, 5, 1e-3)])
def test_the_exact_distribution_keeps_its_digits_in_a_far_tail(df1, df2, ratio):
    """With two distinct weights it is an F distribution."""
    weights = np.repeat([1 / df1, -ratio / df2], [df1, df2])
    np.testing.assert_allclose(negative_probability(weights), fdtr(df1, df2, ratio), rtol=1e-8)


def test_reset_is_not_moved_by_a_large_mean():
    x = np.arange(40.0)
    y = np.sin(x**2) + (x / 20) ** 3
    assert check("reset", y + 1e6, x).figures == pytest.approx(check("reset", y, x).figures, rel=1e-5)


@pytest.mark.parametrize(("name", "reason"), [("reset", "few_fitted_values"), ("breusch_pagan", "equal_residuals")])
def test_a_test_with_nothing_to_measure_is_skipped(name, reason):
    with pytest.raises(Skipped, match=reason):
        check(name, [1, 3, 1, 3, 5, 7, 5, 7], [0, 0, 0, 0, 1, 1, 1, 1])
