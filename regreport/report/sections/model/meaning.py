"""What one coefficient says, in a sentence that fits its form."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from markupsafe import Markup

from regreport.formula.design import DesignColumn, Part
from regreport.formula.relations import polynomial_base
from regreport.formula.syntax import Call, Name, Node, unwrapped
from regreport.report.document.writer import Writer, code, joined
from regreport.report.sections.model.names import coefficient_name, difference, equals, measured, spoken
from regreport.results.forms import Forms
from regreport.results.model import ModelResult
from regreport.results.model_data import ModelData
from regreport.results.plain import Json

LARGEST_EXPONENT = 10  # beyond this a percentage says nothing, and the change is given on the log scale
SMALLEST_PER_UNIT = 1e-4  # a change below this is given for a larger step, if the data span one


@dataclass(frozen=True)
class Meanings:
    w: Writer
    model: ModelData
    entry: ModelResult

    @cached_property
    def forms(self) -> Forms:
        return Forms(self.model)

    def of(self, column: DesignColumn, tested: bool = True) -> Markup:
        w, row = self.w, self.entry["coefficients"][column.name]
        if column.name in self.entry["aliased"]:
            parts = [coefficient_name(w, name) for name in self.entry["aliased"][column.name]]
            return w.listed("meaning.aliased", parts) or w.say("meaning.empty")
        if absorbed := [coefficient_name(w, name) for name in self._absorbed(column)]:
            return joined(w.listed("meaning.absorbs", absorbed))
        evidence = self._evidence(self.entry["coefficient_findings"][column.name]) if tested else None
        return joined(*self._reading(column, row["estimate"]), evidence)

    def size(self, column: DesignColumn) -> Markup | None:
        """The reading without its test, if it states a size that can be understood away from the equation."""
        b = self.entry["coefficients"][column.name]["estimate"]
        if not b or not column.parts or self._absorbed(column) or len(self.forms.active(column)) > 2:
            return None
        if any(map(self.forms.is_curve, column.parts)):
            pair = self._parabola(column.term[0]) if len(column.term) == 1 else None
            if not pair or column.term[0] != pair[1]:
                return None
        return joined(*self._reading(column, b))

    def _reading(self, column: DesignColumn, b: float) -> list[Markup | None]:
        w = self.w
        active = self.forms.active(column)
        places = [equals(w, part.variable, part.suffix) for part in column.parts if part not in active]
        if not active:
            return self._baseline(b, places)
        if b == 0:  # common for a median on tied data
            return [w.say("meaning.zero")]
        partners = self.forms.partners(column)
        where = "only_where_unseen" if any(map(self.forms.misses_zero, partners)) else "only_where"
        holds = w.listed(f"meaning.{where}", [*places, *map(self._at_rest, partners)])
        if len(active) > 2 or (len(active) == 2 and any(map(self.forms.is_curve, active))):
            return [w.say("meaning.higher_order", items=w.list([spoken(w, part.variable) for part in active]))]
        if len(active) == 2:
            first, second = sorted(active, key=self.forms.is_level)
            return [self._interaction(first, second, b), holds]
        if self.forms.is_curve(part := active[0]):
            return self._curve(column, part, b)
        if self.forms.is_indicator(part):
            return [self._difference(part, b), holds]
        return [self._slope(part.variable, b), holds, self._flattening(part.variable)]

    def _absorbed(self, column: DesignColumn) -> list[str]:
        return [name for name, parts in self.entry["aliased"].items() if column.name in parts]

    def _flattening(self, variable: Node) -> Markup | None:
        inner = unwrapped(variable)
        if isinstance(inner, Call) and inner.function == "sqrt":
            return self.w.say("meaning.root", x=spoken(self.w, inner.arguments[0]))
        return None

    def _baseline(self, b: float, places: list[Markup]) -> list[Markup | None]:
        w = self.w
        values = self._baseline_values(b)
        if len(self.model.columns) == 1:
            is_plain = not self.model.spec.weights and self.model.spec.fit != "cochrane_orcutt"
            return [self._say("mean" if is_plain else "constant", **values)]
        if bases := self.forms.orthogonal_bases():
            return [w.listed("meaning.orthogonal_baseline", [spoken(w, base) for base in bases])]
        variables = {node: self.model.frame.variables[node] for node in self.model.formula.variables}
        numeric = any(not columns[0].has_levels for columns in variables.values())
        far = w.say("meaning.zero_unseen") if any(map(self.forms.misses_zero, variables)) else None
        if places:
            return [w.say("meaning.group_baseline", items=w.list(places), **values), far]
        references = [equals(self.w, node, c[0].levels[0]) for node, c in variables.items() if c[0].has_levels]
        key = "baseline_mixed" if references and numeric else "baseline_levels" if references else "baseline"
        return [w.say(f"meaning.{key}", items=w.list(references), **values), far]

    def _baseline_values(self, b: float) -> dict[str, Markup | str]:
        w, response = self.w, self.model.formula.response
        return {"y": spoken(w, response), "value": measured(w, w.numbers.number(b), response)}

    def _say(self, key: str, **values: object) -> Markup:
        """A sentence that a model on another scale words differently."""
        return self.w.say(f"meaning.{key}", False, **values)

    def _slope(self, variable: Node, b: float) -> Markup:
        x, step, change = self._step(variable, b)
        return self.w.say(f"meaning.slope_{_direction(change)}", x=x, step=step, **self._change(change))

    def _step(self, variable: Node, b: float) -> tuple[Markup, Markup, float]:
        """What increases, a natural amount for it to increase by, and the change that goes with that amount."""
        w, inner = self.w, unwrapped(variable)
        if log := self.forms.logarithm(variable):
            x, step, change = spoken(w, log[1]), Markup("1%"), b * math.log(1.01, log[0])
        elif isinstance(inner, Call) and inner.function == "scale" and len(inner.arguments) == 1 and not inner.keywords:
            x, step, change = spoken(w, inner.arguments[0]), w.say("meaning.one_sd"), b
        else:
            source = self.model.frame.variables[variable][0]
            size = _step_size(float(np.ptp(source.values)), b)
            step = w.say("meaning.one_day") if source.kind == "date" else difference(w, w.numbers.brief(size), variable)
            x, change = spoken(w, variable), b if source.kind == "date" else b * size
        return x, step, change

    def _difference(self, part: Part, b: float) -> Markup:
        return self.w.say(f"meaning.level_{_direction(b)}", **self._contrast(part), **self._change(b))

    def _interaction(self, first: Part, second: Part, b: float) -> Markup:
        w = self.w
        values = {"y": spoken(w, self.model.formula.response), "change": w.numbers.number(abs(b))}
        if self.forms.is_level(first):
            inner = {f"inner_{key}": value for key, value in self._contrast(first).items()}
            return w.say(f"meaning.gap_by_level_{_direction(b)}", **inner, **self._contrast(second), **values)
        values["x"] = spoken(w, first.variable)
        if self.forms.is_indicator(second):
            return w.say(f"meaning.slope_by_level_{_direction(b)}", **self._contrast(second), **values)
        step = difference(w, "1", second.variable)
        return w.say(f"meaning.slope_by_number_{_direction(b)}", z=spoken(w, second.variable), step=step, **values)

    def _curve(self, column: DesignColumn, part: Part, b: float) -> list[Markup | None]:
        w, variable = self.w, part.variable
        y = spoken(w, self.model.formula.response)
        if base := polynomial_base(variable):
            return [w.say("meaning.polynomial", degree=part.index + 1, x=spoken(w, base))]
        pair = self._parabola(variable) if len(column.term) == 1 else None
        if pair is None:
            return [
                w.say("meaning.entangled", items=w.list([code(other) for other in self.forms.companions(variable)]))
            ]
        line, _ = pair
        if variable == line:
            return [self._say("parabola_slope", x=spoken(w, line), y=y, value=w.numbers.number(b))]
        turn = -self.entry["coefficients"][str(line)]["estimate"] / (2 * b)
        x = self.model.frame.variables[line][0].values
        shape = self._say(
            f"parabola_{_direction(b)}", x=spoken(w, line), y=y, turn=measured(w, w.numbers.number(turn), line)
        )
        if x.min() <= turn <= x.max():
            return [shape]
        return [shape, w.say(f"meaning.turn_unseen_{_direction(b * (x.min() - turn))}")]

    def _parabola(self, variable: Node) -> tuple[Node, Node] | None:
        pair = self.forms.parabola(variable)
        estimates = (self.entry["coefficients"].get(str(node), {}).get("estimate") for node in pair or ())
        return pair if all(estimates) else None

    def _change(self, change: float) -> dict[str, Markup | str]:
        """A change in the response: a percentage of the original if it is logged, and otherwise in its own unit."""
        w, response = self.w, self.model.formula.response
        if (log := self.forms.logarithm(response)) and abs(exponent := change * math.log(log[0])) < LARGEST_EXPONENT:
            return {"y": spoken(w, log[1]), "change": w.numbers.percent(abs(math.expm1(exponent)))}
        return {"y": spoken(w, response), "change": difference(w, w.numbers.number(abs(change)), response)}

    def _evidence(self, row: Json) -> Markup | None:
        w = self.w
        if row["p_value"] is None:
            return None
        key = "meaning.significant" if row["significant"] else "meaning.not_significant"
        return w.say(key, t=w.numbers.statistic(row["statistic"]), p=w.p(row["p_value"]))

    def _at_rest(self, variable: Node) -> Markup:
        """Inside an interaction, a coefficient applies where the other variables are zero or at their reference."""
        if (log := self.forms.logarithm(variable)) and isinstance(log[1], Name):
            return equals(self.w, log[1], "1")
        return equals(self.w, variable, (self.model.frame.variables[variable][0].levels or ("0",))[0])

    def _contrast(self, part: Part) -> dict[str, Markup]:
        level, reference = (part.suffix, part.reference or "") if self.forms.is_level(part) else ("1", "0")
        return {"level": equals(self.w, part.variable, level), "reference": equals(self.w, part.variable, reference)}


def _step_size(width: float, b: float) -> float:
    """One unit is an extrapolation for a probability, and too little to notice for an income in rupiah."""
    is_natural = width == 0 or (width >= 1 and (abs(b) >= SMALLEST_PER_UNIT or width < 20))
    return 1.0 if is_natural else 10.0 ** math.floor(math.log10(width / 2))


def _direction(change: float) -> str:
    return "down" if change < 0 else "up"
