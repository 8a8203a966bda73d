"""R's `poly()`: orthogonal polynomials by their three-term recurrence, or plain powers."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.core.table import Column
from regreport.formula.evaluate import Scope, count, evaluate_numbers, flag
from regreport.formula.signatures import bind
from regreport.formula.syntax import Call

MAX_DEGREE = 25


@dataclass(frozen=True)
class Recurrence:
    centres: list[float]
    lengths: list[float]  # of the constant, then of each degree's column before it is normalised


def polynomial_columns(call: Call, scope: Scope) -> list[Column]:
    arguments = bind(call)
    degree = count(arguments, "degree", MAX_DEGREE)
    x = evaluate_numbers(arguments["x"], scope)
    with np.errstate(all="ignore"):
        if flag(arguments, "raw", False):
            columns = [x.values**power for power in range(1, degree + 1)]
        else:
            columns = _apply(scope.learned(call, x, lambda known: _learn(known, degree, call)), x.values)
    return [Column("number", values, (), np.isnan(values) & ~x.missing) for values in columns]


def _learn(x: Floats, degree: int, call: Call) -> Recurrence:
    if len(np.unique(x)) <= degree:
        raise refuse(
            phrase("`{call}` needs more than {degree} different values", call=call, degree=degree), "lower the degree"
        )
    recurrence = Recurrence([], [float(np.sqrt(len(x)))])
    previous, current = np.zeros(len(x)), np.full(len(x), 1 / recurrence.lengths[0])
    for _ in range(degree):
        recurrence.centres.append(float(x @ current**2))
        following = (x - recurrence.centres[-1]) * current - recurrence.lengths[-1] * previous
        recurrence.lengths.append(float(np.linalg.norm(following)))
        previous, current = current, following / recurrence.lengths[-1]
    return recurrence


def _apply(recurrence: Recurrence, x: Floats) -> list[Floats]:
    columns = [np.zeros(len(x)), np.full(len(x), 1 / recurrence.lengths[0])]
    for centre, last, length in zip(recurrence.centres, recurrence.lengths, recurrence.lengths[1:], strict=False):
        columns.append(((x - centre) * columns[-1] - last * columns[-2]) / length)
    return columns[2:]
