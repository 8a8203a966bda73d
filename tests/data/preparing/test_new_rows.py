"""y is 1 + 2x + 10[group is 2] + 100[flag] with residuals that cancel, so each prediction is known exactly."""

from itertools import product
from pathlib import Path

import pytest

import regreport

ROWS = [
    f"{1 + 2 * x + 10 * (word == 'high') + 100 * flag + error},{x},{word},{flag},0{1 + (word == 'high')}"
    for x, word, flag, error in product((1, 2, 6), ("low", "high"), (False, True), (-1, 1))
]
STEPS = {"rename": {"X": "x"}, "recode": {"group": {"low": 1, "high": 2}}, "types": {"group": "factor", "code": "text"}}


@pytest.fixture(autouse=True)
def data_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text("\n".join(["y,X,group,flag,code", *ROWS]))


def spec(predict, formula="y ~ x + group + flag", **steps):
    if isinstance(predict, str):
        Path("new.csv").write_text(predict)
        predict = {"data": "new.csv"}
    return {"data": {"path": "data.csv", **STEPS, **steps}, "models": formula, "predict": predict}


def fits(*arguments, **steps):
    return [case["fit"] for case in regreport.run(spec(*arguments, **steps)).results["models"]["model"]["predictions"]]


ONE_CASE = [
    {"rows": [{"x": 4, "group": "high", "flag": True}]},
    {"rows": [{"x": 4, "group": 2.0, "flag": "yes"}]},
    {"rows": [{"X": 4, "Group": "high", "flag": True}]},
    "X,group,flag\n4,high,TRUE\n",
    "Kasus baru;;\n x ;GROUP;Flag\n4,0;High ;TRUE\n",
    "y,flag,x,group,note\n?,1,4,2,late\n",
]


@pytest.mark.parametrize("predict", ONE_CASE)
@pytest.mark.parametrize(
    ("term", "steps"),
    [
        ("x", {}),
        ("z", {"derive": {"z": "(x - mean(x)) / sd(x)"}, "drop": ["x"]}),
        ("x", {"derive": {"x": "x * 10"}}),
    ],
)
def test_a_case_is_prepared_as_the_data_was(predict, term, steps):
    assert fits(predict, f"y ~ {term} + group + flag", **steps) == pytest.approx([119])


@pytest.mark.parametrize("predict", [{"rows": [{"x": 4, "code": "02"}]}, "x,code\n4,02\n"])
def test_codes_keep_their_zeros(predict):
    assert fits(predict, "y ~ x + code") == pytest.approx([69])


def test_a_missing_value_gives_no_prediction():
    assert fits({"rows": [{"x": "NA"}, {"x": 0}]}, "y ~ x") == [None, pytest.approx(56)]


@pytest.mark.parametrize(
    ("term", "steps"), [("x", {}), ("z", {"derive": {"z": "x / 4"}}), ("x", {"derive": {"x": "x * 10"}})]
)
def test_a_grid_crosses_its_columns_and_holds_the_others(term, steps):
    formula = f"y ~ {term} + group + flag"
    assert fits({"grid": ["x", "group"]}, formula, **steps) == pytest.approx([3, 13, 5, 15, 13, 23])
    assert fits({"grid": ["flag"]}, formula, **steps) == pytest.approx([7, 107])  # the mean of x is 3


@pytest.mark.parametrize(
    ("predict", "words"),
    [
        ({"rows": [{"x": 4, "group": 3, "flag": True}]}, "never saw the level `3`"),
        ("X,group,flag\n4,medium,TRUE\n", "never saw the level `medium`"),
        ("X,group,flag\nfour,low,TRUE\n", "`X`: not a number: `four` in row 1"),
        ({"rows": [{"x": 4, "group": 1}]}, "needs `flag`"),
        ({"grid": ["grup"]}, "did you mean `group`?"),
    ],
)
def test_refusals(predict, words):
    (problem,) = regreport.check(spec(predict))
    assert words in str(problem)
