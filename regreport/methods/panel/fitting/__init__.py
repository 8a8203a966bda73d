"""Fitting a panel."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.problems import Key, refuse
from regreport.core.table import Table
from regreport.data.preparing.prepared import Prepared
from regreport.engine.distributions import f_critical, t_critical
from regreport.engine.fit import Estimator, Fit
from regreport.engine.least_squares import LinearFit
from regreport.engine.nested import partial_anova
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.frame import build_frame
from regreport.formula.terms import Formula
from regreport.methods.panel import Options
from regreport.methods.panel.fitting.checks import TESTS
from regreport.methods.panel.fitting.choosing import fit_panel
from regreport.methods.panel.fitting.clustering import add_clustered, needs_clusters
from regreport.methods.panel.fitting.details import f_row, panel_details
from regreport.methods.panel.fitting.fit import PanelFit
from regreport.methods.panel.results import Grouping, PanelDetails, PanelRows, Side
from regreport.results.checks import TestResult
from regreport.results.model import ModelResult
from regreport.results.model_data import ModelData
from regreport.results.whole import Gain, NestedTest
from regreport.spec.model import Model


@dataclass(frozen=True, eq=False)
class PanelModel(FittedModel):
    """As in plm, a column that the fit cannot estimate has no coefficient, and fixed effects have no intercept among
    theirs. So `columns` and `formula` hold only what is estimated, and the `candidates` all that was asked for."""

    def __post_init__(self) -> None:
        estimated = {column.term for column in self.columns}
        terms = tuple(term for term in self.candidates.terms if term in estimated)
        object.__setattr__(self, "formula", replace(self.candidates, terms=terms))

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return partial(fit_panel, spec.fit, spec.own(Options).effects)

    @staticmethod
    def with_response(formula: Formula, spec: Model, data: Prepared, key: Key) -> Formula:
        if not formula.intercept:
            raise refuse("a panel model keeps its intercept", "remove the `0` or the `- 1` from the formula")
        return formula

    @property
    def own(self) -> PanelFit:
        assert isinstance(self.fit, PanelFit)
        return self.fit

    @property
    def linear(self) -> LinearFit:
        return self.own.inner

    @cached_property
    def offered(self) -> list[DesignColumn]:
        return design_columns(self.candidates, self.variables)

    @cached_property
    def columns(self) -> list[DesignColumn]:
        return [self.offered[at] for at in self.own.kept]

    def varying(self, x: Floats) -> Floats:
        return self.own.study.layout.within(x)[0] if self.own.inner.spent else super().varying(x)

    def matrix_to_fit(self) -> Floats:
        return design_matrix(self.offered, self.frame.variables, len(self.frame.rows))

    def details(self, alpha: float) -> tuple[PanelDetails, DecidingTests]:
        inner, df = self.linear, self.linear.df_test
        details: PanelDetails = {
            "panel": panel_details(self.own, self, self.offered, self.rows, alpha),
            "r2": inner.r2,
            "adj_r2": inner.adj_r2,
            "sigma": inner.sigma,
            "t_critical": t_critical(alpha, df),
            "f": f_row(inner.f, alpha) if inner.df_model else None,
            "term_tests": {
                term: {
                    "statistic": row.statistic,
                    "p_value": row.p_value,
                    "df1": row.df,
                    "df2": df,
                    "critical": f_critical(alpha, row.df, df),
                }
                for term, row in partial_anova(inner, self.terms).items()
            },
        }
        name = "robust_f" if self.spec.standard_errors else "f"
        return details, DecidingTests(name, details["term_tests"], details["f"])

    def coefficient_test(self, alpha: float) -> str:
        return "robust_t" if self.spec.standard_errors else "t"

    def own_test(self, name: str, alpha: float) -> TestResult:
        return {"skipped": "perfect_fit"} if self.fit.is_perfect else TESTS[name](self.own, alpha)

    def with_valid_errors(self, entry: ModelResult) -> Self | None:
        if self.spec.standard_errors or not needs_clusters(entry):
            return None
        twin = copy(self)  # replace() would fit it again
        vars(twin)["spec"] = self.spec.model_copy(update={"standard_errors": "clustered"})
        vars(twin).update(fit=self.own.clustered_by(self.units), clusters=self.units)
        return twin

    def add_retests(self, entry: ModelResult, retested: ModelResult | None) -> None:
        add_clustered(self, entry, retested)

    def fit_at(self, table: Table, rows: Mask, fit: Fit | None = None) -> PanelFit:
        """Units and periods are known by their names, since another table numbers them in its own way."""
        if rows is self.frame.used:
            return replace(self.own, cases=self.own.study.codes)
        cases: dict[Side, Integers] = {}
        for side, known in self.rows.groups.items():
            if known.column in table.columns:
                given = table.columns[known.column].take(rows).as_factor()
                found = given.with_levels(known.names).values
                cases[side] = np.where(np.isnan(found), -1 - np.nan_to_num(given.values), found).astype(np.intp)
        return replace(self.own, cases=cases)

    @property
    def grouped_by(self) -> dict[str, tuple[str, ...]]:
        return {own.column: own.names for side, own in self.rows.groups.items() if side in self.own.effects}

    def refit(self, rows: Mask) -> Fit:
        """Of the same kind, whatever the tests would pick on these rows."""
        fit = super().refit(rows)
        assert isinstance(fit, PanelFit)
        same = None if fit.kind == self.own.kind else fit.study.fit(self.own.kind)
        return same.clustered_by(fit.inner.clusters) if same else fit

    @property
    def intercepts(self) -> tuple[str, ...]:
        return (self.own.kind, *self.own.effects) if self.own.effects else ()

    def gain(self, reduced: Fit, full: Fit, alpha: float) -> Gain:
        """Wald's test in the full model, since two fits of random effects transform their rows differently."""
        assert isinstance(reduced, PanelFit) and isinstance(full, PanelFit)
        directions = full.beyond(reduced)

        def test(fit: LinearFit) -> NestedTest:
            row = f_row(fit.test(directions), alpha)
            return {
                "test": "f",
                "statistic": row["statistic"],
                "p_value": row["p_value"],
                "critical": row["critical"],
                "significant": is_significant(row["p_value"], alpha),
            }

        change, rss = float(np.sum((full.inner.solution.effects @ directions) ** 2)), full.inner.rss
        gain: Gain = {
            **test(full.clustered_by(None).inner),
            "kind": "least_squares",
            "rss_reduced": rss + change,
            "rss_full": rss,
            "sum_sq": change,
        }
        if full.inner.standard_errors:
            gain |= {"kind": "robust", "robust": test(full.inner)}
        return gain

    @cached_property
    def rows(self) -> PanelRows:
        fit, panel, inner = self.own, self.data.panel, self.linear
        assert panel is not None
        units, periods = fit.study.layout.groups["unit"], fit.study.layout.groups["time"]
        groups: Mapping[Side, Grouping] = {
            "unit": Grouping(panel.unit, units.codes, tuple(panel.unit_names[at] for at in units.numbers.tolist())),
            "time": Grouping(
                panel.time, periods.codes, tuple(panel.period_names[at] for at in periods.numbers.tolist())
            ),
        }
        return PanelRows(
            *self.row_fields(),
            standardized=fit.residuals / (inner.sigma or np.nan),
            groups=groups,
            effects={side: own.values[:-1] for side, own in fit.effects.items()},
            constant=fit.constant(self.alpha).estimate,
            transformed_y=inner.y,
            transformed_x=lambda: inner.solution.q @ inner.solution.r,
        )

    @property
    def remedies(self) -> list[str]:
        """A logarithm is part of the model that a panel study states, and is no answer to a failed check."""
        return [name for name in super().remedies if name != "transformed"]

    def without_remedies(self, others: Iterable[ModelData]) -> Self:
        frame = build_frame(self.candidates, self.frame.scope, self.used_before_exclusion)
        spec = self.spec.model_copy(update=dict.fromkeys(("standard_errors", "cluster", "exclude")))
        return replace(self, spec=spec, frame=frame, excluded=[])

    def on_all_rows(self) -> Self:
        kept = ~np.isin(self.data.table.rows, self.excluded)
        return replace(self, frame=build_frame(self.candidates, self.frame.scope, kept))


SLOTS = PanelModel
