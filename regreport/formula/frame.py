"""The model frame: a formula's variables, evaluated on the rows that are complete."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import joined, phrase
from regreport.core.problems import InputError, Problem, Problems, in_rows, refuse, suggest
from regreport.core.table import Column, Table
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.operations import size_problems
from regreport.formula.polynomials import polynomial_columns
from regreport.formula.syntax import Call, Node, column_names, walk
from regreport.formula.terms import Formula

MAX_LEVELS = 1000
LEAST_VARIATION = 1e-11  # of the response, relative to its size

Variables = Mapping[Node, list[Column]]  # one column each, but one for each degree of a poly()


@dataclass(frozen=True)
class Frame:
    response: Floats
    variables: Variables
    used: Mask  # over the rows of the table
    rows: Integers
    scope: Scope
    weights: Floats | None = None
    coded: Mapping[Node, tuple[str, ...]] = field(default_factory=dict)  # the response, if it is taken as categories


def build_frame(formula: Formula, scope: Scope, within: Mask | None = None, weights: Node | None = None) -> Frame:
    """The frame of the complete rows, or of those among the rows `within`."""
    coded = {formula.response: formula.categories} if formula.categories else {}
    evaluated = _with_codes(_evaluate_all([formula.response, *formula.inputs], scope), coded)
    weighting = {} if weights is None else _evaluate_all([weights], scope)
    used = ~_any_missing(evaluated | weighting, len(scope.table))
    used = used if within is None else used & within
    if used.sum() < 2:
        blank = [f"`{node}`" for node, columns in evaluated.items() if columns[0].missing.any()]
        missing = phrase("values are missing in {items}", items=", ".join(blank))
        hint = missing if blank else "check the data and its `filter`"
        raise refuse(phrase("the model needs at least 2 complete rows and has {count}", count=used.sum()), hint)
    _check_values(evaluated | weighting, used, scope.table)
    kept = evaluated if used.all() else {node: [c.take(used) for c in columns] for node, columns in evaluated.items()}
    response, *_ = kept.pop(formula.response)
    problems = Problems()
    with problems.at():
        _check_response(formula.response, response)
    variables = {}
    for node, columns in kept.items():
        with problems.at():
            if node in formula.offsets and (len(columns) > 1 or columns[0].kind != "number"):
                cause = phrase("the offset `{node}` is not one column of numbers", node=node)
                raise refuse(cause, "give a column of numbers")
            variables[node] = [_as_predictor(node, column) for column in columns]
    if problems.found:
        raise InputError(*problems.found)
    rows = scope.table.rows[used]
    weighted = None if weights is None else _positive_weights(weights, weighting[weights][0].take(used), rows)
    return Frame(response.values, variables, used, rows, scope, weighted, coded)


def _with_codes(evaluated: dict[Node, list[Column]], coded: Mapping[Node, tuple[str, ...]]) -> dict[Node, list[Column]]:
    """Each category becomes its place in the list. One that the list lacks becomes missing."""
    for node in coded.keys() & evaluated.keys():
        evaluated[node] = [replace(evaluated[node][0].as_factor().with_levels(coded[node]), kind="number", levels=())]
    return evaluated


def offset_of(formula: Formula, variables: Variables) -> Floats | None:
    return np.sum([variables[node][0].values for node in formula.offsets], axis=0) if formula.offsets else None


def held_out_variables(frame: Frame, nodes: Sequence[Node], wanted: Mask) -> tuple[Variables, Mask]:
    """Variables for other rows of the frame's own table, and which rows those are: the complete, with known levels."""
    table = frame.scope.table
    evaluated = _with_codes(_evaluate_all(nodes, frame.scope), frame.coded)
    for node, known in frame.variables.items():
        if node in evaluated and known[0].has_levels:
            evaluated[node] = [evaluated[node][0].as_factor().with_levels(known[0].levels)]
    usable = wanted & ~_any_missing(evaluated, len(table))
    _check_values(evaluated, usable, table)
    return {node: [column.take(usable) for column in columns] for node, columns in evaluated.items()}, usable


def new_variables(frame: Frame, nodes: Sequence[Node], table: Table) -> tuple[Variables, Mask]:
    """Variables for new rows, coded as the frame's are, and which of those rows are complete."""
    evaluated = _evaluate_all(nodes, replace(frame.scope, table=table, learn_from=None))
    complete = ~_any_missing(evaluated, len(table))
    _check_values(evaluated, complete, table)
    variables = {}
    for node, columns in evaluated.items():
        known = frame.variables[node][0]
        kept = [column.take(complete) for column in columns]
        if kept[0].has_levels and not known.has_levels:
            raise refuse(
                phrase("`{node}` holds words such as `{level}`", node=node, level=kept[0].levels[-1]),
                "the model needs numbers there",
            )
        variables[node] = [_with_known_levels(node, kept[0], known, table.rows[complete])] if known.has_levels else kept
    return variables, complete


