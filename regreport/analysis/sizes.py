"""How far the prediction moves with one variable, in the units of the data."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Literal

import numpy as np

from regreport.analysis.curves import course
from regreport.analysis.effects import round_step
from regreport.analysis.model import FittedModel
from regreport.analysis.stops import Setting, Stops, is_categorical, quartiles, shown_value
from regreport.core.arrays import Floats
from regreport.core.table import Column
from regreport.formula.design import DesignColumn, design_matrix
from regreport.formula.frame import Variables, offset_of
from regreport.formula.terms import Term, label
from regreport.results.findings import standing
from regreport.results.importance import Shape, Size, Variable
from regreport.results.model import ModelResult
from regreport.results.predictors import Predictor, real_scale
from regreport.results.tracing import traced

MOST_LEVELS = 20  # of a moderator
End = Literal["first", "lowest", "highest"]
TURNS: Mapping[str, tuple[Shape, End, End]] = {
    "peak": ("peak", "first", "highest"),
    "trough": ("trough", "first", "lowest"),
    "wavy": ("wave", "lowest", "highest"),
}


class Sizes(Stops):
    def __init__(self, model: FittedModel, entry: ModelResult, found: Mapping[str, Predictor]) -> None:
        super().__init__(model)
        self.entry, self.found = entry, found
        self.rows = [entry["coefficient_findings"][column.name] for column in model.columns]
        self.b = np.array([row["estimate"] or 0.0 for row in self.rows])
        self.scale = real_scale(model)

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
            if other.base and self.is_estimated(other) and len(self.column(other).levels) <= MOST_LEVELS:
                sizes = self._at(predictor, [[stop] for stop in self.stops(other, moderates=True)])
                changes = sorted(sizes, key=lambda size: size["after"] - size["before"])
                variable["sizes"] = [size for size in sizes if size is changes[0] or size is changes[-1]]

    def _interactions(self, key: str) -> list[list[str]]:
        """The variables of its significant ones, the clearest first. In each, a number comes before a factor."""
        findings = {term: self.entry["findings"][label(term)] for term in self.found[key].terms if len(term) > 1}
        clear = [term for term, found in findings.items() if standing(found)["significant"] or not found["test"]]
        # Without its margin, as in g/x, a term tests the slopes and not their difference.
        clear = [term for term in clear if not self._is_nested(term) and term not in self.model.dropped_terms]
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
        column, sizes = self.column(predictor), []
        if not np.isfinite(column.values).all():  # as under `is.na()`
            return []
        for place in places:
            size = self._size(predictor, column, place)
            if not math.isfinite(change := size["after"] - size["before"]) or not (change or place):
                return []
            for stop in place:
                size["where"] = shown_value(self.column(stop.predictor), stop.value)
            sizes.append(size)
        return sizes

    def _size(self, predictor: Predictor, column: Column, place: list[Setting]) -> Size:
        stops, is_plain = self.stops(predictor), predictor.forms == (predictor.base,)
        if is_levels := is_categorical(column):  # under a moderator, every place must compare the same two
            rows = np.unique(column.values, return_index=True)[1]
            heights = self._heights([], stops[0], self.in_rows(predictor, rows))
            stops = [stops[index] for index in np.argsort(heights)]
        elif not is_plain and (turn := self._turn(predictor, column, place)):
            return turn
        start, end = stops[0].value, stops[-1].value
        before, after = self._real(np.array([self._sum([*place, stop]) for stop in (stops[0], stops[-1])]))
        size: Size = {
            "shape": "levels" if is_levels else "range",
            "start": shown_value(column, start),
            "end": shown_value(column, end),
            "before": before,
            "after": after,
        }
        if is_levels or column.kind != "number":
            return size
        if not (is_plain and self._is_linear):
            return size | {"quartiles": [start, end] == quartiles(column.values)}
        effect = self.entry["coefficient_findings"].get(str(predictor.base), self.rows[0])["effect"]
        steps = effect.get("readable", effect)["steps"] if effect["form"] == "slope" else []
        step = steps[0]["size"] if steps and steps[0]["kind"] == "unit" else round_step(column.values)
        after = before + (after - before) * step / (end - start)
        size |= {"shape": "line", "step": step, "end": start + step, "after": after}
        return size

    def _turn(self, predictor: Predictor, column: Column, place: list[Setting]) -> Size | None:
        """Of a curve that changes direction."""
        x = column.values
        across, forms = traced(self.model, predictor.base or predictor.forms[0], x, predictor.forms)
        found = course(across, self._heights(place, self.setting(predictor, x.min()), forms))
        if not found or found["shape"] not in TURNS:
            return None
        shape, first, last = TURNS[found["shape"]]
        start, end = found[first], found[last]
        turns = (self.rows[index]["effect"].get("at") for index in self.places(predictor))
        vertex = next(filter(None, turns), None) if predictor.base in predictor.forms else None  # which is exact
        return {
            "shape": shape,
            "start": shown_value(column, start["x"]),
            "end": shown_value(column, vertex or end["x"]),
            "before": start["y"],
            "after": end["y"],
        }

    @property
    def _is_linear(self) -> bool:
        return not self.model.can.link and all(step.operation in ("add", "multiply") for step in self.scale.steps)

    def _heights(self, place: list[Setting], first: Setting, forms: Variables) -> Floats:
        """The predictions at these values, which start at `first`, with the rest at their means."""
        model, n, predictor = self.model, len(self.model.frame.rows), first.predictor
        places, variables = self.places(predictor), self.variables_at(place, n)
        own, rest, kinds = split([model.columns[index] for index in places], predictor)
        weights = self.b[places] * design_matrix(rest, variables, n).mean(axis=0)[kinds]
        parts = design_matrix(own, forms, len(forms[predictor.forms[0]][0].values)) @ weights
        return self._real(parts - parts[0] + self._sum([*place, first]))

    def _sum(self, settings: list[Setting]) -> float:
        """Of the terms under these settings, with the rest at their means."""
        places = self.places(*(one.predictor for one in settings))
        columns, forms = [self.model.columns[p] for p in places], {node for one in settings for node in one.forms}
        is_fixed = all(part.variable in forms for column in columns for part in column.parts)
        n = 1 if is_fixed else len(self.model.frame.rows)
        x = design_matrix(columns, self.variables_at(settings, n), n)
        return self._mean + float((x.mean(axis=0) - self._means[places]) @ self.b[places])

    @cached_property
    def _means(self) -> Floats:
        return np.asarray(self.model.matrix().mean(axis=0))

    @cached_property
    def _mean(self) -> float:
        if self.model.can.is_panel:  # its intercepts are not among its coefficients
            return float(self.model.predict(self._means[None])[0])
        offset = offset_of(self.model.formula, self.model.frame.variables)
        return float(self._means @ self.b) + (0.0 if offset is None else float(offset.mean()))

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
