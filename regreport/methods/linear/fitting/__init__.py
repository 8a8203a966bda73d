"""Fitting by least squares."""

import math
from functools import cached_property, partial

import numpy as np

from regreport.analysis.findings import judged
from regreport.analysis.model import FittedModel, Tests
from regreport.core.arrays import Floats
from regreport.engine.distributions import f_critical, t_critical
from regreport.engine.fit import Estimator, Fit
from regreport.engine.least_squares import LinearFit, fit_least_squares, newey_west_lag
from regreport.engine.nested import nested_test, partial_anova, sequential_anova, wald_test
from regreport.methods import FITS
from regreport.methods.linear.fitting.autoregressive import AutoregressiveFit, fit_cochrane_orcutt
from regreport.methods.linear.fitting.by_hand import added_variable, contributions, normal_equations, position_of
from regreport.methods.linear.fitting.unusual_rows import unusual_rows
from regreport.methods.linear.results import Anova, LinearDetails, LinearRows, StepSummary
from regreport.results.plain import plain
from regreport.results.selection import Selection
from regreport.results.whole import Gain
from regreport.spec.model import Model

OVERFIT_GAP = 0.2  # between adjusted and predicted R², the usual rule of thumb
MOST_LONE_ROWS = 5
R_TOLERANCE = 1e-7  # `lm` drops a column that adds less than this to the others


class LinearModel(FittedModel):
    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return fit_cochrane_orcutt if FITS[spec.fit].is_differenced else fit_least_squares

    def details(self, alpha: float) -> tuple[LinearDetails, Tests]:
        """With robust standard errors, the partial and the overall tests are Wald's."""
        fit, df = self.linear, self.linear.df_residual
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
            "t_critical": t_critical(alpha, df) if df else None,
            "f": plain({**vars(fit.f), "critical": _f_limit(alpha, fit.df_model, df)}) if fit.df_model else None,
            "anova": self._anova(alpha),
            "contributions": plain(contributions(fit, self.terms)) if fit.intercept else None,
            **unusual_rows(self),
        }
        # A selection was not run on the rows of the fit if some were taken out after it.
        if self.selection and not isinstance(self.spec.exclude, str):
            details["excluded"] = {row["term"]: row for row in self.left_out}
            if "start_rss" in self.selection:
                details["model_summaries"] = after_selection(fit, self.selection)
        if isinstance(fit, AutoregressiveFit):
            details |= {"rho": fit.rho, "iterations": fit.iterations}
        if fit.standard_errors == "newey_west":
            details["newey_west_lag"] = newey_west_lag(fit.n)
        if fit.robust_covariance is not None and (lone := self.rows.numbers[fit.leverage == 1].tolist()):
            details["lone_rows"] = {"count": len(lone), "rows": sorted(lone)[:MOST_LONE_ROWS]}
        return details, Tests("robust_f" if fit.standard_errors else "f", details["anova"]["partial"], details["f"])

    def coefficient_test(self, alpha: float) -> str:
        return "robust_t" if self.spec.standard_errors else "t"

    def gain(self, reduced: Fit, full: Fit, alpha: float) -> Gain:
        assert isinstance(reduced, LinearFit) and isinstance(full, LinearFit)
        gained = reduced.residuals - full.residuals  # keeps its digits where the two sums of squares nearly cancel
        change = float(gained @ gained)
        test = judged(nested_test(change, full.rank - reduced.rank, full.variance, full.df_residual, alpha), alpha)
        gain: Gain = {
            **test,
            "kind": "least_squares",
            "rss_reduced": reduced.rss,
            "rss_full": full.rss,
            "sum_sq": change,
        }
        if full.standard_errors:
            gain |= {"kind": "robust", "robust": judged(wald_test(reduced, full, alpha), alpha)}
        if full.standard_errors == "newey_west":
            gain["newey_west_lag"] = newey_west_lag(full.n)
        return gain

    @cached_property
    def rows(self) -> LinearRows:
        return LinearRows(
            *self.shared_rows(),
            **vars(self.influence),
            added_variable=partial(added_variable, self.linear),
            normal_equations=partial(normal_equations, self.linear),
            position=partial(position_of, self.linear),
        )

    def as_fitted(self, x: Floats) -> Floats:
        return self.fit.differenced(x) if isinstance(self.fit, AutoregressiveFit) else x

    def _anova(self, alpha: float) -> Anova:
        fit, df = self.linear, self.linear.df_model
        return {
            "sequential": plain(sequential_anova(fit, self.terms)),
            "partial": {
                term: plain({**vars(row), "critical": _f_limit(alpha, row.df, fit.df_residual)})
                for term, row in partial_anova(fit, self.terms).items()
            },
            "regression": {"df": df, "sum_sq": fit.model_ss, "mean_sq": fit.model_ss / (df or math.nan)},
            "residual": {"df": fit.df_residual, "sum_sq": fit.rss, "mean_sq": fit.variance},
            "total": {"df": df + fit.df_residual, "sum_sq": fit.total_ss},
        }


def _is_nearly_aliased(fit: LinearFit) -> bool:
    r = fit.solution.r
    return bool((np.abs(np.diag(r)) < 10 * R_TOLERANCE * np.abs(r).max(axis=0, initial=0) * len(r) ** 0.5).any())


def _f_limit(alpha: float, df1: int, df2: int) -> float | None:
    return f_critical(alpha, df1, df2) if df1 and df2 else None


def after_selection(fit: LinearFit, selection: Selection) -> list[StepSummary]:
    """The starting model, then the model after each step."""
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
