"""Fitting robustly."""

from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import TermColumns
from regreport.engine.fit import Estimator
from regreport.methods.robust.fitting.fit import CUT_OFF, Estimate, RobustFit, fit_robustly
from regreport.methods.robust.fitting.lad import least_absolute
from regreport.methods.robust.fitting.lts import least_trimmed, rows_kept
from regreport.methods.robust.fitting.m import BISQUARE, HUBER, m_estimate
from regreport.methods.robust.fitting.mm import mm_estimate
from regreport.methods.robust.fitting.sample import Sample
from regreport.methods.robust.results import DownWeighted, DownWeightedRow, LeastSquares, RobustDetails, RobustRows
from regreport.results.estimates import Tested
from regreport.results.plain import plain
from regreport.spec.model import Model

SEARCHES: dict[str, Callable[[Sample], Estimate]] = {
    "lad": least_absolute,
    "huber": partial(m_estimate, psi=HUBER),
    "bisquare": partial(m_estimate, psi=BISQUARE),
    "mm": mm_estimate,
    "lts": least_trimmed,
}
MOST_ROWS = 20
TIGHTER = 2 / 3  # of a least-squares standard error
MANY = 0.2  # of the rows


class RobustModel(FittedModel):
    fit: RobustFit

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return partial(fit_robustly, SEARCHES[spec.fit])

    def details(self, alpha: float) -> tuple[RobustDetails, DecidingTests]:
        fit, found = self.fit, self.fit.estimate
        details: RobustDetails = {
            "sigma": found.sigma,
            "iterations": found.iterations,
            "unique": found.unique,
            "scale_collapsing": found.collapsing,
            # Inside an interaction, a term's own coefficients speak only of where its partners are zero.
            "term_tests": {term.label: plain(fit.wald_test(term.columns)) for term in self.terms if not term.within},
            "down_weighted": self._down_weighted(),
            "least_squares": self._least_squares(alpha),
        }
        if self.spec.fit == "lts":
            details["rows_kept"] = rows_kept(fit.n, fit.rank)
        return details, DecidingTests("wald_f", details["term_tests"])

    def joint_test(self, term: TermColumns, alpha: float) -> Tested | None:
        tested: Tested = plain(self.fit.wald_test(term.columns))
        return tested

    @cached_property
    def rows(self) -> RobustRows:
        fit, line = self.fit, self.fit.least_squares
        return RobustRows(*self.row_fields(), fit.estimate.weights, fit.down_weighted, line.fitted, line.residuals)

    def _down_weighted(self) -> DownWeighted:
        fit = self.fit
        rows: list[DownWeightedRow] = [
            {
                "row": self.frame.rows[index],
                "observed": fit.y[index],
                "fitted": fit.fitted[index],
                "residual": fit.residuals[index],
                "scaled": fit.residuals[index] / fit.estimate.sigma if fit.estimate.sigma else None,
                "weight": fit.estimate.weights[index],
            }
            for index in fit.down_weighted[:MOST_ROWS]
        ]
        count = len(fit.down_weighted)
        return {
            "cut_off": CUT_OFF,
            "count": count,
            "above": int(np.sum(fit.residuals[fit.down_weighted] > 0)),
            "share": count / fit.n,
            "many": count / fit.n > MANY,
            "rows": rows,
        }

    def _least_squares(self, alpha: float) -> LeastSquares:
        line = self.fit.least_squares
        triples = zip(self.columns, self.fit.coefficients(alpha), line.coefficients(alpha), strict=True)
        slopes = {column.name: (own, usual) for column, own, usual in triples if column.term and usual.std_error > 0}
        shifts = {name: abs(own.estimate - usual.estimate) / usual.std_error for name, (own, usual) in slopes.items()}
        cuts = {name: own.std_error / usual.std_error for name, (own, usual) in slopes.items()}
        gaps = np.abs(self.fit.fitted - line.fitted)
        widest = int(gaps.argmax())
        top = max(shifts, key=shifts.__getitem__, default=None)
        return {
            "sigma": line.sigma,
            "coefficients": self.coefficients(alpha, line),
            "largest_shift": {"coefficient": top, "std_errors": shifts[top], "large": shifts[top] > 1} if top else None,
            "widest_gap": {"row": self.frame.rows[widest], "gap": gaps[widest]},
            "opposite_sign": [name for name, (own, usual) in slopes.items() if own.estimate * usual.estimate < 0],
            "less_precise": min((name for name in cuts if cuts[name] <= TIGHTER), key=cuts.__getitem__, default=None),
        }


SLOTS = RobustModel
