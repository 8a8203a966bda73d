"""The tests behind what changed. Expected values are R's, on mtcars with its first 22 rows as the old ones."""

from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled
from regreport.core.table import Column, Table
from regreport.engine.drift import mean_p_value, shares_p_value, spread_p_value
from regreport.engine.stability import Baseline, Rows
from regreport.monitor.changes import Earlier, find_changes
from regreport.monitor.changes.rows import pair_rows

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")


def changes(spec, old, new):
    before, now = (regreport.run(spec, frame).analysis for frame in (old, new))
    return find_changes(Earlier(before.results, before), now)


def of_cars(rows=32, **model):
    return changes({"models": {"m": {"formula": "mpg ~ wt + hp", **model}}}, CARS[:22], CARS[:rows])["models"]["m"]


def test_chow_is_the_f_test_of_interactions_with_the_new_rows():
    """anova(lm(y ~ wt + hp), lm(y ~ (wt + hp) * new)); for the Poisson model, on its working residuals and weights."""
    assert of_cars()["chow"]["statistic"] == pytest.approx(0.608669892267)
    assert of_cars(weights="1 / disp")["chow"]["statistic"] == pytest.approx(0.992614002127)
    poisson = of_cars(formula="carb ~ wt + hp", fit="poisson")
    assert poisson["chow"]["statistic"] == pytest.approx(0.465137126714, rel=1e-5)
    few = of_cars(24)["chow"]
    assert (few["statistic"], few["df1"], few["df2"]) == (pytest.approx(0.89689, abs=1e-5), 2, 19)


def test_the_previous_model_is_scored_on_the_new_rows():
    found = of_cars()
    scores = [found["prediction"][key] for key in ("n", "rmse", "bias", "coverage", "expected_rmse")]
    assert scores == pytest.approx([10, 2.497369829378, -0.615418836178, 1, 3.002519759610])
    assert found["errors"]["statistic"] == pytest.approx(0.558592400358)


@pytest.mark.parametrize(
    ("first", "differences", "statistics"),
    [
        (0, [0.72095989680627, -0.46334996897465, 0.00626184385261], [0.600080958386, -0.718510875604, 0.551687894761]),
        (6, [1.67545921275403, -0.37263201749233, 0.00035867159666], [1.123213685942, -0.499148918856, 0.026905745131]),
    ],
)
def test_a_move_is_judged_by_the_variance_of_the_difference(first, differences, statistics):
    """In R the difference is D y for a matrix D, and so has the variance sigma² D D'."""
    rows = Rows(np.column_stack([np.ones(32), CARS.wt, CARS.hp]), CARS.mpg.to_numpy(), np.zeros(32))
    at = np.arange(32)
    moves = Baseline(rows.take(at < 22), 0).moves(at[:22] >= first, rows.take((at >= 22) & (at < 28)))
    assert moves.difference == pytest.approx(differences)
    assert moves.statistic == pytest.approx(statistics)


def test_the_tests_of_drift():
    old, new = np.split(CARS.hp.to_numpy(float), [22])
    assert mean_p_value(old, new) == pytest.approx(0.157485840349)
    assert spread_p_value(old, new) == pytest.approx(0.233061704992)
    assert shares_p_value(np.array([40.0, 30, 30]), np.array([10.0, 25, 15])) == pytest.approx(0.0219677058894)


def table(*columns):
    typed = {str(at): Column("number", np.array(values, float)) for at, values in enumerate(columns)}
    return Table(typed, np.arange(1, len(columns[0]) + 1))


def test_rows_are_matched_by_content_and_copies_are_counted():
    pairing = pair_rows(table([1, 1, 2, np.nan], [5, 5, 6, 0]), table([np.nan, 2, 1, 1, 1], [-0.0, 6, 5, 5, 5]))
    assert pairing.earlier.tolist() == [3, 2, 0, 1, -1]
    assert not pairing.edited


def test_a_row_that_differs_a_little_in_the_same_place_is_an_edit():
    pairing = pair_rows(table([1, 2, 3, 4], [5, 6, 7, 8]), table([1, 2, 3, 9], [5, 0, 7, 9]))
    assert pairing.earlier.tolist() == [0, 1, 2, -1]
    assert {name: rows.nonzero()[0].tolist() for name, rows in pairing.edited.items()} == {"1": [1]}


def test_a_rolling_file_of_repeated_rows_keeps_its_new_rows():
    values = np.random.default_rng(1).integers(0, 2, (2, 130))
    pairing = pair_rows(table(*values[:, :100]), table(*values[:, 30:]))
    assert pairing.earlier.tolist() == [*range(30, 100), *[-1] * 30]


def invented(seed, rows, break_at):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(rows, 3)), columns=["a", "b", "y"])
    return frame.assign(y=frame.y + 1.5 * frame.a * (frame.index < break_at) + 0.16 * frame.b)


@pytest.mark.parametrize("monitor", [{}, {"window": {"rows": 120}}], ids=["growing", "window"])
def test_stable_data_is_seldom_news_although_p_values_wobble(monitor):
    spec, found = {"models": "y ~ a + b", "monitor": monitor}, []
    for seed in range(5):
        frame = invented(seed, 480, 480)
        runs = [regreport.run(spec, frame[:size]).analysis for size in range(120, 481, 30)]
        found += [find_changes(Earlier(old.results, old), now) for old, now in pairwise(runs)]
    assert sum(change["has_news"] for change in found) <= 3
    models = [change["models"]["model"] for change in found]
    assert sum(bool(c["significance"]) and not c["is_news"] for model in models for c in model["coefficients"]) >= 3


def test_one_wild_row_is_not_a_break():
    frame = invented(1, 150, 150)
    frame.loc[140, "y"] += 15
    assert not changes({"models": "y ~ a + b"}, frame[:120], frame)["models"]["model"]["departs"]


def test_a_break_is_found_and_laid_at_the_right_coefficient():
    frames = [invented(seed, 150, 120) for seed in range(8)]
    models = [changes({"models": "y ~ a + b"}, frame[:120], frame)["models"]["model"] for frame in frames]
    assert [[c["name"] for c in model["coefficients"] if c["is_news"]] for model in models] == [["a"]] * 8
