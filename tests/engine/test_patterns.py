"""The readings of plots, on data whose pattern is known because it was made so."""

import numpy as np
import pytest

from regreport.engine.patterns import find_bend, find_distribution, find_order, find_spread, rows_apart, rows_towering


def distribution(e):
    return find_distribution(e, e, rows_apart(e))


def share_named(read, n, shape=None):
    """Of 100 samples, those with this clear shape, or with any."""
    draw = np.random.default_rng(n)
    found = [read(draw, draw.uniform(size=n), draw.normal(size=n)) for _ in range(100)]
    return np.mean([pattern.clear and shape in (None, pattern.shape) for pattern in found])


@pytest.mark.parametrize("n", [15, 50, 400])
@pytest.mark.parametrize(
    "read",
    [
        lambda _, x, e: find_bend(x, x + e),
        lambda _, x, e: find_bend(x, e * (0.2 + x)),
        lambda _, x, e: find_spread(x, e),
        lambda _, x, e: distribution(e),
        lambda _, x, e: find_order(e),
    ],
)
def test_noise_is_rarely_said_to_show_a_pattern(read, n):
    assert share_named(read, n) <= 0.06


@pytest.mark.parametrize(
    ("shape", "n", "read"),
    [
        ("up", 20, lambda _, x, e: find_bend(x, 30 * (x - 0.5) ** 2 + e)),
        ("down", 40, lambda _, x, e: find_bend(x, 10 * np.sqrt(x) + e / 4)),
        ("wave", 40, lambda _, x, e: find_bend(x, 3 * np.sin(2 * np.pi * x) + e)),
        ("widens", 100, lambda _, x, e: find_spread(x, e * (0.15 + x))),
        ("narrows", 100, lambda _, x, e: find_spread(-x, e * (0.15 + x))),
        ("middle", 200, lambda _, x, e: find_spread(x, e * (0.1 + 4 * x * (1 - x)))),
        ("right", 100, lambda _, x, e: distribution(-np.log(x))),
        ("left", 100, lambda _, x, e: distribution(np.log(x))),
        ("heavy", 500, lambda draw, x, e: distribution(draw.laplace(size=len(x)))),
        ("light", 150, lambda _, x, e: distribution(x - 0.5)),
        ("apart", 30, lambda _, x, e: distribution(np.append(e, 7))),
        ("rises", 40, lambda _, x, e: find_order(e + np.linspace(-2, 2, len(e)))),
        ("waves", 60, lambda _, x, e: find_order(e + 2 * np.cos(np.arange(len(e)) / 3))),
        ("alternates", 60, lambda _, x, e: find_order(np.diff(e, 2))),
    ],
)
def test_a_plain_pattern_is_named(shape, n, read):
    assert share_named(read, n, shape) >= 0.85


def test_many_rows_do_not_make_a_slight_departure_visible():
    draw = np.random.default_rng(1)
    x, e = draw.uniform(size=200_000), draw.normal(size=200_000)
    found = [find_bend(x, e + 0.5 * x**2), find_spread(x, e * (1 + x / 5)), distribution(e + e**2 / 50), find_order(e)]
    assert [pattern.shape for pattern in found] == ["none"] * 4
    # The mean of 1 + 3x is 1.5 in the left third and 3.5 in the right.
    assert find_spread(x, e * (1 + 3 * x)).ratio == pytest.approx(3.5 / 1.5, rel=0.04)


def test_a_curve_turns_only_where_the_points_do():
    x = np.linspace(0, 10, 41)
    assert find_bend(x, (x - 3) ** 2).turn == 3
    assert (find_bend(x, np.exp(x / 2)).shape, find_bend(x, np.exp(x / 2)).turn) == ("up", None)


def test_one_far_row_is_no_clear_bend():
    x = np.append(np.linspace(0, 1, 20), 3)
    assert not find_bend(x, np.append(x[:-1] + np.sin(np.arange(20.0) ** 2) / 5, -3)).clear


def test_rows_that_stand_out_come_largest_first():
    e = np.sin(np.arange(40.0) ** 2)
    e[[5, 30]] = 8, -9
    assert rows_apart(e).tolist() == rows_towering(e**2).tolist() == [30, 5]


def test_values_without_variation_show_nothing():
    same, rising = np.ones(20), np.arange(20.0)
    found = [find_bend(same, rising), find_bend(rising, rising), find_spread(same, rising), find_order(0 * same)]
    assert [pattern.shape for pattern in found] == ["none"] * 4


def test_the_far_tails_of_many_rows_are_seen_faintly():
    found = distribution(np.random.default_rng(1).standard_t(15, size=100_000))
    assert (found.shape, found.clear) == ("heavy", False)
