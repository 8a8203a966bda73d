import json

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.core.problems import InputError
from regreport.results.plain import to_json

DATA = bundled("specs") / "data"
BY_P = {"method": "both", "by": "p_value"}


def moves(model):
    return [(step["action"], step["term"]) for step in model["selection"]["steps"]]


def test_removing_every_term_leaves_the_mean(fit, line):
    model = fit(line, "z ~ x", "backward")
    assert (model["terms"], model["selection"]["stopped"]) == ([], "no_candidates")
    assert model["coefficients"]["(Intercept)"]["estimate"] == pytest.approx(line.z.mean())


def test_a_factor_moves_whole_and_main_effects_wait_for_their_interaction(fit, cars):
    selection = fit(cars, "mpg ~ log(wt) * factor(cyl)", "backward")["selection"]
    first = selection["steps"][0]["candidates"] if selection["steps"] else selection["last_candidates"]
    assert [(candidate["term"], candidate["df"]) for candidate in first] == [("log(wt):factor(cyl)", 2)]


@pytest.mark.parametrize("order", [("x", "twin"), ("twin", "x")])
def test_a_tie_goes_to_the_first_in_the_formula(fit, line, order):
    assert moves(fit(line.assign(twin=line.x / 3), f"y ~ {' + '.join(order)}", "both")) == [("add", order[0])]


def test_a_perfect_fit_stops_the_search(fit, line):
    model = fit(line.assign(y=line.x / 7), "y ~ z + x", "both")
    assert (moves(model), model["selection"]["stopped"]) == ([("add", "x")], "perfect_fit")


@pytest.mark.parametrize("order", [("x", "twin"), ("twin", "x")])
def test_perfect_fits_tie(fit, line, order):
    model = fit(line.assign(y=line.x / 7, twin=line.x / 3), f"y ~ {' + '.join(order)}", "forward")
    assert moves(model) == [("add", order[0])]
    assert [(c["term"], c["rss"]) for c in model["selection"]["steps"][0]["candidates"]] == [(t, 0) for t in order]


def test_a_search_uses_the_complete_rows_of_its_whole_formula(fit, line):
    model = fit(line.assign(z=line.z.where(line.x > 1)), "y ~ x + z", {"method": "forward", "by": "bic"})
    assert (model["terms"], model["n"]) == (["x"], 19)


def test_keep_must_name_a_term(fit, line):
    with pytest.raises(InputError, match="not a term"):
        fit(line, "y ~ x", {"method": "backward", "keep": ["z"]})


def test_a_saturated_start_is_refused(fit, line):
    with pytest.raises(InputError, match="cannot be judged"):
        fit(line.head(3), "y ~ x + z", "backward")


@pytest.mark.parametrize(
    ("data", "model", "path"),
    [
        (
            "birthwt",
            {"formula": "low ~ age + lwt + factor(race) + smoke + ptl + ht + ui + ftv", "fit": "logistic"},
            {"ftv": 219.4269512, "age": 217.9855872},
        ),
        (
            "warpbreaks",
            {"formula": "breaks ~ wool * tension", "fit": "poisson", "select": {"method": "both", "by": "bic"}},
            {"tension": 513.0616711, "wool": 501.0119026, "tension:wool": 480.9031132},
        ),
        (
            "mtcars",
            {"formula": "mpg ~ wt + hp + qsec + drat + disp", "fit": "gamma"},
            {"disp": 146.4578506, "drat": 145.5751331, "qsec": 145.2752650},
        ),
        (
            "mtcars",
            {"formula": "mpg ~ wt + hp + qsec + drat", "weights": "1 / disp"},
            {"hp": -95.33278351, "drat": -96.53810072},
        ),
    ],
)
def test_other_fits_take_the_steps_of_rs_step(analyse, data, model, path):
    results = analyse(pd.read_csv(DATA / f"{data}.csv"), {"select": "backward"} | model)
    steps = results["models"]["model"]["selection"]["steps"]
    assert [set(step["term"].split(":")) for step in steps] == [set(term.split(":")) for term in path]
    assert [step["criterion"] for step in steps] == pytest.approx(list(path.values()))


