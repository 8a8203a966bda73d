"""The paragraph on accuracy, and the optional section of fitted values. Each expected figure is R's."""

FITTED = {"sections": ["default", "fitted_values"]}


def test_the_error_is_set_against_guessing_the_mean(report, cars):
    text = report("mpg ~ wt", cars).text
    assert "with an RMSE of 2.949" in text
    assert "would give an RMSE of 5.932, so the model cuts the error by 50.28%" in text
    assert "for the first rows" not in text


def test_a_model_that_only_fits_noise_is_said_to_predict_no_better(report, cars):
    text = report({"models": "qsec ~ drat", "cross_validation": 32}, cars).text
    assert "predicts no better than that guess" in text


def test_fitted_values_name_their_rows(report, cars):
    named = cars.assign(name=[f"Car {number}" for number in range(1, 33)])
    page = report({"data": {"row_label": "name"}, "models": "mpg ~ wt", "report": FITTED}, named)
    assert page.table("for the first rows")["Car 1"]["Predicted"] == "23.28"
    assert "furthest from the line of equality is Car 18" in page.text


def test_a_grid_is_read_where_its_curve_turns(report, cars):
    text = report({"models": "mpg ~ hp + I(hp^2)", "predict": {"grid": "hp"}}, cars).text
    assert "is lowest (about 13.45) where hp is near 240.7" in text
