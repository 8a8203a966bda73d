"""What each coefficient measures, and how large it is for a step that a reader can picture."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.formula.design import DesignColumn, Part
from regreport.formula.syntax import Call, Node, unwrapped
from regreport.formula.terms import polynomial_base
from regreport.results.estimates import Coefficient, Interval, Number
from regreport.results.findings import Effect, Form, Step, StepKind
from regreport.results.forms import Forms

LARGEST_EXPONENT = 10  # beyond this a ratio says nothing
SMALLEST_PER_UNIT = 1e-4  # a change below this is given for a larger step, if the data span one
NARROW_RANGE, WIDE_RANGE = 2.5, 150  # units; outside these, one unit is too large or too small a step to picture
PERCENT_STEP = 10.0
ROUNDING = 1e-12  # what an iterated fit leaves of no change


class Effects:
    def __init__(self, model: FittedModel, rows: Mapping[str, Coefficient]) -> None:
        self.model, self.rows, self.forms = model, rows, Forms(model)
        self.aliased = {model.columns[index].name for index in model.fit.aliases}
        self.absorbing = {model.columns[index].name for parts in model.fit.aliases.values() for index in parts}
        self.is_ratio = (model.can.effects or "").endswith("_ratio")
        log = self.forms.logarithm(model.formula.response)
        self.log_of_base = 1.0 if self.is_ratio else math.log(log[0]) if log else None
        sources = {node: model.frame.variables[node] for node in model.formula.variables}
        self.ranges = {
            node: [(float(column.values.min()), float(column.values.max())) for column in columns]
            for node, columns in sources.items()
            if not columns[0].has_levels
        }

    def of(self, column: DesignColumn) -> Effect:
        b, active = self.rows[column.name]["estimate"], self.forms.active(column)
        if b is None:
            return {"form": "aliased" if column.name in self.aliased else "unbounded"}
        if column.name in self.absorbing:
            return {"form": "absorbs"}
        if not active:
            return self._baseline(b)
        if b == 0:  # common for a median on tied data
            return {"form": "zero"}
        is_curved = any(map(self.forms.is_curve, active))
        if len(active) > 2 or (len(active) == 2 and is_curved):
            return {"form": "higher_order"}
        if is_curved:
            return self._curve(column, active[0].variable, b)
        form: Form = "interaction" if len(active) == 2 else "level" if self._is_indicator(active[0]) else "slope"
        steps, change = self._steps(active, b)
        is_outside = any(map(self._misses_zero, self.forms.partners(column.term)))
        effect = self._sized(form, steps, change, is_outside)
        if form == "slope" and steps[0]["kind"] == "percent":
            wider = change * math.log1p(PERCENT_STEP / 100) / math.log(1.01)
            effect["readable"] = self._sized(form, [{**steps[0], "size": PERCENT_STEP}], wider, is_outside)
        elif form == "slope" and steps[0] == _step(active[0].variable, "unit"):
            size = round_step(self.model.frame.variables[active[0].variable][0].values)
            if size != 1:
                effect["readable"] = self._sized(form, [{**steps[0], "size": size}], change * size, is_outside)
        if (per_unit := self.model.mean_changes.get(column.name)) is not None:
            for sized in filter(None, (effect, effect.get("readable"))):
                sized["mean_change"] = per_unit * sized["change"] / b
        return effect

    def _sized(self, form: Form, steps: list[Step], change: float, is_outside: bool) -> Effect:
        effect: Effect = {"form": form, "steps": steps, "change": change, "outside_data": is_outside}
        if self.log_of_base and abs(exponent := change * self.log_of_base) < LARGEST_EXPONENT:
            effect["ratio"] = math.exp(exponent)
            effect["relative_change"] = 0.0 if self.is_ratio and abs(exponent) < ROUNDING else math.expm1(exponent)
        return effect

    def comparable(self, row: Coefficient) -> Interval:
        b, lower, upper = row["estimate"], row["lower"], row["upper"]
        if self.is_ratio:
            b = b if self.model.fit.converged else None
            return {"estimate": ratio(b), "lower": ratio(lower), "upper": ratio(upper)}
        if self.model.can.effects == "latent":
            return {"estimate": b, "lower": lower, "upper": upper}
        beta = row["standardized"]
        if not b or beta is None or lower is None or upper is None:
            return {"estimate": beta, "lower": None, "upper": None}
        return {"estimate": beta, "lower": lower * (beta / b), "upper": upper * (beta / b)}

    def _baseline(self, b: float) -> Effect:
        model, can = self.model, self.model.can
        if len(model.columns) == 1:
            is_mean = (can.is_least_squares or can.link) and not model.spec.weights and not can.is_differenced
            effect: Effect = {"form": "mean" if is_mean else "constant"}
        elif self.forms.orthogonal_bases():
            return {"form": "height"}
        else:
            effect = {"form": "baseline", "outside_data": any(map(self._misses_zero, self.ranges))}
        if can.link is None:
            effect["value"] = b
        elif abs(b) <= can.link.limit:
            effect["value"] = can.link.mean(b)
        return effect

    def _curve(self, column: DesignColumn, variable: Node, b: float) -> Effect:
        if polynomial_base(variable):
            return {"form": "polynomial"}
        pair = self.forms.parabola(variable) if len(column.term) == 1 else None
        slope, bend = (self.rows.get(str(node)) for node in pair) if pair else (None, None)
        if not (pair and slope and bend and slope["estimate"] and bend["estimate"]):
            return {"form": "entangled"}
        if variable == pair[0]:
            return {"form": "slope_at_zero"}
        turn, (lowest, highest) = -slope["estimate"] / (2 * b), self.ranges[pair[0]][0]
        effect: Effect = {"form": "turning_point", "at": turn, "outside_data": not lowest <= turn <= highest}
        if effect["outside_data"]:
            effect["within_data"] = "negative" if b * (lowest - turn) < 0 else "positive"
        return effect

    def _steps(self, parts: Sequence[Part], b: float) -> tuple[list[Step], float]:
        """A step in each variable, and the change that goes with them. In an interaction, the number comes first."""
        parts = sorted(parts, key=self.forms.is_level)
        if len(parts) == 2 and not self.is_ratio:  # a change in a slope, which is for one unit
            first, second = parts
            pairs = (first, self.forms.is_level(first)), (second, self._is_indicator(second))
            return [_step(part.variable, "level" if is_level else "unit") for part, is_level in pairs], b
        steps = []
        for part in sorted(parts, key=self._is_indicator):
            step, b = (_step(part.variable, "level"), b) if self._is_indicator(part) else self._rise(part.variable, b)
            steps.append(step)
        return steps, b

    def _rise(self, variable: Node, b: float) -> tuple[Step, float]:
        """A natural amount for a number to increase by, and the change that goes with it."""
        if log := self.forms.logarithm(variable):
            return _step(variable, "percent"), b * math.log(1.01, log[0])
        match unwrapped(variable):
            case Call("scale", (_,), ()):
                return _step(variable, "sd"), b
        if self.model.frame.variables[variable][0].kind == "date":
            return _step(variable, "day"), b
        lowest, highest = self.ranges[variable][0]
        size = _step_size(highest - lowest, b)
        return {**_step(variable, "unit"), "size": size}, b * size

    def _is_indicator(self, part: Part) -> bool:
        if self.forms.is_level(part):
            return True
        values = self.model.frame.variables[part.variable][0].values
        return {*self.ranges[part.variable][0]} <= {0, 1} and bool(((values == 0) | (values == 1)).all())

    def _misses_zero(self, variable: Node) -> bool:
        return any(lowest > 0 or highest < 0 for lowest, highest in self.ranges.get(variable, ()))


def ratio(log: Number) -> Number:
    """None if a float cannot hold it: too small for one is not zero."""
    with np.errstate(over="ignore"):
        found = 0.0 if log is None else float(np.exp(log))
    return found if 0 < found < math.inf else None


def round_step(x: Floats) -> float:
    """One unit or a power of ten."""
    width = float(np.ptp(x))
    if width >= WIDE_RANGE:
        return 10.0 ** math.floor(math.log10(width / 10))
    return 10.0 ** math.floor(math.log10(width / NARROW_RANGE)) if width < NARROW_RANGE and (x % 1).any() else 1.0


def _step(variable: Node, kind: StepKind) -> Step:
    return {"variable": str(variable), "kind": kind, "size": 1.0}


def _step_size(width: float, b: float) -> float:
    """One unit is an extrapolation for a probability, and too little to notice for an income in rupiah."""
    is_natural = width == 0 or (width >= 1 and (abs(b) >= SMALLEST_PER_UNIT or width < 20))
    return 1.0 if is_natural else 10.0 ** math.floor(math.log10(width / 2))