def test_a_gamma_candidate_is_weighed_as_drop1_weighs_it(analyse, cars):
    model = {"formula": "mpg ~ wt + hp + qsec + drat + disp", "fit": "gamma", "select": "backward"}
    candidates = analyse(cars, model)["models"]["model"]["selection"]["steps"][0]["candidates"]
    assert [c["criterion"] for c in candidates] == pytest.approx(
        [146.44767, 147.30420, 147.85971, 148.25331, 159.99264]
    )


def test_a_candidate_that_separates_every_row_is_taken_as_in_r(analyse, line):
    model = analyse(line, {"formula": "I(x > 10) ~ x + z", "fit": "logistic", "select": "forward"})["models"]["model"]
    assert (model["terms"], model["selection"]["steps"][0]["criterion"]) == (["x"], 4)
    assert model["separation"]["kind"] == "complete"


@pytest.mark.parametrize("select", ["all_subsets", "best_subset", BY_P])
def test_weighted_figures_are_those_of_the_weighted_fit(analyse, cars, select):
    model = analyse(cars, {"formula": "mpg ~ wt + hp + qsec", "weights": "1 / disp", "select": select})["models"][
        "model"
    ]
    selection = model["selection"]
    last = selection["steps"][-1] if select == BY_P else selection["subsets"][selection["best"]]
    keys = ("r2", "adj_r2", "predicted_r2", "aic", "bic", "press")
    assert [last[key] for key in keys] == pytest.approx([model[key] for key in keys])


def test_an_excluded_factor_has_the_tolerance_of_its_gvif(fit, cars):
    select = BY_P | {"keep": ["wt", "hp"]}
    [gear] = fit(cars, "mpg ~ wt + hp + factor(gear)", select)["selection"]["excluded"]
    assert (gear["df"], gear["t"], gear["tolerance"]) == (2, None, pytest.approx(0.2963002606))


@pytest.mark.parametrize("select", ["all_subsets", "best_subset", BY_P])
@pytest.mark.parametrize("order", [("x", "twin"), ("twin", "x")])
@pytest.mark.parametrize("noise", [0, 1])
def test_every_search_breaks_ties_and_perfect_fits_by_the_formulas_order(fit, line, select, order, noise):
    data = line.assign(y=line.x / 7 + noise * (line.y - line.x), twin=line.x / 3)
    assert fit(data, f"y ~ z + {' + '.join(order)}", select)["terms"] == [order[0]]


def test_p_values_that_underflow_are_told_apart_by_f(fit):
    random = np.random.default_rng(1)
    a, b, error = random.normal(size=(3, 9000))
    assert fit(pd.DataFrame({"a": a, "b": b, "y": 2 * a + 3 * b + error}), "y ~ a + b", BY_P)["terms"] == ["b", "a"]


@pytest.mark.parametrize(
    ("method", "rows", "terms", "message"),
    [
        ("all_subsets", 50, 17, "more than 65,535 subsets.*best_subset"),
        ("all_subsets", 8000, 16, "on 8,000 rows.*best_subset"),
        ("best_subset", 50, 41, "at most 40 terms.*stepwise"),
        ("best_subset", 5, 6, "cannot be judged.*forward"),
    ],
)
def test_too_large_a_search_says_what_to_use_instead(fit, method, rows, terms, message):
    data = pd.DataFrame(np.random.default_rng(1).normal(size=(rows, terms + 1))).add_prefix("x")
    with pytest.raises(InputError, match=message):
        fit(data, "x0 ~ .", method)


def test_subsets_are_written_with_null_for_what_is_undefined(analyse, line):
    results = analyse(line, {"formula": "y ~ x + I(x == 3)", "select": {"method": "all_subsets", "by": "press"}})
    text = to_json(results).decode()
    assert json.loads(text) == results
    subsets = json.loads(text)["models"]["model"]["selection"]["subsets"]
    assert [subset["press"] is None for subset in subsets] == [False, True, True]
