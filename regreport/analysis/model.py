"""One model of the spec, with its rows, its columns and its fit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.arrays import Floats, Integers, Mask
from regreport.data.prepared import Prepared
from regreport.engine.anova import TermColumns
from regreport.engine.fits import FITS, Family
from regreport.engine.fits.autoregressive import AutoregressiveFit
from regreport.engine.fits.base import Coefficient, Fit, Settings
from regreport.engine.fits.ols import LinearFit
from regreport.engine.influence import Influence, measure_influence
from regreport.engine.selection.least_squares import Excluded
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import Frame, Variables
from regreport.formula.inverse import Transform, transform_of
from regreport.formula.syntax import Node
from regreport.formula.terms import Formula, Term, contains, label
from regreport.spec.model import Model


@dataclass(frozen=True, eq=False)
class FittedModel:
    spec: Model
    seed: int
    data: Prepared
    candidates: Formula  # with `.` spelled out
    formula: Formula  # after any selection
    frame: Frame
    selection: Json | None = None
    box_cox: Json | None = None
    excluded: list[int] = field(default_factory=list)
    left_out: list[Excluded] = field(default_factory=list)  # the terms that a least-squares selection passed over
    unselected: Variables = field(default_factory=dict)  # of the frame that a refit came from; their names stay taken

    @property
    def family(self) -> Family:
        return FITS[self.spec.fit].family

    @cached_property
    def columns(self) -> list[DesignColumn]:
        return design_columns(self.formula, self.variables)

    @property
    def variables(self) -> Variables:
        """All that have a claim to a coefficient's name."""
        return {**self.unselected, **self.frame.variables}

    def matrix(self) -> Floats:
        """The design matrix. It is as large as the data, so it is made when needed and not kept."""
        return design_matrix(self.columns, self.frame.variables, len(self.frame.rows))

    @cached_property
    def fit(self) -> Fit:
        return self._estimate(slice(None))

    @property
    def linear(self) -> LinearFit:
        """The fit of a model of the linear family."""
        assert isinstance(self.fit, LinearFit)
        return self.fit

    @property
    def fit_places(self) -> Integers | slice:
        """Where the fit's residuals are among the frame's rows. Cochrane-Orcutt has none for a series' first row."""
        return self.fit.later if isinstance(self.fit, AutoregressiveFit) else slice(None)

    @property
    def fit_rows(self) -> Integers:
        """The row numbers of the fit's residuals."""
        return self.frame.rows[self.fit_places]

    @cached_property
    def fitted(self) -> Floats:
        """For every row of the frame, on the scale of the formula's response."""
        return self.fit.fitted if self.fit.n == len(self.frame.rows) else self.fit.predict(self.matrix())

    @property
    def used_before_exclusion(self) -> Mask:
        return self.frame.used | np.isin(self.data.table.rows, self.excluded)

    def coefficients(self, alpha: float) -> dict[str, Coefficient]:
        return {column.name: row for column, row in zip(self.columns, self.fit.coefficients(alpha), strict=False)}

    @cached_property
    def terms(self) -> list[TermColumns]:
        own: dict[Term, list[int]] = {term: [] for term in ((), *self.formula.terms)}
        for index, column in enumerate(self.columns):
            own[column.term].append(index)
        interactions = [term for term in own if len(term) > 1]
        return [
            TermColumns(label(term), own[term], [i for o in interactions if contains(o, term) for i in own[o]])
            for term in self.formula.terms
        ]

    @cached_property
    def influence(self) -> Influence:
        return measure_influence(self.linear)

    @cached_property
    def transform(self) -> Transform:
        """The transformation that the formula itself applies to the response."""
        return self._checked_transform({}) or Transform(self.formula.response, ())

    @cached_property
    def root_transform(self) -> Transform:
        """The same, but also through derived columns: `log_y` and `y` then share an original."""
        return self._checked_transform(self.data.definitions) or self.transform

    @cached_property
    def observed(self) -> Floats:
        """The response on its original scale."""
        return self.transform.undo(self.frame.response)

    def refit(self, rows: Mask) -> Fit:
        """The same terms on some of this model's rows, given as a mask over the table."""
        kept = rows[self.frame.used]
        return self.fit if kept.all() else self._estimate(kept)

    def _estimate(self, kept: Mask | slice) -> Fit:
        spec, frame = self.spec, self.frame
        weights = None if frame.weights is None else frame.weights[kept]
        series = None if (stacked := frame.scope.table.series) is None else stacked[frame.used][kept]
        settings = Settings(
            self.formula.intercept, frame.rows[kept], self.seed, weights, spec.standard_errors, spec.span, series
        )
        return FITS[spec.fit].estimate(self.matrix()[kept], frame.response[kept], settings)

    def _checked_transform(self, definitions: Mapping[str, Node]) -> Transform | None:
        """None if the data disagrees: a square has lost the sign, or `derive` has overwritten the original."""
        transform = transform_of(self.formula.response, definitions)
        if transform.steps:
            scope = Scope(self.data.with_dropped or self.data.table, self.data.random, self.frame.scope.memory)
            original = evaluate(transform.original, scope).values[self.frame.used]
            if not np.allclose(
                transform.undo(self.frame.response), original, rtol=1e-6, atol=1e-9 * np.abs(original).max()
            ):
                return None
        return transform
