"""Expected scores are R's: `AIC()` on the shared rows, less twice the log Jacobian."""

import pytest

AIC_PLAIN, AIC_LOG = 166.029428992, 156.432270188


def test_models_are_ranked_on_shared_rows(analyse, air):
    choice = analyse(air, {"wind": "Ozone ~ Wind", "sun": "Ozone ~ Solar.R + Wind"})["choice"]
    assert choice["scores"] == pytest.approx({"wind": 1045.8758867, "sun": 1033.81554561})
    assert (choice["rows"], choice["shared_rows"]) == (111, True)


@pytest.mark.parametrize(
    ("response", "aic"),
    [
        ("log(mpg)", AIC_LOG),
        ("log10(mpg)", AIC_LOG),
        ("saved_log", AIC_LOG),
        ("sqrt(mpg)", 159.791942173),
        ("I(1/mpg)", 161.149570114),
    ],
)
def test_likelihoods_are_put_on_one_scale(analyse, cars, response, aic):
    models = {"plain": "mpg ~ wt", "changed": f"{response} ~ wt"}
    results = analyse(cars, models, data={"derive": {"saved_log": "log(mpg)"}})
    assert results["choice"]["scores"] == pytest.approx({"plain": AIC_PLAIN, "changed": aic})
    assert (results["chosen"], results["choice"]["rescaled"]) == ("changed", True)


def test_a_response_overwritten_by_derive_is_still_ranked(analyse, cars):
    models = {"plain": "mpg ~ wt", "log": "log(mpg) ~ wt"}
    results = analyse(cars.assign(mpg=cars.mpg * 10), models, data={"derive": {"mpg": "mpg / 10"}})
    assert results["choice"]["scores"] == pytest.approx({"plain": AIC_PLAIN, "log": AIC_LOG})


@pytest.mark.parametrize(("by", "score"), [("press", 249.699068948), ("adj_r2", 0.797609472604)])
def test_errors_are_put_on_one_scale(analyse, cars, by, score):
    choice = analyse(cars, {"plain": "mpg ~ wt", "log": "log(mpg) ~ wt"}, choose=by)["choice"]
    assert choice["scores"]["log"] == pytest.approx(score)


def test_leaving_out_the_intercept_does_not_flatter_a_model(analyse, cars):
    results = analyse(cars, {"origin": "mpg ~ 0 + qsec", "line": "mpg ~ wt"}, choose="adj_r2")
    assert results["models"]["origin"]["adj_r2"] > results["models"]["line"]["adj_r2"]
    assert (results["chosen"], results["choice"]["recentred"]) == ("line", True)


def test_another_response_is_listed_and_not_ranked(analyse, cars):
    results = analyse(cars, {"first": "mpg ~ wt", "other": "drat ~ wt"})
    assert (results["chosen"], results["choice"]["unranked"]) == ("first", {"other": "other_response"})


def test_a_tie_goes_to_the_first_listed_and_a_name_overrules(analyse, cars):
    models = {"one": "mpg ~ hp + wt", "two": "mpg ~ wt + hp"}
    assert analyse(cars, models)["chosen"] == "one"
    assert analyse(cars, models, choose="two")["chosen"] == "two"
