import numpy as np
import pytest

from regreport.engine.checks.independence import durbin_watson_bounds, zone
from regreport.engine.distributions import negative_probability


@pytest.mark.parametrize(
    ("n", "k", "bounds"),
    [
        (6, 1, (0.6102, 1.4002)),
        (20, 15, (0.0633, 3.6762)),
        (27, 2, (1.2399, 1.5562)),
        (200, 5, (1.7176, 1.8199)),
        (2000, 20, (1.9063, 1.9467)),
    ],
)
def test_bounds_equal_the_printed_tables(n, k, bounds):
    assert durbin_watson_bounds(n, k, 0.05) == pytest.approx(bounds, abs=1e-4)


@pytest.mark.parametrize(("n", "k"), [(4, 1), (30, 27), (47, 0), (502, 1), (503, 1), (900, 300)])
@pytest.mark.parametrize("alpha", [0.001, 0.1])
def test_each_bound_cuts_off_alpha(n, k, alpha):
    roots = 2 * (1 - np.cos(np.pi * np.arange(1, n) / n))
    lower, upper = durbin_watson_bounds(n, k, alpha)
    tails = [negative_probability(roots[: n - k - 1] - lower), negative_probability(roots[k:] - upper)]
    assert tails == pytest.approx([alpha, alpha], rel=1e-3)


def test_bounds_need_no_array_as_long_as_the_data():
    limit = 2 - 1.6448536 * 2 / 1e6
    assert durbin_watson_bounds(10**12, 5, 0.05) == pytest.approx((limit, limit), abs=1e-10)


def test_the_five_zones():
    zones = [zone(statistic, 1.2, 1.6) for statistic in (1.1, 1.4, 2.3, 2.6, 2.9)]
    assert zones == ["positive", "inconclusive_positive", "none", "inconclusive_negative", "negative"]
    assert zone(2, 0.5, 2.4).startswith("inconclusive")
