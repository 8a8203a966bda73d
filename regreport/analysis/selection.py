"""A formula's terms as a space for the engine to search, by R's rules on which term may leave or enter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from regreport.analysis.findings import is_significant
from regreport.analysis.model import FittedModel
from regreport.analysis.subsets import select_subset
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.fit import Settings
from regreport.engine.selection.sample import Sample
from regreport.engine.selection.scorers import LeastSquares, Refits
from regreport.engine.selection.stepwise import (
    Candidate,
    LowestCriterion,
    Move,
    Rule,
    Space,
    Thresholds,
    Trace,
    penalty,
    stepwise,
)
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.frame import Frame, offset_of
from regreport.formula.terms import Formula, Term, contains, label
from regreport.results.plain import Json, plain
from regreport.results.selection import LeftOut
from regreport.spec.model import SUBSET_METHODS, Select

# The names that a candidate's figures have in the results.
SQUARES = {"change": "sum_sq", "deviance": "rss", "criterion": "criterion"}
DEVIANCES = {"change": "deviance_change", "deviance": "deviance", "criterion": "criterion"}
TESTS = {"change": "sum_sq", "deviance": "rss", "statistic": "statistic", "p_value": "p_value"}
RATIO_TESTS = {"change": "deviance_change", "deviance": "deviance", "statistic": "statistic", "p_value": "p_value"}


def with_selected_terms(model: FittedModel, keep: Sequence[Term], alpha: float) -> FittedModel:
    full, frame, select = model.formula, model.frame, model.spec.select
    assert select is not None
    every = cache(partial(design_columns, full, frame.variables, every_level=True))  # subsets check their limits first

    @cache
    def sample() -> Sample:
        x = design_matrix(every(), frame.variables, len(frame.rows))
        return Sample.weighted(x, frame.response, full.intercept, frame.weights)

    if select.method in SUBSET_METHODS:
        final, found = select_subset(full, frame, select, keep)
    else:
        space = _space(full, every(), frame, select.method, keep)
        final, found = _select_stepwise(model, select, keep, space, sample())
    left_out: list[LeftOut] = []
    space = _space(full, every(), frame, "forward", ())
    if model.can.is_least_squares and (entries := space.moves(final)):
        weighed = LeastSquares(sample(), penalty=0).excluded(space.columns(final), entries)
        left_out = [plain({**vars(term), "significant": is_significant(term.p_value, alpha)}) for term in weighed]
    if select.by == "p_value":
        found["enter"] = None if select.method == "backward" else select.enter
        found["remove"] = None if select.method == "forward" else select.remove
        found["excluded"] = left_out
    settings = {"method": select.method, "by": select.by, "keep": select.keep, "scope": full.labels}
    return replace(model, formula=final, selection=plain(settings | found), left_out=left_out)


def _select_stepwise(
    model: FittedModel, select: Select, keep: Sequence[Term], space: Space[Formula], sample: Sample
) -> tuple[Formula, Json]:
    start = model.formula if select.from_full else model.formula.with_terms(keep)
    squares = LeastSquares(sample, penalty(select.by, sample.n))
    if (size := squares.standing(space.columns(start)).rank) >= sample.n:
        cause = phrase(
            "the starting model has at least {size} coefficients for {rows} rows, so it cannot be judged",
            size=size,
            rows=sample.n,
        )
        raise refuse(cause, "list fewer terms, or use `select: forward`")
    is_tested = select.by == "p_value"
    rule: Rule = Thresholds(select.enter, select.remove) if is_tested else LowestCriterion()
    if is_tested and model.can.is_least_squares:
        final, trace = stepwise(space, start, squares, rule)
        found = {"start": sample.summary(space.columns(start)), **_trace(trace, TESTS)}
        for entry, step in zip(found["steps"], trace.steps, strict=True):
            entry |= sample.summary(step.columns)
    elif model.can.is_least_squares:
        final, trace = stepwise(space, start, squares, rule)
        found = _trace(trace, SQUARES)
    else:
        settings = Settings(
            start.intercept, model.frame.rows, model.seed, offset=offset_of(start, model.frame.variables)
        )
        refits = Refits(sample.x, model.frame.response, model.estimator(model.spec), settings, squares.penalty)
        final, trace = stepwise(space, start, refits, rule)
        found = _trace(trace, RATIO_TESTS if is_tested else DEVIANCES)
    return final, {"start_terms": start.labels, **found}


def _trace(trace: Trace, names: dict[str, str]) -> Json:
    def entry(candidate: Candidate, **refitted: float) -> Json:
        figures = vars(candidate) | refitted
        return {key: figures[key] for key in ("action", "term", "df")} | {new: figures[k] for k, new in names.items()}

    steps = [
        entry(step.taken, deviance=step.reached.deviance, criterion=step.reached.criterion)
        | {"candidates": [entry(candidate) for candidate in step.candidates]}
        for step in trace.steps
    ]
    start = {f"start_{names[key]}": getattr(trace.start, key) for key in ("deviance", "criterion") if key in names}
    last = [entry(candidate) for candidate in trace.last_candidates]
    return start | {"steps": steps, "last_candidates": last, "stopped": trace.stopped}


def _space(full: Formula, every: list[DesignColumn], frame: Frame, method: str, keep: Sequence[Term]) -> Space[Formula]:
    position = {column.identity: index for index, column in enumerate(every)}
    kept = {frozenset(term) for term in keep}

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
                if frozenset(term) not in kept and not any(contains(other, term) for other in interactions):
                    found.append(Move("drop", label(term), coded[frozenset(term)], partial(_without, current, term)))
        if method != "backward":
            absent = [term for term in full.terms if frozenset(term) not in coded]
            ready = [term for term in absent if len(term) == 1 or not any(contains(term, other) for other in absent)]
            coded = columns_by_term(_with(current, *ready))  # add1() codes all the candidates in one formula
            found += [Move("add", label(term), coded[frozenset(term)], partial(_with, current, term)) for term in ready]
        return found

    return Space(lambda formula: [column for columns in columns_by_term(formula).values() for column in columns], moves)


def _with(formula: Formula, *terms: Term) -> Formula:
    return formula.with_terms([*formula.terms, *terms])


def _without(formula: Formula, term: Term) -> Formula:
    return formula.with_terms(other for other in formula.terms if other != term)
