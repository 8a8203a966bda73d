"""R's `poly()`: orthogonal polynomials by their three-term recurrence, or plain powers."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.core.table import Column
from regreport.formula.evaluate import Scope, count, evaluate_numbers, flag
from regreport.formula.syntax import Call, bind

MAX_DEGREE = 25


def polynomial_columns(call: Call, scope: Scope) -> list[Column]:
    arguments = bind(call)
    degree = count(arguments, "degree", MAX_DEGREE)
    x = evaluate_numbers(arguments["x"], scope)
    with np.errstate(all="ignore"):
        if flag(arguments, "raw", False):
            columns = [x.values**power for power in range(1, degree + 1)]
        else:
            columns = _apply(*scope.learned(call, x, lambda known: _learn(known, degree, call)), x.values)
    return [Column("number", values, (), np.isnan(values) & ~x.missing) for values in columns]


def _learn(x: Floats, degree: int, call: Call) -> tuple[list[float], list[float]]:
    """The recurrence's centres, and the lengths of the constant and of each column before it is normalised."""
    if len(np.unique(x)) <= degree:
        raise refuse(
            phrase("`{call}` needs more than {degree} different values", call=call, degree=degree), "lower the degree"
        )
    centres, lengths = [], [float(np.sqrt(len(x)))]
    previous, current = np.zeros(len(x)), np.full(len(x), 1 / lengths[0])
    for _ in range(degree):
        centres.append(float(x @ current**2))
        following = (x - centres[-1]) * current - lengths[-1] * previous
        lengths.append(float(np.linalg.norm(following)))
        previous, current = current, following / lengths[-1]
    return centres, lengths


def _apply(centres: list[float], lengths: list[float], x: Floats) -> list[Floats]:
    columns = [np.zeros(len(x)), np.full(len(x), 1 / lengths[0])]
    for centre, last, length in zip(centres, lengths, lengths[1:], strict=False):
        columns.append(((x - centre) * columns[-1] - last * columns[-2]) / length)
    return columns[2:]
