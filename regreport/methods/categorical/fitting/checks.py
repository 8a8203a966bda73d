"""Whether a fit suits its data: the test of parallel lines, and Pearson's and the deviance's goodness of fit."""

import math
from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Floats, Integers, TermColumns
from regreport.engine.distributions import chi_square_p_value
from regreport.engine.qr import solve
from regreport.methods.categorical.fitting.fit import CategoryFit, OrdinalFit
from regreport.methods.categorical.fitting.likelihoods import TINY, CumulativeLogits, inverse_of, maximize
from regreport.methods.categorical.results import SMALL_CELL, ChiSquare, GoodnessOfFit, ParallelLines

MOST_SMALL_CELLS = 0.2  # Cochran's rule


def chi_square(statistic: float, df: int) -> ChiSquare:
    if not df or math.isnan(statistic):
        return {"statistic": None, "p_value": None, "df": df}
    statistic = max(statistic, 0.0)
    return {"statistic": statistic, "p_value": chi_square_p_value(statistic, df), "df": df}


def rejects(test: ChiSquare, alpha: float) -> bool:
    return test["p_value"] is not None and test["p_value"] < alpha


def parallel_lines(fit: OrdinalFit, terms: Sequence[TermColumns], alpha: float) -> ParallelLines | None:
    """SPSS's test, against a model with slopes for each threshold.

    Where its lines cross, that model's probabilities add up to more than 1 and it gains by that alone. The score test
    needs no such model.
    """
    likelihood, start, size = fit.likelihood, fit.estimate.coefficients, fit.basis.rank
    assert isinstance(likelihood, CumulativeLogits)
    if size == 1 or not fit.converged or fit.is_separated:
        return None
    free = np.eye(len(start))
    general = maximize(likelihood, free, start, fit.information)
    eta = likelihood.eta(general.coefficients)
    is_valid = general.settled and bool((np.diff(eta, axis=0) > 0).all())
    is_valid = is_valid and not inverse_of(likelihood.information(eta))[1].size
    gradient = (likelihood.score(fit.eta)[1] @ likelihood.q).ravel()
    information = likelihood.expected_information(fit.eta)

    def by_score(span: Floats) -> ChiSquare:
        own = gradient @ span
        return chi_square(float(own @ inverse_of(span.T @ information @ span)[0] @ own), span.shape[1] - fit.rank)

    def freeing(term: TermColumns) -> Floats:
        own = fit.directions([0, *term.columns])
        return fit.span(solve(np.hstack([own, np.eye(size)]), np.zeros(size)).q, own.shape[1])

    test = chi_square(fit.deviance - general.deviance, len(free) - fit.rank) if is_valid else by_score(free)
    passed = not rejects(test, alpha)
    by_term = {term.label: by_score(freeing(term)) for term in terms} if not passed and len(terms) > 1 else {}
    return {
        **test,
        "test": "likelihood_ratio" if is_valid else "score",
        "passed": passed,
        "general_deviance": general.deviance if is_valid else None,
        "by_term": by_term,
        "differing": [term for term, found in by_term.items() if rejects(found, alpha)],
    }


def goodness_of_fit(fit: CategoryFit, x: Floats, alpha: float) -> GoodnessOfFit | None:
    """None for a model that has a parameter for every count."""
    likelihood, pattern = fit.likelihood, _patterns(x)
    size = int(pattern.max()) + 1
    if not fit.converged or (df := size * likelihood.equations - fit.rank) <= 0:
        return None
    expected = np.array([np.bincount(pattern, p) for p in likelihood.probabilities(fit.eta)]).ravel().clip(TINY)
    observed = np.bincount(likelihood.y * size + pattern, minlength=len(expected))
    seen = observed > 0
    pearson = chi_square(float(np.sum((observed - expected) ** 2 / expected)), df)
    deviance = chi_square(2 * float(observed[seen] @ np.log(observed[seen] / expected[seen])), df)
    small = float(np.mean(expected < SMALL_CELL))
    passed = None if small > MOST_SMALL_CELLS else not (rejects(pearson, alpha) or rejects(deviance, alpha))
    return {"pearson": pearson, "deviance": deviance, "patterns": size, "small_cells": small, "passed": passed}


def _patterns(x: Floats) -> Integers:
    """A number for each row, from 0, that equal rows share."""
    found = np.zeros(len(x), np.intp)
    for column in x.T[1:]:
        values, codes = np.unique(column, return_inverse=True)
        found = np.unique(found * len(values) + codes, return_inverse=True)[1]
        if found.max() == len(x) - 1:
            break
    return found
