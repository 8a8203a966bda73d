"""Fitting by least squares."""

import math
from dataclasses import replace
from functools import cached_property, partial
from typing import Self

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.analysis.model import DecidingTests, FittedModel
from regreport.analysis.panel_data import by_unit
from regreport.core.arrays import Floats
from regreport.engine.distributions import f_critical, t_critical
from regreport.engine.fit import Estimator, Fit
from regreport.engine.least_squares import FTest, LinearFit, f_test, fit_least_squares
from regreport.engine.nested import partial_anova, sequential_anova, wald_test
from regreport.methods import FITS
from regreport.methods.linear.fitting.autoregressive import AutoregressiveFit, fit_cochrane_orcutt
from regreport.methods.linear.fitting.decomposition import added_variable, contributions, normal_equations, position_of
from regreport.methods.linear.fitting.unusual_rows import unusual_rows
from regreport.methods.linear.results import Anova, LinearDetails, LinearRows, StepSummary
from regreport.results.model import ModelResult
from regreport.results.plain import plain
from regreport.results.selection import Selection
from regreport.results.whole import Gain, NestedTest
from regreport.spec.model import Model

OVERFIT_GAP = 0.2  # between adjusted and predicted R², the usual rule of thumb
MOST_LONE_ROWS = 5
R_TOLERANCE = 1e-7  # `lm` drops a column that adds less than this to the others


class LinearModel(FittedModel):
    fit: LinearFit

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return fit_cochrane_orcutt if FITS[spec.fit].is_differenced else fit_least_squares

    def details(self, alpha: float) -> tuple[LinearDetails, DecidingTests]:
        """With robust standard errors, the partial and the overall tests are Wald's."""
        fit, df = self.fit, self.fit.df_test
        details: LinearDetails = {
            "r": math.sqrt(fit.r2),
            "r2": fit.r2,
            "adj_r2": fit.adj_r2,
            "predicted_r2": fit.predicted_r2,
            "overfitted": fit.adj_r2 - fit.predicted_r2 > OVERFIT_GAP,
            "sigma": fit.sigma,
            "press": fit.press,
            "coefficient_of_variation": fit.coefficient_of_variation,
            "nearly_aliased": _is_nearly_aliased(fit),
            "t_critical": t_critical(alpha, df),
            "f": plain({**vars(fit.f), "critical": f_critical(alpha, fit.df_model, df)}) if fit.df_model else None,
            "anova": self._anova(alpha),
            "contributions": plain(contributions(fit, self.terms)) if fit.intercept else None,
            **unusual_rows(self),
        }
        # A selection was not run on the rows of the fit if some were taken out after it.
        if self.selection and not isinstance(self.spec.exclude, str):
            details["excluded"] = {row["term"]: row for row in self.left_out}
            if "start_rss" in self.selection:
                selected = self.unweighted if self.spread_line else fit  # estimated weights come after the selection
                details["model_summaries"] = _step_summaries(selected, self.selection)
        if isinstance(fit, AutoregressiveFit):
            details |= {"rho": fit.rho, "iterations": fit.iterations}
        if fit.standard_errors == "newey_west":
            details["newey_west_lag"] = fit.newey_west_lag
        if fit.robust_covariance is not None and (lone := self.rows.numbers[fit.leverage == 1].tolist()):
            details["lone_rows"] = {"count": len(lone), "rows": sorted(lone)[:MOST_LONE_ROWS]}
        name = "robust_f" if fit.standard_errors else "f"
        return details, DecidingTests(name, details["anova"]["partial"], details["f"])

    def with_valid_errors(self, entry: ModelResult) -> Self | None:
        is_testable = self.can.is_least_squares and self.terms and not self.fit.is_perfect
        return self._clustered_by_unit if entry.get("ignores_units") and is_testable else None

    @cached_property
    def _clustered_by_unit(self) -> Self:
        assert self.data.stacking
        errors = {"standard_errors": "clustered", "cluster": self.data.stacking.unit}
        twin, units = replace(self, spec=self.spec.model_copy(update=errors)), self.data.stacking.units[self.frame.used]
        fit = replace(self.fit, standard_errors="clustered", clusters=units)
        vars(twin).update(fit=fit, clusters=units, influence=self.influence)  # nothing needs to be solved again
        return twin

    def add_retests(self, entry: ModelResult, retested: ModelResult | None) -> None:
        if retested:
            entry["by_unit"] = by_unit(self._clustered_by_unit, entry, retested)

    def coefficient_test(self, alpha: float) -> str:
        return "robust_t" if self.spec.standard_errors else "t"

    def gain(self, reduced: Fit, full: Fit, alpha: float) -> Gain:
        assert isinstance(reduced, LinearFit) and isinstance(full, LinearFit)
        gained = reduced.residuals - full.residuals  # keeps its digits where the two sums of squares nearly cancel
        change = float(gained @ gained)
        test = _nested(f_test(change, full.rank - reduced.rank, full.variance, full.df_residual), alpha)
        gain: Gain = {
            **test,
            "kind": "least_squares",
            "rss_reduced": reduced.rss,
            "rss_full": full.rss,
            "sum_sq": change,
        }
        if full.standard_errors:
            gain |= {"kind": "robust", "robust": _nested(wald_test(reduced, full), alpha)}
        if full.standard_errors == "newey_west":
            gain["newey_west_lag"] = full.newey_west_lag
        if full.clusters is not None:
            gain["df_clusters"] = full.df_test
        return gain

    @cached_property
    def rows(self) -> LinearRows:
        return LinearRows(
            *self.row_fields(),
            **vars(self.influence),
            added_variable=partial(added_variable, self.fit),
            normal_equations=partial(normal_equations, self.fit),
            position=partial(position_of, self.fit),
        )

    def as_fitted(self, x: Floats) -> Floats:
        return self.fit.differenced(x) if isinstance(self.fit, AutoregressiveFit) else x

    def _anova(self, alpha: float) -> Anova:
        fit, df = self.fit, self.fit.df_model
        return {
            "sequential": plain(sequential_anova(fit, self.terms)),
            "partial": {
                term: plain({**vars(row), "critical": f_critical(alpha, row.df, fit.df_test)})
                for term, row in partial_anova(fit, self.terms).items()
            },
            "regression": {"df": df, "sum_sq": fit.model_ss, "mean_sq": fit.model_ss / (df or math.nan)},
            "residual": {"df": fit.df_residual, "sum_sq": fit.rss, "mean_sq": fit.variance},
            "total": {"df": df + fit.df_residual, "sum_sq": fit.total_ss},
        }


