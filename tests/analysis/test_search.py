"""Expected values are from R 4.5: runif() after set.seed(1), expand.grid(), optim(), lm() and quantreg::rq()."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from regreport.core.bundled import bundled
from regreport.core.problems import InputError
from regreport.engine.search import Loss, best_lines, intercept_range, random_lines, slope_range

SIM1 = pd.read_csv(bundled("specs") / "data" / "sim1.csv")
ALL = ["random", "grid", "nelder_mead"]
FROM_R = {
    "squared": {
        "random": (0.83384066354, 2.6031328179, 2.6765752387, 250),
        "grid": (5, 2.0833333333, 2.3340445156, 625),
        "nelder_mead": (4.2222477996, 2.0512038132, 2.1281809857, 77),
        "tenth": 4.7925724557,
        "least": 2.1281807408,
    },
    "absolute": {
        "random": (0.83384066354, 2.6031328179, 2.2487515832, 250),
        "grid": (5, 2.0833333333, 1.8628037392, 625),
        "nelder_mead": (4.3648524241, 2.0489175347, 1.6956639204, 119),
        "tenth": 3.9621778953,
        "least": 1.6956637852,
    },
}


@pytest.fixture
def search(analyse):
    def results(frame, formula="y ~ x", **settings):
        model = {"formula": formula, "search": {"methods": ALL, **settings}}
        return analyse(frame, model)["models"]["model"]["search"]

    return results


@pytest.mark.parametrize("loss", FROM_R)
def test_each_search_ends_where_r_does(search, loss):
    found, wanted = search(SIM1, loss=loss, intercept=[-20, 40], slope=[-5, 5]), FROM_R[loss]
    for method in ALL:
        assert [found[method][key] for key in ("intercept", "slope", "loss", "tried")] == approx(wanted[method])
    assert [found["random"]["best"][9]["loss"], found["exact"]["loss"]] == approx([wanted["tenth"], wanted["least"]])
    assert [found[method]["reached"] for method in ALL] == [False, False, True]


@pytest.mark.parametrize("kind", FROM_R)
@pytest.mark.parametrize("seed", range(8))
def test_pruning_keeps_the_ten_best_and_the_default_ranges_hold_the_answer(kind, seed):
    random = np.random.default_rng(seed)
    x = random.normal(10.0 ** (seed % 4), 1, 40)
    y = 10.0 ** (seed - 4) * (random.normal() * x + random.standard_t(2, 40))
    loss, slopes = Loss(x, y, kind), slope_range(x, y)
    intercepts = intercept_range(x, y, slopes)
    lines = random_lines(random.random(1000), intercepts, slopes)
    assert [trial.loss for trial in best_lines(loss, lines)] == approx(sorted(map(loss, lines))[:10], rel=1e-10)
    slope, intercept = np.polyfit(x, y, 1)
    assert slopes[0] < slope < slopes[1] and intercepts[0] < intercept < intercepts[1]


def test_results_stay_small(search):
    found = search(SIM1, draws=100_000, grid=300)
    assert len(found["random"]["best"]) == len(found["grid"]["best"]) == 10
    assert len(found["nelder_mead"]["path"]) <= 40


@pytest.mark.parametrize(
    ("formula", "settings", "words"),
    [
        ("mpg ~ wt + hp", {}, "one numeric predictor"),
        ("mpg ~ 0 + wt + hp", {}, "one numeric predictor"),
        ("mpg ~ factor(am)", {}, "one numeric predictor"),
        ("mpg ~ I(0 * wt + 1)", {}, "does not vary"),
        ("mpg ~ wt", {"slope": [3, 1]}, "runs from 3 to 1"),
        ("mpg ~ wt", {"intercept": [-1e308, 1e308]}, "too wide"),
    ],
)
def test_refusals(search, cars, formula, settings, words):
    with pytest.raises(InputError, match=words):
        search(cars, formula, **settings)
