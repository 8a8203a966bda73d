"""Fitting by loess."""

from functools import cached_property, partial

import numpy as np

from regreport.analysis.curves import course
from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.fit import Estimator
from regreport.engine.least_squares import LinearFit, fit_ols
from regreport.formula.terms import label
from regreport.methods.loess import Options
from regreport.methods.loess.fitting.fit import MOST_ROWS_EXACT_TRACE, MOST_ROWS_INTERVALS, LoessFit, fit_loess
from regreport.methods.loess.results import LoessDetails, LoessRows
from regreport.spec.model import Model

CURVE_POINTS = 200
CLOSER = 0.95  # a residual standard error below this share of the line's is worth a remark


class LoessModel(FittedModel):
    fit: LoessFit

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return partial(fit_loess, span=spec.own(Options).span)

    def details(self, alpha: float) -> tuple[LoessDetails, DecidingTests]:
        for term in self.formula.terms:
            if len(term) > 1 or len(self.frame.variables[term[0]]) > 1:
                hint = "it finds curves and interactions by itself, so join the plain predictors with `+`"
                raise refuse(phrase("loess cannot take the term `{label}`", label=label(term)), hint)
        fit, line = self.fit, self._line
        details: LoessDetails = {
            "span": fit.span,
            "neighbours": fit.neighbours,
            "sigma": fit.sigma,
            "df_residual": fit.interval_df,
            "equivalent_parameters": fit.equivalent_parameters,
            "r2": fit.r2,
            "exact_trace": fit.exact_trace,
            "most_rows_exact_trace": MOST_ROWS_EXACT_TRACE[fit.predictors],
            "singular": fit.singular,
            "no_intervals": fit.why_no_intervals,
            "most_rows_with_intervals": MOST_ROWS_INTERVALS[fit.predictors],
            "least_squares": {"parameters": line.rank, "sigma": line.sigma, "r2": line.r2},
            "courses": {
                term: course(x, y) for term, (x, y, _) in zip(self.formula.labels, self._profiles(), strict=True)
            },
            "against_line": None,
        }
        if fit.sigma > 0 and line.sigma > 0 and fit.why_no_intervals != "singular":
            share = fit.sigma / line.sigma
            details["against_line"] = "closer" if share < CLOSER else "little_closer" if share < 1 else "no_closer"
        return details, DecidingTests()

    @cached_property
    def rows(self) -> LoessRows:
        return LoessRows(*self.row_fields(), self._predictors, self._profiles)

    @cached_property
    def _predictors(self) -> Floats:
        return self.matrix()[:, int(self.formula.intercept) :]

    @property
    def _line(self) -> LinearFit:
        return fit_ols(_with_constant(self._predictors), self.frame.response, True)

    def _profiles(self) -> list[tuple[Floats, Floats, Floats]]:
        values, line, found = self._predictors, self._line, []
        for index, column in enumerate(values.T):
            cases = np.tile(np.median(values, axis=0), (CURVE_POINTS, 1))
            cases[:, index] = np.linspace(column.min(), column.max(), CURVE_POINTS)
            x = _with_constant(cases)
            found.append((cases[:, index], self.fit.predict(x if self.formula.intercept else cases), line.predict(x)))
        return found


def _with_constant(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])


SLOTS = LoessModel
