"""Random formulas and expressions end in a result or a problem. Specs are damaged in spec/test_mutations.py."""

import random
from contextlib import suppress

import numpy as np
import pytest

from regreport.core.problems import InputError
from regreport.core.table import Column, Table
from regreport.formula.design import design_columns, design_matrix
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import build_frame
from regreport.formula.parser import INFIX, parse_expression, parse_formula
from regreport.formula.random import RRandom
from regreport.formula.syntax import PARAMETERS
from regreport.formula.terms import expand

COLUMNS = {
    "y": Column("number", np.array([1.0, 3, 2, 5, 4, 9])),
    "x": Column("number", np.array([-1, 0, 0.5, 2, np.nan, 7])),
    "wild": Column("number", np.array([np.inf, 1e300, -1e300, 1e-300, 0, 1])),
    "blank": Column("number", np.full(6, np.nan)),
    "g": Column("factor", np.array([0, 1, 2, 0, 1, np.nan]), ("a", "b", "1")),
    "yes": Column("boolean", np.array([0, 1, 1, 0, np.nan, 1])),
    "day": Column("date", np.array([0, 19000, 19001, np.nan, -5, 400])),
}
ATOMS = [
    *COLUMNS,
    *("0", "1", "2", "0.5", "1e308", "NA", "TRUE", '"a"', '""', '"2024-01-01"', ".", "3:1", 'c("a", NA)'),
]
SCRAPS = [*ATOMS, *INFIX, *PARAMETERS, *"()(),=~!`'\"\\ \n\0é²٣", "1e", "L", "%"]


def expression(chance, depth=3):
    kind = chance.randrange(5) if depth else 0
    if kind == 0:
        return chance.choice(ATOMS)
    if kind == 1:
        return f"{chance.choice(['-', '!', ''])}({expression(chance, depth - 1)})"
    if kind == 2:
        return f"{expression(chance, depth - 1)} {chance.choice(list(INFIX))} {expression(chance, depth - 1)}"
    name = chance.choice(list(PARAMETERS))
    count = 3 if name == "ifelse" else chance.randint(bool(PARAMETERS[name]), len(PARAMETERS[name]))
    return f"{name}({', '.join(expression(chance, depth - 1) for _ in range(count))})"


def scraps(chance):
    return "".join(chance.choices(SCRAPS, k=chance.randint(0, 8)))


def work_out(text):
    scope = Scope(Table(COLUMNS, np.arange(1, 7)), RRandom(1))
    with suppress(InputError):
        node = parse_expression(text)
        assert str(parse_expression(str(node))) == str(node)
        assert len(evaluate(node, scope).values) == 6
    with suppress(InputError):
        formula = expand(*parse_formula(f"y ~ {text}"), ["x", "g"])
        frame = build_frame(formula, scope)
        matrix = design_matrix(design_columns(formula, frame.variables), frame.variables, len(frame.rows))
        assert np.isfinite(matrix).all()


@pytest.mark.parametrize("text", ["sd(wild, day < .)", "rnorm(log(.))"])
def test_an_argument_that_is_never_evaluated_must_name_columns_too(text):
    with pytest.raises(InputError, match=r"no column `\.`"):
        build_frame(expand(*parse_formula(f"y ~ {text}"), []), Scope(Table(COLUMNS, np.arange(1, 7)), RRandom(1)))


@pytest.mark.parametrize("make", [expression, scraps])
def test_any_text_ends_in_a_result_or_a_problem(make):
    chance = random.Random(1)
    for _ in range(800):
        work_out(make(chance))
