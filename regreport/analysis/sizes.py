"""How far the prediction moves with one variable, in the units of the data."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Literal

import numpy as np

from regreport.analysis.curves import course
from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.core.table import Column
from regreport.formula.design import DesignColumn, design_matrix
from regreport.formula.frame import Variables
from regreport.formula.syntax import Name
from regreport.formula.terms import Term, label
from regreport.results.findings import standing
from regreport.results.importance import Shape, Size, Variable
from regreport.results.model import ModelResult
from regreport.results.predictors import Predictor, real_scale
from regreport.results.tracing import traced

QUARTILES, MIDDLE = (0.25, 0.75), (0.3, 0.7)  # the second spans about one standard deviation, as a step does
MOST_LEVELS = 20  # of a moderator
End = Literal["first", "lowest", "highest"]
TURNS: Mapping[str, tuple[Shape, End, End]] = {
    "peak": ("peak", "first", "highest"),
    "trough": ("trough", "first", "lowest"),
    "wavy": ("wave", "lowest", "highest"),
}
Setting = tuple[Predictor, int]  # it takes its value in this row of the frame


class Sizes:
    def __init__(self, model: FittedModel, entry: ModelResult, found: Mapping[str, Predictor]) -> None:
        self.model, self.entry, self.found = model, entry, found
        self.rows = [entry["coefficient_findings"][column.name] for column in model.columns]
        self.b = np.array([row["estimate"] or 0.0 for row in self.rows])
        self.scale = real_scale(model)

    def places(self, *predictors: Predictor) -> list[int]:
        """Of the columns that they are in."""
        terms = {term for predictor in predictors for term in predictor.terms}
        return [place for place, column in enumerate(self.model.columns) if column.term in terms]

    def is_estimated(self, predictor: Predictor) -> bool:
        forms = {self.rows[place]["effect"]["form"] for place in self.places(predictor)}
        return forms.isdisjoint({"unbounded", "absorbs"}) and forms != {"aliased"}

    def add_to(self, variable: Variable, key: str) -> None:
        """A variable that only moderates another has no size: its average one would hold nowhere."""
        predictor, pairs = self.found[key], self._interactions(key)
        if self.model.fit.is_separated or not self.is_estimated(predictor) or not predictor.base:
            return
        if not pairs:
            variable["sizes"] = self._at(predictor, [[]])
        elif moderator := next((pair[1] for pair in pairs if len(pair) == 2 and pair[0] == key), None):
            variable["moderator"], other = moderator, self.found[moderator]
            if other.base and self.is_estimated(other) and len(self._column(other).levels) <= MOST_LEVELS:
                sizes = self._at(predictor, [[(other, row)] for row in self._stops(other)])
                changes = sorted(sizes, key=lambda size: size["after"] - size["before"])
                variable["sizes"] = [size for size in sizes if size is changes[0] or size is changes[-1]]

    def _interactions(self, key: str) -> list[list[str]]:
        """The variables of its significant ones, the clearest first. In each, a number comes before a factor."""
        findings = {term: self.entry["findings"][label(term)] for term in self.found[key].terms if len(term) > 1}
        clear = [term for term, found in findings.items() if standing(found)["significant"] or not found["test"]]
        # Without its margin, as in g/x, a term tests the slopes and not their difference.
        clear = [term for term in clear if not self._is_nested(term)]
        crossed = [
            [self._key_of[node] for node in sorted(term, key=lambda v: self.model.frame.variables[v][0].has_levels)]
            for term in sorted(clear, key=lambda term: findings[term]["rank"])
        ]
        return [keys for keys in crossed if len(set(keys)) > 1]

    def _is_nested(self, term: Term) -> bool:
        parts = (part for column in self.model.columns if column.term == term for part in column.parts)
        return any(self.model.frame.variables[p.variable][0].has_levels and p.reference is None for p in parts)

    @cached_property
    def _key_of(self) -> Mapping[object, str]:
        return {node: key for key, predictor in self.found.items() for node in predictor.forms}

    def _at(self, predictor: Predictor, places: list[list[Setting]]) -> list[Size]:
        column, sizes = self._column(predictor), []
        if not np.isfinite(column.values).all():  # as under `is.na()`
            return []
        for place in places:
            size = self._size(predictor, column, place)
            if not math.isfinite(change := size["after"] - size["before"]) or not (change or place):
                return []
            for other, row in place:
                moderator = self._column(other)
                size["where"] = _value(moderator, moderator.values[row])
            sizes.append(size)
        return sizes

    def _size(self, predictor: Predictor, column: Column, place: list[Setting]) -> Size:
        x, stops = column.values, self._stops(predictor)
        shape: Shape = "levels" if _is_categorical(column) else "range"
        is_plain = predictor.forms == (predictor.base,)
        is_flat = shape == "range" and is_plain  # no turn to look for
        if shape == "levels":  # under a moderator, every place must compare the same two
            levels = {n: [c.take(np.array(stops)) for c in self.model.frame.variables[n]] for n in predictor.forms}
            heights = self._heights(predictor, [], levels, stops[0])
            stops = [stops[index] for index in np.argsort(heights)]
        elif not is_flat and (turn := self._turn(predictor, column, place)):
            return turn
        start, end = stops[0], stops[-1]
        before, after = self._real(np.array([self._sum([*place, (predictor, row)]) for row in (start, end)]))
        size: Size = {
            "shape": shape,
            "start": _value(column, x[start]),
            "end": _value(column, x[end]),
            "before": before,
            "after": after,
        }
        if is_flat and column.kind == "number" and self._is_linear:
            step = _step(x, is_alone=len(self.found) == 1)
            after = before + (after - before) * step / (x[end] - x[start])
            size |= {"shape": "line", "step": step, "end": x[start] + step, "after": after}
        return size

    def _turn(self, predictor: Predictor, column: Column, place: list[Setting]) -> Size | None:
        """Of a curve that changes direction."""
        x = column.values
        across, forms = traced(self.model, predictor.base or predictor.forms[0], x, predictor.forms)
        found = course(across, self._heights(predictor, place, forms, int(x.argmin())))
        if not found or found["shape"] not in TURNS:
            return None
        shape, first, last = TURNS[found["shape"]]
        start, end = found[first], found[last]
        return {
            "shape": shape,
            "start": _value(column, start["x"]),
            "end": _value(column, end["x"]),
            "before": start["y"],
            "after": end["y"],
        }

    @property
    def _is_linear(self) -> bool:
        return not self.model.can.link and all(step.operation in ("add", "multiply") for step in self.scale.steps)

    def _column(self, predictor: Predictor) -> Column:
        frame, base = self.model.frame, predictor.base
        if isinstance(base, Name) and base not in frame.variables:
            return frame.scope.table.columns[base.name].take(frame.used)
        return frame.variables[base or predictor.forms[0]][0]

    def _stops(self, predictor: Predictor) -> list[int]:
        """A row for each level, or a low row and a high one; the extremes, if the middle of the data is one value."""
        column = self._column(predictor)
        x = column.values
        if _is_categorical(column):
            return [int(row) for row in np.unique(x, return_index=True)[1]]
        low, high = np.quantile(x, QUARTILES if len(self.found) == 1 else MIDDLE, method="inverted_cdf")
        return [int(np.argmax(x == value)) for value in ((low, high) if low < high else (x.min(), x.max()))]

    def _heights(self, predictor: Predictor, place: list[Setting], forms: Variables, first: int) -> Floats:
        """The predictions at these values, which start as in the row `first`, with the rest at their means."""
        model, n = self.model, len(self.model.frame.rows)
        places, variables = self.places(predictor), self._set(place, n)
        own, rest, kinds = split([model.columns[index] for index in places], predictor)
        weights = self.b[places] * design_matrix(rest, variables, n).mean(axis=0)[kinds]
        parts = design_matrix(own, forms, len(forms[predictor.forms[0]][0].values)) @ weights
        return self._real(parts - parts[0] + self._sum([*place, (predictor, first)]))

    def _sum(self, settings: list[Setting]) -> float:
        """Of the terms under these settings, with the rest at their means."""
        places = self.places(*(predictor for predictor, _ in settings))
        columns, forms = [self.model.columns[p] for p in places], {n for one, _ in settings for n in one.forms}
        is_fixed = all(part.variable in forms for column in columns for part in column.parts)
        n = 1 if is_fixed else len(self.model.frame.rows)
        x = design_matrix(columns, self._set(settings, n), n)
        return self._mean + float((x.mean(axis=0) - self._means[places]) @ self.b[places])

    def _set(self, settings: list[Setting], n: int) -> Variables:
        variables = dict(self.model.frame.variables)
        for predictor, row in settings:
            for node in predictor.forms:
                variables[node] = [replace(c, values=np.broadcast_to(c.values[row], n)) for c in variables[node]]
        return variables

    @cached_property
    def _means(self) -> Floats:
        return np.asarray(self.model.matrix().mean(axis=0))

    @cached_property
    def _mean(self) -> float:
        return float(self._means @ self.b)

    def _real(self, sums: Floats) -> Floats:
        if link := self.model.can.link:
            return np.array([link.mean(total) if abs(total) <= link.limit else math.nan for total in sums.tolist()])
        return self.scale.undo_possible(sums)


def split(
    columns: list[DesignColumn], predictor: Predictor
) -> tuple[list[DesignColumn], list[DesignColumn], list[int]]:
    """A column is the predictor's own part times a rest: those parts, the distinct rests, and which is whose."""
    own = [DesignColumn(c.term, tuple(p for p in c.parts if p.variable in predictor.forms)) for c in columns]
    rests = [tuple(p for p in c.parts if p.variable not in predictor.forms) for c in columns]
    places = {parts: place for place, parts in enumerate(dict.fromkeys(rests))}
    return own, [DesignColumn((), parts) for parts in places], [places[parts] for parts in rests]


def _is_categorical(column: Column) -> bool:
    return column.has_levels or bool(((column.values == 0) | (column.values == 1)).all())


def _value(column: Column, value: float) -> float | str:
    is_number = column.kind == "number" and not _is_categorical(column)
    return float(value) if is_number else column.text(value)


def _step(x: Floats, is_alone: bool) -> float:
    """The standard deviation to one digit, so that sizes compare. With nothing to compare, a power of ten."""
    spread = float(x.std(ddof=1))
    step = 10.0 ** math.floor(math.log10(spread)) if is_alone else float(f"{spread:.0e}")
    return max(step, 1.0) if (x == np.round(x)).all() else step
