"""What a coefficient of a generalized linear model says: a ratio of odds, of rates or of means."""

import math

import numpy as np
from markupsafe import Markup

from regreport.formula.design import DesignColumn, Part
from regreport.formula.syntax import Call, Constant, Name, Node, unwrapped
from regreport.methods.glm.results import quasi_poisson
from regreport.report.document.writer import Writer, code
from regreport.report.sections.model.meaning import LARGEST_EXPONENT, Meanings
from regreport.report.sections.model.names import equals
from regreport.results.model_data import ModelData
from regreport.results.plain import Json

LARGEST_LOG = 700
SMALLEST_GAP, LARGEST_GAP = 1e-14, 1e-7  # a ratio this near to 1 is written by its distance from it


def outcome(w: Writer, model: ModelData) -> Markup:
    """The response or, for a logistic model, its event."""
    response = unwrapped(model.formula.response)
    if model.spec.fit != "logistic":
        return w.label(response)
    if isinstance(response, Name):
        level = "TRUE" if model.data.table.columns[response.name].kind == "boolean" else "1"
        return equals(w, response, level)
    if (
        isinstance(response, Call)
        and response.function == "=="
        and isinstance(event := response.arguments[1], Constant)
    ):
        level = event.value if isinstance(event.value, str) else str(event)
        return equals(w, response.arguments[0], level)
    return code(response)


def ratio_text(w: Writer, ratio: float | None) -> str:
    """Never rounded onto 1, the ratio of no difference."""
    if ratio is not None and SMALLEST_GAP < abs(ratio - 1) < LARGEST_GAP:  # as for one rupiah more
        return f"1\u00a0{'+' if ratio > 1 else '−'}\u00a0{w.numbers.scientific(abs(ratio - 1), 2)}"
    is_near = ratio is not None and SMALLEST_GAP < abs(ratio - 1) < 10 ** -(w.numbers.digits or 3)
    return w.numbers.statistic(ratio, 1) if is_near else w.numbers.number(ratio)


class Ratios(Meanings):
    def of(self, column: DesignColumn, tested: bool = True) -> Markup:
        if column.name in (self.entry["separation"] or {}).get("coefficients", ()):
            return self.w.say("glm.meaning.unbounded")
        return super().of(column, tested)

    def _say(self, key: str, **values: object) -> Markup:
        return self.w.say(f"glm.meaning.{key}", False, **values, quantity=self._phrase("quantity"))

    def _phrase(self, key: str) -> Markup:
        return self.w.say(f"glm.{self.entry['fit']}.{key}", y=outcome(self.w, self.model))

    def _baseline_values(self, b: float) -> dict[str, Markup | str]:
        n, is_logistic = self.w.numbers, self.entry["fit"] == "logistic"
        if abs(b) > (LARGEST_EXPONENT if is_logistic else LARGEST_LOG):  # it would print as certain, or overflow
            return {"y": self._phrase("scale"), "value": n.number(b)}
        mean = float(self.model.fit.response.mean(np.array(b)))
        return {"y": self._phrase("mean"), "value": n.percent(mean) if is_logistic else n.number(mean)}

    def _slope(self, variable: Node, b: float) -> Markup:
        x, step, change = self._step(variable, b)
        return self._changed("slope", change, x=x, step=step)

    def _difference(self, part: Part, b: float) -> Markup:
        return self._changed("level", b, **self._contrast(part))

    def _changed(self, key: str, change: float, **values: Markup) -> Markup:
        n = self.w.numbers
        if abs(change) >= LARGEST_EXPONENT:
            return self._say(f"{key}_far", scale=self._phrase("scale"), change=n.number(change), **values)
        if abs(change) < 1e-12:
            return self._say(f"{key}_same", **values)
        figures = {"ratio": ratio_text(self.w, math.exp(change)), "change": n.percent(abs(math.expm1(change)))}
        return self._say(f"{key}_{'down' if change < 0 else 'up'}", name=self._phrase("ratio"), **figures, **values)

    def _interaction(self, first: Part, second: Part, b: float) -> Markup:
        """A ratio of two ratios."""
        if self.forms.is_indicator(first) and not self.forms.is_indicator(second):
            first, second = second, first
        if self.forms.is_indicator(first):
            key, values = "gap", {f"inner_{key}": value for key, value in self._contrast(first).items()}
        else:
            x, step, b = self._step(first.variable, b)
            key, values = "slope", {"x": x, "step": step}
        if self.forms.is_indicator(second):
            key, values = f"{key}_by_level", values | self._contrast(second)
        else:
            z, z_step, b = self._step(second.variable, b)
            key, values = f"{key}_by_number", values | {"z": z, "z_step": z_step}
        if abs(b) < LARGEST_EXPONENT:
            ratio: str = ratio_text(self.w, math.exp(b))
        else:
            ratio = Markup("<i>e</i><sup>{}</sup>").format(self.w.numbers.number(b))
        return self._say(key, name=self._phrase("ratio"), ratio=ratio, **values)

    def _evidence(self, row: Json) -> Markup | None:
        w = self.w
        if row["p_value"] is None:
            return None
        key = "significant" if row["p_value"] < w.spec.alpha else "not_significant"
        key = f"quasi_{key}" if quasi_poisson(self.entry) else f"gamma_{key}" if self.entry["fit"] == "gamma" else key
        return self._say(key, statistic=w.numbers.statistic(row["statistic"]), p=w.p(row["p_value"]))
