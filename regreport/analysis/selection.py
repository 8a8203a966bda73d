"""A formula's terms as a space for the engine to search, by R's rules on which term may leave or enter."""

from collections.abc import Sequence
from functools import cache, partial

from regreport.analysis.jsonable import Json
from regreport.engine.qr import triangle
from regreport.engine.selection.stepwise import Move, Space, stepwise
from regreport.formula.design import design_columns, design_matrix
from regreport.formula.frame import Frame
from regreport.formula.terms import Formula, Term, contains, label
from regreport.problems import refuse
from regreport.spec.model import Model, Spec


def select_terms(full: Formula, frame: Frame, model: Model, keep: Sequence[Term], spec: Spec) -> tuple[Formula, Json]:
    """The formula that the search ends at, and the model's `selection` in the results."""
    select = model.select
    assert select is not None
    space = _space(full, frame, select.method, {frozenset(term) for term in keep})
    start = full if select.from_full else full.with_terms(keep)
    if (size := space.solve(space.columns(start)).rank) >= space.n:
        cause = f"the starting model has at least {size} coefficients for {space.n} rows, so it cannot be judged"
        raise refuse(cause, "list fewer terms, or use `select: forward`")
    final, trace = stepwise(space, start, select.by)
    settings = {"method": select.method, "by": select.by, "keep": select.keep}
    return final, settings | {"start_terms": start.labels, "scope": full.labels} | vars(trace)


def _space(full: Formula, frame: Frame, method: str, keep: set[frozenset[object]]) -> Space[Formula]:
    every = design_columns(full, frame.variables, every_level=True)
    position = {column.identity: index for index, column in enumerate(every)}
    rows = len(frame.rows)

    @cache
    def columns_by_term(formula: Formula) -> dict[frozenset[object], list[int]]:
        found: dict[frozenset[object], list[int]] = {}
        for column in design_columns(formula, frame.variables):
            found.setdefault(frozenset(column.term), []).append(position[column.identity])
        return found

    def moves(current: Formula) -> list[Move[Formula]]:
        coded = columns_by_term(current)
        found = []
        if method != "forward":
            interactions = [term for term in current.terms if len(term) > 1]
            for term in current.terms:
                if frozenset(term) not in keep and not any(contains(other, term) for other in interactions):
                    found.append(Move("drop", label(term), coded[frozenset(term)], partial(_without, current, term)))
        if method != "backward":
            absent = [term for term in full.terms if frozenset(term) not in coded]
            ready = [term for term in absent if len(term) == 1 or not any(contains(term, other) for other in absent)]
            coded = columns_by_term(_with(current, *ready))  # add1() codes all the candidates in one formula
            found += [Move("add", label(term), coded[frozenset(term)], partial(_with, current, term)) for term in ready]
        return found

    return Space(
        triangle(design_matrix(every, frame.variables, rows), frame.response),
        rows,
        lambda formula: [column for columns in columns_by_term(formula).values() for column in columns],
        moves,
    )


def _with(formula: Formula, *terms: Term) -> Formula:
    return formula.with_terms([*formula.terms, *terms])


def _without(formula: Formula, term: Term) -> Formula:
    return formula.with_terms(other for other in formula.terms if other != term)
