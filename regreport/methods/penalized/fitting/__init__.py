"""Fitting with a penalty."""

from functools import cached_property
from itertools import compress

import numpy as np

from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.problems import Key, refuse
from regreport.data.preparing.prepared import Prepared
from regreport.engine.fit import Estimator, Fit
from regreport.engine.least_squares import fit_ols
from regreport.formula.terms import Formula, Term
from regreport.methods.penalized import Options
from regreport.methods.penalized.fitting.fit import PenalizedFit, least
from regreport.methods.penalized.results import (
    FOLDS,
    PenalizedDetails,
    PenalizedRows,
    Tuning,
    Unpenalized,
    tuning_folds,
)
from regreport.spec.model import Model

SLIGHT = 0.01  # of an RMSE, or of a standard deviation of y
VISIBLE = 5e-4  # in a standardized coefficient of three decimals
TWIN = 1 - 1e-12  # a correlation


def _fit(spec: Model, x: Floats, y: Floats, intercept: bool, folds: Integers) -> PenalizedFit:
    return PenalizedFit(x, y, intercept, spec.fit == "lasso", spec.own(Options).penalty, folds)


class PenalizedModel(FittedModel):
    fit: PenalizedFit

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return lambda x, y, settings: _fit(spec, x, y, settings.intercept, settings.rows % FOLDS)

    def _estimate(self, kept: Mask | slice) -> Fit:
        folds = tuning_folds(self.data, self.seed)[self.frame.used][kept]
        return _fit(self.spec, self.matrix()[kept], self.frame.response[kept], self.formula.intercept, folds)

    @staticmethod
    def with_response(formula: Formula, spec: Model, data: Prepared, key: Key) -> Formula:
        if not formula.terms:
            raise refuse("a penalty shrinks slopes, and the model has none", "add a predictor, or remove `fit`")
        if spec.fit == "lasso" and not formula.intercept:
            raise refuse("the lasso needs an intercept", "remove the `0 +` or `- 1` from the formula")
        return formula

    @cached_property
    def dropped_terms(self) -> frozenset[Term]:
        return frozenset(self.formula.terms) - {c.term for c, b in zip(self.columns, self.fit.b, strict=True) if b}

    @cached_property
    def rows(self) -> PenalizedRows:
        fit = self.fit
        trace = fit.standardized(fit.path(fit.whole, fit.penalties))
        return PenalizedRows(*self.row_fields(), fit.penalties, trace, fit.errors)

    def details(self, alpha: float) -> tuple[PenalizedDetails, DecidingTests]:
        fit, trace, total = self.fit, self.rows.trace, float(self.fit.whole.y @ self.fit.whole.y)
        names, varying = np.array([column.name for column in self.columns], object), fit.whole.places
        explained = total - float(fit.residuals @ fit.residuals) if fit.scaled.any() else 0.0
        is_ridge = not fit.is_lasso and fit.intercept and len(varying) > 1
        vifs = dict(zip(names[varying], fit.inflation(fit.penalty), strict=True)) if is_ridge else {}
        details: PenalizedDetails = {
            "r2": explained / total if total else None,
            "penalty": fit.penalty,
            "penalty_tuned": fit.given is None,
            "equivalent_parameters": fit.equivalent_parameters,
            "tuning": self._tuning(),
            "unpenalized": self._unpenalized(alpha),
            "largest_vif": max(vifs.values(), default=None),
            "ridge_vif": vifs,
            "dropped": [*names[varying[fit.scaled == 0]]] if fit.is_lasso else [],
            "constant": [*np.delete(names, varying)[fit.intercept :]],
            "twins": self._twins(),
            "sign_changes": [*names[(trace.max(axis=0) > SLIGHT) & (trace.min(axis=0) < -SLIGHT)]],
            "last_left": next((names[np.abs(row).argmax()] for row in trace if row.any()), None),
        }
        return details, DecidingTests()

    def _tuning(self) -> Tuning | None:
        fit, errors = self.fit, self.fit.errors
        if errors is None:
            return None
        best = least(errors)
        is_empty, is_slight = (errors[best] >= (1 - SLIGHT) * errors[end] for end in (0, -1))
        return {
            "folds": len(fit.folds),
            "best_penalty": fit.penalties[best],
            "least_rmse": errors[best],
            "rmse": next(iter(errors[fit.penalties == fit.penalty]), None),
            "weakest_rmse": errors[-1],
            "strongest_rmse": errors[0],
            "shape": "falls" if is_empty else "rises" if best == len(errors) - 1 else "flat" if is_slight else "dips",
        }

    def _unpenalized(self, alpha: float) -> Unpenalized | None:
        fit = self.fit
        if len(fit.whole.places) + fit.intercept >= fit.n:
            return None
        line = fit_ols(self.matrix(), fit.y, fit.intercept)
        usual, places = np.array([row.estimate for row in line.coefficients(alpha)]), fit.whole.places
        names = [self.columns[place].name for place in places]
        plain = fit.standardized(np.nan_to_num(usual[places]) * fit.units[places] * fit.whole.scales)[places]
        own = fit.standardized(fit.scaled)[places]
        shifts = np.where(np.isnan(usual[places]), 0, np.abs(plain - own))
        opposite = (plain * own < 0) & (shifts > VISIBLE)
        has_vif = fit.intercept and len(places) > 1 and line.rank > len(places)
        return {
            "estimates": {column.name: b for column, b in zip(self.columns, usual, strict=True)},
            "r2": line.r2,
            "opposite_sign": [*compress(names, opposite)],
            "largest_shift": names[shifts.argmax()] if shifts.max(initial=0) > VISIBLE else None,
            "largest_vif": fit.inflation(0).max() if has_vif else None,
        }

    def _twins(self) -> dict[str, str]:
        whole = self.fit.whole
        names = [self.columns[place].name for place in whole.places]
        earlier = (np.abs(whole.z[:, at] @ whole.z[:, :at]) > TWIN * self.fit.n for at in range(len(names)))
        return {name: names[same.argmax()] for name, same in zip(names, earlier, strict=True) if same.any()}


SLOTS = PenalizedModel
