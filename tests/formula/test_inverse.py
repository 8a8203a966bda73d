import math

import numpy as np
import pytest

from regreport.formula.inverse import transform_of
from regreport.formula.parser import parse_expression


def transform(text):
    return transform_of(parse_expression(text))


@pytest.mark.parametrize(
    ("text", "at_four", "slope"),
    [
        ("log(y)", math.log(4), 1 / 4),
        ("log2(y)", 2, 1 / (4 * math.log(2))),
        ("log(y + 1)", math.log(5), 1 / 5),
        ("log1p(y)", math.log(5), 1 / 5),
        ("sqrt(y)", 2, 1 / 4),
        ("I(y^2)", 16, 8),
        ("I(2/y)", 0.5, 1 / 8),
        ("I(10 - y/2)", 8, 1 / 2),
    ],
)
def test_a_transformation_is_undone_and_has_its_slope(text, at_four, slope):
    value = np.array([at_four], float)
    assert str(transform(text).original) == "y"
    assert transform(text).undo(value) == pytest.approx([4])
    assert transform(text).log_jacobian(value) == pytest.approx(math.log(slope))


@pytest.mark.parametrize(
    ("text", "interval", "undone"),
    [
        ("sqrt(y)", (-3, 2), (0, 4)),
        ("sqrt(y)", (-3, -2), (np.nan, np.nan)),
        ("I(1/y)", (2, 4), (0.25, 0.5)),
        ("I(1/y)", (-1, 4), (0.25, np.inf)),
    ],
)
def test_intervals(text, interval, undone):
    np.testing.assert_allclose(np.ravel(transform(text).undo_interval(*np.array(interval, float)[:, None])), undone)


def test_a_negative_root_has_no_original():
    np.testing.assert_allclose(transform("sqrt(y)").undo_possible(np.array([-2.0, 3])), [np.nan, 9])
