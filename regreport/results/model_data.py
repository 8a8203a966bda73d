"""What a report may know of a model besides its results: its formula, its columns and its rows, but not its fit."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask, TermColumns
from regreport.data.preparing.prepared import Prepared
from regreport.data.source import Source
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import Frame, Variables, build_frame
from regreport.formula.inverse import Transform, transform_of
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Name, Node, column_names
from regreport.formula.terms import Formula, Term, contains, label
from regreport.methods import FITS, method_of
from regreport.methods.description import Capabilities, Method
from regreport.results.checks import BoxCox
from regreport.results.estimates import Estimate, Number
from regreport.results.rows import HeldOut, Predictions, Rows
from regreport.results.whole import Results
from regreport.spec.load import LoadedSpec
from regreport.spec.model import Model

R = TypeVar("R", bound=Rows)


@dataclass(frozen=True, eq=False)
class ModelData(ABC):
    """The abstract members need the analysis, which works them out when they are first asked for."""

    spec: Model
    seed: int
    data: Prepared
    candidates: Formula  # with `.` spelled out
    formula: Formula  # after any selection
    frame: Frame
    box_cox: BoxCox | None = None
    excluded: list[int] = field(default_factory=list)
    unselected: Variables = field(default_factory=dict)  # of the frame that a refit came from; their names stay taken

    @property
    def method(self) -> Method:
        return method_of(self.spec.fit)

    @property
    def can(self) -> Capabilities:
        return FITS[self.spec.fit]

    @property
    @abstractmethod
    def rows(self) -> Rows: ...

    def rows_as(self, kind: type[R]) -> R:
        assert isinstance(self.rows, kind)
        return self.rows

    @property
    @abstractmethod
    def fitted(self) -> Floats:
        """For every row of the frame, on the scale of the formula's response."""

    @abstractmethod
    def predict(self, x: Floats) -> Floats:
        """The same for any rows of a design matrix."""

    @property
    @abstractmethod
    def has_aliases(self) -> bool:
        """Whether a column is made up of the others. A refit has no results that could say so."""

    @abstractmethod
    def critical_value(self, alpha: float, df: Number) -> float:
        """Two-sided: of t, or without degrees of freedom of z."""

    @abstractmethod
    def lines_tried(self, search: str, ranges: Mapping[str, list[float]]) -> Floats:
        """The intercept and the slope of each line in a random or a grid search."""

    @abstractmethod
    def without_remedies(self, others: Iterable["ModelData"]) -> Self:
        """The `original` of its results' `remedy`. `others` are the models of the spec."""

    def on_all_rows(self) -> Self:
        """The same terms, power and weights without the split. Rows that the model excludes stay out."""
        kept = ~np.isin(self.data.table.rows, self.excluded)
        return replace(self, frame=build_frame(self.formula, self.frame.scope, kept, self.weights))

    def as_fitted(self, x: Floats) -> Floats:
        """Columns of the design matrix as the fit saw them, with one row for each residual."""
        return x

    def rejects(self, coefficient: Estimate, value: float, critical: float) -> bool:
        """Whether a two-sided test with this critical value rejects that the coefficient has this value."""
        b, error = coefficient["estimate"], coefficient["std_error"]
        return b is not None and error is not None and abs(b - value) > critical * error

    @cached_property
    def columns(self) -> list[DesignColumn]:
        return design_columns(self.formula, self.variables)

    @property
    def dropped_terms(self) -> frozenset[Term]:
        """Those that the fit has set to zero, which are read as if the formula lacked them."""
        return frozenset()

    @property
    def equations(self) -> list[str]:
        """What stands before a column's name in that of its coefficient, as `fulltime:` does for one category."""
        return [""]

    def probabilities(self, x: Floats) -> dict[str, Floats]:
        """Of each category of the response, for any rows of a design matrix."""
        return {}

    @property
    def variables(self) -> Variables:
        """All that have a claim to a coefficient's name."""
        return {**self.unselected, **self.frame.variables}

    @property
    def weights(self) -> Node | None:
        return weights_of(self.spec, self.data)

    @property
    def weighting(self) -> str | bytes | None:
        """Equal for models that are weighted alike. Estimated weights are each model's own."""
        estimated = self.frame.weights if self.spec.estimates_weights else None
        return self.spec.weights if estimated is None else estimated.tobytes()

    @property
    def units(self) -> Integers | None:
        """In a panel, that of each row of the frame, as `data.panel.unit_names` numbers them."""
        return None if self.data.units is None else self.data.units[self.frame.used]

    @property
    def periods(self) -> Integers | None:
        """Likewise, by `data.panel.period_names`."""
        return None if (periods := self.data.table.periods) is None else periods[self.frame.used]

    @property
    def cluster(self) -> str | None:
        """The column by which the standard errors are clustered."""
        if self.spec.standard_errors != "clustered":
            return None
        return self.spec.cluster or (self.data.panel.unit if self.data.panel else None)

    @cached_property
    def clusters(self) -> Integers | None:
        if not self.cluster:
            return None
        values = (self.data.with_dropped or self.data.table).columns[self.cluster].values
        return np.unique(values[self.frame.used], return_inverse=True)[1]

    def matrix(self) -> Floats:
        """The design matrix. It is as large as the data, so it is made when needed and not kept."""
        return design_matrix(self.columns, self.frame.variables, len(self.frame.rows))

    def references(self, term: Term = ()) -> dict[Node, str]:
        """Each factor's reference level. With a `term`, only of its own variables and those that they interact with."""
        parts = (part for column in self.columns if set(term) <= set(column.term) for part in column.parts)
        return {part.variable: part.reference for part in parts if part.reference is not None}

    @property
    def used_before_exclusion(self) -> Mask:
        return self.frame.used | np.isin(self.data.table.rows, self.excluded)

    @cached_property
    def terms(self) -> list[TermColumns]:
        own: dict[Term, list[int]] = {term: [] for term in ((), *self.formula.terms)}
        for index, column in enumerate(self.columns):
            own[column.term].append(index)
        interactions = [term for term in own if len(term) > 1 and term not in self.dropped_terms]
        return [
            TermColumns(label(term), own[term], [i for o in interactions if contains(o, term) for i in own[o]])
            for term in self.formula.terms
        ]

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

    @property
    def remedies(self) -> list[str]:
        spec = self.spec
        is_rescaled = all(step.operation in ("add", "multiply") for step in self.transform.steps)
        used = {
            "box_cox": spec.transform,
            "transformed": self.can.checks_residuals and not spec.transform and not is_rescaled,
            "weights": spec.weights,
            "cochrane_orcutt": self.can.is_differenced,
            "standard_errors": spec.standard_errors,
            "exclude": spec.exclude,
        }
        return [name for name, value in used.items() if value]

    def _checked_transform(self, definitions: Mapping[str, Node]) -> Transform | None:
        """None if the data disagrees: a square has lost the sign, or `derive` has overwritten the original."""
        if self.can.has_categories:
            return None
        transform = transform_of(self.formula.response, definitions)
        if transform.steps:
            scope = Scope(self.data.with_dropped or self.data.table, self.data.random, self.frame.scope.memory)
            original = evaluate(transform.original, scope).values[self.frame.used]
            undone = transform.undo(self.frame.response)
            if not np.allclose(undone, original, rtol=1e-6, atol=1e-9 * np.abs(original).max()):
                return None
        return transform


@dataclass(frozen=True, eq=False)
class AnalysisData:
    """All that a report is written from."""

    loaded: LoadedSpec
    source: Source
    data: Prepared
    models: Mapping[str, ModelData]
    predictions: dict[str, Predictions]
    results: Results
    held_out: dict[str, dict[str, HeldOut]]  # by part, then by model


def weights_of(model: Model, data: Prepared) -> Node | None:
    """None where they are estimated."""
    if (text := model.given_weights) is None:
        return None
    node = Name(text) if text in data.table.columns else parse_expression(text)
    data.require(column_names(node))
    return node
