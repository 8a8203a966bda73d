"""Expected values are R's on mtcars, with rows dealt by `set.seed(7); order(runif(32))`."""

import pandas as pd
from pytest import approx

import regreport
from regreport.core.bundled import bundled

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")
SPLIT = {"train": 0.6, "validation": 0.2, "test": 0.2}
TWO = {"small": "mpg ~ wt", "large": "mpg ~ wt + hp"}


def results(data=CARS, **spec):
    return regreport.run({"seed": 7, **spec}, data).results


def test_validation_rows_choose_and_only_the_chosen_model_meets_the_test_rows():
    found = regreport.run({"seed": 7, "data": {"split": SPLIT}, "models": TWO, "choose": "rmse"}, CARS).results
    small, large = (found["models"][name]["errors"] for name in TWO)
    assert (small["validation"]["rmse"], large["validation"]["rmse"]) == approx((3.412500643, 3.783518441))
    assert found["chosen"] == "small"  # although the large one would do better on the test rows
    assert (small["test"]["rmse"], small["test"]["n"]) == (approx(3.387458636), 6)
    assert "test" not in large


def test_scales_come_from_the_training_rows_in_a_formula_and_in_derive():
    spec = {"seed": 7, "data": {"split": SPLIT, "derive": {"z": "scale(wt)"}}}
    found = regreport.run({**spec, "models": {"a": "mpg ~ scale(wt)", "b": "mpg ~ z"}}, CARS).results
    for model in found["models"].values():
        assert [row["estimate"] for row in model["coefficients"].values()] == approx([20.57894737, -6.071896515])


def test_nothing_in_the_test_rows_reaches_a_model():
    spec = {
        "data": {"split": SPLIT, "derive": {"centred": "hp - mean(hp)"}},
        "models": {
            "a": {"formula": "mpg ~ poly(wt, 2) + centred", "select": "both", "transform": "box_cox"},
            "b": "mpg ~ wt",
        },
        "choose": "mae",
        "cross_validation": 3,
    }
    first = regreport.run(spec, CARS)
    changed = CARS.astype({"hp": float})
    changed.loc[first.analysis.models["a"].data.parts["test"], ["mpg", "wt", "hp"]] *= 1.3
    second = regreport.run(spec, changed)
    assert first.results["choice"] == second.results["choice"]
    assert first.coefficients.equals(second.coefficients)


def test_each_fold_repeats_the_selection():
    model = {"formula": "mpg ~ wt + hp + qsec + drat + disp", "select": "backward"}
    errors = results(models=model, cross_validation=4)["models"]["model"]["errors"]["cross_validation"]
    assert (errors["mae"], errors["rmse"]) == approx((2.597872607, 3.269946254))


def test_leaving_one_row_out_at_a_time_gives_press():
    model = results(models="mpg ~ wt + hp", cross_validation=32)["models"]["model"]
    assert 32 * model["errors"]["cross_validation"]["mse"] == approx(model["press"])


def test_choosing_by_error_without_validation_rows_cross_validates():
    found = results(models=TWO, choose="mae")
    assert (found["choice"]["on"], found["folds"]) == ("cross_validation", 10)


def test_a_level_that_a_fold_never_saw_is_not_predicted():
    errors = results(models="mpg ~ factor(carb)", cross_validation=32)["models"]["model"]["errors"]["cross_validation"]
    assert (errors["n"], errors["not_predicted"]) == (30, 2)  # one car has 6 carburettors, and one has 8


def test_shares_must_add_up():
    (problem,) = regreport.check({"data": {"split": {"train": 0.7, "test": 0.2}}, "models": "mpg ~ wt"}, CARS)
    assert "add up to 0.9" in str(problem)
