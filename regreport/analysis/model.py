"""What the analysis asks of a method: the `SLOTS` of its `fitting` module."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, cast

import numpy as np

from regreport.analysis.system import System
from regreport.analysis.versions import untransformed
from regreport.core.arrays import Floats, Integers, Mask, TermColumns
from regreport.core.problems import Key, refuse
from regreport.core.table import Table
from regreport.data.preparing.prepared import Prepared
from regreport.engine.clusters import is_within
from regreport.engine.distributions import normal_quantile, t_critical
from regreport.engine.fit import Estimator, Fit, Settings
from regreport.engine.influence import Influence, measure_influence
from regreport.engine.least_squares import LinearFit
from regreport.engine.nested import partial_anova
from regreport.engine.search import grid_lines, random_lines
from regreport.engine.spread import SpreadLine, is_lopsided, spread_line
from regreport.formula.frame import build_frame, offset_of
from regreport.formula.random import RRandom
from regreport.formula.terms import Formula
from regreport.methods import method_of, procedures
from regreport.results.checks import Advice, TestResult
from regreport.results.estimates import Coefficient, Number, Tested
from regreport.results.model import ModelResult
from regreport.results.model_data import ModelData
from regreport.results.plain import plain
from regreport.results.predictions import EstimatedSpread
from regreport.results.rows import Rows
from regreport.results.selection import LeftOut, Selection
from regreport.results.whole import Gain
from regreport.spec.model import Model, Spec


@dataclass(frozen=True)
class DecidingTests:
    """What the findings on terms and on the whole model rest on: the test's name, and its rows in the details."""

    name: str | None = None
    terms: Mapping[str, Tested] = field(default_factory=dict)
    overall: Tested | None = None


