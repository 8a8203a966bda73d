"""What matters most and by how much, on a balanced design whose noise is orthogonal to every column."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled

X, Z, LEVEL, NOISE = np.array([*product([1.0, 2, 3, 4, 5], [10.0, 30], [0, 1, 2], [-1, 1])]).T
G = np.array(list("abc"))[LEVEL.astype(int)]
SD_X, SD_Z = np.sqrt(2 * 60 / 59), np.sqrt(100 * 60 / 59)


def importance(formula, y):
    results = regreport.run({"models": formula}, pd.DataFrame({"x": X, "z": Z, "g": G, "y": y})).results
    return results["conclusion"]["importance"]["model"]


@pytest.mark.parametrize(
    ("slope", "noise", "lead", "leaders"),
    [
        (0.1, 0.1, "dominant", ["x"]),
        (0.2, 2, "ahead", ["x"]),
        (0.26, 0.001, "alike", ["x", "z"]),
        (0, 1, "only", ["x"]),
    ],
)
def test_strength_is_free_of_units_and_a_small_or_unsure_gap_is_no_ranking(slope, noise, lead, leaders):
    found = importance("y ~ z + x", 2 * X + slope * Z + noise * NOISE * (1.25 if lead == "ahead" else 1))
    assert (found["lead"], found["leaders"]) == (lead, leaders)
    assert [one["strength"] for one in found["variables"].values()] == pytest.approx([2 * SD_X, slope * SD_Z], abs=1e-9)


def test_a_factor_and_a_curve_are_each_one_variable():
    found = importance("y ~ x + I(x^2) + g", 9 - (X - 3) ** 2 + 5 * (G == "b") + 1e-6 * NOISE)["variables"]
    assert list(found) == ["g", "x"]
    assert found["g"]["strength"] == pytest.approx(np.std(5 * (G == "b"), ddof=1))
    assert found["x"]["strength"] == pytest.approx(np.std((X - 3) ** 2, ddof=1))
    (peak,) = found["x"]["sizes"]
    assert (peak["shape"], peak["end"], peak["after"]) == ("peak", pytest.approx(3), pytest.approx(9 + 5 / 3))


def test_a_moderated_variable_has_a_size_at_each_end_of_its_moderator():
    found = importance("y ~ x * z", X * Z + 1e-4 * NOISE)["variables"]
    assert found["x"]["strength"] == pytest.approx(SD_X * np.sqrt(500))  # the slope is z, whose mean square is 500
    assert [(size["where"], size["after"] - size["before"]) for size in found["x"]["sizes"]] == [
        (10, pytest.approx(10)),
        (30, pytest.approx(30)),
    ]
    assert found["z"]["sizes"] == []


def test_slopes_within_groups_are_not_called_a_moderation():
    assert "moderator" not in importance("y ~ g / x", 2 * X + NOISE)["variables"]["x"]


@pytest.mark.parametrize(
    ("formula", "derive"), [("log(y) ~ log(x)", {}), ("ly ~ log(x)", {"ly": "log(y)"}), ("y ~ log(x)", {"y": "log(y)"})]
)
def test_a_size_is_on_the_original_scale(report, formula, derive):
    spec = {"models": formula, "data": {"derive": derive}, "report": {"sections": ["conclusion"]}}
    page = report(spec, {"x": X, "y": 3 * X**2 * np.exp(NOISE / 10)})
    assert "A rise of 10% in x goes with a rise of about 21% in y." in page.text


def test_a_logistic_size_is_in_odds_as_in_the_results_and_in_probabilities_for_a_layman(report):
    data = {"g": ["a"] * 20 + ["b"] * 20, "y": [1] * 4 + [0] * 16 + [1] * 15 + [0] * 5}
    spec = {"models": {"formula": "y ~ g", "fit": "logistic"}}
    assert "at 12.00 times the value for g “a”" in report(spec | {"report": {"sections": ["conclusion"]}}, data).text
    page = report(spec | {"report": {"template": "summary"}}, data)
    assert "is 75% where g is “b”, against 20% where it is “a”" in page.text


@pytest.mark.parametrize("section", ["coefficients", "conclusion"])
@pytest.mark.parametrize(
    ("formula", "y", "expected"),
    [
        ("y ~ x", lambda x: 3 * x, "of 10 units in x goes with a"),
        # R's quantile(x) gives 55 and 185.
        (
            "y ~ sqrt(x)",
            np.sqrt,
            "from 55 (first quartile) to 185 (third quartile), the predicted y rises from 7.42 to 13.6",
        ),
        ("y ~ x + I(x^2)", lambda x: 9 - (x - 123.4) ** 2 / 1e4, "about 9 where x is 123.4"),
    ],
)
def test_the_results_and_the_conclusion_give_one_size(report, section, formula, y, expected):
    x = np.repeat([10.0, 70, 170, 230], 2)
    spec = {"models": formula, "report": {"sections": [section]}}
    assert report(spec, {"x": x, "y": y(x) + np.tile([1e-3, -1e-3], 4)}).text.count(expected) == 1


def test_a_numeric_moderator_is_taken_where_its_simple_slopes_are():
    sizes = importance("y ~ z * x", X * Z + Z + 1e-4 * NOISE)["variables"]["z"]["sizes"]
    assert [size["where"] for size in sizes] == pytest.approx([3 - SD_X, 3 + SD_X])
    assert [size["after"] - size["before"] for size in sizes] == pytest.approx([4 - SD_X, 4 + SD_X])


def test_the_gap_in_strength_is_tested_with_the_covariance_of_the_estimates():
    """car::linearHypothesis(m, "sd(police) * police = sd(v) * v") gives, signs aside, p-values of
    0.2037 for schooling and 0.1260 for unemployment, but 0.0035 and 0.0012 for the other two."""
    found = regreport.run(bundled("specs") / "crime.yaml").results["conclusion"]["importance"]["backward"]
    assert found["leaders"] == ["police_exp60", "inequality"]
    assert found["rivals"] == ["mean_education", "unemploy_m39"]


def test_the_abstract_gives_one_size_in_words_of_its_own(report):
    text = report(
        {"models": "y ~ x + z", "report": {"sections": ["summary"]}}, {"x": X, "z": Z, "y": NOISE - 2 * X}
    ).text
    assert "The predicted y is about 2 units lower for each rise of 1 unit in x." in text


def test_sizes_in_a_row_differ_in_pattern(report):
    data = {"x": X, "z": Z, "w": LEVEL, "y": 2 * X + 0.2 * Z + LEVEL + NOISE / 10}
    text = report({"models": "y ~ x + z + w", "report": {"sections": ["conclusion"]}}, data).text
    assert "a rise of 1 unit in x goes with a rise of about 2 units in y" in text
    assert "Where z is higher by 1 unit, the predicted y is about 0.200 units higher" in text
    assert "A rise of 1 unit in w goes with a rise of about 1 unit in y" in text


def test_a_row_that_governs_the_fit_is_named(report):
    x, names = np.array([*range(11), 60.0]), [*"abcdefghijk", "Papua"]
    spec = {"models": "y ~ x", "data": {"row_label": "name"}, "report": {"sections": ["conclusion"]}}
    assert "Without Papua, x becomes significant" in report(spec, {"name": names, "x": x, "y": x % 60 + np.sin(x)}).text
