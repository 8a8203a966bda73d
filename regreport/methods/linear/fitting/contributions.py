"""R² shared out among the terms, by Pratt's measure: a standardized coefficient times its correlation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import TermColumns
from regreport.engine.least_squares import LinearFit

NO_R2 = 1e-20  # an R² below this is rounding error, which has no shares


@dataclass(frozen=True)
class Contribution:
    effective: float = math.nan  # its part of R², summed over the term's columns
    relative: float = math.nan  # that part over R²
    correlation: float = math.nan  # with the response, for a term of one column


def contributions(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, Contribution]:
    """For a fit with an intercept. Below its row, r holds the centred columns and the effects the centred response."""
    solution, spread = fit.solution, math.sqrt(fit.total_ss) or math.nan
    centred = solution.r[1:, 1:]
    products = solution.effects[1:] / spread @ centred
    parts = dict(zip(solution.kept[1:], (solution.coefficients[1:] / spread * products).tolist(), strict=True))
    correlations = dict(zip(solution.kept[1:], (products / np.linalg.norm(centred, axis=0)).tolist(), strict=True))
    r2 = fit.r2 if fit.r2 > NO_R2 else math.nan

    def of(columns: list[int]) -> Contribution:
        if not (kept := [column for column in columns if column in parts]):
            return Contribution()
        effective = sum(parts[column] for column in kept)
        return Contribution(effective, effective / r2, correlations[kept[0]] if len(columns) == 1 else math.nan)

    return {term.label: of(term.columns) for term in terms}
