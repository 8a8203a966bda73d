"""The values at which a predictor is set, to see how far the prediction moves with it."""

from dataclasses import dataclass, replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Integers
from regreport.core.table import Column
from regreport.formula.frame import Variables
from regreport.formula.syntax import Name
from regreport.results.predictors import Predictor
from regreport.results.tracing import forms_at


@dataclass(frozen=True)
class Setting:
    """A predictor at one value, and what its forms are there."""

    predictor: Predictor
    value: float
    forms: Variables


class Stops:
    def __init__(self, model: FittedModel) -> None:
        self.model = model

    def places(self, *predictors: Predictor) -> list[int]:
        """Of the columns that they are in."""
        terms = {term for predictor in predictors for term in predictor.terms}
        return [place for place, column in enumerate(self.model.columns) if column.term in terms]

    def column(self, predictor: Predictor) -> Column:
        frame, base = self.model.frame, predictor.base
        if isinstance(base, Name) and base not in frame.variables:
            return frame.scope.table.columns[base.name].take(frame.used)
        return frame.variables[base or predictor.forms[0]][0]

    def stops(self, predictor: Predictor, moderates: bool = False) -> list[Setting]:
        """Each level, or the quartiles; for a moderator, the places of its simple slopes. Else the extremes."""
        column = self.column(predictor)
        x, low, high = column.values, column.values.min(), column.values.max()
        if is_categorical(column) or ((x == low) | (x == high)).all():
            rows = np.unique(x, return_index=True)[1]
            return [Setting(predictor, x[row], self.in_rows(predictor, np.array([row]))) for row in rows]
        wanted = [x.mean() + step * x.std(ddof=1) for step in (-1, 0, 1)] if moderates else quartiles(x)
        stops = [self.setting(predictor, value) for value in wanted if low <= value <= high]
        return stops if stops[0].value < stops[-1].value else [self.setting(predictor, end) for end in (low, high)]

    def setting(self, predictor: Predictor, value: float) -> Setting:
        """At the nearest value in the data, if its forms cannot be worked out between them."""
        column, base = self.column(predictor), predictor.base
        x = column.values
        row = int(np.abs(x - value).argmin())
        if x[row] != value and column.kind == "number" and isinstance(base, Name):
            own = self.in_rows(predictor, np.array([x.argmin(), x.argmax()]))
            if made := forms_at(self.model, base, np.array([x.min(), value, x.max()]), own):
                return Setting(predictor, value, {n: [c.take(np.array([1])) for c in made[n]] for n in made})
        return Setting(predictor, x[row], self.in_rows(predictor, np.array([row])))

    def in_rows(self, predictor: Predictor, rows: Integers) -> Variables:
        return {node: [column.take(rows) for column in self.model.frame.variables[node]] for node in predictor.forms}

    def variables_at(self, settings: list[Setting], n: int) -> Variables:
        fixed = {node: columns for one in settings for node, columns in one.forms.items()}
        made = {node: [replace(c, values=np.broadcast_to(c.values, n)) for c in fixed[node]] for node in fixed}
        return {**self.model.frame.variables, **made}


def is_categorical(column: Column) -> bool:
    return column.has_levels or bool(((column.values == 0) | (column.values == 1)).all())


def shown_value(column: Column, value: float) -> float | str:
    is_number = column.kind == "number" and not is_categorical(column)
    return float(value) if is_number else column.text(value)


def quartiles(x: Floats) -> list[float]:
    return [float(value) for value in np.quantile(x, (0.25, 0.75))]
