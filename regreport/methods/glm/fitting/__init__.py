"""Fitting a generalized linear model."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from regreport.analysis.effects import ratio
from regreport.analysis.findings import is_significant
from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import Floats, Mask, TermColumns
from regreport.core.problems import Key, placed
from regreport.core.table import Table
from regreport.data.preparing.prepared import Prepared
from regreport.engine.errors import calibration, confusion, roc
from regreport.engine.fit import Estimator, Fit
from regreport.engine.influence import dominant_row, first_largest
from regreport.formula.evaluate import evaluate
from regreport.formula.terms import Formula, label
from regreport.methods import FITS
from regreport.methods.glm import LOGIT, Options, results
from regreport.methods.glm.fitting.binary import hosmer_lemeshow, probit_effects
from regreport.methods.glm.fitting.deviance import (
    Submodels,
    as_quasi_poisson,
    deviance_critical,
    deviance_test,
    is_overdispersed,
    pearson_p_value,
)
from regreport.methods.glm.fitting.event import with_event
from regreport.methods.glm.fitting.firth import FirthFit, fit_firth
from regreport.methods.glm.fitting.fit import GeneralizedFit, fit_gamma, fit_logistic, fit_poisson, fit_probit
from regreport.methods.glm.fitting.irls import maximize
from regreport.methods.glm.fitting.negative_binomial import NegativeBinomialFit, against_poisson, fit_negative_binomial
from regreport.methods.glm.fitting.responses import normal_density
from regreport.methods.glm.fitting.wald import wald_tests
from regreport.results.checks import Advice, TestResult
from regreport.results.estimates import Coefficient, Estimate, Tested
from regreport.results.likelihood import pseudo_r2
from regreport.results.plain import plain
from regreport.results.whole import Gain, NestedTest
from regreport.spec.model import Model

ESTIMATORS: dict[str, Estimator] = {
    "logistic": fit_logistic,
    "probit": fit_probit,
    "poisson": fit_poisson,
    "gamma": fit_gamma,
    "negative_binomial": fit_negative_binomial,
    "firth": fit_firth,
}
FAR_RESIDUAL = 2
MOST_LEVELS = 10  # that are named as separated
SMALL_MEAN, SMALL_SHARE = 1.0, 0.2  # with more means than this so small, Pearson's statistic is far from chi-square


class PoissonGain(Gain, results.PoissonTest):
    pass


class GlmModel(FittedModel):
    fit: GeneralizedFit

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return ESTIMATORS[spec.fit]

    @staticmethod
    def with_response(formula: Formula, spec: Model, data: Prepared, key: Key) -> Formula:
        with placed(*key, "event"):
            return with_event(formula, spec.own(Options).event, data) if FITS[spec.fit].response == "event" else formula

    def details(self, alpha: float) -> tuple[results.GlmDetails, DecidingTests]:
        fit, submodels = self.fit, Submodels(self.fit, self.terms)
        tests = _tests(submodels)
        details: results.GlmDetails = {
            "link": fit.response.link_name,
            "iterations": fit.estimate.iterations,
            "deviance": fit.deviance,
            "null_deviance": fit.null_deviance,
            "df_null": fit.n - fit.intercept,
            "dispersion": fit.dispersion,
            "deviance_explained": max(0, 1 - fit.deviance / fit.null_deviance) if fit.null_deviance else None,
            "separated": fit.is_separated,
            "separation": _separation(self, submodels) if fit.is_separated else None,
            "deviance_tests": tests,
            "far_residuals": int(np.sum(np.abs(self.rows.deviance_residual) > FAR_RESIDUAL)),
            "most_influential": _most_influential(self.rows),
            "dominant_row": dominant_row(self.frame.rows, self.cooks_distances(alpha)),
        }
        name, deciding = "f" if fit.response.has_dispersion else "likelihood_ratio", tests or {}
        if self.can.response == "event":
            details["events"] = int(fit.y.sum())
            details.update(plain(pseudo_r2(fit.deviance, fit.null_deviance, fit.n)))
            details["classification"] = _classification(fit) if fit.converged else None
        if self.can.response == "count" and fit.df_residual:
            details["deviance_per_df"] = fit.deviance / fit.df_residual
        if self.coefficient_test(alpha) == "wald_z":
            details["wald_tests"] = wald_tests(fit, self.terms, alpha)
        if self.can.effects == "latent":
            details["mean_density"] = float(normal_density(fit.estimate.eta).mean())
            details["marginal_effects"] = self._marginal_effects(alpha)
        if isinstance(fit, FirthFit):
            name, details["penalized"] = "penalized_ratio", self._penalized(fit, submodels)
        if isinstance(fit, NegativeBinomialFit):
            details |= {"theta": fit.theta, "theta_std_error": fit.theta_error}
            details["against_poisson"] = against_poisson(fit, alpha) if fit.converged else None
        if fit.assumes_poisson:
            found = self._overdispersion(submodels, alpha) if fit.converged and fit.df_residual else None
            details["overdispersion"] = found
            if found and not found["passed"]:
                name, deciding = "quasi_f", found["quasi_poisson"]
        if overall := deciding.get("overall"):
            overall["critical"] = deviance_critical(self.tested(alpha), overall["df"], alpha)
        return details, DecidingTests(name, deciding.get("partial", {}), overall)

    def fit_at(self, table: Table, rows: Mask, fit: Fit | None = None) -> Fit:
        fit, scope = fit or self.fit, replace(self.frame.scope, table=table, learn_from=None)
        assert isinstance(fit, GeneralizedFit)
        offsets = [evaluate(node, scope).values[rows] for node in self.formula.offsets]
        return replace(fit, offset=np.sum(offsets, axis=0)) if offsets else fit

    def advice(self, alpha: float) -> dict[str, list[Advice]]:
        if is_overdispersed(self.fit, alpha):
            return {"no_overdispersion": [{"kind": "negative_binomial"}]}
        return {"no_separation": [{"kind": "firth"}]} if self.can.link is LOGIT and self.fit.is_separated else {}

    def joint_test(self, term: TermColumns, alpha: float) -> Tested | None:
        fit = self.fit
        if not fit.converged:
            return None
        valid = as_quasi_poisson(fit) if is_overdispersed(fit, alpha) else fit
        return Submodels(valid, self.terms).without(term)

    def own_test(self, name: str, alpha: float) -> TestResult:
        return hosmer_lemeshow(self.fit, alpha)

    @cached_property
    def mean_changes(self) -> Mapping[str, float]:
        return {name: row["estimate"] or 0.0 for name, row in self._marginal_effects(1.0).items()}

    def _marginal_effects(self, alpha: float) -> dict[str, Estimate]:
        has_them = self.can.effects == "latent" and self.fit.converged and not self.fit.is_separated
        return dict(probit_effects(self, self.fit, alpha)) if has_them else {}

    def coefficient_test(self, alpha: float) -> str:
        if is_overdispersed(self.fit, alpha):
            return "quasi_t"
        if isinstance(self.fit, FirthFit):
            return "penalized_z"
        return "t" if self.fit.response.has_dispersion else "wald_z"

    def tested(self, alpha: float) -> GeneralizedFit:
        return as_quasi_poisson(self.fit) if is_overdispersed(self.fit, alpha) else self.fit

    def cooks_distances(self, alpha: float) -> Floats:
        return self.tested(alpha).cooks_distance

    def coefficients(self, alpha: float, fit: Fit | None = None) -> dict[str, Coefficient]:
        found = super().coefficients(alpha, fit)
        for row in found.values() if self.can.effects != "latent" else ():
            logs = {"": row["estimate"] if self.fit.converged else None, "_lower": row["lower"], "_upper": row["upper"]}
            row.update(plain({f"{self.can.effects}{end}": ratio(log) for end, log in logs.items()}))
        return found

    def gain(self, reduced: Fit, full: Fit, alpha: float) -> Gain:
        assert isinstance(reduced, GeneralizedFit) and isinstance(full, GeneralizedFit)
        has_theta = isinstance(full, NegativeBinomialFit)  # each has its own, so their deviances do not compare
        before, after = (-2 * fit.log_lik if has_theta else fit.deviance for fit in (reduced, full))
        change, df = max(before - after, 0.0), full.rank - reduced.rank

        def test(fit: GeneralizedFit) -> NestedTest:
            found = deviance_test(fit, change, df)
            return {
                "test": "f" if fit.response.has_dispersion else "chi_square",
                **found,
                "critical": deviance_critical(fit, df, alpha),
                "significant": is_significant(found["p_value"], alpha),
            }

        gain: Gain = {
            **test(full),
            "kind": "gamma"
            if full.response.has_dispersion
            else "negative_binomial"
            if has_theta
            else "likelihood_ratio",
            "deviance_reduced": before,
            "deviance_full": after,
            "deviance_change": change,
        }
        if not is_overdispersed(self.fit, alpha):
            return gain
        quasi: PoissonGain = {**gain, **test(as_quasi_poisson(full)), "kind": "quasi_poisson", "poisson": test(full)}
        return quasi

    @cached_property
    def rows(self) -> results.GlmRows:
        fit = self.fit
        eta = np.where(fit.separated, np.nan, fit.estimate.eta)
        residuals = fit.deviance_residuals, fit.pearson_residuals
        return results.GlmRows(*self.row_fields(), eta, *residuals, fit.leverage, fit.cooks_distance)

    def _penalized(self, fit: FirthFit, submodels: Submodels) -> results.Penalized:
        estimate = maximize(fit.basis.q, fit.y, fit.response, fit.offset)
        ordinary = GeneralizedFit(fit.response, fit.basis, estimate, fit.y, fit.intercept, fit.offset)
        return {
            "deviance": submodels.deviance(self.terms),
            "null_deviance": submodels.deviance([]),
            "separation": _separation(self, Submodels(ordinary, self.terms)) if ordinary.is_separated else None,
        }

    def _overdispersion(self, submodels: Submodels, alpha: float) -> results.Overdispersion:
        fit, wider = self.fit, as_quasi_poisson(self.fit)
        tests = _tests(replace(submodels, fit=wider)) or {}  # the refits are the same, and are shared
        quasi: results.QuasiPoisson = {"coefficients": self.coefficients(alpha, wider), **tests}
        spread, df = fit.pearson_dispersion, fit.df_residual
        return {
            "statistic": spread * df,
            "df": df,
            "p_value": pearson_p_value(fit),
            "ratio": spread,
            "error_factor": math.sqrt(spread),
            "small_means": bool(np.mean(fit.fitted < SMALL_MEAN) > SMALL_SHARE),
            "passed": not is_overdispersed(fit, alpha),
            "quasi_poisson": quasi,
        }


def _tests(submodels: Submodels) -> results.DevianceTests | None:
    fit = submodels.fit
    if not fit.converged or fit.rank <= fit.intercept:
        return None
    return {
        "test": "f" if fit.response.has_dispersion else "chi_square",
        "overall": submodels.overall(),
        "sequential": submodels.sequential(),
        "partial": submodels.partial(),
    }


def _separation(model: FittedModel, submodels: Submodels) -> results.Separation:
    fit, terms = submodels.fit, submodels.separating_terms()
    return {
        "kind": "complete" if fit.separated.all() else "quasi_complete",
        "terms": terms,
        "levels": _pure_levels(model, fit, terms),
        "coefficients": [model.columns[column].name for column in fit.unbounded],
        "row_count": int(fit.separated.sum()),
    }


def _pure_levels(model: FittedModel, fit: GeneralizedFit, terms: list[str]) -> list[results.PureLevel]:
    """The categories, of the variables in these terms, whose rows are all separated and have one outcome."""
    found: list[results.PureLevel] = []
    for variable in dict.fromkeys(node for term in model.formula.terms if label(term) in terms for node in term):
        column = model.frame.variables[variable][0]
        is_category = column.has_levels or len(np.unique(column.values)) == 2
        for code in np.unique(column.values[fit.separated]) if is_category else []:
            rows = column.values == code
            if fit.separated[rows].all() and np.ptp(fit.y[rows]) == 0:
                level, outcome = column.text(code), int(fit.y[rows][0])
                found.append({"variable": str(variable), "level": level, "row_count": rows.sum(), "outcome": outcome})
    return found[:MOST_LEVELS]


def _classification(fit: GeneralizedFit) -> results.OwnClassification:
    eta = fit.estimate.eta
    auc, curve = roc(fit.y, eta)
    groups = calibration(fit.y, eta, fit.fitted)
    curves = {
        "auc": auc,
        "roc": curve,
        "calibration": groups,
        "discrimination": next((grade for grade, least in results.DISCRIMINATION.items() if auc >= least), "poor"),
        "worst_group": first_largest(np.abs(groups["observed"] - groups["predicted"])),
    }
    found: results.OwnClassification = plain(confusion(fit.y, eta) | curves)
    return found


def _most_influential(rows: results.GlmRows) -> results.InfluentialRow | None:
    if not np.isfinite(rows.cooks_distance).any():
        return None
    at = first_largest(rows.cooks_distance)
    return {
        "row": rows.numbers[at],
        "cooks_distance": rows.cooks_distance[at],
        "leverage": rows.leverage[at],
        "deviance_residual": rows.deviance_residual[at],
    }


SLOTS = GlmModel
