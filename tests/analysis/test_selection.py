import pytest

from regreport.problems import InputError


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
