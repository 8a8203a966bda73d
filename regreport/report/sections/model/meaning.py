"""What one coefficient says, in a sentence that fits the form of its effect."""

from functools import cached_property
from typing import get_args

from regreport.formula.design import DesignColumn, Part
from regreport.formula.syntax import Call, Name, Node, unwrapped
from regreport.formula.terms import polynomial_base
from regreport.report.sections.model.names import coefficient_name, difference, equals, measured, spoken
from regreport.report.writing import Markup, OfModel, code, joined
from regreport.results.findings import CoefficientFinding, Direction, Sized, Step
from regreport.results.forms import Forms

Values = dict[str, str]  # for the placeholders of a sentence


class Meanings(OfModel):
    """For effects that are differences. A method on another scale gives its chapter a subclass."""

    @cached_property
    def forms(self) -> Forms:
        return Forms(self.model)

    def of(self, column: DesignColumn, tested: bool = True) -> Markup:
        w, row, aliased = self.w, self.entry["coefficient_findings"][column.name], self.entry["aliased"]
        match row["effect"]["form"]:
            case "aliased":
                parts = [coefficient_name(w, name) for name in aliased[column.name]]
                return w.listed("meaning.aliased", parts) or w.say("meaning.empty")
            case "absorbs":
                absorbed = [coefficient_name(w, name) for name, parts in aliased.items() if column.name in parts]
                return joined(w.listed("meaning.absorbs", absorbed))
        evidence = self._evidence(row) if tested and row["test"] else None
        return joined(*self._reading(column, row), evidence)

    def size(self, column: DesignColumn) -> Markup | None:
        """The reading without its test, if it states a size."""
        row = self.entry["coefficient_findings"][column.name]
        return self.of(column, tested=False) if row["direction"] and row["effect"]["form"] in get_args(Sized) else None

    def _reading(self, column: DesignColumn, row: CoefficientFinding) -> list[Markup | None]:
        w, effect, active = self.w, row["effect"], self.forms.active(column)
        places = [equals(w, part.variable, part.suffix) for part in column.parts if part not in active]
        match form := effect["form"]:
            case "unbounded":
                return [self._say(form)]
            case "zero":
                return [w.say("meaning.zero")]
            case "mean" | "constant":
                return [self._say(form, **self._baseline_values(row))]
            case "height":
                bases = [spoken(w, base) for base in self.forms.orthogonal_bases()]
                return [w.listed("meaning.orthogonal_baseline", bases)]
            case "baseline":
                return [self._baseline(row, places), w.say("meaning.zero_unseen") if effect["outside_data"] else None]
            case "higher_order":
                return [w.say("meaning.higher_order", items=w.list([spoken(w, part.variable) for part in active]))]
            case "polynomial" | "entangled" | "slope_at_zero" | "turning_point":
                return self._curve(active[0], row)
        where = "meaning.only_where_unseen" if effect["outside_data"] else "meaning.only_where"
        holds = w.listed(where, [*places, *map(self._at_rest, self.forms.partners(column.term))])
        parts = {str(part.variable): part for part in active}
        steps = [(parts[step["variable"]], step) for step in effect["steps"]]
        if form == "interaction":
            return [self._interaction(row, *steps), holds]
        if form == "level":
            return [self._change(row, self._contrast(active[0])), holds]
        x, step = self._rise(*steps[0])
        return [self._change(row, {"x": x, "step": step}), holds, self._flattening(active[0].variable)]

    def _say(self, key: str, **values: object) -> Markup:
        """A sentence that a model on another scale words differently."""
        return self.w.say(f"meaning.{key}", False, **values)

    def _baseline(self, row: CoefficientFinding, places: list[Markup]) -> Markup:
        w, values = self.w, self._baseline_values(row)
        if places:
            return w.say("meaning.group_baseline", False, items=w.list(places), **values)
        sources = {node: self.model.frame.variables[node][0] for node in self.model.formula.variables}
        references = [equals(w, node, source.levels[0]) for node, source in sources.items() if source.has_levels]
        with_levels = "baseline_mixed" if len(references) < len(sources) else "baseline_levels"
        key = with_levels if references else "baseline"
        return w.say(f"meaning.{key}", False, items=w.list(references), **values)

    def _baseline_values(self, row: CoefficientFinding) -> Values:
        w, response = self.w, self.model.formula.response
        return {"y": spoken(w, response), "value": measured(w, w.numbers.number(row["effect"]["value"]), response)}

    def _change(self, row: CoefficientFinding, step: Values) -> Markup:
        """A percentage of the original if the response is logged, and otherwise in its own unit."""
        w, effect, y = self.w, row["effect"], self.model.formula.response
        change: str = difference(w, w.numbers.number(abs(effect["change"])), y)
        if "relative_change" in effect and (log := self.forms.logarithm(y)):
            y, change = log[1], w.numbers.percent(abs(effect["relative_change"]))
        return self._say(f"{effect['form']}_{way(row['direction'])}", y=spoken(w, y), change=change, **step)

    def _interaction(self, row: CoefficientFinding, first: tuple[Part, Step], second: tuple[Part, Step]) -> Markup:
        w, (key, values) = self.w, self._crossed(first, second)
        values["change"] = w.numbers.number(abs(row["effect"]["change"]))
        if "z_step" in values:  # the only step that this sentence names
            values["step"] = values["z_step"]
        return self._say(f"{key}_{way(row['direction'])}", y=spoken(w, self.model.formula.response), **values)

    def _crossed(self, first: tuple[Part, Step], second: tuple[Part, Step]) -> tuple[str, Values]:
        """The sentence for an interaction, and its words for the two steps."""
        if first[1]["kind"] == "level":
            key, values = "gap", {f"inner_{name}": value for name, value in self._contrast(first[0]).items()}
        else:
            x, step = self._rise(*first)
            key, values = "slope", {"x": x, "step": step}
        if second[1]["kind"] == "level":
            return f"{key}_by_level", values | self._contrast(second[0])
        z, z_step = self._rise(*second)
        return f"{key}_by_number", values | {"z": z, "z_step": z_step}

    def _curve(self, part: Part, row: CoefficientFinding) -> list[Markup | None]:
        w, effect, companions = self.w, row["effect"], self.forms.companions(part.variable)
        y = spoken(w, self.model.formula.response)
        if base := polynomial_base(part.variable):
            return [w.say("meaning.polynomial", degree=part.index + 1, x=spoken(w, base))]
        if effect["form"] == "entangled":
            return [w.say("meaning.entangled", items=w.list([code(other) for other in companions]))]
        if effect["form"] == "slope_at_zero":
            value = w.numbers.number(row["estimate"])
            return [self._say("parabola_slope", x=spoken(w, part.variable), y=y, value=value)]
        (line,) = companions
        turn = measured(w, w.numbers.number(effect["at"]), line)
        return [
            self._say(f"parabola_{way(row['direction'])}", x=spoken(w, line), y=y, turn=turn),
            w.say(f"meaning.turn_unseen_{way(effect['within_data'])}") if effect["outside_data"] else None,
        ]

    def _evidence(self, row: CoefficientFinding) -> Markup | None:
        key = "significant" if row["significant"] else "not_significant"
        return self._say(key, t=self.w.numbers.statistic(row["statistic"]), p=self.w.p(row["p_value"]))

    def _flattening(self, variable: Node) -> Markup | None:
        inner = unwrapped(variable)
        if isinstance(inner, Call) and inner.function == "sqrt":
            return self.w.say("meaning.root", x=spoken(self.w, inner.arguments[0]))
        return None

    def _rise(self, part: Part, step: Step) -> tuple[Markup, Markup]:
        """What increases, and by how much."""
        w, x, inner = self.w, part.variable, unwrapped(part.variable)
        if step["kind"] == "percent" and (log := self.forms.logarithm(x)):
            return spoken(w, log[1]), Markup("1%")
        if step["kind"] == "sd" and isinstance(inner, Call):
            return spoken(w, inner.arguments[0]), w.say("meaning.one_sd")
        is_day = step["kind"] == "day"
        return spoken(w, x), w.say("meaning.one_day") if is_day else difference(w, w.numbers.brief(step["size"]), x)

    def _at_rest(self, variable: Node) -> Markup:
        """Inside an interaction, a coefficient applies where the other variables are zero or at their reference."""
        if (log := self.forms.logarithm(variable)) and isinstance(log[1], Name):
            return equals(self.w, log[1], "1")
        return equals(self.w, variable, (self.model.frame.variables[variable][0].levels or ("0",))[0])

    def _contrast(self, part: Part) -> Values:
        level, reference = (part.suffix, part.reference or "") if self.forms.is_level(part) else ("1", "0")
        return {"level": equals(self.w, part.variable, level), "reference": equals(self.w, part.variable, reference)}


def way(direction: Direction | None) -> str:
    return "down" if direction == "negative" else "up"
