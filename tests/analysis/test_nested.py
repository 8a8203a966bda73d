"""Expected values are those of R's `anova(reduced, full)`, `qf` and `qchisq`."""

import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.core.problems import InputError

DATA = bundled("specs") / "data"


@pytest.fixture
def compare(analyse):
    return lambda data, a, b: analyse(data, {"a": a, "b": b}, compare=[["a", "b"]])["comparisons"][0]


@pytest.mark.parametrize(
    ("data", "reduced", "full", "settings", "wanted"),
    [
        ("supervisor", "Y ~ X1", "Y ~ X1 + X3", {}, {"statistic": 2.46906, "critical": 4.210008, "sum_sq": 114.7334}),
        ("airquality", "Ozone ~ Wind", "Ozone ~ Wind + Solar.R", {}, {"statistic": 14.584546, "n": 111}),
        ("mtcars", "mpg ~ wt", "mpg ~ wt + hp", {"weights": "1 / disp"}, {"p_value": 0.0065270958}),
        ("mtcars", "mpg ~ wt", "mpg ~ wt + hp", {"fit": "gamma"}, {"statistic": 14.907893, "p_value": 0.00058261545}),
        (
            "birthwt",
            "low ~ lwt",
            "low ~ lwt + factor(race)",
            {"fit": "logistic"},
            {"statistic": 5.4315786, "p_value": 0.066153, "critical": 5.991465, "df": 2},
        ),
    ],
)
def test_the_test_equals_rs(compare, data, reduced, full, settings, wanted):
    test = compare(pd.read_csv(DATA / f"{data}.csv"), {"formula": reduced} | settings, {"formula": full} | settings)
    assert {key: test[key] for key in wanted} == pytest.approx(wanted, rel=1e-4)
    assert test["shared_rows"] == (data == "airquality")


def test_nesting_is_judged_by_the_columns_and_not_their_names(compare, line):
    test = compare(line, "y ~ I(x + z)", "y ~ poly(x, 2) + z")
    assert (test["df"], test["added"]) == (2, [])


@pytest.mark.parametrize(
    ("reduced", "full", "reason"),
    [
        ("y ~ x", "y ~ z", "not_nested"),
        ("y ~ x + z", "y ~ x", "reversed"),
        ("y ~ x", "y ~ I(2 * x)", "same_model"),
        ("y ~ x", "log(y) ~ x + z", "other_response"),
        ("y ~ x", {"formula": "y ~ x + z", "weights": "x"}, "other_weights"),
        ("y ~ x", {"formula": "y ~ x + z", "fit": "gamma"}, "other_fit"),
        ("y ~ x", {"formula": "y ~ x + z", "fit": "cochrane_orcutt"}, "no_test"),
        ("y ~ x", "y ~ x + sine", "perfect_fit"),
        ("y ~ early", "y ~ early + late", "too_few_rows"),
        (*({"formula": f"I(x > 10) ~ {right}", "fit": "logistic"} for right in ("z", "z + x")), "not_converged"),
    ],
)
def test_a_pair_without_a_test_is_skipped_with_its_reason(compare, line, reduced, full, reason):
    data = line.assign(sine=line.y - line.x, early=line.x.where(line.x < 12), late=line.z.where(line.x > 8))
    assert compare(data, reduced, full) == {"reduced": "a", "full": "b", "skipped": reason}


def test_an_unknown_model_is_a_problem_at_its_place(analyse, line):
    with pytest.raises(InputError, match="did you mean `large`") as caught:
        analyse(line, {"small": "y ~ x", "large": "y ~ x + z"}, compare=[["small", "larg"]])
    assert [problem.key for problem in caught.value.problems] == [("compare", 0, 1)]
