from dataclasses import replace

import numpy as np
import pytest

from regreport.core.problems import InputError
from regreport.core.table import Column, Table, sort_levels
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.parser import parse_expression
from regreport.formula.polynomials import polynomial_columns
from regreport.formula.random import RRandom

NA = np.nan
TABLE = Table(
    {
        "x": Column("number", np.array([1.0, 2, 4, 8])),
        "gap": Column("number", np.array([1, NA, 3, 5])),
        "size": Column("factor", np.array([0, 1, NA, 1]), ("L", "S")),
    },
    np.arange(1, 5),
)


def column(text, seed=1):
    return evaluate(parse_expression(text), Scope(TABLE, RRandom(seed)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-x^2", [-1, -4, -16, -64]),
        ("2^3^2 - x", [511, 510, 508, 504]),
        ("8 / x / 2", [4, 2, 1, 0.5]),
        ("!x > 2", [1, 1, 0, 0]),
        ("log(x, 2)", [0, 1, 2, 3]),
        ("gap > 2", [0, NA, 1, 1]),
        ("gap > 2 | x == 2", [0, 1, 1, 1]),
        ("gap > 2 & x == 2", [0, NA, 0, 0]),
        ("gap %in% 1:3", [1, 0, 1, 0]),
        ("size == 'S'", [0, 1, NA, 1]),
        ("ifelse(is.na(gap), 0, gap)", [1, 0, 3, 5]),
        ("lag(x, 2)", [NA, NA, 1, 2]),
        ("scale(gap)", [-1, NA, 0, 1]),
        ("mean(gap) + sd(gap)", [5, 5, 5, 5]),
        ("year('2024-03-31') + month('2024-03-31')", [2027] * 4),
    ],
)
def test_values(text, expected):
    np.testing.assert_allclose(column(text).values, expected)


def test_an_impossible_value_is_not_a_missing_one():
    result = column("log(gap - 3)")
    assert result.missing.tolist() == [False, True, False, False]
    assert result.impossible.tolist() == [True, False, True, False]


@pytest.mark.parametrize(
    ("text", "message"), [("size + 1", "categories"), ("size > 'L'", "no order"), ("size == 's'", "mean `S`")]
)
def test_misused_categories_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        column(text)


def test_levels_sort_by_number_or_ignoring_case():
    assert sort_levels(["10", "9", "-1"]) == ("-1", "9", "10")
    assert sort_levels(["b", "C", "A"]) == ("A", "b", "C")


@pytest.mark.parametrize(
    ("seed", "text", "from_r"),
    [
        (123, "rnorm(n)", [-0.560475646552, -0.230177489483, 1.558708314149]),
        (-5, "rnorm(n)", [0.626769299736, -0.874050820825]),
        (1, "scale(rnorm(n))", [-0.6402558798126, 0.0947529629486, -0.8300421687313, 1.3755450855954]),
        (1, "rnorm(n, ifelse(x == 8, 4, gap), ifelse(x == 4, 0, x^(1/3)))", [0.373546189258, NA, 3, 4.367286648444]),
    ],
)
def test_rnorm_draws_what_r_draws(seed, text, from_r):
    np.testing.assert_allclose(column(text, seed).values[: len(from_r)], from_r, rtol=1e-10)


def test_poly_equals_rs_and_keeps_its_basis_for_new_rows():
    call, scope = parse_expression("poly(x, 2)"), Scope(TABLE, RRandom(1))
    square = polynomial_columns(call, scope)[1]
    assert square.values == pytest.approx([0.529627141332, -0.105925428266, -0.767959354932, 0.344257641866])
    new = replace(scope, table=Table({"x": Column("number", np.array([5.0]))}, np.array([1])))
    assert [part.values[0] for part in polynomial_columns(call, new)] == pytest.approx([0.23312620206, -0.794440712])