def _evaluate_all(nodes: Sequence[Node], scope: Scope) -> dict[Node, list[Column]]:
    problems = Problems()
    evaluated: dict[Node, list[Column]] = {}
    for node in nodes:
        with problems.at():
            scope.table.require(column_names(node))  # in arguments that are never evaluated too, such as rnorm's n
            draws = any(isinstance(part, Call) and part.function == "rnorm" for part in walk(node))
            own = replace(scope, random=scope.random.for_term(node)) if draws else scope
            if isinstance(node, Call) and node.function == "poly":
                evaluated[node] = polynomial_columns(node, own)
            else:
                evaluated[node] = [evaluate(node, own)]
    if len(evaluated) < len(nodes):
        raise InputError(*problems.found)
    return evaluated


def _any_missing(variables: Variables, size: int) -> Mask:
    return reduce(np.logical_or, (columns[0].missing for columns in variables.values()), np.zeros(size, bool))


def _check_values(variables: Variables, used: Mask, table: Table) -> None:
    problems = []
    for node, columns in variables.items():
        values = columns[-1].values[used]
        if not np.isfinite(values).all():
            problems.append(impossible_values(node, used & columns[-1].impossible, table))
        else:
            problems += size_problems(str(node), values)
    if problems:
        raise InputError(*problems)


def impossible_values(node: Node, where: Mask, table: Table) -> Problem:
    first = int(np.argmax(where))
    cells = [(name, table.columns[name]) for name in column_names(node)]
    inputs = [
        phrase("`{name}` is {value}", name=name, value=c.text(c.values[first]))
        for name, c in cells
        if np.isfinite(c.values[first])
    ]
    rows = table.rows[where].tolist()
    cause = phrase("`{node}` is infinite or undefined {in_rows}", node=node, in_rows=in_rows(rows))
    if inputs:
        example = joined(phrase(" and "), inputs)
        cause = phrase("{cause} ({in_rows}, {example})", cause=cause, in_rows=in_rows(rows[:1]), example=example)
    return Problem(cause, "correct the data, leave those rows out with `data.filter`, or change the expression")


def _check_response(node: Node, response: Column) -> None:
    if isinstance(node, Call) and node.function == "poly":
        raise refuse(phrase("the response `{node}` is several columns", node=node), "use one column")
    if response.has_levels:
        example = response.text(response.values[0])
        raise refuse(
            phrase("the response `{node}` holds categories such as `{example}`", node=node, example=example),
            "recode it, or use `fit: logistic` with an `event`"
            if len(response.levels) < 3
            else "use `fit: ordinal` if they run from low to high, and `fit: multinomial` if they do not",
        )
    if np.ptp(response.values) == 0:
        raise refuse(
            phrase("the response `{node}` is the same in every row used", node=node), "there is no variation to explain"
        )
    if np.ptp(response.values) < LEAST_VARIATION * np.abs(response.values).max():
        cause = phrase(
            "the response `{node}` varies so little for its size that rounding error would decide the fit", node=node
        )
        raise refuse(cause, "subtract a constant from it under `data.derive`")


def _positive_weights(node: Node, weights: Column, rows: Integers) -> Floats:
    if weights.has_levels:
        raise refuse(phrase("the weights `{node}` are categories", node=node), "give a column of numbers")
    if (bad := weights.values <= 0).any():
        cause = phrase(
            "the weights `{node}` are zero or negative {in_rows}", node=node, in_rows=in_rows(rows[bad].tolist())
        )
        raise refuse(cause, "change them, or leave those rows out with `data.filter`")
    return weights.values


def _as_predictor(node: Node, column: Column) -> Column:
    if column.kind == "boolean":  # as in R it has both levels, even if only one occurs
        return Column("factor", column.values, ("FALSE", "TRUE"))
    if not column.has_levels:
        return column
    factor = column.as_factor()
    levels = len(factor.levels)
    if levels == 1:
        raise refuse(
            phrase("`{node}` is `{level}` in every row used", node=node, level=factor.levels[0]),
            "leave it out of the formula",
        )
    if levels > MAX_LEVELS or levels == len(factor.values) > 2:
        too_many = phrase("more than the limit of {most:,}", most=MAX_LEVELS)
        reason = too_many if levels > MAX_LEVELS else phrase("one for each row")
        raise refuse(
            phrase("`{node}` has {levels:,} levels, {reason}", node=node, levels=levels, reason=reason),
            "if it is an identifier, list it under `data.drop`",
        )
    return factor


def _with_known_levels(node: Node, column: Column, known: Column, rows: Integers) -> Column:
    factor = column.as_factor()
    problems = []
    for code, level in enumerate(factor.levels):
        if level not in known.levels:
            where = in_rows(rows[factor.values == code].tolist())
            cause = phrase(
                "the model never saw the level `{level}` of `{node}` {in_rows}", level=level, node=node, in_rows=where
            )
            problems.append(Problem(cause, suggest(level, known.levels)))
    if problems:
        raise InputError(*problems[:5])
    return factor.with_levels(known.levels)
