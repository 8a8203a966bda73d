"""Expected labels are those of R's `terms()`, and expected column names those of `model.matrix()`."""

import numpy as np
import pytest

from regreport.core.problems import InputError
from regreport.core.table import Column
from regreport.formula.design import design_columns
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import Name
from regreport.formula.terms import expand


def formula(text, columns="yabx"):
    return expand(*parse_formula(text), list(columns))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("y ~ a * b * x", "a b x a:b a:x b:x a:b:x"),
        ("y ~ b:a + a", "a a:b"),
        ("y ~ (a + b + x)^2 - a:x", "a b x a:b b:x"),
        ("y ~ a / b / x", "a a:b a:b:x"),
        ("y ~ (a + b) / x", "a b a:b:x"),
        ("y ~ a + x %in% a", "a a:x"),
        ("y ~ x + .", "x a b"),
        ("log(y) ~ . - b", "a x"),
        ("y ~ a + a + a:a", "a"),
    ],
)
def test_terms_and_their_order(text, labels):
    assert formula(text).labels == labels.split()


def test_crossing_all_columns_works_when_there_is_only_one():
    assert formula("y ~ .^2", "yx").labels == ["x"]


@pytest.mark.parametrize(
    ("right", "intercept"), [("x", True), ("x - 1", False), ("0 + x", False), ("-1 + x", False), ("0 + x + 1", True)]
)
def test_the_last_word_on_the_intercept_counts(right, intercept):
    assert formula(f"y ~ {right}").intercept is intercept


@pytest.mark.parametrize("right", ["x^2", "1/x", "2 * x", "x * 1"])
def test_arithmetic_that_r_would_misread_is_refused(right):
    with pytest.raises(InputError, match=r"I\("):
        formula(f"y ~ {right}")


def test_the_response_cannot_be_a_predictor():
    with pytest.raises(InputError, match="both sides"):
        formula("y ~ x + y")


@pytest.mark.parametrize(
    ("right", "names"),
    [
        ("a * b", "(Intercept) a2 a3 bv a2:bv a3:bv"),
        ("a + b - 1", "a1 a2 a3 bv"),
        ("a:b", "(Intercept) a1:bu a2:bu a3:bu a1:bv a2:bv a3:bv"),
        ("a / b", "(Intercept) a2 a3 a1:bv a2:bv a3:bv"),
        ("b:x", "(Intercept) bu:x bv:x"),
        ("x + b:x", "(Intercept) x x:bv"),
    ],
)
def test_dummy_coding(right, names):
    variables = {
        Name("a"): [Column("factor", np.zeros(1), ("1", "2", "3"))],
        Name("b"): [Column("factor", np.zeros(1), ("u", "v"))],
        Name("x"): [Column("number", np.zeros(1))],
    }
    assert [column.name for column in design_columns(formula(f"y ~ {right}"), variables)] == names.split()
