"""A formula's terms as a space for the engine to search, by R's rules on which term may leave or enter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from regreport.analysis.findings import is_significant
from regreport.analysis.model import model_class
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
    Space,
    Thresholds,
    Trace,
    penalty,
    stepwise,
)
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.frame import Frame
from regreport.formula.terms import Formula, Term, contains, label
from regreport.methods import FITS
from regreport.results.plain import Json, plain
from regreport.results.selection import LeftOut
from regreport.spec.model import SUBSET_METHODS, Model, Spec

# The names that a candidate's figures have in the results.
SQUARES = {"change": "sum_sq", "deviance": "rss", "criterion": "criterion"}
DEVIANCES = {"change": "deviance_change", "deviance": "deviance", "criterion": "criterion"}
TESTS = {"change": "sum_sq", "deviance": "rss", "statistic": "statistic", "p_value": "p_value"}


@dataclass(frozen=True)
class Selected:
    formula: Formula
    figures: Json
    left_out: list[LeftOut]  # of a least-squares search, which weighs them while it still holds its triangle


def select_terms(full: Formula, frame: Frame, model: Model, keep: Sequence[Term], spec: Spec) -> Selected:
    select = model.select
    assert select is not None
    settings = {"method": select.method, "by": select.by, "keep": select.keep, "scope": full.labels}
    if select.method in SUBSET_METHODS:
        final, found = select_subset(full, frame, select, keep)
        return Selected(final, settings | found, _left_out(full, final, frame, spec.alpha))
    every = design_columns(full, frame.variables, every_level=True)
    space = search_space(full, every, frame, select.method, keep)
    start = full if select.from_full else full.with_terms(keep)
    sample, rows = _sample(full, every, frame), len(frame.rows)
    squares = LeastSquares(sample, penalty(select.by, rows))
    if (size := squares.standing(space.columns(start)).rank) >= rows:
        cause = phrase(
            "the starting model has at least {size} coefficients for {rows} rows, so it cannot be judged",
            size=size,
            rows=rows,
        )
        raise refuse(cause, "list fewer terms, or use `select: forward`")
    settings["start_terms"] = start.labels
    if select.by == "p_value":
        final, trace = stepwise(space, start, squares, Thresholds(select.enter, select.remove))
        left_out = _left_out(full, final, frame, spec.alpha, sample)
        found = _with_summaries(trace, sample, space.columns(start)) | {
            "enter": None if select.method == "backward" else select.enter,
            "remove": None if select.method == "forward" else select.remove,
            "excluded": left_out,
        }
        return Selected(final, settings | found, left_out)
    if FITS[model.fit].is_least_squares:
        final, trace = stepwise(space, start, squares, LowestCriterion())
        return Selected(final, settings | _trace(trace, SQUARES), _left_out(full, final, frame, spec.alpha, sample))
    fit_settings = Settings(full.intercept, frame.rows, spec.seed)
    refits = Refits(sample.x, frame.response, model_class(model.fit).estimator(model), fit_settings, squares.penalty)
    final, trace = stepwise(space, start, refits, LowestCriterion())
    return Selected(final, settings | _trace(trace, DEVIANCES), [])


def _sample(full: Formula, every: list[DesignColumn], frame: Frame) -> Sample:
    x = design_matrix(every, frame.variables, len(frame.rows))
    return Sample.weighted(x, frame.response, full.intercept, frame.weights)


def _left_out(full: Formula, final: Formula, frame: Frame, alpha: float, sample: Sample | None = None) -> list[LeftOut]:
    every = design_columns(full, frame.variables, every_level=True)
    space = search_space(full, every, frame, "forward", ())
    if not (entries := space.moves(final)):
        return []
    found = LeastSquares(sample or _sample(full, every, frame), penalty=0).excluded(space.columns(final), entries)
    return [plain({**vars(term), "significant": is_significant(term.p_value, alpha)}) for term in found]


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


def _with_summaries(trace: Trace, sample: Sample, start_columns: list[int]) -> Json:
    found = _trace(trace, TESTS)
    for entry, step in zip(found["steps"], trace.steps, strict=True):
        entry |= sample.summary(step.columns)
    return {"start": sample.summary(start_columns)} | found


def search_space(
    full: Formula, every: list[DesignColumn], frame: Frame, method: str, keep: Sequence[Term]
) -> Space[Formula]:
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
