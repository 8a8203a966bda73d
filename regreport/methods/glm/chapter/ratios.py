"""What a coefficient of a generalized linear model says: a ratio of odds, of rates or of means."""

from functools import partial

import numpy as np

from regreport.formula.design import Part
from regreport.formula.syntax import Call, Constant, Name, unwrapped
from regreport.report.sections.model.meaning import Meanings, Values, readable, way
from regreport.report.sections.model.names import equals, level_name
from regreport.report.slots import RatioWords
from regreport.report.writing import Markup, Writer, joined
from regreport.results.findings import CoefficientFinding, Finding, Step
from regreport.results.model_data import ModelData
from regreport.results.scatter import exposure

SMALLEST_GAP, LARGEST_GAP = 1e-14, 1e-7  # a ratio this near to 1 is written by its distance from it


def outcome(w: Writer, model: ModelData) -> Markup:
    """The response or, for a model of an event, that event."""
    response = unwrapped(model.formula.response)
    if model.can.response != "event" or is_named_by_label(w, model):
        return w.label(response)
    match response:
        case Name(name):
            return equals(w, response, "TRUE" if model.data.table.columns[name].kind == "boolean" else "1")
        case Call("==", (variable, Constant(bool() | float()) as event)):
            return equals(w, variable, str(event))
    return w.label(response)


def outcomes(w: Writer, model: ModelData) -> list[Markup | str]:
    """What is coded 0 and what is coded 1: by the data's own words, if it has any."""
    match unwrapped(model.formula.response):
        case Call("==", (Name(name), Constant(event))) if not isinstance(event, bool):
            column = model.data.table.columns[name].take(model.frame.used)
            sides = [np.unique(column.values[model.frame.response == code]) for code in (0, 1)]
            if all(len(side) == 1 for side in sides):
                return [level_name(w, column.text(side[0])) for side in sides]
    return [w.say("glm.classification.no_event"), w.say("glm.classification.event")]


def is_named_by_label(w: Writer, model: ModelData) -> bool:
    """The label of a column of ones and zeros says what the ones are."""
    response = unwrapped(model.formula.response)
    return model.can.response == "event" and isinstance(response, Name) and response.name in w.naming.labels


def ratio_text(w: Writer, ratio: float | None) -> str:
    """Never rounded onto 1, the ratio of no difference."""
    if ratio is not None and SMALLEST_GAP < abs(ratio - 1) < LARGEST_GAP:  # as for one rupiah more
        return f"1\u00a0{'+' if ratio > 1 else '−'}\u00a0{w.numbers.scientific(abs(ratio - 1), 2)}"
    is_near = ratio is not None and SMALLEST_GAP < abs(ratio - 1) < 10 ** -(w.numbers.digits or 3)
    return w.numbers.statistic(ratio, 1) if is_near else w.numbers.number(ratio)


def ratio_words(w: Writer, name: str) -> RatioWords:
    model = w.models[name]
    fit = f"glm.{model.spec.fit}"
    if model.can.effects == "latent":
        return RatioWords(f"{fit}.head", w.say(f"{fit}.ratio"), outcome(w, model), w.numbers.number, centre=0)
    return RatioWords(f"{fit}.head", w.say(f"{fit}.ratio"), outcome(w, model), partial(ratio_text, w))


class Ratios(Meanings):
    def response(self) -> Markup:
        return self._phrase("mean") if self.model.can.response == "event" else super().response()

    def quantity(self) -> Markup:
        return self._phrase("mean")

    def amount(self, row: CoefficientFinding, is_rough: bool = False) -> tuple[Markup, str] | None:
        change = readable(row).get("relative_change")
        return (self._phrase("quantity"), self._percent(change, is_rough)) if change else None

    def test_figures(self, finding: Finding) -> Markup:
        """The analysis of deviance has the rest."""
        return self.w.p(finding["p_value"])

    def _say(self, key: str, **values: object) -> Markup:
        return self.w.say(f"glm.meaning.{key}", False, **values, quantity=self._phrase("quantity"))

    def _phrase(self, key: str) -> Markup:
        y, per = outcome(self.w, self.model), exposure(self.model)
        y = self.w.say("glm.offset.per_unit", y=y, exposure=self.w.label(per)) if per and key != "mean" else y
        return self.w.say(f"glm.{self.entry['fit']}.{key}", y=y)

    def _at_baseline(self, key: str) -> Markup:
        """The intercept is what is left where the offset is zero."""
        if exposure(self.model):
            return self._phrase("quantity" if key == "mean" else key)
        return (
            self.w.say("glm.offset.at_zero", y=self._phrase(key)) if self.model.formula.offsets else self._phrase(key)
        )

    def baseline_values(self, row: CoefficientFinding) -> Values:
        n, effect = self.w.numbers, row["effect"]
        if "value" not in effect:
            return {"y": self._at_baseline("scale"), "value": n.number(row["estimate"])}
        show = n.percent if self.model.can.response == "event" else n.number
        return {"y": self._at_baseline("mean"), "value": show(effect["value"])}

    def _change(self, row: CoefficientFinding, step: Values) -> Markup:
        n, effect, form = self.w.numbers, readable(row), row["effect"]["form"]
        if "ratio" not in effect:
            return self._say(f"{form}_far", scale=self._phrase("scale"), change=n.number(effect["change"]), **step)
        if not effect["relative_change"]:
            return self._say(f"{form}_same", **step)
        if form == "level":
            said = self._say("level_times", ratio=ratio_text(self.w, effect["ratio"]), **step)
            return joined(said, self._limits(row)) if self.model.can.stays_finite else said
        figures = {"ratio": ratio_text(self.w, effect["ratio"]), "change": n.percent(abs(effect["relative_change"]))}
        return self._say(f"{form}_{way(row['direction'])}", name=self._phrase("ratio"), **figures, **step)

    def _limits(self, row: CoefficientFinding) -> Markup:
        """Under separation, they say more than the ratio."""
        w, ratio = self.w, row["comparable"]
        limits = {"lower": ratio_text(w, ratio["lower"]), "upper": ratio_text(w, ratio["upper"])}
        return w.say("glm.penalized.interval", level=w.numbers.level(1 - w.spec.alpha), **limits)

    def _interaction(self, row: CoefficientFinding, first: tuple[Part, Step], second: tuple[Part, Step]) -> Markup:
        """A ratio of two ratios."""
        w, effect, (key, values) = self.w, row["effect"], self._crossed(first, second)
        power = Markup("<i>e</i><sup>{}</sup>").format(w.numbers.number(effect["change"]))
        ratio = ratio_text(w, effect["ratio"]) if "ratio" in effect else power
        return self._say(key, name=self._phrase("ratio"), ratio=ratio, **values)
