"""All subsets and best subsets of a formula's terms, within the sizes that can be searched."""

from collections.abc import Sequence

import numpy as np

from regreport.core.phrases import as_phrase, phrase
from regreport.core.problems import refuse
from regreport.engine.selection.branch_and_bound import best_subsets
from regreport.engine.selection.sample import Sample
from regreport.engine.selection.subsets import Subsets, Terms, all_subsets, best_by, count_subsets
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.frame import Frame
from regreport.formula.terms import Formula, Term, contains, label
from regreport.results.plain import Json, Records
from regreport.spec.model import Select

CRITERIA = ("adj_r2", "cp", "aic", "bic", "press")
MOST_TERMS = 40
MOST_COLUMNS = 100  # of best subsets
MOST_SUBSETS = 2**16 - 1
MOST_SUBSET_ROWS = 500_000_000  # subsets times rows
UPDATES_PER_SUBSET = 4  # terms of one column take 3, so only factors come up against this
MOST_WORK = 3e8  # entries of the matrices that branch and bound factors: about half a minute
STEPWISE = "use `select: both`, which searches stepwise"


def select_subset(full: Formula, frame: Frame, select: Select, keep: Sequence[Term]) -> tuple[Formula, Json]:
    if not full.terms:
        raise refuse("the formula has no terms to choose among", "add predictors, or remove `select`")
    if (count := len(full.terms)) > MOST_TERMS:
        cause = phrase("subsets are searched among at most {most} terms, not {count:,}", most=MOST_TERMS, count=count)
        raise refuse(cause, STEPWISE)
    columns = _columns(full, frame)
    terms = Terms(
        [[index for index, column in enumerate(columns) if column.term == term] for term in full.terms],
        [[index for index, other in enumerate(full.terms) if contains(term, other)] for term in full.terms],
        [full.terms.index(term) for term in keep],
    )
    width, is_best = sum(map(len, terms.columns)), select.method == "best_subset"
    if is_best and width > MOST_COLUMNS:
        cause = phrase(
            "best subsets are found among at most {most} slopes, not {width:,}", most=MOST_COLUMNS, width=width
        )
        raise refuse(cause, STEPWISE)
    if not is_best and (cause := _too_many_to_list(terms, len(frame.rows))):
        raise refuse(cause, "use `select: best_subset`, which finds the best of each size without fitting them all")
    x = design_matrix(columns, frame.variables, len(frame.rows))
    sample = Sample.weighted(x, frame.response, full.intercept, frame.weights)
    if sample.full.rank >= sample.n:
        cause = phrase(
            "the full model has at least {rank} coefficients for {n} rows, so its subsets cannot be judged",
            rank=sample.full.rank,
            n=sample.n,
        )
        raise refuse(cause, "list fewer terms, or use `select: forward`")
    subsets = best_subsets(sample, terms, MOST_WORK) if is_best else all_subsets(sample, terms)
    if subsets is None:
        raise refuse(
            "too many subsets fit about equally well for an exact search",
            phrase("list fewer terms, or {stepwise}", stepwise=as_phrase(STEPWISE)),
        )
    figures = sample.figures(subsets.rank, subsets.rss, subsets.press)
    places = {by: best_by(figures[by] * (-1 if by == "adj_r2" else 1), subsets.rss) for by in CRITERIA}
    if (best := places[select.by]) is None:
        raise refuse("PRESS is undefined for every subset, as one row alone decides a coefficient", "use `by: aic`")
    table = {"terms": _labels(full, terms, subsets), "size": subsets.rank - full.intercept, **figures}
    final = full.with_terms(full.terms[index] for index in terms.members(int(subsets.masks[best])))
    favoured = {by: place for by, place in places.items() if place is not None}
    return final, {"best": best, "favoured": favoured, "subsets": Records.from_columns(table)}


def _columns(full: Formula, frame: Frame) -> list[DesignColumn]:
    """One coding that serves every subset: a reference level is left out only where its margin is sure to be in."""
    present = {frozenset(term) for term in (((), *full.terms) if full.intercept else full.terms)}
    for term in full.terms:
        for factor in (variable for variable in term if frame.variables[variable][0].has_levels):
            if (margin := frozenset(term) - {factor}) and margin not in present:
                _check_margin(term, tuple(variable for variable in term if variable in margin), full, frame)

    def is_reference(column: DesignColumn) -> bool:
        return any(
            part.index == 0
            and frame.variables[part.variable][0].has_levels
            and frozenset(column.term) - {part.variable} in present
            for part in column.parts
        )

    return [column for column in design_columns(full, frame.variables, every_level=True) if not is_reference(column)]


def _check_margin(term: Term, margin: Term, full: Formula, frame: Frame) -> None:
    """R takes `f:x` for the margin `f` of a later term, which then means less than it does without `f:x`."""
    for other in full.terms[: full.terms.index(term)]:
        if contains(other, margin) and not all(frame.variables[v][0].has_levels for v in other if v not in margin):
            cause = phrase("the columns of `{label}` would differ from one subset to another", label=label(term))
            raise refuse(cause, phrase("add the term `{label}` to the formula", label=label(margin)))


def _too_many_to_list(terms: Terms, rows: int) -> str:
    count, updates = count_subsets(terms, MOST_SUBSETS)
    if count > MOST_SUBSETS:
        return phrase("the terms make more than {most:,} subsets, which are too many to list", most=MOST_SUBSETS)
    if max(count, updates / UPDATES_PER_SUBSET) * rows > MOST_SUBSET_ROWS:
        return phrase(
            "{count:,} subsets of these terms on {rows:,} rows would take too long to fit", count=count, rows=rows
        )
    return ""


def _labels(full: Formula, terms: Terms, subsets: Subsets) -> list[list[str]]:
    labels = np.array(full.labels, object)
    return [labels[row].tolist() for row in subsets.masks[:, None] & np.array(terms.bits) > 0]