@dataclass(frozen=True, eq=False)
class FittedModel(ModelData):
    """One model of the spec with its fit. An estimator's `SLOTS` is a subclass, which narrows `fit`."""

    selection: Selection | None = None
    left_out: list[LeftOut] = field(default_factory=list)  # the terms that a least-squares selection passed over
    spread_line: SpreadLine | None = None
    alpha: float = 0.05  # the spec's, for a fit that tests choose

    @staticmethod
    @abstractmethod
    def estimator(spec: Model) -> Estimator: ...

    @abstractmethod
    def details(self, alpha: float) -> tuple[Mapping[str, object], DecidingTests]:
        """The keys that the method adds to the model's results, and the tests among them that decide."""

    @staticmethod
    def with_response(formula: Formula, spec: Model, data: Prepared, key: Key) -> Formula:
        """The formula with its response as the fit needs it. `key` is the model's place in the spec."""
        return formula

    def cooks_distances(self, alpha: float) -> Floats | None:
        """On the scale of the tests that are valid for it."""
        return getattr(self.rows, "cooks_distance", None)

    def joint_test(self, term: TermColumns, alpha: float) -> Tested | None:
        """Of any set of columns, as the terms are tested. This is the test of a least-squares fit."""
        if not self.can.checks_residuals:
            return None
        row = partial_anova(self.linear, [term])[term.label]
        tested: Tested = plain({"statistic": row.statistic, "p_value": row.p_value})
        return tested

    def advice(self, alpha: float) -> dict[str, list[Advice]]:
        """The remedies for faults that only this method knows, by the condition that failed."""
        return {}

    @property
    def mean_changes(self) -> Mapping[str, float]:
        """On a latent scale: the average marginal effect of each coefficient that has one."""
        return {}

    def coefficient_test(self, alpha: float) -> str:
        return "t"

    def tested(self, alpha: float) -> Fit:
        """The fit whose tests and intervals are valid, where the model's own are not."""
        return self.fit

    def own_test(self, name: str, alpha: float) -> TestResult:
        """One of its `Capabilities.tests` that `is_own`."""
        raise NotImplementedError

    def with_valid_errors(self, entry: ModelResult) -> Self | None:
        """The same with clustered errors, if those are to stand beside its own. Its hypotheses are tested again."""
        return None

    def add_retests(self, entry: ModelResult, retested: ModelResult | None) -> None:
        """Records in its entry what becomes of the findings in that of `with_valid_errors`."""

    @property
    def allows_for(self) -> list[str]:
        """Robust standard errors leave the residuals as they are; these are the violations that they make harmless."""
        kind = self.spec.standard_errors
        if self.clusters is None or self.units is None or self.periods is None:
            has_neighbours = self.clusters is not None and np.mean(np.diff(self.clusters) == 0) >= 0.5
            return ["constant_variance", "independence"][: 2 if kind == "newey_west" or has_neighbours else bool(kind)]
        nested = {"independence": self.units, "independent_units": self.periods}
        return ["constant_variance", *(name for name, codes in nested.items() if is_within(codes, self.clusters))]

    def fit_at(self, table: Table, rows: Mask, fit: Fit | None = None) -> Fit:
        """The model's fit, or this variant of it, as it predicts these rows, of which it may need more than x."""
        return fit or self.fit

    @property
    def grouped_by(self) -> dict[str, tuple[str, ...]]:
        """The columns outside the formula that its predictions use if the cases have them, and the values it knows."""
        return {}

    @property
    def intercepts(self) -> tuple[str, ...]:
        """How it treats a panel's units and periods; empty if they share one intercept. Models that differ in this
        estimate different slopes, so neither is nested in the other, nor a remedy for it."""
        return ()

    def varying(self, x: Floats) -> Floats:
        """These columns less what the fit's intercepts take up, which leaves what its slopes are estimated from."""
        return np.asarray(x - x.mean(axis=0))

    def matrix_to_fit(self) -> Floats:
        return self.matrix()

    def coefficients(self, alpha: float, fit: Fit | None = None) -> dict[str, Coefficient]:
        rows = (fit or self.fit).coefficients(alpha)
        return {column.name: plain(row) for column, row in zip(self.columns, rows, strict=False)}

    def gain(self, reduced: Fit, full: Fit, alpha: float) -> Gain:
        """The test of a refit of this model against one that is nested in it. Only a fit with a likelihood is asked."""
        raise NotImplementedError

    @cached_property
    def fit(self) -> Fit:
        return self._estimate(slice(None))

    @cached_property
    def rows(self) -> Rows:
        return Rows(*self.row_fields())

    def row_fields(self) -> tuple[Integers, Integers | slice, Floats, Floats, Floats]:
        """Those of `Rows`, which a method's own kind starts with."""
        fit = self.fit
        return self.frame.rows[fit.places], fit.places, fit.y, fit.fitted, fit.residuals

    @property
    def linear(self) -> LinearFit:
        """The fit of a model whose residuals are checked."""
        assert isinstance(self.fit, LinearFit)
        return self.fit

    @cached_property
    def influence(self) -> Influence:
        return measure_influence(self.linear)

    @cached_property
    def fitted(self) -> Floats:
        return self.fit.fitted if self.fit.n == len(self.frame.rows) else self.fit.predict(self.matrix())

    def predict(self, x: Floats) -> Floats:
        return self.fit.predict(x)

    @property
    def has_aliases(self) -> bool:
        return bool(self.fit.aliases)

    def critical_value(self, alpha: float, df: Number) -> float:
        return -normal_quantile(alpha / 2) if df is None else t_critical(alpha, df)

    def refit(self, rows: Mask) -> Fit:
        """The same terms on some of this model's rows, given as a mask over the table."""
        kept = rows[self.frame.used]
        return self.fit if kept.all() else self._estimate(kept)

    @property
    def unweighted(self) -> LinearFit:
        return replace(self, frame=replace(self.frame, weights=None)).linear

    def reweighted(self) -> Self:
        """If the spec asks for it, with weights from the residuals of the same terms on the same rows."""
        if not self.spec.estimates_weights:
            return self
        unweighted = self.unweighted
        if unweighted.is_perfect or unweighted.df_residual == 0:
            raise refuse("the model fits exactly, so it has no residuals to estimate weights from", "remove `weights`")
        line = spread_line(unweighted, len(self.columns))
        return replace(self, frame=replace(self.frame, weights=line.weights(self.matrix())), spread_line=line)

    @property
    def spread(self) -> EstimatedSpread | None:
        line, weights = self.spread_line, self.frame.weights
        if line is None or weights is None:
            return None
        return {
            "intercept": line.intercept,
            "slope": line.slope,
            "not_positive": line.not_positive,
            "least": line.least,
            "most": weights.min() ** -0.5,
            "weight_ratio": weights.max() / weights.min(),
            "is_lopsided": is_lopsided(weights),
        }

    def on_all_rows(self) -> Self:
        return super().on_all_rows().reweighted()

    def without_remedies(self, others: Iterable[ModelData]) -> Self:
        formula, plain_spec = (
            self.formula,
            dict.fromkeys(("weights", "standard_errors", "cluster", "transform", "exclude")),
        )
        if self.can.checks_residuals:
            formula = untransformed(self, others)
            plain_spec["fit"] = next(name for name, can in self.method.fits.items() if not can.is_differenced)
        frame = build_frame(formula, self.frame.scope, self.used_before_exclusion)
        spec = self.spec.model_copy(update=plain_spec)
        return type(self)(spec, self.seed, self.data, formula, formula, frame, unselected=self.variables)

    def lines_tried(self, search: str, ranges: Mapping[str, list[float]]) -> Floats:
        options = self.spec.search
        assert options is not None
        limits = [(ranges[name][0], ranges[name][1]) for name in ("intercept", "slope")]
        if search == "grid":
            return grid_lines(options.grid, *limits)
        return random_lines(RRandom(self.seed).uniform(2 * options.draws), *limits)

    def _estimate(self, kept: Mask | slice) -> Fit:
        spec, frame = self.spec, self.frame
        weights = None if frame.weights is None else frame.weights[kept]
        series = frame.scope.table.stretches(np.flatnonzero(frame.used)[kept])
        units, periods, clusters = (
            None if codes is None else codes[kept] for codes in (self.units, self.periods, self.clusters)
        )
        errors = spec.standard_errors
        settings = Settings(self.formula.intercept, frame.rows[kept], self.seed, weights, errors, series)
        settings = replace(settings, units=units, periods=periods, clusters=clusters, alpha=self.alpha)
        if (offset := offset_of(self.formula, frame.variables)) is not None:
            settings = replace(settings, offset=offset[kept])
        return self.estimator(spec)(self.matrix_to_fit()[kept], frame.response[kept], settings)


@dataclass(frozen=True, kw_only=True)
class Procedure:
    """The keys that a procedure adds to the data's results, or to those of each model."""

    of_data: Callable[[Prepared, Spec], Mapping[str, Any]] | None
    of_model: Callable[[FittedModel, Spec], Mapping[str, Any]] | None
    system: System | None = None


def model_class(fit: str) -> type[FittedModel]:
    return cast(type[FittedModel], method_of(fit).slots("fitting"))


def procedure_slots() -> list[Procedure]:
    return [method.slots("fitting") for method in procedures()]


def system_of(spec: Spec) -> System | None:
    return next(slots.system for slots in procedure_slots() if slots.system) if spec.path_analysis else None
