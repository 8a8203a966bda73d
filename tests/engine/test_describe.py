"""Expected values are R's, from `lowess`, `cor`, `quantile` and `sd`."""

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.engine.describe import correlations, summarize
from regreport.report.figures.smooth import lowess

DATA = bundled("specs") / "data"
CARS = pd.read_csv(DATA / "mtcars.csv", index_col=0).astype(float)
AIR = pd.read_csv(DATA / "airquality.csv").astype(float)


@pytest.mark.parametrize(
    ("x", "y", "line"),
    [
        (CARS.wt, CARS.mpg, {1.513: 31.507092676, 2.2: 25.6943030105, 3.44: 17.8565481115, 5.424: 11.4782852549}),
        (AIR.Wind, AIR.Temp, {1.7: 89.8380878962, 8: 80.2604113107, 12: 75.4102266974, 20.7: 65.3946854586}),
        (CARS.cyl, CARS.mpg, {4: 25.6787924125, 6: 19.7535415509, 8: 15.2461136455}),
    ],
)
def test_lowess(x, y, line):
    assert np.interp(list(line), *lowess(x.to_numpy(), y.to_numpy())) == pytest.approx(list(line.values()))


def test_lowess_takes_values_a_rounding_error_apart_as_tied():
    x, y = np.repeat([1.0, 2.0], [30, 5]), np.sin(np.arange(35.0))
    np.testing.assert_allclose(lowess(x + 1e-15 * y, y), lowess(x, y))


def test_lowess_of_one_x_is_one_point():
    np.testing.assert_allclose(lowess(np.ones(3), np.array([1.0, 2, 3])), [[1], [2]])


def test_correlations_use_each_pairs_complete_rows():
    matrix = correlations([*AIR[["Ozone", "Solar.R", "Wind"]].to_numpy().T, np.full(len(AIR), 0.1)])
    np.testing.assert_allclose(matrix[0], [1, 0.348341692994, -0.601546529889, np.nan])


def test_a_summary_skips_missing_values():
    summary = summarize(AIR.Ozone.to_numpy())
    assert [summary.q1, summary.median, summary.q3, summary.sd] == pytest.approx([18, 31.5, 63.25, 32.987884514434])