def _is_nearly_aliased(fit: LinearFit) -> bool:
    r = fit.solution.r
    return bool((np.abs(np.diag(r)) < 10 * R_TOLERANCE * np.abs(r).max(axis=0, initial=0) * len(r) ** 0.5).any())


def _nested(test: FTest, alpha: float) -> NestedTest:
    return {
        "test": "f",
        "statistic": test.statistic,
        "p_value": test.p_value,
        "critical": f_critical(alpha, test.df1, test.df2),
        "significant": is_significant(test.p_value, alpha),
    }


def _step_summaries(fit: LinearFit, selection: Selection) -> list[StepSummary]:
    steps, before = selection["steps"], math.nan
    spent = [step["df"] if step["action"] == "add" else -step["df"] for step in steps]
    summaries: list[StepSummary] = []
    for taken, rss in enumerate([selection["start_rss"], *(step["rss"] for step in steps)]):
        df = fit.df_residual + sum(spent[taken:])
        has_terms = fit.n - df > fit.intercept
        unexplained = min(rss / (fit.total_ss or math.nan), 1.0) if has_terms else 1.0
        summary: StepSummary = {
            "r": math.sqrt(1 - unexplained),
            "r2": 1 - unexplained,
            "adj_r2": 1 - unexplained * (fit.n - fit.intercept) / (df or math.nan),
            "sigma": math.sqrt(rss / (df or math.nan)),
            "r2_change": 1 - unexplained - before,
        }
        summaries.append(summary)
        before = 1 - unexplained
    return summaries


SLOTS = LinearModel
