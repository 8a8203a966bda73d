"""A first model for a table that nobody has described yet: a guess that can be fitted."""

import re
from dataclasses import dataclass

import numpy as np

from regreport.arrays import Mask
from regreport.data.identifiers import is_identifier
from regreport.formula.sizes import size_problems
from regreport.problems import InputError, refuse
from regreport.table import Column, Table

MOST_LEVELS = 12
MOST_PREDICTORS = 30
ROWS_FOR_EACH_SLOPE = 3


@dataclass(frozen=True)
class Guess:
    response: str
    predictors: list[str]
    left_out: dict[str, str]  # and why


def first_model(table: Table) -> Guess:
    left_out = {name: reason for name in table.columns if (reason := _unusable(name, table))}
    numeric = [name for name, column in table.columns.items() if column.kind == "number" and name not in left_out]
    if not numeric:
        if faults := [problem for problems in table.faults.values() for problem in problems]:
            raise InputError(*faults)
        raise refuse("no column holds numbers that vary", "a regression needs one as its response")
    marked = [name for name in numeric if re.search(r"^y$|\(y\)", name, re.I)]
    measured = [name for name in numeric if not _is_yes_or_no(table.columns[name])]
    response = marked[0] if marked else (measured or numeric)[-1]
    predictors: list[str] = []
    rows = ~table.columns[response].missing
    fewest = rows.sum() / 2
    for name in table.columns:
        if name == response or name in left_out:
            continue
        remaining = rows & ~table.columns[name].missing
        columns = [table.columns[other] for other in (*predictors, name)]
        slopes = sum(max(1, len(column.levels) - 1) for column in columns)
        if remaining.sum() < fewest or not all(_varies(c, remaining) for c in (table.columns[response], *columns)):
            left_out[name] = "too many missing values"
        elif len(predictors) == MOST_PREDICTORS or slopes * ROWS_FOR_EACH_SLOPE > remaining.sum():
            left_out[name] = "the model is large enough for this many rows"
        else:
            predictors, rows = [*predictors, name], remaining
    return Guess(response, predictors, left_out)


def _unusable(name: str, table: Table) -> str:
    column = table.columns[name]
    if faults := [*table.faults.get(name, ()), *size_problems(name, column.values[~column.missing])]:
        return f"{faults[0].cause}; {faults[0].hint}"
    if not _varies(column, ~column.missing):
        return "it does not vary"
    if is_identifier(name, column):
        return "it only names the rows"
    if column.kind == "date":
        return "a date"
    return f"{len(column.levels):,} categories" if len(column.levels) > MOST_LEVELS else ""


def _is_yes_or_no(column: Column) -> bool:
    return len(np.unique(column.values[~column.missing])) == 2


def _varies(column: Column, rows: Mask) -> bool:
    return bool(rows.any() and np.ptp(column.values[rows]) > 0)
