import pandas as pd
import pytest

from regreport.core.problems import InputError

CELLS = pd.DataFrame({"a": list("ppppqq"), "b": list("uuvvuu"), "y": [1, 3, 4, 6, 7, 9]})


def test_an_unseen_level_is_an_error_that_names_it(fit):
    with pytest.raises(InputError, match="never saw the level `r`"):
        fit(CELLS, "y ~ a", predict={"rows": [{"a": "r"}]})


def test_an_empty_cell_has_no_prediction(fit):
    model = fit(CELLS, "y ~ a * b", predict={"rows": [{"a": "p", "b": "v"}, {"a": "q", "b": "v"}]})
    assert [case["fit"] for case in model["predictions"]] == [pytest.approx(5), None]


@pytest.mark.parametrize("right", ["scale(x)", "poly(x, 2)", "I(x - mean(x))"])
def test_new_rows_use_what_was_learned_from_the_data(fit, line, right):
    model = fit(line.assign(y=2 * line.x), f"y ~ {right}", predict={"rows": [{"x": 5}, {"x": 30}]})
    assert [case["fit"] for case in model["predictions"]] == pytest.approx([10, 60])
    assert [case["outside"] for case in model["predictions"]] == [[], ["x"]]


def test_a_shifted_logarithm_is_undone_in_full(fit, line):
    model = fit(line.assign(y=2**line.x - 1), "log(y + 1) ~ x", predict={"rows": [{"x": 3}]})
    assert model["predictions"][0]["original"]["fit"] == pytest.approx(7)


def test_a_negative_root_is_not_squared_into_a_prediction(fit, line):
    model = fit(line, "sqrt(y) ~ x", predict={"rows": [{"x": -100}]})
    assert model["predictions"][0]["original"] == {"fit": None, "lower": None, "upper": None}
